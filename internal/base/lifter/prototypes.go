package lifter

import (
	"cmp"
	"slices"

	"github.com/irlog/irlog/internal/base/lifter/libc"
	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// A carrier is a parameter or a result: where it travels, and in how many bits.
type carrier struct {
	place int
	ssa.Type
}

// A prototype is what a function takes and gives, and the evidence for that.
type prototype struct {
	callers    []*site
	exitBlocks []*ssa.Block
	needs      []uint8             // by place, the bits that it uses
	unset      uint64              // the set of places that it reads, though they are no parameters
	wanted     [resultPlaces]uint8 // the bits that its callers use

	parameters, results []carrier
	open                bool // more arguments may follow
	settled             bool // they are known, and not worked out
}

// findPrototypes gives every function its parameters and results.
func (p *program) findPrototypes() {
	l := &liveness{program: p}
	var lifted []*function
	for _, f := range p.functions {
		if f.code != nil {
			lifted = append(lifted, f)
		}
	}
	for _, f := range lifted {
		for _, s := range f.sites {
			if s.callee != nil {
				s.callee.callers = append(s.callee.callers, s)
			}
		}
	}
	slices.SortStableFunc(lifted, func(a, b *function) int { return a.level - b.level })
	unseen := slices.DeleteFunc(slices.Concat(p.imports, p.functions), func(f *function) bool { return f.code != nil })
	for _, f := range unseen {
		l.assume(f)
	}
	for _, f := range lifted {
		l.marksVoid = l.marksVoid || f.plain && f.exits[floatResult] == ssa.Garbage
		l.findUnset(f)
		l.seed(f)
		l.seedUnknownArguments(f)
		if l.addPrepared(f); f.stated != nil {
			l.impose(f, f.stated)
		}
	}
	l.spread()
	for range 2 { // the second time, for recursion and for what callers have come to use
		for _, f := range lifted {
			l.chooseResults(f)
			l.spread()
		}
	}
	for _, f := range lifted {
		l.chooseResults(f)
	}
	for _, f := range unseen {
		l.chooseUnseenResults(f)
	}
	for _, f := range slices.Backward(lifted) {
		l.chooseParameters(f)
	}
	for _, f := range unseen {
		l.chooseParameters(f)
	}
}

// assign gives each of a list of arguments its place.
func (p *program) assign(types []ssa.Type) (list []carrier) {
	integers := len(p.abi.Integers)
	integer, float, stack := 0, integers, len(p.arguments)
	for _, t := range types {
		next := &stack
		if t.Form == ssa.Float && float < len(p.arguments) {
			next = &float
		} else if t.Form != ssa.Float && integer < integers {
			next = &integer
		}
		list = append(list, carrier{*next, t})
		*next++
	}
	return list
}

// impose gives a function a prototype that is known.
func (l *liveness) impose(f *function, shape *libc.Shape) {
	f.parameters, f.open, f.settled = l.assign(shape.Parameters), shape.Tail != libc.None || f.variadic != nil, true
	for _, c := range f.parameters {
		l.takes(f, c.place, c.Bits)
	}
	for _, t := range shape.Results {
		f.results = []carrier{{map[ssa.Form]int{ssa.Integer: integerResult, ssa.Float: floatResult}[t.Form], t}}
		l.gives(f, f.results[0].place, t.Bits)
	}
}

// assume finds the parameters of a function whose code is not at hand: from the C library, or else from all its calls.
func (l *liveness) assume(f *function) {
	if shape := cmp.Or(f.shape, f.stated); shape != nil {
		l.impose(f, shape)
		return
	}
	if len(f.callers) == 0 {
		return
	}
	integers := len(l.abi.Integers)
	if f.open = !slices.ContainsFunc(f.callers, func(s *site) bool { return s.statedFloats(len(l.abi.Floats)) < 0 }); f.open {
		named := integers
		for _, s := range f.callers {
			named = min(named, s.prepared(0, integers))
		}
		f.variadic = &namedCounts{integers: min(named, 1)}
	}
	if l.addPrepared(f); f.open {
		return
	}
	// A register that every call has set is passed, even if the callers use it themselves.
	for place := 0; place < integers && !slices.ContainsFunc(f.callers, func(s *site) bool { return !s.holds(place) }); place++ {
		if place == 0 || len(f.callers) > 2 {
			l.takes(f, place, someBits)
		}
	}
	words := mostStackWords
	for _, s := range f.callers {
		words = min(words, len(s.call.Args)-1-len(l.arguments))
	}
	for i := range words {
		l.takes(f, len(l.arguments)+i, someBits)
	}
	for place := range f.needs {
		for _, s := range f.callers {
			if f.needs[place] > 0 {
				l.pass(s, place)
			}
		}
	}
}

// holds reports whether an integer register may be an argument, and is not just where the target was put.
func (s *site) holds(place int) bool {
	return s.available(0, place+1) > place && (s.callee != nil || s.argument(place) != s.call.Arg(0)) &&
		(place == 0 || s.origins[place]&ssa.Untouched == 0)
}

// addPrepared makes parameters of the registers that callers set for a function, used or not.
func (l *liveness) addPrepared(f *function) {
	integers := len(l.abi.Integers)
	for _, class := range [...]struct{ first, count int }{{0, integers}, {integers, len(l.abi.Floats)}} {
		count := class.count
		for _, s := range f.callers {
			count = min(count, s.available(class.first, class.count))
		}
		for count > 0 && !f.isPrepared(class.first+count-1) {
			count--
		}
		if f.plain { // it stores every parameter, so it shows them all
			count = 0
		}
		if f.variadic != nil {
			count = map[bool]int{true: f.variadic.integers, false: f.variadic.floats}[class.first == 0]
		}
		for n := range count {
			l.takes(f, class.first+n, someBits)
		}
	}
}

// isPrepared reports whether enough calls set a register just for this function.
func (f *function) isPrepared(place int) bool {
	set := 0
	for _, s := range f.callers {
		if s.sets(place) {
			set++
		}
	}
	return set > 0 && 3*set >= len(f.callers)
}

// pass needs an argument of which the callee's use is not known.
func (l *liveness) pass(s *site, place int) {
	v, bits := s.argument(place), uint8(someBits)
	if place >= len(l.arguments) || s.origins[place]&(ssa.Untouched|ssa.Returned) == 0 {
		bits = cmp.Or(s.from.natural(v).bits, someBits)
	}
	l.need(s.from, v, bits)
}

// seedUnknownArguments needs what a function passes through pointers, and after the "..." of variadic functions.
func (l *liveness) seedUnknownArguments(f *function) {
	for _, s := range f.sites {
		for _, c := range l.extraArguments(s, false) {
			if s.formatted {
				l.need(f, s.argument(c.place), c.Bits)
			} else {
				l.pass(s, c.place)
			}
		}
	}
}

// extraArguments returns those of a call that its callee's parameters do not account for. Unless they
// are final it gives only those that are sure, and no widths.
func (p *program) extraArguments(s *site, final bool) (list []carrier) {
	var named namedCounts
	words := 0
	switch callee := s.callee; {
	case s.formatted:
		return p.assign(slices.Concat(callee.shape.Parameters, s.format))[len(callee.shape.Parameters):]
	case callee == nil:
	case callee.variadic != nil:
		named, words = *callee.variadic, callee.stackWords
	case callee.open:
		named.integers = len(callee.shape.Parameters)
	default:
		return nil
	}
	integers := len(p.abi.Integers)
	count, floats := max(s.prepared(0, integers), named.integers), s.prepared(integers, len(p.abi.Floats))
	if stated := s.statedFloats(len(p.abi.Floats)); stated >= 0 {
		floats = stated
	}
	if len(s.call.Args)-1 > len(p.arguments)+words && s.available(0, integers) == integers {
		count = integers
	}
	for count < integers && !s.from.plain && (s.holds(count) && (final || count == 0) || final && s.passesOn(count)) {
		count++
	}
	add := func(first, end int) {
		for place := first; place < end; place++ {
			c := carrier{place, ssa.Type{Form: p.formAt(place)}}
			if final {
				c.Bits = cmp.Or(p.passedBits(s, place), 64)
			}
			list = append(list, c)
		}
	}
	add(named.integers, count)
	add(len(p.arguments)+words, len(s.call.Args)-1)
	add(integers+named.floats, integers+floats)
	return list
}

// passesOn reports whether a register still holds a parameter of the caller.
func (s *site) passesOn(place int) bool {
	return s.available(0, place+1) > place && place < len(s.from.needs) && s.from.needs[place] > 0
}

func (p *program) formAt(place int) ssa.Form {
	if place >= len(p.abi.Integers) && place < len(p.arguments) {
		return ssa.Float
	}
	return ssa.Integer
}

// passedBits returns how wide an argument is by what the caller does, or 0 if that does not show.
func (p *program) passedBits(s *site, place int) uint8 {
	v := s.argument(place)
	switch {
	case v == nil:
		return 0
	case v.Op == ssa.Param:
		if i := slices.IndexFunc(s.from.parameters, func(c carrier) bool { return c.place == int(v.Aux) }); i >= 0 {
			return s.from.parameters[i].Bits
		}
		return 0
	case v.Op == ssa.Const && place >= len(p.arguments): // the callee may read the whole word
		return 0
	case v.Op == ssa.Const && v.Aux != 0 && v.Unsigned()>>32 == 0:
		return 32
	}
	bits := s.from.natural(v).bits
	if p.formAt(place) == ssa.Float && bits > 0 {
		return max(bits, 32)
	}
	return bits
}

func (l *liveness) chooseParameters(f *function) {
	if f.settled {
		return
	}
	f.open = f.variadic != nil
	integers, registers := len(l.abi.Integers), len(l.arguments)
	classes := [][2]int{{0, integers}, {registers, len(f.needs)}, {integers, registers}}
	// The stack holds floats if their registers have run out, and those of the integers have not.
	stackFloats := len(f.needs) > registers && f.needs[registers-1] > 0 && f.needs[integers-1] == 0
	if stackFloats {
		classes[1], classes[2] = classes[2], classes[1]
	}
	for _, class := range classes {
		end := min(class[1], len(f.needs))
		for end > class[0] && f.needs[end-1] == 0 {
			end--
		}
		if class[0] == 0 && len(f.needs) > registers && !stackFloats && l.overflowsIntegers(f) {
			end = integers
		}
		for place := class[0]; place < end; place++ {
			t := ssa.Type{Form: l.formAt(place), Bits: l.parameterBits(f, place)}
			if t.Form == ssa.Float || stackFloats && place >= registers {
				t = ssa.Type{Form: ssa.Float, Bits: max(t.Bits, 32)}
			}
			f.parameters = append(f.parameters, carrier{place, t})
		}
	}
}

// overflowsIntegers reports whether a function's stack parameters come after six in registers, and are no struct.
func (l *liveness) overflowsIntegers(f *function) bool {
	integers := len(l.abi.Integers)
	return f.variadic != nil || f.needs[integers-2] > 0 ||
		len(f.callers) > 0 && !slices.ContainsFunc(f.callers, func(s *site) bool { return s.available(0, integers) < integers || !s.local[integers-1] })
}

func (l *liveness) parameterBits(f *function, place int) uint8 {
	need := f.needs[place]
	if need > 16 || need > someBits && f.plain {
		return ssa.Width(need)
	}
	if need > someBits { // callers extend a narrow argument, so one that does not shows a wide parameter
		if slices.ContainsFunc(f.callers, func(s *site) bool { return s.passesWide(place) }) {
			return 32
		}
		return ssa.Width(need)
	}
	var passed uint8
	for _, s := range f.callers {
		passed = max(passed, l.passedBits(s, place))
	}
	return cmp.Or(passed, 64)
}

// passesWide reports whether an argument may be loaded or computed in 32 bits.
func (s *site) passesWide(place int) bool {
	if v := s.argument(place); v != nil && !s.from.plain {
		for source := range v.Sources {
			if source.Op == ssa.ZExt && source.Arg(0).Bits == 32 && source.Arg(0).Op == ssa.Load {
				return true
			}
		}
	}
	return false
}
