# What each core opcode requires, and how it reads integers. docs/spirv.md explains the words.

Decl position(Position) descr [sort(), private()] bound [/number] bound [fn:Singleton(/each)].

# Opcodes, the word for their result, and the word for each operand by position or for /each.
# Operands that have no word here are dealt with in composites.mg, paths.mg and calls.mg.
Decl spirv_row(Operations, Result, Operands) descr [private()] bound [fn:List(/name), /name, fn:Map(/position, /name)].

# Arithmetic
spirv_row([/OpIAdd, /OpISub, /OpIMul, /OpBitwiseOr, /OpBitwiseXor, /OpBitwiseAnd, /OpNot], /int, [/each: /int_like_result]).
spirv_row([/OpSNegate, /OpSDiv, /OpSRem, /OpSMod], /int, [/each: /int_like_result]).
spirv_row([/OpUDiv, /OpUMod], /uint, [/each: /result]).
spirv_row([/OpIAddCarry, /OpISubBorrow, /OpUMulExtended], /uint_pair, [/each: /first_member]).
spirv_row([/OpSMulExtended], /int_pair, [/each: /first_member]).
spirv_row([/OpFNegate, /OpFAdd, /OpFSub, /OpFMul, /OpFDiv, /OpFRem, /OpFMod], /float, [/each: /result]).
spirv_row([/OpQuantizeToF16, /OpDPdx, /OpDPdy, /OpFwidth, /OpDPdxFine, /OpDPdyFine, /OpFwidthFine,
  /OpDPdxCoarse, /OpDPdyCoarse, /OpFwidthCoarse], /float32, [0: /result]).

# Vectors and matrices
spirv_row([/OpVectorTimesScalar], /float_vector, [0: /result, 1: /lane]).
spirv_row([/OpMatrixTimesScalar], /matrix, [0: /result, 1: /lane]).
spirv_row([/OpVectorTimesMatrix], /float_vector, [0: /factor, 1: /factor]).
spirv_row([/OpMatrixTimesVector], /float_vector, [0: /factor, 1: /factor]).
spirv_row([/OpMatrixTimesMatrix, /OpOuterProduct, /OpTranspose], /matrix, [/each: /factor]).
spirv_row([/OpDot], /float_scalar, [0: /lanes, 1: /first]).

# Bits
spirv_row([/OpShiftLeftLogical, /OpShiftRightLogical, /OpShiftRightArithmetic], /int, [0: /int_like_result, 1: /ints]).
spirv_row([/OpBitFieldInsert], /int, [0: /result, 1: /result, 2: /int_scalar, 3: /int_scalar]).
spirv_row([/OpBitFieldSExtract, /OpBitFieldUExtract], /int, [0: /result, 1: /int_scalar, 2: /int_scalar]).
spirv_row([/OpBitReverse], /int, [0: /result]).
spirv_row([/OpBitCount], /int, [0: /ints]).

# Comparisons and logic
spirv_row([/OpIEqual, /OpINotEqual, /OpSLessThan, /OpSLessThanEqual, /OpSGreaterThan, /OpSGreaterThanEqual,
  /OpULessThan, /OpULessThanEqual, /OpUGreaterThan, /OpUGreaterThanEqual], /bool, [0: /ints, 1: /int_like_first]).
spirv_row([/OpFOrdEqual, /OpFUnordEqual, /OpFOrdNotEqual, /OpFUnordNotEqual, /OpFOrdLessThan, /OpFUnordLessThan,
  /OpFOrdGreaterThan, /OpFUnordGreaterThan, /OpFOrdLessThanEqual, /OpFUnordLessThanEqual, /OpFOrdGreaterThanEqual,
  /OpFUnordGreaterThanEqual, /OpLessOrGreater, /OpOrdered, /OpUnordered], /bool, [0: /floats, 1: /first]).
spirv_row([/OpIsNan, /OpIsInf, /OpIsFinite, /OpIsNormal, /OpSignBitSet], /bool, [0: /floats]).
spirv_row([/OpLogicalEqual, /OpLogicalNotEqual, /OpLogicalOr, /OpLogicalAnd, /OpLogicalNot], /bool, [/each: /result]).
spirv_row([/OpAny, /OpAll], /bool_scalar, [0: /bool_vector]).
spirv_row([/OpSelect], /selectable, [0: /selector, 1: /result, 2: /result]).

# Conversions
spirv_row([/OpConvertFToU], /uint, [0: /floats]).
spirv_row([/OpConvertFToS], /int, [0: /floats]).
spirv_row([/OpConvertSToF, /OpConvertUToF], /float, [0: /ints]).
spirv_row([/OpSConvert], /int, [0: /resized_ints]).
spirv_row([/OpUConvert], /uint, [0: /resized_ints]).
spirv_row([/OpFConvert], /float, [0: /resized_floats]).
spirv_row([/OpSatConvertSToU, /OpSatConvertUToS], /int, [0: /ints]).
spirv_row([/OpConvertPtrToU], /uint_scalar, [0: /physical_pointer]).
spirv_row([/OpConvertUToPtr], /physical_pointer, [0: /int_scalar]).
spirv_row([/OpPtrCastToGeneric], /generic_pointer, [0: /pointer_like_result]).
spirv_row([/OpGenericCastToPtr], /pointer, [0: /pointer_like_result]).
spirv_row([/OpBitcast], /bits, [0: /same_bits]).

