# What the built-in checks know about sizes, and where a finding's value came from.

# An argument that is a size or count, by the call_name of its function. Role is /allocation or
# /length. Users' rules add their own allocators and copiers.
# Example: size_argument(Name, Index, /allocation)
Decl size_argument(Name, Index, Role) descr [open()] bound [/string, /number, /name].

# An instruction that causes a finding elsewhere, such as the widening behind a negative-size.
# irlog check prints the first as the finding's origin. Users' rules add to it.
# Example: finding_origin(Check, I, Origin)
Decl finding_origin(Check, Inst, Origin) descr [open()] bound [/any, /inst, /inst].

# An operand that is a size.
Decl size_use(Inst, Index, Role) descr [private(), shared()] bound [/inst, /number, /name].
