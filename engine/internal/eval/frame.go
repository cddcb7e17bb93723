package eval

import (
	"errors"
	"slices"
	"sync/atomic"

	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// A frame is one goroutine's run of a plan.
type frame struct {
	worker  *worker
	plan    *plan
	sources []*relation.Relation
	slots   []facts.Value
	states  []stepState
	ticks   uint32
	err     error

	// A solution goes to the first of these that is set.
	writer *relation.Writer
	head   *relation.Relation
	yield  func(slots []facts.Value) (more bool)
	row    []facts.Value

	// Goroutines that share a plan all count the rows of its split step, and claim runs of them.
	split          int
	claims         *atomic.Int64
	ticket, claim  int64
	ticketsInClaim int64
}

type stepState struct {
	view      relation.View
	from, end int
	blanks    bool
	index     *relation.Index
	key       *key
	cells     []facts.Value
}

var errEnough = errors.New("no more solutions are wanted")

// start readies the frame, whose slots hold what the plan takes as bound.
func (f *frame) start(p *plan, sources []*relation.Relation, slots []facts.Value) {
	f.plan, f.sources, f.split, f.err = p, sources, -1, nil
	f.slots = append(f.slots[:0], slots...)
	f.row = slices.Grow(f.row[:0], len(p.rule.Args)+1)[:max(len(p.rule.Args), 1)]
	f.row[0] = 0
	f.states = slices.Grow(f.states[:0], len(p.steps))[:len(p.steps)]
	for i := range p.steps {
		s, state := &p.steps[i], &f.states[i]
		*state = stepState{cells: state.cells, key: &s.narrow}
		if source := sources[s.literal]; source != nil {
			state.view, state.end, state.blanks = source.View, source.Len(), source.HasRetracted()
			if s.literal == p.delta {
				state.from = source.Fresh()
			} else if s.old {
				state.end = source.Fresh()
			}
		}
	}
}

// run runs the steps from i on, and reports whether they found a solution or failed.
func (f *frame) run(i int) bool {
	if i == len(f.states) {
		return f.emit()
	}
	switch s := &f.plan.steps[i]; s.kind {
	case probeStep:
		if s.negated {
			return !f.probe(i, s) && f.run(i+1) || f.err != nil
		}
		return f.probe(i, s)
	case scanStep:
		if s.negated {
			return !f.scan(i, s) && f.run(i+1) || f.err != nil
		}
		return f.scan(i, s)
	case equalStep:
		return f.slots[s.tests[0].slot] == f.slots[s.tests[1].slot] != s.negated && f.run(i+1)
	case assignStep:
		for _, bind := range s.binds {
			f.slots[bind.slot] = f.slots[s.tests[0].slot]
		}
		return f.run(i + 1)
	default:
		return f.compute(i, s)
	}
}

func (f *frame) emit() bool {
	row, slots := f.row, f.slots
	for i, slot := range f.plan.rule.Args {
		row[i] = slots[slot]
	}
	switch {
	case f.writer != nil:
		f.writer.Insert(row)
	case f.head != nil:
		f.head.Insert(row)
	case !f.yield(slots):
		f.err = errEnough
	}
	return true
}

// accepts reports whether a row fits the step, and binds its slots.
func (s *step) accepts(row, slots []facts.Value) bool {
	for _, test := range s.tests {
		if row[test.column] != slots[test.slot] {
			return false
		}
	}
	for _, bind := range s.binds {
		slots[bind.slot] = row[bind.column]
	}
	for _, repeat := range s.repeats {
		if row[repeat.column] != slots[repeat.slot] {
			return false
		}
	}
	return true
}

// halted looks now and then whether the evaluation must stop.
func (f *frame) halted() bool {
	if f.ticks++; f.ticks&0xfff == 0 && f.err == nil {
		f.err = f.worker.evaluation.stopped()
	}
	return f.err != nil
}

// mine reports whether this goroutine takes the split step's next row.
func (f *frame) mine() bool {
	if f.ticket++; f.ticket > f.claim {
		f.claim = f.claims.Add(f.ticketsInClaim)
	}
	return f.ticket > f.claim-f.ticketsInClaim
}

func (f *frame) scan(i int, s *step) (found bool) {
	state, slots := &f.states[i], f.slots
	for at := state.from; at < state.end; at++ {
		if i == f.split && !f.mine() {
			skipped := min(f.claim-f.ticketsInClaim-f.ticket, int64(state.end-at-1))
			at, f.ticket = at+int(skipped), f.ticket+skipped
			continue
		}
		if f.halted() {
			return true
		}
		row := state.view.Row(at)
		if !s.accepts(row, slots) || state.blanks && row[0] == facts.None {
			continue
		}
		if s.negated {
			return true
		}
		if found = f.run(i + 1); s.first || found && s.settled {
			break
		}
	}
	return found || f.err != nil
}

func (f *frame) probe(i int, s *step) (found bool) {
	state, slots := &f.states[i], f.slots
	if state.index == nil {
		state.index = f.sources[s.literal].Index(state.key.columns)
	}
	if s.pairs && f.writer != nil && i != f.split {
		return f.writePairs(s, state)
	}
	index, end, misses := state.index, state.end, 0
	for at := index.First(relation.Hash(slots, state.key.slots)); at >= 0; {
		if f.halted() {
			return true
		}
		switch {
		case at >= end:
		case !s.accepts(state.view.Row(at), slots):
			if misses++; misses > 32 && len(state.key.columns) < len(s.full.columns) {
				// Both chains run from new to old, so the wider one resumes below this row.
				state.key, state.index = &s.full, f.sources[s.literal].Index(s.full.columns)
				index, end = state.index, at
				at = index.First(relation.Hash(slots, s.full.slots))
				continue
			}
		case s.negated:
			return true
		case i != f.split || f.mine():
			if found = f.run(i + 1); s.first || found && s.settled {
				return found
			}
		}
		at = index.Next(at)
	}
	return found || f.err != nil
}

// writePairs is probe for the innermost loop of most large recursions: see [step.pairs].
func (f *frame) writePairs(s *step, state *stepState) (found bool) {
	slots, index, test, bind := f.slots, state.index, s.tests[0], s.binds[0]
	wanted, first, second := slots[test.slot], f.plan.rule.Args[0], f.plan.rule.Args[1]
	for at := index.First(relation.Hash(slots, s.full.slots)); at >= 0; at = index.Next(at) {
		if row := state.view.Row(at); at < state.end && row[test.column] == wanted {
			slots[bind.slot], found = row[bind.column], true
			f.writer.InsertPair(slots[first], slots[second])
		}
		if f.halted() {
			return true
		}
	}
	return found
}

// compute runs a step that makes its own rows: a function, a built-in or an on-demand predicate.
func (f *frame) compute(i int, s *step) (found bool) {
	l, state := f.plan.rule.Body[s.literal], &f.states[i]
	width := len(l.Args)
	cells := state.cells[:0]
	for _, slot := range l.Args {
		cells = append(cells, f.slots[slot])
	}
	var rows []facts.Value
	var err error
	switch s.kind {
	case applyStep:
		cells[0], err = s.function(cells[1:])
		rows = cells
	case builtinStep:
		cells, err = s.predicate(cells[:width], cells)
		rows = cells[width:]
	default:
		if rows, f.err = f.worker.call(l, cells); f.err != nil {
			return true
		}
	}
	if state.cells = cells; err != nil {
		return f.fail(i, err)
	}
	for ; len(rows) > 0; rows = rows[width:] {
		if !s.accepts(rows[:width], f.slots) {
			continue
		}
		if s.negated {
			return false
		}
		if found = f.run(i + 1); f.err != nil || s.first || found && s.settled {
			return found || f.err != nil
		}
	}
	return found || s.negated && f.run(i+1)
}

// fail handles a function that fails at step i. That is an error only if the premises that have not
// run yet hold too, so that X != 0 guards fn:div(1, X) wherever it stands.
func (f *frame) fail(i int, cause error) bool {
	s := &f.plan.steps[i]
	req := request{rule: f.plan.rule, sources: f.sources, bound: s.bound, delta: -1}
	for _, later := range f.plan.steps[i+1:] {
		req.literals = append(req.literals, later.literal)
	}
	rest := f.worker.guards[s]
	if rest == nil {
		rest = f.worker.evaluation.plan(req)
		f.worker.guards[s] = rest
	}
	holds := false
	if f.err = f.worker.solve(rest, f.sources, f.slots, func([]facts.Value) bool { holds = true; return false }); holds {
		f.err = f.plan.rule.Body[s.literal].Pos.Errorf("%v", cause)
	}
	return f.err != nil
}
