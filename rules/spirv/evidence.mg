# What a kernel's code shows of the signs of its integers, under the names and weights of rules/recover.
#
# SPIR-V states what every pointer points to, so only the sign is open. A vector, array or pointer
# therefore stands for the integers in it: it is weighed like one, and linked to what is taken from it.

# A value of a signless type, and the size of the integers in it.
Decl spirv_signless(Value, Bytes) descr [private(), shared()] bound [/value, /number].

# A constant is an instruction here, but as in LLVM it is no variable: it would link all its users.
Decl spirv_constant(Value) descr [private(), shared()] bound [/value].

spirv_signless(V, Bytes) :- spirv_typed(V, T), spirv_signless_type(T, Bytes).
spirv_constant(V) :- spirv_typed(V, _), constant_kind(V, _).

integer_value(V, Bytes) :- spirv_signless(V, Bytes).
variable_of(I, I) :-
  spirv_signless(I, _), spirv_typed(I, T), !scalar_form(T, _, _), !slot_load(_, I), !stack_slot(I), !spirv_constant(I).

use(I, Op, Position, V) :- spirv_argument(I, Op, Position, N), operand(I, N, V), spirv_signless(V, _).
makes(I, Op) :- spirv_operation(I, Op, _), spirv_signless(I, _).

# The evidence that operations give of their result, and of their operand 0 or all of them.
shows_result(Ops, Name) :- shows_operands(Ops, Name).
shows_result(Ops, Name) :- shows_first(Ops, Name).
shows_result([/OpConvertFToS, /OpSatConvertUToS], /signed_operation).
shows_result([/OpConvertFToU, /OpSatConvertSToU, /OpenCL/s_abs, /OpenCL/s_abs_diff], /unsigned_operation).

shows_operands([/OpSDiv, /OpSRem, /OpSMod], /signed_division).
shows_operands([/OpUDiv, /OpUMod], /unsigned_division).
shows_operands([/OpSNegate], /negation).
shows_operands([/OpBitwiseAnd, /OpBitwiseOr], /masked).
shows_operands([/OpBitwiseXor], /scrambled).
shows_operands([/OpGroupSMin, /OpGroupSMax, /OpGroupNonUniformSMin, /OpGroupNonUniformSMax], /signed_operation).
shows_operands([/OpGroupUMin, /OpGroupUMax, /OpGroupNonUniformUMin, /OpGroupNonUniformUMax], /unsigned_operation).

# A shift amount or a bit field's place keeps its own type.
shows_first([/OpShiftRightArithmetic], /arithmetic_shift).
shows_first([/OpShiftRightLogical], /logical_shift).
shows_first([/OpShiftLeftLogical], /shifted_left).
shows_first([/OpBitFieldSExtract], /signed_operation).
shows_first([/OpBitFieldUExtract], /unsigned_operation).

of_result(Op, Name) :- shows_result(Ops, Name), :list:member(Op, Ops).
of_operands(Op, Name) :- shows_operands(Ops, Name), :list:member(Op, Ops).
of_first(Op, Name) :- shows_first(Ops, Name), :list:member(Op, Ops).

value_shows(I, Name, I) :- makes(I, Op), of_result(Op, Name).
value_shows(V, Name, I) :- use(I, Op, _, V), of_operands(Op, Name).
value_shows(V, Name, I) :- use(I, Op, 0, V), of_first(Op, Name).

# Comparisons.
comparison(I) :- spirv_word(I, _, /int_like_first).
ordered(I, V, Sign) :- comparison(I), spirv_read_as(I, N, Sign), operand(I, N, V), spirv_signless(V, _).
bounded(I) :- comparison(I), operand(I, _, C), constant_int(C, _).

value_shows(V, /signed_comparison, I) :- ordered(I, V, /signed).
value_shows(V, /unsigned_comparison, I) :- ordered(I, V, /unsigned), !bounded(I).
value_shows(V, /unsigned_bound, I) :- ordered(I, V, /unsigned), bounded(I).

# Translators also use the conversions to truncate, which says nothing of a sign.
converted(I, Op, V, From, To) :- use(I, Op, 0, V), spirv_word(I, _, /resized_ints), spirv_signless(V, From), spirv_signless(I, To).
extended(I, Op, V, From) :- converted(I, Op, V, From, To), From < To.

value_shows(V, /narrow_sign_extension, I) :- extended(I, /OpSConvert, V, From), From < 4.
value_shows(V, /sign_extension, I) :- extended(I, /OpSConvert, V, From), From >= 4.
value_shows(V, /narrow_zero_extension, I) :- extended(I, /OpUConvert, V, From), From < 4.
value_shows(V, /zero_extension, I) :- extended(I, /OpUConvert, V, From), From >= 4.
value_shows(I, /sign_extended, I) :- extended(I, /OpSConvert, _, _).
value_shows(I, /promoted, I) :- extended(I, /OpUConvert, _, _), spirv_signless(I, 4).
value_shows(I, /zero_extended, I) :- extended(I, /OpUConvert, _, _), !spirv_signless(I, 4).

