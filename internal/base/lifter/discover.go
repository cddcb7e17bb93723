package lifter

import (
	"cmp"
	"slices"
	"strings"

	"github.com/irlog/irlog/internal/base/lifter/image"
	"github.com/irlog/irlog/internal/base/lifter/machine"
)

// links are what the instructions of one range say of other addresses.
type links struct {
	calls, mentions []uint64
	jumps           []machine.Inst // that leave the range
}

func (p *program) note(l *links, inst machine.Inst) {
	if inst.Flow == machine.Call && !inst.Indirect {
		l.calls = append(l.calls, inst.Target)
	}
	if inst.Relative || p.MayBeAddress(inst.Mentions) {
		l.mentions = append(l.mentions, inst.Mentions)
	}
}

// discover finds the functions and their instructions.
func (p *program) discover() {
	ranges := make([]links, len(p.Unwinds))
	p.parallel(len(ranges), func(i int) {
		u := p.Unwinds[i]
		for code, at := p.Code(u.Start), u.Start; at < u.End && !p.isStub(at); {
			inst := p.machine.Decode(code[at-u.Start:], at)
			if p.note(&ranges[i], inst); inst.Flow != machine.Call && inst.Target != 0 && (inst.Target < u.Start || inst.Target >= u.End) {
				ranges[i].jumps = append(ranges[i].jumps, inst)
			}
			at = inst.End()
		}
	})
	for _, pointer := range p.Pointers {
		if pointer.Import < 0 {
			p.mentioned = append(p.mentioned, pointer.To)
		}
	}
	p.addStated()
	p.absorb(ranges)
	p.addUnwound(ranges)
	p.exploreAll()
	for _, f := range p.functions {
		_, f.taken = slices.BinarySearch(p.mentioned, f.entry)
	}
}

func (p *program) isStub(address uint64) bool {
	r := p.Region(address)
	return r != nil && r.Content == image.Stubs
}

// add makes a function of an address in the code, unless it only leads on to another.
func (p *program) add(entry uint64) *function {
	if p.entries[entry] == nil && len(p.Code(entry)) > 0 && !p.isStub(entry) && p.throughStub(entry) == nil {
		p.entries[entry] = &function{entry: entry}
		p.functions = append(p.functions, p.entries[entry])
	}
	return p.entries[entry]
}

func (p *program) addStated() {
	for _, s := range p.Symbols {
		if s.Function && !strings.Contains(s.Name, ".cold") {
			if f := p.add(s.Address); f != nil && s.Visible {
				f.visible = true
			}
		}
	}
	for _, s := range p.stated {
		if f := p.add(s.Address); f != nil {
			f.stated = s.Shape
		}
	}
	for _, entry := range p.Entries {
		p.add(entry)
	}
	for _, pointer := range p.Pointers {
		if pointer.Fixed && pointer.Import < 0 && !p.Region(pointer.At).HasData() && p.Unwind(pointer.To) == nil && !p.mayBeData(pointer.To) {
			p.add(pointer.To)
		}
	}
}

func (p *program) mayBeData(address uint64) bool {
	r := p.Region(address)
	return r == nil || r.HasData()
}

func (p *program) absorb(all []links) {
	for _, l := range all {
		p.mentioned = append(p.mentioned, l.mentions...)
		for _, target := range l.calls {
			p.add(target)
		}
	}
	slices.Sort(p.mentioned)
	p.mentioned = slices.Compact(p.mentioned)
}

