package lifter

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/irlog/irlog/internal/base/lifter/image"
	"github.com/irlog/irlog/internal/base/lifter/libc"
	"github.com/irlog/irlog/internal/base/lifter/machine"
	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// A translation is one function on its way to SSA.
type translation struct {
	*program
	ssa.Builder
	f         *function
	exploring bool // only the targets of indirect jumps are wanted
	registers *ssa.Variables
	isa       machine.Translator

	blocks   []*ssa.Block // by the index of their first instruction
	later    []func()     // blocks that hold no instruction, to be filled
	dispatch *ssa.Block   // where computed jumps meet
	sites    []*site
	peeked   [][]*ssa.Value // by site, until the registers are sealed
	returned [][resultPlaces]*ssa.Value
	switches map[*ssa.Block]*jumpTable
	// The stack pointer as blocks end, and the blocks that end by running on from a call.
	stacks    map[*ssa.Block]*ssa.Value
	afterCall map[*ssa.Block]runOn
	// Whether the function sets up a frame pointer.
	framed       bool
	instructions int
}

// size counts a function's instructions, and its jump tables as so many more.
func (f *function) size() int {
	size := len(f.insts)
	for _, table := range f.tables {
		size += len(table.targets) / 8
	}
	return size
}

// translate returns a function in SSA form, with its frame still in memory. Every call takes all the
// registers that may hold an argument and then the stack pointer; every return gives all that may hold a result.
func (p *program) translate(f *function, exploring bool) *translation {
	t := &translation{
		program: p, f: f, exploring: exploring, blocks: make([]*ssa.Block, len(f.insts)),
		switches: map[*ssa.Block]*jumpTable{}, stacks: map[*ssa.Block]*ssa.Value{}, afterCall: map[*ssa.Block]runOn{},
	}
	t.Func = ssa.NewFunc(f.size())
	t.Func.Absolute, t.Partial = p.Absolute, exploring
	t.Func.Constant = func(code *ssa.Func, address uint64, bits uint8) *ssa.Value {
		// The first entry of a jump table stays a load, by which the table is known.
		if exploring && p.Constant(address) != nil || f.hasTableAt(address) {
			return nil
		}
		return p.constant(code, address, bits)
	}
	t.registers = ssa.NewVariables(t.Func, append(slices.Clip(p.machine.Registers), 64))
	t.isa = p.machine.NewTranslator(p.Image, &t.Builder, t.registers)
	t.enter(t.NewBlock(f.entry))
	t.findBlocks()
	t.jump(t.blocks[f.index(f.entry)])
	for i, block := range t.blocks {
		if block != nil {
			t.enter(block)
			t.run(i)
		}
	}
	for ; len(t.later) > 0; t.later = t.later[1:] {
		t.later[0]()
	}
	t.isa.Finish()
	t.Order()
	t.registers.Seal(t.initial)
	t.noteOrigins()
	t.cutFalseReturns()
	t.Simplify()
	if !exploring {
		t.indexSwitches()
	}
	return t
}

// target is the variable that holds where a computed jump goes.
func (t *translation) target() int { return len(t.machine.Registers) }

func (t *translation) initial(variable int) *ssa.Value {
	switch place := slices.IndexFunc(t.arguments, func(r machine.Register) bool { return r.Variable == variable }); {
	case place >= 0:
		return t.Leaf(ssa.Param, 64, int64(place))
	case variable == t.abi.Stack:
		return t.Leaf(ssa.Frame, 64, 0)
	case variable == t.abi.FloatCount || slices.Contains(t.abi.Preserved, variable):
		return t.Leaf(ssa.Saved, 64, int64(variable))
	}
	return t.Undef(64)
}

// constant folds a load from memory that is settled once the program is loaded.
func (p *program) constant(f *ssa.Func, address uint64, bits uint8) *ssa.Value {
	pointers := p.PointersIn(address, address+uint64(bits/8))
	switch content := p.Constant(address); {
	case len(pointers) == 0 && len(content) >= int(bits/8):
		var word [8]byte
		copy(word[:], content)
		return f.Const(bits, int64(binary.LittleEndian.Uint64(word[:])))
	case len(pointers) != 1 || pointers[0].At != address || bits != 64 || !pointers[0].Fixed && content == nil:
		return nil
	case pointers[0].Import < 0:
		return f.Leaf(ssa.Address, 64, int64(pointers[0].To))
	case pointers[0].To == 0:
		return f.Leaf(ssa.Import, 64, int64(pointers[0].Import))
	}
	return nil
}

