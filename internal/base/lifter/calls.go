package lifter

import (
	"slices"

	"github.com/irlog/irlog/internal/base/lifter/machine"
	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// findReturning finds the functions that can reach a return. A path goes on past a call only once
// its callee is known to return.
func (p *program) findReturning() {
	type point struct {
		f    *function
		inst int // -1 for the function's end
	}
	var pending []point
	waiting, seen := map[*function][]point{}, map[*function][]bool{}
	reach := func(f *function, at uint64) {
		if callee := p.leavesFor(f, at); callee != nil && callee.returns {
			pending = append(pending, point{f, -1})
		} else if callee != nil {
			waiting[callee] = append(waiting[callee], point{f, -1})
		} else if i := f.index(at); i >= 0 && !seen[f][i] {
			seen[f][i], pending = true, append(pending, point{f, i})
		}
	}
	for _, f := range p.functions {
		if seen[f] = make([]bool, len(f.insts)); f.insts == nil {
			pending = append(pending, point{f, -1})
		}
		reach(f, f.entry)
	}
	for len(pending) > 0 {
		at := pending[len(pending)-1]
		f := at.f
		if pending = pending[:len(pending)-1]; f.returns {
			continue
		}
		if at.inst >= 0 {
			inst := f.insts[at.inst]
			leaves := inst.Flow == machine.Jump && inst.Indirect && f.tables[inst.At] == nil
			if inst.Flow == machine.Call || leaves {
				if callee := p.called(inst); callee != nil && !callee.returns {
					waiting[callee], leaves = append(waiting[callee], at), false
				}
			}
			if p.successors(f, inst, false, func(next uint64) { reach(f, next) }); !leaves && inst.Flow != machine.Return && inst.Flow != machine.Invalid {
				continue
			}
		}
		f.returns, pending = true, append(pending, waiting[f]...)
	}
}

// callees yields what a function calls or jumps to, and nil for what is not known.
func (p *program) callees(f *function, yield func(inst machine.Inst, callee *function)) {
	for _, inst := range f.insts {
		switch {
		case inst.Flow == machine.Call, inst.Flow == machine.Jump && inst.Indirect && f.tables[inst.At] == nil:
			yield(inst, p.called(inst))
		case inst.Flow != machine.Next || !inst.Padding && p.entries[inst.End()] != nil:
			p.successors(f, inst, true, func(next uint64) {
				if callee := p.leavesFor(f, next); callee != nil {
					yield(inst, callee)
				}
			})
		}
	}
}

// everything is the set of all variables.
const everything = -1

// findOverwritten finds the registers that each function may change. gcc keeps values in the others
// across a call, whatever the convention says.
func (p *program) findOverwritten() {
	callers := map[*function][]*function{}
	for _, f := range p.functions {
		p.callees(f, func(inst machine.Inst, callee *function) {
			if callee == nil || callee.imported != nil && callee.returns {
				f.overwrites = everything
			} else if callee.returns {
				callers[callee] = append(callers[callee], f)
			}
			if callee != nil && inst.Flow == machine.Call && p.endsRange(inst) {
				callee.lastInRange = true
			}
		})
	}
	spread := func() {
		for _, f := range p.functions {
			if f.failed() {
				f.overwrites = everything
			}
		}
		for pending := slices.Clone(p.functions); len(pending) > 0; pending = pending[1:] {
			for _, caller := range callers[pending[0]] {
				if more := pending[0].overwrites &^ caller.overwrites; more != 0 {
					caller.overwrites, pending = caller.overwrites|more, append(pending, caller)
				}
			}
		}
	}
	spread() // most functions lead to an import, and need no closer look
	closed := slices.DeleteFunc(slices.Clone(p.functions), func(f *function) bool { return f.overwrites == everything })
	p.each(closed, func(f *function) {
		code := ssa.NewFunc(f.size())
		b, registers := &ssa.Builder{Func: code, Block: code.NewBlock(f.entry)}, ssa.NewVariables(code, p.machine.Registers)
		registers.Enter(b.Block)
		translator := p.machine.NewTranslator(p.Image, b, registers)
		for _, inst := range f.insts {
			if b.At = inst.At; inst.Flow != machine.Invalid {
				translator.Translate(p.Code(inst.At))
			}
		}
		for variable := range 64 {
			if registers.Changed(variable) {
				f.overwrites |= 1 << variable
			}
		}
	})
	spread()
}

// calleesFirst returns the functions in levels. But for recursion, each calls only into earlier levels.
func (p *program) calleesFirst() (levels [][]*function) {
	type visit struct {
		f       *function
		callees []*function
		next    int
	}
	const inProgress = -1
	var stack []visit
	enter := func(f *function) {
		v := visit{f: f}
		p.callees(f, func(_ machine.Inst, callee *function) {
			if callee != nil && callee.imported == nil {
				v.callees = append(v.callees, callee)
			}
		})
		f.level, stack = inProgress, append(stack, v)
	}
	for _, root := range p.functions {
		if root.level == 0 {
			enter(root)
		}
		for len(stack) > 0 {
			top := &stack[len(stack)-1]
			if top.next < len(top.callees) {
				if top.next++; top.callees[top.next-1].level == 0 {
					enter(top.callees[top.next-1])
				}
				continue
			}
			level := 1
			for _, callee := range top.callees {
				level = max(level, callee.level+1)
			}
			if top.f.level = level; level > len(levels) {
				levels = append(levels, nil)
			}
			levels[level-1], stack = append(levels[level-1], top.f), stack[:len(stack)-1]
		}
	}
	return levels
}

// analysed returns the callee of a site if its frame is known by the time that the caller's is worked out.
func (s *site) analysed() *function {
	if c := s.callee; c != nil && c.imported == nil && c.level < s.from.level && c.code != nil {
		return c
	}
	return nil
}
