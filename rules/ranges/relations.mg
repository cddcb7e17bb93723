# Tests against variables. An interval cannot hold them, so they are kept as they were made.

# "Left Relation Right" holds at the use, and Left is the operand, extensions aside. When is /always, or /unless_zero
# if Right is a quotient and the test was skipped because Left or the divisor was 0.
Decl use_relation(Inst, Index, Left, Relation, Right, When) descr [private()] bound [/inst, /number, /value, /name, /value, /name].

# A value of which some use_relation may speak.
Decl related_value(Value) descr [private()] bound [/value].

# The view in which a relation orders its operands, whether it puts the left one /below or /above, and by how much at least.
Decl ordering(Relation, View, Side, Gap) descr [private()] bound [/name, /name, /name, /number].

ordering(/slt, /signed, /below, 1).
ordering(/sle, /signed, /below, 0).
ordering(/sgt, /signed, /above, 1).
ordering(/sge, /signed, /above, 0).
ordering(/ult, /unsigned, /below, 1).
ordering(/ule, /unsigned, /below, 0).
ordering(/ugt, /unsigned, /above, 1).
ordering(/uge, /unsigned, /above, 0).

variables(Test) :-
  comparison(Test, _, _), operand(Test, 1, Right), bare_value(Right, B), !constant_kind(B, _), operand(Test, 0, Left), bare_value(Left, A), !constant_kind(A, _).

way_relation(Bare, B, Which, Left, Relation, Right) :-
  variables(Test), way_test(B, Which, Test, Outcome), comparison_states(Test, Outcome, Left, Relation, Right), bare_value(Left, Bare).

compared(Bare) :- way_relation(Bare, _, _, _, _, _).

related_value(V) :- compared(Bare), bare_value(V, Bare).
related_value(V) :- chooses(Choice), bare_value(Choice, Bare), bare_value(V, Bare).

chooses(I) :- extreme(Operation, _), computation(I, Operation, _, _, _).
chooses(I) :- computation(I, /urem, _, _, _).
chooses(Choice) :- alternative(Choice, V, _, _), bare_value(V, Bare), compared(Bare).

entered(Bare, B, Left, Relation, Right, /always) :- way_relation(Bare, From, B, Left, Relation, Right), sole_entrance(From, B).
entered(Bare, B, Left, Relation, Right, /unless_zero) :-
  below_quotient(From, B, Left, Relation, Right, Quotient), !sole_entrance(_, B), !crossing_edge(_, B),
  !unexcused(From, B, Left, Quotient), bare_value(Left, Bare).

below_quotient(From, B, Left, Relation, Right, Quotient) :-
  way_relation(_, From, B, Left, Relation, Right), ordering(Relation, _, /below, _), forward_edge(From, B), origin(Right, Quotient),
  division(Division, _), computation(Quotient, Division, _, _, _).

Decl division(Operation, View) descr [private()] bound [/name, /name].
division(/udiv, /unsigned).
division(/sdiv, /signed).

skipped(From, B, Left, Quotient, Other) :- below_quotient(From, B, Left, _, _, Quotient), forward_edge(Other, B), Other != From.

# A signed quotient is believed only of factors that are not negative.
zero_test(/eq, 0, Division) :- division(Division, _).
zero_test(/ule, 0, Division) :- division(Division, _).
zero_test(/sle, 0, /sdiv).
zero_test(/slt, 1, /sdiv).

factor(Left, Quotient, Bare) :- skipped(_, _, Left, Quotient, _), bare_value(Left, Bare).
factor(Left, Quotient, Bare) :- skipped(_, _, Left, Quotient, _), computation(Quotient, _, _, _, Divisor), bare_value(Divisor, Bare).

excused(B, Left, Quotient, Other) :-
  skipped(_, B, Left, Quotient, Other), way_test(Other, B, Test, Outcome), comparison_states(Test, Outcome, V, Relation, C), known_number(C, N),
  computation(Quotient, Division, _, _, _), zero_test(Relation, N, Division), bare_value(V, Bare), factor(Left, Quotient, Bare).
unexcused(From, B, Left, Quotient) :- skipped(From, B, Left, Quotient, Other), !excused(B, Left, Quotient, Other).

