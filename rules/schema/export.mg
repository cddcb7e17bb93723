# What irlog model export writes. Each holds the rows of the predicate in model.mg that has the same
# columns, and rules that work out further definitions add theirs.

Decl exported_definition(Type, Kind) descr [private(), shared()] bound [/type, /name].
Decl exported_size(Type, Bytes) descr [private(), shared()] bound [/type, /number].
Decl exported_field(Type, Index, Offset, Name, FieldType) descr [private(), shared()] bound [/type, /number, /number, /string, /type].
Decl exported_argument(Prototype, Index, Name, Type) descr [private(), shared()] bound [/type, /number, /string, /type].
Decl exported_result(Prototype, Index, Type) descr [private(), shared()] bound [/type, /number, /type].

# The prototype of a symbol, from a source other than the model file. State is /defined or /declared.
# The model file's own function of that name wins, and a name with several prototypes is left out.
Decl exported_function(Name, State, Prototype) descr [private(), shared()] bound [/string, /name, /type].
