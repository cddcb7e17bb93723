# What is particular to machine code, and to the text that irlog lift makes of it.

# A module that was lifted from machine code. Machine is "x86_64".
# Example: machine_code(M, "x86_64")
Decl machine_code(Module, Machine) descr [extensional()] bound [/module, /string].

# The virtual address of a lifted function or global variable.
# Example: symbol_address(F, 4512), function(F, Name)
Decl symbol_address(Symbol, Address) descr [extensional()] bound [/value, /number].

# The same address as a model writes the Entry of a function: "0x11a0:Code_x86_64".
Decl symbol_entry(Symbol, Entry) descr [extensional(), private(), shared()] bound [/value, /string].

# A place where the lifted code falls short of the file. Place is a function or, with the Address 0,
# the module. Each is also a row of diagnostic.
# Example: lifting_fault(/opaque_instruction, F, Address, Message)
Decl lifting_fault(Kind, Place, Address, Message) descr [extensional()] bound [/name, /value, /number, /string].

# The lifter's own summary of those.
Decl lifting_warning(Module, Message) descr [extensional(), private(), shared()] bound [/module, /string].
