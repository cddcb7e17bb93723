# Every address as a base, a constant offset and a stride, whether getelementptr or integer
# arithmetic computes it.

# A named struct of compiled IR. One IR type stands for its namesakes in all modules.
Decl stated_struct(IRType, Canonical) descr [private()] bound [/ir_type, /ir_type].

named(IR, Text, Bytes) :-
  ir_type(IR, M, /struct), module(M, _, /llvm), !lifted_module(M), ir_type_text(IR, Text), :string:starts_with(Text, "%"),
  ir_type_size(IR, Bytes), Bytes > 0, !union(IR).
union(IR) :- ir_type(IR, _, /struct), ir_type_text(IR, Text), :string:contains(Text, "union.").
anonymous(IR) :- named(IR, Text, _), :string:contains(Text, ".anon").

first_namesake(Text, Bytes, First) :- named(IR, Text, Bytes) |> do fn:group_by(Text, Bytes), let First = fn:min(IR).

stated_struct(IR, IR) :- anonymous(IR).
stated_struct(IR, First) :- named(IR, Text, Bytes), !anonymous(IR), first_namesake(Text, Bytes, First).

# A getelementptr, as an instruction or a constant, takes the variable for a stated struct.
Decl indexed_as(Variable, Struct) descr [private()] bound [/value, /ir_type].

gep(I, X) :- inst(I, _, /getelementptr), operand(I, 0, V), variable_of(V, X).
gep(C, X) :- constant_expression(C, /getelementptr), constant_operand(C, 0, V), variable_of(V, X).

struct_gep(I, S) :- gep(I, _), stated_ir_type(I, IR), stated_struct(IR, S).

indexed_as(X, S) :- struct_gep(I, S), gep(I, X).

# The first index of a struct steps over whole structs, so it leaves the field unchanged.
counts(I, Stride) :- gep_stride(I, _, Stride), Stride > 0, !struct_gep(I, _).
counts(I, Stride) :- gep_stride(I, N, Stride), Stride > 0, N > 1.
least_stride(I, Least) :- counts(I, Stride) |> do fn:group_by(I), let Least = fn:min(Stride).

stride(I, Stride) :- least_stride(I, Stride).
stride(I, 0) :- gep(I, _), !least_stride(I, _).

step(I, X, Offset, Stride) :-
  gep(I, X), !struct_gep(I, _), gep_offset(I, Offset), Offset > -1048576, Offset < 4194304, stride(I, Stride).
step(I, X, Offset, 0) :- word_offset(I, V, Offset), variable_of(V, X).
step(I, X, Offset, Stride) :- word_sum(I, X, Index, _), index_term(Index, Offset, Stride).

# An address that is Offset bytes from Base, plus a multiple of Stride if that is not 0. Base is a
# variable that is not computed in this way, or a stated struct.
Decl address_from(Address, Base, Offset, Stride) descr [private()] bound [/value, /any, /number, /number].

computed(I) :- step(I, _, _, _).
computed(I) :- struct_gep(I, _).

address_from(I, S, Offset, Stride) :-
  struct_gep(I, S), gep_offset(I, Bytes), ir_type_size(S, Size), stride(I, Stride),
  Offset = fn:mod(fn:plus(fn:mod(Bytes, Size), Size), Size).
address_from(I, X, Offset, Stride) :- step(I, X, Offset, Stride), !computed(X).
address_from(I, Base, Offset, Stride) :-
  step(I, X, More, 0), address_from(X, Base, Before, Stride), Offset = fn:plus(Before, More).
address_from(I, Base, Offset, Stride) :-
  step(I, X, More, Stride), Stride > 0, address_from(X, Base, Before, _), Offset = fn:plus(Before, More).

# An address of a part of its base, rather than of another element of the same array.
Decl inner_address(Address) descr [private(), shared()] bound [/value].

# The step by which a variable is indexed or advanced.
Decl steps_by(Variable, Bytes) descr [private()] bound [/any, /number].

# As in p++: the address is assigned to its own base.
advances(I) :- address_from(I, Base, _, _), variable_of(V, I), variable_gets(Base, V, _).

selects(I) :- step(I, _, _, Stride), Stride <= 1.
selects(I) :- step(I, _, Offset, _), Offset != 0.
selects(I) :- struct_gep(I, _), operand(I, 2, _).
selects(C) :- struct_gep(C, _), constant_operand(C, 2, _).
selects(I) :- step(I, X, _, _), selects(X).

