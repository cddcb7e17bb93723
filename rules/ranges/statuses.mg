# A validator's result that is compared with something other than 0, as in if (validate(n) < 0) return. What the
# comparison leaves of the result's range says whether it was 0.

# A repeated call stands for calls with other guards on their arguments.
compares_status(Test, M, Call) :-
  screened(Call, Result, _, _, _), Result != /returned, !memory_content(Call, _, _), origin(V, Call), operand(Test, M, V),
  comparison(Test, _, _), !tests_truth(Test).

tests_truth(Test) :-
  screened(Call, _, _, _, _), origin(V, Call), operand(Test, 0, V), comparison(Test, Predicate, _), :list:member(Predicate, [/eq, /ne]),
  operand(Test, 1, Zero), constant_int(Zero, 0).

reused(Call) :- compares_status(_, _, Call).

status(Test, Outcome, Above, Call, N, Result, Bits, Summary, Guard) :-
  compares_status(Test, M, Call), guard(Test, Outcome, Above, Test, M, 0), screened(Call, Result, N, Bits, Summary), Result != /returned,
  Guard = {/given: Above, /result: Result, /operand: N}.

guard(Test, Outcome, Guard, Call, N, 1) :- status(Test, Outcome, _, Call, N, _, _, _, Guard).

guard_wanted(Test, Above) :- guard_wanted(Test, Guard), status(Test, _, Above, _, _, _, _, _, Guard).

wanted(Call, N, Above, Result, Bits, Summary, Guard) :- status(Test, _, Above, Call, N, Result, Bits, Summary, Guard), guard_wanted(Test, Guard).

# The comparison with 0 that must fail for the result to be this.
refutes(/false, /is_ne).
refutes(/true, /is_eq).

step({/doubt: Guard}, Operation, 1, Above, Zero) :-
  wanted(Call, _, Above, Result, _, _, Guard), refutes(Result, Operation), integer_bits(Call, Width), point(Width, 0, Zero).
step({/sure: Guard}, /unless, Bits, {/doubt: Guard}, Summary) :- wanted(_, _, _, _, Bits, Summary, Guard).
step(Guard, /meet, Bits, Own, {/sure: Guard}) :- wanted(Call, N, _, _, Bits, _, Guard), argument(Call, N, Own).
