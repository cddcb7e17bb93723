package ssa

import "slices"

// LowerFills leaves only fills of single bytes, which are what compilers mean where the bytes of the
// element are alike. Any other becomes a loop. The function must have been simplified.
func (f *Func) LowerFills() {
	changed := false
	for i := 0; i < len(f.Blocks); i++ {
		b := f.Blocks[i]
		at := slices.IndexFunc(b.Values, func(v *Value) bool { return v.Op == Fill && v.Args[1].Bits > 8 })
		if at < 0 {
			continue
		}
		if fill := b.Values[at]; repeatsByte(fill.Args[1]) {
			builder := &Builder{f, b, fill.At}
			builder.Before(fill, func() { fill.Args[1] = builder.Part(fill.Args[1], 0, 8) })
			i--
		} else {
			f.fillByLoop(b, at)
		}
		changed = true
	}
	if changed {
		f.Order()
		f.Simplify()
	}
}

func repeatsByte(element *Value) bool {
	ones := mask(element.Bits) / 0xff
	if element.Op == Const {
		return element.Unsigned() == element.Unsigned()&0xff*ones
	}
	base, factor := element.Multiple()
	return uint64(factor)&mask(element.Bits) == ones && fits(base, ZExt, 8)
}

func (f *Func) fillByLoop(b *Block, at int) {
	fill := b.Values[at]
	test, body, rest := f.NewBlock(fill.At), f.NewBlock(fill.At), f.NewBlock(fill.At)
	rest.Values, b.Values = slices.Clone(b.Values[at+1:]), b.Values[:at]
	f.Spend(len(rest.Values))
	rest.takeExit(b)
	b.Exit, b.ExitAt = Jump, fill.At
	b.Link(test)

	done := f.NewPhi(test, 64)
	builder := &Builder{f, test, fill.At}
	test.Exit, test.Args = Branch, []*Value{builder.Compare(Ne, done, fill.Args[2])}
	test.Link(body)
	test.Link(rest)

	builder.Block, body.Exit = body, Jump
	builder.Store(builder.Binary(Add, fill.Args[0], done), fill.Args[1])
	done.Args = append(done.Args, f.Const(64, 0), builder.With(Add, done, int64(fill.Args[1].Bits/8)))
	body.Link(test)
}
