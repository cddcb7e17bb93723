# SPIR-V's share of rules/flow: copies, merges, returns and the variables of functions.

operates(I, Op, Position, V) :- spirv_argument(I, Op, Position, N), operand(I, N, V).

same_bits(V, I, /cast) :- operates(I, Op, 0, V), :list:member(Op, [/OpCopyObject, /OpPtrCastToGeneric, /OpGenericCastToPtr]).

# These change the type, so that the result is a variable of its own.
direct_flow(V, I, /cast) :- operates(I, Op, 0, V), :list:member(Op, [/OpBitcast, /OpConvertPtrToU, /OpConvertUToPtr]).
direct_flow(V, I, /phi) :- operates(I, /OpPhi, _, V).
direct_flow(V, I, /select) :- operates(I, /OpSelect, Position, V), Position > 0.

wider_flow(V, I, /resize) :- operates(I, Op, 0, V), :list:member(Op, [/OpSConvert, /OpUConvert]).

return_inst(I, F, V) :- operates(I, /OpReturnValue, 0, V), inst(I, F, _).
returned_value(F, V) :- operates(I, /OpReturnValue, 0, V), inst(I, F, _).

local(Variable) :- spirv_operation(Variable, /OpVariable, _), inst_block(Variable, _).

leaves_in_place(I) :- spirv_operation(I, Op, _), :list:member(Op, [/OpLoad, /OpStore, /OpLifetimeStart, /OpLifetimeStop]).

escapes(Variable) :- local(Variable), operand(I, _, Variable), !leaves_in_place(I).
escapes(Variable) :- local(Variable), operand(_, N, Variable), N > 0.
# The words of an unknown opcode or extended instruction may be ids.
escapes(Variable) :- local(Variable), spirv_id(Variable, Id), inst(Variable, F, _), spirv_literal(I, _, /Raw, Id), inst(I, F, _).

slot(Variable) :- local(Variable), !escapes(Variable).

stack_slot(Slot) :- slot(Slot).
slot_load(Slot, I) :- slot(Slot), operand(I, 0, Slot), spirv_operation(I, /OpLoad, _).
slot_store(Slot, I, V) :- slot(Slot), operand(I, 0, Slot), spirv_operation(I, /OpStore, _), operand(I, 1, V).
# An initializer is a store by the variable itself.
slot_store(Slot, Slot, V) :- slot(Slot), operand(Slot, 1, V).
