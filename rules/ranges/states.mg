# Which guards hold in a block or on a way, and so which node each operand is.

# A class with guards, and the least rank of a block in which one starts.
Decl guarded_class(Class, Rank) descr [private()] bound [/value, /number].

# A node for all that the guards on every path to the block say of the class. It is found for each row of state_wanted.
Decl state_wanted(Class, Block) descr [private()] bound [/value, /block].
Decl state(Class, Block, Node) descr [private()] bound [/value, /block, /vertex].

# The node of a value in a block or on a way. It is found for each row of sight_wanted.
Decl sight_wanted(Value, Block, Which) descr [private()] bound [/value, /block, /way].
Decl sight(Value, Block, Which, Node) descr [private()] bound [/value, /block, /way, /vertex].

# The node of an instruction's value, if guards on an earlier copy of it may hold where it stands.
Decl guarded_result(Inst, Node) descr [private()] bound [/inst, /vertex].

# The number of forward edges into a block that has no sole_entrance.
Decl entrances(Block, Count) descr [private()] bound [/block, /number].

# Where an operand is used, if some test concerns it.
Decl use_site(Inst, Index, Value, Block, Which) descr [private()] bound [/inst, /number, /value, /block, /way].

entrances(B, Count) :- forward_edge(From, B), !sole_entrance(From, B) |> do fn:group_by(B), let Count = fn:count().

way_guard(Class, B, Which, Test, Guard, I) :- way_test(B, Which, Test, Outcome), narrows(Test, Outcome, Guard, I, Class).

guarded_way(Class, B, Which, Count) :- way_guard(Class, B, Which, Test, Guard, I) |> do fn:group_by(Class, B, Which), let Count = fn:count().

guard_rank(Class, Rank) :- guarded_way(Class, B, _, _), block_rank(B, Rank).
guarded_class(Class, Least) :- guard_rank(Class, Rank) |> do fn:group_by(Class), let Least = fn:min(Rank).

# Each path may have a guard of its own. They are joined where each edge is guarded, or comes from a block that is
# entered on a guard or may end the program. The two sides of one test say nothing together, unless one of them ends so.
near_guard(Class, B, From, From) :- guarded_way(Class, From, B, _), forward_edge(From, B), !sole_entrance(From, B).
near_guard(Class, B, Between, From) :-
  guarded_way(Class, From, Between, _), sole_entrance(From, Between), forward_edge(Between, B), !sole_entrance(Between, B).

fatal_edge(From, B) :- may_stop(From), forward_edge(From, B).

tests_in(Class, B, First, Last) :- near_guard(Class, B, From, At) |> do fn:group_by(Class, B), let First = fn:min(At), let Last = fn:max(At).

telling(Class, B) :- tests_in(Class, B, First, Last), First != Last.
telling(Class, B) :- fatal_edge(_, B), tests_in(Class, B, At, At).
telling(Class, B) :- case_edge(I, _, _, _), inst_block(I, At), tests_in(Class, B, At, At).

covered(Class, B, From) :- telling(Class, B), near_guard(Class, B, From, _).
covered(Class, B, From) :- telling(Class, B), fatal_edge(From, B).

covered_edges(Class, B, Count) :- covered(Class, B, From) |> do fn:group_by(Class, B), let Count = fn:count().

joinable(Class, B) :- covered_edges(Class, B, Count), entrances(B, Count), !crossing_edge(_, B).
joins(Class, Count) :- joinable(Class, B) |> do fn:group_by(Class), let Count = fn:count().

joined(Class, B) :- joinable(Class, B), joins(Class, Count), most_joins(Most), Count <= Most.

# A guard that was made in the way's own block includes the state there, so it can stand alone.
alone(Class, B, Which, Guard) :- way_guard(Class, B, Which, _, Guard, I), inst_block(I, B), guarded_way(Class, B, Which, 1).

# The search goes up the dominators, until it is above every guard.

below_guards(Class, B) :- state_wanted(Class, B), guarded_class(Class, Least), block_rank(B, Rank), Rank > Least.

way_wanted(Class, From, B) :- below_guards(Class, B), sole_entrance(From, B).
way_wanted(Class, From, B) :- below_guards(Class, B), joined(Class, B), forward_edge(From, B).
way_wanted(Class, B, Which) :- guarded_sight(_, Class, B, Which), Which != /inside .

inherits(Class, Above, B) :- below_guards(Class, B), !sole_entrance(_, B), !joined(Class, B), immediate_dominator(Above, B).

state_wanted(Class, B) :- guarded_sight(_, Class, B, /inside).
state_wanted(Class, Above) :- inherits(Class, Above, _).
state_wanted(Class, B) :- way_wanted(Class, B, Which), !alone(Class, B, Which, _).

state_join(Class, B, Node) :- joined(Class, B), below_guards(Class, B), Node = {/guards_of: Class, /joined_at: B}.

combined(Class, B, Which, Node) :-
  way_wanted(Class, B, Which), guarded_way(Class, B, Which, _), !alone(Class, B, Which, _), Node = {/guards_of: Class, /leaving: B, /for: Which}.

