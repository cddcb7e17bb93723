# The type that each use expects.

# The type that a use expects: at most one row a use. It is the override, or else the default.
# Example: expected_type(I, N, "int32_t")
Decl expected_type(Inst, Index, Type) bound [/inst, /number, /type].

# The name of the rule that decided a use's expected type; /override for a user's.
# Example: expected_by(I, N, /opcode)
Decl expected_by(Inst, Index, Rule) bound [/inst, /number, /name].

# What the built-in rules expect of a use. An override may read it.
# Example: default_type(I, N, T), primitive(T, /number, _)
Decl default_type(Inst, Index, Type) bound [/inst, /number, /type].

# Empty until a user's rules add to it; wins over default_type. Two different overrides of one use
# are an error.
# Example: override_type(I, N, T)
Decl override_type(Inst, Index, Type) descr [open(), unique([Inst, Index])] bound [/inst, /number, /type].

# A primitive type. Kind is /generic, /pointer_or_number, /number, /signed, /unsigned, /float,
# /bool or /void. Bool has 1 byte and void 0.
# Example: primitive(T, /signed, 4)
Decl primitive(Type, Kind, Bytes) bound [/type, /name, /number].

# What one built-in rule would have a use expect. A rule proposes at most one type for a use.
Decl proposed_type(Inst, Index, Type, Rule) descr [private(), shared()] bound [/inst, /number, /type, /name].

# Of two rules that propose a type for one use, the one of lower rank wins. Rules that can meet on
# a use have different ranks.
Decl rule_rank(Rule, Rank) descr [private(), shared()] bound [/name, /number].
