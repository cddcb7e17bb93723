# Recovered types: what the whole program's use of a value says it is, and why.

# The type of a defined function's parameter or result: one row a slot. Slot is the parameter's index
# or /return. A declared_type wins. Where evidence is lacking or conflicts, the type is vague.
# Example: function(F, "main"), recovered_type(F, 0, T)
Decl recovered_type(Func, Slot, Type) bound [/func, /slot, /type].

# As recovered_type, with each vague type rounded to the likeliest C type.
# Example: guessed_type(F, /return, T)
Decl guessed_type(Func, Slot, Type) bound [/func, /slot, /type].

# The type of a parameter, or of an instruction that has a result: one row a value.
# Example: inst(I, _, /load), recovered_value_type(I, T)
Decl recovered_value_type(Value, Type) bound [/value, /type].

# As recovered_value_type, with each vague type rounded to the likeliest C type.
# Example: inst(I, _, /phi), guessed_value_type(I, T)
Decl guessed_value_type(Value, Type) bound [/value, /type].

# A struct that recovery found. Its size is that of the IR's type, of an array's step or of its
# objects; failing those, it ends with the last known field.
# Example: recovered_struct(S, Bytes)
Decl recovered_struct(Struct, Bytes) bound [/type, /number].

# A scalar field of a recovered struct, or an array of them. Those of a nested struct count too, and
# so do those of the first element of an array of structs. Fields that overlap are members of a union.
# Example: recovered_field(S, 8, T)
Decl recovered_field(Struct, Offset, Type) bound [/type, /number, /type].

# As recovered_field, with each vague type rounded to the likeliest C type.
# Example: guessed_field(S, 0, T)
Decl guessed_field(Struct, Offset, Type) bound [/type, /number, /type].

# A member of a recovered struct that is itself a struct, or an array.
# Example: recovered_part(S, Offset, T)
Decl recovered_part(Struct, Offset, Type) bound [/type, /number, /type].

# Why a pointer shares its struct with others. Reason is where it met them: /variable, /result, /field, /part,
# /argument, /returned, /copy or /comparison. If it met none, it is each likeness that spoke for the join,
# such as /same_size or /pointees_shared. The pointer stands for all that had joined it before.
# Example: recovered_join(S, Pointer, /same_size)
Decl recovered_join(Struct, Pointer, Reason) bound [/type, /value, /name].

# The type of a global variable that the program defines. A declared type wins over a recovered one.
# Example: recovered_global(G, T), module_symbol(G, _, Name, _, _)
Decl recovered_global(Global, Type) bound [/value, /type].

# A function that an indirect call may reach. Recovery follows a function's address through variables,
# fields and tables, and may miss targets.
# Example: indirect_target(I, F), function(F, Name)
Decl indirect_target(Inst, Func) bound [/inst, /func].

# A value that is stored in a recovered field, or loaded from it. Access is the first access of the
# field and stands for it; Role is /stored or /loaded. Two rows with one Access are a flow.
# Example: field_flow(Access, /stored, From), field_flow(Access, /loaded, To)
Decl field_flow(Access, Role, Value) bound [/inst, /name, /value].

# A piece of evidence on the variable that Value names, and the instruction or function that shows
# it. A parameter names itself, and result_value names a result.
# Example: param(F, 0, V), type_evidence(V, Evidence, Place)
Decl type_evidence(Value, Evidence, Place) bound [/value, /name, /value].

# The value under which type_evidence, type_score and type_conflict list a function's result.
# Example: result_value(F, V), type_evidence(V, Evidence, _)
Decl result_value(Func, Value) bound [/func, /value].

# The class that a variable's own and its neighbours' evidence favour, and by how many points. A variable
# has a row for /signed or /unsigned, and in lifted code one for /pointer or /number.
# Example: param(F, 0, V), type_score(V, Class, Points)
Decl type_score(Value, Class, Points) bound [/value, /name, /number].

# A variable that stays vague although it has evidence, with a piece for either side. A pointer
# through which more is accessed than its declared struct has gets /declared_size and /access_beyond.
# Example: type_conflict(V, For, Against)
Decl type_conflict(Value, For, Against) bound [/value, /name, /name].

# The table of evidence. Class is /signed, /unsigned, /pointer or /number. Plain is the weight in
# unoptimised functions, and Optimised in the others.
# Example: evidence_weight(Evidence, /unsigned, Plain, Optimised, Reason)
Decl evidence_weight(Evidence, Class, Plain, Optimised, Reason) bound [/name, /name, /number, /number, /string].

# The table of links, by which variables share evidence. Question is /sign or /address. Forward is
# the weight along the flow of the value, and Backward against it.
# Example: link_weight(Link, /sign, Forward, Backward, Reason)
Decl link_weight(Link, Question, Forward, Backward, Reason) bound [/name, /name, /number, /number, /string].

# Empty until a user's rules add to it. A row replaces all weights of one kind of evidence or link;
# 0 turns it off.
# Example: override_weight(/logical_shift, Weight)
Decl override_weight(Name, Weight) descr [open(), unique([Name])] bound [/name, /number].

# Empty until a user's rules add to it: further evidence that a value is /signed, /unsigned, a /pointer
# or a /number. It spreads like any other, under the name /user.
# Example: user_evidence(V, /unsigned, Weight)
Decl user_evidence(Value, Class, Weight) descr [open()] bound [/value, /name, /number].

# Where a language adds its own evidence, named in evidence_table, and its own flow, named in link_table.
# It may also add to same_bits, variable_gets, return_inst, memory_use and store_writes.
Decl value_shows(Value, Evidence, Place) descr [private(), shared()] bound [/value, /name, /value].
Decl value_link(From, To, Link) descr [private(), shared()] bound [/value, /value, /name].