own_state(Class, B, Which, Guard) :- way_wanted(Class, B, Which), alone(Class, B, Which, Guard).
own_state(Class, B, Which, Node) :- combined(Class, B, Which, Node).

inherits_state(Class, Above, B) :- inherits(Class, Above, B).
inherits_state(Class, From, B) :- below_guards(Class, B), sole_entrance(From, B), !guarded_way(Class, From, B, _).

state(Class, B, /anything) :- state_wanted(Class, B), !below_guards(Class, B).
state(Class, B, Node) :- own_state(Class, From, B, Node), sole_entrance(From, B).
state(Class, B, Node) :- state_join(Class, B, Node).
state(Class, B, Node) :- state(Class, Above, Node), inherits_state(Class, Above, B).

way_state(Class, B, Which, Node) :- own_state(Class, B, Which, Node).
way_state(Class, B, Which, Node) :- way_wanted(Class, B, Which), !guarded_way(Class, B, Which, _), state(Class, B, Node).

guard_wanted(Test, Guard) :- own_state(Class, B, Which, _), way_guard(Class, B, Which, Test, Guard, _).

conjunct(Node, Bits, Guard) :- combined(Class, B, Which, Node), way_guard(Class, B, Which, _, Guard, _), integer_bits(Class, Bits).
conjunct(Node, Bits, Before) :- combined(Class, B, _, Node), state(Class, B, Before), Before != /anything, integer_bits(Class, Bits).

join_input(Node, Bits, B, From, Input) :- state_join(Class, B, Node), forward_edge(From, B), way_state(Class, From, B, Input), integer_bits(Class, Bits).

# Values.

guarded_value(V, Class) :- guarded_class(Class, _), held_value(V, Class), !constant_int(V, _).

guarded_sight(V, Class, B, Which) :- sight_wanted(V, B, Which), guarded_value(V, Class).

seen(V, Class, B, /inside, State) :- guarded_sight(V, Class, B, /inside), state(Class, B, State).
seen(V, Class, B, Which, State) :- guarded_sight(V, Class, B, Which), Which != /inside, way_state(Class, B, Which, State).

# A guard starts from the value that was tested, which is this one unless the class has others.
includes(Class, Guard) :- own_state(Class, B, Which, Guard), !combined(Class, B, Which, _), !restates(_, Class).

narrowed(V, B, Which, Bits, Own, State, Node) :-
  seen(V, Class, B, Which, State), State != /anything, !includes(Class, State), origin(V, Origin), origin_node(Origin, Own), integer_bits(V, Bits),
  Node = {/value: Own, /under: State}.

sight(V, B, Which, Node) :- sight_wanted(V, B, Which), !guarded_value(V, _), origin(V, Origin), origin_node(Origin, Node).
sight(V, B, Which, Node) :- seen(V, _, B, Which, /anything), origin(V, Origin), origin_node(Origin, Node).
sight(V, B, Which, State) :- seen(V, Class, B, Which, State), includes(Class, State).
sight(V, B, Which, Node) :- narrowed(V, B, Which, _, _, _, Node).

step(Node, /meet, Bits, Own, State) :- narrowed(_, _, _, Bits, Own, State, Node).

# The first of a class that is not repeated comes before every test of it.
late(I, B) :- guarded_value(I, Class), I != Class, inst_block(I, B), reachable_block(B).
late(I, B) :- restates(_, I), guarded_value(I, I), inst_block(I, B).

sight_wanted(I, B, /inside) :- late(I, B).
guarded_result(I, Node) :- late(I, B), sight(I, B, /inside, Node).

# Operands.

followed(V) :- guarded_value(V, _).
followed(V) :- related_value(V).

followed_use(I, N, V, Opcode, B) :- followed(V), operand(I, N, V), !stranded(I), inst(I, _, Opcode), inst_block(I, B).

use_site(I, N, V, B, /inside) :- followed_use(I, N, V, Opcode, B), Opcode != /phi, Opcode != /select, !follows_call(I, _, _).
use_site(I, N, V, B, Call) :- follows_call(I, B, Call), followed_use(I, N, V, Opcode, B), Opcode != /select .
use_site(I, N, V, From, B) :- followed_use(I, N, V, /phi, B), phi_block(I, N, From), reachable_block(From).
use_site(I, N, V, B, /inside) :- followed_use(I, N, V, /select, B), !select_way(I, N, _, _, _).
use_site(I, N, V, B, Which) :- followed_use(I, N, V, /select, B), select_way(I, N, _, B, Which).

sight_wanted(V, B, Which) :- use_site(_, _, V, B, Which), guarded_value(V, _).

variable_argument(I, N, Node) :- use_site(I, N, V, B, Which), guarded_value(V, _), sight(V, B, Which, Node).
variable_argument(I, N, Node) :-
  origin(V, Origin), !constant_int(V, _), !guarded_value(V, _), origin_node(Origin, Node), operand(I, N, V), !stranded(I).

argument(I, N, Node) :- variable_argument(I, N, Node).
argument(I, N, Node) :- constant_int(C, _), own_node(C, Node), operand(I, N, C), !gep_offset(I, _), !stranded(I).
