# Phis, selects and merges of memory.

# The node is the hull of what comes to the block from each predecessor.
Decl join_input(Node, Bits, Block, From, Input) descr [private()] bound [/vertex, /number, /block, /block, /vertex].

# A step that takes its second operand only if control can pass along the edge.
Decl gate(Node, From, To) descr [private()] bound [/vertex, /block, /block].

# A join at the head of a loop. Assumed is what the solver takes to come round, and Back is what then does.
Decl loop(Node, Bits, Assumed, Back) descr [private()] bound [/vertex, /number, /vertex, /vertex].

# A merge of a place, and its node.
Decl merge_node(Place, Block, Bits, Node) descr [private()] bound [/inst, /block, /number, /vertex].

# The value that a place holds when control comes to its merge from a block.
Decl merged_value(Place, Block, From, Value) descr [private()] bound [/inst, /block, /block, /value].

own_node(I, I) :- :list:member(Opcode, [/phi, /select]), reachable_inst(I, Opcode, _), integer_bits(I, _).

undefined(V) :- constant_kind(V, /undef).
undefined(V) :- constant_kind(V, /poison).

incoming(I, N, V, B, From) :- reachable_inst(I, /phi, B), integer_bits(I, _), operand(I, N, V), phi_block(I, N, From), reachable_block(From).

join_input(I, Bits, B, From, Node) :- incoming(I, N, V, B, From), !undefined(V), argument(I, N, Node), integer_bits(I, Bits).
join_input(I, Bits, B, From, /nothing) :- incoming(I, _, V, B, From), undefined(V), integer_bits(I, Bits).

chosen_if(1, /if_true).
chosen_if(2, /if_false).

select_arm(I, Bits, N, Operation, Node) :-
  reachable_inst(I, /select, _), integer_bits(I, Bits), chosen_if(N, Operation), Node = {/arm: N, /of: I}.

step(Node, Operation, Bits, Condition, Arm) :- select_arm(I, Bits, N, Operation, Node), argument(I, 0, Condition), argument(I, N, Arm).
step(I, /hull, Bits, First, Second) :- select_arm(I, Bits, 1, _, First), select_arm(I, _, 2, _, Second).

# Memory. A merge that no load reads gets a node of its own.

# Some input must say more than a load would.
informs(Place, B) :- memory_merge(Place, B, _, Store), memory_store(Place, Store, _).
informs(Place, B) :- memory_merge(Place, B, _, Content), first_reader(Place, Content, First), guarded_class(First, _).
informs(Place, B) :- informs(Place, Earlier), memory_merge(Place, B, _, Earlier).

read_merge(Place, B, Bits, First) :- first_reader(Place, B, First), informs(Place, B), integer_bits(First, Bits).

own_node(First, Node) :- read_merge(Place, B, Bits, First), merge_node(Place, B, Bits, Node).

needed(Place, B, Bits) :- read_merge(Place, B, Bits, _).
needed(Place, Earlier, Bits) :- needed(Place, B, Bits), memory_merge(Place, B, _, Earlier), informs(Place, Earlier).

merge_node(Place, B, Bits, Node) :- needed(Place, B, Bits), Node = {/place: Place, /merged_at: B, /width: Bits}.

arrives(Place, B, From, Content, Bits) :- needed(Place, B, Bits), memory_merge(Place, B, From, Content).

holder(Place, Store, V) :- memory_store(Place, Store, V).
holder(Place, Content, First) :- first_reader(Place, Content, First).

merged_value(Place, B, From, V) :- arrives(Place, B, From, Content, Bits), holder(Place, Content, V), integer_bits(V, Bits).
unheld(Place, B, From, Content, Bits) :- arrives(Place, B, From, Content, Bits), !merged_value(Place, B, From, _).

sight_wanted(V, From, B) :- merged_value(_, B, From, V).

unset(Slot, Entry) :- stack_slot(Slot), inst(Slot, F, _), basic_block(Entry, F, 0).
unknown(Place, B, From, Bits) :- unheld(Place, B, From, Content, Bits), !informs(Place, Content), !unset(Place, Content).

merge_input(Place, B, Bits, From, Node) :- merged_value(Place, B, From, V), sight(V, From, B, Node), integer_bits(V, Bits).
merge_input(Place, B, Bits, From, Node) :- unheld(Place, B, From, Earlier, Bits), merge_node(Place, Earlier, Bits, Node).
merge_input(Slot, B, Bits, From, /nothing) :- unheld(Slot, B, From, Entry, Bits), unset(Slot, Entry).
merge_input(Place, B, Bits, From, Node) :- unknown(Place, B, From, Bits), outside_node(Place, Node).
merge_input(Place, B, Bits, From, Range) :- unknown(Place, B, From, Bits), !outside_node(Place, _), full_range(Bits, Range).

