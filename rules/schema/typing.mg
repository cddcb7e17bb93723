# The one typing: the type of each value, and what each use takes it as. docs/typing.md explains it.

# The type of a value, from the first source that knows it: an override, the model, debug info, the
# C library, C's rules for the instruction, recovery. At most one row a value. A constant has only
# what its IR type tells; see actual_type.
# Example: param(F, 0, V), value_type(V, T)
Decl value_type(Value, Type) bound [/value, /type].

# The part of value_type that needs no recovery: a declared type, or one that follows from a
# declaration through fields, elements, loads and calls. At most one row a value.
# Example: inst(I, _, /load), known_type(I, T)
Decl known_type(Value, Type) bound [/value, /type].

# Empty until a user's rules add to it; wins over every other source of a value's type, and is followed
# through fields and loads as a declared type is. Two different overrides of one value are an error.
# Example: override_value_type(V, T)
Decl override_value_type(Value, Type) descr [extensible(), unique([Value])] bound [/value, /type].

# Where a value's type comes from: one row a value. Origin is a name such as /variable, /field,
# /result, /arithmetic, /use or /recovered. Source is the function or neighbouring value involved, or
# else the value itself. Name is that of the variable, field or function, or "".
# Example: type_origin(V, /field, Base, Name)
Decl type_origin(Value, Origin, Source, Name) bound [/value, /name, /value, /string].

# The sign of a value's type, through typedefs and enums: /signed or /unsigned. Other values have no row.
# Example: param(F, 0, V), value_sign(V, /signed)
Decl value_sign(Value, Sign) bound [/value, /name].

# The type that arrives at a use: its value's, except that a constant has the type of the use.
# Example: inst(I, _, /store), actual_type(I, 0, T)
Decl actual_type(Inst, Index, Type) bound [/inst, /number, /type].

# What a use takes its value as: the expected type, made as precise as all that is known allows.
# At most one row a use.
# Example: inst(I, _, /store), used_as(I, 0, T)
Decl used_as(Inst, Index, Type) bound [/inst, /number, /type].

# The sign with which a use reads its value. It is that of used_as, except that sext reads as
# /signed and zext as /unsigned, whatever their result.
# Example: use_sign(I, N, /unsigned), operand(I, N, V), value_sign(V, /signed)
Decl use_sign(Inst, Index, Sign) bound [/inst, /number, /name].

# The part of use_sign at the uses that expect a type, conversions aside. It costs far less than the whole.
Decl demanded_sign(Inst, Index, Sign) descr [private(), shared()] bound [/inst, /number, /name].

# The name of the declared variable or member that a load reads, without that of its struct.
Decl loaded_name(Load, Name) descr [private(), shared()] bound [/inst, /string].

# What report says of an origin. The Name and then the Source follow the sentence, where there are any.
Decl origin_reason(Origin, Sentence) descr [private(), shared()] bound [/name, /string].

# What irlog types prints for an instruction's result. Mode is /sure for value_type, or /guess.
Decl printed_type(Value, Mode, Type) descr [private(), shared()] bound [/value, /name, /type].
