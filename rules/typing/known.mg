# Declared types, followed through addresses, loads, copies and indirect calls. Candidates are
# collected first, and one is chosen afterwards.

# A type that follows from the operands' candidates. Basis is /named if it rests on the name of a
# struct in the IR, and else /declared.
Decl derived_type(Value, Type, Basis) descr [private()] bound [/value, /type, /name].
Decl candidate_pointee(Value, Pointee, Basis) descr [private()] bound [/value, /type, /name].

candidate(V, T, /declared) :- declared_value(V, T, _, _), !revng_value(V).
candidate(V, T, Basis) :- derived(V, T, Basis).

derived(V, T, Basis) :- derived_type(V, T, Basis), !declared_value(V, _, _, _), !revng_value(V).

candidate_pointee(V, To, Basis) :- candidate(V, T, Basis), :match_field(T, /pointer_to, To).
candidate_pointee(V, To, Basis) :- candidate(V, T, Basis), aliased_pointer(T, To).

# An optimiser keeps one value for "void *p" and "cell *c = p". The fields are those of c.
candidate_pointee(V, To, /declared) :- declared_value(V, Void, _, _), void_pointer(Void), variable_binding(V, _, _, T), type_pointee(T, To).

# The scalar that a load or store moves. With opaque pointers, a first field or a member of a union is
# reached through the address of the whole.
Decl moved_scalar(Inst, Type, Basis) descr [private()] bound [/inst, /type, /name].

# An instruction that reads or writes memory, the index of its address, and what it moves.
Decl typed_access(Inst, Index, Address, IRType) descr [private()] bound [/inst, /number, /value, /ir_type].

typed_access(I, 0, Address, IR) :- inst(I, _, /load), operand(I, 0, Address), value_ir_type(I, IR).
typed_access(I, N, Address, IR) :-
  writes_memory(Opcode, N, Written), inst(I, _, Opcode), operand(I, N, Address), operand(I, Written, V), value_ir_type(V, IR).

cast_away(I, T) :- recast_byte(I, Sign), type_sign(T, Sign, 1).

moved_scalar(I, T, Basis) :-
  candidate_pointee(Address, Object, Basis), typed_access(I, _, Address, IR), carried_shape(IR, Class, Bytes),
  leading_scalar(Object, Class, Bytes, T), !cast_away(I, T).

# Lifters, and optimisers that only copy it, move a pointer as an integer.
moved_scalar(I, T, Basis) :-
  candidate_pointee(Address, Object, Basis), leading_scalar(Object, /pointer, _, T), typed_access(I, _, Address, IR), ir_type(IR, M, /int),
  pointer_bytes(M, Bytes), scalar_bytes(IR, Bytes), !leading_scalar(Object, /int, Bytes, _), inst(I, F, _), !as_written(F).

reads_memory(/load).
reads_memory(/atomicrmw).

derived_type(I, T, Basis) :- moved_scalar(I, T, Basis), inst(I, _, Opcode), reads_memory(Opcode).

# A value that is another one, unchanged. Integers are left to C's rules, in signs.mg.
Decl pointer_source(Value, Source) descr [private()] bound [/value, /value].

keeps_pointer(/bitcast).
keeps_pointer(/addrspacecast).
keeps_pointer(/inttoptr).
keeps_pointer(/freeze).

returns_its_pointer("llvm.threadlocal.address").
returns_its_pointer("llvm.launder.invariant.group").
returns_its_pointer("llvm.strip.invariant.group").
returns_its_pointer("llvm.ptr.annotation").
returns_its_pointer("llvm.ptrmask").

pointer_source(I, V) :- keeps_pointer(Opcode), inst(I, _, Opcode), operand(I, 0, V).
pointer_source(C, V) :- keeps_pointer(Opcode), constant_expression(C, Opcode), constant_operand(C, 0, V).
pointer_source(I, V) :- returns_its_pointer(Name), intrinsic_name(F, Name), call_site(I, F, _, _), operand(I, 0, V).
pointer_source(Alias, V) :- alias_of(Alias, V).
pointer_source(I, V) :- chooses(I, _, V).

# An operand that a phi or select may give as its result.
Decl chooses(Inst, Index, Value) descr [private()] bound [/inst, /number, /value].

chooses(I, N, V) :- inst(I, _, /phi), operand(I, N, V).
chooses(I, N, V) :- inst(I, _, /select), operand(I, N, V), N > 0.

