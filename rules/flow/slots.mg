# Stack slots: the locals that mem2reg would promote, and which store each load reads.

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

# Most slots are written once, and need no walk over the blocks.
stores(Slot, Count) :- slot_store(Slot, I, V) |> do fn:group_by(Slot), let Count = fn:count().
reassigned(Slot) :- stores(Slot, Count), Count > 1.

reaching_store(Store, Load) :- stores(Slot, 1), slot_store(Slot, Store, _), slot_load(Slot, Load).

written(Slot, Block, Position, I) :-
  reassigned(Slot), slot_store(Slot, I, _), inst_block(I, Block), inst_position(I, Position).
read(Slot, Block, Position, I) :- reassigned(Slot), slot_load(Slot, I), inst_block(I, Block), inst_position(I, Position).

# Within a block, a load reads the nearest store above it.
store_above(Load, Nearest) :-
  read(Slot, Block, Position, Load), written(Slot, Block, Earlier, Store), Earlier < Position
  |> do fn:group_by(Load), let Nearest = fn:max(Earlier).

reaching_store(Store, Load) :- store_above(Load, Position), read(Slot, Block, _, Load), written(Slot, Block, Position, Store).

# The other loads read what enters their block. A store is followed only while the slot is live.
exposed(Slot, Block, Load) :- read(Slot, Block, _, Load), !store_above(Load, _).

edge(From, To) :- successor(I, _, To), inst_block(I, From).

live(Slot, Block) :- exposed(Slot, Block, _).
live(Slot, From) :- live(Slot, To), edge(From, To), !written(Slot, From, _, _).

last_store(Slot, Block, Last) :-
  written(Slot, Block, Position, Store) |> do fn:group_by(Slot, Block), let Last = fn:max(Position).

enters(Slot, To, Store) :- last_store(Slot, From, Last), written(Slot, From, Last, Store), edge(From, To), live(Slot, To).
enters(Slot, To, Store) :- enters(Slot, From, Store), !last_store(Slot, From, _), edge(From, To), live(Slot, To).

reaching_store(Store, Load) :- exposed(Slot, Block, Load), enters(Slot, Block, Store).
