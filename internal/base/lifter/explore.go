package lifter

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"maps"
	"slices"
	"sort"
	"sync"

	"github.com/irlog/irlog/internal/base/lifter/image"
	"github.com/irlog/irlog/internal/base/lifter/machine"
	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// A jumpTable is where an indirect jump may go within its function.
type jumpTable struct {
	address uint64
	targets []uint64 // by index; 0 for an entry that is never taken
	// computed says that the jump goes by the target's address, as in "goto *label", and not by an index.
	computed bool
}

// An exploration is the room that exploring one function after another needs.
type exploration struct {
	seen  map[uint64]bool
	insts []machine.Inst
}

var spareExplorations = sync.Pool{New: func() any { return &exploration{seen: map[uint64]bool{}} }}

// explore decodes all that can be reached from a function's entry.
func (p *program) explore(f *function) {
	room := spareExplorations.Get().(*exploration)
	f.insts, f.tables = room.insts[:0], nil
	seen := room.seen
	pending := []uint64{f.entry}
	const deepestNesting = 32 // of switches
	for round := 0; len(pending) > 0; round++ {
		grown := len(f.insts)
		for len(pending) > 0 {
			at := pending[len(pending)-1]
			if pending = pending[:len(pending)-1]; seen[at] || p.leavesFor(f, at) != nil {
				continue
			}
			seen[at] = true
			inst := p.decode(at)
			f.insts = append(f.insts, inst)
			p.successors(f, inst, true, func(next uint64) { pending = append(pending, next) })
		}
		slices.SortFunc(f.insts, func(a, b machine.Inst) int { return cmp.Compare(a.At, b.At) })
		unresolved := func(inst machine.Inst) bool {
			return inst.Flow == machine.Jump && inst.Indirect && !inst.Cell && f.tables[inst.At] == nil
		}
		if len(f.insts) > grown && slices.ContainsFunc(f.insts, unresolved) && round < deepestNesting {
			pending = p.resolveJumps(f)
		}
	}
	room.insts, f.insts = f.insts, slices.Clone(f.insts)
	for _, inst := range f.insts {
		delete(seen, inst.At) // clear would take as long as for the largest function
	}
	spareExplorations.Put(room)
}

func (p *program) decode(at uint64) machine.Inst {
	if p.allowance.Add(-1) < 0 {
		panic(refusal{at, "too many functions run through the same code"})
	}
	return p.machine.Decode(p.Code(at), at)
}

// leavesFor returns the other function to which a jump to an address goes, or nil.
func (p *program) leavesFor(f *function, address uint64) *function {
	if address == f.entry {
		return nil
	}
	return p.callee(address)
}

// called returns the function that a call or an indirect jump is known to go to, or nil.
func (p *program) called(inst machine.Inst) *function {
	if inst.Indirect {
		return p.throughCell(inst)
	}
	return p.callee(inst.Target)
}

// goesOn reports whether control may pass to the next instruction. While functions are being
// explored it is not yet known which of them return.
func (p *program) goesOn(inst machine.Inst, exploring bool) bool {
	switch inst.Flow {
	case machine.Next, machine.Branch:
		return !inst.Padding || !p.endsRange(inst)
	case machine.Call:
		callee := p.called(inst)
		return !p.endsRange(inst) && (callee == nil || callee.returns || exploring && callee.imported == nil)
	}
	return false
}

// endsRange reports whether an instruction is the last before another function or part.
func (p *program) endsRange(inst machine.Inst) bool {
	if u := p.Unwind(inst.At); u != nil {
		return inst.End() >= u.End
	}
	return p.entries[inst.End()] != nil || p.Unwind(inst.End()) != nil || p.Code(inst.End()) == nil
}

