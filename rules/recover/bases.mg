# Which side of an integer addition is the address, before any types are known.

# A sum of two words that are not constant integers. Basis is /shown if the code tells which is the
# base, or /assumed: compilers and instruction sets write the base first.
Decl word_sum(Inst, Base, Index, Basis) descr [private(), shared()] bound [/inst, /value, /value, /name].

# A word that differs from another by a constant.
Decl word_offset(Inst, From, Bytes) descr [private(), shared()] bound [/inst, /value, /number].

word_use(I, Opcode, N, V) :- word_value(I), inst(I, _, Opcode), operand(I, N, V).
word_pair(I, Opcode, A, B) :- word_use(I, Opcode, 0, A), operand(I, 1, B).

small(C, Number) :- word_value(C), constant_int(C, Number), offset_range(Above, Below), Number > Above, Number < Below.

word_offset(I, A, Bytes) :- word_pair(I, /add, A, B), small(B, Bytes), !constant_int(A, _).
word_offset(I, B, Bytes) :- word_pair(I, /add, A, B), small(A, Bytes), !constant_int(B, _).
word_offset(I, A, Bytes) :- word_pair(I, /sub, A, B), small(B, Less), !constant_int(A, _), Bytes = fn:minus(0, Less).

sum(I, X, Y) :- word_pair(I, /add, A, B), variable_of(A, X), variable_of(B, Y).

# A word that is computed or used as no pointer is.
Decl counted_word(Variable) descr [private()] bound [/value].

takes_number(/mul).
takes_number(/shl).
takes_number(/ashr).
takes_number(/sdiv).

moves(X, Y) :- variable_gets(Y, V, _), word_value(V), variable_of(V, X).
moves(X, I) :- word_offset(I, V, _), variable_of(V, X).
moves(X, P) :- word_value(P), param(F, N, P), calls(I, F), passes(I, N, V), variable_of(V, X), !hands_back(F, N).
moves(X, I) :- word_value(I), calls(I, F), result_variable(F, X), !hands_back(F, _).

counted_word(I) :- word_use(I, Opcode, 0, _), makes_number(Opcode).
counted_word(X) :- register_bytes(V, _), variable_of(V, X).
counted_word(X) :- word_use(_, Opcode, _, V), takes_number(Opcode), variable_of(V, X).
counted_word(I) :- word_pair(I, /and, _, B), constant_int(B, Mask), Mask >= 0.
counted_word(I) :- word_pair(I, /sub, A, _), constant_int(A, _).
counted_word(X) :- variable_gets(X, C, _), small(C, Number), Number != 0.
counted_word(Y) :- counted_word(X), moves(X, Y).
counted_word(I) :- sum(I, X, Y), counted_word(X), counted_word(Y).

# A variable that starts at 0 and is added to. A pointer that starts as null gets an address too.
Decl accumulator(Variable, Sum) descr [private()] bound [/value, /inst].

grows(X, I) :- variable_gets(X, I, _), word_offset(I, From, _), variable_of(From, X).
grows(X, I) :- variable_gets(X, I, _), sum(I, X, _).
grows(X, I) :- variable_gets(X, I, _), sum(I, _, X).
restarts(X) :- grows(X, _), variable_gets(X, V, _), !constant_int(V, _), !grows(X, V).

accumulator(X, I) :- grows(X, I), variable_gets(X, C, _), small(C, 0), !restarts(X), !param(_, _, X).

counted_word(X) :- accumulator(X, _).

# A word that is, or leads to, an address.
Decl used_as_address(Variable) descr [private(), shared()] bound [/value].

used_as_address(X) :- word_value(V), same_bits(V, I, _), value_ir_type(I, IR), ir_type(IR, _, /pointer), variable_of(V, X).
used_as_address(X) :- word_value(V), same_bits(From, V, _), value_ir_type(From, IR), ir_type(IR, _, /pointer), variable_of(V, X).
used_as_address(X) :- data_access(_, V, _, _), word_value(V), variable_of(V, X).
used_as_address(X) :- used_as_address(Y), moves(X, Y).
used_as_address(X) :- used_as_address(I), sum(I, X, Y), counted_word(Y), !counted_word(X).
used_as_address(Y) :- used_as_address(I), sum(I, X, Y), counted_word(X), !counted_word(Y).

addend(X) :- sum(_, X, _).
addend(Y) :- sum(_, _, Y).

rank(X, 2) :- addend(X), used_as_address(X), !counted_word(X).
rank(X, 1) :- addend(X), used_as_address(X), counted_word(X).
rank(X, 1) :- addend(X), !used_as_address(X), !counted_word(X).
rank(X, 0) :- addend(X), !used_as_address(X), counted_word(X).

word_sum(I, X, Y, /shown) :- sum(I, X, Y), rank(X, A), rank(Y, B), A > B.
word_sum(I, Y, X, /shown) :- sum(I, X, Y), rank(X, A), rank(Y, B), A < B.
word_sum(I, X, Y, /assumed) :- sum(I, X, Y), rank(X, Same), rank(Y, Same), Same > 0.

# An index is Constant plus some multiple of Stride.
Decl index_term(Index, Constant, Stride) descr [private(), shared()] bound [/value, /number, /number].

factor(I, Stride) :- word_pair(I, /mul, _, B), small(B, Stride), Stride > 0.
factor(I, Stride) :- word_pair(I, /mul, _, B), small(B, Negative), Negative < 0, Stride = fn:minus(0, Negative).
factor(I, Stride) :- word_pair(I, /mul, A, B), small(A, Stride), Stride > 0, !constant_int(B, _).
factor(I, Stride) :- word_pair(I, /shl, _, B), small(B, N), N >= 0, Stride = fn:saturating:shl(1, N), offset_range(_, Below), Stride < Below.

plus_field(I, X, Bytes) :- word_offset(I, V, Bytes), Bytes >= 0, variable_of(V, X).

index(X) :- word_sum(_, _, X, _).
index(X) :- index(I), plus_field(I, X, _).
index(X) :- index(I), sum(I, X, _).
index(Y) :- index(I), sum(I, _, Y).

index_term(X, 0, Stride) :- index(X), factor(X, Stride).
index_term(X, 0, 1) :- index(X), !factor(X, _), !plus_field(X, _, _), !sum(X, _, _).
index_term(I, Sum, Stride) :- index(I), plus_field(I, X, Bytes), index_term(X, Constant, Stride), Sum = fn:plus(Constant, Bytes).
index_term(I, Sum, S) :-
  index(I), sum(I, X, Y), index_term(X, A, S), index_term(Y, B, T), S <= T, Sum = fn:plus(A, B), offset_range(_, Below), Sum < Below.
index_term(I, Sum, T) :-
  index(I), sum(I, X, Y), index_term(X, A, S), index_term(Y, B, T), T < S, Sum = fn:plus(A, B), offset_range(_, Below), Sum < Below.