# Whatever else reads with a sign: conversions to float, atomics, OpenCL's functions. An index is read
# as signed whatever it was in the source.
special(I) :- spirv_operation(I, Op, _), of_operands(Op, _).
special(I) :- spirv_operation(I, Op, _), of_first(Op, _).
special(I) :- spirv_operation(I, /OpBitFieldInsert, _).
special(I) :- comparison(I).
special(I) :- spirv_word(I, _, /resized_ints).
special(I) :- spirv_index(I, _).

operation_sign(/signed, /signed_operation). operation_sign(/unsigned, /unsigned_operation).

other_reading(I, Op, Position, V, Name) :-
  spirv_read_as(I, N, Sign), !special(I), operation_sign(Sign, Name), spirv_argument(I, Op, Position, N), operand(I, N, V).

value_shows(V, Name, I) :- other_reading(I, _, _, V, Name), spirv_signless(V, _).
value_shows(I, Name, I) :- other_reading(I, Op, 0, _, Name), makes(I, Op), !of_result(Op, _), Op != /OpConvertUToPtr .

# What the translator keeps of LLVM's nsw, signext and zeroext.
no_wrap(I) :- spirv_signless(I, Bytes), Bytes >= 4, spirv_decoration(I, /NoSignedWrap, _), !spirv_decoration(I, /NoUnsignedWrap, _),
  spirv_operation(I, Op, _), Op != /OpShiftLeftLogical .

value_shows(I, /no_signed_wrap, I) :- no_wrap(I).
value_shows(V, /no_signed_wrap, I) :- no_wrap(I), use(I, _, _, V).

by_attribute(/Sext, /signed_attribute). by_attribute(/Zext, /unsigned_attribute).

attributed(V, Name) :- spirv_decoration(V, /FuncParamAttr, Attribute), by_attribute(Attribute, Name).

value_shows(P, Name, F) :- attributed(P, Name), param(F, _, P), spirv_signless(P, _).
subject_shows(S, Name, F) :- attributed(F, Name), result_subject(F, S).

# Links: the operations whose result has the type of their operands.
carries([/OpIAdd, /OpISub, /OpIMul], /arithmetic).
carries([/OpBitwiseAnd, /OpBitwiseOr, /OpBitwiseXor, /OpNot], /bitwise).
carries([/OpCompositeConstruct, /OpCompositeInsert, /OpVectorShuffle], /assigned).

first_carries([/OpShiftLeftLogical], /bitwise).
first_carries([/OpCompositeExtract, /OpVectorExtractDynamic, /OpAtomicLoad, /OpAtomicExchange, /OpAtomicCompareExchange,
  /OpAtomicIAdd, /OpAtomicISub, /OpAtomicIIncrement, /OpAtomicIDecrement], /loaded).
first_carries([/OpVectorInsertDynamic, /OpCopyObject], /assigned).

# The operand that is written, and the pointer to where.
writes(/OpStore, 1, 0). writes(/OpCopyMemory, 1, 0). writes(/OpenCL/vstoren, 0, 2).
writes(Op, 3, 0) :- :list:member(Op, [/OpAtomicStore, /OpAtomicExchange, /OpAtomicIAdd, /OpAtomicISub]).

value_link(V, I, Link) :- carries(Ops, Link), :list:member(Op, Ops), use(I, Op, _, V).
value_link(V, I, Link) :- first_carries(Ops, Link), :list:member(Op, Ops), use(I, Op, 0, V).
value_link(P, I, /loaded) :- use(I, /OpLoad, 0, P), !stack_slot(P).
value_link(P, I, /loaded) :- use(I, /OpenCL/vloadn, 1, P).
value_link(V, P, /stored) :- writes(Op, From, To), use(I, Op, From, V), use(I, Op, To, P), !stack_slot(P).
value_link(A, B, /compared) :- comparison(I), use(I, _, 0, A), use(I, _, 1, B).
value_link(V, I, /widened) :- extended(I, _, V, _).
value_link(V, I, /narrowed) :- converted(I, _, V, From, To), To < From.

variable_gets(I, V, I) :- use(I, /OpPhi, _, V).
variable_gets(I, V, I) :- use(I, /OpSelect, _, V).

# An element's address stands for the same integers as its array, and all addresses of one member of
# a struct for the same as the first.
adds_constant(I, Base) :- spirv_index(I, _), use(I, _, 0, Base), spirv_signless(I, _).

last_step(I, Last) :- spirv_member_step(I, N, Struct, Member), spirv_index(I, N) |> do fn:group_by(I), let Last = fn:max(N).

# An access chain, and the member of a struct that it ends in or within.
Decl spirv_member_address(Inst, Struct, Member) descr [private()] bound [/inst, /ir_type, /number].

spirv_member_address(I, Struct, Member) :- last_step(I, N), spirv_member_step(I, N, Struct, Member), spirv_signless(I, _), !spirv_constant(I).

first_address(Struct, Member, First) :- spirv_member_address(I, Struct, Member) |> do fn:group_by(Struct, Member), let First = fn:min(I).

adds_constant(I, First) :- spirv_member_address(I, Struct, Member), first_address(Struct, Member, First), I != First.