// successors yields the addresses to which control may pass, other functions' among them.
func (p *program) successors(f *function, inst machine.Inst, exploring bool, yield func(uint64)) {
	switch {
	case inst.Flow == machine.Call:
		if landing := p.Landing(inst.At); landing != 0 {
			yield(landing)
		}
	case inst.Flow == machine.Branch, inst.Flow == machine.Jump && !inst.Indirect:
		yield(inst.Target)
	case inst.Flow == machine.Jump && f.tables[inst.At] != nil:
		for _, target := range f.tables[inst.At].targets {
			if target != 0 {
				yield(target)
			}
		}
	}
	if p.goesOn(inst, exploring) {
		yield(inst.End())
	}
}

// index returns the position of the instruction at an address, or -1.
func (f *function) index(address uint64) int {
	i := sort.Search(len(f.insts), func(i int) bool { return f.insts[i].At >= address })
	if i == len(f.insts) || f.insts[i].At != address {
		return -1
	}
	return i
}

// resolveJumps reads the tables of the indirect jumps found so far, and returns their targets.
func (p *program) resolveJumps(f *function) (targets []uint64) {
	if f.tables == nil {
		f.tables = map[uint64]*jumpTable{}
	}
	t := p.translate(f, true)
	shared := map[uint64]*jumpTable{}
	for _, table := range f.tables {
		shared[table.address] = table
	}
	for _, s := range t.sites {
		if !s.tail || s.callee != nil {
			continue
		}
		table := p.tableOf(f, s)
		if table == nil {
			continue
		}
		if other := shared[table.address]; other != nil && p.holdsPointers(table.address) {
			other.computed, table = true, other
		} else {
			targets = append(targets, table.targets...)
		}
		f.tables[s.call.At], shared[table.address] = table, table
		if p.allowance.Add(-int64(len(table.targets))/8) < 0 {
			panic(refusal{s.call.At, "its jump tables are too large"})
		}
	}
	f.tableAddresses = slices.Sorted(maps.Keys(shared))
	return slices.DeleteFunc(targets, func(target uint64) bool { return target == 0 })
}

func (f *function) hasTableAt(address uint64) bool {
	_, found := slices.BinarySearch(f.tableAddresses, address)
	return found
}

func (p *program) holdsPointers(address uint64) bool {
	_, found := p.Pointer(address)
	return found
}

// tableOf returns where a jump that looks like a tail call goes instead, or nil.
func (p *program) tableOf(f *function, jump *site) *jumpTable {
	if access, ok := matchTable(jump.call.Arg(0)); ok {
		if targets := p.readTable(f, jump.call.At, access); len(targets) > 0 {
			return &jumpTable{address: access.table, targets: targets}
		}
	}
	labels := p.labels(f, jump.call.At)
	stack := jump.call.Arg(len(jump.call.Args) - 1)
	local := stack.Op != ssa.Frame || stack.Aux != 0
	for source := range jump.call.Arg(0).Sources {
		access, indexed := matchTable(source)
		pointer, _ := p.Pointer(access.table)
		local = local || indexed && slices.Contains(labels, pointer.To) || source.Op == ssa.Address && slices.Contains(labels, uint64(source.Aux))
	}
	if !local || len(labels) == 0 {
		return nil
	}
	return &jumpTable{targets: labels, computed: true}
}

// extent returns the range of code that holds an instruction of a function.
func (p *program) extent(f *function, at uint64) (start, end uint64) {
	if u := p.Unwind(at); u != nil {
		return u.Start, u.End
	}
	if next, _ := slices.BinarySearch(p.starts, at+1); next < len(p.starts) {
		return min(f.entry, at), p.starts[next]
	}
	return min(f.entry, at), p.Region(at).End
}

// labels returns the addresses within a function that something refers to.
func (p *program) labels(f *function, at uint64) []uint64 {
	start, end := p.extent(f, at)
	from, _ := slices.BinarySearch(p.mentioned, start+1)
	to, _ := slices.BinarySearch(p.mentioned, end)
	return slices.Clone(p.mentioned[from:max(from, to)])
}

// A tableAccess is a target that is read from a table: either an address, or an offset from base.
type tableAccess struct {
	table, base uint64
	index       *ssa.Value // nil if it is the constant entry, as it may be while paths are missing
	entry       int64
	entryBytes  int64
	step        int64 // how many entries one step of the index passes
}

