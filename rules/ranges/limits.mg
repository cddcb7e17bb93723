# The tests that keep a product or a sum within a limit: a <= limit / b, and a <= limit - b.

undoes(/mul, Division, View) :- division(Division, View).
undoes(/add, /sub, /unsigned).

# A test and a division of unlike signs agree where nothing is negative.
weaker(View, View, View) :- extent(View, 1, _, _).
weaker(/signed, /unsigned, /signed).
weaker(/unsigned, /signed, /signed).

# The operand itself, and not an extension of it, is at most the result of Inner.
at_most(I, N, View, Inner) :-
  use_relation(I, N, Left, Relation, Right, _), ordering(Relation, View, /below, _), computation(I, _, _, _, _),
  operand(I, N, A), held_value(A, Same), held_value(Left, Same), origin(Right, Inner).

partner(I, Operation, N, M, Class) :-
  :list:member(Operation, [/add, /mul]), computation(I, Operation, _, _, _), operand(I, M, B), N = fn:minus(1, M), held_value(B, Class).

# Inner takes a value of this class out of its left operand.
takes_out(Inner, Operation, View, Class) :-
  at_most(_, _, _, Inner), computation(Inner, Opposite, _, _, B), undoes(Operation, Opposite, View), held_value(B, Class).

limited(I, View, Inner, Limit, A, B) :-
  at_most(I, N, Tested, Inner), takes_out(Inner, Operation, Own, Class), partner(I, Operation, N, _, Class), weaker(Tested, Own, View),
  argument(Inner, 0, Limit), computed_from(I, _, _, A, B).

# The optimiser writes MAX - b as ~b.
limited(I, /unsigned, Inner, Max, A, B) :-
  at_most(I, N, /unsigned, Inner), computation(Inner, /xor, Bits, V, C), known_number(C, -1), held_value(V, Class), partner(I, /add, N, _, Class),
  point(Bits, -1, Max), computed_from(I, _, _, A, B).

# A constant factor or divisor may stand anywhere, since the optimiser moves it.

constant_limit(Inner, Bits, Limit) :- computation(Inner, _, Bits, C, _), known_number(C, N), Limit = fn:bit:zext(N, Bits).

scaled(I, Factor) :- at_most(I, 0, _, _), computation(I, /mul, _, _, C), known_number(C, Factor), Factor > 0.
scaled(I, Factor) :- at_most(I, 0, _, _), computation(I, /shl, _, _, C), known_number(C, N), N >= 0, Factor = fn:bit:shl(1, N), Factor > 0.

# (a * c) * b, where a <= limit / b.
moved(I, View, Inner, Bits, Most, A, B) :-
  scaled(Scale, Factor), at_most(Scale, 0, Tested, Inner), takes_out(Inner, /mul, Own, Class), origin(V, Scale), operand(I, N, V),
  partner(I, /mul, N, M, Class), weaker(Tested, Own, View), constant_limit(Inner, Bits, Limit), fn:unsigned:mult_high(Limit, Factor) = 0,
  Most = fn:mult(Limit, Factor), Most = fn:bit:zext(Most, Bits), argument(Scale, 0, A), argument(I, M, B).

# a * b, where a <= limit / b / c.
moved(I, View, Inner, Bits, Most, A, B) :-
  at_most(I, N, Tested, Outer), division(Division, Own), computation(Outer, Division, _, V, C), known_number(C, Divisor), Divisor > 0,
  origin(V, Inner), computation(Inner, Division, _, _, Other), held_value(Other, Class), partner(I, /mul, N, _, Class), weaker(Tested, Own, View),
  constant_limit(Inner, Bits, Limit), extent(View, Bits, _, Max), :unsigned:le(Limit, Max), Most = fn:unsigned:div(Limit, Divisor),
  computed_from(I, _, _, A, B).

limited(I, View, Inner, Limit, A, B) :-
  moved(I, View, Inner, Bits, Most, A, B), Signed = fn:bit:sext(Most, Bits), Limit = {/bits: Bits, /least: Signed, /most: Signed, /low: Most, /high: Most}.

# As signed, this holds if nothing in it is negative. As unsigned, if the limit's own difference does not wrap.
case(I, Bits, View, Inner, Limit, A, B, Case) :-
  limited(I, View, Inner, Limit, A, B), integer_bits(I, Bits), Case = {/limited: I, /by: Inner, /as: View, /to: Limit, /left: A, /right: B}.

step({/operands_of: Case}, /or, Bits, A, B) :- case(_, Bits, _, _, _, A, B, Case).
step({/all_of: Case}, /or, Bits, {/operands_of: Case}, Limit) :- case(_, Bits, _, _, Limit, _, _, Case).
step({/negative: Case}, /is_slt, 1, {/all_of: Case}, Zero) :- case(_, Bits, _, _, _, _, _, Case), point(Bits, 0, Zero).

fails(I, Case, {/negative: Case}) :- case(I, _, /signed, _, _, _, _, Case).
fails(I, Case, Flag) :- case(I, _, /unsigned, Inner, _, _, _, Case), wrap_flag(Inner, /unsigned, Flag).
fails(I, Case, Never) :- case(I, _, /unsigned, Inner, _, _, _, Case), !wrap_flag(Inner, _, _), point(1, 0, Never).

step({/fails: Case}, /or, 1, Flag, Flag) :- fails(_, Case, Flag).
step({/fails_as_signed: Case}, /or, 1, Flag, {/negative: Case}) :- fails(_, Case, Flag).

proof(I, /unsigned, {/fails: Case}) :- case(I, _, _, _, _, _, _, Case), !lessens(I, _).
proof(I, /signed, {/fails_as_signed: Case}) :- case(I, _, _, _, _, _, _, Case).

step({/up_to_limit: Case}, /ule, Bits, Full, Limit) :- case(_, Bits, _, _, Limit, _, _, Case), full_range(Bits, Full).
step(Case, /unless, Bits, Flag, {/up_to_limit: Case}) :- case(I, Bits, _, _, _, _, _, Case), fails(I, Case, Flag).
result_bound(I, Case) :- case(I, _, _, _, _, _, _, Case).

# a + b <= INT_MAX needs no more than a <= INT_MAX - b and b >= 0, since the sum is then at least a.
proof(I, /signed, {/term_negative: Case}) :- signed_sum(I, _, _, _, Case).
signed_sum(I, Bits, Limit, Term, Case) :-
  case(I, Bits, /signed, Inner, Limit, _, _, Case), computation(Inner, /sub, _, _, _), argument(Inner, 1, Term).

step({/term_or_limit: Case}, /or, Bits, Term, Limit) :- signed_sum(_, Bits, Limit, Term, Case).
step({/term_negative: Case}, /is_slt, 1, {/term_or_limit: Case}, Zero) :- signed_sum(_, Bits, _, _, Case), point(Bits, 0, Zero).
