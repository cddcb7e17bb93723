# The C type of a value of which only the IR type is known: rev.ng's llvmIntToModelType.

Decl plain_type(IRType, Type) descr [private(), shared()] bound [/ir_type, /type].

# The integers that hold an x87 float keep their size; other odd widths are rounded up.
x87_bytes(80, 10).
x87_bytes(96, 12).
x87_integer(IR, Bytes) :- x87_bytes(Bits, Bytes), ir_type_bits(IR, Bits), ir_type(IR, _, /int).

llvm_type(IR) :- module(M, _, /llvm), ir_type(IR, M, _).

plain_type(IR, T) :- x87_integer(IR, Bytes), primitive(T, /generic, Bytes).
plain_type(IR, T) :- llvm_type(IR), sized_type(IR, /float, T).
plain_type(IR, T) :- llvm_type(IR), sized_type(IR, /generic, T), !sized_type(IR, /float, _), !x87_integer(IR, _).
plain_type(IR, T) :- llvm_type(IR), ir_type(IR, _, /void), primitive(T, /void, 0).

# The sizes of the C scalars that an IR type can hold. A long double counts with and without padding.
Decl stored_bytes(IRType, Bytes) descr [private()] bound [/ir_type, /number].

stored_bytes(IR, Bytes) :- plain_type(IR, T), primitive(T, _, Bytes).
stored_bytes(IR, Bytes) :- ir_type(IR, _, /float), ir_type_size(IR, Bytes).
