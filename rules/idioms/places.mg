# Registers and frame slots: memory that holds unrelated values in turn, so that a load means the stores that reach it.
# What one round forwards may reveal the addresses of the next.

# An access to a register or a frame slot, rather than to the program's data.
Decl register_access(Inst) descr [private(), shared()] bound [/inst].

# A load of a register or a frame slot may read what this store wrote, and so this value.
Decl register_read(Store, Load) descr [private()] bound [/inst, /inst].
Decl register_source(Load, Value) descr [private(), shared()] bound [/inst, /value].

# The one value that such a load can read. Loads of what a register held on entry read the first of them.
Decl sole_source(Load, Value) descr [private()] bound [/inst, /value].

Decl place_round(Round) descr [private(), staged(Round, "place_rounds", /fixed)] bound [/number].

place_round(0).
place_round(Next) :- place_round(R), Next = fn:plus(R, 1).
place_round(Next) :- reads_only(R, _, _), Next = fn:plus(R, 1).

known(Next, Load, V) :- reads_only(R, Load, V), !constant_int(V, _), Next = fn:plus(R, 1).

rooted(R, V, V, 0) :- place_round(R), displaced(V, V, 0), !known(R, V, _).
rooted(R, Load, Root, Sum) :- known(R, Load, V), displaced(V, Origin, A), rooted(R, Origin, Root, B), Sum = fn:plus(A, B).

access(I, F, Address) :- register_inst(I, F, _), any_access(I, Address, _).

at(R, I, F, Root, Offset) :- access(I, F, Address), displaced(Address, Origin, A), rooted(R, Origin, Root, B), Offset = fn:plus(A, B).

# A place is named by its first access in the function.
first_access(R, F, Root, Offset, First) :- at(R, I, F, Root, Offset) |> do fn:group_by(R, F, Root, Offset), let First = fn:min(I).

# A spill is written and then read back. Below a pointer, nothing but a stack is used so.
spill(R, Place) :- first_access(R, F, Root, Offset, Place), any_write(Place, _), at(R, Load, F, Root, Offset), !any_write(Load, _).

# A front end gives each parameter a slot of its own, and uses it for nothing else. Its slots are variables.
spilled(P, Slot) :- register_function(F), param(F, _, P), slot_store(Slot, _, P), !register_file(Slot).
unspilled(F) :- register_function(F), param(F, _, P), operand(I, _, P), !slot_store(_, I, P).
unspilled(F) :- spilled(P, Slot), spilled(Q, Slot), P != Q, param(F, _, P).
variable(Slot) :- spilled(P, _), param(F, _, P), !unspilled(F), !machine_state(F, _), inst(Slot, F, /alloca), stack_slot(Slot), !register_file(Slot).

frame(R, F, Root, Offset, Place) :- first_access(R, F, Root, Offset, Place), inst(Root, _, /alloca), !variable(Root).
frame(R, F, Root, Offset, Place) :- first_access(R, F, Root, Offset, Place), Offset < 0, named_stack_pointer(Root).
frame(R, F, Root, Offset, Place) :- first_access(R, F, Root, Offset, Place), Offset < 0, spill(R, Place).

# An address in a frame that is handed on or indexed is the start of an object.
hands_on(I, V) :- register_inst(I, _, _), passes(I, _, V), !any_access(I, _, _), !lifter_marker(I).
hands_on(I, V) :- register_inst(I, _, _), any_write(I, V), !moves_stack(I).
hands_on(I, V) :- register_inst(I, _, Opcode), :list:member(Opcode, [/phi, /select, /ret]), operand(I, _, V).
hands_on(I, V) :- register_inst(I, _, Opcode), :list:member(Opcode, [/add, /getelementptr]), displaced(I, I, 0), operand(I, _, V).

moves_stack(I) :- register_inst(I, _, /store), operand(I, 1, G), preserved_register(G), global_variable(G, _).

