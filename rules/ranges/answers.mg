# The public predicates.

feasible_block(B) :- reachable_block(B), !dead_block(_, B).

feasible_edge(From, To) :- reachable_block(From), block_edge(From, To), !dead_edge(_, From, To).

ends(/signed, /least, /most).
ends(/unsigned, /low, /high).

value_node(I, Node) :- sight(I, B, /inside, Node), inst_block(I, B), feasible_block(B).
value_node(I, Node) :- origin(I, Origin), inst_block(I, B), feasible_block(B), !sight_wanted(I, B, /inside), origin_node(Origin, Node).
value_node(V, Node) :- origin_node(V, Node), !inst_block(V, _).

value_interval(V, Range) :- value_node(V, Node), node_range(Node, Range).
value_interval(V, Range) :- value_node(V, Range), :match_field(Range, /bits, _).

value_range(V, Sign, Low, High) :- value_interval(V, Range), ends(Sign, L, H), :match_field(Range, L, Low), :match_field(Range, H, High).

idle(I, N) :- phi_block(I, N, From), inst_block(I, B), !feasible_edge(From, B).

use_node(I, N, Node) :- argument(I, N, Node), inst_block(I, B), feasible_block(B), !idle(I, N).
use_node(I, N, Node) :- reachable_inst(I, /getelementptr, B), feasible_block(B), operand(I, N, C), constant_int(C, _), own_node(C, Node).

use_interval(I, N, Range) :- use_node(I, N, Node), node_range(Node, Range).
use_interval(I, N, Range) :- use_node(I, N, Range), :match_field(Range, /bits, _).

use_range(I, N, Sign, Low, High) :- use_interval(I, N, Range), ends(Sign, L, H), :match_field(Range, L, Low), :match_field(Range, H, High).

use_bound(I, N, Relation, Other) :- use_relation(I, N, _, Relation, Other, /always).

may_wrap(I, Sign) :- wrap_flag(I, Sign, Flag), node_range(Flag, Range), :match_field(Range, /high, 1), inst_block(I, B), feasible_block(B).
