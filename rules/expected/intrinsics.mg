# Intrinsics that fix the sign or the role of an argument. Flags and alignments, which come last and
# differ between LLVM versions, have no row.

rule_rank(/intrinsic, 70).

# Intrinsics whose first two arguments have one sign.
pair_wants("llvm.smax", /signed).
pair_wants("llvm.smin", /signed).
pair_wants("llvm.scmp", /signed).
pair_wants("llvm.sadd.with.overflow", /signed).
pair_wants("llvm.ssub.with.overflow", /signed).
pair_wants("llvm.smul.with.overflow", /signed).
pair_wants("llvm.sadd.sat", /signed).
pair_wants("llvm.ssub.sat", /signed).
pair_wants("llvm.smul.fix", /signed).
pair_wants("llvm.smul.fix.sat", /signed).
pair_wants("llvm.sdiv.fix", /signed).
pair_wants("llvm.sdiv.fix.sat", /signed).

pair_wants("llvm.umax", /unsigned).
pair_wants("llvm.umin", /unsigned).
pair_wants("llvm.ucmp", /unsigned).
pair_wants("llvm.uadd.with.overflow", /unsigned).
pair_wants("llvm.usub.with.overflow", /unsigned).
pair_wants("llvm.umul.with.overflow", /unsigned).
pair_wants("llvm.uadd.sat", /unsigned).
pair_wants("llvm.usub.sat", /unsigned).
pair_wants("llvm.ushl.sat", /unsigned).
pair_wants("llvm.umul.fix", /unsigned).
pair_wants("llvm.umul.fix.sat", /unsigned).
pair_wants("llvm.udiv.fix", /unsigned).
pair_wants("llvm.udiv.fix.sat", /unsigned).

intrinsic_wants(Name, 0, Kind) :- pair_wants(Name, Kind).
intrinsic_wants(Name, 1, Kind) :- pair_wants(Name, Kind).

intrinsic_wants("llvm.abs", 0, /signed).
intrinsic_wants("llvm.sshl.sat", 0, /signed).
intrinsic_wants("llvm.sshl.sat", 1, /unsigned).  # a shift amount
intrinsic_wants("llvm.vector.reduce.smax", 0, /signed).
intrinsic_wants("llvm.vector.reduce.smin", 0, /signed).
intrinsic_wants("llvm.vector.reduce.umax", 0, /unsigned).
intrinsic_wants("llvm.vector.reduce.umin", 0, /unsigned).
intrinsic_wants("llvm.experimental.vector.reduce.smax", 0, /signed).  # their names before LLVM 12
intrinsic_wants("llvm.experimental.vector.reduce.smin", 0, /signed).
intrinsic_wants("llvm.experimental.vector.reduce.umax", 0, /unsigned).
intrinsic_wants("llvm.experimental.vector.reduce.umin", 0, /unsigned).

# The C function whose work an intrinsic does.
Decl memory_intrinsic(Name, Function) descr [private(), shared()] bound [/string, /string].

memory_intrinsic("llvm.memcpy", "memcpy").
memory_intrinsic("llvm.memcpy.inline", "memcpy").
memory_intrinsic("llvm.memcpy.element.unordered.atomic", "memcpy").
memory_intrinsic("llvm.memmove", "memmove").
memory_intrinsic("llvm.memmove.element.unordered.atomic", "memmove").
memory_intrinsic("llvm.memset", "memset").
memory_intrinsic("llvm.memset.inline", "memset").
memory_intrinsic("llvm.memset.element.unordered.atomic", "memset").

source_wants("memcpy", /const_pointer).
source_wants("memmove", /const_pointer).
source_wants("memset", /number).

intrinsic_wants(Name, 0, /pointer) :- memory_intrinsic(Name, _).
intrinsic_wants(Name, 1, Kind) :- memory_intrinsic(Name, Function), source_wants(Function, Kind).
intrinsic_wants(Name, 2, /unsigned) :- memory_intrinsic(Name, _).

argument_wants(F, N, Kind) :- intrinsic_name(F, Name), intrinsic_wants(Name, N, Kind).

proposed_type(I, N, Type, /intrinsic) :-
  argument_wants(F, N, Kind), call_site(I, F, _, Count), N < Count,
  operand(I, N, V), value_ir_type(V, IR), sized_type(IR, Kind, Type).
