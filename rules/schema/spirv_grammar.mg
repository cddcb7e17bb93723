# SPIR-V's opcode table, from Khronos's grammar. These rows are there whatever the input.

# An opcode and its number. Instructions of extended sets, such as /GLSL/Sqrt, are in spirv_grammar_extended.
# Example: spirv_grammar_opcode(/OpSDiv, Number)
Decl spirv_grammar_opcode(Opcode, Number) descr [extensional()] bound [/name, /number].

# An instruction of an extended set: the name that imports the set, and the number within it.
# Example: spirv_grammar_extended(Operation, "GLSL.std.450", 38)
Decl spirv_grammar_extended(Operation, Set, Number) descr [extensional()] bound [/name, /string, /number].

# Another name for an opcode. Facts use only the first.
# Example: spirv_grammar_alias(Opcode, /OpSDotKHR)
Decl spirv_grammar_alias(Opcode, Alias) descr [extensional()] bound [/name, /name].

# What an opcode has before its operands: /IdResultType and /IdResult.
# Example: spirv_grammar_result(/OpLabel, Part)
Decl spirv_grammar_result(Opcode, Part) descr [extensional()] bound [/name, /name].

# An operand of an opcode or extended instruction, from 0 after the result id. Kind is /IdRef,
# /LiteralInteger, /StorageClass, ...; Quantifier is /once, /optional or /repeated.
# Example: spirv_grammar_operand(/OpLoad, N, Kind, Quantifier)
Decl spirv_grammar_operand(Operation, Index, Kind, Quantifier) descr [extensional()] bound [/name, /number, /name, /name].

# A capability that enables an opcode or extended instruction. Of several, any one will do.
# Example: spirv_grammar_capability(Operation, /Kernel)
Decl spirv_grammar_capability(Operation, Capability) descr [extensional()] bound [/name, /name].

# An enumerant of an operand kind and its number, which for a mask is its bit.
# Example: spirv_grammar_enumerant(/StorageClass, Name, Number)
Decl spirv_grammar_enumerant(Kind, Name, Number) descr [extensional()] bound [/name, /name, /number].

# The classes that an opcode decides by itself: /type, /scalar_type, /numerical_type,
# /composite_type and /constant. For the others see spirv_class.
# Example: spirv_opcode_class(Opcode, /composite_type)
Decl spirv_opcode_class(Opcode, Class) bound [/name, /name].
