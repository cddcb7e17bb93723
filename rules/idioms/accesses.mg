# Accesses to the program's data, however they are written.

# An instruction reads or writes a value of this type, Offset bytes past Address. If it reads, it is the value.
# Besides loads and stores there are remill's intrinsics, and the lanes that are taken from a loaded vector or put
# into a stored one. Accesses to registers and frame slots are left out.
Decl data_access(Inst, Address, Offset, IRType) descr [private(), shared()] bound [/inst, /value, /number, /ir_type].

# The value that a data_access writes.
Decl data_write(Inst, Value) descr [private(), shared()] bound [/inst, /value].

# A vector or a double word that is loaded and stored unchanged. It may span several fields.
Decl vector_copy(Load, Store, Bytes) descr [private(), shared()] bound [/inst, /inst, /number].

# As data_access and data_write, with registers and without lanes.
Decl any_access(Inst, Address, IRType) descr [private()] bound [/inst, /value, /ir_type].
Decl any_write(Inst, Value) descr [private()] bound [/inst, /value].

# A call by which remill only labels a value. The flag or comparison is its first argument.
Decl lifter_marker(Inst) descr [private()] bound [/inst].

remill_call(I, Name) :- register_module(M), module_symbol(F, M, Name, _, _), :string:starts_with(Name, "__remill_"), call_site(I, F, _, _).

lifter_marker(I) :-
  remill_call(I, Name), :string:matches(Name, "^__remill_(flag_computation|compare|undefined)_"), !:string:contains(Name, "exchange").

intrinsic_write(I, V) :- remill_call(I, Name), :string:starts_with(Name, "__remill_write_memory_"), operand(I, 2, V).

intrinsic_access(I, Address, IR) :-
  remill_call(I, Name), :string:starts_with(Name, "__remill_read_memory_"), call_site(I, _, _, 2), operand(I, 1, Address), value_ir_type(I, IR).
intrinsic_access(I, Address, IR) :- intrinsic_write(I, V), operand(I, 1, Address), value_ir_type(V, IR).

any_access(I, Address, IR) :- register_inst(I, _, _), memory_use(I, Address, IR).
any_access(I, Address, IR) :- intrinsic_access(I, Address, IR).

any_write(I, V) :- register_inst(I, _, /store), operand(I, 0, V).
any_write(I, V) :- intrinsic_write(I, V).

data_access(I, Address, 0, IR) :- memory_use(I, Address, IR), !register_access(I), !stack_slot(Address).
data_access(I, Address, 0, IR) :- intrinsic_access(I, Address, IR), !register_access(I).

data_write(I, V) :- inst(I, _, /store), operand(I, 0, V), !register_access(I), !slot_store(_, I, _).
data_write(I, V) :- intrinsic_write(I, V), !register_access(I).

vector(IR) :- ir_type(IR, _, /vector).
vector(IR) :- ir_type(IR, _, /int), ir_type_bits(IR, 128).

vector_access(I, Address, Bytes) :- vector(IR), memory_use(I, Address, IR), ir_type_size(IR, Bytes), !register_access(I), !stack_slot(Address).

# A vector keeps its bytes through a cast or a register.
passed_as(V, I) :- vector(IR), value_ir_type(I, IR), same_bits(V, I, _).
passed_as(V, I) :- vector(IR), value_ir_type(I, IR), sole_source(I, V).

loaded(I, I) :- vector_access(I, _, _), inst(I, _, /load).
loaded(I, Load) :- loaded(V, Load), passed_as(V, I).

vector_copy(Load, Store, Bytes) :- loaded(V, Load), operand(Store, 0, V), inst(Store, _, /store), vector_access(Store, _, Bytes).

lane(I, N, V, Offset, IR) :-
  operand(I, N, C), constant_int(C, Index), value_ir_type(V, IR), ir_type_size(IR, Bytes), lane_of(I, N, V), Offset = fn:mult(Index, Bytes).

lane_of(I, 1, I) :- inst(I, _, /extractelement).
lane_of(I, 2, V) :- inst(I, _, /insertelement), operand(I, 1, V).

data_access(I, Address, Offset, IR) :- lane(I, 1, I, Offset, IR), operand(I, 0, V), loaded(V, Load), vector_access(Load, Address, _).

stored(V, Store) :- vector_access(Store, _, _), inst(Store, _, /store), operand(Store, 0, V).
stored(V, Store) :- stored(I, Store), passed_as(V, I).
stored(V, Store) :- stored(I, Store), inst(I, _, /insertelement), operand(I, 0, V).

# A lane that is stored in several places stands for the first.
first_store(I, First) :- stored(I, Store), lane_of(I, 2, V) |> do fn:group_by(I), let First = fn:min(Store).

data_access(I, Address, Offset, IR) :- first_store(I, Store), lane(I, 2, _, Offset, IR), vector_access(Store, Address, _).
data_write(I, V) :- first_store(I, _), lane(I, 2, V, _, _).
