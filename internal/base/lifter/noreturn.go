package lifter

import (
	"slices"

	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// A runOn is a call after which a block ends, and the next begins.
type runOn struct {
	call   *site // nil if there is none
	padded bool  // there is padding between them
}

// cutFalseReturns ends the paths that run on from a call which, at that place, never returns. Such
// a path comes to other code with the wrong depth of stack, or shows it in other ways.
func (t *translation) cutFalseReturns() {
	type edge struct{ from, to *ssa.Block }
	depths := map[*ssa.Value]int64{}
	var depth func(v *ssa.Value) (int64, bool)
	depth = func(v *ssa.Value) (int64, bool) {
		t.Spend(1)
		switch v = v.Resolved(); {
		case v.Op == ssa.Frame:
			return v.Aux, true
		case v.Op == ssa.Add && v.Arg(1).Op == ssa.Const:
			n, known := depth(v.Arg(0))
			return n + v.Arg(1).Aux, known
		}
		n, known := depths[v]
		return n, known
	}
	first := make([]*ssa.Block, len(t.Blocks)) // the block from which each was first entered
	var cuts []edge
	for sure, doubtful := []edge{{t.Blocks[0], t.Blocks[0].Succs[0]}}, []edge(nil); len(sure)+len(doubtful) > 0; {
		var e edge
		if len(sure) > 0 {
			e, sure = sure[0], sure[1:]
		} else {
			e, doubtful = doubtful[0], doubtful[1:]
		}
		if earlier := first[e.to.Index]; earlier != nil {
			if t.afterCall[e.from].call != nil && t.stacks[e.from] != nil && t.stacks[earlier] != nil {
				mine, known := depth(t.stacks[e.from])
				theirs, alsoKnown := depth(t.stacks[earlier])
				if known && alsoKnown && mine != theirs || t.looksFalse(e.from, e.to) {
					cuts = append(cuts, e)
				}
			}
			continue
		}
		first[e.to.Index] = e.from
		for _, phi := range e.to.Phis {
			if n, known := depth(phi.Args[slices.Index(e.to.Preds, e.from)]); known {
				depths[phi] = n
			}
		}
		for _, next := range e.to.Succs {
			if t.afterCall[e.to].call != nil {
				doubtful = append(doubtful, edge{e.to, next})
			} else {
				sure = append(sure, edge{e.to, next})
			}
		}
	}
	for _, e := range cuts {
		e.from.Unlink(e.to)
		e.from.Exit = ssa.Unreachable
	}
	if len(cuts) > 0 {
		t.Order()
	}
}

// looksFalse judges the path on from a call that elsewhere is known not to return. It is false if it
// runs from one cold path into another, across padding that aligns no loop, or into code that reads what the call overwrote.
func (t *translation) looksFalse(from, to *ssa.Block) bool {
	after := t.afterCall[from]
	if after.call.callee == nil || !after.call.callee.lastInRange {
		return false
	}
	if part := t.Unwind(from.ExitAt); part != nil && t.entries[part.Start] == nil {
		return true
	}
	if after.padded && !slices.ContainsFunc(to.Preds, func(p *ssa.Block) bool { return p != from && p.Index >= to.Index }) {
		return true
	}
	edge := slices.Index(to.Preds, from)
	return slices.ContainsFunc(to.Phis, func(phi *ssa.Value) bool {
		v := phi.Args[edge]
		return phi.IsRead() && (v.Op == ssa.Undef || v.Op == ssa.Result && v.Aux == secondIntegerResult)
	})
}
