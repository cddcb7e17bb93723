# Numbers that a loop, or one call after another, multiplies again and again.

# A product by ten that takes in one more digit each time, for as long as there are digits.
Decl accumulates(Inst) descr [private()] bound [/inst].

# A size that grows by a factor each time. The operand Index is what it was before.
Decl keeps_growing(Inst, Index) descr [private()] bound [/inst, /number].

scaled(I, N, Factor) :- inst(I, _, /mul), operand(I, M, C), constant_int(C, Factor), N = fn:minus(1, M).
scaled(I, 0, Factor) :- inst(I, _, /shl), operand(I, 1, C), constant_int(C, Bits), Bits > 0, Factor = fn:saturating:shl(1, Bits).

enlarged(I, N) :- scaled(I, N, Factor), Factor > 1, growth_factor(Most), Factor <= Most.
enlarged(I, N) :-
  :list:member(Opcode, [/sdiv, /udiv, /ashr, /lshr]), inst(Part, _, Opcode), operand(Part, 0, Whole), operand(I, M, Part), inst(I, _, /add),
  N = fn:minus(1, M), operand(I, N, V), bare_value(V, Leader), bare_value(Whole, Leader).

growing_size(I, N) :- enlarged(I, N), size_node(I, /short, _), inst(I, F, _), in_library(F).

start(I, N, F) :- scaled(I, N, 10), inst(I, F, _).
start(I, N, F) :- growing_size(I, N), inst(I, F, _).

# Where the result goes in its own function, with sums on the way.
goes(I, F, I) :- start(I, _, F).
goes(I, F, To) :- goes(I, F, From), number_step(From, To, _, Via), inst(Via, F, _).
goes(I, F, To) :-
  goes(I, F, From), flow_step(From, To, /compute, _), inst(To, _, Opcode), :list:member(Opcode, [/add, /sub, /sext, /zext, /trunc]).

comes_round(I, N) :- start(I, N, F), operand(I, N, V), goes(I, F, V).

# The function makes room, as realloc does.
reallocates(F) :- growing_size(I, _), inst(I, F, _), size_handover(Call, _, _, /short), inst(Call, F, _), true_pointer(Call), !library_step(Call, _, _, _).

keeps_growing(I, N) :- growing_size(I, N), comes_round(I, N), inst(I, F, _), reallocates(F).

takes_zero(I) :- inst(I, _, /sub), operand(I, 1, C), constant_int(C, 48).
takes_zero(I) :- inst(I, _, /add), operand(I, 1, C), constant_int(C, -48).

# A function that counts up to a small number, or down, is taken to count its digits.
counts_digits(F) :-
  start(_, _, F), inst(Test, F, /icmp), operand(Test, 0, V), operand(Test, 1, C), constant_int(C, Limit), most_digits(Most), Limit >= 0, Limit <= Most,
  bare_value(V, Leader), counter(Leader).

has_digits(F) :- takes_zero(I), inst(I, F, _).

decimal(I, F, V) :- scaled(I, N, 10), comes_round(I, N), inst(I, F, _), has_digits(F), operand(I, N, V).

accumulates(I) :- decimal(I, F, _), !counts_digits(F).
accumulates(I) :- decimal(I, _, V), accessed_region(V, Region), lasting_region(Region).
