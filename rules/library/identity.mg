# Which values are the same. Unoptimised code loads a variable anew for each use, so a guard and the
# use that it protects seldom share an SSA value.

plain_copy(Copy, V) :- same_bits(V, Copy, _).
plain_copy(Load, V) :- only_store(Load, Store), inst(Load, _, /load), operand(Store, 0, V).

merging_load(Load, Slot) :- slot_content(Load, Slot, B), slot_reader(Slot, B, _), !only_store(Load, _), inst(Load, _, /load).

value_origin(V, V) :- value_ir_type(V, _), !plain_copy(V, _).
value_origin(Copy, Origin) :- value_origin(V, Origin), plain_copy(Copy, V).

extends(/sext).
extends(/zext).

# Each value has at most one step, so an identity is unique and a cycle of steps gets none.
same_number(Copy, V) :- plain_copy(Copy, V).
same_number(I, V) :- extends(Opcode), inst(I, _, Opcode), operand(I, 0, V).
same_number(Load, First) :- merging_load(Load, Slot), slot_content(Load, Slot, B), slot_reader(Slot, B, First), Load != First.

# Variable subscripts are left out, so a[i] and a[j] count as one.
displaced(Gep, Base, Bytes) :- gep_offset(Gep, Bytes), operand(Gep, 0, Base).
displaced(Gep, Base, Bytes) :- gep_offset(Gep, Bytes), constant_operand(Gep, 0, Base).

loaded(Load, Address) :- inst(Load, _, /load), operand(Load, 0, Address), !stack_slot(Address).

value_identity(V, V, [], 0) :- value_ir_type(V, _), !same_number(V, _), !gep_offset(V, _), !loaded(V, _).
value_identity(Copy, Root, Path, Offset) :- value_identity(V, Root, Path, Offset), same_number(Copy, V).
value_identity(Gep, Root, Path, Sum) :-
  value_identity(Base, Root, Path, Offset), displaced(Gep, Base, Bytes), Sum = fn:plus(Offset, Bytes).
value_identity(Load, Root, Longer, 0) :-
  value_identity(Address, Root, Path, Offset), loaded(Load, Address), Longer = fn:list:cons(Offset, Path).
