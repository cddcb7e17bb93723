# The writes that may change a place, and the place in SSA form.

# As memory_content, memory_merge and memory_store, for each round.
Decl place_content(Round, Func, Load, Place, Content) descr [private()] bound [/number, /func, /inst, /inst, /program_point].

# The blocks to search: those before a read, back to a write that surely changes the place, or to above every access.

access_rank(R, Place, Rank) :- place_read(R, Place, I), inst_block(I, B), block_rank(B, Rank).
access_rank(R, Place, Rank) :- place_write(R, Place, I), inst_block(I, B), block_rank(B, Rank).
horizon(R, Place, Least) :- access_rank(R, Place, Rank) |> do fn:group_by(R, Place), let Least = fn:min(Rank).

wild_block(B) :- wild_write(I), inst_block(I, B).

lies_in(I, Object) :- read_address(I, Address), inside_object(Address, Object).
out_of_reach(I) :- lies_in(I, A), object_kind(A, /local), sealed_object(A), inst(I, _, /load).

own_block(R, Place, B) :- place_write(R, Place, Store), inst_block(Store, B).

live(R, Place, B) :- place_read(R, Place, I), inst_block(I, B).
live(R, Place, B) :- searched(R, Place, B), !own_block(R, Place, B), !wild_block(B).
live(R, Place, B) :- searched(R, Place, B), !own_block(R, Place, B), out_of_reach(Place).

before(R, Place, From, Rank, Least) :- live(R, Place, B), block_edge(From, B), block_rank(From, Rank), horizon(R, Place, Least).

searched(R, Place, B) :- before(R, Place, B, Rank, Least), Rank >= Least, !crowded_block(B).

beyond(R, Place, B) :- before(R, Place, B, Rank, Least), Rank < Least.
beyond(R, Place, B) :- before(R, Place, B, _, _), crowded_block(B).

# Whether a write there can change the place.

meets(R, Place, B, W) :- live(R, Place, B), block_write(B, W).
meets(R, Place, B, W) :- searched(R, Place, B), block_write(B, W).

lends(W, A) :- object_kind(A, /local), inside_object(V, A), operand(W, _, V), block_write(_, W).

changes(R, Place, B, W) :- meets(R, Place, B, W), wild_write(W), !out_of_reach(Place).
changes(R, Place, B, W) :- meets(R, Place, B, W), wild_write(W), lies_in(Place, A), lends(W, A).
changes(R, Place, B, W) :- reaches(R, Place, B, W, F), read_address(Place, Address), in_member(Address, Offset), writes_member(F, Offset).
changes(R, Place, B, W) :- reaches(R, Place, B, W, F), lies_in(Place, G), linked_global(G, One), writes_global(F, One).
changes(R, Place, B, W) :- reaches(R, Place, B, W, _), !told_apart(Place).
changes(R, Place, B, W) :- pairs(R, Place, B, W, Address), !apart(R, Place, W, Address).

reaches(R, Place, B, W, F) :- meets(R, Place, B, W), tame_write(W, F), !out_of_reach(Place).
reaches(R, Place, B, W, F) :- meets(R, Place, B, W), tame_write(W, F), lies_in(Place, A), lends(W, A).

told_apart(Place) :- read_address(Place, Address), inst(Place, _, /load), in_member(Address, _).
told_apart(Place) :- lies_in(Place, G), inst(Place, _, /load), object_kind(G, /global), sealed_object(G).

pairs(R, Place, B, W, Address) :- meets(R, Place, B, W), memory_write(W, Address, _).

load_bytes(I, Bytes) :- read_address(I, _), inst(I, _, /load), value_ir_type(I, IR), ir_type_size(IR, Bytes).

same_name(R, Place, W, Address, Distance) :-
  pairs(R, Place, _, W, Address), named_read(R, _, Place, Name, Offset), named_write(R, W, Address, Name, Written),
  Distance = fn:minus(Written, Offset).
other_name(R, Place, W, Address) :- pairs(R, Place, _, W, Address), !same_name(R, Place, W, Address, _).

apart(R, Place, W, Address) :- same_name(R, Place, W, Address, Distance), load_bytes(Place, Bytes), Distance >= Bytes.
apart(R, Place, W, Address) :-
  same_name(R, Place, W, Address, Distance), load_bytes(Place, _), memory_write(W, Address, Bytes), fn:plus(Distance, Bytes) <= 0.

# A steady_call may read anything but the locals that it is not given.
apart(R, Place, W, Address) :-
  other_name(R, Place, W, Address), inside_object(Address, A), object_kind(A, /local), sealed_object(A), !lies_in(Place, A).

plain_pair(R, Place, W, Address) :- other_name(R, Place, W, Address), load_bytes(Place, _).

