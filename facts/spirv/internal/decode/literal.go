package decode

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Width returns the bits of an OpTypeInt or OpTypeFloat, and 0 for any other instruction.
func (in *Instruction) Width() uint32 {
	if in.Name == "OpTypeInt" || in.Name == "OpTypeFloat" {
		return in.Operands[0].Word()
	}
	return 0
}

// IsSigned reports whether the instruction is an OpTypeInt with its signedness set.
func (in *Instruction) IsSigned() bool { return in.Name == "OpTypeInt" && in.Operands[1].Word() != 0 }

// Text returns the string that a LiteralString holds.
func (o Operand) Text() string {
	data := make([]byte, 0, 4*len(o.Words))
	for _, word := range o.Words {
		data = binary.LittleEndian.AppendUint32(data, word)
	}
	data, _, _ = bytes.Cut(data, []byte{0})
	return strings.ToValidUTF8(string(data), "\uFFFD")
}

func (o Operand) width() uint32 {
	if o.Type == nil {
		return 32
	}
	return o.Type.Width()
}

// bits returns the literal without whatever fills its words above its width.
func (o Operand) bits() (bits uint64, fits bool) {
	if bits = uint64(o.Word()); len(o.Words) > 1 {
		bits |= uint64(o.Words[1]) << 32
	}
	return bits & (1<<min(o.width(), 64) - 1), o.width() <= 64
}

// Signed returns an integer literal of at most 64 bits, read as signed in its own width.
func (o Operand) Signed() (n int64, fits bool) {
	bits, fits := o.bits()
	spare := 64 - min(o.width(), 64)
	return int64(bits<<spare) >> spare, fits
}

// Integer returns an integer literal as its type reads it, if an int64 can hold that.
func (o Operand) Integer() (n int64, fits bool) {
	if o.IsFloat() {
		return 0, false
	}
	if o.Type != nil && o.Type.IsSigned() {
		return o.Signed()
	}
	bits, fits := o.bits()
	return int64(bits), fits && bits <= math.MaxInt64
}

// IsFloat reports whether the operand is a floating-point literal.
func (o Operand) IsFloat() bool {
	return o.Kind.Name == "LiteralFloat" || o.Type != nil && o.Type.Name == "OpTypeFloat"
}

// Float returns a finite IEEE literal of 16, 32 or 64 bits. A narrow one comes back as the shortest
// decimal that identifies it, so that 0.1 in the source is 0.1 in a query.
func (o Operand) Float() (f float64, finite bool) {
	if !o.IsFloat() || o.Type != nil && len(o.Type.Operands) > 1 {
		return 0, false
	}
	switch bits, _ := o.bits(); o.width() {
	case 16:
		f = fromHalf(uint16(bits))
	case 32:
		f = float64(math.Float32frombits(uint32(bits)))
		f, _ = strconv.ParseFloat(strconv.FormatFloat(f, 'g', -1, 32), 64)
	case 64:
		f = math.Float64frombits(bits)
	default:
		return 0, false
	}
	return f, !math.IsInf(f, 0) && !math.IsNaN(f)
}

func fromHalf(bits uint16) float64 {
	sign, exponent, fraction := 1-2*float64(bits>>15), int(bits>>10&0x1f), float64(bits&0x3ff)
	switch exponent {
	case 0:
		return sign * math.Ldexp(fraction, -24)
	case 0x1f:
		return math.NaN()
	}
	return sign * math.Ldexp(1024+fraction, exponent-25)
}

// Hex returns the words of a literal as one hexadecimal number.
func (o Operand) Hex() string {
	text := fmt.Appendf(nil, "0x%x", o.Words[len(o.Words)-1])
	for i := len(o.Words) - 2; i >= 0; i-- {
		text = fmt.Appendf(text, "%08x", o.Words[i])
	}
	return string(text)
}