// findBlocks makes a block at each instruction that can be reached other than from the one before it.
func (t *translation) findBlocks() {
	f := t.f
	reached, arrivals := make([]bool, len(f.insts)), make([]bool, len(f.insts))
	var pending []int
	arrive := func(at uint64, jumped bool) {
		i := f.index(at)
		if i < 0 || t.leavesFor(f, at) != nil {
			return
		}
		if arrivals[i] = jumped || reached[i]; !reached[i] {
			reached[i], pending = true, append(pending, i)
		}
	}
	arrive(f.entry, true)
	for len(pending) > 0 {
		inst := f.insts[pending[len(pending)-1]]
		pending = pending[:len(pending)-1]
		t.instructions++
		t.successors(f, inst, t.exploring, func(at uint64) {
			arrive(at, at != inst.End() || inst.Flow > machine.Call || at == t.Landing(inst.At))
		})
	}
	for i, starts := range arrivals {
		if starts {
			t.blocks[i] = t.NewBlock(f.insts[i].At)
		}
	}
	if !t.exploring {
		f.noteOverlaps(reached)
	}
}

func (t *translation) enter(b *ssa.Block) {
	if t.Block != nil {
		t.stacks[t.Block] = t.registers.Peek(t.abi.Stack)
	}
	t.Block, t.At = b, b.At
	t.registers.Enter(b)
}

func (t *translation) exit(how ssa.Exit, args ...*ssa.Value) {
	t.Block.Exit, t.Block.ExitAt, t.Block.Args = how, t.At, args
}

func (t *translation) jump(to *ssa.Block) {
	t.exit(ssa.Jump)
	t.Block.Link(to)
}

// aside returns a new block, which fill will write.
func (t *translation) aside(fill func()) *ssa.Block {
	b := t.NewBlock(t.At)
	t.later = append(t.later, func() {
		t.enter(b)
		fill()
	})
	return b
}

// blockAt returns the block for a jump to an address, which calls the function there if that is another.
func (t *translation) blockAt(address uint64) *ssa.Block {
	if callee := t.leavesFor(t.f, address); callee != nil {
		return t.aside(func() { t.tailCall(callee, nil) })
	}
	if i := t.f.index(address); i >= 0 && t.blocks[i] != nil {
		return t.blocks[i]
	}
	return t.aside(func() {})
}

// run translates from an instruction to the end of its block.
func (t *translation) run(i int) {
	for afterCall := (runOn{}); ; {
		inst := t.f.insts[i]
		if t.At = inst.At; inst.Flow == machine.Invalid {
			t.invalid(inst)
			return
		}
		outcome := t.isa.Translate(t.Code(inst.At))
		if t.Block.Index == 1 && !t.framed {
			t.framed = t.registers.Changed(t.abi.FramePointer) && t.registers.Peek(t.abi.FramePointer).Resolved() == t.registers.Peek(t.abi.Stack).Resolved()
		}
		if !t.transfer(inst, outcome) {
			return
		}
		if inst.Flow == machine.Call {
			afterCall = runOn{call: t.sites[len(t.sites)-1]}
		} else if afterCall.padded = true; !inst.Padding {
			afterCall = runOn{}
		}
		if i++; i == len(t.f.insts) || t.f.insts[i].At != inst.End() {
			i = t.f.index(inst.End())
		}
		if i < 0 || t.blocks[i] != nil || t.entries[inst.End()] != nil {
			t.afterCall[t.Block] = afterCall
			t.jump(t.blockAt(inst.End()))
			return
		}
	}
}

func (t *translation) invalid(inst machine.Inst) {
	code := t.Code(inst.At)
	switch {
	case t.exploring:
	case len(code) == 0 && inst.At != t.f.entry: // as after a test of a weak symbol that was left at 0
		t.Emit(ssa.Trap, 0, 0)
		t.f.note(strayJump, inst.At, "the code jumps to this address, where the file has none")
	default:
		panic(refusal{inst.At, fmt.Sprintf("the bytes % x are no instruction that is known", code[:min(len(code), 4)])})
	}
}

