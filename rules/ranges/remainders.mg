# Remainders by constants in machine code, where x % k is x - k * q, and the quotient q is the upper half of a product.
# The conditions on the factor are Granlund and Montgomery's, from "Division by invariant integers using multiplication".

# The value is X * (Whole + Part / 2^64) / 2^Shift, rounded down, with X a class that is read in this view.
Decl fraction(Value, X, View, Whole, Part, Shift) descr [private()] bound [/value, /value, /name, /number, /number, /number].

widening(/zext, /unsigned).
widening(/sext, /signed).

shifting(/lshr, /unsigned).
shifting(/ashr, /signed).

# The product may have 128 bits, so it is no computation.
shifted(I, Opcode, V, Count) :- shifting(Opcode, _), inst(I, _, Opcode), operand(I, 1, C), constant_int(C, Count), Count > 0, operand(I, 0, V).

product(I, X, View, Bits, Factor) :-
  shifted(_, _, I, Count), Count >= 32, inst(I, _, /mul), operand(I, N, Wide), inst(Wide, _, Extension), widening(Extension, View),
  operand(Wide, 0, V), held_value(V, X), integer_bits(V, Bits), value_ir_type(I, IR), ir_type_bits(IR, Width), Width = fn:mult(Bits, 2),
  operand(I, M, Factor), M != N.

scaled(I, X, View, Bits, Whole, Part) :-
  product(I, X, View, Bits, C), constant_int(C, N), Whole = fn:bit:ashr(N, Bits), Part = fn:bit:shl(N, fn:minus(64, Bits)), fits(View, Whole).
scaled(I, X, /unsigned, 64, 0, Part) :- product(I, X, /unsigned, 64, Wide), inst(Wide, _, /zext), operand(Wide, 0, C), constant_int(C, Part), integer_bits(C, 64).

fits(/unsigned, 0).
fits(/signed, 0).
fits(/signed, -1).

upper_half(I, Opcode, X, View, Whole, Part, Shift) :-
  scaled(Product, X, View, Bits, Whole, Part), shifted(High, Opcode, Product, Count), operand(I, 0, High), inst(I, _, /trunc), integer_bits(I, Bits),
  Shift = fn:minus(Count, Bits), Shift >= 0.

fraction(I, X, View, Whole, Part, 0) :- upper_half(I, _, X, View, Whole, Part, 0).
fraction(I, X, View, Whole, Part, Shift) :- upper_half(I, Opcode, X, View, Whole, Part, Shift), shifting(Opcode, View).
fraction(I, X, View, Whole, Part, Sum) :-
  fraction(V, X, View, Whole, Part, Shift), Whole >= 0, shifted(I, Opcode, V, Count), shifting(Opcode, View), Sum = fn:plus(Shift, Count).

# A factor with one bit too many: x + t as signed, and ((x - t) >> 1) + t as unsigned.
sum(I, V, Other) :- fraction(V, _, _, _, _, _), computation(I, /add, _, V, Other).
sum(I, V, Other) :- fraction(V, _, _, _, _, _), computation(I, /add, _, Other, V).

fraction(I, X, /signed, 0, Part, 0) :- fraction(T, X, /signed, -1, Part, 0), sum(I, T, V), held_value(V, X).
fraction(I, X, /unsigned, 1, Part, 1) :-
  fraction(T, X, /unsigned, 0, Part, 0), sum(I, T, Half), shifted(Half, /lshr, Rest, 1), computation(Rest, /sub, _, V, T), held_value(V, X).

# A signed quotient is one more if X is negative, which its product and every fraction of it then are.

has_sign(V, X) :- fraction(_, X, /signed, _, _, _), held_value(V, X).
has_sign(V, X) :- fraction(V, X, /signed, 0, Part, _), Part != 0.
has_sign(V, X) :- scaled(V, X, /signed, _, 0, Part), Part != 0.

sign_bit(I, Opcode, X) :- has_sign(V, X), shifted(I, Opcode, V, Count), value_ir_type(V, IR), ir_type_bits(IR, Bits), Bits = fn:plus(Count, 1).
sign_bit(I, Opcode, X) :- sign_bit(V, Opcode, X), operand(I, 0, V), inst(I, _, /trunc).

exact(Q, X, /unsigned, Whole, Part, Shift) :- fraction(Q, X, /unsigned, Whole, Part, Shift).
exact(Q, X, /signed, 0, Part, Shift) :- fraction(V, X, /signed, 0, Part, Shift), sum(Q, V, Sign), sign_bit(Sign, /lshr, X).
exact(Q, X, /signed, 0, Part, Shift) :- fraction(V, X, /signed, 0, Part, Shift), computation(Q, /sub, _, V, Sign), sign_bit(Sign, /ashr, X).