join_input(Node, Bits, B, From, Input) :- merge_input(Place, B, Bits, From, Input), merge_node(Place, B, Bits, Node).

own_node(Load, Node) :- outside_node(Load, Node), origin(Load, Load), !read_merge(_, _, _, Load).

# The inputs are taken one after another: those that enter a block, and apart from them those that come round a loop.

side(From, B, /entering) :- forward_edge(From, B).
side(From, B, /returning) :- back_edge(From, B).
side(From, B, /returning) :- crossing_edge(From, B).

join_block(B) :- join_input(_, _, B, _, _).

predecessor(B, Side, Stretch, From) :-
  join_block(B), side(From, B, Side), basic_block(From, _, Index), stretch_length(Length), Stretch = fn:div(Index, Length).

near(B, Side, From, Nearest) :-
  predecessor(B, Side, Stretch, From), predecessor(B, Side, Stretch, Earlier), Earlier < From
  |> do fn:group_by(B, Side, From), let Nearest = fn:max(Earlier).
stretch(B, Side, Stretch, First, Last) :-
  predecessor(B, Side, Stretch, From) |> do fn:group_by(B, Side, Stretch), let First = fn:min(From), let Last = fn:max(From).
far(B, Side, From, Nearest) :-
  stretch(B, Side, Stretch, From, End), stretch(B, Side, Earlier, Start, Last), Earlier < Stretch
  |> do fn:group_by(B, Side, From), let Nearest = fn:max(Last).

follows(B, From, Earlier) :- near(B, _, From, Earlier).
follows(B, From, Earlier) :- far(B, _, From, Earlier).

last(B, Side, From) :- predecessor(B, Side, _, From), !follows(B, _, From).

# If nothing comes round, the last partial hull is the join itself. Guards are joined only as they enter.
comes_round(B, Node) :- last(B, /returning, From), join_input(Node, _, B, From, _).
ends_join(B, From, Node) :- last(B, /entering, From), join_input(Node, _, B, From, _), !comes_round(B, Node).

partial(Node, Bits, B, From, Input, Node) :- join_input(Node, Bits, B, From, Input), ends_join(B, From, Node).
partial(Node, Bits, B, From, Input, Partial) :-
  join_input(Node, Bits, B, From, Input), !ends_join(B, From, Node), Partial = {/join: Node, /up_to: From}.

step(Partial, /hull, Bits, /nothing, Input) :- partial(_, Bits, B, From, Input, Partial), !follows(B, From, _).
step(Partial, /hull, Bits, Before, Input) :- partial(Node, Bits, B, From, Input, Partial), follows(B, From, Earlier), Before = {/join: Node, /up_to: Earlier}.

gate(Partial, From, B) :- partial(_, _, B, From, _, Partial).

# What came round once every range was true is a summary, and so narrows the next widening.

header(Node, Bits, B, Round, Proved) :-
  partial(Node, Bits, B, From, _, Round), last(B, /returning, From), Proved = {/proved_of: Node}.

loop(Node, Bits, Assumed, Back) :- header(Node, Bits, _, _, _), Assumed = {/assumed_of: Node}, Back = {/back_to: Node}.

summary(Proved, Bits) :- header(_, Bits, _, _, Proved).
contribution(Proved, Back, B) :- header(Node, _, B, _, Proved), Back = {/back_to: Node}.

carried(Node, Bits, B, Carried) :- header(Node, Bits, B, _, _), Carried = {/carried_to: Node}.

step(Back, /meet, Bits, Round, Proved) :- header(Node, Bits, B, Round, Proved), !counter_bound(B, Node, _), Back = {/back_to: Node}.
step(Back, /meet, Bits, Counted, Proved) :-
  header(Node, Bits, B, _, Proved), counter_bound(B, Node, _), Back = {/back_to: Node}, Counted = {/counted: Node}.
step(Counted, /meet, Bits, Round, Bound) :- header(Node, Bits, B, Round, _), counter_bound(B, Node, Bound), Counted = {/counted: Node}.

step(Carried, /meet, Bits, Assumed, Proved) :- carried(Node, Bits, _, Carried), Assumed = {/assumed_of: Node}, Proved = {/proved_of: Node}.
step(Node, /hull, Bits, Entry, Carried) :- carried(Node, Bits, B, Carried), last(B, /entering, From), Entry = {/join: Node, /up_to: From}.
step(Node, /hull, Bits, /nothing, Carried) :- carried(Node, Bits, B, Carried), !last(B, /entering, _).