// transfer does what an instruction does to the flow of control, and reports whether the block goes on.
func (t *translation) transfer(inst machine.Inst, outcome *ssa.Value) bool {
	switch inst.Flow {
	case machine.Call:
		return t.callAt(inst, outcome)
	case machine.Return:
		t.ret()
	case machine.Branch:
		if inst.Target == inst.End() {
			t.jump(t.blockAt(inst.Target))
			break
		}
		t.exit(ssa.Branch, outcome)
		t.Block.Link(t.blockAt(inst.Target))
		t.Block.Link(t.blockAt(inst.End()))
	case machine.Jump:
		switch table := t.f.tables[inst.At]; {
		case !inst.Indirect:
			t.jump(t.blockAt(inst.Target))
		case table == nil:
			t.tailCall(t.called(inst), outcome)
		case table.computed:
			t.computedJump(outcome)
		default:
			t.switches[t.Block] = table
			t.switchOn(outcome, table.targets, func(i int) int64 { return int64(i) })
		}
	default:
		if t.goesOn(inst, t.exploring) {
			return true
		}
		t.exit(ssa.Unreachable)
	}
	return false
}

func (t *translation) switchOn(v *ssa.Value, targets []uint64, number func(i int) int64) {
	t.exit(ssa.Switch, v)
	t.Block.Link(t.aside(func() {}))
	blocks := map[uint64]*ssa.Block{}
	for i, target := range targets {
		if target == 0 {
			continue
		}
		if blocks[target] == nil {
			blocks[target] = t.blockAt(target)
			t.Spend(len(t.Block.Succs))
			t.Block.Link(blocks[target])
		}
		t.Block.Cases = append(t.Block.Cases, ssa.Case{Value: number(i), To: blocks[target]})
	}
}

// computedJump goes by way of one block, since an edge from each jump to each label would be quadratic.
// The address of a label stays the number that it is in the file.
func (t *translation) computedJump(target *ssa.Value) {
	if t.dispatch == nil {
		t.dispatch = t.aside(func() {
			labels := t.f.computedTargets()
			t.switchOn(t.registers.Read(t.target()), labels, func(i int) int64 { return int64(labels[i]) })
		})
	}
	t.registers.Write(t.target(), target)
	t.jump(t.dispatch)
}

// indexSwitches makes each switch go by the index into its table, and not by what it reads there.
func (t *translation) indexSwitches() {
	for _, b := range t.Blocks {
		if t.switches[b] == nil {
			continue
		}
		access, ok := matchTable(b.Args[0])
		if table := t.switches[b]; !ok && t.holdsPointers(table.address) { // more paths have joined it since its table was read
			for i, c := range b.Cases {
				b.Cases[i].Value = int64(table.targets[c.Value])
			}
			slices.SortFunc(b.Cases, func(x, y ssa.Case) int { return cmp.Compare(x.Value, y.Value) })
			b.Cases = slices.Compact(b.Cases)
			continue
		} else if !ok {
			panic(refusal{b.ExitAt, "the index of a jump table is not known"})
		}
		if b.Args[0] = access.index; access.index == nil {
			b.Args[0] = t.Const(64, access.entry)
		}
		b.Cases = slices.DeleteFunc(b.Cases, func(c ssa.Case) bool { return c.Value%access.step != 0 })
		for i := range b.Cases {
			b.Cases[i].Value /= access.step
		}
		b.DropUnusedEdges()
	}
	if len(t.switches) > 0 {
		t.Order()
		t.Simplify()
	}
}

func (t *translation) callAt(inst machine.Inst, target *ssa.Value) bool {
	if !inst.Indirect {
		target = t.Leaf(ssa.Address, 64, int64(inst.Target))
	}
	s := t.call(t.called(inst), target)
	returns := t.goesOn(inst, t.exploring)
	if s.callee != nil && s.callee.imported != nil && libc.ExitsOnStatus(s.callee.name) {
		status := t.Part(s.call.Args[1], 0, 32)
		returns = returns && (status.Op != ssa.Const || status.Is(0))
		t.Block.Values = t.Block.Values[:slices.Index(t.Block.Values, s.call)+1]
	}
	if landing := t.Landing(inst.At); landing != 0 {
		next := t.NewBlock(inst.At)
		t.exit(ssa.Invoke)
		t.Block.Link(next)
		t.Block.Link(t.aside(func() { t.land(landing) }))
		t.enter(next)
	}
	if t.takeResults(s); !returns {
		t.exit(ssa.Unreachable)
	}
	return returns
}

