# The public predicates.

infeasible_block(B) :- dead_block(_, B).

feasible_block(B) :- reachable_block(B), !infeasible_block(B).

feasible_edge(From, To) :- reachable_block(From), block_edge(From, To), !dead_edge(_, From, To).

answered(Range) :- node_range(_, Range).

bounds(Range, Least, Most, Low, High) :-
  answered(Range), :match_field(Range, /least, Least), :match_field(Range, /most, Most), :match_field(Range, /low, Low), :match_field(Range, /high, High).

view(Range, /signed, Least, Most) :- bounds(Range, Least, Most, _, _).
view(Range, /unsigned, Low, High) :- bounds(Range, _, _, Low, High).

value_node(I, Node) :- guarded_result(I, Node), inst_block(I, B), feasible_block(B).
value_node(I, Node) :- origin(I, Origin), inst_block(I, B), feasible_block(B), !guarded_result(I, _), origin_node(Origin, Node).
value_node(V, Node) :- origin_node(V, Node), !inst_block(V, _).

value_range(V, Sign, Low, High) :- value_node(V, Node), node_range(Node, Range), view(Range, Sign, Low, High).

# What was never written may be anything.
value_range(V, Sign, Low, High) :- node_range(Node, /nothing), value_node(V, Node), integer_bits(V, Bits), extent(Sign, Bits, Low, High).

idle(I, N) :- infeasible_block(B), inst_block(I, B), operand(I, N, _).
idle(I, N) :- dead_edge(_, From, B), phi_block(I, N, From), inst_block(I, B).
idle(I, N) :- basic_block(From, _, _), !reachable_block(From), phi_block(I, N, From).

operand_range(I, N, Least, Most, Low, High) :-
  variable_argument(I, N, Node), !idle(I, N), node_range(Node, Range), bounds(Range, Least, Most, Low, High).
operand_range(I, N, Least, Most, Low, High) :-
  node_range(Node, /nothing), variable_argument(I, N, Node), !idle(I, N), operand(I, N, V), integer_bits(V, Bits),
  extent(/signed, Bits, Least, Most), extent(/unsigned, Bits, Low, High).

use_range(I, N, /signed, Least, Most) :- operand_range(I, N, Least, Most, _, _).
use_range(I, N, /unsigned, Low, High) :- operand_range(I, N, _, _, Low, High).
use_range(I, N, Sign, Number, Number) :- literal_number(C, Sign, Number), operand(I, N, C), !stranded(I), !idle(I, N).

literal_number(C, /signed, Signed) :- constant_int(C, N), integer_bits(C, Bits), Signed = fn:bit:sext(N, Bits).
literal_number(C, /unsigned, Unsigned) :- constant_int(C, N), integer_bits(C, Bits), Unsigned = fn:bit:zext(N, Bits).

merged_node(Place, V, From, B, Node) :- merged_value(Place, B, From, V), sight(V, From, B, Node).

merge_range(Place, V, Sign, Low, High) :-
  merged_node(Place, V, From, B, Node), !dead_edge(_, From, B), node_range(Node, Range), view(Range, Sign, Low, High).

use_bound(I, N, Relation, Other) :- use_relation(I, N, _, Relation, Other, /always).

may_wrap(I, Sign) :- wrap_flag(I, Sign, Flag), node_range(Flag, Range), :match_field(Range, /high, 1), !idle(I, 0).
