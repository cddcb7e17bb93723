# The uses that hand a value to something of a type of its own: a variable, a field, a parameter or a
# function's result. C converts the value there as if by assignment.

# A receiver whose type is declared.
Decl receives(Inst, Index, Type) descr [private()] bound [/inst, /number, /type].

by_prototype(/override).
by_prototype(Rule) :- rule_tier(Rule, /prototype).
by_prototype(/extension_attribute).

prototyped(I, N, T) :- by_prototype(Rule), telling_expectation(I, N, T, Rule), inst(I, F, _), c_function(F).

# Compilers write memcpy, memmove and memset as intrinsics, whose length is a size_t.
prototyped(I, 2, T) :-
  memory_intrinsic(Name, _), intrinsic_name(Callee, Name), call_site(I, Callee, _, _), telling_expectation(I, 2, T, /intrinsic),
  inst(I, F, _), c_function(F).

# The declared scalar that a load or store moves, if only one fits.
Decl accessed_scalar(Inst, Type) descr [private()] bound [/inst, /type].

fitting(I, T) :- moved_scalar(I, T, /declared).
fitting(I, T) :- moved_scalar(I, T, /named), !moved_scalar(I, _, /declared).
fittings(I, Count) :- fitting(I, T) |> do fn:group_by(I), let Count = fn:count().

accessed_scalar(I, T) :- fittings(I, 1), fitting(I, T).

stores(Opcode, N) :- writes_memory(Opcode, _, N).
stores(/cmpxchg, 2).

assigned(I, N, T) :- accessed_scalar(I, T), inst(I, _, Opcode), stores(Opcode, N).
assigned(I, 0, T) :- bit_field_store(I, T).

receives(I, N, T) :- prototyped(I, N, T).
receives(I, N, T) :- assigned(I, N, T), !prototyped(I, N, _).

# A receiver whose type is only recovered.
Decl likely_receives(Inst, Index, Type) descr [private()] bound [/inst, /number, /type].

likely(I, 0, T) :- inst(I, F, /ret), c_function(F), operand(I, 0, _), recovered_type(F, /return, T).
likely(I, N, T) :-
  calls(I, Callee), inst(I, F, _), c_function(F), call_site(I, _, _, Count), operand(I, N, _), N < Count, recovered_type(Callee, N, T).
likely(I, 0, T) :-
  inst(I, F, /store), c_function(F), operand(I, 1, Address), !known_type(Address, _), recovered_value_type(Address, Pointer),
  :match_field(Pointer, /pointer_to, T).

offered(I, N, T, IR) :- likely(I, N, T), !receives(I, N, _), operand(I, N, V), value_ir_type(V, IR).

likely_receives(I, N, T) :- offered(I, N, T, IR), type_sign(T, _, Bytes), carried_shape(IR, /int, Bytes).
likely_receives(I, N, T) :- offered(I, N, T, IR), :match_field(T, /pointer_to, _), ir_type(IR, _, /pointer).

Decl any_receiver(Inst, Index, Type) descr [private()] bound [/inst, /number, /type].

any_receiver(I, N, T) :- receives(I, N, T).
any_receiver(I, N, T) :- likely_receives(I, N, T).
