package eval

import (
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// reviseCycle is [scope.runCycle] on revisions. Each round is compared with the journal's of the same
// number, and one that the journal lacks is derived in full.
func (r *reviser) reviseCycle(c *lang.Cycle) (revisions, error) {
	needed := slices.Concat(c.Carriers, c.Remembered, c.Exported)
	for r.cycle, r.round = c, 0; ; r.round++ {
		number := relation.Of(1, facts.Table{Arity: 1, Rows: 1, Cells: []facts.Value{r.Terms.Int(r.round)}})
		r.current = revisions{c.Number: {ledger: &ledger{arity: 1, rows: number, closed: true}, known: true, before: 1, count: 1}}
		if r.round > 0 {
			settled, err := r.repeats(c.Carriers)
			if err != nil {
				return nil, err
			}
			if !settled && r.round > c.Limit {
				r.unsettled.Store(c, true)
			}
			if settled || r.round > c.Limit {
				break
			}
		}
		if err := r.getAll(needed); err != nil {
			return nil, err
		}
		if r.previous = r.current; r.round == c.Limit && c.Fixed {
			break
		}
		if err := r.stopped(); err != nil {
			return nil, err
		}
	}
	exported := revisions{}
	for _, p := range c.Exported {
		table, err := r.previous[p].table()
		if err == nil {
			exported[p], err = r.compare(p, finalRows, table)
		}
		if err != nil {
			return nil, err
		}
	}
	return exported, nil
}

func (r *reviser) getAll(predicates []*lang.Predicate) (err error) {
	for i := 0; err == nil && i < len(predicates); i++ {
		_, err = r.get(predicates[i])
	}
	return err
}

// repeats reports whether each table has the same rows as in the round before.
func (r *reviser) repeats(carriers []*lang.Predicate) (_ bool, err error) {
	if err = r.getAll(carriers); err != nil || slices.ContainsFunc(carriers, func(p *lang.Predicate) bool { return r.current[p].count != r.previous[p].count }) {
		return false, err
	}
	current, previous := tablesOf{}, tablesOf{}
	for _, p := range carriers {
		if p.Accumulates() {
			continue
		}
		if current[p], err = r.current[p].table(); err == nil {
			previous[p], err = r.previous[p].table()
		}
		if err != nil {
			return false, err
		}
	}
	return current.repeats(previous), nil
}

// start returns the revision to which the rules of a predicate add. It supposes that they add what they did then.
func (r *reviser) start(p *lang.Predicate) *revision {
	v := r.open(p, r.round)
	if v.accumulates = p.Accumulates(); !v.accumulates {
		return v
	}
	if r.round == 0 {
		for round := 1; r.open(p, round).known; round++ {
			v.entry = r.open(p, round).entry
		}
		return v
	}
	last := r.previous[p]
	if v.ledger, v.carried, v.before = last.ledger, last, max(v.before, last.before); last.now != nil {
		v.now = slices.Clone(last.now).With(last.before, v.before)
		v.count = v.now.Count()
	} else {
		v.count = v.before
	}
	return v
}