# The search goes up the dominators, as for states.

related(Bare, Least) :- entered(Bare, B, Left, Relation, Right, When), block_rank(B, Rank) |> do fn:group_by(Bare), let Least = fn:min(Rank).
entered_block(Bare, B) :- entered(Bare, B, _, _, _, _).

# A clamp such as n = min(n, limit) asks the same of its inputs.
site(V, B, Which, Bare) :- use_site(_, _, V, B, Which), bare_value(V, Bare), compared(Bare).
site(V, B, Which, Bare) :- alternative(_, V, B, Which), bare_value(V, Bare), compared(Bare).

searched(Bare, B) :- site(_, B, _, Bare), related(Bare, Least), block_rank(B, Rank), Rank >= Least.
searched(Bare, Above) :- searched(Bare, B), immediate_dominator(Above, B), block_rank(Above, Rank), related(Bare, Least), Rank >= Least.

nearest(Bare, B, B) :- searched(Bare, B), entered_block(Bare, B).
nearest(Bare, B, Entered) :- nearest(Bare, Above, Entered), immediate_dominator(Above, B), searched(Bare, B), !entered_block(Bare, B).

recent(Bare, B, B, 1) :- nearest(Bare, B, B).
recent(Bare, B, Further, More) :-
  recent(Bare, B, Entered, Count), most_relations(Most), Count < Most, immediate_dominator(Above, Entered), nearest(Bare, Above, Further),
  More = fn:plus(Count, 1).

tested(V, B, Which, Left, Relation, Right, When) :-
  site(V, B, Which, Bare), nearest(Bare, B, Last), recent(Bare, Last, Entered, _), entered(Bare, Entered, Left, Relation, Right, When).
tested(V, B, Which, Left, Relation, Right, /always) :- way_relation(Bare, B, Which, Left, Relation, Right), site(V, B, Which, Bare).

use_relation(I, N, Left, Relation, Right, When) :- use_site(I, N, V, B, Which), tested(V, B, Which, Left, Relation, Right, When).

# Clamps: a choice between a limit, and a value that was tested against it.

two_way(B) :- entrances(B, 2), !back_edge(_, B), !crossing_edge(_, B).

alternative(I, V, B, Which) :- select_way(I, N, _, B, Which), operand(I, N, V).
alternative(I, V, From, B) :-
  inst(I, _, /phi), integer_bits(I, _), inst_block(I, B), two_way(B), operand(I, N, V), phi_block(I, N, From), forward_edge(From, B).
alternative(First, V, From, B) :- two_way(B), first_reader(Place, B, First), memory_merge(Place, B, From, Store), memory_store(Place, Store, V).
alternative(First, V, From, B) :- two_way(B), first_reader(Place, B, First), memory_merge(Place, B, From, Content), first_reader(Place, Content, V).

weakened(Relation, Weak) :- ordering(Relation, View, Side, _), ordering(Weak, View, Side, 0).

clamp(Choice, Weak, Limit) :-
  alternative(Choice, V, B, Which), tested(V, B, Which, Left, Relation, Limit, /always), weakened(Relation, Weak),
  held_value(V, Class), held_value(Left, Class), integer_bits(Choice, Bits), integer_bits(V, Bits),
  alternative(Choice, Other, _, _), Other != V, held_value(Other, Same), held_value(Limit, Same).

extreme(/smin, /sle).
extreme(/smax, /sge).
extreme(/umin, /ule).
extreme(/umax, /uge).
extreme(/usub_sat, /ule).

clamp(I, Relation, Limit) :- extreme(Operation, Relation), computation(I, Operation, _, Limit, _), !known_number(Limit, _).
clamp(I, Relation, Limit) :- extreme(Operation, Relation), Operation != /usub_sat, computation(I, Operation, _, _, Limit), !known_number(Limit, _).
clamp(I, /ult, Limit) :- computation(I, /urem, _, _, Limit), !known_number(Limit, _).

use_relation(I, N, Choice, Relation, Limit, /always) :- clamp(Choice, Relation, Limit), bare_value(Choice, Bare), bare_value(V, Bare), use_site(I, N, V, _, _).
