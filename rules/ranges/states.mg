# Which guards hold in a block or on a way, and so which node each operand is.

# A class with guards, and the least depth of a block in which one starts.
Decl guarded_class(Class, Depth) descr [private()] bound [/value, /number].

# A node for all that the guards on every path to the block say of the class. It is found for each row of state_wanted.
Decl state_wanted(Class, Block) descr [private()] bound [/value, /block].
Decl state(Class, Block, Node) descr [private()] bound [/value, /block, /vertex].

# The node of a value in a block or on a way. It is found for each row of sight_wanted.
Decl sight_wanted(Value, At, Which) descr [private()] bound [/value, /program_point, /way].
Decl sight(Value, At, Which, Node) descr [private()] bound [/value, /program_point, /way, /vertex].

# The number of forward edges into a block.
Decl entrances(Block, Count) descr [private()] bound [/block, /number].

# The one block from which a block is entered, apart from its own loop.
Decl sole_entrance(From, Block) descr [private()] bound [/block, /block].

# Where an operand is used, if some test concerns it.
Decl use_site(Inst, Index, Value, At, Which) descr [private()] bound [/inst, /number, /value, /program_point, /way].

entrances(B, Count) :- forward_edge(From, B) |> do fn:group_by(B), let Count = fn:count().
sole_entrance(From, B) :- entrances(B, 1), forward_edge(From, B), !crossing_edge(_, B).

way_guard(Class, At, Which, Test, Guard, I) :- way_test(At, Which, Test, Outcome), narrows(Test, Outcome, Guard, I, Class).

guarded_way(Class, At, Which, Count) :-
  way_guard(Class, At, Which, Test, Guard, I) |> do fn:group_by(Class, At, Which), let Count = fn:count().

guard_depth(Class, Depth) :- guarded_way(Class, At, Which, _), way_start(At, Which, B), block_depth(B, Depth).
guarded_class(Class, Least) :- guard_depth(Class, Depth) |> do fn:group_by(Class), let Least = fn:min(Depth).

# Each path may have a guard of its own. They are joined where each edge is guarded, or comes from a block that is
# entered on a guard or may end the program. The two sides of one test say nothing together, unless one of them ends so.
near_guard(Class, B, From, From) :- guarded_way(Class, From, B, _), forward_edge(From, B), !sole_entrance(From, B).
near_guard(Class, B, Between, From) :-
  guarded_way(Class, From, Between, _), sole_entrance(From, Between), forward_edge(Between, B), !sole_entrance(Between, B).

fatal_edge(From, B) :- may_stop(From), forward_edge(From, B).

covered(Class, B, From) :- near_guard(Class, B, From, _).
covered(Class, B, From) :- near_guard(Class, B, _, _), fatal_edge(From, B).

covered_edges(Class, B, Count) :- covered(Class, B, From) |> do fn:group_by(Class, B), let Count = fn:count().
tests_in(Class, B, First, Last) :- near_guard(Class, B, From, At) |> do fn:group_by(Class, B), let First = fn:min(At), let Last = fn:max(At).

telling(Class, B) :- tests_in(Class, B, First, Last), First != Last.
telling(Class, B) :- tests_in(Class, B, At, At), fatal_edge(_, B).
telling(Class, B) :- tests_in(Class, B, At, At), case_edge(I, _, _, _), inst_block(I, At).

joined(Class, B) :- telling(Class, B), covered_edges(Class, B, Count), entrances(B, Count), !crossing_edge(_, B).

# A guard that was made in the way's own block includes the state there, so it can stand alone.
alone(Class, At, Which, Guard) :-
  guarded_way(Class, At, Which, 1), way_guard(Class, At, Which, _, Guard, I), way_start(At, Which, B), inst_block(I, B).

# The search goes up the dominators, until it is above every guard.

below_guards(Class, B) :- state_wanted(Class, B), guarded_class(Class, Least), block_depth(B, Depth), Depth > Least.

way_wanted(Class, From, B) :- below_guards(Class, B), sole_entrance(From, B).
way_wanted(Class, From, B) :- below_guards(Class, B), joined(Class, B), forward_edge(From, B).
way_wanted(Class, At, Which) :- guarded_sight(_, _, Class, At, Which), Which != /inside .

inherits(Class, Above, B) :- below_guards(Class, B), !sole_entrance(_, B), !joined(Class, B), immediate_dominator(Above, B).

state_wanted(Class, B) :- guarded_sight(_, _, Class, B, /inside).
state_wanted(Class, Above) :- inherits(Class, Above, _).
state_wanted(Class, B) :- way_wanted(Class, At, Which), !alone(Class, At, Which, _), way_start(At, Which, B).

