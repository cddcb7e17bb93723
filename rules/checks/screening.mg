# Fields and globals that one function tests on behalf of the others. A parser often stores a number
# first, and gives up afterwards if it is out of bounds.

# What a load gets has been tested, and found to be at most Limit, or not on one side as in trusted_use. The test may be of
# another object, so it only lowers the confidence.
Decl screened_limit(Load, Limit) descr [private()] bound [/inst, /number].
Decl screened(Load, Side) descr [private()] bound [/inst, /name].

# An edge gives up if it ends the function, or jumps past the code that its sibling leads to.
ends(B) :- :list:member(Opcode, [/ret, /unreachable]), inst(I, _, Opcode), inst_block(I, B).
jumps(B, To) :- inst(I, _, /br), !operand(I, 0, _), successor(I, 0, To), inst_block(I, B).

siblings(From, To, Other) :- branch_edge(From, To, _, _), branch_edge(From, Other, _, _), To != Other, !back_edge(_, From).
rejoins(To, Other) :- siblings(_, To, Other), jumps(To, Other).
rejoins(To, Other) :- siblings(_, To, Other), jumps(To, Next), jumps(Other, Next), !ends(Next).

goes_on(From, Other) :- siblings(From, To, Other), ends(To).
goes_on(From, Other) :- siblings(From, To, Other), jumps(To, _), !rejoins(To, Other), !jumps(Other, To).

written_in(F, Region) :- accessed_region(I, Region), inst(I, F, /store), lasting_region(Region).
written_in(F, Region) :- flow_out(I, _, Region), lasting_region(Region), inst(I, F, _).
written_in(F, Region) :- taint_seed(I, Region), lasting_region(Region), inst(I, F, _).

# A test of a value that the function stores is a test of the region.
holds(Region, Region, F) :- accessed_region(I, Region), inst(I, F, /load), lasting_region(Region).
holds(Region, Name, F) :-
  accessed_region(I, Region), inst(I, F, /store), lasting_region(Region), operand(I, 0, V), tested_name(V, Name), !lasting_region(Name).

required(Region, F, Relation, Other) :-
  goes_on(From, To), edge_states(From, To, V, Relation, Other), tested_name(V, Name), basic_block(From, F, _), holds(Region, Name, F).

# So does an edge that leads to no store, if its sibling replaces the value.
required(Region, F, Relation, Other) :-
  region_store(Region, F, Store), inst_block(Store, To), siblings(From, To, Kept), edge_states(From, Kept, V, Relation, Other), tested_name(V, Region),
  lasting_region(Region).
required(Region, F, Relation, C) :-
  siblings(From, To, Kept), edge_states(From, Kept, V, Relation, C), constant_kind(C, _), tested_name(V, Region), lasting_region(Region),
  stores_constant(To, F, Store), accessed_region(Store, Region).

stores_constant(B, F, Store) :-
  inst(Store, F, /store), operand(Store, 0, C), constant_int(C, _), operand(Store, 1, Address), !stack_slot(Address), inst_block(Store, B).

limit(Region, F, Relation, Limit) :-
  required(Region, F, Relation, C), constant_int(C, Limit), Relation != /eq, relation_excludes(Relation, /large), Limit >= 0.

caps(Region, F, Relation, Limit) :- limit(Region, F, Relation, Limit), written_in(F, Region).
caps(Region, F, Relation, Limit) :- limit(Region, F, Relation, Limit), least_limit(Least), Limit >= Least.

lowest_floor(/sgt, -1).
lowest_floor(/sge, 0).

excluded(Region, F, /negative) :- caps(Region, F, Relation, _), relation_excludes(Relation, /negative).
excluded(Region, F, /negative) :- required(Region, F, Relation, C), constant_int(C, Floor), lowest_floor(Relation, Lowest), Floor >= Lowest.
excluded(Region, F, Side) :-
  required(Region, F, Relation, Other), written_in(F, Region), !constant_kind(Other, _), relation_excludes(Relation, Side).

# Where the code that sets a member is missing, one user's care says nothing of another's.
excluded(Region, F, Side) :- goes_on(From, To), edge_vets(From, To, Name, Side), basic_block(From, F, _), holds(Region, Name, F), written_in(_, Region).

# A field that is compared with one number after another has one of a few values.
compared_with(Region, F, C) :-
  edge_states(From, _, V, /eq, C), constant_kind(C, _), tested_name(V, Name), basic_block(From, F, _), holds(Region, Name, F).
compared_with(Region, F, C) :- inst(I, F, /switch), operand(I, 0, V), tested_name(V, Name), holds(Region, Name, F), operand(I, N, C), N > 0.
choices(Region, F, Count) :- compared_with(Region, F, C), written_in(F, Region) |> do fn:group_by(Region, F), let Count = fn:count().