inner_address(I) :- selects(I), address_from(I, _, _, _), !advances(I).

steps_by(Base, Stride) :- address_from(I, Base, _, Stride), Stride > 0, !inner_address(I).
steps_by(Base, Offset) :- advances(I), address_from(I, Base, Offset, 0), Offset > 0.
steps_by(Base, Bytes) :- advances(I), address_from(I, Base, Offset, 0), Offset < 0, Bytes = fn:minus(0, Offset).

# A pointer that has the same pointee as the variable: itself, or the array that it is an element of.
Decl pointer_of(Variable, Pointer) descr [private(), shared()] bound [/value, /any].

in_array(I, Base) :- address_from(I, Base, _, _), !inner_address(I).

may_point(X) :- variable_of(V, X), value_ir_type(V, IR), address_ir_type(IR).
may_point(X) :- variable_gets(X, V, _), value_ir_type(V, IR), address_ir_type(IR).

pointer_of(X, Base) :- in_array(X, Base).
pointer_of(X, X) :- may_point(X), !in_array(X, _).

# A load or store of a scalar outside the stack slots. In lifted code a pointer counts as a /word.
Decl scalar_access(Inst, Base, Offset, Stride, Form, Bytes) descr [private(), shared()] bound [/inst, /any, /number, /number, /name, /number].

# The form in which a scalar type is kept in memory.
Decl stored_form(IRType, Form, Bytes) descr [private(), shared()] bound [/ir_type, /name, /number].

lifted_pointer(IR) :- lifted_module(M), ir_type(IR, M, /pointer).

stored_form(IR, /word, Bytes) :- lifted_pointer(IR), scalar_form(IR, _, Bytes).
stored_form(IR, Form, Bytes) :- scalar_form(IR, Form, Bytes), Bytes <= 16, !lifted_pointer(IR).

scalar_access(I, Base, Offset, Stride, Form, Bytes) :-
  memory_use(I, Address, IR), stored_form(IR, Form, Bytes), variable_of(Address, X), address_from(X, Base, Offset, Stride).
scalar_access(I, X, 0, 0, Form, Bytes) :-
  memory_use(I, Address, IR), stored_form(IR, Form, Bytes), variable_of(Address, X), !computed(X).

# The value that a store outside the stack slots writes.
Decl store_writes(Inst, Value) descr [private(), shared()] bound [/inst, /value].

store_writes(I, V) :- inst(I, _, /store), !slot_store(_, I, _), operand(I, 0, V).

# An access that only moves bytes. The optimiser merges such accesses, so its size may span fields.
Decl blind_access(Inst) descr [private()] bound [/inst].

optimised_store(I, V) :- store_writes(I, V), inst(I, F, _), function_level(F, /optimised).
used_otherwise(V) :- optimised_store(_, V), inst(V, _, /load), operand(I, _, V), !store_writes(I, V).
only_copied(V) :- optimised_store(_, V), inst(V, _, /load), !used_otherwise(V).

blind_access(I) :- optimised_store(I, C), constant_kind(C, _).
blind_access(I) :- optimised_store(I, V), only_copied(V).
blind_access(V) :- only_copied(V).

# An address in a global's initial value. All elements of an array count as its first.
Decl initial_address(Global, Offset, Variable, Bytes) descr [private()] bound [/value, /number, /value, /number].

is_array(C) :- constant_kind(C, /aggregate), value_ir_type(C, IR), ir_type(IR, _, /array).
holds_address(C) :- constant_element(C, _, _, V), variable_of(V, _).
holds_address(C) :- constant_element(C, _, _, Part), holds_address(Part).

initial(G, 0, C) :- global_initializer(G, C).
initial(G, Offset, Part) :- initial(G, Offset, C), holds_address(C), is_array(C), constant_element(C, _, _, Part).
initial(G, Offset, Part) :-
  initial(G, Start, C), holds_address(C), !is_array(C), constant_element(C, _, More, Part), Offset = fn:plus(Start, More).

initial_address(G, Offset, X, Bytes) :-
  initial(G, Offset, V), variable_of(V, X), value_ir_type(V, IR), address_ir_type(IR), scalar_bytes(IR, Bytes).