state(Class, B, /anything) :- state_wanted(Class, B), !below_guards(Class, B).
state(Class, B, Node) :- way_state(Class, From, B, Node), sole_entrance(From, B), below_guards(Class, B).
state(Class, B, Node) :- state(Class, Above, Node), inherits(Class, Above, B).
state(Class, B, Node) :- state_join(Class, B, Node).

state_join(Class, B, Node) :- below_guards(Class, B), joined(Class, B), Node = {/guards_of: Class, /joined_at: B}.

combined(Class, At, Which, Node) :-
  way_wanted(Class, At, Which), guarded_way(Class, At, Which, _), !alone(Class, At, Which, _), Node = {/guards_of: Class, /leaving: At, /for: Which}.

open_way(Class, At, Which, B) :- way_wanted(Class, At, Which), !guarded_way(Class, At, Which, _), way_start(At, Which, B).

way_state(Class, At, Which, Guard) :- way_wanted(Class, At, Which), alone(Class, At, Which, Guard).
way_state(Class, At, Which, Node) :- combined(Class, At, Which, Node).
way_state(Class, At, Which, Node) :- open_way(Class, At, Which, B), state(Class, B, Node).

guard_wanted(Test, Guard) :- way_wanted(Class, At, Which), way_guard(Class, At, Which, Test, Guard, _).

conjunct(Node, Bits, Guard) :- combined(Class, At, Which, Node), way_guard(Class, At, Which, _, Guard, _), integer_bits(Class, Bits).
conjunct(Node, Bits, Before) :-
  combined(Class, At, Which, Node), way_start(At, Which, B), state(Class, B, Before), Before != /anything, integer_bits(Class, Bits).

join_input(Node, Bits, B, From, Input) :- state_join(Class, B, Node), forward_edge(From, B), way_state(Class, From, B, Input), integer_bits(Class, Bits).

# Values.

guarded_value(V) :- guarded_class(Class, _), held_value(V, Class).

guarded_sight(V, Origin, Class, At, Which) :- sight_wanted(V, At, Which), origin(V, Origin), class(Origin, Class), guarded_class(Class, _).

seen(V, Origin, Class, B, /inside, State) :- guarded_sight(V, Origin, Class, B, /inside), state(Class, B, State).
seen(V, Origin, Class, At, Which, State) :- guarded_sight(V, Origin, Class, At, Which), way_state(Class, At, Which, State).

# A guard starts from the value that was tested, which is this one unless the class has others.
repeated(Class) :- class(Origin, Class), Origin != Class.
includes(Class, Guard) :- alone(Class, _, _, Guard), !repeated(Class).

narrowed(V, At, Which, Bits, Own, State, Node) :-
  seen(V, Origin, Class, At, Which, State), State != /anything, !includes(Class, State), origin_node(Origin, Own), integer_bits(V, Bits),
  Node = {/value: Own, /under: State}.

sight(V, At, Which, Node) :- sight_wanted(V, At, Which), !guarded_value(V), origin(V, Origin), origin_node(Origin, Node).
sight(V, At, Which, Node) :- seen(V, Origin, _, At, Which, /anything), origin_node(Origin, Node).
sight(V, At, Which, State) :- seen(V, _, Class, At, Which, State), includes(Class, State).
sight(V, At, Which, Node) :- narrowed(V, At, Which, _, _, _, Node).

step(Node, /meet, Bits, Own, State) :- narrowed(_, _, _, Bits, Own, State, Node).

# Operands.

use_site(I, N, V, B, /inside) :- followed(V), operand(I, N, V), reachable_inst(I, Opcode, B), Opcode != /phi, Opcode != /select .
use_site(I, N, V, From, B) :- followed(V), operand(I, N, V), reachable_inst(I, /phi, B), phi_block(I, N, From), reachable_block(From).
use_site(I, 0, V, B, /inside) :- followed(V), operand(I, 0, V), reachable_inst(I, /select, B).
use_site(I, N, V, I, N) :- followed(V), operand(I, N, V), reachable_inst(I, /select, _), N > 0.

followed(V) :- guarded_value(V).
followed(V) :- related_value(V).

sight_wanted(V, At, Which) :- use_site(_, _, V, At, Which), guarded_value(V).
sight_wanted(I, B, /inside) :- guarded_value(I), reachable_inst(I, _, B).

variable_argument(I, N, Node) :- guarded_value(V), !constant_int(V, _), use_site(I, N, V, At, Which), sight(V, At, Which, Node).
variable_argument(I, N, Node) :-
  origin(V, Origin), !constant_int(V, _), !guarded_value(V), origin_node(Origin, Node), operand(I, N, V), reachable_inst(I, _, _).

argument(I, N, Node) :- variable_argument(I, N, Node).
argument(I, N, Node) :- constant_int(C, _), own_node(C, Node), operand(I, N, C), reachable_inst(I, Opcode, _), Opcode != /getelementptr .
