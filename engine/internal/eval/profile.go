package eval

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/irlog/irlog/engine/internal/lang"
)

// A RuleCost is what one rule has cost.
type RuleCost struct {
	Place     string
	Predicate string
	Time      time.Duration // summed over modules that ran side by side
	Rows      int64
	Runs      int64
	ByModule  bool
	Plan      string // for the largest tables that it met
}

// noteGather records, for the profile, the making of a whole table from the modules' parts.
func (e *Evaluation) noteGather(p *lang.Predicate, rows int, how string, took time.Duration) {
	if e.Profile {
		e.noting.Lock()
		defer e.noting.Unlock()
		e.gathers = append(e.gathers, RuleCost{Place: "-", Predicate: p.Label, Time: took, Rows: int64(rows), Runs: 1, Plan: how})
	}
}

// Costs returns the whole tables that were gathered and the rules that have run, facts aside.
func (e *Evaluation) Costs() []RuleCost {
	costs := e.gathers
	for _, r := range slices.Concat(e.rules...) {
		var largest *plan
		for _, p := range r.plans {
			if largest == nil || p.cost > largest.cost {
				largest = p
			}
		}
		if largest != nil && r.runs.Load() > 0 {
			costs = append(costs, RuleCost{
				Place: r.Pos.String(), Predicate: r.Head.Label, Time: time.Duration(r.nanoseconds.Load()),
				Rows: r.rows.Load(), Runs: r.runs.Load(), ByModule: r.local != nil, Plan: largest.String(),
			})
		}
	}
	return costs
}

// String lists the premises in the order in which they run. A + marks each argument that an index
// looks up, and @ a whole-program table that a module's rule reads.
func (p *plan) String() string {
	texts := make([]string, len(p.steps))
	for i, s := range p.steps {
		l := p.rule.Body[s.literal]
		texts[i] = l.Format(func(slot int) string {
			if s.kind == probeStep && slices.Contains(s.full.slots, slot) {
				return "+" + p.rule.SlotText(slot)
			}
			return p.rule.SlotText(slot)
		})
		switch {
		case s.literal == p.delta:
			texts[i] = "new " + texts[i]
		case s.kind <= probeStep && p.rule.local != nil && !p.rule.local[s.literal]:
			texts[i] = "@" + texts[i]
		}
		if s.kind <= probeStep {
			texts[i] += fmt.Sprintf(" ~%.0f", s.rows)
		}
	}
	return strings.Join(texts, ", ")
}
