# Where a module came from, which decides how its integers are read.

# An LLVM module is /compiled from source, /lifted from a binary by another tool, or /machine code that irlog
# lifted. In the last two, an integer as wide as a pointer may be one. Reason names what decided it.
# Example: module_origin(M, /lifted, Reason)
Decl module_origin(Module, Origin, Reason) bound [/module, /name, /name].

# Empty until a user's rules add to it. A row sets one module's origin, and wins over the flag --origin.
# Example: override_origin(M, /lifted)
Decl override_origin(Module, Origin) descr [extensible(), unique([Module])] bound [/module, /name].
