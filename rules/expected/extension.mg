# signext and zeroext: the ABI widens a small integer as its sign in the source demands.

rule_rank(/extension_attribute, 40).

extension_kind(/signext, /signed).
extension_kind(/zeroext, /unsigned).

extended(Subject, Slot, Kind) :- attribute(Subject, Slot, Attribute), extension_kind(Attribute, Kind).

# These processors keep every 32-bit integer extended by its top bit, so that signext shows no sign.
always_extended(IR, /signed) :-
  module_triple(M, Triple), :string:matches(Triple, "^(riscv64|mips64|mipsisa64|mipsn32|loongarch64).*"), ir_type(IR, M, /int), ir_type_bits(IR, 32).

# The call's own attribute counts first. The callee's counts if the call has the callee's signature.
argument_kind(I, N, Kind) :- extended(I, N, Kind), call_site(I, _, _, _).
argument_kind(I, N, Kind) :-
  extended(F, N, Kind), function_ir_type(F, Signature), call_site(I, F, _, _), stated_ir_type(I, Signature),
  !extended(I, N, _).

# A signature lists no variadic extras, so they get no type.
proposed_type(I, N, Type, /extension_attribute) :-
  argument_kind(I, N, Kind), stated_ir_type(I, Signature), ir_type_part(Signature, N, IR), !always_extended(IR, Kind),
  sized_type(IR, Kind, Type).

proposed_type(I, 0, Type, /extension_attribute) :-
  extended(F, /return, Kind), inst(I, F, /ret), operand(I, 0, V), value_ir_type(V, IR), !always_extended(IR, Kind),
  sized_type(IR, Kind, Type).