# Memory
spirv_row([/OpVariable], /pointer, [1: /result_pointee]).
spirv_row([/OpLoad], /any, [0: /pointer_to_result]).
spirv_row([/OpStore], /any, [0: /pointer, 1: /first_pointee]).
spirv_row([/OpCopyMemory], /any, [0: /pointer, 1: /pointer_like_first]).
spirv_row([/OpCopyMemorySized], /any, [0: /pointer, 1: /pointer, 2: /int_scalar]).
spirv_row([/OpAccessChain, /OpInBoundsAccessChain, /OpPtrAccessChain, /OpInBoundsPtrAccessChain], /pointer, [0: /pointer]).
spirv_row([/OpArrayLength], /uint_scalar, [0: /pointer]).
spirv_row([/OpPtrEqual, /OpPtrNotEqual], /bool_scalar, [0: /pointer, 1: /first]).
spirv_row([/OpPtrDiff], /int_scalar, [0: /pointer, 1: /first]).

# Atomics. Scopes and memory semantics are alike in every opcode; see needs.mg.
spirv_row([/OpAtomicLoad, /OpAtomicExchange], /atomic, [0: /pointer_to_result, 3: /result]).
spirv_row([/OpAtomicStore], /any, [0: /atomic_pointer, 3: /first_pointee]).
spirv_row([/OpAtomicIAdd, /OpAtomicISub, /OpAtomicAnd, /OpAtomicOr, /OpAtomicXor, /OpAtomicIIncrement, /OpAtomicIDecrement,
  /OpAtomicSMin, /OpAtomicSMax, /OpAtomicUMin, /OpAtomicUMax], /int_scalar, [0: /pointer_to_result, 3: /result]).
spirv_row([/OpAtomicCompareExchange, /OpAtomicCompareExchangeWeak], /int_scalar, [0: /pointer_to_result, 4: /result, 5: /result]).

# Composites
spirv_row([/OpVectorExtractDynamic], /scalar, [0: /lanes, 1: /int_scalar]).
spirv_row([/OpVectorInsertDynamic], /vector, [0: /result, 1: /lane, 2: /int_scalar]).
spirv_row([/OpVectorShuffle], /vector, [/each: /lanes]).
spirv_row([/OpCompositeConstruct, /OpConstantComposite, /OpSpecConstantComposite], /composite, [/each: /part]).
spirv_row([/OpCompositeExtract], /any, [0: /composite]).
spirv_row([/OpCompositeInsert], /composite, [0: /part_reached, 1: /result]).
spirv_row([/OpCopyObject], /any, [0: /result]).
spirv_row([/OpCopyLogical], /aggregate, [0: /aggregate]).

# Control flow
spirv_row([/OpBranchConditional], /any, [0: /bool_scalar]).
spirv_row([/OpSwitch], /any, [0: /int_scalar]).

# The sign with which operations read their operands, by position or for /each.
Decl spirv_reading(Operations, Signs) descr [private()] bound [fn:List(/name), fn:Map(/position, /name)].

spirv_reading([/OpSNegate, /OpSDiv, /OpSRem, /OpSMod, /OpSMulExtended, /OpSLessThan, /OpSLessThanEqual, /OpSGreaterThan,
  /OpSGreaterThanEqual, /OpConvertSToF, /OpSConvert, /OpSatConvertSToU], [/each: /signed]).
spirv_reading([/OpUDiv, /OpUMod, /OpIAddCarry, /OpISubBorrow, /OpUMulExtended, /OpULessThan, /OpULessThanEqual,
  /OpUGreaterThan, /OpUGreaterThanEqual, /OpConvertUToF, /OpUConvert, /OpSatConvertUToS, /OpConvertUToPtr,
  /OpShiftRightLogical, /OpBitFieldUExtract], [/each: /unsigned]).
spirv_reading([/OpShiftLeftLogical], [1: /unsigned]).
spirv_reading([/OpShiftRightArithmetic], [0: /signed, 1: /unsigned]).
spirv_reading([/OpBitFieldInsert], [2: /unsigned, 3: /unsigned]).
spirv_reading([/OpBitFieldSExtract], [0: /signed, 1: /unsigned, 2: /unsigned]).
spirv_reading([/OpCopyMemorySized], [2: /unsigned]).
spirv_reading([/OpAtomicSMin, /OpAtomicSMax], [0: /signed, 3: /signed]).
spirv_reading([/OpAtomicUMin, /OpAtomicUMax], [0: /unsigned, 3: /unsigned]).

# Groups and subgroups. The scope comes first, and then the group operation if there is one.
spirv_reading([/OpGroupSMin, /OpGroupSMax, /OpGroupSMinNonUniformAMD, /OpGroupSMaxNonUniformAMD, /OpGroupNonUniformSMin,
  /OpGroupNonUniformSMax], [2: /signed]).
spirv_reading([/OpGroupUMin, /OpGroupUMax, /OpGroupUMinNonUniformAMD, /OpGroupUMaxNonUniformAMD, /OpGroupNonUniformUMin,
  /OpGroupNonUniformUMax], [2: /unsigned]).

# Integer dot products. The third operand is the accumulator.
spirv_reading([/OpSDot, /OpSDotAccSat], [/each: /signed]).
spirv_reading([/OpUDot, /OpUDotAccSat], [/each: /unsigned]).
spirv_reading([/OpSUDot, /OpSUDotAccSat], [0: /signed, 1: /unsigned, 2: /signed]).
