package llvm

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// wholePart returns a floating-point literal rounded toward zero, if it is finite and of a common format.
func wholePart(literal string) (whole int64, finite bool) {
	digits := strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(literal, "f"), "0x"), "K")
	bits, notBits := strconv.ParseUint(digits, 16, 64)
	x, err := strconv.ParseFloat(literal, 64)
	switch {
	case err == nil:
	case len(digits) == 20:
		return extendedWholePart(digits)
	case notBits != nil:
		return 0, false
	case literal[0] == 'f' && len(digits) == 8:
		x = float64(math.Float32frombits(uint32(bits)))
	case literal[0] != 'f' || len(digits) == 16:
		x = math.Float64frombits(bits)
	default:
		return 0, false
	}
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return 0, false
	}
	whole, _ = big.NewFloat(x).Int64()
	return whole, true
}

// extendedWholePart reads x87's format: a sign, 15 bits of exponent, and 64 of significand.
func extendedWholePart(digits string) (whole int64, finite bool) {
	const signBit, infinite, bias = 0x8000, 0x7fff, 16383 + 63
	head, _ := strconv.ParseUint(digits[:4], 16, 16)
	significand, err := strconv.ParseUint(digits[4:], 16, 64)
	x := new(big.Float).SetUint64(significand)
	if x.SetMantExp(x, int(head&infinite)-bias); head&signBit != 0 {
		x.Neg(x)
	}
	whole, _ = x.Int64()
	return whole, err == nil && head&infinite != infinite
}
