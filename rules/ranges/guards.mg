# What each test says of its operands, and of the values that those were computed from.

# Control passes this way only if the icmp, the switch or the call of a validator has this outcome.
Decl way_test(Block, Which, Test, Outcome) descr [private()] bound [/block, /way, /inst, /outcome].

# The way to an operand of a select of integers, and the outcome of its condition there.
Decl select_way(Select, Index, Outcome, Block, Which) descr [private()] bound [/inst, /number, /outcome, /block, /way].

# The rows of condition_implies whose part is such a test.
Decl implied_test(Condition, Taken, Test, Outcome) descr [private()] bound [/value, /outcome, /inst, /outcome].

# An operation through which a test can be traced back.
Decl reversible(Operation) descr [private()] bound [/name].

# Guard is a node for what the outcome leaves of an operand of Inst, which is of this class.
Decl narrows(Test, Outcome, Guard, Inst, Class) descr [private()] bound [/inst, /outcome, /vertex, /inst, /value].

# The same by the operand's index, for a guard that is Depth operations away from its test.
Decl guard(Test, Outcome, Guard, Inst, Index, Depth) descr [private()] bound [/inst, /outcome, /vertex, /inst, /number, /number].

# A class that something other than one test reads.
Decl reused(Class) descr [private()] bound [/value].

# A guard that some state reads.
Decl guard_wanted(Test, Guard) descr [private()] bound [/inst, /vertex].

arm(1, /true).
arm(2, /false).

select_way(I, N, Outcome, B, Which) :-
  inst(I, _, /select), integer_bits(I, _), inst_block(I, B), reachable_block(B), arm(N, Outcome), Which = {/arm: N, /of: I}.

implied_test(C, Taken, Test, Outcome) :- condition_implies(C, Taken, Test, Outcome), comparison(Test, _, _).
implied_test(C, Taken, Call, Outcome) :- screened(Call, Outcome, _, _, _), condition_implies(C, Taken, Call, Outcome).

way_test(From, To, Test, Outcome) :- branch_edge(From, To, C, Taken), implied_test(C, Taken, Test, Outcome), reachable_block(From).
way_test(B, Which, Test, Outcome) :- select_way(I, _, Taken, B, Which), operand(I, 0, C), implied_test(C, Taken, Test, Outcome).

# A guard's operation is named for the relation that the operand has to the other.

direct(Test, Outcome, Guard, N, Relation, Other) :-
  telling(Test, N), comparison(Test, Predicate, _), comparison_reading(Predicate, Outcome, N, Relation, Other), way_test(_, _, Test, Outcome),
  Guard = {/test: Test, /outcome: Outcome, /operand: N}.

compared(Test, N, V) :- comparison(Test, _, _), operand(Test, N, V), !known_number(V, _).

telling(Test, N) :- compared(Test, N, V), held_value(V, Class), reused(Class).
telling(Test, N) :- compared(Test, N, V), origin(V, I), undone(I, _, _, _).

guard(Test, Outcome, Guard, Test, N, 0) :- direct(Test, Outcome, Guard, N, _, _).
guard(Test, Outcome, Guard, I, N, Deeper) :- traced(Test, Outcome, _, Guard, I, N, Deeper).

traced(Test, Outcome, Above, Guard, I, N, Deeper) :-
  guard(Test, Outcome, Above, User, M, Depth), deepest_guard(Most), Depth < Most, operand(User, M, V), origin(V, I), undone(I, N, _, _),
  Guard = {/given: Above, /operand: N}, Deeper = fn:plus(Depth, 1).

narrows(Test, Outcome, Guard, I, Class) :- guard(Test, Outcome, Guard, I, N, _), operand(I, N, V), held_value(V, Class), reused(Class).

# A guard matters only if something but the test reads the class.
reused(V) :- integer_bits(V, _), !constant_kind(V, _), operand(I, _, V), operand(Other, _, V), Other != I.
reused(Class) :- held_value(V, Class), V != Class.
reused(Class) :- first_reader(Place, Content, Load), memory_merge(Place, _, _, Content), held_value(Load, Class).

# These may stand in for another value, in operations.mg and wraps.mg.
reused(Class) :- computation(I, /trunc, _, V, _), held_value(V, Wide), reused(Wide), held_value(I, Class).
reused(Class) :-
  :list:member(Operation, [/add, /mul]), computation(I, Operation, _, A, B), extended(A, _, _), extended(B, _, _), held_value(I, Class).

guard_wanted(Test, Above) :- guard_wanted(Test, Guard), traced(Test, _, Above, Guard, _, _, _).

