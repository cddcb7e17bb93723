# Addresses, and the values of atomic operations.

rule_rank(/access, 70).
rule_rank(/atomic, 70).
rule_rank(/indexing, 70).

# An address points to what is accessed, as far as the IR type tells.
pointee_kind(/int, /generic).  # an integer in memory may be anything, a copied float included
pointee_kind(/float, /float).
pointee_kind(/pointer, /pointer).

address_type(IR, Type) :-
  ir_type(IR, _, Class), pointee_kind(Class, Kind), sized_type(IR, Kind, Pointee), Type = {/pointer_to: Pointee}.
address_type(IR, {/pointer_to: {/primitive: /void, /bytes: 0}}) :- ir_type(IR, _, Class), !pointee_kind(Class, _).

# Which operands of a writing instruction are the address and the value.
Decl writes_memory(Opcode, Address, Written) descr [private(), shared()] bound [/name, /number, /number].

writes_memory(/store, 1, 0).
writes_memory(/atomicrmw, 0, 1).
writes_memory(/cmpxchg, 0, 1).

routine_proposed_type(I, 0, Type, /access) :- inst(I, _, /load), value_ir_type(I, IR), address_type(IR, Type).
routine_proposed_type(I, Address, Type, /access) :-
  inst(I, _, Opcode), writes_memory(Opcode, Address, Written), operand(I, Written, V), value_ir_type(V, IR),
  address_type(IR, Type).

# The kind that each operation of atomicrmw needs in its value.
atomic_wants(/xchg, /generic).
atomic_wants(/add, /pointer_or_number).
atomic_wants(/sub, /number).
atomic_wants(/and, /number).
atomic_wants(/nand, /number).
atomic_wants(/or, /number).
atomic_wants(/xor, /number).
atomic_wants(/max, /signed).
atomic_wants(/min, /signed).
atomic_wants(/umax, /unsigned).
atomic_wants(/umin, /unsigned).
atomic_wants(/uinc_wrap, /unsigned).
atomic_wants(/udec_wrap, /unsigned).
atomic_wants(/usub_cond, /unsigned).
atomic_wants(/usub_sat, /unsigned).
atomic_wants(/fadd, /float).
atomic_wants(/fsub, /float).
atomic_wants(/fmax, /float).
atomic_wants(/fmin, /float).
atomic_wants(/fmaximum, /float).
atomic_wants(/fminimum, /float).

proposed_type(I, 1, Type, /atomic) :-
  inst(I, _, /atomicrmw), inst_predicate(I, Operation), atomic_wants(Operation, Kind),
  value_ir_type(I, IR), sized_type(IR, Kind, Type).

routine_proposed_type(I, 0, Type, /indexing) :-
  inst(I, _, /getelementptr), operand(I, 0, Base), value_ir_type(Base, IR), sized_type(IR, /pointer, Type).
routine_proposed_type(I, N, Type, /indexing) :-
  inst(I, _, /getelementptr), operand(I, N, Index), N > 0, !constant_kind(Index, _),
  value_ir_type(Index, IR), sized_type(IR, /number, Type).
