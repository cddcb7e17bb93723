# The casts that uses need.

# What the model file or one of rev.ng's pseudo-operations says that a call produces. Index is 0,
# unless there are several results.
# Example: produced_type(I, 0, T)
Decl produced_type(Inst, Index, Type) bound [/inst, /number, /type].

# A checked use whose value does not have the expected type. Cast is /implicit if C would convert
# the value unasked, and else /explicit. At most one row a use.
# Example: use_cast(I, N, Actual, Expected, /explicit)
Decl use_cast(Inst, Index, Actual, Expected, Cast) bound [/inst, /number, /type, /type, /name].

# A row of use_cast that turns signed into unsigned, or unsigned into signed.
# Example: sign_cast(I, N), use_cast(I, N, Actual, Expected, _)
Decl sign_cast(Inst, Index) bound [/inst, /number].

# A cast that the IR already has: a sext, zext or trunc, or rev.ng's model-cast. Cast is /implicit if
# C would make the conversion unasked where the result is used, and else /explicit.
# Example: inst_cast(I, From, To, /implicit)
Decl inst_cast(Inst, From, To, Cast) bound [/inst, /type, /type, /name].

# A type that a value may have. Candidates flow through phi, select, load and copies, and those of
# one value are joined into its value_type. Rules may read it and add to it, without negation.
Decl candidate_type(Value, Type) descr [private(), shared()] bound [/value, /type].

# A use whose value_type is compared with its expected_type by the rules of C. A language with other
# rules adds to use_cast instead.
Decl checked_use(Inst, Index) descr [private(), shared()] bound [/inst, /number].
