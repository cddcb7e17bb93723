package lifter

import (
	"cmp"
	"slices"
	"sort"

	"github.com/irlog/irlog/internal/base/lifter/image"
	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// A frame is a function's stack. Its offsets count from the stack pointer on entry.
type frame struct {
	*translation
	slots   []*slot  // sorted and disjoint
	objects []object // sorted and disjoint
	// plain code keeps every variable in the frame, as a compiler does without optimisation.
	plain         bool
	holdsPointers bool  // into itself
	deepest       int64 // the lowest that the stack pointer is at a call
}

// A slot is a run of bytes that direct accesses overlap in.
type slot struct {
	start, end int64
	loads      []*ssa.Value
	stores     int
	mixed      bool // it is accessed in several ways
	reserved   bool // for a saved register or the stack protector, so that no object lies across it
	parameter  bool // a parameter is stored in it
}

// private reports whether a slot looks like a variable of its own. A field of something that a
// callee gets is more often only written or only read.
func (s *slot) private() bool { return s.reserved || !s.mixed && s.stores > 0 && len(s.loads) > 0 }

// An object is a range whose address is in use, and which therefore stays in memory.
type object struct {
	start, end int64
	open       bool // it may go on into the next
}

// settleFrame makes values of the slots that only direct accesses reach, and allocas of the rest.
func (p *program) settleFrame(f *function, t *translation) {
	fr := &frame{translation: t}
	fr.keepLiveSites()
	fr.plain = fr.framed && fr.looksPlain()
	fr.findSlots()
	fr.findVariadic()
	fr.passStackArguments()
	for round := range 3 {
		fr.holdsPointers = false
		fr.findSlots()
		fr.findObjects()
		if round == 0 {
			fr.receiveStackArguments()
		}
		if fr.promote(); !fr.holdsPointers {
			break
		}
	}
	fr.allocate()
	fr.keepLiveSites()
	if fr.slots = nil; p.room.Add(-int64(t.Values)) < 0 {
		p.room.Add(int64(t.Values))
		panic(refusal{f.entry, "the lifted code would be out of proportion to the file"})
	}
	tracer := fr.newTracer()
	f.reaches = make([]reach, len(p.abi.Integers))
	for _, param := range t.Leaves(ssa.Param) {
		if int(param.Aux) < len(f.reaches) {
			f.reaches[param.Aux] = tracer.trace(param)
		} else if int(param.Aux) < len(p.arguments) {
			f.mostFloats = int(param.Aux) + 1 - len(f.reaches)
		}
	}
	for _, address := range t.Leaves(ssa.Address) {
		if r := p.Region(uint64(address.Aux)); r != nil && r.Content == image.Variables {
			f.touches = append(f.touches, [2]uint64{uint64(address.Aux), uint64(address.Aux + tracer.trace(address).high)})
		}
	}
	f.code, f.sites, f.insts, f.tables, f.plain = t.Func, t.sites, nil, nil, fr.plain
}

// keepLiveSites drops the calls in code that has proved dead, and resolves those whose target has proved constant.
func (fr *frame) keepLiveSites() {
	var live []*site
	for _, v := range fr.All {
		if v.Op != ssa.Call {
			continue
		}
		s := fr.sites[v.Aux]
		v.Aux, live = int64(len(live)), append(live, s)
		switch target := v.Arg(0); {
		case s.callee != nil:
		case target.Op == ssa.Import:
			s.callee = fr.imports[target.Aux]
		case target.Op == ssa.Address:
			s.callee = fr.callee(uint64(target.Aux))
		}
	}
	fr.sites = live
}

// directAccess returns the range of the frame that an instruction loads or stores.
func directAccess(v *ssa.Value) (start, end int64, ok bool) {
	if v.Op != ssa.Load && v.Op != ssa.Store || v.Arg(0).Op != ssa.Frame {
		return 0, 0, false
	}
	bits := v.Bits
	if v.Op == ssa.Store {
		bits = v.Arg(1).Bits
	}
	return v.Arg(0).Aux, v.Arg(0).Aux + int64(bits/8), true
}

// storedParameter returns the Param of which a store writes the low bits, or nil.
func storedParameter(store *ssa.Value) *ssa.Value {
	v := store.Arg(1)
	if v.Op == ssa.And && v.Arg(1).Is(1) { // a bool
		v = v.Arg(0)
	}
	if v.Op == ssa.Extract && v.Aux == 0 {
		v = v.Arg(0)
	}
	if v.Op != ssa.Param || store.Note&ssa.Pushed != 0 {
		return nil
	}
	return v
}

// looksPlain reports whether a function does nothing with its parameters but store them, and accesses its frame often.
func (fr *frame) looksPlain() bool {
	moves, share := 0, 6 // at least one instruction in so many
	parameter := func(v *ssa.Value) bool {
		for v.Op == ssa.Extract || v.Op == ssa.ZExt {
			v = v.Arg(0)
		}
		return v.Op == ssa.Param
	}
	for _, v := range fr.All {
		if _, _, direct := directAccess(v); direct && v.Note&ssa.Pushed == 0 {
			if moves++; v.Op == ssa.Store && parameter(v.Arg(1)) {
				share = 16
			}
			continue
		}
		for i, arg := range v.Args {
			switch {
			case !parameter(arg), v.Op == ssa.Extract, v.Op == ssa.ZExt, v.Op == ssa.Insert, v.Op == ssa.Phi, v.Op == ssa.And && v.Arg(1).Is(1):
			case v.Op != ssa.Call || i == 0 || i <= len(fr.arguments) && fr.sites[v.Aux].sets(i-1):
				return false
			}
		}
	}
	return share*moves >= fr.instructions
}

func (fr *frame) findSlots() {
	var accesses []*ssa.Value
	for _, v := range fr.All {
		if _, _, direct := directAccess(v); direct {
			accesses = append(accesses, v)
		}
	}
	slices.SortStableFunc(accesses, func(a, b *ssa.Value) int { return cmp.Compare(a.Arg(0).Aux, b.Arg(0).Aux) })
	fr.slots = nil
	var s *slot
	for _, v := range accesses {
		start, end, _ := directAccess(v)
		if s == nil || start >= s.end {
			s = &slot{start: start, end: end}
			fr.slots = append(fr.slots, s)
		}
		s.mixed, s.end = s.mixed || start != s.start || end != s.end, max(s.end, end)
		if v.Op == ssa.Load {
			s.loads = append(s.loads, v)
			continue
		}
		stored := v.Arg(1)
		s.stores++
		s.parameter = s.parameter || storedParameter(v) != nil
		s.reserved = s.reserved || stored.Op == ssa.Canary || stored.Op == ssa.Saved && slices.Contains(fr.abi.Preserved, int(stored.Aux))
	}
}

// slotsFrom returns the slots that end after an offset.
func (fr *frame) slotsFrom(offset int64) []*slot {
	return fr.slots[sort.Search(len(fr.slots), func(i int) bool { return fr.slots[i].end > offset }):]
}

func (fr *frame) slotAt(offset int64) *slot {
	if rest := fr.slotsFrom(offset); len(rest) > 0 && rest[0].start <= offset {
		return rest[0]
	}
	return nil
}

// A root is an address in the frame that is in use as a value.
type root struct {
	offset int64
	reach
}

// takesAddress reports whether an address from some offset up is used other than to load and store.
func (fr *frame) takesAddress(from int64) bool {
	for _, v := range fr.All {
		for i := range v.Args {
			if arg := v.Arg(i); arg.Op == ssa.Frame && arg.Aux >= from && (i > 0 || v.Op != ssa.Load && v.Op != ssa.Store) {
				return true
			}
		}
	}
	return false
}

func (fr *frame) findObjects() {
	if fr.objects = nil; !fr.takesAddress(-ssa.LargestFrame) {
		fr.mergeObjects(nil)
		return
	}
	tracer := fr.newTracer()
	var roots []root
	for _, address := range fr.Leaves(ssa.Frame) {
		if tracer.escapes(address) {
			if r := tracer.trace(address); r.used || r.high > 0 {
				roots = append(roots, root{address.Aux, r})
			}
		}
	}
	var objects []object
	for i, r := range roots {
		next := int64(ssa.LargestFrame)
		if i+1 < len(roots) {
			next = roots[i+1].offset
		}
		// What lies just after an array may be more of it.
		if n := len(objects); n > 0 && objects[n-1].open && objects[n-1].end >= r.offset {
			r.open = true
		}
		objects = append(objects, fr.objectAt(r, next))
	}
	for _, sides := range tracer.compared { // pointers are compared within one object
		if sides[0] != nil && sides[1] != nil {
			low, high := min(sides[0].Aux, sides[1].Aux), max(sides[0].Aux, sides[1].Aux)
			if low < high && high <= fr.ceiling(low) {
				objects = append(objects, object{low, high, true})
			}
		}
	}
	fr.mergeObjects(objects)
}

func (fr *frame) mergeObjects(objects []object) {
	for _, s := range fr.slots {
		if s.end-s.start > wordBytes {
			objects = append(objects, object{start: s.start, end: s.end})
		}
	}
	for i := range objects {
		o := &objects[i]
		if s := fr.slotAt(o.start); s != nil && o.end > o.start {
			o.start = s.start
		}
		if s := fr.slotAt(o.end - 1); s != nil && o.end > o.start {
			o.end = s.end
		}
	}
	slices.SortFunc(objects, func(a, b object) int { return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(b.end, a.end)) })
	fr.objects = nil
	for _, o := range objects {
		if n := len(fr.objects) - 1; n >= 0 {
			if last := &fr.objects[n]; o.start < last.end || o.start == last.end && (last.open || o.start == o.end) {
				last.open = last.open && last.end >= o.end || o.open && o.end >= last.end
				last.end = max(last.end, o.end)
				continue
			}
		}
		fr.objects = append(fr.objects, o)
	}
}

