package lifter

import (
	"slices"

	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// finish cuts a function's parameters, calls and returns down to the prototypes, and tidies what is left.
func (p *program) finish(f *function) {
	code := f.code
	// All arguments are chosen before any is changed, since their widths depend on how they are made.
	arguments := make([][]carrier, len(f.sites))
	for i, s := range f.sites {
		if s.callee != nil {
			arguments[i] = s.callee.parameters
		}
		arguments[i] = slices.Concat(arguments[i], p.extraArguments(s, true))
	}
	code.Rewrite(func(b *ssa.Builder, v *ssa.Value) bool {
		switch {
		case v.Op == ssa.Call:
			p.finishCall(b, f.sites[v.Aux], arguments[v.Aux])
		case v.Op == ssa.Result && v.Args[0].Op == ssa.Call:
			results := f.sites[v.Args[0].Aux].results()
			if i := indexOfPlace(results, int(v.Aux)); i >= 0 {
				v.Become(b.Resize(ssa.ZExt, b.Emit(ssa.Result, results[i].Bits, int64(i), v.Args[0]), 64))
			} else {
				v.Become(b.Undef(64))
			}
		}
		return v.Op != ssa.Keep
	})
	for _, block := range f.exitBlocks {
		b := &ssa.Builder{Func: code, Block: block, At: block.ExitAt}
		values := make([]*ssa.Value, len(f.results))
		for i, result := range f.results {
			values[i] = b.Part(block.Args[result.place], 0, result.Bits)
		}
		block.Args = values
	}
	code.AtEntry(func(b *ssa.Builder) {
		for _, param := range code.Leaves(ssa.Param) {
			if i := indexOfPlace(f.parameters, int(param.Aux)); i < 0 {
				param.Become(b.Undef(64))
			} else if bits := f.parameters[i].Bits; bits < 64 {
				param.Become(b.Resize(ssa.ZExt, b.Leaf(ssa.Param, bits, param.Aux), 64))
			}
		}
	})
	code.Simplify()
	code.LowerFills()
	code.SplitPairs()
	code.Narrow()
	code.TidySwitches()
	code.Compact()
	for _, v := range code.All {
		if v.Op == ssa.Opaque {
			f.note(opaque, v.At, v.Target.Name+" is not understood, so it is lifted as a call of an opaque function")
		}
	}
	f.sites, f.exitBlocks = nil, nil
}

func indexOfPlace(list []carrier, place int) int {
	return slices.IndexFunc(list, func(c carrier) bool { return c.place == place })
}

func (s *site) results() []carrier {
	if s.callee != nil {
		return s.callee.results
	}
	return usedResults(s.wants)
}

func typesOf(list []carrier) []ssa.Type {
	types := make([]ssa.Type, len(list))
	for i, c := range list {
		types[i] = c.Type
	}
	return types
}

func (p *program) finishCall(b *ssa.Builder, s *site, arguments []carrier) {
	target := &ssa.Target{Named: -1, Results: typesOf(s.results()), Forms: make([]ssa.Form, len(arguments))}
	args := append(make([]*ssa.Value, 0, 1+len(arguments)), s.call.Args[0])
	switch {
	case s.callee == nil && s.statedFloats(len(p.abi.Floats)) > 0:
		target.Named = min(len(arguments), 1)
	case s.callee == nil:
	case s.callee.imported != nil:
		args[0] = b.Leaf(ssa.Import, 64, int64(s.callee.entry))
	default:
		args[0] = b.Leaf(ssa.Address, 64, int64(s.callee.entry))
	}
	if s.callee != nil && s.callee.open {
		target.Named = len(s.callee.parameters)
	}
	for i, c := range arguments {
		v := b.Undef(c.Bits)
		if whole := s.argument(c.place); whole != nil {
			v = b.Part(whole, 0, c.Bits)
		}
		args, target.Forms[i] = append(args, v), c.Form
	}
	s.call.Args, s.call.Target = args, target
}
