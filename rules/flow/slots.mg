# Stack slots: the locals that mem2reg would promote, and what each load of one reads.

memory_use(I, Address, IR) :- inst(I, _, /load), operand(I, 0, Address), value_ir_type(I, IR).
memory_use(I, Address, IR) :- inst(I, _, /store), operand(I, 1, Address), operand(I, 0, V), value_ir_type(V, IR).

address_operand(/load, 0).
address_operand(/store, 1).

alloca_use(A, I, N) :- inst(A, _, /alloca), operand(I, N, A).

lifetime_intrinsic("llvm.lifetime.start").
lifetime_intrinsic("llvm.lifetime.end").

marker(I) :- lifetime_intrinsic(Name), intrinsic_name(F, Name), call_site(I, F, _, _).

# With typed pointers, a lifetime marker takes the slot through a bitcast.
cast_in_use(Cast) :- alloca_use(_, Cast, _), inst(Cast, _, /bitcast), operand(I, _, Cast), !marker(I).

harmless(I, N) :- alloca_use(_, I, N), inst(I, _, Opcode), address_operand(Opcode, N).
harmless(I, N) :- alloca_use(_, I, N), marker(I).
harmless(I, 0) :- alloca_use(_, I, 0), inst(I, _, /bitcast), !cast_in_use(I).

accessed_size(A, Bytes) :- inst(A, _, /alloca), memory_use(_, A, IR), ir_type_size(IR, Bytes).

in_memory(A) :- alloca_use(A, I, N), !harmless(I, N).
in_memory(A) :- accessed_size(A, Bytes), accessed_size(A, Other), Bytes < Other.

stack_slot(A) :- inst(A, _, /alloca), !in_memory(A).

slot_load(Slot, I) :- stack_slot(Slot), operand(I, 0, Slot), inst(I, _, /load).
slot_store(Slot, I, V) :- stack_slot(Slot), operand(I, 1, Slot), inst(I, _, /store), operand(I, 0, V).

# Most slots are written once, on entry, and need no walk over the blocks.
stores(Slot, Count) :- slot_store(Slot, I, V) |> do fn:group_by(Slot), let Count = fn:count().
settled(Slot, Store) :- stores(Slot, 1), slot_store(Slot, Store, _), inst_block(Store, Entry), basic_block(Entry, _, 0).

slot_content(Load, Slot, Store) :- settled(Slot, Store), slot_load(Slot, Load).

written(Slot, B, Stretch, I) :-
  slot_store(Slot, I, _), !settled(Slot, _), inst_block(I, B), inst_position(I, P), stretch_length(Length), Stretch = fn:div(P, Length).
read(Slot, B, Stretch, I) :-
  slot_load(Slot, I), !settled(Slot, _), inst_block(I, B), inst_position(I, P), stretch_length(Length), Stretch = fn:div(P, Length).

# Within a block, a load reads the nearest store above it.
near(Load, Slot, Nearest) :-
  read(Slot, B, Stretch, Load), written(Slot, B, Stretch, Store), Store < Load
  |> do fn:group_by(Load, Slot), let Nearest = fn:max(Store).

stretch_end(Slot, B, Stretch, Last) :- written(Slot, B, Stretch, Store) |> do fn:group_by(Slot, B, Stretch), let Last = fn:max(Store).
stretch_start(Slot, B, Stretch) :- read(Slot, B, Stretch, Load), !near(Load, Slot, _).
far(Slot, B, Stretch, Nearest) :-
  stretch_start(Slot, B, Stretch), stretch_end(Slot, B, Earlier, Store), Earlier < Stretch
  |> do fn:group_by(Slot, B, Stretch), let Nearest = fn:max(Store).

slot_content(Load, Slot, Store) :- near(Load, Slot, Store).
slot_content(Load, Slot, Store) :- far(Slot, B, Stretch, Store), read(Slot, B, Stretch, Load), !near(Load, Slot, _).

