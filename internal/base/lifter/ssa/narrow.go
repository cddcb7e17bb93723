package ssa

import "slices"

// Width returns the narrowest whole register part that has so many bits.
func Width(bits uint8) uint8 {
	width := uint8(8)
	for width < bits {
		width *= 2
	}
	return width
}

// NeedOf returns how many low bits of an operand decide the v.Need low bits of v.
func (v *Value) NeedOf(i int) uint8 {
	whole := v.Args[i].Bits
	switch v.Op {
	case And:
		// The count of a shift may have been set as a byte in another block, with stale bits above.
		if source := v.Args[i]; source.Op == Extract && source.Args[0].Op == Phi && (v.Args[1].Is(31) || v.Args[1].Is(63)) {
			return min(v.Need, 8)
		}
		return v.Need
	case Phi, Add, Sub, Mul, Or, Xor, Select, ZExt, SExt:
		return min(v.Need, whole)
	case Shl:
		if i == 0 {
			return v.Need
		}
	case Extract:
		return uint8(v.Aux) + v.Need
	case Insert:
		from := uint8(v.Aux)
		switch {
		case i == 1:
			return min(max(v.Need, from)-from, whole)
		case from == 0 && v.Need <= v.Args[1].Bits:
			return 0
		}
		return v.Need
	case Concat:
		if i == 0 {
			return max(v.Need, whole) - whole
		}
		return min(v.Need, whole)
	}
	return whole
}

// measure sets the Need of every value. Calls and exits use all of their operands.
func (f *Func) measure() {
	var pending []*Value
	need := func(v *Value, bits uint8) {
		if bits > v.Need {
			v.Need, pending = bits, append(pending, v)
		}
	}
	for _, v := range f.All {
		if v.Need = 0; v.HasEffect() {
			pending = append(pending, v)
		}
	}
	for _, b := range f.Blocks {
		for _, arg := range b.Args {
			need(arg, arg.Bits)
		}
	}
	for len(pending) > 0 {
		v := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for i, arg := range v.Args {
			need(arg, v.NeedOf(i))
		}
	}
}

// Narrow makes each value as wide as the part of it that is used. The function must have been simplified.
func (f *Func) Narrow() {
	f.measure()
	f.shrink(func(v *Value) uint8 {
		width := Width(v.Need)
		if count, constant := constantOperand(v, Shl); v.Op >= Phi && v.Op <= Xor || v.Op == Select || constant && count < int64(width) {
			return width
		}
		return v.Bits
	})
	if halves := f.zeroExtendedChoices(); len(halves) > 0 {
		f.shrink(func(v *Value) uint8 {
			if halves[v] {
				return 32
			}
			return v.Bits
		})
	}
}

// shrink computes values at lesser widths. Each old value becomes the extension of the new one.
func (f *Func) shrink(widthOf func(*Value) uint8) {
	defer f.simplifyIfGrown(f.Values)
	f.Rewrite(func(b *Builder, v *Value) bool {
		if width := widthOf(v); width < v.Bits {
			args := slices.Clone(v.Args)
			for i, arg := range args {
				args[i] = b.Part(arg, 0, min(width, arg.Bits))
			}
			v.Reset(ZExt, 0, b.Emit(v.Op, width, 0, args...))
		}
		return true
	})
	type change struct {
		block *Block
		phi   *Value
	}
	var changes []change
	for _, b := range f.Blocks {
		var extensions []*Value
		for i, old := range b.Phis {
			if width := widthOf(old); width < old.Bits {
				b.Phis[i] = f.newValue(Phi, width, 0, old.At, old.Args...)
				old.Reset(ZExt, 0, b.Phis[i])
				extensions, changes = append(extensions, old), append(changes, change{b, b.Phis[i]})
			}
		}
		b.Values = slices.Insert(b.Values, 0, extensions...)
	}
	for _, c := range changes {
		for i, p := range c.block.Preds {
			c.phi.Args[i] = (&Builder{f, p, p.ExitAt}).Part(c.phi.Args[i], 0, c.phi.Bits)
		}
	}
}

// zeroExtendedChoices returns the 64-bit phis and selects that choose among 32-bit values. The
// machine extends those as it writes them, where the source extends the one that is chosen.
func (f *Func) zeroExtendedChoices() map[*Value]bool {
	const (
		extended = 1 << iota
		wide
	)
	var choices []*Value
	for _, v := range f.All {
		if v.Bits == 64 && (v.Op == Phi || v.Op == Select) {
			choices = append(choices, v)
		}
	}
	kinds := make([]uint8, f.Values)
	for changed := true; changed; {
		changed = false
		f.Spend(len(choices))
		for _, v := range choices {
			before := kinds[v.ID]
			for _, arg := range v.Args {
				switch {
				case arg.Bits == 1 || arg.Op == Undef:
				case arg.Op == Phi || arg.Op == Select:
					kinds[v.ID] |= kinds[arg.ID]
				case !fits(arg, ZExt, 32):
					kinds[v.ID] |= wide
				case arg.Op == ZExt:
					kinds[v.ID] |= extended
				}
			}
			changed = changed || kinds[v.ID] != before
		}
	}
	halves := map[*Value]bool{}
	for _, v := range choices {
		if kinds[v.ID] == extended {
			halves[v] = true
		}
	}
	return halves
}

// SplitPairs takes apart the loads and stores by which vector code moves two 32-bit values at once.
func (f *Func) SplitPairs() {
	defer f.simplifyIfGrown(f.Values)
	whole := make([]bool, f.Values) // used other than by halves
	upper := make([]bool, f.Values)
	for _, b := range f.Blocks {
		for _, arg := range b.Args {
			whole[arg.ID] = true
		}
	}
	for _, v := range f.All {
		for _, arg := range v.Args {
			half := v.Op == Extract && v.Bits == 32 && v.Aux%32 == 0
			whole[arg.ID], upper[arg.ID] = whole[arg.ID] || !half, upper[arg.ID] || half && v.Aux > 0
		}
	}
	f.Rewrite(func(b *Builder, v *Value) bool {
		switch {
		case v.Op == Load && v.Bits == 64 && upper[v.ID] && !whole[v.ID]:
			v.Become(b.Join(b.Load(v.Arg(0), 32), b.Load(b.With(Add, v.Arg(0), 4), 32)))
		case v.Op == Store && v.Arg(1).Op == Concat && v.Arg(1).Bits == 64:
			b.Store(v.Arg(0), v.Arg(1).Arg(1))
			b.Store(b.With(Add, v.Arg(0), 4), v.Arg(1).Arg(0))
			return false
		}
		return true
	})
}
