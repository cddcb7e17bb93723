# What LLVM's debug info says of C, C++ and Rust source. Its types and prototypes appear in the
# predicates of model.mg. --no-debug-info hides all of it.

# The name of a source variable that a value holds or, for an alloca or a global, is the address of.
# A value may hold several.
# Example: variable_name(V, "length")
Decl variable_name(Value, Name) bound [/value, /string].

# The declared type of a variable that variable_name lists. Role is /value if the value is the
# variable's content, and /address if it points to the variable.
# Example: variable_type(V, /address, Name, T)
Decl variable_type(Value, Role, Name, Type) bound [/value, /name, /string, /type].

# The prototype that a function has in the source. declared_type has the slots that line up with the IR.
# Example: function_prototype(F, P), prototype_argument(P, 0, _, T)
Decl function_prototype(Func, Prototype) bound [/func, /type].

# The stored types are one module's view, in which a struct may be only declared. Every type that the
# other relations mention has a row here, and so have its parts. Form is /primitive, /pointer, /const,
# /array, /vector or /defined.
Decl debug_type(Type, Form) descr [extensional(), private()] bound [/type, /name].

# The size of a type, where the module knows it.
Decl debug_size(Type, Bytes) descr [extensional(), private()] bound [/type, /number].

# Kind is as in type_definition. Definitions that are spelt alike by names alone share an Outline.
# State is /incomplete for a struct that is only declared, and for a typedef or prototype that
# mentions one; else /complete.
Decl debug_definition(Type, Kind, Outline, State) descr [extensional(), private()] bound [/type, /name, /number, /name].

Decl debug_field(Type, Index, Offset, Name, FieldType) descr [extensional(), private()] bound [/type, /number, /number, /string, /type].

# A bit-field of Bits bits, which starts First bits into its struct or union.
Decl debug_bit_field(Type, First, Bits, Name, FieldType) descr [extensional(), private()] bound [/type, /number, /number, /string, /type].

Decl debug_underlying(Type, Underlying) descr [extensional(), private()] bound [/type, /type].
Decl debug_enum_entry(Type, Number, Name) descr [extensional(), private()] bound [/type, /number, /string].
Decl debug_argument(Prototype, Index, Type) descr [extensional(), private()] bound [/type, /number, /type].
Decl debug_result(Prototype, Type) descr [extensional(), private()] bound [/type, /type].

# How many arguments a prototype lists. Rest is /variadic or /fixed.
Decl debug_arity(Prototype, Count, Rest) descr [extensional(), private()] bound [/type, /number, /name].

# A function's DISubprogram. Convention is /rewritten if an optimiser says that it changed the
# signature, /mangled if there is a linkage name, and else /c.
Decl debug_function(Func, Prototype, Convention) descr [extensional(), private()] bound [/func, /type, /name].

# A record that binds a whole variable to a value that is no constant, or a global's !dbg. Order
# rises through a function.
Decl debug_variable(Value, Order, Role, Name, Type) descr [extensional(), private()] bound [/value, /number, /name, /string, /type].

# The first record of the function's own source parameter Index, from 0, if it binds the whole of it.
Decl debug_parameter(Func, Index, Role, Value) descr [extensional(), private()] bound [/func, /number, /name, /value].

# The type of the whole program that a stored type stands for.
Decl linked_type(Stored, Type) descr [private(), shared()] bound [/type, /type].

# The size of a linked type.
Decl source_size(Type, Bytes) descr [private(), shared()] bound [/type, /number].

# A linked type without its outer typedefs and const.
Decl source_core(Type, Core) descr [private(), shared()] bound [/type, /type].

# Whether a value of an IR type can be the whole of a source scalar: it can if their shapes are equal.
Decl source_shape(Type, Class, Bytes) descr [private(), shared()] bound [/type, /name, /number].
Decl carried_shape(IRType, Class, Bytes) descr [private(), shared()] bound [/ir_type, /name, /number].

# A linked type that is a struct, union or array.
Decl source_aggregate(Type) descr [private(), shared()] bound [/type].

# The type that the callee's debug info gives a direct call's argument, or its /return.
Decl debug_call_type(Inst, Slot, Type) descr [private(), shared()] bound [/inst, /slot, /type].