# Clearing low bits is a further shift, and a product that undoes it.
clears(I, V, Count, Power) :-
  computation(I, /and, Bits, V, C), known_number(C, N), N < -1, Count = fn:bit:trailing_zeros(N), Count < fn:minus(Bits, 1),
  Power = fn:bit:shl(1, Count), N = fn:minus(0, Power).

rounded(I, Power, X, Whole, Part, Sum) :- fraction(V, X, /unsigned, Whole, Part, Shift), clears(I, V, Count, Power), Sum = fn:plus(Shift, Count).

quotient(Q, X, View, Whole, Part, Shift) :- exact(Q, X, View, Whole, Part, Shift).
quotient(Q, X, /unsigned, Whole, Part, Shift) :- rounded(Q, _, X, Whole, Part, Shift).

# The value is K times the quotient.

term(/add, 1).
term(/sub, -1).

multiple(Q, Q, 1) :- exact(Q, _, _, _, _, _).
multiple(Q, Q, Power) :- rounded(Q, Power, _, _, _, _).
multiple(I, Q, Product) :- multiple(V, Q, K), computation(I, /mul, _, V, C), known_number(C, N), Product = fn:mult(K, N).
multiple(I, Q, Product) :- multiple(V, Q, K), computation(I, /shl, _, V, C), known_number(C, N), N >= 0, Product = fn:bit:shl(K, N).
multiple(I, Q, Sum) :- multiple(A, Q, K), computation(I, Operation, _, A, B), term(Operation, Sign), multiple(B, Q, L), Sum = fn:plus(K, fn:mult(Sign, L)).

# The value is X plus K times the quotient.

less(I, Q, Signed) :-
  multiple(V, Q, K), computation(I, Operation, _, A, V), term(Operation, Sign), quotient(Q, X, _, _, _, _), held_value(A, X), Signed = fn:mult(Sign, K).
less(I, Q, K) :- multiple(V, Q, K), computation(I, /add, _, V, B), quotient(Q, X, _, _, _, _), held_value(B, X).

# The divisor times the factor exceeds a power of two by little enough.

excess(I, X, View, Bits, Divisor, Shift, Excess) :-
  less(I, Q, K), quotient(Q, X, View, Whole, Part, Shift), integer_bits(I, Bits), Divisor = fn:minus(0, fn:bit:sext(K, Bits)), Divisor > 1, Divisor = fn:bit:sext(Divisor, Bits),
  Shift < 62, fn:bit:shl(1, Shift) = fn:plus(fn:unsigned:mult_high(Divisor, Part), fn:mult(Divisor, Whole)),
  Excess = fn:bit:lshr(fn:mult(Divisor, Part), fn:minus(64, Bits)).

remainder(I, X, /urem, Bits, Divisor) :- excess(I, X, /unsigned, Bits, Divisor, Shift, Excess), Excess >= 0, Excess <= fn:bit:shl(1, Shift).
remainder(I, X, /srem, Bits, Divisor) :- excess(I, X, /signed, Bits, Divisor, Shift, Excess), Excess > 0, Excess <= fn:bit:shl(2, Shift).

# A power of two needs no product: x - (x & -8), or as signed x - ((x < 0 ? x + 7 : x) & -8).

cleared_off(I, X, Bits, V, Power) :- clears(Round, V, _, Power), computation(I, /sub, Bits, A, Round), held_value(A, X).

remainder(I, X, /urem, Bits, Power) :- cleared_off(I, X, Bits, V, Power), held_value(V, X).
remainder(I, X, /srem, Bits, Power) :-
  cleared_off(I, X, Bits, Choice, Power), select_way(Choice, N, Outcome, _, _), operand(Choice, 0, Test), comparison_states(Test, Outcome, V, /slt, Zero),
  held_value(V, X), known_number(Zero, 0), operand(Choice, N, Raised), computation(Raised, /add, _, W, C), held_value(W, X), known_number(C, fn:minus(Power, 1)),
  operand(Choice, fn:minus(3, N), Plain), held_value(Plain, X).

step({/remainder: I}, Operation, Bits, Dividend, Range) :-
  remainder(I, X, Operation, Bits, K), operand(I, N, V), held_value(V, X), argument(I, N, Dividend),
  Range = {/bits: Bits, /least: K, /most: K, /low: K, /high: K}.

result_bound(I, {/remainder: I}) :- remainder(I, _, _, _, _).

never_wraps(I, /unsigned) :- remainder(I, _, /urem, _, _), computation(I, /sub, _, _, _).
never_wraps(I, /signed) :- remainder(I, _, /srem, _, _).
