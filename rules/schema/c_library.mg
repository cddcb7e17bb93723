# Prototypes of library functions, written as in C and sized for each module's target.

# Empty until a user's rules add to it. A row wins over the built-in prototype of that name.
# Result and each parameter spell a C type, such as "size_t" or "const char *"; a last parameter
# "..." makes the function variadic. A pointer to an unknown type counts as void *.
# Example: c_prototype(Name, Result, Parameters)
Decl c_prototype(Name, Result, Parameters) descr [open(), unique([Name])] bound [/string, /string, /any].

# The prototypes in force: ISO C, POSIX and the rows of c_prototype.
# Example: library_prototype("memcpy", Result, Parameters)
Decl library_prototype(Name, Result, Parameters) bound [/string, /string, /any].

# The type that library_prototype gives a function's parameter or result. Slot is the parameter's
# index or /return. A static function, and one whose signature does not line up, has no rows.
# Example: function(F, "strlen"), library_type(F, /return, T)
Decl library_type(Func, Slot, Type) bound [/func, /slot, /type].

# A call that lines up with the library_type of Func, which is in the call's own module.
Decl library_call(Inst, Func) descr [private(), shared()] bound [/inst, /func].

# A built-in prototype.
Decl libc(Name, Result, Parameters) descr [private(), shared()] bound [/string, /string, fn:List(/string)].

# Another symbol for the same function, which headers substitute for it.
Decl libc_alias(Symbol, Name) descr [private(), shared()] bound [/string, /string].

# The spelling of a parameter or of the /return in library_prototype.
Decl library_slot(Name, Slot, Spelling) descr [private(), shared()] bound [/string, /slot, /string].

# An IR type that can carry the C type of a spelling, and that type on the module's target.
Decl carries_c_type(IRType, Spelling, Type) descr [private(), shared()] bound [/ir_type, /string, /type].

# A function with a library function's name and linkage, whose signature does not line up with it.
Decl library_misfit(Func) descr [private(), shared()] bound [/func].
