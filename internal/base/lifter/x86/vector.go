package x86

import (
	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// A vector is 128 bits as two words, the low one first. Vector instructions work on its lanes one by
// one, so that the fields which a compiler has packed together stay values of their own.
type vector [2]value

// An operation computes one lane of a result.
type operation func(t *translator, x, y value) value

var scalars = table{
	"MOVSS":     moveScalar(32),
	"MOVSD_XMM": moveScalar(64),
	"MOVD":      moveInteger(32),
	"MOVQ":      moveInteger(64),

	"ADDSS": scalar(32, binary(ssa.FAdd)), "ADDSD": scalar(64, binary(ssa.FAdd)),
	"SUBSS": scalar(32, binary(ssa.FSub)), "SUBSD": scalar(64, binary(ssa.FSub)),
	"MULSS": scalar(32, binary(ssa.FMul)), "MULSD": scalar(64, binary(ssa.FMul)),
	"DIVSS": scalar(32, binary(ssa.FDiv)), "DIVSD": scalar(64, binary(ssa.FDiv)),
	"MINSS": scalar(32, floatPick(ssa.Less)), "MINSD": scalar(64, floatPick(ssa.Less)),
	"MAXSS": scalar(32, floatPick(ssa.Greater)), "MAXSD": scalar(64, floatPick(ssa.Greater)),
	"CMPSS": scalar(32, floatMask), "CMPSD_XMM": scalar(64, floatMask),
	"SQRTSS": scalar(32, squareRoot), "SQRTSD": scalar(64, squareRoot),
	"ROUNDSS": scalar(32, round), "ROUNDSD": scalar(64, round),

	"COMISS UCOMISS": compareFloats(32),
	"COMISD UCOMISD": compareFloats(64),

	"CVTSI2SS":  func(t *translator) { t.writeScalar(t.Op(ssa.IntToFloat, 32, 0, t.read(t.count-1))) },
	"CVTSI2SD":  func(t *translator) { t.writeScalar(t.Op(ssa.IntToFloat, 64, 0, t.read(t.count-1))) },
	"CVTSS2SD":  func(t *translator) { t.writeScalar(t.Op(ssa.FloatToFloat, 64, 0, t.scalar(t.count-1, 32))) },
	"CVTSD2SS":  func(t *translator) { t.writeScalar(t.Op(ssa.FloatToFloat, 32, 0, t.scalar(t.count-1, 64))) },
	"CVTTSS2SI": func(t *translator) { t.write(0, t.Op(ssa.FloatToInt, t.bits(0), 0, t.scalar(1, 32))) },
	"CVTTSD2SI": func(t *translator) { t.write(0, t.Op(ssa.FloatToInt, t.bits(0), 0, t.scalar(1, 64))) },
	"CVTSS2SI": func(t *translator) {
		t.write(0, t.Op(ssa.FloatToInt, t.bits(0), 0, t.Builtin(ssa.Nearest, t.scalar(1, 32))))
	},
	"CVTSD2SI": func(t *translator) {
		t.write(0, t.Op(ssa.FloatToInt, t.bits(0), 0, t.Builtin(ssa.Nearest, t.scalar(1, 64))))
	},

	"VFMADD132SS VFMADD213SS VFMADD231SS VFMADD132SD VFMADD213SD VFMADD231SD":       fused(false, false),
	"VFMSUB132SS VFMSUB213SS VFMSUB231SS VFMSUB132SD VFMSUB213SD VFMSUB231SD":       fused(false, true),
	"VFNMADD132SS VFNMADD213SS VFNMADD231SS VFNMADD132SD VFNMADD213SD VFNMADD231SD": fused(true, false),
	"VFNMSUB132SS VFNMSUB213SS VFNMSUB231SS VFNMSUB132SD VFNMSUB213SD VFNMSUB231SD": fused(true, true),
}

// vectors are the instructions whose lanes may cross the middle of a 256-bit register.
var vectors = table{
	"MOVLPS MOVLPD": moveWord(0),
	"MOVHPS MOVHPD": moveWord(1),
	"MOVHLPS":       shuffle(64, func(i, _ int) int { return 3 - 2*i }),
	"MOVLHPS":       shuffle(64, func(i, _ int) int { return 2 * i }),

	"PEXTRB": extractLane(8), "PEXTRW": extractLane(16), "PEXTRD EXTRACTPS": extractLane(32), "PEXTRQ": extractLane(64),
	"PINSRB": insertLane(8), "PINSRW": insertLane(16), "PINSRD": insertLane(32), "PINSRQ": insertLane(64),
	"INSERTPS": (*translator).insertFloat,

	"PMOVMSKB": signBits(8), "MOVMSKPS": signBits(32), "MOVMSKPD": signBits(64),

	"PMOVZXBW": convert(8, 16, ssa.ZExt), "PMOVZXBD": convert(8, 32, ssa.ZExt), "PMOVZXBQ": convert(8, 64, ssa.ZExt),
	"PMOVSXBW": convert(8, 16, ssa.SExt), "PMOVSXBD": convert(8, 32, ssa.SExt), "PMOVSXBQ": convert(8, 64, ssa.SExt),
	"PMOVZXWD": convert(16, 32, ssa.ZExt), "PMOVZXWQ": convert(16, 64, ssa.ZExt), "PMOVZXDQ": convert(32, 64, ssa.ZExt),
	"PMOVSXWD": convert(16, 32, ssa.SExt), "PMOVSXWQ": convert(16, 64, ssa.SExt), "PMOVSXDQ": convert(32, 64, ssa.SExt),
	"CVTDQ2PS": convert(32, 32, ssa.IntToFloat), "CVTDQ2PD": convert(32, 64, ssa.IntToFloat),
	"CVTTPS2DQ": convert(32, 32, ssa.FloatToInt), "CVTTPD2DQ": convert(64, 32, ssa.FloatToInt),
	"CVTPS2PD": convert(32, 64, ssa.FloatToFloat), "CVTPD2PS": convert(64, 32, ssa.FloatToFloat),

	"VPBROADCASTB": broadcast(8), "VPBROADCASTW": broadcast(16),
	"VPBROADCASTD VBROADCASTSS": broadcast(32), "VPBROADCASTQ VBROADCASTSD": broadcast(64),
	"VPERMQ VPERMPD":            crossing(func(i, n int) int { return n >> (2 * i) & 3 }),
	"VPERM2F128 VPERM2I128":     crossing(func(i, n int) int { return n>>(i/2*4)&0xb*2 + i%2 }),
	"VPERMD VPERMPS":            (*translator).permuteAcross,
	"VINSERTF128 VINSERTI128":   (*translator).insertHalf,
	"VEXTRACTF128 VEXTRACTI128": (*translator).extractHalf,
}

// laneWise are the instructions that treat each half of a 256-bit register alike.
var laneWise = table{
	"MOVAPS MOVAPD MOVUPS MOVUPD MOVDQA MOVDQU LDDQU MOVNTDQ MOVNTDQA MOVNTPS MOVNTPD": func(t *translator) { t.writeVector(t.vector(1)) },

	"PAND ANDPS ANDPD":    packed(64, binary(ssa.And)),
	"POR ORPS ORPD":       packed(64, binary(ssa.Or)),
	"PXOR XORPS XORPD":    unlessSame(0, packed(64, binary(ssa.Xor))),
	"PANDN ANDNPS ANDNPD": packed(64, func(t *translator, x, y value) value { return t.Binary(ssa.And, t.Not(x), y) }),

	"PADDB": packed(8, binary(ssa.Add)), "PADDW": packed(16, binary(ssa.Add)), "PADDD": packed(32, binary(ssa.Add)), "PADDQ": packed(64, binary(ssa.Add)),
	"PSUBB": packed(8, binary(ssa.Sub)), "PSUBW": packed(16, binary(ssa.Sub)), "PSUBD": packed(32, binary(ssa.Sub)), "PSUBQ": packed(64, binary(ssa.Sub)),
	"PMULLW": packed(16, binary(ssa.Mul)), "PMULLD": packed(32, binary(ssa.Mul)),
	"PMULHW": packed(16, highProduct(ssa.SExt)), "PMULHUW": packed(16, highProduct(ssa.ZExt)),
	"PMULDQ": packed(64, lowProduct(ssa.SExt, 0)), "PMULUDQ": packed(64, lowProduct(ssa.ZExt, 0)),
	"PMADDWD": packed(32, func(t *translator, x, y value) value {
		return t.Binary(ssa.Add, lowProduct(ssa.SExt, 0)(t, x, y), lowProduct(ssa.SExt, 16)(t, x, y))
	}),

	"PCMPEQB": unlessSame(-1, packed(8, integerMask(ssa.Eq))), "PCMPEQW": unlessSame(-1, packed(16, integerMask(ssa.Eq))),
	"PCMPEQD": unlessSame(-1, packed(32, integerMask(ssa.Eq))), "PCMPEQQ": unlessSame(-1, packed(64, integerMask(ssa.Eq))),
	"PCMPGTB": packed(8, integerMask(ssa.Sgt)), "PCMPGTW": packed(16, integerMask(ssa.Sgt)),
	"PCMPGTD": packed(32, integerMask(ssa.Sgt)), "PCMPGTQ": packed(64, integerMask(ssa.Sgt)),
	"PMINSB": packed(8, pick(ssa.Slt)), "PMINSW": packed(16, pick(ssa.Slt)), "PMINSD": packed(32, pick(ssa.Slt)),
	"PMAXSB": packed(8, pick(ssa.Sgt)), "PMAXSW": packed(16, pick(ssa.Sgt)), "PMAXSD": packed(32, pick(ssa.Sgt)),
	"PMINUB": packed(8, pick(ssa.Ult)), "PMINUW": packed(16, pick(ssa.Ult)), "PMINUD": packed(32, pick(ssa.Ult)),
	"PMAXUB": packed(8, pick(ssa.Ugt)), "PMAXUW": packed(16, pick(ssa.Ugt)), "PMAXUD": packed(32, pick(ssa.Ugt)),
	"PABSB": packed(8, absolute), "PABSW": packed(16, absolute), "PABSD": packed(32, absolute),

	"PADDSB": packed(8, saturated(ssa.Add, ssa.SExt)), "PADDSW": packed(16, saturated(ssa.Add, ssa.SExt)),
	"PSUBSB": packed(8, saturated(ssa.Sub, ssa.SExt)), "PSUBSW": packed(16, saturated(ssa.Sub, ssa.SExt)),
	"PADDUSB": packed(8, saturated(ssa.Add, ssa.ZExt)), "PADDUSW": packed(16, saturated(ssa.Add, ssa.ZExt)),
	"PSUBUSB": packed(8, saturated(ssa.Sub, ssa.ZExt)), "PSUBUSW": packed(16, saturated(ssa.Sub, ssa.ZExt)),
	"PACKSSWB": pack(16, ssa.SExt), "PACKSSDW": pack(32, ssa.SExt), "PACKUSWB": pack(16, ssa.ZExt), "PACKUSDW": pack(32, ssa.ZExt),

	"PSLLW": shiftLanes(16, ssa.Shl), "PSLLD": shiftLanes(32, ssa.Shl), "PSLLQ": shiftLanes(64, ssa.Shl),
	"PSRLW": shiftLanes(16, ssa.LShr), "PSRLD": shiftLanes(32, ssa.LShr), "PSRLQ": shiftLanes(64, ssa.LShr),
	"PSRAW": shiftLanes(16, ssa.AShr), "PSRAD": shiftLanes(32, ssa.AShr),

	"VPSLLVD": packed(32, shiftLane(ssa.Shl)), "VPSLLVQ": packed(64, shiftLane(ssa.Shl)), "VPSRAVD": packed(32, shiftLane(ssa.AShr)),
	"VPSRLVD": packed(32, shiftLane(ssa.LShr)), "VPSRLVQ": packed(64, shiftLane(ssa.LShr)),

	"ADDPS": packed(32, binary(ssa.FAdd)), "ADDPD": packed(64, binary(ssa.FAdd)),
	"SUBPS": packed(32, binary(ssa.FSub)), "SUBPD": packed(64, binary(ssa.FSub)),
	"MULPS": packed(32, binary(ssa.FMul)), "MULPD": packed(64, binary(ssa.FMul)),
	"DIVPS": packed(32, binary(ssa.FDiv)), "DIVPD": packed(64, binary(ssa.FDiv)),
	"MINPS": packed(32, floatPick(ssa.Less)), "MINPD": packed(64, floatPick(ssa.Less)),
	"MAXPS": packed(32, floatPick(ssa.Greater)), "MAXPD": packed(64, floatPick(ssa.Greater)),
	"CMPPS": packed(32, floatMask), "CMPPD": packed(64, floatMask),
	"SQRTPS": packed(32, squareRoot), "SQRTPD": packed(64, squareRoot),
	"BLENDVPS": blendBySign(32), "BLENDVPD": blendBySign(64), "PBLENDVB": blendBySign(8),

	"PUNPCKLBW": interleave(8, 0), "PUNPCKLWD": interleave(16, 0), "PUNPCKLDQ UNPCKLPS": interleave(32, 0), "PUNPCKLQDQ UNPCKLPD": interleave(64, 0),
	"PUNPCKHBW": interleave(8, 8), "PUNPCKHWD": interleave(16, 4), "PUNPCKHDQ UNPCKHPS": interleave(32, 2), "PUNPCKHQDQ UNPCKHPD": interleave(64, 1),

	"SHUFPS":           shuffle(32, func(i, n int) int { return i/2*4 + n>>(2*i)&3 }),
	"SHUFPD":           shuffle(64, func(i, n int) int { return i*2 + n>>i&1 }),
	"BLENDPD":          shuffle(64, func(i, n int) int { return i + n>>i&1*2 }),
	"BLENDPS VPBLENDD": shuffle(32, func(i, n int) int { return i + n>>i&1*4 }),
	"PBLENDW":          shuffle(16, func(i, n int) int { return i + n>>i&1*8 }),
	"PALIGNR":          shuffle(8, func(i, n int) int { return (i + n) ^ 16 }),
	"PSHUFD VPERMILPS": permute(32, func(i, n int) int { return n >> (2 * i) & 3 }),
	"VPERMILPD":        permute(64, func(i, n int) int { return n >> i & 1 }),
	"PSHUFLW":          permute(16, func(i, n int) int { return [...]int{n >> (2 * i) & 3, i}[i/4] }),
	"PSHUFHW":          permute(16, func(i, n int) int { return [...]int{i, 4 + n>>(i%4*2)&3}[i/4] }),
	"MOVDDUP":          permute(64, func(int, int) int { return 0 }),
	"MOVSLDUP":         permute(32, func(i, _ int) int { return i &^ 1 }),
	"MOVSHDUP":         permute(32, func(i, _ int) int { return i | 1 }),
	"PSRLDQ":           permute(8, func(i, n int) int { return i + n }),
	"PSLLDQ":           permute(8, func(i, n int) int { return i - n }),
	"PSHUFB":           (*translator).shuffleBytes,
}

func binary(op ssa.Op) operation {
	return func(t *translator, x, y value) value { return t.Binary(op, x, y) }
}

func pick(p ssa.Predicate) operation {
	return func(t *translator, x, y value) value { return t.Choose(t.Compare(p, x, y), x, y) }
}

func floatPick(when ssa.Outcomes) operation {
	return func(t *translator, x, y value) value { return t.Choose(t.Op(ssa.FCmp, 1, int64(when), x, y), x, y) }
}

func integerMask(p ssa.Predicate) operation {
	return func(t *translator, x, y value) value { return t.Resize(ssa.SExt, t.Compare(p, x, y), x.Bits) }
}

// maskOutcomes has the sixteen comparisons that an immediate can choose.
var maskOutcomes = [...]ssa.Outcomes{1, 4, 5, 8, 14, 11, 10, 7, 9, 12, 13, 0, 6, 3, 2, 15}

func floatMask(t *translator, x, y value) value {
	n, _ := t.immediate()
	return t.Resize(ssa.SExt, t.Op(ssa.FCmp, 1, int64(maskOutcomes[n&15]), x, y), x.Bits)
}

func squareRoot(t *translator, _, y value) value { return t.Builtin(ssa.Sqrt, y) }

func round(t *translator, _, y value) value {
	const currentMode = 4
	if n, _ := t.immediate(); n&currentMode == 0 {
		return t.Builtin(ssa.Nearest+ssa.Builtin(n&3), y)
	}
	return t.Builtin(ssa.Nearest, y)
}

func absolute(t *translator, _, y value) value {
	return t.Choose(t.CompareWith(ssa.Slt, y, 0), t.Binary(ssa.Sub, t.Const(y.Bits, 0), y), y)
}

// shiftLane shifts by a count that may be wider than the lane, and beyond its width.
func shiftLane(op ssa.Op) operation {
	return func(t *translator, x, count value) value {
		within := t.CompareWith(ssa.Ult, count, int64(x.Bits))
		shifted := t.Binary(op, x, t.Choose(within, t.Part(count, 0, x.Bits), t.Const(x.Bits, int64(x.Bits-1))))
		if op == ssa.AShr {
			return shifted
		}
		return t.Choose(within, shifted, t.Const(x.Bits, 0))
	}
}

func highProduct(extension ssa.Op) operation {
	return func(t *translator, x, y value) value {
		return t.Part(t.wideProduct(extension, x, y), int(x.Bits), x.Bits)
	}
}

// lowProduct multiplies one half of each lane into the whole.
func lowProduct(extension ssa.Op, from int) operation {
	return func(t *translator, x, y value) value {
		return t.wideProduct(extension, t.Part(x, from, x.Bits/2), t.Part(y, from, x.Bits/2))
	}
}

// clamp halves the width of a signed number, which stops at the ends of the signed or unsigned range.
func (t *translator) clamp(x value, extension ssa.Op) value {
	least, most := int64(0), int64(1)<<(x.Bits/2)-1
	if extension == ssa.SExt {
		least, most = -most/2-1, most/2
	}
	return t.Part(pick(ssa.Slt)(t, pick(ssa.Sgt)(t, x, t.Const(x.Bits, least)), t.Const(x.Bits, most)), 0, x.Bits/2)
}

func saturated(op, extension ssa.Op) operation {
	return func(t *translator, x, y value) value {
		return t.clamp(t.Binary(op, t.Resize(extension, x, 2*x.Bits), t.Resize(extension, y, 2*x.Bits)), extension)
	}
}
