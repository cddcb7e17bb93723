# Every address as a base, a constant offset and a stride, whether getelementptr or integer
# arithmetic computes it.

# A getelementptr, as an instruction or a constant, takes the variable for a struct that the IR names.
Decl indexed_as(Variable, Struct, Place) descr [private()] bound [/value, /ir_type, /value].

gep(I, X) :- inst(I, _, /getelementptr), operand(I, 0, V), variable_of(V, X).
gep(C, X) :- constant_expression(C, /getelementptr), constant_operand(C, 0, V), variable_of(V, X).

struct_gep(I, S) :- named_ir_struct(IR, S), stated_ir_type(I, IR), gep(I, _).

indexed_as(X, S, I) :- struct_gep(I, S), gep(I, X).

# The first index of a struct steps over whole structs, so it leaves the field unchanged.
index_stride(I, Stride) :- gep_stride(I, _, Stride), Stride > 0, !struct_gep(I, _).
index_stride(I, Stride) :- gep_stride(I, N, Stride), Stride > 0, N > 1.
least_stride(I, Least) :- index_stride(I, Stride) |> do fn:group_by(I), let Least = fn:min(Stride).

stride(I, Stride) :- least_stride(I, Stride).
stride(I, 0) :- gep(I, _), !least_stride(I, _).

step(I, X, Offset, Stride) :-
  gep(I, X), !struct_gep(I, _), gep_offset(I, Offset), offset_range(Least, Most), Offset > Least, Offset < Most, stride(I, Stride).
step(I, X, Offset, 0) :- word_offset(I, V, Offset), variable_of(V, X).
step(I, X, Offset, Stride) :- word_sum(I, X, Index, _), index_term(Index, Offset, Stride).

# An address that is Offset bytes from Base, plus a multiple of Stride if that is not 0. Base is a
# variable that is not computed in this way, or a struct that the IR names. Of several indices, the last counts.
Decl address_from(Address, Base, Offset, Stride) descr [private()] bound [/value, /pointer_class, /number, /number].
Decl computed_address(Address) descr [private()] bound [/value].

computed_address(I) :- step(I, _, _, _).
computed_address(I) :- struct_gep(I, _).

# Only the first index can lead out of the struct, unless it ends in a flexible array.
within_struct(I, S, Offset) :- struct_gep(I, S), gep_offset(I, Offset), open_ended(S), Offset >= 0.
within_struct(I, S, Offset) :-
  struct_gep(I, S), gep_offset(I, Bytes), !open_ended(S), ir_type_size(S, Size), Offset = fn:mod(fn:plus(fn:mod(Bytes, Size), Size), Size).

address_from(I, S, Offset, Stride) :- within_struct(I, S, Offset), stride(I, Stride).
address_from(I, X, Offset, Stride) :- step(I, X, Offset, Stride), !computed_address(X).
address_from(I, Base, Offset, Stride) :-
  step(I, X, More, 0), address_from(X, Base, Before, Stride), Offset = fn:plus(Before, More).
address_from(I, Base, Offset, Stride) :-
  step(I, X, More, Stride), Stride > 0, address_from(X, Base, Before, _), Offset = fn:plus(Before, More).

# The strides of an address's other indices, as in a[i].b[j].
Decl outer_stride(Address, Stride) descr [private()] bound [/value, /number].

outer_stride(I, Stride) :- index_stride(I, Stride), !least_stride(I, Stride).
outer_stride(I, Stride) :- step(I, X, _, Last), Last > 0, address_from(X, _, _, Stride), Stride > Last.
outer_stride(I, Stride) :- step(I, X, _, _), outer_stride(X, Stride).

# The variable that an address is indexed by, with its extensions and scaling undone.
Decl subscript_of(Address, Variable) descr [private()] bound [/value, /value].

scales(/sext). scales(/zext). scales(/shl). scales(/mul). scales(/add).

subscript(I, X) :- gep_stride(I, N, _), operand(I, N, V), variable_of(V, X).
subscript(I, X) :- word_sum(I, _, X, _).
subscript(I, Y) :- subscript(I, X), inst(X, _, Opcode), scales(Opcode), operand(X, 0, V), variable_of(V, Y), !operand_varies(X).
operand_varies(X) :- inst(X, _, /add), operand(X, 1, V), !constant_int(V, _).

subscript_of(I, X) :- subscript(I, X), inst(X, _, /load).
subscript_of(I, X) :- step(I, From, _, 0), subscript_of(From, X).

# An address of a part of its base, rather than of another element of the same array.
Decl inner_address(Address) descr [private(), shared()] bound [/value].

# The step by which a variable is indexed or advanced.
Decl steps_by(Variable, Bytes) descr [private()] bound [/pointer_class, /number].

# As in p++: the address is assigned to its own base.
advances(I) :- variable_gets(Base, V, _), variable_of(V, I), address_from(I, Base, _, _).

selects(I) :- step(I, _, _, Stride), Stride <= 1.
selects(I) :- step(I, _, Offset, _), Offset != 0.
selects(I) :- struct_gep(I, _), operand(I, 2, _).
selects(C) :- struct_gep(C, _), constant_operand(C, 2, _).
selects(I) :- step(I, X, _, _), selects(X).

inner_address(I) :- selects(I), address_from(I, _, _, _), !advances(I).

steps_by(Base, Stride) :- address_from(I, Base, _, Stride), Stride > 0, !inner_address(I).
steps_by(X, Stride) :- struct_gep(I, _), gep_stride(I, 1, Stride), gep(I, X).
steps_by(Base, Offset) :- advances(I), address_from(I, Base, Offset, 0), Offset > 0.
steps_by(Base, Bytes) :- advances(I), address_from(I, Base, Offset, 0), Offset < 0, Bytes = fn:minus(0, Offset).

# A pointer that has the same pointee as the variable: itself, or the array that it is an element of.
Decl pointer_of(Variable, Pointer) descr [private(), shared()] bound [/value, /pointer_class].

in_array(I, Base) :- address_from(I, Base, _, _), !inner_address(I).

may_point(X) :- address_ir_type(IR), value_ir_type(V, IR), variable_of(V, X).
may_point(X) :- variable_gets(X, V, _), value_ir_type(V, IR), address_ir_type(IR).

pointer_of(X, Base) :- in_array(X, Base).
pointer_of(X, X) :- may_point(X), !in_array(X, _).