// ceiling returns the offset beyond which an object cannot go.
func (fr *frame) ceiling(offset int64) int64 {
	if offset >= fr.abi.FirstStackArgument {
		return fr.abi.FirstStackArgument + mostStackWords*wordBytes
	}
	for _, s := range fr.slotsFrom(offset) {
		if fr.Spend(1); s.reserved && s.start < 0 {
			return max(s.start, offset)
		}
	}
	return max(offset, 0)
}

// objectAt returns the object that a root points into, as far as the next root. Where the code does
// not show its end, it is made too large rather than too small, so that the lifted code does the same.
func (fr *frame) objectAt(r root, next int64) object {
	ceiling := fr.ceiling(r.offset)
	o := object{start: r.offset + r.low, end: min(r.offset+r.high, ceiling), open: r.open}
	if r.offset >= fr.abi.FirstStackArgument { // the caller's, and no larger than is seen
		o.start, o.end = max(o.start, fr.abi.FirstStackArgument), max(o.end, min(r.offset+wordBytes, ceiling), r.offset)
		return o
	}
	if r.open {
		o.start = fr.floor(o.start, r.down)
	}
	if stop := min(next, ceiling); (r.open || r.leaks) && o.end < stop {
		o.end = fr.extend(r, o.end, stop)
	}
	return o
}

