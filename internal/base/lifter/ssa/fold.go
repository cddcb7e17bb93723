package ssa

import "math/bits"

// fold returns a simpler form of an operation on resolved operands, or nil if it knows none. No
// identity changes a signed operation to an unsigned one or back, since the rules weigh those.
func (b *Builder) fold(op Op, width uint8, aux int64, x, y, z *Value) *Value {
	switch op {
	case Add, Mul, And, Or, Xor:
		if rank(x) > rank(y) {
			return b.Binary(op, y, x)
		}
		fallthrough
	case Sub, Shl, LShr, AShr:
		switch {
		case width > 64:
			return nil
		case x.Op == Const && y.Op == Const:
			return b.Const(width, evaluate(op, x, y))
		case y.Op == Const:
			return b.foldWithConstant(op, x, y)
		}
		return b.foldBinary(op, x, y)
	case ZExt, SExt:
		return b.foldExtension(op, width, x)
	case Extract:
		return b.foldExtract(x, int(aux), width)
	case Insert:
		return b.foldInsert(x, int(aux), y)
	case Concat:
		return b.foldConcat(x, y)
	case Select:
		return b.foldSelect(x, y, z)
	case ICmp:
		return b.foldCompare(Predicate(aux), x, y)
	case Load:
		if x.Op == Address && b.Constant != nil {
			return b.Constant(b.Func, uint64(x.Aux), width)
		}
	}
	return nil
}

// rank orders the operands of a commutative operation: addresses first, constants last.
func rank(v *Value) int {
	switch v.Op {
	case Frame, Address:
		return 0
	case Const:
		return 2
	}
	return 1
}

func evaluate(op Op, x, y *Value) int64 {
	switch op {
	case Add:
		return x.Aux + y.Aux
	case Sub:
		return x.Aux - y.Aux
	case Mul:
		return x.Aux * y.Aux
	case And:
		return x.Aux & y.Aux
	case Or:
		return x.Aux | y.Aux
	case Xor:
		return x.Aux ^ y.Aux
	case Shl:
		return x.Aux << y.Unsigned()
	case LShr:
		return int64(x.Unsigned() >> y.Unsigned())
	}
	return x.Aux >> y.Unsigned()
}

// constantOperand returns the second operand of v, if v is op with a constant.
func constantOperand(v *Value, op Op) (int64, bool) {
	if v.Op == op && v.Arg(1).Op == Const {
		return v.Arg(1).Aux, true
	}
	return 0, false
}

// Multiple returns v as some value times a constant, which may be 1.
func (v *Value) Multiple() (*Value, int64) {
	if n, ok := constantOperand(v, Mul); ok {
		return v.Arg(0), n
	}
	if n, ok := constantOperand(v, Shl); ok && n >= 0 && n < 32 {
		return v.Arg(0), 1 << n
	}
	return v, 1
}

// truth returns the condition of which v is an extension, or nil.
func truth(v *Value, extension Op) *Value {
	if v.Op == extension && v.Arg(0).Bits == 1 {
		return v.Arg(0)
	}
	return nil
}

// maxRealignment is the largest alignment that a function is taken to give its frame.
const maxRealignment = 4096

func (b *Builder) foldWithConstant(op Op, x, c *Value) *Value {
	n := c.Aux
	inner, nested := constantOperand(x, op)
	switch {
	case n == 0 && (op == Mul || op == And), n == -1 && op == Or:
		return c
	case n == 0, n == 1 && op == Mul, n == -1 && op == And:
		return x
	case op == Sub:
		return b.With(Add, x, -n)
	case nested && op <= Xor:
		return b.With(op, x.Arg(0), evaluate(op, b.Const(x.Bits, inner), c))
	}
	switch op {
	case Add:
		if x.Op == Frame && inFrame(x.Aux+n) {
			return b.Leaf(Frame, 64, x.Aux+n)
		}
		if x.Op == Add && x.Arg(0).Op == Frame && inFrame(x.Arg(0).Aux+n) {
			return b.Binary(Add, b.With(Add, x.Arg(0), n), x.Arg(1))
		}
	case Mul:
		if base, factor := x.Multiple(); factor != 1 {
			return b.With(Mul, base, factor*n)
		}
	case Shl:
		if factor, ok := constantOperand(x, Mul); ok && n > 0 && n < 16 {
			return b.With(Mul, x.Arg(0), factor<<n)
		}
		if nested && n > 0 && inner > 0 && inner+n < int64(x.Bits) {
			return b.With(Shl, x.Arg(0), inner+n)
		}
	case And:
		return b.foldMask(x, c)
	case Or:
		if x.Op == Frame && n > 0 && n < 16 { // an addition to an aligned address
			return b.Leaf(Frame, 64, (x.Aux-FrameSkew)|n+FrameSkew)
		}
	case Xor:
		switch {
		case x.Op == ICmp:
			return b.Compare(Predicate(x.Aux^1), x.Arg(0), x.Arg(1))
		case x.Op == FCmp:
			return b.Op(FCmp, 1, x.Aux^int64(AnyOutcome), x.Arg(0), x.Arg(1))
		case n == 1 && truth(x, ZExt) != nil, n == -1 && truth(x, SExt) != nil:
			return b.Op(x.Op, x.Bits, 0, b.Not(x.Arg(0)))
		}
	}
	return nil
}