derived_type(I, T, Basis) :- candidate(V, T, Basis), pointer_source(I, V), :match_field(T, /pointer_to, _).
derived_type(I, T, Basis) :- candidate(V, T, Basis), pointer_source(I, V), aliased_pointer(T, _).

# A call through a pointer. A table of virtual functions is declared to hold "int ()", whatever it holds.
called_as(I, P, Basis) :- candidate_pointee(Callee, To, Basis), call_site(I, Callee, _, _), !named_function(Callee, _), source_core(To, P).
lists_arguments(I, P, Basis) :- called_as(I, P, Basis), prototype_argument(P, 0, _, _).
lists_arguments(I, P, Basis) :- called_as(I, P, Basis), call_site(I, _, _, 0).

derived_type(I, T, Basis) :-
  lists_arguments(I, P, Basis), prototype_result(P, 0, T), !prototype_result(P, 1, _), value_ir_type(I, IR),
  carried_shape(IR, Class, Bytes), source_shape(T, Class, Bytes).

# The choice. Candidates of the better basis stay.
Decl followed_type(Value, Type) descr [private(), shared()] bound [/value, /type].

finalist(V, T) :- derived(V, T, /declared).
finalist(V, T) :- derived(V, T, /named), !derived(V, _, /declared).
finalists(V, Count) :- finalist(V, T) |> do fn:group_by(V), let Count = fn:count().

# Without debug info, that one input of a phi is malloc's void * says nothing of the others.
merely_void(I) :-
  finalist(I, {/pointer_to: {/primitive: /void, /bytes: 0}}), chooses(I, _, _), inst(I, F, _), !described(F).

followed_type(V, T) :- declared_value(V, T, _, _), !revng_value(V).
followed_type(V, T) :- finalists(V, 1), finalist(V, T), !merely_void(V).

# Several that differ only in spelling are one type, and it is const if any is. Where pointers meet,
# a void * gives way. Other rivals, such as the members of a union, leave the value to its uses.
rival(V, T) :- finalists(V, Count), Count > 1, finalist(V, T).
rival_pointee(V, T, To) :- rival(V, T), :match_field(T, /pointer_to, To).
rival_pointee(V, T, To) :- rival(V, T), aliased_pointer(T, To).

gives_way(V, T) :- rival_pointee(V, T, To), void_pointee(To), chooses(V, _, _), rival_pointee(V, _, Other), !void_pointee(Other).

rival_essence(V, E) :- rival_pointee(V, T, To), !gives_way(V, T), essence(To, Inner), E = {/pointer_to: Inner}.
rival_essence(V, E) :- rival(V, T), !rival_pointee(V, T, _), essence(T, E).
essences(V, Count) :- rival_essence(V, E) |> do fn:group_by(V), let Count = fn:count().

less_const(V, T) :- rival_pointee(V, T, To), !read_only(To), rival_pointee(V, Const, Other), read_only(Other), !gives_way(V, Const).
spelling(V, T) :- essences(V, 1), rival(V, T), !gives_way(V, T), !less_const(V, T).
first_spelling(V, First) :- spelling(V, T) |> do fn:group_by(V), let First = fn:least(T).

followed_type(V, T) :- first_spelling(V, T).

# Debug info knows an x87 long double by its size in memory, and the IR by its 80 bits.
Decl padded_float(Inst, Type) descr [private()] bound [/value, /type].

x87(IR, T) :- ir_type(IR, _, /float), ir_type_size(IR, Bytes), !scalar_bytes(IR, Bytes), primitive(T, /float, Bytes).

padded_float(I, T) :- x87(IR, T), value_ir_type(I, IR), inst(I, F, _), described(F).

unpadded(V, T) :- padded_float(V, Padded), followed_type(V, T), primitive(T, /float, _), T != Padded.

known_type(V, T) :- followed_type(V, T), !unpadded(V, T).
known_type(V, Padded) :- unpadded(V, _), padded_float(V, Padded).
known_type(V, T) :- bit_field_value(V, T, _), !followed_type(V, _).

# The other two kinds of input.
known_type(V, T) :- declared_value(V, T, _, _), revng_value(V), revng_type(V, T).
known_type(V, T) :- spirv_typed(V, IR), spirv_c_type(IR, T), !declared_value(V, _, _, _).
