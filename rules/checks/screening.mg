# Fields and globals that one function tests on behalf of the others. A parser often stores a number
# first, and gives up afterwards if it is out of bounds.

# Another function has tested what the load reads, and found it to be at most Limit.
Decl screened_limit(Load, Limit) descr [private()] bound [/inst, /number].

# A trusted_use, or a use of a screened field. Screening may be of another object, so it only lowers the confidence.
Decl span_excluded(Inst, Index, Side) descr [private()] bound [/inst, /number, /name].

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
holds(Region, Name, F) :- accessed_region(I, Region), inst(I, F, /store), lasting_region(Region), operand(I, 0, V), tested_name(V, Name), !lasting_region(Name).

required(Region, F, Relation, Other) :-
  goes_on(From, To), edge_states(From, To, V, Relation, Other), tested_name(V, Name), basic_block(From, F, _), holds(Region, Name, F).

limit(Region, F, Relation, Limit) :-
  required(Region, F, Relation, C), constant_int(C, Limit), Relation != /eq, relation_excludes(Relation, /large), Limit >= 0.

caps(Region, F, Relation, Limit) :- limit(Region, F, Relation, Limit), written_in(F, Region).
caps(Region, F, Relation, Limit) :- limit(Region, F, Relation, Limit), least_limit(Least), Limit >= Least.

lowest_floor(/sgt, -1).
lowest_floor(/sge, 0).

excluded(Region, F, /negative) :- caps(Region, F, Relation, _), relation_excludes(Relation, /negative).
excluded(Region, F, /negative) :- required(Region, F, Relation, C), constant_int(C, Floor), lowest_floor(Relation, Lowest), Floor >= Lowest.
excluded(Region, F, /small) :-
  required(Region, F, Relation, C), written_in(F, Region), Relation != /eq, relation_excludes(Relation, /small), constant_int(C, Floor), Floor >= 0.
excluded(Region, F, /small) :- required(Region, F, /ne, Zero), written_in(F, Region), constant_int(Zero, 0).
excluded(Region, F, Side) :-
  required(Region, F, Relation, Other), written_in(F, Region), !constant_kind(Other, _), relation_excludes(Relation, Side).
excluded(Region, F, Side) :- goes_on(From, To), edge_vets(From, To, Name, Side), basic_block(From, F, _), holds(Region, Name, F), written_in(F, Region).

# In the testing function itself, the ranges know what comes before the test and what after.
least_cap(Region, F, Least) :- caps(Region, F, Relation, Limit) |> do fn:group_by(Region, F), let Least = fn:min(Limit).
screened_limit(Load, Least) :-
  least_cap(Region, Tester, Limit), accessed_region(Load, Region), inst(Load, F, /load), F != Tester
  |> do fn:group_by(Load), let Least = fn:min(Limit).

testers(Region, Side, First, Last) :- excluded(Region, F, Side) |> do fn:group_by(Region, Side), let First = fn:min(F), let Last = fn:max(F).
screened(Load, Side) :- testers(Region, Side, First, _), accessed_region(Load, Region), inst(Load, F, /load), F != First.
screened(Load, Side) :- testers(Region, Side, _, Last), accessed_region(Load, Region), inst(Load, F, /load), F != Last.
screened(Load, /negative) :- screened_limit(Load, _), value_sign(Load, /unsigned).

span_excluded(I, N, Side) :- screened(Load, Side), operand(I, N, Load).
span_excluded(I, N, Side) :- trusted_use(I, N, Side).
