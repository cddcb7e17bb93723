# The classes of opcodes and instructions.

members(/numerical_type, [/OpTypeInt, /OpTypeFloat]).
members(/scalar_type, [/OpTypeInt, /OpTypeFloat, /OpTypeBool]).
members(/composite_type, [/OpTypeVector, /OpTypeMatrix, /OpTypeArray, /OpTypeRuntimeArray, /OpTypeStruct,
  /OpTypeCooperativeMatrixKHR, /OpTypeCooperativeMatrixNV, /OpTypeVectorIdEXT]).

listed(Opcode, Class) :- members(Class, Opcodes), :list:member(Opcode, Opcodes).

# The grammar's own classes put many extensions under "Reserved", so these go by name.
spelt(Opcode, Text) :- spirv_grammar_result(Opcode, /IdResult), Text = fn:name:to_string(Opcode).

spirv_opcode_class(Opcode, Class) :- spirv_grammar_opcode(Opcode, _), listed(Opcode, Class).
spirv_opcode_class(Opcode, /type) :- spelt(Opcode, Text), :string:starts_with(Text, "/OpType").
spirv_opcode_class(Opcode, /constant) :- spelt(Opcode, Text), :string:starts_with(Text, "/OpConstant").
spirv_opcode_class(Opcode, /constant) :- spelt(Opcode, Text), :string:starts_with(Text, "/OpSpecConstant").

spirv_class(I, Class) :- spirv_id(I, _), inst(I, _, Opcode), spirv_opcode_class(Opcode, Class).
spirv_class(I, /value) :- spirv_typed(I, _).
spirv_class(I, /object) :- spirv_typed(I, _).
spirv_class(I, /pointer) :- spirv_typed(I, T), spirv_storage_class(T, _).
spirv_class(I, /in_block) :- spirv_operation(I, _, _), inst_block(I, _).
spirv_class(I, /nullable_type) :- spirv_type(T, I), !never_null(T).

may_be_null(Opcode) :- :list:member(Opcode, [/OpTypeBool, /OpTypeInt, /OpTypeFloat, /OpTypePointer, /OpTypeUntypedPointerKHR,
  /OpTypeEvent, /OpTypeDeviceEvent, /OpTypeReserveId, /OpTypeQueue, /OpTypeVector, /OpTypeMatrix, /OpTypeArray, /OpTypeStruct,
  /OpTypeCooperativeMatrixKHR, /OpTypeCooperativeMatrixNV, /OpTypeVectorIdEXT]).

never_null(T) :- spirv_type_opcode(T, Opcode), !may_be_null(Opcode).
never_null(T) :- spirv_exempt_type(T), !spirv_type(T, _).
never_null(T) :- spirv_storage_class(T, /PhysicalStorageBuffer).
never_null(T) :- spirv_element(T, Part), never_null(Part).
never_null(T) :- spirv_member(T, _, Part), never_null(Part).

spirv_same_type(I, I) :- spirv_type(_, I).