// extend returns where an object of unknown size ends. Optimised code keeps its scalars below its
// objects; plain code mixes them, so there the object ends before the slots that all look private.
func (fr *frame) extend(r root, end, stop int64) int64 {
	if !fr.plain {
		return stop
	}
	run := r.offset
	for _, s := range fr.slotsFrom(r.offset) {
		if fr.Spend(1); s.start >= stop {
			break
		}
		inRun := s.start <= run && s.end-s.start == r.element
		if inRun {
			run = s.end
		}
		if inRun || !s.private() && !s.parameter {
			end = max(end, s.end)
		}
	}
	if rest := fr.slotsFrom(end); len(rest) > 0 {
		return max(end, min(rest[0].start, stop))
	}
	return max(end, stop)
}

// floor returns where an array starts, given a place in it. Elements below that place are slots that do not look private.
func (fr *frame) floor(offset int64, down bool) int64 {
	const redZone = 128
	below := fr.slots[:len(fr.slots)-len(fr.slotsFrom(offset))]
	for _, s := range slices.Backward(below) {
		fr.Spend(1)
		if variable := s.private() || s.parameter && fr.plain; variable && down {
			return s.end
		} else if variable || s.end < offset && !down {
			return offset
		}
		offset = s.start
	}
	if down {
		return min(offset, fr.deepest) - redZone
	}
	return offset
}

