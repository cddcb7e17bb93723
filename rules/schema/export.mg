# What irlog model export writes: the rows of the predicates in model.mg that have the same columns,
# and with them the definitions that recovery found.

# A definition of the model file, of debug info or of recovery.
# Example: exported_definition(T, /struct)
Decl exported_definition(Type, Kind) bound [/type, /name].

# The size of such a struct, union or enum.
# Example: exported_size(T, Bytes)
Decl exported_size(Type, Bytes) bound [/type, /number].

# A member of such a struct or union. Index only puts the members in order.
# Example: exported_field(T, _, Offset, Name, FieldType)
Decl exported_field(Type, Index, Offset, Name, FieldType) bound [/type, /number, /number, /string, /type].

# An argument of such a prototype.
# Example: exported_argument(P, 0, Name, T)
Decl exported_argument(Prototype, Index, Name, Type) bound [/type, /number, /string, /type].

# A result of such a prototype.
# Example: exported_result(P, 0, T)
Decl exported_result(Prototype, Index, Type) bound [/type, /number, /type].

# The best prototypes of each symbol: a definition's before a declaration's, and a stated one before a
# recovered one. State is /defined or /declared. Entry is its address in a binary or in rev.ng's IR, or "".
# Example: exported_prototype("main", /defined, Entry, P)
Decl exported_prototype(Name, State, Entry, Prototype) bound [/string, /name, /string, /type].

# The prototype of a symbol, from a source other than the model file. State is /defined or /declared.
# The model file's own function of that name wins, and a name with several prototypes is left out.
Decl exported_function(Name, State, Prototype) descr [private(), shared()] bound [/string, /name, /type].
