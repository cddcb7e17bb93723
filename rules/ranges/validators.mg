# What a function's result says of its arguments, as in if (!valid(n)) return.

outcome_of(0, /false).
outcome_of(1, /true).

way_start(Return, Outcome, B) :- returned_verdict(_, Return, _), outcome_of(_, Outcome), reachable_inst(Return, _, B).

way_test(Return, Taken, Test, Outcome) :-
  returned_verdict(_, Return, C), reachable_inst(Return, _, _), condition_implies(C, Taken, Test, Outcome), decides(Test, Outcome).
way_test(From, To, Call, Outcome) :-
  screened(Call, Outcome, _, _), condition_implies(C, Taken, Call, Outcome), branch_edge(From, To, C, Taken), reachable_block(From).

decides(Test, Outcome) :- comparison(Test, _, _), outcome_of(_, Outcome).
decides(Call, Outcome) :- screened(Call, Outcome, _, _).

reused(P) :- returned_verdict(F, _, _), param(F, _, P), integer_bits(P, _).

# With this result, the function has tested the parameter.
screens(F, Taken, N, P, Summary) :-
  returned_verdict(F, Return, _), way_test(Return, Taken, Test, Outcome), guard(Test, Outcome, _, I, M, _), operand(I, M, V),
  held_value(V, P), param(F, N, P), Summary = {/parameter: P, /if_result: Taken}.

screened(Call, Outcome, N, Summary) :-
  screens(F, Outcome, N, P, Summary), definite_call(Call, F), reachable_inst(Call, _, _), passes(Call, N, V), integer_bits(P, Bits), integer_bits(V, Bits),
  !known_number(V, _), integer_bits(Call, Width), returned_verdict(F, _, C), integer_bits(C, Width).

guard(Call, Outcome, Guard, Call, N, 0) :- screened(Call, Outcome, N, _), way_test(_, _, Call, Outcome), Guard = {/test: Call, /outcome: Outcome, /operand: N}.

step(Guard, /meet, Bits, A, Summary) :-
  screened(Call, Outcome, N, Summary), Guard = {/test: Call, /outcome: Outcome, /operand: N}, guard_wanted(Call, Guard), argument(Call, N, A), summary(Summary, Bits).

summary(Summary, Bits) :- screens(_, _, _, P, Summary), integer_bits(P, Bits).

other_result(Return, Outcome) :- returned_verdict(_, Return, C), known_number(C, N), outcome_of(Bit, Outcome), Bit != fn:least(fn:abs(N), 1).

leaving(P, Return, Outcome, Summary, B) :-
  screens(F, Outcome, _, P, Summary), returned_verdict(F, Return, _), reachable_inst(Return, _, B), !other_result(Return, Outcome).

sight_wanted(P, Return, Outcome) :- leaving(P, Return, Outcome, _, _).
contribution(Summary, Node, B) :- leaving(P, Return, Outcome, Summary, B), sight(P, Return, Outcome, Node).
