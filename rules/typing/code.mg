# How far the instructions of a function can be taken for the source's own operations.

# Unoptimised code: each instruction stands for an operation of the source, in the source's type.
Decl as_written(Func) descr [private()] bound [/func].

as_written(F) :- function_level(F, /plain), !from_binary(F).
as_written(F) :- attribute(F, /function, /optnone), !from_binary(F).

# An optimiser or a lifter may have chosen the opcodes. IR that was written by hand has no attributes,
# and is taken at its word.
Decl rewritten(Func) descr [private()] bound [/func].

rewritten(F) :- attribute(F, /function, _), function(F, _), !as_written(F).
rewritten(F) :- from_binary(F).

# A function of a lifter's output, where an integer may be an address or a part of a register.
# A module that has no addresses at all is typed as compiled code is.
Decl from_binary(Func) descr [private()] bound [/func].

from_binary(F) :-
  lifted_module(M), !module_origin(M, _, /only_integers), module_symbol(F, M, _, _, /defined), function(F, _), !described(F).

# A function with debug info. What that leaves without a type is one of the compiler's own values, or
# comes from a function that is only declared.
Decl described(Func) descr [private()] bound [/func].

described(F) :- debug_function(F, _, _).

# A defined function that this folder types. SPIR-V and rev.ng's output have rules of their own.
Decl c_function(Func) descr [private()] bound [/func].

c_function(F) :- module(M, _, /llvm), !revng_module(M), module_symbol(F, M, _, _, /defined), function(F, _).

# A type of any LLVM module but rev.ng's.
Decl c_ir_type(IRType) descr [private()] bound [/ir_type].

c_ir_type(IR) :- module(M, _, /llvm), !revng_module(M), ir_type(IR, M, _).

# Clang marks signed arithmetic nsw, unless -fwrapv is given; rustc never does.
Decl marks_signed(Func) descr [private()] bound [/func].
Decl may_overflow(Opcode) descr [private()] bound [/name].

may_overflow(/add).
may_overflow(/sub).
may_overflow(/mul).

marking_module(M) :- as_written(F), module_symbol(F, M, _, _, _), may_overflow(Opcode), inst(I, F, Opcode), inst_flag(I, /nsw).

marks_signed(F) :- marking_module(M), module_symbol(F, M, _, _, /defined), as_written(F).
