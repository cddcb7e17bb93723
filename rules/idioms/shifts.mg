# Shifts and masks that stand for something else.

# A use that is part of an idiom, so that its opcode says nothing of the operand's sign.
Decl idiom_use(Inst, Index) descr [private(), shared()] bound [/inst, /number].

# A shift by the width less one, which is how compilers test and divide signed values.
Decl reads_sign(Inst, Value) descr [private(), shared()] bound [/inst, /value].

# An instruction extends the low Bytes of a value: by its sign with two shifts, or by zeros with a mask.
Decl sign_extends(Inst, Value, Bytes) descr [private(), shared()] bound [/inst, /value, /number].
Decl zero_extends(Inst, Value, Bytes) descr [private(), shared()] bound [/inst, /value, /number].

# At -O0 a shift is the source's own.
shift(I, Opcode, V, Amount, Bits) :-
  :list:member(Opcode, [/shl, /lshr, /ashr]), inst(I, F, Opcode), !function_level(F, /plain), operand(I, 1, C), constant_int(C, Amount),
  operand(I, 0, V), value_ir_type(I, IR), ir_type_bits(IR, Bits).

reads_sign(I, V) :- shift(I, /lshr, V, Amount, Bits), Bits = fn:plus(Amount, 1).

idiom_use(I, 0) :- reads_sign(I, _).

# The second shift is shorter where the result is also scaled, and longer where it is also divided.
sign_extends(I, V, Bytes) :-
  shift(I, /ashr, Raised, _, _), shift(Raised, /shl, V, Amount, Bits), register_part(Bytes, _), Bits = fn:plus(Amount, fn:mult(Bytes, 8)),
  Amount > 0.

idiom_use(I, 0) :- sign_extends(I, _, _).
idiom_use(Raised, 0) :- sign_extends(I, _, _), operand(I, 0, Raised).

zero_extends(I, V, Bytes) :- register_part(Bytes, Mask), constant_int(C, Mask), operand(I, 1, C), inst(I, _, /and), operand(I, 0, V).