// LargestFrame bounds the offsets of Frame, in both directions.
const LargestFrame = 1 << 32

func inFrame(offset int64) bool { return offset > -LargestFrame/2 && offset < LargestFrame/2 }

// FrameSkew is the offset of Frame that is aligned. A caller aligns the stack before it pushes its return address.
const FrameSkew = 8

func (b *Builder) foldMask(x, c *Value) *Value {
	switch n := c.Aux; {
	case x.Op == Frame && n < 0 && n >= -maxRealignment && bits.OnesCount64(uint64(-n)) == 1:
		return b.Leaf(Frame, 64, (x.Aux-FrameSkew)&n+FrameSkew)
	case x.Op == ZExt && ^c.Unsigned()&mask(x.Arg(0).Bits) == 0:
		return x
	case x.Op == Insert && x.Aux == 0 && c.Unsigned() <= mask(x.Arg(1).Bits):
		return b.Binary(And, b.Resize(ZExt, x.Arg(1), x.Bits), c)
	case truth(x, SExt) != nil:
		return b.Choose(x.Arg(0), c, b.Const(x.Bits, 0))
	}
	return nil
}

func (b *Builder) foldBinary(op Op, x, y *Value) *Value {
	switch op {
	case Add, Sub:
		left, m := x.Multiple()
		right, n := y.Multiple()
		switch {
		case left == right && op == Add:
			return b.With(Mul, left, m+n)
		case left == right:
			return b.With(Mul, left, m-n)
		case op == Sub && x.Op == Frame && y.Op == Frame:
			return b.Const(64, x.Aux-y.Aux)
		}
		if n, ok := constantOperand(y, Add); ok && op == Add && x.Op == Frame && inFrame(x.Aux+n) {
			return b.Binary(Add, b.With(Add, x, n), y.Arg(0))
		}
	case And, Or, Xor:
		switch {
		case x == y && op == Xor:
			return b.Const(x.Bits, 0)
		case x == y:
			return x
		case truth(x, ZExt) != nil && truth(y, ZExt) != nil:
			return b.Resize(ZExt, b.Binary(op, x.Arg(0), y.Arg(0)), x.Bits)
		case op == And && truth(x, SExt) != nil:
			return b.Choose(x.Arg(0), y, b.Const(x.Bits, 0))
		case op == And && truth(y, SExt) != nil:
			return b.Choose(y.Arg(0), x, b.Const(x.Bits, 0))
		case op == Or && x.Op == Select && y.Op == Select && x.Arg(2).Is(0) && y.Arg(2).Is(0) && opposite(x.Arg(0), y.Arg(0)):
			return b.Choose(x.Arg(0), x.Arg(1), y.Arg(1))
		}
	}
	return nil
}

func opposite(x, y *Value) bool {
	negation := x.Op == ICmp && x.Aux == y.Aux^1 || x.Op == FCmp && x.Aux == y.Aux^int64(AnyOutcome)
	return x.Op == y.Op && negation && x.Arg(0) == y.Arg(0) && x.Arg(1) == y.Arg(1)
}

func (b *Builder) foldExtension(op Op, width uint8, x *Value) *Value {
	switch {
	case x.Bits == width:
		return x
	case x.Op == Const && (op == SExt || x.Aux >= 0):
		return b.Const(width, x.Aux)
	case x.Op == Const && x.Bits < 64:
		return b.Const(width, int64(x.Unsigned()))
	case x.Op == op, x.Op == ZExt:
		return b.Op(x.Op, width, 0, x.Arg(0))
	}
	return nil
}

func (b *Builder) foldExtract(x *Value, from int, width uint8) *Value {
	end := from + int(width)
	switch {
	case width == x.Bits:
		return x
	case x.Op == Const, x.Op == Address && b.Absolute:
		return b.Const(width, x.Aux>>from)
	}
	switch x.Op {
	case Undef:
		return b.Undef(width)
	case Extract:
		return b.Part(x.Arg(0), from+int(x.Aux), width)
	case ZExt, SExt:
		switch inner := x.Arg(0); {
		case from == 0:
			return b.Resize(x.Op, inner, width)
		case end <= int(inner.Bits):
			return b.Part(inner, from, width)
		case from >= int(inner.Bits) && x.Op == ZExt:
			return b.Const(width, 0)
		}
	case Insert:
		switch low, high := int(x.Aux), int(x.Aux)+int(x.Arg(1).Bits); {
		case from >= low && end <= high:
			return b.Part(x.Arg(1), from-low, width)
		case from >= high || end <= low:
			return b.Part(x.Arg(0), from, width)
		case from <= low && end >= high:
			return b.Replace(b.Part(x.Arg(0), from, width), low-from, x.Arg(1))
		}
	case Concat:
		if half := int(x.Bits / 2); end <= half {
			return b.Part(x.Arg(1), from, width)
		} else if from >= half {
			return b.Part(x.Arg(0), from-half, width)
		}
	case UDiv, URem, SDiv, SRem:
		// The machine divides a number of twice the width, whose top half compilers fill from the bottom.
		extension := ZExt
		if x.Op == SDiv || x.Op == SRem {
			extension = SExt
		}
		if from == 0 && fits(x.Arg(0), extension, width) && fits(x.Arg(1), extension, width) {
			return b.Binary(x.Op, b.Part(x.Arg(0), 0, width), b.Part(x.Arg(1), 0, width))
		}
	}
	return nil
}

