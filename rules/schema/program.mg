# What LLVM IR and SPIR-V have in common: modules, functions, blocks, instructions and calls.

# One input. Language is /llvm, /spirv or /model.
# Example: module(M, Path, /llvm)
Decl module(Module, Path, Language) descr [extensional()] bound [/module, /string, /name].

# The size of a pointer in the default address space, as the module's target has it.
# Example: module_pointer_size(M, 4)
Decl module_pointer_size(Module, Bytes) descr [extensional()] bound [/module, /number].

# A function, defined or only declared, and its symbol. Each definition is a function of its own:
# a database may hold many mains.
# Example: function(F, "main")
Decl function(Func, Name) descr [extensional()] bound [/func, /string].

# A function, global variable or alias as a linker sees it. Linkage is /external, /internal,
# /private, /linkonce_odr, ...; State is /defined or /declared.
# Example: module_symbol(V, M, Name, /internal, /defined)
Decl module_symbol(Value, Module, Name, Linkage, State) descr [extensional()] bound [/value, /module, /string, /name, /name].

# A parameter of a defined function, from 0.
# Example: param(F, 0, V)
Decl param(Func, Index, Value) descr [extensional()] bound [/func, /number, /value].

# A basic block and its position in the function. Block 0 is the entry.
# Example: basic_block(Entry, F, 0)
Decl basic_block(Block, Func, Index) descr [extensional()] bound [/block, /func, /number].

# An instruction, which is also the value that it defines. Opcode is a name such as /sdiv or
# /OpSDiv. For a SPIR-V instruction outside any function, Func is the module.
# Example: inst(I, F, /sdiv)
Decl inst(Inst, Func, Opcode) descr [extensional()] bound [/inst, /func, /name].

# The position that the inst column prints: in the function for LLVM, in the module for SPIR-V.
# Example: inst_position(I, 0)
Decl inst_position(Inst, Position) descr [extensional()] bound [/inst, /number].

# The block that holds an instruction.
# Example: inst_block(I, B), basic_block(B, F, 0)
Decl inst_block(Inst, Block) descr [extensional()] bound [/inst, /block].

# One use of a value. Index is what the operand column prints.
# Example: inst(I, _, /sdiv), operand(I, 1, Divisor)
Decl operand(Inst, Index, Value) descr [extensional()] bound [/inst, /number, /value].

# A control-flow edge: the blocks that a terminator may go to, from 0 in text order. A conditional
# branch has its true edge first, a switch its default.
# Example: successor(Branch, 0, Taken)
Decl successor(Inst, Index, Block) descr [extensional()] bound [/inst, /number, /block].

# The predecessor from which a phi takes its operand Index.
# Example: phi_block(Phi, N, From), operand(Phi, N, V)
Decl phi_block(Inst, Index, Block) descr [extensional()] bound [/inst, /number, /block].

# A call as it is written. Its arguments are the Count operands from First on.
# Example: call_site(I, Callee, _, 2)
Decl call_site(Inst, Callee, First, Count) descr [extensional()] bound [/inst, /value, /number, /number].

# How the input writes a value where it is used: %x, %12, @g, 5, null. Long constants are cut short.
# Example: value_text(V, "%length")
Decl value_text(Value, Text) descr [extensional()] bound [/value, /string].

# A value that is a constant. Kind is /int, /float, /null, /undef, /poison, /zero, /string,
# /aggregate, /expression, /asm or /other.
# Example: constant_kind(V, /null)
Decl constant_kind(Value, Kind) descr [extensional()] bound [/value, /name].

# An integer constant, read as signed in its own width, so i8 255 is -1; but true is 1. A constant
# that does not fit in 64 bits has no row.
# Example: constant_int(V, 0)
Decl constant_int(Value, Number) descr [extensional()] bound [/value, /number].

# The place in the source that an instruction came from, by debug info or OpLine.
# Example: source_location(I, File, Line, Column)
Decl source_location(Inst, File, Line, Column) descr [extensional()] bound [/inst, /string, /number, /number].

# How many inlined calls lie between an instruction's source_location and its function. Its own code has no row.
Decl inline_depth(Inst, Depth) descr [extensional(), private(), shared()] bound [/inst, /number].

# The folder in which the compiler found a File of source_location, for the instructions of one function.
# Example: source_directory(F, File, Directory)
Decl source_directory(Func, File, Directory) descr [extensional()] bound [/func, /string, /string].

# The MD5, SHA-1 or SHA-256 of that file as it was compiled, in hexadecimal, if the debug info has one.
# Example: source_checksum(F, File, Checksum)
Decl source_checksum(Func, File, Checksum) descr [extensional()] bound [/func, /string, /string].

# The virtual address of the machine instruction that an instruction was lifted from.
# Example: inst_address(I, Address)
Decl inst_address(Inst, Address) descr [extensional()] bound [/inst, /number].

# Where the input has an instruction: its line in LLVM text, its word offset in SPIR-V.
# Example: inst_line(I, 12)
Decl inst_line(Inst, Line) descr [extensional()] bound [/inst, /number].
