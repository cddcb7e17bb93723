# Linking: the function that a call names.

# A direct call, also through an alias or a constant cast. Func is the definition in the same module,
# unless that is weak and another is not; else the visible one elsewhere that a linker would take; else
# the declaration, with a warning and an /ambiguous_callee diagnostic if several could be meant.
# Example: calls(I, F), function(F, "malloc")
Decl calls(Inst, Func) bound [/inst, /func].

# A function that a direct call may run: that of calls, or each of the definitions that could be
# meant, or each function that an ifunc's resolver returns.
# Example: may_call(I, F), !calls(I, F)
Decl may_call(Inst, Func) bound [/inst, /func].

# An argument of a call, numbered as for the function of its call_name. It differs from passes where a
# variant has more arguments: the stream of __fread_chk is its fifth, and its library_argument 3.
# Example: call_name(I, "fread"), library_argument(I, 3, Stream)
Decl library_argument(Inst, Index, Value) bound [/inst, /number, /value].

# The operand that holds a library_argument.
Decl library_operand(Inst, Index, Operand) descr [private(), shared()] bound [/inst, /number, /number].

# The call_name of a function's calls.
Decl plain_name(Func, Name) descr [private(), shared()] bound [/func, /string].

# The call_name of a call that runs a library's code or an intrinsic, and not a function of the program.
Decl library_callee(Inst, Name) descr [private(), shared()] bound [/inst, /string].

# The function of the same module, defined or declared, that a value names through aliases and
# constant casts. A function names itself. Unlike calls, it needs no other module.
Decl named_function(Value, Func) descr [private(), shared()] bound [/value, /func].

# A definition that a linker could take for a declared or weak symbol. It may be an alias or an ifunc.
Decl symbol_candidate(Symbol, Definition) descr [private(), shared()] bound [/value, /value].

# A symbol with several candidates.
Decl ambiguous_symbol(Symbol) descr [private(), shared()] bound [/value].

# The candidate of a symbol that has just one.
Decl linked_symbol(Symbol, Definition) descr [private(), shared()] bound [/value, /value].

# A module has a symbol with a candidate in the other.
Decl linked_modules(User, Home) descr [private(), shared()] bound [/module, /module].

# The function that a value names, after linking.
Decl linked_function(Value, Func) descr [private(), shared()] bound [/value, /func].

# Each function that a value may name, as in may_call.
Decl may_name_function(Value, Func) descr [private(), shared()] bound [/value, /func].

# A definition that other modules can refer to.
Decl visible_definition(Name, Definition, Linkage) descr [private(), shared()] bound [/string, /value, /name].

# What a command that links says once, on standard error, about symbols in doubt.
Decl link_warning(Message) descr [private(), shared(), warns("calls"), warns("may_call"), warns("linked_global")] bound [/any].

# A function that has a body, its module and its linkage.
Decl function_body(Func, Module, Linkage) descr [private(), shared(), whole()] bound [/func, /module, /name].

# A call whose callee's body is given, and which no definition that is not given could replace.
Decl definite_call(Inst, Func) descr [private(), shared()] bound [/inst, /func].