// fits reports whether v is an extension of its low bits.
func fits(v *Value, extension Op, width uint8) bool {
	switch {
	case v.Op == Const && extension == SExt:
		return extend(v.Aux, width) == v.Aux
	case v.Op == Const:
		return v.Aux >= 0 && uint64(v.Aux) <= mask(width)
	}
	return v.Op == extension && v.Arg(0).Bits <= width || v.Op == ZExt && v.Arg(0).Bits < width
}

func (b *Builder) foldInsert(x *Value, from int, part *Value) *Value {
	switch {
	case part.Bits == x.Bits:
		return part
	case x.Op == Const && part.Op == Const:
		return b.Const(x.Bits, x.Aux&^int64(mask(part.Bits)<<from)|int64(part.Unsigned()<<from))
	case from == 0 && fits(x, ZExt, part.Bits):
		return b.Resize(ZExt, part, x.Bits)
	case x.Op == Insert && int(x.Aux) == from && x.Arg(1).Bits <= part.Bits:
		return b.Replace(x.Arg(0), from, part)
	case part.Op == Extract && part.Arg(0) == x && int(part.Aux) == from:
		return x
	case from > 0 && from == int(part.Bits) && 2*part.Bits == x.Bits:
		return b.Join(b.Part(x, 0, part.Bits), part)
	}
	// Compilers change a few bits of a wide register through its narrow name, as in "or ah, 1".
	if part.Op >= And && part.Op <= Xor && part.Arg(1).Op == Const {
		whole := x
		if x.Op == ZExt {
			whole = x.Arg(0)
		}
		if old := part.Arg(0); old.Op == Extract && old.Arg(0) == whole && int(old.Aux) == from {
			n := part.Arg(1).Unsigned() << from
			if part.Op == And {
				n |= ^(mask(part.Bits) << from)
			}
			return b.Resize(ZExt, b.With(part.Op, whole, int64(n)), x.Bits)
		}
	}
	return nil
}

func (b *Builder) foldConcat(high, low *Value) *Value {
	width := 2 * low.Bits
	shift, shifted := constantOperand(high, AShr)
	switch {
	case high.Is(0), high.Op == Undef:
		return b.Resize(ZExt, low, width)
	case shifted && shift == int64(low.Bits-1) && same(high.Arg(0), low), high.Is(-1) && low.Op == Const && low.Aux < 0:
		return b.Resize(SExt, low, width)
	case high.Op == Const && low.Op == Const && width <= 64:
		return b.Const(width, high.Aux<<low.Bits|int64(low.Unsigned()))
	case high.Op == Extract && low.Op == Extract && high.Arg(0) == low.Arg(0) && high.Aux == low.Aux+int64(low.Bits):
		return b.Part(low.Arg(0), int(low.Aux), width)
	}
	return nil
}

// same reports whether two values are one, or the same resizing of one.
func same(x, y *Value) bool {
	resized := x.Op == Extract || x.Op == ZExt || x.Op == SExt
	return x == y || resized && x.Op == y.Op && x.Bits == y.Bits && x.Aux == y.Aux && same(x.Arg(0), y.Arg(0))
}

func (b *Builder) foldSelect(condition, yes, no *Value) *Value {
	switch {
	case condition.Is(0):
		return no
	case condition.Op == Const, yes == no:
		return yes
	}
	return nil
}

func (b *Builder) foldCompare(p Predicate, x, y *Value) *Value {
	switch {
	case x.Op == Const && y.Op == Const && x.Bits <= 64:
		return b.decided(p, x.Aux == y.Aux, x.Unsigned() < y.Unsigned(), x.Aux < y.Aux)
	case x.Op == Frame && y.Op == Frame:
		return b.decided(p, x == y, x.Aux < y.Aux, x.Aux < y.Aux)
	case x == y:
		return b.decided(p, true, false, false)
	case x.Op == Const && y.Op != Const:
		return b.Compare(mirrored[p], y, x)
	case y.Is(1) && (p == Ult || p == Uge):
		return b.CompareWith(p-Ult, x, 0)
	case y.Is(0) && (p == Ule || p == Ugt):
		return b.CompareWith(p-Ule, x, 0)
	case y.Is(0) && p == Ne && truth(x, ZExt) != nil:
		return x.Arg(0)
	case y.Is(0) && p == Eq && truth(x, ZExt) != nil:
		return b.Not(x.Arg(0))
	}
	return nil
}

func (b *Builder) decided(p Predicate, equal, below, less bool) *Value {
	if holds := [...]bool{equal, below, below || equal, less, less || equal}[p/2]; holds == (p%2 == 0) {
		return b.Const(1, 1)
	}
	return b.Const(1, 0)
}
