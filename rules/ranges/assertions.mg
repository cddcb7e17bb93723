# What holds once a call has returned, on every way that starts after it.

# The test has had this outcome once the call in this block has returned.
Decl insists(Call, Block, Test, Outcome) descr [private()] bound [/inst, /block, /inst, /outcome].

# The last such call before an instruction in its block.
Decl follows_call(Inst, Block, Call) descr [private()] bound [/inst, /block, /inst].

# The function returns only if this argument is true, or only if it is false.
Decl demands(Func, Index, Truth) descr [private(), whole()] bound [/func, /number, /outcome].

exits(F, Count) :- exit_block(F, B) |> do fn:group_by(F), let Count = fn:count().

demands(F, N, Truth) :-
  fatal(To), branch_edge(From, To, C, Failing), spine(From), condition_implies(C, Taken, P, Truth), Taken != Failing, param(F, N, P), exits(F, 1).

condition(Call, C, Truth) :- definite_call(Call, F), demands(F, N, Truth), call_site(Call, _, 0, Count), N < Count, operand(Call, N, C), inst(Call, _, /call).
condition(Call, C, /true) :- library_callee(Call, "assume"), operand(Call, 0, C).

asserts(Call, Call, /returned) :- screened(Call, /returned, _, _, _), inst(Call, _, /call).
asserts(Call, Test, Outcome) :- condition(Call, C, Truth), !stranded(Call), implied_test(C, Truth, Test, Outcome).

assertions(B, Count) :- asserts(Call, Test, Outcome), inst_block(Call, B) |> do fn:group_by(B), let Count = fn:count().

insists(Call, B, Test, Outcome) :- asserts(Call, Test, Outcome), inst_block(Call, B), assertions(B, Count), most_assertions(Most), Count <= Most.

insisting(Call, B) :- insists(Call, B, _, _).
follows_call(I, B, Last) :- insisting(Call, B), inst_block(I, B), Call < I |> do fn:group_by(I, B), let Last = fn:max(Call).

way_test(B, Later, Test, Outcome) :- insists(Call, B, Test, Outcome), insisting(Later, B), Call <= Later.
way_test(B, Which, Test, Outcome) :- insists(Call, B, Test, Outcome), select_way(I, _, _, B, Which), Call < I.
way_test(B, To, Test, Outcome) :- insists(_, B, Test, Outcome), block_edge(B, To).
way_test(B, Result, Test, Outcome) :- insists(_, B, Test, Outcome), screened_return(B, Result).
way_test(B, To, Call, /returned) :- screened(Call, /returned, _, _, _), successor(Call, 0, To), !successor(Call, 1, To), inst_block(Call, B).
