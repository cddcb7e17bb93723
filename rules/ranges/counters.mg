# Loops that count until they equal a limit, as optimisers write most. An interval alone cannot see that they stop there.

# What comes round to the loop's join is within Bound.
Decl counter_bound(Block, Node, Bound) descr [private()] bound [/block, /vertex, /vertex].

# The join is never less than it was on entry, by this relation.
Decl rises(Block, Node, Relation) descr [private()] bound [/block, /vertex, /name].

latches(B, Count) :- back_edge(Latch, B) |> do fn:group_by(B), let Count = fn:count().

simple_loop(B, Entry, Latch) :- latches(B, 1), sole_entrance(Entry, B), back_edge(Latch, B).

# The origin V is Start on entry, and Next when it comes round.
variable(B, V, V, Start, Next) :-
  simple_loop(B, Entry, Latch), inst_block(V, B), inst(V, _, /phi), integer_bits(V, _),
  phi_block(V, N, Entry), operand(V, N, Start), phi_block(V, M, Latch), operand(V, M, Next).
variable(B, V, Node, Start, Next) :-
  simple_loop(B, Entry, Latch), first_reader(Place, B, V), integer_bits(V, Bits), merge_node(Place, B, Bits, Node),
  memory_merge(Place, B, Entry, First), memory_store(Place, First, Start), memory_merge(Place, B, Latch, Last), memory_store(Place, Last, Next).

increments(/add, 1).
increments(/sub, -1).

counter(B, V, Node, Start, Next, Stride) :-
  variable(B, V, Node, Start, Copy), origin(Copy, Next), increments(Operation, Sign), computation(Next, Operation, _, Same, C), origin(Same, V),
  known_number(C, N), Stride = fn:mult(N, Sign), Stride != 0, integer_bits(V, Bits), integer_bits(Start, Bits).

ascends(B, Node, View) :- counter(B, _, Node, _, Next, Stride), Stride > 0, computation(Next, /add, _, _, _), promise(Next, View).

rises(B, Node, /sge) :- ascends(B, Node, /signed), !ascends(B, Node, /unsigned).
rises(B, Node, /at_least_in_both) :- ascends(B, Node, /signed), ascends(B, Node, /unsigned).

# The test is on the way round, or at the head of the loop.
round_way(B, Latch, B) :- simple_loop(B, _, Latch).
round_way(B, B, Body) :- simple_loop(B, _, _), sole_entrance(B, Body), in_body(B, Body).

in_body(B, Latch) :- simple_loop(B, _, Latch), Latch != B.
in_body(B, Above) :- in_body(B, Below), immediate_dominator(Above, Below), Above != B.

# Late is 1 if the test is made before the step, so that the limit itself comes round.
tested(B, Node, Start, Stride, V, 1) :- counter(B, V, Node, Start, _, Stride).
tested(B, Node, Start, Stride, Next, 0) :- counter(B, _, Node, Start, Next, Stride).

stop(B, Node, Start, Stride, Late, Limit) :-
  tested(B, Node, Start, Stride, V, Late), round_way(B, From, To), way_test(From, To, Test, Outcome),
  comparison_states(Test, Outcome, Copy, /ne, Other), origin(Copy, V), origin(Other, Limit), !changes_in(B, Limit).

changes_in(B, Limit) :- simple_loop(B, _, _), round_way(B, From, To), way_test(From, To, Test, _), operand(Test, _, Copy), origin(Copy, Limit),
  inst_block(Limit, Home), block_rank(Home, Rank), block_rank(B, Own), Rank >= Own.

first_stop(B, Node, Late, First) :- stop(B, Node, Start, Stride, Late, Limit) |> do fn:group_by(B, Node, Late), let First = fn:min(Limit).

counts(B, Node, Bits, Start, Stride, Late, Limit) :-
  first_stop(B, Node, Late, Limit), stop(B, Node, Start, Stride, Late, Limit), !first_stop(B, Node, fn:minus(Late, 1), _), integer_bits(Limit, Bits).

# Between constants, the stride must divide the distance.
lands(B, Node, Bits, Least, Most) :-
  counts(B, Node, Bits, Start, Stride, Late, Limit), known_number(Start, From), known_number(Limit, To),
  Distance = fn:minus(To, From), Distance = fn:saturating:minus(To, From), Steps = fn:div(Distance, Stride), Steps > 0, Distance = fn:mult(Steps, Stride),
  End = fn:minus(To, fn:mult(Stride, fn:minus(1, Late))), Least = fn:least(From, End), Most = fn:greatest(From, End).

counter_bound(B, Node, Range) :- lands(B, Node, Bits, Least, Most), Least >= 0, Range = {/bits: Bits, /least: Least, /most: Most, /low: Least, /high: Most}.
counter_bound(B, Node, Range) :-
  lands(B, Node, Bits, Least, Most), Least < 0, Range = {/bits: Bits, /least: Least, /most: Most, /low: 0, /high: fn:bit:mask(Bits)}.

# Otherwise the counter must go up by one, from below the limit. The table has the test that would show otherwise,
# with the limit first, and the relation of what comes round to the limit.
from_below(0, /is_ule, /ult).
from_below(1, /is_ult, /ule).

climbs(B, Node, Bits, Start, Late, Limit, Entry) :- counts(B, Node, Bits, Start, 1, Late, Limit), !lands(B, Node, _, _, _), simple_loop(B, Entry, _).

sight_wanted(Start, Entry, B) :- climbs(B, _, _, Start, _, _, Entry).
sight_wanted(Limit, Entry, B) :- climbs(B, _, _, _, _, Limit, Entry).

climb(B, Node, Bits, Late, From, To) :- climbs(B, Node, Bits, Start, Late, Limit, Entry), sight(Start, Entry, B, From), sight(Limit, Entry, B, To).

step({/overshoots: Node}, Test, 1, To, From) :- climb(_, Node, _, Late, From, To), from_below(Late, Test, _).
step({/above_start: Node}, /ugt, Bits, Full, From) :- climb(_, Node, Bits, _, From, _), full_range(Bits, Full).
step({/below_limit: Node}, Relation, Bits, {/above_start: Node}, To) :- climb(_, Node, Bits, Late, _, To), from_below(Late, _, Relation).
step({/climbs: Node}, /unless, Bits, {/overshoots: Node}, {/below_limit: Node}) :- climb(_, Node, Bits, _, _, _).

counter_bound(B, Node, {/climbs: Node}) :- climbs(B, Node, _, _, _, _, _).
