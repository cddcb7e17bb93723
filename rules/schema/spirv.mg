# What is particular to SPIR-V. An id is the instruction that defines it; enumerants are names as
# the specification spells them, and one that irlog does not know is its number.

# A SPIR-V module and the version in its header.
# Example: spirv_version(M, 1, Minor)
Decl spirv_version(Module, Major, Minor) descr [extensional()] bound [/module, /number, /number].

# The tool that wrote a module: its id and name in Khronos's registry ("Unknown" if it has none),
# and its own version number.
# Example: spirv_generator(M, _, Tool, Version)
Decl spirv_generator(Module, Id, Tool, Version) descr [extensional()] bound [/module, /number, /string, /number].

# A name of the grammar, or the number of one that it lacks.
Decl enumerant(Enumerant) descr [sort(), private(), shared()] bound [/name] bound [/number].
Decl literal(Literal) descr [sort(), private(), shared()] bound [/enumerant] bound [/string] bound [/float64].

# A capability that a module declares: /Shader, /Kernel, /Int64, ...
# Example: spirv_capability(M, /Shader)
Decl spirv_capability(Module, Capability) descr [extensional()] bound [/module, /enumerant].

# An extension that a module declares.
# Example: spirv_extension(M, "SPV_KHR_8bit_storage")
Decl spirv_extension(Module, Name) descr [extensional()] bound [/module, /string].

# The operands of OpMemoryModel: /Logical, /Physical64, ... and /GLSL450, /OpenCL, /Vulkan, ...
# Example: spirv_memory_model(M, /Logical, Memory)
Decl spirv_memory_model(Module, Addressing, Memory) descr [extensional()] bound [/module, /enumerant, /enumerant].

# An entry point, its execution model (/Vertex, /Fragment, /GLCompute, /Kernel, ...) and its name.
# Example: spirv_entry_point(F, /GLCompute, Name)
Decl spirv_entry_point(Func, Model, Name) descr [extensional()] bound [/func, /enumerant, /string].

# A global variable that an entry point lists as its interface.
# Example: spirv_interface(F, Variable), spirv_name(Variable, Name)
Decl spirv_interface(Func, Variable) descr [extensional()] bound [/func, /value].

# The result id of an instruction. An id that is used but that no known instruction defines is a
# value with a row here and none in inst.
# Example: spirv_id(I, 12)
Decl spirv_id(Value, Id) descr [extensional()] bound [/value, /number].

# The name that OpName gives an id.
# Example: spirv_name(V, "main")
Decl spirv_name(Value, Name) descr [extensional()] bound [/value, /string].

# The name that OpMemberName gives a member of a struct.
# Example: spirv_member_name(T, 0, Name)
Decl spirv_member_name(IRType, Index, Name) descr [extensional()] bound [/ir_type, /number, /string].

# A type and the instruction that declares it.
# Example: spirv_type(T, I), inst(I, _, /OpTypeImage)
Decl spirv_type(IRType, Inst) descr [extensional()] bound [/ir_type, /inst].

# The signedness flag of an integer type: /signed for 1 and /unsigned for 0. In a kernel every
# integer has 0, which there says nothing.
# Example: spirv_signedness(T, /signed), ir_type_bits(T, 64)
Decl spirv_signedness(IRType, Sign) descr [extensional()] bound [/ir_type, /name].

# The storage class of a pointer type: /Function, /Uniform, /StorageBuffer, ...
# Example: inst(V, _, /OpVariable), value_ir_type(V, T), spirv_storage_class(T, Class)
Decl spirv_storage_class(IRType, Class) descr [extensional()] bound [/ir_type, /enumerant].

# The result type as an instruction states it. For a function it is the return type.
# Example: spirv_result_type(I, T), ir_type_text(T, "u32")
Decl spirv_result_type(Value, IRType) descr [extensional()] bound [/value, /ir_type].

# What an instruction performs, and the index of that operation's first operand. It is the opcode,
# from 0; but for OpSpecConstantOp the embedded opcode, from 1; and for OpExtInst a name such as
# /GLSL/UMin or /OpenCL/s_max, from 2.
# Example: spirv_operation(I, /GLSL/UMin, First), operand(I, First, V)
Decl spirv_operation(Inst, Operation, First) descr [extensional()] bound [/inst, /name, /number].

# An instruction whose opcode is not in irlog's grammar. In inst it has a name such as /Op7001.
# Example: spirv_unknown_opcode(I, M, Number)
Decl spirv_unknown_opcode(Inst, Module, Number) descr [extensional()] bound [/inst, /module, /number].

# An operand that is an id, be it of a value, type, label or string. Kind is /IdRef, /IdScope or
# /IdMemorySemantics. Those that are uses of values are also rows of operand.
# Example: spirv_reference(I, N, /IdScope, Scope), constant_int(Scope, Level)
Decl spirv_reference(Inst, Index, Kind, Target) descr [extensional()] bound [/inst, /number, /name, /value].

# An operand that is not an id: a number, float, string, enumerant or mask. Kind is the grammar's
# (/LiteralInteger, /StorageClass, ...), or /Raw for a word that the grammar does not explain. A
# literal that is neither a 64-bit signed number nor a finite float is a string of its bits: "0x7fc00000".
# Example: spirv_literal(I, _, /BuiltIn, Which)
Decl spirv_literal(Inst, Index, Kind, Literal) descr [extensional()] bound [/inst, /number, /name, /literal].

# A bit that is set in an operand that is a mask: /Volatile, /Aligned, /Unroll, ...
# Example: inst(I, _, /OpLoad), spirv_flag(I, _, /Volatile)
Decl spirv_flag(Inst, Index, Flag) descr [extensional()] bound [/inst, /number, /name].

# A decoration of an id, given directly or through a group. Argument is its first parameter, or
# /none if it has no literal one.
# Example: spirv_decoration(V, /Binding, Binding), spirv_name(V, Name)
Decl spirv_decoration(Value, Decoration, Argument) bound [/value, /enumerant, /literal].

# A decoration of a struct's member, like those of spirv_decoration.
# Example: spirv_member_decoration(T, Member, /Offset, Bytes)
Decl spirv_member_decoration(IRType, Index, Decoration, Argument) bound [/ir_type, /number, /enumerant, /literal].

# The classes of an instruction. One that declares a type is /type, and may be /scalar_type,
# /numerical_type, /composite_type and /nullable_type. One with a value is /value and /object, and
# may be /pointer. /constant goes by opcode. /in_block holds from a label to its terminator.
# Example: spirv_class(I, /constant)
Decl spirv_class(Inst, Class) bound [/inst, /name].

# Two instructions that declare the same type. Types are equal only if their ids are, so two
# declarations that look alike are not.
# Example: spirv_same_type(A, B), inst(A, _, /OpTypeStruct)
Decl spirv_same_type(First, Second) bound [/inst, /inst].

# How an operation reads an integer operand, or the integer that it points to, whatever its declared
# type: /signed or /unsigned.
# Example: spirv_read_as(I, N, /signed), operand(I, N, V)
Decl spirv_read_as(Inst, Index, Sign) bound [/inst, /number, /name].
