package ssa

import "slices"

// A Builder appends values to a block, and folds what it can.
type Builder struct {
	*Func
	Block *Block
	At    uint64
}

// Emit appends a value as it is.
func (b *Builder) Emit(op Op, bits uint8, aux int64, args ...*Value) *Value {
	v := b.newValue(op, bits, aux, b.At, args...)
	b.Block.Values = append(b.Block.Values, v)
	return v
}

// Op returns the result of an operation of up to three operands, which may be a value that exists.
func (b *Builder) Op(op Op, bits uint8, aux int64, args ...*Value) *Value {
	var operands [3]*Value
	for i, arg := range args {
		operands[i] = arg.Resolved()
	}
	if folded := b.fold(op, bits, aux, operands[0], operands[1], operands[2]); folded != nil {
		return folded
	}
	return b.Emit(op, bits, aux, operands[:len(args)]...)
}

// Binary applies an operation whose operands and result are equally wide.
func (b *Builder) Binary(op Op, x, y *Value) *Value { return b.Op(op, x.Bits, 0, x, y) }

// With is Binary with a constant.
func (b *Builder) With(op Op, x *Value, n int64) *Value { return b.Binary(op, x, b.Const(x.Bits, n)) }

// Not flips every bit.
func (b *Builder) Not(x *Value) *Value { return b.With(Xor, x, -1) }

// Compare compares two integers.
func (b *Builder) Compare(p Predicate, x, y *Value) *Value { return b.Op(ICmp, 1, int64(p), x, y) }

// CompareWith is Compare with a constant.
func (b *Builder) CompareWith(p Predicate, x *Value, n int64) *Value {
	return b.Compare(p, x, b.Const(x.Bits, n))
}

// Choose returns yes if the condition holds, and else no.
func (b *Builder) Choose(condition, yes, no *Value) *Value {
	return b.Op(Select, yes.Bits, 0, condition, yes, no)
}

// Part returns some bits of x, counted from the lowest.
func (b *Builder) Part(x *Value, from int, bits uint8) *Value {
	return b.Op(Extract, bits, int64(from), x)
}

// Resize drops high bits, or adds some by ZExt or SExt.
func (b *Builder) Resize(extension Op, x *Value, bits uint8) *Value {
	if bits <= x.Bits {
		return b.Part(x, 0, bits)
	}
	return b.Op(extension, bits, 0, x)
}

// Replace returns x with other bits from a position up.
func (b *Builder) Replace(x *Value, from int, part *Value) *Value {
	return b.Op(Insert, x.Bits, int64(from), x, part)
}

// Join puts equally wide values side by side, the first lowest. Their number is a power of two.
func (b *Builder) Join(parts ...*Value) *Value {
	if len(parts) == 1 {
		return parts[0]
	}
	low, high := b.Join(parts[:len(parts)/2]...), b.Join(parts[len(parts)/2:]...)
	return b.Op(Concat, 2*low.Bits, 0, high, low)
}

// Builtin calls an intrinsic whose result is as wide as its operands.
func (b *Builder) Builtin(which Builtin, args ...*Value) *Value {
	return b.Op(Intrinsic, args[0].Bits, int64(which), args...)
}

// Load reads memory.
func (b *Builder) Load(address *Value, bits uint8) *Value { return b.Op(Load, bits, 0, address) }

// Store writes memory.
func (b *Builder) Store(address, v *Value) *Value { return b.Emit(Store, 0, 0, address, v) }

// Rewrite offers each instruction but the phis to edit, with the builder just before it. The
// instruction stays unless edit makes it an Alias or returns false.
func (f *Func) Rewrite(edit func(b *Builder, v *Value) bool) {
	b := &Builder{Func: f}
	list := borrow()
	old := list.values
	defer func() { list.giveBack(old) }()
	for _, b.Block = range f.Blocks {
		old = append(emptied(old), b.Block.Values...)
		clear(b.Block.Values)
		b.Block.Values = b.Block.Values[:0]
		for _, v := range old {
			if b.At = v.At; v.Op != Alias && edit(b, v) && v.Op != Alias {
				b.Block.Values = append(b.Block.Values, v)
			}
		}
	}
}

// Before lets build put values just before one of the current block. It does nothing for any other value.
func (b *Builder) Before(v *Value, build func()) {
	b.Spend(len(b.Block.Values))
	if at := slices.Index(b.Block.Values, v); at >= 0 {
		rest := b.Block.Values[at:]
		b.Block.Values = slices.Clip(b.Block.Values[:at])
		build()
		b.Block.Values = append(b.Block.Values, rest...)
	}
}

// AtEntry lets build put values before all others.
func (f *Func) AtEntry(build func(b *Builder)) {
	entry := f.Blocks[0]
	rest := entry.Values
	entry.Values = nil
	build(&Builder{f, entry, entry.At})
	entry.Values = append(entry.Values, rest...)
}
