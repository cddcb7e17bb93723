# What a call says of its arguments: by its result, as in if (!valid(n)) return, or by returning at all, as in require(n).

# After the call has had this outcome, its argument is within Summary.
Decl screened(Call, Outcome, Index, Bits, Summary) descr [private()] bound [/inst, /outcome, /number, /number, /vertex].

# A return of the function, which has a summary for this outcome.
Decl screened_return(Block, Outcome) descr [private()] bound [/block, /outcome].

# With this outcome the function has tested the parameter, or has passed it to a callee that had its own outcome.
Decl tests_parameter(Func, Outcome, Index, Parameter, Bits) descr [private(), whole()] bound [/func, /outcome, /number, /value, /number].
Decl relays_parameter(Func, Outcome, Index, Parameter, Bits, Callee, Inner, Position) descr [private(), whole()]
  bound [/func, /outcome, /number, /value, /number, /func, /outcome, /number].

# Which parameters are worth a summary. This is a guess, made before the graph: a wrong one only costs time or precision.

made_of(P, P, 0) :- param(_, _, P), integer_bits(P, _).
made_of(Copy, P, Depth) :- made_of(V, P, Depth), exact_copy(Copy, V).
made_of(I, P, Deeper) :- made_of(V, P, Depth), deepest_guard(Most), Depth < Most, operand(I, _, V), traceable(I), Deeper = fn:plus(Depth, 1).

traceable(I) :- reversible(Opcode), inst(I, _, Opcode).
traceable(I) :- reversible(Operation), call_computes(I, Operation, _).

reads(I, N, F, P) :- made_of(V, P, _), operand(I, N, V), param(F, _, P).

truth_of(0, /false).
truth_of(1, /true).

fixed_result(F, B, Result) :- returned_verdict(F, Return, C), constant_int(C, N), truth_of(Bit, Result), Bit = fn:least(fn:bit:count(N), 1), inst_block(Return, B).

decides(F, Taken, Test, Outcome) :- reads(Test, _, F, _), returned_verdict(F, _, C), condition_implies(C, Taken, Test, Outcome).
decides(F, Result, Test, Outcome) :-
  fixed_result(F, B, Result), sole_entrance(From, B), branch_edge(From, B, C, Taken), condition_implies(C, Taken, Test, Outcome), reads(Test, _, F, _).
decides(F, /returned, Test, Outcome) :-
  doomed(To), branch_edge(From, To, C, Failing), spine(From), condition_implies(C, Taken, Test, Outcome), Taken != Failing, reads(Test, _, F, _).
decides(F, /returned, Switch, Default) :- doomed(Default), successor(Switch, 0, Default), inst(Switch, F, /switch), inst_block(Switch, B), spine(B).
decides(F, /returned, Call, /returned) :- reads(Call, _, F, _), call_site(Call, _, _, _), inst_block(Call, B), spine(B).

tests_parameter(F, Taken, N, P, Bits) :-
  decides(F, Taken, Test, _), inst(Test, _, Opcode), :list:member(Opcode, [/icmp, /switch]), reads(Test, _, F, P), param(F, N, P), integer_bits(P, Bits).
relays_parameter(F, Taken, N, P, Bits, Callee, Outcome, M) :-
  decides(F, Taken, Call, Outcome), definite_call(Call, Callee), reads(Call, M, F, P), param(F, N, P), integer_bits(P, Bits).

screens(F, Taken, N, P, Bits) :- tests_parameter(F, Taken, N, P, Bits).
screens(F, Taken, N, P, Bits) :- screens(Callee, Outcome, M, _, _), relays_parameter(F, Taken, N, P, Bits, Callee, Outcome, M).

# The summary is the hull of what the parameter is at each return that may have the outcome.

own_screen(F, Outcome, P, Bits, Summary) :- param(F, _, P), screens(F, Outcome, _, P, Bits), Summary = {/parameter: P, /after: Outcome}.

reused(P) :- own_screen(_, _, P, _, _).
summary(Summary, Bits) :- own_screen(_, _, _, Bits, Summary).

other_result(F, B, Outcome) :- fixed_result(F, B, Result), truth_of(_, Outcome), Outcome != Result.

leaving(F, P, B, Outcome, Summary) :- own_screen(F, Outcome, P, _, Summary), exit_block(F, B), !other_result(F, B, Outcome).

screened_return(B, Outcome) :- leaving(_, _, B, Outcome, _).

way_test(B, Taken, Test, Outcome) :- leaving(F, _, B, Taken, _), returned_verdict(F, Return, C), inst_block(Return, B), implied_test(C, Taken, Test, Outcome).

sight_wanted(P, B, Outcome) :- leaving(_, P, B, Outcome, _).
contribution(Summary, Node, B) :- leaving(_, P, B, Outcome, Summary), sight(P, B, Outcome, Node).

# The callers.

passed(Call, F, Outcome, N, Bits, Summary) :-
  definite_call(Call, F), screens(F, Outcome, N, P, Bits), !stranded(Call), call_site(Call, _, 0, Count), N < Count, operand(Call, N, V),
  integer_bits(V, Bits), !known_number(V, _), Summary = {/parameter: P, /after: Outcome}.

screened(Call, /returned, N, Bits, Summary) :- passed(Call, _, /returned, N, Bits, Summary).
screened(Call, Outcome, N, Bits, Summary) :- passed(Call, F, Outcome, N, Bits, Summary), integer_bits(Call, Width), result_bits(F, Width).

call_guard(Call, Outcome, N, Bits, Summary, Guard) :-
  screened(Call, Outcome, N, Bits, Summary), way_test(_, _, Call, Outcome), Guard = {/test: Call, /outcome: Outcome, /operand: N}.

guard(Call, Outcome, Guard, Call, N, 0) :- call_guard(Call, Outcome, N, _, _, Guard).
step(Guard, /meet, Bits, A, Summary) :- call_guard(Call, _, N, Bits, Summary, Guard), guard_wanted(Call, Guard), argument(Call, N, A).
