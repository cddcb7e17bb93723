# Linking: the function that a call names.

# A direct call, also through an alias or a constant cast. Func is the definition in the same module,
# else the only visible one elsewhere (any one, for linkonce_odr and weak_odr), else the declaration,
# with an /ambiguous_callee diagnostic if there were several.
# Example: calls(I, F), function(F, "malloc")
Decl calls(Inst, Func) bound [/inst, /func].

# The function of the same module, defined or declared, that a value names through aliases and
# constant casts. A function names itself. Unlike calls, it needs no other module.
Decl named_function(Value, Func) descr [private(), shared()] bound [/value, /func].

# The one definition elsewhere that a declared function or global variable stands for. It may be an alias.
Decl linked_symbol(Declaration, Definition) descr [private(), shared()] bound [/value, /value].

# The function that a value names, after linking.
Decl linked_function(Value, Func) descr [private(), shared()] bound [/value, /func].

# A definition that other modules can refer to.
Decl visible_definition(Name, Definition, Linkage) descr [private(), shared()] bound [/string, /value, /name].
