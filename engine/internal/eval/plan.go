package eval

import (
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/term"
)

// A plan is nested loops, one for each step. It does not change, so goroutines can share it.
type plan struct {
	rule  *rule
	steps []step
	delta int
	cost  float64
	split int // the step whose rows goroutines share out, or -1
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
type key struct{ columns, slots []int }

type step struct {
	kind    stepKind
	negated bool
	// first is set if no later step reads what this one binds, so one row is as good as all.
	first bool
	// settled is set if the wanted slots are bound already, so one solution is as good as all.
	settled bool
	// old is set if the last round's rows are left out, because another plan joins those.
	old bool
	// pairs is set for a last step that joins on one column and binds another, for a head of two.
	pairs bool

	tests   []pairing // with slots that are bound before the step
	binds   []pairing
	repeats []pairing // with slots that the step itself binds

	// The narrow key is one selective column, whose index many steps can share. If it proves to
	// find many rows that fail the tests, the step changes to the full key.
	narrow, full key

	literal   int
	rows      float64
	bound     []bool
	function  term.Function
	predicate term.Predicate
}

func (e *Evaluation) plan(req request) *plan {
	o := chooseOrder(req)
	p := &plan{rule: req.rule, delta: req.delta, cost: o.cost, split: -1}
	bound := slices.Clone(req.bound)
	splitRows := 0.0
	for at, i := range o.literals {
		l := req.rule.Body[i]
		s := step{literal: i, negated: l.Negated, rows: o.rows[at], bound: slices.Clone(bound)}
		s.settled = !slices.ContainsFunc(req.wanted, func(slot int) bool { return !bound[slot] })
		s.old = i < req.delta && req.rule.IsRecursive(l)
		s.pair(l, func(slot int) bool {
			return slices.Contains(req.wanted, slot) || slices.ContainsFunc(o.literals[at+1:], func(later int) bool {
				return slices.Contains(req.rule.Body[later].Args, slot)
			})
		})
		e.chooseKind(&s, l, req)
		s.pairs = at == len(o.literals)-1 && len(req.rule.Args) == 2 && !s.negated && !s.first && !s.settled &&
			len(s.tests) == 1 && len(s.binds) == 1 && len(s.repeats) == 0
		// The first loop with enough rows is shared out, else the one with most.
		if s.kind <= probeStep && !s.first && !s.settled && splitRows < 512 && s.rows > splitRows {
			p.split, splitRows = at, s.rows
		}
		l.Bind(bound)
		p.steps = append(p.steps, s)
	}
	return p
}

func (s *step) pair(l *lang.Literal, needed func(slot int) bool) {
	s.first = true
	for column, slot := range l.Args {
		switch {
		case s.bound[slot]:
			s.tests = append(s.tests, pairing{column, slot})
		case slices.Contains(l.Args[:column], slot):
			s.repeats = append(s.repeats, pairing{column, slot})
		case needed(slot):
			s.first = false
			fallthrough
		case slices.Contains(l.Args[column+1:], slot):
			s.binds = append(s.binds, pairing{column, slot})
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
	case l.Kind == lang.Builtin:
		s.kind, s.predicate = builtinStep, e.Terms.Predicate(l.Function)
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
		if s.narrow = s.full; float64(source.Len()) <= 4*source.Values(best.column) {
			s.narrow = key{columns: []int{best.column}, slots: []int{best.slot}}
		}
	}
}
