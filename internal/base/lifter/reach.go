package lifter

import (
	"slices"

	"github.com/irlog/irlog/internal/base/lifter/libc"
	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// A reach says what code may do with the memory around a pointer.
type reach struct {
	low, high int64 // the offsets that it is seen to access
	element   int64 // the size of an access at a computed offset, or 0
	used      bool  // the pointer matters at all
	open      bool  // there are accesses at computed offsets
	down      bool  // and those may be negative
	leaks     bool  // it goes where it is not followed
}

// farthest bounds the offsets that are followed.
const farthest = 1 << 24

func (r *reach) touch(offset, bytes int64) {
	if r.used = true; offset > -farthest && offset < farthest {
		r.low, r.high = min(r.low, offset), max(r.high, offset+min(bytes, farthest))
	}
}

// include adds what is done with the pointer plus an offset.
func (r *reach) include(other reach, offset int64) {
	if other.high > other.low {
		r.touch(offset+other.low, other.high-other.low)
	}
	r.used, r.open, r.leaks = r.used || other.used, r.open || other.open, r.leaks || other.leaks
	r.down, r.element = r.down || other.down && offset <= 0, max(r.element, other.element)
}

// A tracer follows pointers through one function.
type tracer struct {
	*frame
	users    ssa.Users
	returned map[*ssa.Value]bool
	visits   []visit // by value
	pass     int32
	// By comparison and operand, a pointer into the frame that gets there.
	compared map[*ssa.Value]*[2]*ssa.Value
}

type visit struct{ pass, offset int32 }

func (fr *frame) newTracer() *tracer {
	t := &tracer{frame: fr, users: fr.Users(), visits: make([]visit, fr.Values), returned: map[*ssa.Value]bool{}, compared: map[*ssa.Value]*[2]*ssa.Value{}}
	for _, b := range fr.Blocks {
		if b.Exit == ssa.Return {
			t.returned[b.Args[integerResult]] = true
		}
	}
	return t
}

// A trail is a value that is the root plus an offset, and perhaps plus something computed.
type trail struct {
	value    *ssa.Value
	offset   int64
	computed bool
}

// trace returns the reach of a pointer. Direct accesses to the frame do not count.
func (t *tracer) trace(root *ssa.Value) (r reach) {
	t.pass++
	pending := []trail{{value: root}}
	for len(pending) > 0 {
		from := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; t.returned[from.value] && root.Op != ssa.Frame {
			r.include(reach{high: 1, leaks: true}, from.offset)
		}
		t.Spend(len(t.users.Of(from.value)))
		for _, user := range t.users.Of(from.value) {
			t.step(&r, root, from, user, func(next trail) {
				switch seen := &t.visits[next.value.ID]; {
				case seen.pass != t.pass:
					*seen, pending = visit{t.pass, int32(next.offset)}, append(pending, next)
				case seen.offset != int32(next.offset):
					stepsBack := from.value.Op == ssa.Add && from.value.Arg(1).Op == ssa.Const && from.value.Arg(1).Aux < 0
					r.open, r.down = true, r.down || stepsBack
				}
			})
		}
	}
	return r
}

// step notes what one instruction does with a pointer, and follows the values that it makes of it.
func (t *tracer) step(r *reach, root *ssa.Value, from trail, user *ssa.Value, follow func(trail)) {
	v := from.value
	access := func(bits uint8) {
		if v.Op == ssa.Frame {
			return
		}
		if r.touch(from.offset, int64(bits/8)); from.computed || v.Op == ssa.Phi {
			r.element = max(r.element, int64(bits/8))
		}
	}
	switch user.Op {
	case ssa.Keep:
	case ssa.Load:
		access(user.Bits)
	case ssa.Store, ssa.Atomic, ssa.CompareSwap:
		if user.Arg(0) == v {
			access(user.Arg(1).Bits)
		}
		if user.Op != ssa.Store {
			r.touch(from.offset, int64(user.Bits/8))
		}
		if user.Arg(len(user.Args)-1) == v {
			t.stored(r, from, user.Arg(0), follow)
		}
	case ssa.Phi, ssa.Select:
		follow(trail{user, from.offset, from.computed})
	case ssa.ICmp:
		r.used = true
		t.compare(root, v, user)
	case ssa.Add:
		other := user.Arg(0)
		if other == v {
			other = user.Arg(1)
		}
		if other.Op == ssa.Const {
			follow(trail{user, from.offset + other.Aux, from.computed})
			break
		}
		r.used, r.open, r.down = true, true, r.down || countsDown(other)
		if largest, bounded := upperBound(other, 0); bounded && root.Op != ssa.Param {
			r.touch(from.offset+largest, 1)
		}
		follow(trail{user, from.offset, true})
	case ssa.Sub:
		if t.compare(root, v, user); user.Arg(0) == v && user.Arg(1).Op != ssa.Frame {
			r.open, r.down = true, r.down || v.Op == ssa.Frame
			follow(trail{user, from.offset, true})
		}
		r.used = true
	case ssa.CopyBytes, ssa.Fill:
		size := user.Arg(2)
		r.include(reach{high: max(size.Aux, 1), open: size.Op != ssa.Const}, from.offset)
	case ssa.StartList:
		r.touch(from.offset, t.abi.List.Bytes)
	case ssa.Call:
		t.passed(r, from, t.sites[user.Aux])
	case ssa.And, ssa.Or, ssa.Xor, ssa.Opaque:
		r.include(reach{high: 1, open: true}, from.offset)
	default:
		r.used = true
	}
}

// countsDown reports whether an offset is made so as to go below zero.
func countsDown(offset *ssa.Value) bool {
	v, factor := offset.Multiple()
	if v.Op == ssa.Add && v.Arg(1).Op == ssa.Const {
		v = v.Arg(0)
	}
	steps := func(arg *ssa.Value) bool {
		return arg.Op == ssa.Add && arg.Arg(0) == v && arg.Arg(1).Op == ssa.Const && arg.Arg(1).Aux < 0
	}
	starts := func(arg *ssa.Value) bool { return arg.Op == ssa.Const && arg.Aux <= 0 }
	return factor < 0 || v.Op == ssa.Sub && starts(v.Arg(0)) ||
		v.Op == ssa.Phi && (slices.ContainsFunc(v.Args, steps) && slices.ContainsFunc(v.Args, starts) || slices.ContainsFunc(v.Args, negative))
}

func negative(v *ssa.Value) bool { return v.Op == ssa.Const && v.Aux < -1 }

// upperBound returns the most that an offset can be, if the way it is computed shows that.
func upperBound(v *ssa.Value, depth int) (int64, bool) {
	const deepest, largest = 6, 1 << 12
	if depth == deepest {
		return 0, false
	}
	if base, factor := v.Multiple(); factor > 1 && factor < largest {
		n, bounded := upperBound(base, depth+1)
		return n * factor, bounded
	}
	switch {
	case v.Op == ssa.ZExt || v.Op == ssa.SExt:
		return upperBound(v.Arg(0), depth+1)
	case (v.Op == ssa.And || v.Op == ssa.URem) && v.Arg(1).Op == ssa.Const && v.Arg(1).Unsigned() < largest:
		if v.Op == ssa.URem {
			return v.Arg(1).Aux - 1, true
		}
		return v.Arg(1).Aux, true
	}
	return 0, false
}

// stored follows a pointer through a slot that looks like a variable.
func (t *tracer) stored(r *reach, from trail, address *ssa.Value, follow func(trail)) {
	var home *slot
	if address.Op == ssa.Frame {
		home = t.slotAt(address.Aux)
	}
	if home == nil || !home.private() || t.escapes(address) {
		r.include(reach{high: 1, leaks: true}, from.offset)
	}
	if home != nil {
		t.holdsPointers = true
		for _, load := range home.loads {
			follow(trail{load, from.offset, from.computed})
		}
	}
}

// escapes reports whether an address in the frame is used other than to load and store.
func (t *tracer) escapes(address *ssa.Value) bool {
	for _, user := range t.users.Of(address) {
		if user.Op != ssa.Load && (user.Op != ssa.Store || user.Arg(1) == address) {
			return true
		}
	}
	return false
}

func (t *tracer) compare(root, v, comparison *ssa.Value) {
	if root.Op != ssa.Frame {
		return
	}
	if t.compared[comparison] == nil {
		t.compared[comparison] = new([2]*ssa.Value)
	}
	for side := range 2 {
		if comparison.Arg(side) == v {
			t.compared[comparison][side] = root
		}
	}
}

// passed adds what a callee does with a pointer.
func (t *tracer) passed(r *reach, from trail, s *site) {
	callee, integers := s.analysed(), len(t.abi.Integers)
	for place := range len(s.call.Args) - 1 {
		if s.argument(place) != from.value {
			continue
		}
		unknown := reach{high: 1, leaks: true}
		switch {
		case place >= len(t.arguments):
			r.include(unknown, from.offset)
		case place >= integers: // vector code leaves pointers there
		case callee != nil && (callee.variadic == nil || place < callee.variadic.integers):
			r.include(callee.reaches[place], from.offset)
			r.used = r.used || s.origins[place] == ssa.Unread
		case s.callee != nil && s.callee.shape != nil:
			r.include(t.libraryReach(s, place), from.offset)
		case place < s.available(0, integers):
			r.include(unknown, from.offset)
		}
	}
}

func (t *tracer) libraryReach(s *site, place int) reach {
	shape := s.callee.shape
	extent, known := libc.Reach(s.callee.name, place)
	switch named := countIntegers(shape.Parameters); {
	case place >= named && (shape.Tail == libc.None || s.formatted && place >= named+countIntegers(s.format)):
		return reach{}
	case known && extent.Length == 0:
		return reach{high: extent.Bytes}
	case known && s.argument(extent.Length).Op == ssa.Const:
		return reach{high: max(s.argument(extent.Length).Aux, 1)}
	}
	return reach{high: 1, open: true}
}

func countIntegers(types []ssa.Type) (n int) {
	for _, t := range types {
		if t.Form != ssa.Float {
			n++
		}
	}
	return n
}
