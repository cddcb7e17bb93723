# What calls and returns expect by debug info.

rule_rank(/debug_info, 20).

# What a call in another module must know of a function: how many parameters it has, and the type
# and the shape in the IR of each that is typed.

described(F, Signature) :- debug_declared_type(F, _, _), function_ir_type(F, Signature).

arity(F, 0) :- described(F, Signature), !ir_type_part(Signature, 0, _).
arity(F, Count) :- described(F, Signature), ir_type_part(Signature, Last, _), Count = fn:plus(Last, 1), !ir_type_part(Signature, Count, _).

# The definition's debug info counts; a declaration's own counts if that has none.

defined_callee(Callee, F) :- linked_function(Callee, F), arity(F, _).

callee(Callee, F) :- defined_callee(Callee, F).
callee(Callee, F) :- named_function(Callee, F), arity(F, _), !defined_callee(Callee, _).

# A call may have another signature than its callee: through a cast, or by a declaration in the old
# style. Then its arguments line up if there are as many, or more for a variadic function.

takes_more(F) :- described(F, Signature), ir_type_flag(Signature, /variadic).

lined_up(I, F) :- callee(Callee, F), call_site(I, Callee, _, Count), arity(F, Count).
lined_up(I, F) :- callee(Callee, F), takes_more(F), arity(F, Least), call_site(I, Callee, _, Count), Count > Least.

# A pointer to a copy is built by line_up.mg, so it may be no linked type.
slot_shape(F, Slot, T, Class, Bytes) :- debug_declared_type(F, Slot, T), source_shape(T, Class, Bytes).
slot_shape(F, Slot, T, /pointer, 0) :- debug_declared_type(F, Slot, T), :match_field(T, /pointer_to, _).

argument_shape(F, N, T, Class, Bytes) :- slot_shape(F, N, T, Class, Bytes), N != /return .

debug_call_type(I, N, T) :-
  lined_up(I, F), argument_shape(F, N, T, Class, Bytes), operand(I, N, V), value_ir_type(V, IR), carried_shape(IR, Class, Bytes).
debug_call_type(I, /return, T) :-
  lined_up(I, F), slot_shape(F, /return, T, Class, Bytes), value_ir_type(I, IR), carried_shape(IR, Class, Bytes).

proposed_type(I, N, T, /debug_info) :- debug_call_type(I, N, T), N != /return .
proposed_type(I, 0, T, /debug_info) :- debug_declared_type(F, /return, T), inst(I, F, /ret), operand(I, 0, _).

# A call through a pointer whose type is known. No records help here, so every argument has to be a
# scalar that fits its place, and the result must not take a parameter.

indirect(I, Callee) :- call_site(I, Callee, _, _), !named_function(Callee, _).

pointed_prototype(T, P) :- source_core(T, Pointer), :match_field(Pointer, /pointer_to, To), source_core(To, P), debug_arity(P, _, _).

sole_prototype(I, P) :- indirect(I, Callee), followed_type(Callee, T), pointed_prototype(T, P).

counted(I, P) :- sole_prototype(I, P), call_site(I, _, _, Count), debug_arity(P, Count, _).
counted(I, P) :- sole_prototype(I, P), call_site(I, _, _, Count), debug_arity(P, Least, /variadic), Count > Least.

in_place(I, N, T) :-
  counted(I, P), prototype_argument(P, N, _, T), operand(I, N, V), value_ir_type(V, IR),
  carried_shape(IR, Class, Bytes), source_shape(T, Class, Bytes).

out_of_place(I) :- counted(I, P), prototype_argument(P, N, _, _), !in_place(I, N, _).
out_of_place(I) :- counted(I, _), attribute(I, _, /sret).

proposed_type(I, N, T, /debug_info) :- in_place(I, N, T), !out_of_place(I).
