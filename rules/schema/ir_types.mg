# The types that the IR itself states. They belong to a module, and are not the C types that rules derive.

# A type of the IR. Kind is /int, /float, /pointer, /vector, /array, /struct, /function, /void or
# /other; SPIR-V adds /bool and /matrix.
# Example: ir_type(T, M, /struct)
Decl ir_type(IRType, Module, Kind) descr [extensional()] bound [/ir_type, /module, /name].

# How the input writes a type: i32, ptr, %struct.cell.
# Example: ir_type_text(T, "i32")
Decl ir_type_text(IRType, Text) descr [extensional()] bound [/ir_type, /string].

# The width of an integer, float or pointer type.
# Example: ir_type_bits(T, 1)
Decl ir_type_bits(IRType, Bits) descr [extensional()] bound [/ir_type, /number].

# The distance between two values of a type in an array, by the module's data layout.
# Example: ir_type_size(T, 16)
Decl ir_type_size(IRType, Bytes) descr [extensional()] bound [/ir_type, /number].

# The element of an array or vector, the column of a matrix, the pointee of a typed pointer, or the
# result of a function type.
# Example: ir_type(T, _, /vector), ir_type_element(T, Lane)
Decl ir_type_element(IRType, Element) descr [extensional()] bound [/ir_type, /ir_type].

# The number of elements in an array, lanes in a vector or columns in a matrix.
# Example: ir_type_count(T, 4)
Decl ir_type_count(IRType, Count) descr [extensional()] bound [/ir_type, /number].

# A member of a struct type or a parameter of a function type, from 0.
# Example: ir_type_part(T, 0, First)
Decl ir_type_part(IRType, Index, Part) descr [extensional()] bound [/ir_type, /number, /ir_type].

# The byte offset of a struct's member.
# Example: ir_type_offset(T, N, 8)
Decl ir_type_offset(IRType, Index, Bytes) descr [extensional()] bound [/ir_type, /number, /number].

# A property of a type: /packed, /opaque, /variadic, /scalable, or /byte for the /int that is written b8.
# Example: ir_type_flag(T, /variadic)
Decl ir_type_flag(IRType, Flag) descr [extensional()] bound [/ir_type, /name].

# The type of a value. For an instruction it is the result type, which is void if there is no result.
# Example: value_ir_type(V, T), ir_type_text(T, "i64")
Decl value_ir_type(Value, IRType) descr [extensional()] bound [/value, /ir_type].

# A function's signature.
# Example: function_ir_type(F, T), ir_type_flag(T, /variadic)
Decl function_ir_type(Func, IRType) descr [extensional()] bound [/func, /ir_type].
