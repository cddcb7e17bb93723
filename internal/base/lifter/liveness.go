package lifter

import (
	"slices"

	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// someBits is the need for a register that is known to matter, when nothing shows how much of it does.
const someBits = 1

// liveness spreads the need for values over the whole program: from an effect to its operands, from
// a parameter to the arguments of every call, and from a call's result to the callee's returns.
type liveness struct {
	*program
	pending []liveValue
	// marksVoid says that the compiler shows where a plain function returns nothing, so that the others return something.
	marksVoid bool
}

type liveValue struct {
	f *function
	v *ssa.Value
}

func (l *liveness) need(f *function, v *ssa.Value, bits uint8) {
	if v != nil && bits > v.Need {
		v.Need, l.pending = bits, append(l.pending, liveValue{f, v})
	}
}

// seed needs what a function's effects and branches use, but for its calls' arguments and its results.
func (l *liveness) seed(f *function) {
	for _, b := range f.code.Blocks {
		if b.Exit == ssa.Return {
			f.exitBlocks = append(f.exitBlocks, b)
		} else if len(b.Args) > 0 {
			l.need(f, b.Args[0], b.Args[0].Bits)
		}
		for _, v := range b.Values {
			for i, arg := range v.Args {
				if arg.Op == ssa.Result && arg.Args[0].Op == ssa.Call && (v.Op != ssa.Call || i == 0 || i > len(l.arguments) || l.arguments[i-1].Variable != l.results[arg.Aux]) {
					f.sites[arg.Args[0].Aux].direct[arg.Aux] = true
				}
				if v.HasEffect() && (v.Op != ssa.Call || i == 0) {
					l.need(f, arg, arg.Bits)
				}
			}
		}
	}
}

// findUnset finds the registers that only stand for a variable which is not set on every path. They
// go into phis alone, and some call leaves garbage in them.
func (l *liveness) findUnset(f *function) {
	var merged, used uint64
	for _, v := range f.code.All {
		for _, arg := range v.Args {
			if arg.Op == ssa.Param && v.Op == ssa.Phi {
				merged |= 1 << arg.Aux
			} else if arg.Op == ssa.Param && v.Op != ssa.Call {
				used |= 1 << arg.Aux
			}
		}
	}
	for place := range l.arguments {
		garbage := func(s *site) bool {
			return s.origins[place]&^ssa.Returned == ssa.Garbage || s.origins[place] == ssa.Returned && place < len(l.abi.Integers)
		}
		if (merged&^used)>>place&1 != 0 && slices.ContainsFunc(f.callers, garbage) {
			f.unset |= 1 << place
		}
	}
}

func (l *liveness) spread() {
	for len(l.pending) > 0 {
		f, v := l.pending[len(l.pending)-1].f, l.pending[len(l.pending)-1].v
		switch l.pending = l.pending[:len(l.pending)-1]; {
		case v.Op == ssa.Param && f.unset&(1<<v.Aux) != 0:
		case v.Op == ssa.Param:
			l.takes(f, int(v.Aux), v.Need)
		case v.Op == ssa.Result && v.Args[0].Op == ssa.Call:
			s := f.sites[v.Args[0].Aux]
			if !s.credible(int(v.Aux)) {
				v.Need = 0
			} else if s.wants[v.Aux] = v.Need; s.callee != nil && s.callee.code != nil {
				l.gives(s.callee, int(v.Aux), v.Need)
			}
		case !v.HasEffect():
			for i, arg := range v.Args {
				l.need(f, arg, v.NeedOf(i))
			}
		}
	}
}

// takes notes that a function uses some bits of what its callers leave in a place.
func (l *liveness) takes(f *function, place int, bits uint8) {
	if place >= len(f.needs) {
		f.needs = append(f.needs, make([]uint8, place+1-len(f.needs))...)
	}
	if bits > f.needs[place] {
		f.needs[place] = bits
		for _, s := range f.callers {
			// That a parameter exists does not show that a caller which never sets it means what is there.
			if v := s.argument(place); bits > someBits || place >= len(l.arguments) || s.origins[place]&(ssa.Returned|ssa.Garbage) == 0 || v.Op == ssa.Param {
				l.need(s.from, v, bits)
			}
		}
	}
}

func isSecond(place int) bool { return place == secondIntegerResult || place == secondFloatResult }

// mayGive reports whether a function may have a result in a place. Few return a pair, and a variable
// that is not set on every path looks like one.
func (f *function) mayGive(place int) bool {
	origins := f.exits[place]
	return !isSecond(place) || origins&ssa.Garbage == 0 && origins&(ssa.Untouched|ssa.Unread) != ssa.Untouched
}

// credible reports whether a result that only phis and calls take is more than what a callee left behind.
func (s *site) credible(place int) bool {
	return place == integerResult || s.direct[place] || s.from.wanted[place] > 0 ||
		s.callee != nil && s.callee.code != nil && s.callee.exits[place]&ssa.Unread != 0 ||
		place == floatResult && (s.callee == nil || !s.callee.lastInRange)
}

// gives notes that some bits of what a function leaves in a place are used.
func (l *liveness) gives(f *function, place int, bits uint8) {
	if bits <= f.wanted[place] || !f.mayGive(place) {
		return
	}
	f.wanted[place] = bits
	for _, b := range f.exitBlocks {
		l.need(f, b.Args[place], bits)
	}
}

// available returns how many registers from a place on hold something that could be an argument.
func (s *site) available(first, count int) int {
	for n := range count {
		// Only the first float can be passed on as a callee left it.
		if origins := s.origins[first+n]; origins&ssa.Garbage != 0 || origins&ssa.Returned != 0 && (first == 0 || n > 0) {
			return n
		}
	}
	return count
}

// prepared returns how many registers from a place on reach up to the last that is set only for this call.
func (s *site) prepared(first, count int) int {
	n := s.available(first, count)
	for n > 0 && !s.sets(first+n-1) {
		n--
	}
	return n
}

// sets reports whether a register is written before a call, and read by no instruction.
func (s *site) sets(place int) bool { return s.origins[place] == ssa.Unread }

// statedFloats returns the number of floats that a call says it passes to a variadic function, or -1.
func (s *site) statedFloats(most int) int {
	if s.floats > int64(most) {
		return -1
	}
	return int(s.floats)
}

// A span is how wide a value is by the way it is made.
type span struct {
	bits    uint8 // 0 if nothing but small constants show
	partial bool  // the rest of the register is stale
	unknown bool  // it may come from a call of which nothing is known
}

// natural returns how wide a value is, were it no wider than the instructions that make it.
func (f *function) natural(v *ssa.Value) (s span) {
	for source := range v.Sources {
		var bits uint8
		switch source.Op {
		case ssa.Undef, ssa.Saved:
		case ssa.Const:
			if source.Unsigned()>>32 != 0 {
				bits = 64
			} else if source.Unsigned()>>31 != 0 {
				bits = 32
			}
		case ssa.ZExt:
			bits = 32
		case ssa.Insert:
			if source.Aux == 0 {
				return span{bits: source.Arg(1).Bits, partial: true}
			}
			bits = 32
		case ssa.Result:
			bits = source.Bits
			if call := source.Args[0]; call.Op == ssa.Call {
				bits = f.sites[call.Aux].resultBits(int(source.Aux))
			}
			if bits == 0 && source.Need > someBits {
				bits = max(ssa.Width(source.Need), 32)
			}
			s.unknown = s.unknown || bits == 0
		default:
			bits = source.Bits
		}
		s.bits = max(s.bits, bits)
	}
	return s
}

// resultBits returns how wide a result of a call is known to be, or 0.
func (s *site) resultBits(place int) uint8 {
	if s.callee != nil && (s.callee.code != nil || s.callee.shape != nil) {
		if i := slices.IndexFunc(s.callee.results, func(r carrier) bool { return r.place == place }); i >= 0 {
			return s.callee.results[i].Bits
		}
	}
	return 0
}
