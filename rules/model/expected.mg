# What calls and returns expect, by the model file and rev.ng's pseudo-operations: the first half
# of getExpectedModelType. The second half is the opcode table.

rule_rank(/model_callee, 1).
rule_rank(/string_literal, 2).
rule_rank(/address_of, 3).
rule_rank(/model_gep, 4).
rule_rank(/stack_arguments, 5).
rule_rank(/struct_initializer, 6).
rule_rank(/binary_not, 7).
rule_rank(/model_prototype, 10).

proposed_type(I, N, T, /model_prototype) :- model_parameter(I, N, T), call_site(I, _, _, Count), N < Count.
proposed_type(I, 0, T, /model_prototype) :- model_return(F, T), inst(I, F, /ret), operand(I, 0, _).

# A callee comes after its arguments.
proposed_type(I, Count, T, /model_callee) :- lifted_prototype(I, P), call_site(I, _, _, Count), T = {/pointer_to: P}.

proposed_type(I, N, T, /string_literal) :-
  call_role(I, /string_literal), operand(I, N, _), T = {/pointer_to: {/const: {/primitive: /signed, /bytes: 1}}}.

proposed_type(I, 1, T, /address_of) :- string_type(I, /address_of, T), role_argument(I, /address_of, 1, _).

proposed_type(I, 1, Pointer, /model_gep) :-
  string_type(I, /model_gep, T), role_argument(I, /model_gep, 1, _), Pointer = {/pointer_to: T}.
proposed_type(I, 1, T, /model_gep) :- string_type(I, /model_gep_ref, T), role_argument(I, /model_gep_ref, 1, _).

# An index of a model-gep or model-gep-ref that is not an integer constant, and its IR type.
Decl variable_index(Inst, Index, IRType) descr [private()] bound [/inst, /number, /ir_type].

gep_role(/model_gep).
gep_role(/model_gep_ref).

variable_index(I, N, IR) :- gep_role(Role), role_argument(I, Role, N, V), N >= 2, !constant_kind(V, /int), value_ir_type(V, IR).

number_bytes(1, 1).
number_bytes(8, 1).
number_bytes(16, 2).
number_bytes(32, 4).
number_bytes(64, 8).
number_bytes(128, 16).

index_width(I, N, M, Bits) :- variable_index(I, N, IR), ir_type(IR, M, /int), ir_type_bits(IR, Bits).

proposed_type(I, N, T, /model_gep) :- index_width(I, N, _, Bits), number_bytes(Bits, Bytes), primitive(T, /number, Bytes).

# Whole bytes that make no primitive, as in i24, count as a pointer's.
proposed_type(I, N, T, /model_gep) :-
  index_width(I, N, M, Bits), !number_bytes(Bits, _), Odd = fn:mod(Bits, 8), Odd = 0,
  pointer_bytes(M, Bytes), primitive(T, /number, Bytes).

# Here, unlike for its result, the name must be exact; and even the size expects the type.
proposed_type(I, N, T, /stack_arguments) :-
  string_type(I, /stack_arguments, T), call_site(I, F, _, _), function(F, "revng_call_stack_arguments"),
  role_argument(I, /stack_arguments, N, _).

proposed_type(I, N, T, /struct_initializer) :-
  packs_results(I, P), model_result(P, N, T), role_argument(I, /struct_initializer, N, _).

proposed_type(I, N, T, /binary_not) :- role_argument(I, /binary_not, N, _), value_ir_type(I, IR), plain_type(IR, T).

# A select of pointers takes its size from the data layout, which in lifted code is the host's.
rule_rank(/select_layout, 8).

proposed_type(I, N, T, /select_layout) :-
  lifted_function(F), inst(I, F, /select), value_ir_type(I, IR), ir_type(IR, _, /pointer), ir_type_size(IR, Bytes),
  model_pointer_size(Other), Other != Bytes, primitive(T, /generic, Bytes), operand(I, N, _).