object(R, F, Root, Offset) :- hands_on(I, V), inst(I, F, _), displaced(V, Origin, A), rooted(R, Origin, Root, B), Offset = fn:plus(A, B).
lowest_object(R, F, Root, Least) :- object(R, F, Root, Offset), frame_root(R, F, Root) |> do fn:group_by(R, F, Root), let Least = fn:min(Offset).
frame_root(R, F, Root) :- frame(R, F, Root, _, _).

# Its length is unknown, so what lies above is taken for its fields unless it is a spill.
in_object(R, Place) :- frame(R, F, Root, Offset, Place), object(R, F, Root, Offset).
in_object(R, Place) :- frame(R, F, Root, Offset, Place), lowest_object(R, F, Root, Least), Least < Offset, !spill(R, Place).
in_object(R, Place) :- frame(R, F, Root, _, Place), inst(Root, _, /alloca), object(R, F, Root, 0).

place(R, F, Root, Offset, Place) :- first_access(R, F, Root, Offset, Place), register_file(Root).
place(R, F, Root, Offset, Place) :- frame(R, F, Root, Offset, Place), !in_object(R, Place).

touches(R, I, Place) :- place(R, F, Root, Offset, Place), at(R, I, F, Root, Offset).
read(R, Place, Block, I) :- touches(R, I, Place), !any_write(I, _), inst_block(I, Block).

real_call(I, F) :- register_inst(I, F, _), call_site(I, Callee, _, _), !intrinsic_name(Callee, _), !any_access(I, _, _), !lifter_marker(I).

written(R, Place, Block, I) :- touches(R, I, Place), any_write(I, _), inst_block(I, Block).
written(R, Place, Block, I) :-
  place(R, F, Root, _, Place), register_file(Root), !preserved_register(Root), real_call(I, F), inst_block(I, Block).

above(R, Load, Nearest) :-
  read(R, Place, Block, Load), written(R, Place, Block, I), I < Load |> do fn:group_by(R, Load), let Nearest = fn:max(I).
exposed(R, Place, Block, Load) :- read(R, Place, Block, Load), !above(R, Load, _).

edge(From, To) :- register_inst(I, _, _), successor(I, _, To), inst_block(I, From).

last(R, Place, Block, Last) :- written(R, Place, Block, I) |> do fn:group_by(R, Place, Block), let Last = fn:max(I).

live(R, Place, Block) :- exposed(R, Place, Block, _).
live(R, Place, From) :- live(R, Place, To), edge(From, To), !last(R, Place, From, _).

# The function itself stands for what a place holds on entry.
enters(R, Place, Entry, F) :- live(R, Place, Entry), basic_block(Entry, F, 0).
enters(R, Place, To, I) :- last(R, Place, From, I), edge(From, To), live(R, Place, To).
enters(R, Place, To, I) :- enters(R, Place, From, I), !last(R, Place, From, _), edge(From, To), live(R, Place, To).

reaches(R, I, Load) :- above(R, Load, I).
reaches(R, I, Load) :- exposed(R, Place, Block, Load), enters(R, Place, Block, I).

writers(R, Load, Count) :- reaches(R, I, Load) |> do fn:group_by(R, Load), let Count = fn:count().

unwritten(R, Place, I, Load) :- writers(R, Load, 1), reaches(R, I, Load), !any_write(I, _), touches(R, Load, Place).
first_unwritten(R, Place, I, First) :- unwritten(R, Place, I, Load) |> do fn:group_by(R, Place, I), let First = fn:min(Load).

source(R, Load, V) :- writers(R, Load, 1), reaches(R, I, Load), any_write(I, V).
source(R, Load, First) :- unwritten(R, Place, I, Load), first_unwritten(R, Place, I, First), First != Load.

reads_only(R, Load, V) :- source(R, Load, V), value_ir_type(Load, A), ir_type_size(A, Bytes), value_ir_type(V, B), ir_type_size(B, Bytes).

register_access(I) :- touches(_, I, _).
register_read(Store, Load) :- reaches(_, Store, Load), any_write(Store, _).
register_source(Load, V) :- register_read(Store, Load), any_write(Store, V).
sole_source(Load, V) :- reads_only(_, Load, V).