settled(Region, Side) :- choices(Region, _, Count), Count > 1, :list:member(Side, [/large, /negative]).
settled(Region, Side) :- validated(Call, V, Side), tested_name(V, Region), written_in(_, Region), condition_implies(_, _, Call, _).

screened(Load, Side) :- settled(Region, Side), accessed_region(Load, Region), inst(Load, _, /load).

# Zero is the number that code most often deals with apart, and in the most ways.
excluded(Region, F, /small) :- edge_states(From, _, V, _, _), tested_name(V, Name), basic_block(From, F, _), holds(Region, Name, F).

# In the testing function itself, the ranges know what comes before the test and what after.
least_cap(Region, F, Least) :- caps(Region, F, Relation, Limit) |> do fn:group_by(Region, F), let Least = fn:min(Limit).
load_limit(Load, Limit) :- least_cap(Region, Tester, Limit), accessed_region(Load, Region), inst(Load, F, /load), F != Tester.

testers(Region, Side, First, Last) :- excluded(Region, F, Side) |> do fn:group_by(Region, Side), let First = fn:min(F), let Last = fn:max(F).
screened(Load, Side) :- testers(Region, Side, First, _), accessed_region(Load, Region), inst(Load, F, /load), F != First.
screened(Load, Side) :- testers(Region, Side, _, Last), accessed_region(Load, Region), inst(Load, F, /load), F != Last.
screened(Load, /negative) :- load_limit(Load, _), value_sign(Load, /unsigned).

# They forget the test at any call that might write the place. It is trusted as far as the function's own next write.
writes(F, Region, I) :- accessed_region(I, Region), inst(I, F, /store).
writes(F, Region, I) :- flow_out(I, _, Region), Region != I, inst(I, F, _).
writes(F, Region, I) :- taint_seed(I, Region), Region != I, inst(I, F, _).
writes(F, Region, I) :- flow_step(_, Region, /fill, I), inst(I, F, _).
outer_writes(F, Region, First, Last) :- writes(F, Region, I) |> do fn:group_by(F, Region), let First = fn:min(I), let Last = fn:max(I).

reading(F, Name, I) :- read_by(I, I, Name), inst(I, F, _).
last_reading(F, Name, Last) :- reading(F, Name, I) |> do fn:group_by(F, Name), let Last = fn:max(I).

forgotten(From, To, Name, Relation, Other, I) :-
  reading(F, Name, I), last_reading(F, Name, Last), I < Last, bare_value(I, Leader), !bare_value(Last, Leader), read_by(V, I, _),
  edge_states(From, To, V, Relation, Other), Relation != /eq, relation_excludes(Relation, _), !back_edge(_, From).

guarded_name(From, Name) :- forgotten(From, _, Name, _, _, _).

forgotten_name(F, Name) :- forgotten(From, _, Name, _, _, _), basic_block(From, F, _).
later_reading(Name, B, Load) :- forgotten_name(F, Name), reading(F, Name, Load), inst_block(Load, B).
guarded(Tested, Load, Name, Relation, Other) :-
  forgotten(From, To, Name, Relation, Other, Tested), only_by_edge(From, To, B), later_reading(Name, B, Load).
overwritten(Tested, Load) :- guarded(Tested, Load, Name, _, _), inst(Load, F, _), outer_writes(F, Name, First, Last), Tested < Last, First < Load.

still_holds(Load, Relation, Other) :- guarded(Tested, Load, _, Relation, Other), !overwritten(Tested, Load).

load_limit(Load, Limit) :- still_holds(Load, Relation, C), relation_excludes(Relation, /large), constant_int(C, Limit), Limit >= 0.

# A capacity is compared with a count to see whether it must grow.
capacity(Load) :- keeps_growing(I, N), operand(I, N, V), read_by(V, _, Region), read_by(Load, Load, Region).

screened(Load, Side) :- still_holds(Load, Relation, Other), !constant_kind(Other, _), relation_excludes(Relation, Side), !capacity(Load).
screened(Load, Side) :- still_holds(Load, Relation, C), constant_int(C, Floor), Floor > 0, relation_excludes(Relation, Side), Side != /large .
screened(Load, /negative) :- still_holds(Load, Relation, C), constant_int(C, Floor), lowest_floor(Relation, Lowest), Floor >= Lowest.

load_limit(Load, Limit) :- screened(Load, /large), trusted_limit(Limit).

screened_limit(Load, Least) :- load_limit(Load, Limit) |> do fn:group_by(Load), let Least = fn:min(Limit).