// objectOf returns the object that an address lies in or, failing that, just after.
func (fr *frame) objectOf(offset int64) (index int, inside bool) {
	i := sort.Search(len(fr.objects), func(i int) bool { return fr.objects[i].start > offset }) - 1
	if i < 0 || offset > fr.objects[i].end {
		return -1, false
	}
	return i, offset < fr.objects[i].end
}

func (fr *frame) promote() {
	variables := map[*slot]int{}
	var widths []uint8
	for _, s := range fr.slots {
		if _, inMemory := fr.objectOf(s.start); !inMemory {
			variables[s], widths = len(widths), append(widths, ssa.Width(uint8(8*(s.end-s.start))))
		}
	}
	if len(fr.slots) == 0 {
		return
	}
	slots := ssa.NewVariables(fr.Func, widths)
	// An address that comes out of a slot is not direct until this is over.
	offsets := map[*ssa.Value]int64{}
	for _, v := range fr.All {
		if start, _, direct := directAccess(v); direct {
			offsets[v] = start
		}
	}
	var current *ssa.Block
	fr.Rewrite(func(b *ssa.Builder, v *ssa.Value) bool {
		start, direct := offsets[v]
		if !direct {
			return true
		}
		s := fr.slotAt(start)
		variable, promoted := variables[s]
		if !promoted {
			return v.Op == ssa.Load || v.Arg(1).Op != ssa.Undef && v.Arg(1).Op != ssa.Saved
		}
		if b.Block != current {
			current = b.Block
			slots.Enter(current)
		}
		from := int(8 * (start - s.start))
		if v.Op == ssa.Load {
			v.Become(b.Part(slots.Read(variable), from, v.Bits))
			return false
		}
		stored := v.Arg(1)
		if storedParameter(v) != nil && b.Block.Index <= 1 && start < 0 {
			b.Emit(ssa.Keep, 0, 0, stored) // the only sign of a parameter that the source never uses
		}
		if stored.Bits < widths[variable] {
			stored = b.Replace(slots.Peek(variable), from, stored)
		}
		slots.Write(variable, stored)
		return false
	})
	slots.Seal(func(variable int) *ssa.Value { return fr.Undef(widths[variable]) })
	fr.Simplify()
}

// allocate gives each object an alloca.
func (fr *frame) allocate() {
	const mostAligned = 16
	if len(fr.Leaves(ssa.Frame)) == 0 {
		return
	}
	fr.AtEntry(func(b *ssa.Builder) {
		allocas := make([]*ssa.Value, len(fr.objects))
		addresses := fr.Leaves(ssa.Frame)
		for _, address := range addresses {
			if i, _ := fr.objectOf(address.Aux); i >= 0 && allocas[i] == nil {
				o := fr.objects[i]
				skewed := o.start - ssa.FrameSkew | mostAligned
				allocas[i] = b.Emit(ssa.Alloca, 64, skewed&-skewed, b.Const(64, max(o.end-o.start, 1)))
			}
		}
		for _, address := range addresses {
			if i, _ := fr.objectOf(address.Aux); i >= 0 {
				address.Become(b.With(ssa.Add, allocas[i], address.Aux-fr.objects[i].start))
			} else {
				address.Become(b.Undef(64))
			}
		}
	})
	fr.Simplify()
}