func (t *translation) land(at uint64) {
	pad := t.Emit(ssa.Landing, 0, 0)
	t.registers.Write(t.abi.Exception[0], t.Emit(ssa.Result, 64, 0, pad)).Origin = ssa.Garbage
	t.registers.Write(t.abi.Exception[1], t.Resize(ssa.ZExt, t.Emit(ssa.Result, 32, 1, pad), 64)).Origin = ssa.Garbage
	t.jump(t.blockAt(at))
}

func (t *translation) tailCall(callee *function, target *ssa.Value) {
	s := t.call(callee, target)
	if s.tail = true; callee == nil || callee.returns || t.exploring {
		t.takeResults(s)
		t.ret()
	}
}

func (t *translation) overwritten(s *site, variable int) bool {
	if s.callee != nil && s.callee.imported == nil && t.exploring {
		return variable == t.results[integerResult]
	}
	return s.callee == nil || s.callee.overwrites>>variable&1 != 0
}

func (t *translation) call(callee *function, target *ssa.Value) *site {
	if callee != nil {
		target = t.Undef(64) // until it is known what the callee is called
	}
	args := append(make([]*ssa.Value, 0, len(t.arguments)+2), target)
	for _, r := range t.arguments {
		args = append(args, t.registers.Peek(r.Variable))
	}
	s := &site{from: t.f, callee: callee}
	s.call = t.Emit(ssa.Call, 0, int64(len(t.sites)), append(args, t.registers.Peek(t.abi.Stack))...)
	t.sites, t.peeked = append(t.sites, s), append(t.peeked, append(args[1:], t.registers.Peek(t.abi.FloatCount)))
	garbage := t.Undef(64)
	for place, r := range t.arguments {
		if t.overwritten(s, r.Variable) {
			t.registers.Leave(r.Variable, garbage)
		} else if v := args[1+place]; v.Local() { // it may have been set for this call, and so says nothing of the next
			t.registers.Relabel(r.Variable, ssa.Reused)
		}
	}
	return s
}

func (t *translation) takeResults(s *site) {
	for place, variable := range t.results {
		if t.overwritten(s, variable) {
			t.registers.Leave(variable, t.Emit(ssa.Result, 64, int64(place), s.call))
		}
	}
}

func (t *translation) ret() {
	var values [resultPlaces]*ssa.Value
	for place, variable := range t.results {
		values[place] = t.registers.Peek(variable)
	}
	t.returned = append(t.returned, values)
	t.exit(ssa.Return, slices.Clone(values[:])...)
}

// noteOrigins records how the registers of each call and return were set, which simplifying hides.
func (t *translation) noteOrigins() {
	for i, s := range t.sites {
		s.origins, s.local = make([]ssa.Origins, len(t.peeked[i])), make([]bool, len(t.peeked[i]))
		for place, v := range t.peeked[i] {
			s.origins[place], s.local[place] = v.Source(), v.Local()
		}
		count := t.peeked[i][len(t.arguments)].Resolved()
		if count.Op == ssa.Insert && count.Aux == 0 {
			count = count.Arg(1)
		}
		if s.floats = -1; s.origins[len(t.arguments)] == ssa.Unread && count.Op == ssa.Const && count.Aux >= 0 {
			s.floats = count.Aux
		}
	}
	t.f.exits = [resultPlaces]ssa.Origins{}
	for _, values := range t.returned {
		for place, v := range values {
			t.f.exits[place] |= v.Source()
		}
	}
}

// text returns the constant string at an address.
func (p *program) text(address uint64) (string, bool) {
	const longest = 4096
	content := p.Constant(address)
	end := slices.Index(content[:min(len(content), longest)], 0)
	return string(content[:max(end, 0)]), end >= 0
}

const wordBytes = image.PointerBytes