distinct_kinds(Kind, Other) :- :list:member(Kind, [/local, /global, /heap]), :list:member(Other, [/local, /global, /heap]).
distinct_kinds(/given, Kind) :- :list:member(Kind, [/local, /heap]).
distinct_kinds(Kind, /given) :- distinct_kinds(/given, Kind).

apart(R, Place, W, Address) :- plain_pair(R, Place, W, Address), lies_in(Place, A), sealed_object(A), !inside_object(Address, A).
apart(R, Place, W, Address) :- plain_pair(R, Place, W, Address), inside_object(Address, A), sealed_object(A), !lies_in(Place, A).
apart(R, Place, W, Address) :-
  plain_pair(R, Place, W, Address), lies_in(Place, A), inside_object(Address, Other), A != Other,
  object_kind(A, Kind), object_kind(Other, OtherKind), distinct_kinds(Kind, OtherKind).

apart(R, Place, W, Address) :-
  plain_pair(R, Place, W, Address), in_member(Address, Offset), read_address(Place, Own), in_member(Own, Other), Offset != Other.

# Bytes may be part of anything.
moves(I, Kind, Bits) :-
  typed_function(F), inst(I, F, _), memory_use(I, Address, IR), !stack_slot(Address), ir_type(IR, _, Kind), ir_type_bits(IR, Bits), Bits > 8.

unlike(R, Place, W, Address) :- plain_pair(R, Place, W, Address), moves(Place, Kind, _), moves(W, Other, _), Kind != Other.
unlike(R, Place, W, Address) :- plain_pair(R, Place, W, Address), moves(Place, _, Bits), moves(W, _, Other), Bits != Other.

# A union puts unlike types in one variable.
one_object(R, Place, W, Address) :- unlike(R, Place, W, Address), lies_in(Place, A), inside_object(Address, A).
apart(R, Place, W, Address) :- unlike(R, Place, W, Address), !one_object(R, Place, W, Address).

# SSA form, as for stack slots.

above(R, Load, Place, Nearest) :-
  place_read(R, Place, Load), inst_block(Load, B), changes(R, Place, B, W), W < Load
  |> do fn:group_by(R, Load, Place), let Nearest = fn:max(W).

last_change(R, Place, B, Last) :- changes(R, Place, B, W) |> do fn:group_by(R, Place, B), let Last = fn:max(W).

sets(R, Place, B, W) :- last_change(R, Place, B, W).
sets(R, Place, B, B) :- beyond(R, Place, B).

changed_in(R, Place, B) :- sets(R, Place, B, _).
changed_in(R, Place, B) :- merges(R, Place, B).
changed_in(R, Place, Holder) :- changed_in(R, Place, B), frontier_holder(B, Holder).

merges(R, Place, Merge) :- changed_in(R, Place, B), merge_frontier(B, Merge), live(R, Place, Merge).

at_start(R, Place, B, B) :- merges(R, Place, B).
at_start(R, Place, Entry, Entry) :- live(R, Place, Entry), basic_block(Entry, _, 0).
at_start(R, Place, B, Content) :- below(R, Place, Above, B), at_end(R, Place, Above, Content).
below(R, Place, Above, B) :- live(R, Place, B), !merges(R, Place, B), immediate_dominator(Above, B).

at_end(R, Place, B, Content) :- sets(R, Place, B, Content).
at_end(R, Place, B, Content) :- at_start(R, Place, B, Content), !sets(R, Place, B, _).

place_content(R, F, Load, Place, W) :- above(R, Load, Place, W), inst(Load, F, _).
place_content(R, F, Load, Place, Content) :-
  place_read(R, Place, Load), !above(R, Load, Place, _), inst_block(Load, B), at_start(R, Place, B, Content), inst(Load, F, _).

place_merge(R, F, Place, B, From, Content) :- merges(R, Place, B), block_edge(From, B), at_end(R, Place, From, Content), inst(Place, F, _).
place_store(R, F, Place, Store) :- place_write(R, Place, Store), inst(Place, F, _).

place_content(Next, F, Load, Place, Content) :- place_content(R, F, Load, Place, Content), Next = fn:plus(R, 1), !revisited(Next, F).
place_merge(Next, F, Place, B, From, Content) :- place_merge(R, F, Place, B, From, Content), Next = fn:plus(R, 1), !revisited(Next, F).
place_store(Next, F, Place, Store) :- place_store(R, F, Place, Store), Next = fn:plus(R, 1), !revisited(Next, F).

# The answers, for slots too.

memory_content(Load, Place, Content) :- place_content(_, _, Load, Place, Content).
memory_content(Load, Slot, Content) :- slot_content(Load, Slot, Content).

memory_merge(Place, B, From, Content) :- place_merge(_, _, Place, B, From, Content).
memory_merge(Slot, B, From, Content) :- slot_merge(Slot, B, From, Content).

memory_store(Place, Store, V) :- place_store(_, _, Place, Store), operand(Store, 0, V).
memory_store(Slot, Store, V) :- slot_store(Slot, Store, V).
