# Numbers that get large by being multiplied: again and again, or by one another.

# A product by a base that takes in one more digit each time, for as long as there are digits.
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

by_base(I, N) :- scaled(I, N, Base), inst(I, _, /mul), :list:member(Base, [8, 10, 16]).
by_base(I, 0) :- inst(I, _, /mul), operand(I, 1, Base), !constant_kind(Base, _), operand(Sum, _, I), inst(Sum, _, /add).

start(I, N, F) :- by_base(I, N), inst(I, F, _), has_digits(F).
start(I, N, F) :- growing_size(I, N), inst(I, F, _).

# Where the result goes in its own function, with sums on the way.
goes(I, F, I) :- start(I, _, F).
goes(I, F, To) :- goes(I, F, From), number_step(From, To, _, Via), inst(Via, F, _).
goes(I, F, To) :-
  goes(I, F, From), flow_step(From, To, /compute, _), inst(To, _, Opcode), :list:member(Opcode, [/add, /sub, /sext, /zext, /trunc]).

comes_round(I, N) :- start(I, N, F), operand(I, N, V), goes(I, F, V).

# The nodes that their own function makes the size of an allocation, and the functions that have one.
allocating(Call, Node) :- size_handover(Call, _, Node, /short), true_pointer(Call), !library_step(Call, _, _, _), inst(Call, F, _), in_library(F).
allocated(Node) :- allocating(_, Node).
allocated(From) :- allocated(To), size_step(From, To, /short, _, _), !lasting_region(From).

reallocates(F) :- allocating(Call, _), inst(Call, F, _).

# A product for an allocation, of two variables whose ranges are wide. What a call returns is judged by rules/taint.
Decl open_product(Inst) descr [private()] bound [/inst].

factor_member(Load, Region) :- allocated(I), inst(I, _, /mul), operand(I, _, V), read_by(V, Load, Region), lasting_region(Region).
set_large(Region) :-
  factor_member(_, Region), region_store(Region, _, Store), operand_range(Store, 0, _, _, _, High), wide_factor_from(Least), :unsigned:ge(High, Least).
small_member(Load) :- factor_member(Load, Region), !set_large(Region), !unset_member(Load).

wide_factor(I, N) :-
  allocated(I), inst(I, _, /mul), operand_range(I, N, _, _, _, High), wide_factor_from(Least), :unsigned:ge(High, Least), operand(I, N, V),
  bare_value(V, Leader), !call_site(Leader, _, _, _), !param(_, _, Leader), !small_member(Leader).

open_product(I) :- wide_factor(I, 0), wide_factor(I, 1).

keeps_growing(I, N) :- growing_size(I, N), comes_round(I, N), inst(I, F, _), reallocates(F).

# A size that grows whenever a running count has caught up with it is not held back by that test.
Decl outgrown(Inst, Index) descr [private()] bound [/inst, /number].

limit(I, N, Leader) :-
  keeps_growing(I, N), use_bound(I, N, Relation, Other), relation_excludes(Relation, /large), bare_value(Other, Leader),
  !trusted_use(I, N, /wrapped).
limit(I, N, Leader) :-
  keeps_growing(I, N), operand(I, N, V), tested_name(V, Name), tested_name(Core, Name), vets(Spare, _, Other, Core, /large), inst(Spare, F, /sub),
  inst(I, F, _), bare_value(Other, Leader), !trusted_use(I, N, /wrapped).
limit(I, N, Leader) :- limit(I, N, Sum), inst(Sum, _, /add), operand(Sum, _, V), bare_value(V, Leader).

outgrown(I, N) :- limit(I, N, Leader), slot_load(Slot, Leader), slot_store(Slot, _, Next), in_variable(Next, _), inst(Next, _, /add).
outgrown(I, N) :- limit(I, N, Leader), counter(Leader).
outgrown(I, N) :- limit(I, N, Load), accessed_region(Load, Region), flow_step(Next, Region, /write, _), in_place(Next), inst(Next, _, /add).

takes_zero(I) :- inst(I, _, /sub), operand(I, 1, C), constant_int(C, 48).
takes_zero(I) :- inst(I, _, /add), operand(I, 1, C), constant_int(C, -48).

# A function that counts up to a small number, or down, is taken to count its digits.
counts_digits(F) :-
  start(_, _, F), inst(Test, F, /icmp), operand(Test, 0, V), operand(Test, 1, C), constant_int(C, Limit), most_digits(Most), Limit >= 0, Limit <= Most,
  bare_value(V, Leader), counter(Leader).

# So is one that sets an end a few places on.
counts_digits(F) :-
  start(_, _, F), inst(End, F, Opcode), :list:member(Opcode, [/add, /getelementptr]), operand(End, 1, C), constant_int(C, Places), most_digits(Most),
  Places > 2, Places <= Most, ends_loop(End).

ends_loop(V) :- inst(Test, F, /icmp), has_digits(F), inst_block(Test, B), back_edge(_, B), operand(Test, _, V).
ends_loop(From) :- ends_loop(To), copy_flow(From, To, _), !constant_kind(From, _).

has_digits(F) :- takes_zero(I), inst(I, F, _).

decimal(I, F, V) :- by_base(I, N), comes_round(I, N), inst(I, F, _), has_digits(F), operand(I, N, V).

accumulates(I) :- decimal(I, F, _), !counts_digits(F).
accumulates(I) :- decimal(I, _, V), accessed_region(V, Region), lasting_region(Region).
