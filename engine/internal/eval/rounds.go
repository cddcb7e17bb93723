package eval

import (
	"fmt"
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// tablesOf is one round of a cycle.
type tablesOf map[*lang.Predicate]*relation.Relation

// A stage is where a scope stands in a cycle. The round's own tables are among the scope's.
type stage struct {
	round    int
	needed   []*lang.Predicate // in each round
	previous tablesOf
	// history has every round, if they are kept for a proof. Otherwise a table that accumulates is
	// one relation for all rounds, and growing holds it.
	history []tablesOf
	growing tablesOf
}

// runCycle leaves the tables of a cycle's last round in the scope.
func (s *scope) runCycle(c *lang.Cycle, keepHistory bool) (*stage, error) {
	at := &stage{}
	if s.stages == nil {
		s.stages = map[*lang.Cycle]*stage{}
	}
	s.stages[c] = at
	defer delete(s.stages, c)
	needed := slices.Concat(c.Carriers, c.Remembered, c.Exported, []*lang.Predicate{c.Number})
	if s.Whole {
		needed = append(needed, c.Members...)
	}
	at.needed = needed
	defer s.team.pursue(needed)()
	if !keepHistory {
		at.growing = tablesOf{}
	}
	for ; ; at.round++ {
		s.setRound(c, tablesOf{c.Number: relation.Of(1, facts.Table{Arity: 1, Rows: 1, Cells: []facts.Value{s.Terms.Int(at.round)}})})
		if at.round > 0 {
			carried, err := s.tablesOf(c.Carriers)
			if err != nil {
				return nil, err
			}
			settled := carried.repeats(at.previous)
			if !settled && at.round > c.Limit {
				s.unsettled.Store(c, true)
				s.reads.noteUnsettled(c)
			}
			if settled || at.round > c.Limit {
				break
			}
		}
		tables, err := s.tablesOf(needed)
		if err != nil {
			return nil, err
		}
		s.team.halt()
		for p, table := range at.growing {
			tables[p] = table.Prefix()
		}
		if at.previous = tables; keepHistory {
			at.history = append(at.history, tables)
		}
		if at.round == c.Limit && c.Fixed {
			break
		}
		if cause := s.stopped(); cause != nil {
			return nil, &lang.Error{Pos: c.Declared.Decl.Pos, Message: fmt.Sprintf("%v in round %d of %s", cause, at.round, c.Declared.Label), Cause: cause}
		}
	}
	s.team.halt()
	last := tablesOf{}
	for p, table := range at.previous {
		if s.Kept != nil || slices.Contains(c.Exported, p) {
			last[p] = table.Detached()
		}
	}
	s.setRound(c, last)
	return at, nil
}

// skips reports whether a rule has nothing to add to the round. The stage is nil outside a cycle.
func (at *stage) skips(r *rule) bool {
	return at != nil && (!r.AppliesIn(at.round) || at.growing != nil && r.Carries())
}

// grows reports whether a predicate's table is one for all rounds.
func (at *stage) grows(p *lang.Predicate) bool { return at != nil && at.growing[p] != nil }

// start returns the table to which the rules of a predicate add.
func (s *scope) start(p *lang.Predicate) *relation.Relation {
	switch at := s.stages[p.Cycle]; {
	case at == nil:
		return s.seed(p)
	case at.growing[p] != nil:
		return at.growing[p]
	case at.round > 0:
		return s.newTable(p)
	case at.growing != nil && p.Accumulates():
		at.growing[p] = s.seed(p)
		return at.growing[p]
	}
	return s.seed(p)
}

func (s *scope) setRound(c *lang.Cycle, tables tablesOf) {
	s.team.endRound(c)
	s.tables[c.Number.ID] = tables[c.Number]
	for _, p := range c.Members {
		s.tables[p.ID] = tables[p]
	}
}

func (s *scope) tablesOf(predicates []*lang.Predicate) (tables tablesOf, err error) {
	tables = tablesOf{}
	for _, p := range predicates {
		if tables[p], err = s.table(p); err != nil {
			return nil, err
		}
	}
	return tables, nil
}

// repeats reports whether each table has the same rows as in the round before.
func (t tablesOf) repeats(before tablesOf) bool {
	for p, table := range t {
		if table.Len() != before[p].Len() {
			return false
		}
	}
	for p, table := range t {
		if !p.Accumulates() && !table.Within(before[p]) {
			return false
		}
	}
	return true
}

// Warnings names the cycles that were still changing at their limits, and rounds that the query cannot see.
func (e *Evaluation) Warnings() (warnings []string) {
	for _, c := range e.program.Cycles {
		if _, unsettled := e.unsettled.Load(c); unsettled {
			warnings = append(warnings, c.Unsettled())
		}
	}
	// A query may give a round as a number, as proofs print them, but only the last has rows.
	query := e.rules[e.program.Query.ID][0]
	for _, l := range query.Body {
		if l.Kind == lang.Atom && l.Predicate.CountsRounds() && e.global.tables[l.Predicate.ID] != nil {
			if asked, last := query.constants[l.Args[0]], e.global.tables[l.Predicate.ID].Row(0)[0]; asked != facts.None && asked != last {
				warnings = append(warnings, fmt.Sprintf("a query sees only the last round of %s, which is %s; write _ for the round", l.Predicate.Cycle.Declared.Label, e.Terms.Source(last)))
			}
		}
	}
	return warnings
}

// LastRound stands for the number of a cycle's last round in [Evaluation.Rewind].
const LastRound = -1

// Rewind makes the whole tables of a cycle those of one round, and returns its number. The caller
// must rewind to the last round before anything outside the cycle is computed. It needs Whole.
func (e *Evaluation) Rewind(c *lang.Cycle, round int) (int, error) {
	s := e.focus
	at := s.stages[c]
	if at == nil {
		var err error
		if at, err = s.runCycle(c, true); err != nil {
			return 0, err
		}
		s.stages[c] = at
	}
	if round == LastRound {
		round = len(at.history) - 1
	}
	if at.round, at.previous = round, nil; round > 0 {
		at.previous = at.history[round-1]
	}
	s.setRound(c, at.history[round])
	return round, nil
}
