# What LLVM's debug info says of C, C++ and Rust source. --no-debug-info hides it.

# The name of a source variable that a value holds or, for an alloca or a global, is the address of.
# Example: variable_name(V, "length")
Decl variable_name(Value, Name) bound [/value, /string].
