# What is not evaluated is refused by name.
# query: out(X)
# error: external predicates such as out; use --engine mangle
Decl out(X) descr [external(), mode("-")].
