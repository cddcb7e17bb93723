package ssa

import "slices"

// DropUnusedEdges removes the edges of a switch that neither its default nor a case takes.
func (b *Block) DropUnusedEdges() {
	taken := map[*Block]bool{b.Succs[0]: true}
	for _, c := range b.Cases {
		taken[c.To] = true
	}
	for _, s := range slices.Clone(b.Succs) {
		if !taken[s] {
			b.Unlink(s)
		}
	}
}

// TidySwitches makes a switch of the source from a jump table: the test that guards the table becomes
// its default, and it goes by the value from which its index was made.
func (f *Func) TidySwitches() {
	changed := false
	for _, b := range f.Blocks {
		if b.Exit != Switch {
			continue
		}
		changed = true
		for b.absorbGuard(); ; b.absorbGuard() {
			index := b.Args[0]
			if n, shifted := constantOperand(index, Add); shifted {
				for i := range b.Cases {
					b.Cases[i].Value -= n
				}
			} else if index.Op == ZExt {
				b.Cases = slices.DeleteFunc(b.Cases, func(c Case) bool { return uint64(c.Value)&mask(index.Bits) > mask(index.Arg(0).Bits) })
			} else {
				break
			}
			b.Args[0] = index.Arg(0)
		}
		b.Cases = slices.DeleteFunc(b.Cases, func(c Case) bool { return c.To == b.Succs[0] })
		b.DropUnusedEdges()
	}
	if changed {
		f.Order()
		f.Simplify()
	}
}

func (b *Block) absorbGuard() {
	if len(b.Preds) != 1 || b.Preds[0].Exit != Branch || slices.ContainsFunc(b.Values, func(v *Value) bool { return v.Op >= Load || v.Op >= UDiv && v.Op <= SRem }) {
		return
	}
	guard := b.Preds[0]
	test, otherwise, within := guard.Args[0], guard.Succs[0], Ugt
	if otherwise == b {
		otherwise, within = guard.Succs[1], Ule
	}
	if test.Op != ICmp || Predicate(test.Aux) != within || test.Arg(1).Op != Const || !alike(test.Arg(0), b.Args[0]) {
		return
	}
	from := slices.Index(otherwise.Preds, guard)
	if own := slices.Index(otherwise.Preds, b); own < 0 {
		b.Link(otherwise)
		for _, phi := range otherwise.Phis {
			phi.Args = append(phi.Args, phi.Args[from])
		}
	} else if slices.ContainsFunc(otherwise.Phis, func(phi *Value) bool { return phi.Args[own] != phi.Args[from] }) {
		return
	}
	at := slices.Index(b.Succs, otherwise)
	b.Succs[0], b.Succs[at] = b.Succs[at], b.Succs[0]
	b.Cases = slices.DeleteFunc(b.Cases, func(c Case) bool { return uint64(c.Value)&mask(b.Args[0].Bits) > test.Arg(1).Unsigned() })
	guard.Unlink(otherwise)
	guard.Exit, guard.Args = Jump, nil
}

// alike reports whether two values are one, or the same offset from one.
func alike(x, y *Value) bool {
	return same(x, y) || x.Op == Add && y.Op == Add && x.Arg(1) == y.Arg(1) && same(x.Arg(0), y.Arg(0))
}
