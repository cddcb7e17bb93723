# The public predicates.

feasible_block(B) :- reachable_block(B), !dead_block(_, B).

feasible_edge(From, To) :- reachable_block(From), block_edge(From, To), !dead_edge(_, From, To).

ends(/signed, /least, /most).
ends(/unsigned, /low, /high).

bounds(Range, Sign, Low, High) :- answered(Range), ends(Sign, L, H), :match_field(Range, L, Low), :match_field(Range, H, High).
answered(Range) :- node_range(_, Range).

value_node(I, Node) :- sight(I, B, /inside, Node), inst_block(I, B), feasible_block(B).
value_node(I, Node) :- origin(I, Origin), inst_block(I, B), feasible_block(B), !sight_wanted(I, B, /inside), origin_node(Origin, Node).
value_node(V, Node) :- origin_node(V, Node), !inst_block(V, _).

value_range(V, Sign, Low, High) :- value_node(V, Node), node_range(Node, Range), bounds(Range, Sign, Low, High).

# What was never written may be anything.
value_range(V, Sign, Low, High) :- node_range(Node, /nothing), value_node(V, Node), integer_bits(V, Bits), extent(Sign, Bits, Low, High).

idle(I, N) :- dead_block(_, B), inst_block(I, B), operand(I, N, _).
idle(I, N) :- phi_block(I, N, From), inst_block(I, B), !feasible_edge(From, B).

use_range(I, N, Sign, Low, High) :- argument(I, N, Node), !idle(I, N), node_range(Node, Range), bounds(Range, Sign, Low, High).

use_range(I, N, Sign, Low, High) :-
  node_range(Node, /nothing), argument(I, N, Node), !idle(I, N), operand(I, N, V), integer_bits(V, Bits), extent(Sign, Bits, Low, High).

merge_range(Place, V, Sign, Low, High) :-
  merged_value(Place, B, From, V), feasible_edge(From, B), sight(V, From, B, Node), node_range(Node, Range), bounds(Range, Sign, Low, High).

use_bound(I, N, Relation, Other) :- use_relation(I, N, _, Relation, Other, /always).

may_wrap(I, Sign) :- wrap_flag(I, Sign, Flag), node_range(Flag, Range), :match_field(Range, /high, 1), inst_block(I, B), feasible_block(B).
