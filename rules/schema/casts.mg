# The casts that uses need.

# What the model file or one of rev.ng's pseudo-operations says that a call produces. Index is 0,
# unless there are several results.
# Example: produced_type(I, 0, T)
Decl produced_type(Inst, Index, Type) bound [/inst, /number, /type].

# A use at which the value is converted, from its actual_type to Expected, which is its used_as. Cast is
# /implicit if C would convert the value unasked, and else /explicit. At most one row a use.
# Example: use_cast(I, N, Actual, Expected, /explicit)
Decl use_cast(Inst, Index, Actual, Expected, Cast) bound [/inst, /number, /type, /type, /name].

# A row of use_cast that turns signed into unsigned, or unsigned into signed.
# Example: sign_cast(I, N), use_cast(I, N, Actual, Expected, _)
Decl sign_cast(Inst, Index) bound [/inst, /number].

# A cast that the IR already has: a sext, zext or trunc, or rev.ng's model-cast. Cast is /implicit if
# C would make the conversion unasked where the result is used, and else /explicit.
# Example: inst_cast(I, From, To, /implicit)
Decl inst_cast(Inst, From, To, Cast) bound [/inst, /type, /type, /name].
