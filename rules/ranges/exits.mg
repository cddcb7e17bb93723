# Where a function returns, and where it may end the program instead. The solver proves which calls never return
# (feasible.mg). The guesses here only say where a guard is worth making.

# A block from which the function may return.
Decl exit_block(Func, Block) descr [private()] bound [/func, /block].

# A block with a call of the C library that does not return.
Decl library_stop(Block) descr [private()] bound [/block].

# A block with a call that may prove never to return.
Decl may_stop(Block) descr [private()] bound [/block].

# A block from which control surely does not go on, by a call that is known here never to return.
Decl fatal(Block) descr [private()] bound [/block].

# A block from which every way seems to end the program.
Decl doomed(Block) descr [private()] bound [/block].

# A block that dominates an exit_block.
Decl spine(Block) descr [private()] bound [/block].

# A function whose body has no exit_block, and one that has the name of a library function that does not return.
Decl endless(Func) descr [private(), whole()] bound [/func].
Decl named_stop(Func) descr [private(), whole()] bound [/func].

# The function calls this symbol in an exit_block.
Decl last_call(Func, Symbol) descr [private(), whole()] bound [/func, /func].

exit_block(F, B) :- inst(I, F, /ret), inst_block(I, B), reachable_block(B).

# A lifter may end a block so where it lost track, and a naked function returns in its assembly.
exit_block(F, B) :- dead_end(F, B), !after_call(B).
exit_block(F, B) :- dead_end(F, B), attribute(F, /function, /naked).

dead_end(F, B) :- inst(I, F, /unreachable), inst_block(I, B), reachable_block(B).
after_call(B) :- dead_end(_, B), inst_block(I, B), inst(I, _, /call).
after_call(B) :- dead_end(_, B), sole_entrance(From, B), successor(I, 0, B), inst(I, _, /invoke), inst_block(I, From).

stops(Name) :- :list:member(Name, ["abort", "exit", "_exit", "_Exit", "__assert_fail", "__stack_chk_fail", "longjmp", "_longjmp", "siglongjmp"]).

library_stop(B) :- stops(Name), library_callee(I, Name), inst(I, _, /call), inst_block(I, B), reachable_block(B).

endless(F) :- basic_block(_, F, 0), !exit_block(F, _).
named_stop(F) :- stops(Name), function(F, Name).

last_call(F, Symbol) :- exit_block(F, B), inst_block(I, B), call_site(I, Callee, _, _), named_function(Callee, Symbol).

halts(F) :- endless(F).
halts(F) :- named_stop(F).
halts(Symbol) :- halts(F), linked_symbol(Symbol, F).
halts(F) :- halts(Symbol), last_call(F, Symbol).

may_stop(B) :- library_stop(B).
may_stop(B) :- named_function(Callee, Symbol), halts(Symbol), call_site(I, Callee, _, _), inst_block(I, B), reachable_block(B).

fatal(B) :- library_stop(B).
fatal(B) :- after_call(B), dead_end(F, B), !exit_block(F, B).
fatal(B) :- definite_call(I, F), endless(F), inst(I, _, /call), inst_block(I, B).

doomed(B) :- may_stop(B).
doomed(B) :- after_call(B).
doomed(From) :- doomed(To), successor(I, 0, To), !successor(I, 1, _), inst_block(I, From).
doomed(From) :- doomed(To), successor(I, 0, To), inst(I, _, /invoke), inst_block(I, From).
doomed(From) :- branch_edge(From, Then, _, /true), branch_edge(From, Else, _, /false), doomed(Then), doomed(Else).

spine(B) :- exit_block(_, B).
spine(Above) :- spine(B), immediate_dominator(Above, B).
