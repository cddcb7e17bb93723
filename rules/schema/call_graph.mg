# The call graph, with the targets of indirect calls.

# The plain name of what a direct call calls: a function's symbol, or an intrinsic's name without
# "llvm." and suffixes. So "memcpy" covers memcpy, llvm.memcpy.p0.p0.i64 and __memcpy_chk, and
# "fopen" covers fopen64, Darwin's _fopen and rev.ng's dynamic_fopen. One row a direct call.
# Example: call_name(I, "memcpy"), library_argument(I, 2, Length)
Decl call_name(Inst, Name) bound [/inst, /string].

# A call through a pointer that is computed at run time. Inline assembly is none.
# Example: called_pointer(I, Pointer), inst(I, F, _)
Decl called_pointer(Inst, Pointer) bound [/inst, /value].

# A function whose address is used for something other than calling it.
# Example: function_address_taken(F), function(F, Name)
Decl function_address_taken(Func) descr [whole()] bound [/func].

# A function that a call may run: those of may_call, or for an indirect call each address-taken
# function of the same signature, pointee types aside. resolved_callee is tighter and costs more.
# Example: called_pointer(I, _), possible_callee(I, F)
Decl possible_callee(Inst, Func) bound [/inst, /func].

# Caller holds a call of which Callee is a possible_callee.
# Example: call_edge(F, G), function(G, "malloc")
Decl call_edge(Caller, Callee) bound [/func, /func].

# A chain of one call_edge or more. The whole relation is quadratic, so give one side a value.
# Example: function(Main, "main"), call_reaches(Main, F)
Decl call_reaches(Caller, Callee) bound [/func, /func].

# A function that is run from outside: each main, and each visible function of a module that no
# chain of shared symbols joins to a main. Users' rules add to it.
# Example: entry_function(F)
Decl entry_function(Func) descr [open()] bound [/func].

# A function that an entry_function may come to run, by calling it or by handing out its address.
# Example: module_symbol(F, _, Name, _, /defined), function(F, _), !reachable_function(F)
Decl reachable_function(Func) bound [/func].

# An entry_function other than main: code that is not given may call it with anything.
Decl outside_callers(Func) descr [private(), shared()] bound [/func].

# A module of a program that has a main, so that no code but what is given can name its symbols.
Decl whole_program(Module) descr [private(), shared()] bound [/module].

# A value that names a function is an operand, other than the callee, of an instruction or constant.
Decl mentions_function(User, Func) descr [private(), shared()] bound [/value, /func].

# A text that is equal for two signatures, in any modules, if they differ at most in pointee types.
Decl signature_shape(Signature, Shape) descr [private(), shared()] bound [/ir_type, /string].

# The same for the type of one parameter or result.
Decl type_shape(IRType, Shape) descr [private(), shared()] bound [/ir_type, /string].
