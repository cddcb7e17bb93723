# The inputs of phis, selects and merges of memory.

# The node is the hull of what comes to the block from each predecessor.
Decl join_input(Node, Bits, Block, From, Input) descr [private()] bound [/vertex, /number, /block, /block, /vertex].

# A merge of a place, and its node.
Decl merge_node(Place, Block, Bits, Node) descr [private()] bound [/inst, /block, /number, /vertex].

# The value that a place holds when control comes to its merge from a block.
Decl merged_value(Place, Block, From, Value) descr [private()] bound [/inst, /block, /block, /value].

phi(I, Bits, B) :- inst(I, _, /phi), integer_bits(I, Bits), !copy(I, _), inst_block(I, B), reachable_block(B).

own_node(I, I) :- phi(I, _, _).
own_node(I, I) :- select_way(I, 1, _, _, _).

undefined(V) :- constant_kind(V, /undef).
undefined(V) :- constant_kind(V, /poison).

incoming(I, Bits, N, V, B, From) :- phi(I, Bits, B), phi_block(I, N, From), reachable_block(From), operand(I, N, V).

join_input(I, Bits, B, From, Node) :- incoming(I, Bits, N, V, B, From), !undefined(V), argument(I, N, Node).
join_input(I, Bits, B, From, /nothing) :- undefined(V), incoming(I, Bits, _, V, B, From).

chosen_if(1, /if_true).
chosen_if(2, /if_false).

# Each arm passes through a step of its own if the condition might be decided.
choice(I, Bits, N, Condition, Arm, Which) :- select_way(I, N, _, _, Which), integer_bits(I, Bits), argument(I, 0, Condition), argument(I, N, Arm).

chosen(I, Bits, N, Arm) :- choice(I, Bits, N, Condition, Arm, _), full_range(1, Condition).
chosen(I, Bits, N, Which) :- choice(I, Bits, N, Condition, _, Which), !full_range(1, Condition).

step(Which, Operation, Bits, Condition, Arm) :- choice(_, Bits, N, Condition, Arm, Which), !full_range(1, Condition), chosen_if(N, Operation).
step(I, /hull, Bits, First, Second) :- chosen(I, Bits, 1, First), chosen(I, Bits, 2, Second).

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
