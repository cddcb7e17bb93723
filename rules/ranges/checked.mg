# The intrinsics that give a result, and whether it wrapped. The optimiser makes these of tests against a quotient.

checks("sadd.with.overflow", /add, /signed, /add_nsw).
checks("uadd.with.overflow", /add, /unsigned, /add_nuw).
checks("ssub.with.overflow", /sub, /signed, /sub_nsw).
checks("usub.with.overflow", /sub, /unsigned, /sub_nuw).
checks("smul.with.overflow", /mul, /signed, /mul_nsw).
checks("umul.with.overflow", /mul, /unsigned, /mul_nuw).

part(Call, Name, I, Bits) :-
  checks(Name, _, _, _), library_callee(Call, Name), !stranded(Call), operand(Call, 0, V), integer_bits(V, Width), Width > 1,
  operand(I, 0, Call), inst(I, _, /extractvalue), integer_bits(I, Bits).

flag(Call, Name, Flag) :- part(Call, Name, Flag, 1).
result(Call, Name, I, Bits) :- part(Call, Name, I, Bits), Bits > 1.

own_node(I, I) :- result(_, _, I, _).
step(I, Operation, Bits, A, B) :- result(Call, Name, I, Bits), checks(Name, Operation, _, _), argument(Call, 0, A), argument(Call, 1, B).

# Where the flag is clear, the result is exact.

implied_test(C, Taken, Flag, /false) :- flag(_, _, Flag), condition_implies(C, Taken, Flag, /false).

exact(Flag, Call, Name, I, Bits, Guard) :- flag(Call, Name, Flag), result(Call, Name, I, Bits), Guard = {/exact: I, /by: Flag}.

narrows(Flag, /false, Guard, Call, I) :- exact(Flag, Call, _, I, _, Guard).
step(Guard, Variant, Bits, A, B) :-
  exact(Flag, Call, Name, _, Bits, Guard), guard_wanted(Flag, Guard), checks(Name, _, _, Variant), argument(Call, 0, A), argument(Call, 1, B).

# And so is the same computation, if it is made again.

cleared(Operation, View, First, Second, B) :-
  flag(Call, Name, Flag), checks(Name, Operation, View, _), way_test(From, B, Flag, /false), sole_entrance(From, B),
  operand(Call, 0, X), held_value(X, First), operand(Call, 1, Y), held_value(Y, Second).
cleared(Operation, View, Second, First, B) :- cleared(Operation, View, First, Second, B), Operation != /sub .

exact_result(Operation, View, First, Second, B, Fact) :-
  cleared(Operation, View, First, Second, B), Fact = {/exact: Operation, /as: View, /left: First, /right: Second}.

establishes(Fact, B) :- exact_result(_, _, _, _, B, Fact).

rechecked(I, View, Fact, B) :-
  exact_result(Operation, View, First, Second, _, Fact), held_value(X, First), computation(I, Operation, _, X, Y), held_value(Y, Second), inst_block(I, B).

fact_wanted(Fact, B) :- rechecked(_, _, Fact, B).
never_wraps(I, View) :- rechecked(I, View, Fact, B), established(Fact, B), !lessens(I, _).
