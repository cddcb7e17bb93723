# The difference of two pointers. It lies within one object, and is not negative where they were found in order.

distance(I, Bits, Left, Right) :-
  computation(I, /sub, Bits, A, B), as_number(A, Left), as_number(B, Right), inst(I, F, _), module_symbol(F, M, _, _, _), !lifted_module(M).

as_number(V, Pointer) :-
  inst(Cast, _, /ptrtoint), integer_bits(Cast, Bits), operand(Cast, 0, Pointer), value_ir_type(Pointer, IR), ir_type_size(IR, Bytes),
  Bits = fn:mult(Bytes, 8), origin(V, Cast).

compares(Test, Outcome, Left, Right, Gap) :-
  ordering(Predicate, /unsigned, _, _), inst_predicate(Test, Predicate), inst(Test, F, /icmp), measures(F), !comparison(Test, _, _),
  comparison_states(Test, Outcome, Left, Relation, Right), ordering(Relation, /unsigned, /above, Gap).

measures(F) :- distance(I, _, _, _), inst(I, F, _).

# The left pointer is what strchr or its like found from Start on.
leads_to(I, Left) :- distance(I, _, Left, _).
leads_to(I, V) :- leads_to(I, Copy), exact_copy(Copy, V).

searches(I, Start) :- leads_to(I, Call), library_callee(Call, Name), returns_argument(Name, /inside), library_argument(Call, 0, Start).

# Loads of one content are one pointer.

named(Pointer) :- distance(_, _, Pointer, _).
named(Pointer) :- distance(_, _, _, Pointer).
named(Pointer) :- compares(_, _, Pointer, _, _).
named(Pointer) :- compares(_, _, _, Pointer, _).
named(Pointer) :- searches(_, Pointer).

name(Load, Name) :- named(Load), memory_content(Load, Place, Content), Name = [Place, Content].
name(Pointer, Name) :- named(Pointer), !memory_content(Pointer, _, _), Name = [Pointer].

at_least(Gap, 0) :- ordering(_, _, _, Gap).
at_least(1, 1).

establishes({/above: First, /below: Second, /by: Gap}, B) :-
  compares(Test, Outcome, Left, Right, Tested), condition_implies(C, Taken, Test, Outcome), branch_edge(From, B, C, Taken), sole_entrance(From, B),
  name(Left, First), name(Right, Second), at_least(Tested, Gap).

order(I, Gap, Fact, B) :-
  distance(I, _, Left, Right), name(Left, First), name(Right, Second), inst_block(I, B), at_least(1, Gap), Fact = {/above: First, /below: Second, /by: Gap}.

fact_wanted(Fact, B) :- order(_, _, Fact, B).

after(I, Gap) :- order(I, Gap, Fact, B), established(Fact, B).
after(I, 0) :- searches(I, Start), distance(I, _, _, Right), name(Start, Same), name(Right, Same).

apart(I, Most) :- after(I, Gap) |> do fn:group_by(I), let Most = fn:max(Gap).

largest(I, Bits, Most) :- distance(I, Bits, _, _), object_bits(Bits, Size), Most = fn:bit:mask(Size).

result_bound(I, Range) :- largest(I, Bits, Most), apart(I, Gap), Range = {/bits: Bits, /least: Gap, /most: Most, /low: Gap, /high: Most}.
result_bound(I, Range) :-
  largest(I, Bits, Most), !apart(I, _), Range = {/bits: Bits, /least: fn:bit:not(Most), /most: Most, /low: 0, /high: fn:bit:mask(Bits)}.

never_wraps(I, /unsigned) :- apart(I, _).