step(Guard, Relation, Bits, A, B) :-
  guard_wanted(Test, Guard), direct(Test, _, Guard, N, Relation, Other), comparison(Test, _, Bits), argument(Test, N, A), argument(Test, Other, B).

# The operation that leads back from a result, and from the other operand, to operand N.
inverse(/sext, 0, /unsext).
inverse(/zext, 0, /unzext).
inverse(/abs, 0, /unabs).
inverse(/magnitude, 0, /unabs).
inverse(/or, 0, /unor).
inverse(/or, 1, /unor).
inverse(/and, 0, /unand).
inverse(/lshr, 0, /unlshr).
inverse(/ashr, 0, /unashr).
inverse(/udiv, 0, /unudiv).
inverse(/sdiv, 0, /unsdiv).

# The same for an operation that may wrap: if it promises not to as signed, and otherwise.
wrapping_inverse(/add, 0, /sub_nsw, /sub).
wrapping_inverse(/add, 1, /sub_nsw, /sub).
wrapping_inverse(/sub, 0, /add_nsw, /add).

# And for those that lose bits when they wrap. A factor must be a constant, since it might be 0.
lossy_inverse(/mul, /sdiv, /udiv).
lossy_inverse(/shl, /ashr, /lshr).
lossy_inverse(/trunc, /sext, /zext).

reversible(Operation) :- inverse(Operation, _, _).
reversible(Operation) :- wrapping_inverse(Operation, _, _, _).
reversible(Operation) :- lossy_inverse(Operation, _, _).

lossy(I, Operation) :- computation(I, Operation, _, _, C), lossy_inverse(Operation, _, _), known_number(C, N), N > 0, Operation != /trunc .
lossy(I, /trunc) :- computation(I, /trunc, _, _, _).

leads_back(I, N, Inverse, /always) :- computation(I, Operation, _, _, _), inverse(Operation, N, Inverse).
leads_back(I, N, Inverse, /always) :- computation(I, Operation, _, _, _), wrapping_inverse(Operation, N, Inverse, _), promise(I, /signed).
leads_back(I, N, Inverse, /always) :- computation(I, Operation, _, _, _), wrapping_inverse(Operation, N, _, Inverse), !promise(I, /signed).
leads_back(I, 0, Inverse, /always) :- lossy(I, Operation), lossy_inverse(Operation, Inverse, _), promise(I, /signed).
leads_back(I, 0, Inverse, /unless_wrapped) :- lossy(I, Operation), lossy_inverse(Operation, _, Inverse), !promise(I, /signed).

# The way back is worth taking if it leads to a class that is reused.
leads_to(I, N, Inverse, When, V) :- leads_back(I, N, Inverse, When), operand(I, N, V), !known_number(V, _).

undone(I, N, Inverse, When) :- leads_to(I, N, Inverse, When, V), held_value(V, Class), reused(Class).
undone(I, N, Inverse, When) :- undone(Inner, _, _, _), origin(V, Inner), leads_to(I, N, Inverse, When, V).

undoing(Guard, I, Bits, Own, Inverse, Above, Other, When, Back) :-
  retraced(Guard, I, N, Bits, Inverse, Above, When), sides(I, N, Own, Other), Back = {/undone: Guard}.

retraced(Guard, I, N, Bits, Inverse, Above, When) :-
  guard_wanted(Test, Guard), traced(Test, _, Above, Guard, I, N, _), undone(I, N, Inverse, When), operand(I, N, V), integer_bits(V, Bits).

sides(I, 0, A, B) :- retraced(_, I, 0, _, _, _, _), computed_from(I, _, _, A, B).
sides(I, 1, B, A) :- retraced(_, I, 1, _, _, _, _), computed_from(I, _, _, A, B).

step(Back, Inverse, Bits, Above, Other) :- undoing(_, _, Bits, _, Inverse, Above, Other, _, Back).
step(Guard, /meet, Bits, Own, Back) :- undoing(Guard, _, Bits, Own, _, _, _, /always, Back).

unless_wrapped(Guard, Bits, Own, Flag, Back, Sure) :-
  undoing(Guard, I, Bits, Own, _, _, _, /unless_wrapped, Back), wrap_flag(I, /unsigned, Flag), Sure = {/sure: Guard}.

step(Sure, /unless, Bits, Flag, Back) :- unless_wrapped(_, Bits, _, Flag, Back, Sure).
step(Guard, /meet, Bits, Own, Sure) :- unless_wrapped(Guard, Bits, Own, _, _, Sure).