# The other loads read what enters their block: the nearest store or merge that dominates it.
exposed(Slot, B, Load) :- read(Slot, B, Stretch, Load), !near(Load, Slot, _), !far(Slot, B, Stretch, _).

last_store(Slot, B, Last) :- stretch_end(Slot, B, Stretch, Store) |> do fn:group_by(Slot, B), let Last = fn:max(Store).

changed_in(Slot, B) :- last_store(Slot, B, _), exposed(Slot, _, _).
changed_in(Slot, B) :- merges(Slot, B).
changed_in(Slot, Holder) :- changed_in(Slot, B), frontier_holder(B, Holder).

merges(Slot, Merge) :- changed_in(Slot, B), merge_frontier(B, Merge).

start_wanted(Slot, B) :- exposed(Slot, B, _).
start_wanted(Slot, B) :- end_wanted(Slot, B), !last_store(Slot, B, _).
end_wanted(Slot, From) :- start_wanted(Slot, B), merges(Slot, B), block_edge(From, B), reachable_block(From).
end_wanted(Slot, Above) :- start_wanted(Slot, B), !merges(Slot, B), immediate_dominator(Above, B).

at_start(Slot, B, B) :- start_wanted(Slot, B), merges(Slot, B).
at_start(Slot, Entry, Entry) :- start_wanted(Slot, Entry), basic_block(Entry, _, 0).
at_start(Slot, B, Content) :- below(Slot, Above, B), at_end(Slot, Above, Content).
below(Slot, Above, B) :- start_wanted(Slot, B), !merges(Slot, B), immediate_dominator(Above, B).

at_end(Slot, B, Store) :- end_wanted(Slot, B), last_store(Slot, B, Store).
at_end(Slot, B, Content) :- at_start(Slot, B, Content), !last_store(Slot, B, _).

slot_content(Load, Slot, Content) :- exposed(Slot, B, Load), at_start(Slot, B, Content).

slot_merge(Slot, B, From, Content) :- start_wanted(Slot, B), merges(Slot, B), block_edge(From, B), at_end(Slot, From, Content).

merged_store(Slot, B, Store) :- slot_merge(Slot, B, _, Store), slot_store(Slot, Store, _).
merged_store(Slot, B, Store) :- merged_store(Slot, Earlier, Store), slot_merge(Slot, B, _, Earlier).

reaching_store(Store, Load) :- slot_content(Load, Slot, Store), slot_store(Slot, Store, _).
reaching_store(Store, Load) :- slot_content(Load, Slot, B), merged_store(Slot, B, Store).

# Where nothing else was stored, a load that reads anything reads that.
only_store(Load, Store) :- slot_content(Load, Slot, Store), slot_store(Slot, Store, _).
only_store(Load, Store) :- stores(Slot, 1), slot_store(Slot, Store, _), slot_load(Slot, Load).

merge_load(Slot, B, Load) :- slot_content(Load, Slot, B), merges(Slot, B).

slot_reader(Slot, B, First) :- merge_load(Slot, B, Load) |> do fn:group_by(Slot, B), let First = fn:min(Load).

# A merge that no load reads is part of those that it feeds.
feeds(Slot, Content, First) :- slot_reader(Slot, B, First), !only_store(First, _), slot_merge(Slot, B, _, Content).
feeds(Slot, Content, First) :- feeds(Slot, B, First), !slot_reader(Slot, B, _), slot_merge(Slot, B, _, Content).

copy_flow(V, Load, /slot) :- only_store(Load, Store), slot_store(_, Store, V).
copy_flow(V, First, /slot) :- feeds(Slot, Store, First), slot_store(Slot, Store, V).
copy_flow(Earlier, First, /slot) :- feeds(Slot, B, First), slot_reader(Slot, B, Earlier), Earlier != First.
copy_flow(First, Load, /slot) :- slot_reader(Slot, B, First), merge_load(Slot, B, Load), Load != First, !only_store(Load, _).