// addressIn returns the address that a value is. A path that the code never takes may add others.
func addressIn(v *ssa.Value) (uint64, bool) {
	for source := range v.Sources {
		if source.Op == ssa.Address {
			return uint64(source.Aux), true
		}
	}
	return 0, false
}

// plusAddress takes apart a sum of which one side is an address.
func plusAddress(v *ssa.Value) (address uint64, other *ssa.Value, ok bool) {
	for side := 0; side < 2 && v.Op == ssa.Add; side++ {
		if address, ok := addressIn(v.Arg(side)); ok {
			return address, v.Arg(1 - side), true
		}
	}
	return 0, nil, false
}

func matchTable(target *ssa.Value) (access tableAccess, ok bool) {
	entry := target
	if base, offset, relative := plusAddress(target); relative && offset.Op == ssa.SExt {
		access.base, entry = base, offset.Arg(0)
	}
	if entry.Op != ssa.Load || entry.Bits != 32 && entry.Bits != 64 {
		return access, false
	}
	access.entryBytes, access.step = int64(entry.Bits/8), 1
	if entry.Arg(0).Op == ssa.Address {
		access.table = uint64(entry.Arg(0).Aux)
		return access, access.base != 0
	}
	table, scaled, ok := plusAddress(entry.Arg(0))
	if access.table = table; !ok || scaled.Op == ssa.Const {
		if ok {
			access.entry = scaled.Aux / access.entryBytes
		}
		return access, ok
	}
	index, factor := scaled.Multiple()
	access.index, access.step = index, factor/access.entryBytes
	return access, factor > 0 && factor%access.entryBytes == 0
}

// readTable reads entries until one leads out of the function, or the next thing in the data starts.
func (p *program) readTable(f *function, jump uint64, access tableAccess) (targets []uint64) {
	start, end := p.extent(f, jump)
	home := p.Unwind(f.entry)
	next, _ := slices.BinarySearch(p.mentioned, access.table+1)
	for at, inside := access.table, false; ; at += uint64(access.entryBytes) {
		var target uint64
		if pointer, found := p.Pointer(at); found && access.base == 0 && pointer.Import < 0 {
			target = pointer.To
		} else if entry := p.Constant(at); access.base != 0 && len(entry) >= 4 {
			target = access.base + uint64(int32(binary.LittleEndian.Uint32(entry)))
		} else if len(entry) >= image.PointerBytes && p.Absolute {
			target = binary.LittleEndian.Uint64(entry)
		}
		part := p.Unwind(target)
		switch {
		case next < len(p.mentioned) && at >= p.mentioned[next] || target == 0:
		case target >= start && target < end && target != f.entry, part != nil && (part == home && target != f.entry || p.entries[part.Start] == nil):
			targets, inside = append(targets, target), true
			continue
		case target == end, p.Unwind(target-1) != nil && p.Unwind(target-1).End == target && p.entries[target] == nil:
			targets = append(targets, 0) // a case that cannot happen has no code
			continue
		case access.base != 0 && p.entries[target] != nil: // a cold part that needs no frame
			targets = append(targets, target)
			continue
		}
		if !inside {
			return nil
		}
		return targets
	}
}

// noteOverlaps reports a jump into the middle of an instruction. Both readings are lifted.
func (f *function) noteOverlaps(reached []bool) {
	var last machine.Inst
	for i, inst := range f.insts {
		if reached[i] {
			if inst.At < last.End() {
				f.note(overlapping, inst.At, fmt.Sprintf("the code jumps into the middle of the instruction at %#x", last.At))
			}
			last = inst
		}
	}
}

// computedTargets returns where the computed jumps of a function may go.
func (f *function) computedTargets() []uint64 {
	all := map[uint64]bool{}
	for _, table := range f.tables {
		for _, target := range table.targets {
			if table.computed && target != 0 {
				all[target] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(all))
}
