package eval

import (
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/term"
	"github.com/irlog/irlog/facts"
)

// A plan is a pipeline of steps, one for each premise. It does not change, so goroutines can share it.
type plan struct {
	rule   *rule
	steps  []step
	wanted []int // the slots of a solution that the caller reads
	delta  int
	cost   float64
	// settled is the step from which on the wanted slots are bound, so one solution is as good as all, or -1.
	settled int
}

type stepKind uint8

const (
	scanStep    stepKind = iota // every row of a table
	probeStep                   // the rows that an index finds
	equalStep                   // compares two slots
	assignStep                  // copies a slot
	applyStep                   // a function
	builtinStep                 // a built-in predicate
	callStep                    // an on-demand predicate
)

// A pairing ties a column of a row to a slot.
type pairing struct{ column, slot int }

// A key is the columns of an index and the slots to look for in them.
type key struct {
	columns, slots []int
	rest           []pairing // the tests that it leaves
}

// narrowRows is how many rows a key of one column may find, on average, where the premise has more.
const narrowRows = 8

type step struct {
	kind    stepKind
	negated bool
	// first is set if no later step reads what this one binds, so one row is as good as all.
	first bool
	// old is set if the last round's rows are left out, because another plan joins those.
	old bool
	// once is set if only one binding can reach the step.
	once bool

	tests   []pairing // with slots that are bound before the step
	binds   []pairing
	repeats [][2]int // columns that have the same new slot
	// passed are the slots that earlier steps or this one bind, and later ones read. Carried are the earlier steps'.
	passed, carried []int

	// The narrow key is one selective column, whose index many steps can share. If it proves to
	// find many rows that fail the tests, the step changes to the full key.
	narrow, full key
	// wide is set if the narrow key is expected to find many, and so serves only if its index is there already.
	wide bool

	literal   int
	rows      float64
	bound     []bool
	function  term.Function
	predicate term.Predicate
	// The following are shortcuts, for the functions and built-ins that have them.
	arithmetic func(a, b int64) (result int64, succeeds bool)
	order      func(a, b facts.Value) (holds, known bool)
	part       func(whole, key facts.Value) facts.Value
	pure       uint32 // tells the step's results from others in [recentResults]
}

func (e *Evaluation) plan(req request) *plan {
	o := chooseOrder(req)
	p := &plan{rule: req.rule, delta: req.delta, cost: o.cost, settled: -1, steps: make([]step, len(o.literals))}
	bound, once, settled := slices.Clone(req.bound), true, -1
	lastRead := make([]int, len(bound))
	for at, i := range o.literals {
		for _, slot := range req.rule.Body[i].Args {
			lastRead[slot] = at
		}
	}
	for _, slot := range req.wanted {
		lastRead[slot] = len(o.literals)
	}
	for at, i := range o.literals {
		l, s := req.rule.Body[i], &p.steps[at]
		*s = step{literal: i, negated: l.Negated, rows: o.rows[at], bound: slices.Clone(bound), once: once}
		s.old = i < req.delta && req.rule.IsRecursive(l)
		s.pair(l, func(slot int) bool { return lastRead[slot] > at })
		e.chooseKind(s, l, req)
		if settled < 0 && !slices.ContainsFunc(req.wanted, func(slot int) bool { return !bound[slot] }) {
			settled = at
		}
		if branches := !s.first && !s.negated && s.kind != assignStep && s.kind != applyStep; branches {
			if once = false; settled >= 0 && p.settled < 0 {
				p.settled = at
			}
		}
		l.Bind(bound)
		for slot := range bound {
			if bound[slot] && !req.bound[slot] && lastRead[slot] > at {
				if s.passed = append(s.passed, slot); s.bound[slot] {
					s.carried = append(s.carried, slot)
				}
			}
		}
	}
	p.wanted = slices.DeleteFunc(slices.Clone(req.wanted), func(slot int) bool { return !bound[slot] })
	return p
}

// runsLike reports whether two plans of one rule differ only in their estimates.
func (p *plan) runsLike(other *plan) bool {
	for i := range p.steps {
		a, b := &p.steps[i], &other.steps[i]
		if a.literal != b.literal || a.wide != b.wide || !slices.Equal(a.narrow.columns, b.narrow.columns) {
			return false
		}
	}
	return p.delta == other.delta
}

func (s *step) pair(l *lang.Literal, needed func(slot int) bool) {
	s.first = true
	for column, slot := range l.Args {
		switch first := slices.Index(l.Args, slot); {
		case s.bound[slot]:
			s.tests = append(s.tests, pairing{column, slot})
		case first < column:
			s.repeats = append(s.repeats, [2]int{first, column})
		case needed(slot):
			s.first, s.binds = false, append(s.binds, pairing{column, slot})
		}
	}
}

func (e *Evaluation) chooseKind(s *step, l *lang.Literal, req request) {
	switch source := req.sources[s.literal]; {
	case l.Kind == lang.Equal && len(s.tests) == 2:
		s.kind = equalStep
	case l.Kind == lang.Equal:
		s.kind = assignStep
	case l.Kind == lang.Apply:
		s.kind, s.function = applyStep, e.Terms.Function(l.Function)
		if len(l.Args) == 3 {
			s.arithmetic = term.Arithmetic(l.Function)
		}
		if term.IsPure(l.Function) {
			s.pure = e.pureSteps.Add(1)
		}
	case l.Kind == lang.Builtin:
		s.kind, s.predicate, s.order = builtinStep, e.Terms.Predicate(l.Function), e.Terms.Order(l.Function)
		s.part = e.Terms.Part(l.Function)
	case source == nil:
		s.kind = callStep
	case len(s.tests) == 0 || s.literal == req.delta:
		s.kind = scanStep
	default:
		s.kind = probeStep
		best := s.tests[0]
		for _, test := range s.tests {
			s.full.columns, s.full.slots = append(s.full.columns, test.column), append(s.full.slots, test.slot)
			if source.Values(test.column) > 1.3*source.Values(best.column) {
				best = test
			}
		}
		rest := slices.DeleteFunc(slices.Clone(s.tests), func(test pairing) bool { return test == best })
		s.narrow = key{columns: []int{best.column}, slots: []int{best.slot}, rest: rest}
		s.wide = float64(source.Len()) > narrowRows*source.Values(best.column) && !s.once
	}
}
