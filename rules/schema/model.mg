# C definitions and prototypes, from a model file or from debug info. No row names a part of a
# module. A definition is known by its type, {/defined: Key, /name: Name}. A model file's keys are
# its references, such as "/TypeDefinitions/7-StructDefinition"; no other source may use keys of
# that form. A member without a name has the name "".
#
# Each source stores relations of its own, and its rules copy them into the first eight predicates.
# Expected types rest on those, so recovered definitions go to the predicates of export.mg instead.

# A defined type. Kind is /struct, /union, /enum, /typedef, /prototype, or /raw_prototype for a
# prototype that is given in registers.
# Example: type_definition(T, /struct)
Decl type_definition(Type, Kind) bound [/type, /name].

# The size of a struct, union or enum. One that is only declared has no row.
# Example: definition_size(T, 16)
Decl definition_size(Type, Bytes) bound [/type, /number].

# A field of a struct or union. Index counts from 0, in a struct by rising offset.
# Example: definition_field(T, _, 8, Name, FieldType)
Decl definition_field(Type, Index, Offset, Name, FieldType) bound [/type, /number, /number, /string, /type].

# What a typedef stands for, or the integer type that holds an enum.
# Example: type_definition(T, /typedef), underlying_type(T, U)
Decl underlying_type(Type, Underlying) bound [/type, /type].

# A named value of an enum. One of 2^63 or more is negative here.
# Example: enum_entry(T, 0, Name)
Decl enum_entry(Type, Number, Name) bound [/type, /number, /string].

# An argument of a prototype, from 0. A raw prototype has its registers in rev.ng's order, and then
# the struct of its stack arguments.
# Example: prototype_argument(P, 0, Name, T)
Decl prototype_argument(Prototype, Index, Name, Type) bound [/type, /number, /string, /type].

# A result of a prototype, from 0. A void prototype has none, and only a raw one has several.
# Example: prototype_result(P, 0, T)
Decl prototype_result(Prototype, Index, Type) bound [/type, /number, /type].

# A prototype that takes further arguments after those it lists.
# Example: prototype_variadic(P)
Decl prototype_variadic(Prototype) bound [/type].

# The calling convention that a model file gives a prototype.
# Example: prototype_abi(P, "SystemV_x86_64")
Decl prototype_abi(Prototype, Convention) descr [extensional()] bound [/type, /string].

# The register of a raw prototype's /argument or /result. The stack arguments have no row.
# Example: prototype_register(P, /argument, N, "rdi_x86_64")
Decl prototype_register(Prototype, Role, Index, Register) descr [extensional()] bound [/type, /name, /number, /string].

# The architecture that the model file names.
# Example: model_architecture("x86_64")
Decl model_architecture(Architecture) descr [extensional()] bound [/string].

# The size of a pointer in the model file. It wins over every module's data layout.
# Example: model_pointer_size(Bytes)
Decl model_pointer_size(Bytes) descr [extensional()] bound [/number].

Decl entry(Entry) descr [sort(), private()] bound [/string] bound [fn:Singleton(/none, /imported)].

# A function of the model file. Entry is an address such as "0x401000:Code_x86_64", /none if the
# file leaves it out, or /imported for a dynamic function.
# Example: model_function(Entry, "main")
Decl model_function(Entry, Name) descr [extensional()] bound [/entry, /string].

# The prototype that the model file gives a function; it may be a typedef of one.
# Example: model_prototype(_, "main", P)
Decl model_prototype(Entry, Name, Prototype) descr [extensional()] bound [/entry, /string, /type].

# The prototype of each function of the model file that has none of its own.
# Example: model_default_prototype(P)
Decl model_default_prototype(Prototype) descr [extensional()] bound [/type].

# The struct that the model file gives a function's stack frame.
# Example: model_stack_frame(Entry, Name, T)
Decl model_stack_frame(Entry, Name, Type) descr [extensional()] bound [/entry, /string, /type].

# A segment of the model file, known by its start, such as "0x404000:Generic64", and its size.
# Example: model_segment(Start, Bytes, Name)
Decl model_segment(Start, Bytes, Name) descr [extensional()] bound [/string, /number, /string].

# The struct that the model file gives a segment.
# Example: model_segment_type(Start, _, T)
Decl model_segment_type(Start, Bytes, Type) descr [extensional()] bound [/string, /number, /type].

# The model file's rows of the predicates at the top of this file.
Decl model_definition(Type, Kind) descr [extensional(), private()] bound [/type, /name].
Decl model_size(Type, Bytes) descr [extensional(), private()] bound [/type, /number].
Decl model_field(Type, Index, Offset, Name, FieldType) descr [extensional(), private()] bound [/type, /number, /number, /string, /type].
Decl model_underlying(Type, Underlying) descr [extensional(), private()] bound [/type, /type].
Decl model_enum_entry(Type, Number, Name) descr [extensional(), private()] bound [/type, /number, /string].
Decl model_argument(Prototype, Index, Name, Type) descr [extensional(), private()] bound [/type, /number, /string, /type].
Decl model_result(Prototype, Index, Type) descr [extensional(), private()] bound [/type, /number, /type].

# The text of the model file. An export starts from it, and so keeps the keys that typing ignores.
# Example: model_source(Text)
Decl model_source(Text) descr [extensional()] bound [/string].

# What a typedef stands for once every outer typedef and const is removed.
# Example: typedef_core(T, "uint64_t")
Decl typedef_core(Typedef, Core) bound [/type, /type].

# The index of a parameter, or /return.
Decl slot(Slot) descr [sort()] bound [/number] bound [fn:Singleton(/return)].

# The type that the model file, or else debug info, declares for a function's parameter or result.
# Slot is the parameter's index in the IR, or /return. At most one row a slot.
# Example: function(F, "main"), declared_type(F, 0, T)
Decl declared_type(Func, Slot, Type) bound [/func, /slot, /type].

# Debug info's part of declared_type. It counts for the slots to which the model file gives no type.
Decl debug_declared_type(Func, Slot, Type) descr [private(), shared()] bound [/func, /slot, /type].

# The size of a pointer in a module: the model file's, else the data layout's.
Decl pointer_bytes(Module, Bytes) descr [private(), shared()] bound [/module, /number].

# A primitive other than void, an enum, or a typedef of either, each with and without const. An enum
# has the kind of its underlying type.
Decl arithmetic_type(Type, Kind, Bytes) descr [private(), shared()] bound [/type, /name, /number].

# As typedef_core, but with a row for each typedef under const as well.
Decl alias_core(Type, Core) descr [private(), shared()] bound [/type, /type].
