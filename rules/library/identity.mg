# Which values are the same. Unoptimised code loads a variable anew for each use, so a guard and the
# use that it protects seldom share an SSA value.

reaching_stores(Load, First, Last, Count) :-
  reaching_store(Store, Load)
  |> do fn:group_by(Load), let First = fn:min(Store), let Last = fn:max(Store), let Count = fn:count().

plain_copy(Copy, V) :- same_bits(V, Copy, _).
plain_copy(Load, V) :- reaching_stores(Load, Store, _, 1), operand(Store, 0, V).

merging_load(Load, Slot) :- reaching_stores(Load, _, _, Count), Count > 1, operand(Load, 0, Slot).

value_origin(V, V) :- value_ir_type(V, _), !plain_copy(V, _).
value_origin(Copy, Origin) :- value_origin(V, Origin), plain_copy(Copy, V).

# Loads that the same stores reach read the same value; the first of them stands for all.
first_alike(First, Last, Count, Leader) :-
  reaching_stores(Load, First, Last, Count), Count > 1
  |> do fn:group_by(First, Last, Count), let Leader = fn:min(Load).

extends(/sext).
extends(/zext).

# Each value has at most one step, so an identity is unique and a cycle of steps gets none.
same_number(Copy, V) :- plain_copy(Copy, V).
same_number(I, V) :- extends(Opcode), inst(I, _, Opcode), operand(I, 0, V).
same_number(Load, Leader) :- reaching_stores(Load, First, Last, Count), first_alike(First, Last, Count, Leader), Load != Leader.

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