// addUnwound adds the ranges of the unwind table, but for the cold parts of other functions.
func (p *program) addUnwound(ranges []links) {
	type entrances struct {
		middle, tailCall bool
		from             map[int]bool
	}
	entered := map[*image.Unwind]*entrances{}
	enter := func(from int, jump machine.Inst) {
		u := p.Unwind(jump.Target)
		if u == nil {
			p.add(jump.Target)
			return
		}
		if entered[u] == nil {
			entered[u] = &entrances{from: map[int]bool{}}
		}
		e := entered[u]
		e.from[from] = true
		e.middle = e.middle || jump.Target != u.Start && jump.At > u.Start
		// Compilers put cold parts before all else, and seldom branch to another function.
		e.tailCall = e.tailCall || jump.Flow == machine.Jump || jump.At < u.Start
	}
	for i, l := range ranges {
		for _, jump := range l.jumps {
			enter(i, jump)
		}
		for _, pad := range p.Unwinds[i].Pads {
			if p.Unwind(pad.Landing) != &p.Unwinds[i] {
				enter(i, machine.Inst{At: pad.Start, Target: pad.Landing})
			}
		}
	}
	for i := range p.Unwinds {
		u := &p.Unwinds[i]
		_, taken := slices.BinarySearch(p.mentioned, u.Start)
		e := entered[u]
		goesBack := e != nil && slices.ContainsFunc(ranges[i].jumps, func(jump machine.Inst) bool {
			to := p.Unwind(jump.Target)
			return to != nil && to.Start != jump.Target && to.Start > u.Start
		})
		if cold := u.Midway || goesBack || e != nil && len(e.from) == 1 && !taken && (e.middle || !e.tailCall); !cold {
			p.add(u.Start)
		}
	}
}

// exploreAll explores the functions, and those that they lead to. Where there is no unwind table a
// function ends where the next starts, so those are explored again when all starts are known.
func (p *program) exploreAll() {
	covered := map[uint64]bool{}
	explore := func(functions []*function) {
		p.starts = p.starts[:0]
		for _, f := range p.functions {
			p.starts = append(p.starts, f.entry)
		}
		slices.Sort(p.starts)
		p.each(functions, p.explore)
		var found links
		for _, f := range functions {
			for _, inst := range f.insts {
				if p.Unwind(inst.At) == nil {
					covered[inst.At] = true
					p.note(&found, inst)
				}
			}
		}
		p.absorb([]links{found})
	}
	const mostRounds = 256 // the depth to which calls are followed
	for done, round := 0, 0; done < len(p.functions) && round < mostRounds; round++ {
		fresh := slices.Clone(p.functions[done:])
		done = len(p.functions)
		if explore(fresh); done == len(p.functions) {
			p.addMentioned(covered)
		}
	}
	slices.SortFunc(p.functions, func(a, b *function) int { return cmp.Compare(a.entry, b.entry) })
	again := slices.DeleteFunc(slices.Clone(p.functions), func(f *function) bool { return p.Unwind(f.entry) != nil && f.insts != nil })
	for _, f := range again {
		f.faults = nil
	}
	p.starts = p.starts[:0]
	for _, f := range p.functions {
		p.starts = append(p.starts, f.entry)
	}
	p.each(again, p.explore)
}

// addMentioned adds the code that something points to and that no function has.
func (p *program) addMentioned(covered map[uint64]bool) {
	const alignment = 16
	for _, address := range p.mentioned {
		if covered[address] || p.mayBeData(address) || p.Unwind(address) != nil {
			continue
		}
		// A plain number may be anything, such as an entry of a jump table that has not been read yet.
		if !p.Absolute || address%alignment == 0 || covered[address-1] {
			p.add(address)
		}
	}
}

// callee returns the function that starts at an address, or that the stub there leads to.
func (p *program) callee(address uint64) *function {
	if f := p.entries[address]; f != nil {
		return f
	}
	return p.throughStub(address)
}

func (p *program) throughStub(address uint64) *function {
	r := p.Region(address)
	if r == nil || r.Content != image.Stubs && !r.Mixed {
		return nil
	}
	if u := p.Unwind(address); r.Mixed && u != nil && u.Start == address && u.End-u.Start < 8 {
		return nil // a function that ends in a tail call
	}
	inst := p.machine.Decode(r.From(address), address)
	if inst.Padding {
		inst = p.machine.Decode(r.From(inst.End()), inst.End())
	}
	if inst.Flow != machine.Jump {
		return nil
	}
	return p.throughCell(inst)
}

// throughCell returns the function that the loader has put in the word through which an instruction goes.
func (p *program) throughCell(inst machine.Inst) *function {
	pointer, found := p.Pointer(inst.Mentions)
	switch {
	case !inst.Cell || !found || !pointer.Fixed:
		return nil
	case pointer.Import >= 0:
		return p.imports[pointer.Import]
	}
	return p.entries[pointer.To]
}
