# The edges and blocks that true ranges rule out, and the calls that never return.

# Control takes the edge only if the node is between Least and Most, as signed.
Decl passage(From, To, Node, Least, Most) descr [private(), whole()] bound [/block, /block, /vertex, /number, /number].

Decl dead_edge(Round, From, To) descr [private()] bound [/number, /block, /block].
Decl dead_block(Round, Block) descr [private()] bound [/number, /block].
Decl newly_dead(Round, Block) descr [private()] bound [/number, /block].

# A gate on a dead edge.
Decl closed_gate(Round, Node, Side) descr [private()] bound [/number, /vertex, /name].

# A function that this round has found never to return.
Decl newly_halting(Round, Func) descr [private()] bound [/number, /func].

as_signed(/true, -1).
as_signed(/false, 0).

steers(I, Opcode, From, Node) :-
  :list:member(Opcode, [/br, /switch]), inst(I, _, Opcode), argument(I, 0, Node), !full_range(_, Node), inst_block(I, From).

passage(From, To, Node, N, N) :- steers(_, /br, From, Node), branch_edge(From, To, _, Outcome), as_signed(Outcome, N).
passage(From, To, Node, Least, Most) :- steers(I, /switch, From, Node), case_edge(I, To, Least, Most).

# The default is not taken for a number that another block has a case for.
diverted(From, Default, Node, N) :- steers(I, /switch, From, Node), case_edge(I, _, N, N), successor(I, 0, Default).

# A call that does not return ends its block.
caller_block(F, B) :- definite_call(I, F), inst(I, _, /call), inst_block(I, B), reachable_block(B).

consulted(R, Node) :- refining(R, 0), passage(_, _, Node, _, _).
consulted(R, Node) :- refining(R, Count), Count > 0, touched(R, Count, Node), passage(_, _, Node, _, _).

decided(R, Node, Least, Most) :-
  consulted(R, Node), history(R, Node, Since, Range), !replaced(R, Node, Since), !full_range(_, Range),
  :match_field(Range, /least, Least), :match_field(Range, /most, Most).

ruled_out(R, From, To) :- decided(R, Node, Least, _), passage(From, To, Node, _, Most), Most < Least.
ruled_out(R, From, To) :- decided(R, Node, _, Most), passage(From, To, Node, Least, _), Most < Least.
ruled_out(R, From, To) :- decided(R, Node, N, N), diverted(From, To, Node, N).
ruled_out(R, From, To) :- newly_stuck(R, From), block_edge(From, To).

newly_stuck(0, B) :- library_stop(B).
newly_stuck(0, B) :- endless(F), caller_block(F, B).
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

closed_gate(R, Node, Side) :- dying(R, From, To), gate(Node, Side, From, To).
closed_gate(Next, Node, Side) :- closed_gate(R, Node, Side), Next = fn:plus(R, 1).

stale(R, Node) :- dying(R, From, To), gate(Node, _, From, To).

may_return(R, F) :- searched(R, F), exit_block(F, B), alive(R, B), !newly_stuck(R, B), !stuck_before(R, B).
newly_halting(R, F) :- searched(R, F), exit_block(F, _), !may_return(R, F), !halted(R, F).

halted(Next, F) :- newly_halting(R, F), Next = fn:plus(R, 1).
halted(Next, F) :- halted(R, F), Next = fn:plus(R, 1).
