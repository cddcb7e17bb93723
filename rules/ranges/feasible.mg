# The edges and blocks that true ranges rule out, and the calls that never return.

# Control takes the edge only if the node is between Least and Most, as signed.
Decl passage(From, To, Node, Least, Most) descr [private()] bound [/block, /block, /vertex, /number, /number].

Decl dead_edge(Round, From, To) descr [private()] bound [/number, /block, /block].
Decl dead_block(Round, Block) descr [private()] bound [/number, /block].
Decl newly_dead(Round, Block) descr [private()] bound [/number, /block].

# A gate on a dead edge.
Decl closed_gate(Round, Node) descr [private()] bound [/number, /vertex].

# A function that this round has found never to return.
Decl newly_halting(Round, Func) descr [private()] bound [/number, /func].

# A block with a call that may prove never to return.
Decl may_stop(Block) descr [private()] bound [/block].

as_signed(/true, -1).
as_signed(/false, 0).

passage(From, To, Node, N, N) :- branch_edge(From, To, _, Outcome), as_signed(Outcome, N), reachable_inst(I, /br, From), argument(I, 0, Node), !full_range(1, Node).
passage(From, To, Node, Least, Most) :- case_edge(I, To, Least, Most), inst_block(I, From), argument(I, 0, Node).

# The default is not taken for a number that another block has a case for.
diverted(From, Default, Node, N) :-
  case_edge(I, _, N, N), successor(I, 0, Default), inst_block(I, From), argument(I, 0, Node).

# A call that does not return ends its block.
caller_block(F, B) :- definite_call(I, F), reachable_inst(I, /call, B).
exit_block(F, B) :- reachable_inst(I, /ret, B), inst(I, F, _).

# A lifter may end a block so where it lost track.
exit_block(F, B) :- reachable_inst(I, /unreachable, B), inst(I, F, _), !reachable_inst(_, /call, B).

library_stop(B) :-
  :list:member(Name, ["abort", "exit", "_exit", "__assert_fail", "__stack_chk_fail", "longjmp"]), library_callee(I, Name), reachable_inst(I, /call, B).

may_stop(B) :- library_stop(B).
may_stop(B) :- caller_block(F, B), !exit_block(F, _).
may_stop(B) :- may_stop(Exit), exit_block(F, Exit), caller_block(F, B).

decided(R, Node, Least, Most) :-
  refining(R, Count), touched(R, Count, Node), history(R, Node, Since, Range), !replaced(R, Node, Since),
  :match_field(Range, /least, Least), :match_field(Range, /most, Most).

ruled_out(R, From, To) :- decided(R, Node, Least, _), passage(From, To, Node, _, Most), Most < Least.
ruled_out(R, From, To) :- decided(R, Node, _, Most), passage(From, To, Node, Least, _), Most < Least.
ruled_out(R, From, To) :- decided(R, Node, N, N), diverted(From, To, Node, N).
ruled_out(R, From, To) :- newly_stuck(R, From), block_edge(From, To).

newly_stuck(0, B) :- library_stop(B).
newly_stuck(0, B) :- caller_block(F, B), !exit_block(F, _).
newly_stuck(R, B) :- refining(R, _), halted(R, F), caller_block(F, B), !stuck_before(R, B).

stuck_before(Next, B) :- newly_stuck(R, B), Next = fn:plus(R, 1).
stuck_before(Next, B) :- stuck_before(R, B), Next = fn:plus(R, 1).

# The blocks of a function with a new dead edge are searched again.

cut_before(Next, From, To) :- ruled_out(R, From, To), Next = fn:plus(R, 1).
cut_before(Next, From, To) :- cut_before(R, From, To), Next = fn:plus(R, 1).

searched(R, F) :- ruled_out(R, From, To), !cut_before(R, From, To), basic_block(From, F, _).
searched(R, F) :- newly_stuck(R, B), exit_block(F, B).

alive(R, Entry) :- searched(R, F), basic_block(Entry, F, 0).
alive(R, To) :- alive(R, From), block_edge(From, To), !ruled_out(R, From, To), !cut_before(R, From, To).

dead_before(Next, B) :- newly_dead(R, B), Next = fn:plus(R, 1).
dead_before(Next, B) :- dead_before(R, B), Next = fn:plus(R, 1).

newly_dead(R, B) :- searched(R, F), basic_block(B, F, _), !alive(R, B), !dead_before(R, B).

dead_block(R, B) :- newly_dead(R, B).
dead_block(Next, B) :- dead_block(R, B), Next = fn:plus(R, 1).

dying(R, From, To) :- ruled_out(R, From, To), !cut_before(R, From, To).
dying(R, From, To) :- newly_dead(R, From), block_edge(From, To).

dead_edge(R, From, To) :- dying(R, From, To).
dead_edge(Next, From, To) :- dead_edge(R, From, To), Next = fn:plus(R, 1).

closed_gate(R, Node) :- dying(R, From, To), gate(Node, From, To).
closed_gate(Next, Node) :- closed_gate(R, Node), Next = fn:plus(R, 1).

stale(R, Node) :- dying(R, From, To), gate(Node, From, To).

may_return(R, F) :- searched(R, F), exit_block(F, B), alive(R, B), !newly_stuck(R, B), !stuck_before(R, B).
newly_halting(R, F) :- searched(R, F), exit_block(F, _), !may_return(R, F), !halted(R, F).

halted(Next, F) :- newly_halting(R, F), Next = fn:plus(R, 1).
halted(Next, F) :- halted(R, F), Next = fn:plus(R, 1).
