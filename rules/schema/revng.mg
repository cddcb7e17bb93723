# The strings by which rev.ng's IR refers to its model, parsed. They do not depend on the model.

# A tag that a function or global lists in its !revng.tags.
# Example: revng_tag(F, "model-gep")
Decl revng_tag(Subject, Tag) descr [extensional()] bound [/value, /string].

# A function's !revng.function.entry, spelt as model_function spells it.
# Example: revng_entry(F, Entry), model_function(Entry, Name)
Decl revng_entry(Func, Entry) descr [extensional()] bound [/func, /string].

# The segment that a function's !revng.unique_id names, spelt as model_segment spells it.
# Example: revng_segment(F, Start, Bytes), model_segment(Start, Bytes, Name)
Decl revng_segment(Func, Start, Bytes) descr [extensional()] bound [/func, /string, /number].

# The key of the definition that a call's !revng.prototype names.
# Example: revng_prototype(I, Key)
Decl revng_prototype(Inst, Key) descr [extensional()] bound [/inst, /string].

# The innermost type of the type string that a global holds: a primitive, or a definition under the
# name that it has without a model, such as struct_7. Depth is the number of layers around it.
# Example: revng_type_base(G, Base, 0)
Decl revng_type_base(Global, Base, Depth) descr [extensional()] bound [/value, /type, /number].

# A layer of a type string, from 1 for the innermost: /const, /pointer with its bytes, or /array
# with its count.
# Example: revng_type_layer(G, 1, /pointer, 8)
Decl revng_type_layer(Global, Depth, Layer, Number) descr [extensional()] bound [/value, /number, /name, /number].

# Why the text of a global that is passed to one of rev.ng's functions is no type string.
# Example: revng_type_error(G, Cause)
Decl revng_type_error(Global, Cause) descr [extensional()] bound [/value, /string].
