# Which tests a value has passed on every path. One guard need not dominate: each path may have its own.

# The values that are asked about, under the name that their copies share.
examined_name(V, B, F, Root, Path) :-
  examined_value(V, B), !constant_kind(V, _), value_identity(V, Root, Path, 0), basic_block(B, F, _).
wanted_name(F, Root, Path) :- examined_name(_, _, F, Root, Path).

named_edge(F, Root, Path, From, To, Test, Limit) :-
  edge_tests(From, To, V, Test, Limit), value_identity(V, Root, Path, 0), basic_block(From, F, _), wanted_name(F, Root, Path).
named_block(F, Root, Path, B, Test, Limit) :-
  block_tests(B, V, Test, Limit), value_identity(V, Root, Path, 0), basic_block(B, F, _), wanted_name(F, Root, Path).

# Storing a constant in a field settles it as a test would: if (p->n < 0) p->n = 0.
settles(/nonnegative).
settles(/cap).

named_block(F, Root, Path, B, Test, 0) :-
  inst(I, F, /store), operand(I, 0, C), constant_int(C, N), N >= 0, operand(I, 1, Address), !stack_slot(Address),
  value_identity(Address, Root, Above, Offset), Path = fn:list:cons(Offset, Above), wanted_name(F, Root, Path),
  inst_block(I, B), predecessor_tests(F, Root, Path, B), settles(Test).
predecessor_tests(F, Root, Path, B) :- named_edge(F, Root, Path, From, _, _, _), block_edge(From, B).

# Each test that some place makes of a name. A lower limit also passes the test of a higher one.
made(F, Root, Path, Test, Limit) :- named_edge(F, Root, Path, _, _, Test, Limit).
made(F, Root, Path, Test, Limit) :- named_block(F, Root, Path, _, Test, Limit).

# Each question costs a walk over the function. Of very many limits, the highest of each width stands for the rest.
limits(F, Root, Path, Count) :- made(F, Root, Path, /cap, Limit) |> do fn:group_by(F, Root, Path), let Count = fn:count().
crowded(F, Root, Path, /cap) :- limits(F, Root, Path, Count), Count > 64.
highest(F, Root, Path, Bits, Most) :-
  crowded(F, Root, Path, Test), made(F, Root, Path, Test, Limit), largest_of_width(Bits, Room), Limit <= Room
  |> do fn:group_by(F, Root, Path, Bits), let Most = fn:max(Limit).

question(F, Root, Path, Test, Limit) :- made(F, Root, Path, Test, Limit), !crowded(F, Root, Path, Test).
question(F, Root, Path, /cap, Limit) :- highest(F, Root, Path, _, Limit).

closed_edge(F, Root, Path, Test, Limit, From, To) :-
  question(F, Root, Path, Test, Limit), named_edge(F, Root, Path, From, To, Test, Lower), Lower <= Limit.
closed_block(F, Root, Path, Test, Limit, B) :-
  question(F, Root, Path, Test, Limit), named_block(F, Root, Path, B, Test, Lower), Lower <= Limit.

# The walk starts where the root is defined, so that a test of last round's value does not count.
start(F, Root, B) :- wanted_name(F, Root, _), inst_block(Root, B), !slot_load(_, Root).
start(F, Root, B) :- wanted_name(F, Root, _), slot_load(_, Root), basic_block(B, F, 0).
start(F, Root, B) :- wanted_name(F, Root, _), !inst_block(Root, _), basic_block(B, F, 0).

untested(F, Root, Path, Test, Limit, B) :-
  question(F, Root, Path, Test, Limit), start(F, Root, B), !closed_block(F, Root, Path, Test, Limit, B).
untested(F, Root, Path, Test, Limit, To) :-
  untested(F, Root, Path, Test, Limit, From), block_edge(From, To),
  !closed_edge(F, Root, Path, Test, Limit, From, To), !closed_block(F, Root, Path, Test, Limit, To).

value_passed(V, B, Test, Limit) :-
  examined_name(V, B, F, Root, Path), question(F, Root, Path, Test, Limit), !untested(F, Root, Path, Test, Limit, B).

# A phi's operand passes the tests of its edge, and a select's those of the condition.
copy_passed(Phi, B, V, From, Test, Limit) :-
  examined_copy(Phi, B, V, From), inst(Phi, F, /phi), inst_block(Phi, To), value_identity(V, Root, Path, 0),
  named_edge(F, Root, Path, From, To, Test, Limit).

chosen_when(1, /true).
chosen_when(2, /false).

copy_passed(I, B, V, B, Test, Limit) :-
  examined_copy(I, B, V, B), inst(I, _, /select), operand(I, N, V), chosen_when(N, Outcome), operand(I, 0, C),
  condition_tests(C, Outcome, Tested, Test, Limit), value_identity(Tested, Root, Path, 0), value_identity(V, Root, Path, 0).

# A stored value passes the tests between the store and a load, whether they name it or its variable.
merged_store(Store, Slot, V, From) :-
  examined_copy(Load, _, V, From), merging_load(Load, Slot), reaching_store(Store, Load), operand(Store, 0, V),
  inst_block(Store, From), !constant_kind(V, _).

slot_read(Slot, Load) :- merged_store(_, Slot, _, _), slot_load(Slot, Load).
slot_read(Slot, I) :- slot_read(Slot, V), operand(I, 0, V), inst(I, _, /sext).
slot_read(Slot, I) :- slot_read(Slot, V), operand(I, 0, V), inst(I, _, /zext).

store_edge(Store, From, To, Test, Limit) :-
  merged_store(Store, Slot, _, _), slot_read(Slot, V), edge_tests(From, To, V, Test, Limit).
store_edge(Store, From, To, Test, Limit) :-
  merged_store(Store, _, V, _), value_identity(V, Root, Path, 0), inst(Store, F, _),
  named_edge(F, Root, Path, From, To, Test, Limit).

store_question(Store, Test, Limit) :- store_edge(Store, _, _, Test, Limit).
store_closed(Store, Test, Limit, From, To) :-
  store_question(Store, Test, Limit), store_edge(Store, From, To, Test, Lower), Lower <= Limit.

overwrites(Store, B) :- merged_store(Store, Slot, _, _), slot_store(Slot, Other, _), inst_block(Other, B).

leaves_untested(Store, Test, Limit, B) :- store_question(Store, Test, Limit), inst_block(Store, B).
leaves_untested(Store, Test, Limit, B) :- enters_untested(Store, Test, Limit, B), !overwrites(Store, B).
enters_untested(Store, Test, Limit, To) :-
  leaves_untested(Store, Test, Limit, From), block_edge(From, To), !store_closed(Store, Test, Limit, From, To).

copy_passed(Load, B, V, From, Test, Limit) :-
  examined_copy(Load, B, V, From), merged_store(Store, Slot, V, From), merging_load(Load, Slot),
  store_question(Store, Test, Limit), inst_block(Load, At), !enters_untested(Store, Test, Limit, At).
