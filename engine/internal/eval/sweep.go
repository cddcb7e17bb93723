package eval

import (
	"github.com/irlog/irlog/engine/internal/lang"
)

// A sweeper frees the whole tables that no rule which has yet to run can read. It finds them as a
// garbage collector would, since which rules run depends on which tables turn out to be empty.
type sweeper struct {
	*schedule
	next    int    // the first pass that is not complete
	running []bool // by predicate: its table is being derived
	made    int    // bytes of tables since the last sweep
	peak    int    // the most bytes that rows have taken, or would have unpacked
	sweeps  int

	live, entered []bool // by predicate: its whole table is needed, and its local one
	hot           []bool // each round of a running cycle reads it, or a call may
}

// sweepsInBudget is how many sweeps there are while rows as large as the budget are derived.
const sweepsInBudget = 48

// finished keeps or counts the whole tables of a step that has just been derived.
func (s *scope) finished(step *lang.Stratum, inRound bool) {
	if s.module != wholeProgram {
		return
	}
	made := 0
	for _, p := range step.Predicates {
		if table := s.tables[p.ID]; table != nil {
			if made += table.Bytes(); !inRound {
				s.keep(p)
				s.collected[p.ID] = nil
			}
		}
	}
	s.saveStep(step, inRound)
	s.sweeper.note(made)
}

// keep saves a whole table for later queries, if they can name it.
func (e *Evaluation) keep(p *lang.Predicate) {
	if e.Kept != nil && !p.Transient && (e.Whole || p.IsNamed() && !p.Stored) {
		e.Kept[p.Name] = e.global.tables[p.ID]
	}
}

func (w *sweeper) setRunning(step *lang.Stratum, running bool) {
	for i := 0; w != nil && i < len(step.Predicates); i++ {
		w.running[step.Predicates[i].ID] = running
	}
}

// hasDropped reports whether the last sweep found that nothing will read a predicate's whole table.
func (w *sweeper) hasDropped(p *lang.Predicate) bool {
	return w != nil && w.live != nil && !w.live[p.ID]
}

// note sweeps if enough has been derived.
func (w *sweeper) note(made int) {
	if w == nil {
		return
	}
	if w.made += made; w.made >= w.budget()/sweepsInBudget || w.Eager {
		w.sweep()
	}
}

func (w *sweeper) sweep() {
	n := len(w.rules)
	w.sweeps++
	w.made, w.live, w.entered, w.hot = 0, make([]bool, n), make([]bool, n), make([]bool, n)
	for c, at := range w.global.stages {
		w.markRounds(c, at)
	}
	w.mark(w.program.Query, !w.Local())
	for id, running := range w.running {
		if running {
			w.mark(w.program.Predicates[id], true)
		}
	}
	for _, p := range w.passes[w.next:] {
		for _, q := range p.gathered {
			w.mark(q, false)
		}
		for _, r := range p.collected {
			w.markPremises(r)
		}
	}
	for id, table := range w.global.tables {
		if p := w.program.Predicates[id]; table != nil && !w.live[id] && !w.running[id] && !p.CountsRounds() {
			if w.global.tables[id] = nil; w.Kept[p.Name] == table && w.isPackable(p, table) {
				w.Kept[p.Name] = table.Pack()
			} else if w.Kept == nil {
				delete(w.Given, p.Name) // a later query reads the file again
			}
		}
	}
	w.forgetPlans()
	w.evict()
}

// markRounds marks what the rest of a running cycle needs.
func (w *sweeper) markRounds(c *lang.Cycle, at *stage) {
	for _, p := range at.needed {
		w.mark(p, true)
	}
	for _, p := range c.Members {
		for _, r := range w.rules[p.ID] {
			for _, l := range r.Body {
				if l.Kind == lang.Atom && l.Predicate.Cycle != c && r.Rounds != lang.FirstRound {
					w.hot[l.Predicate.ID] = true
					w.mark(l.Predicate, true)
				}
			}
		}
	}
}

// mark notes that a predicate's whole or local table is needed, and so is all that must yet be read to derive it.
func (w *sweeper) mark(p *lang.Predicate, whole bool) {
	seen := w.entered
	if whole {
		seen = w.live
	}
	if seen[p.ID] {
		return
	}
	if seen[p.ID] = true; whole && (w.global.tables[p.ID] != nil && !w.running[p.ID] || w.placement.Local[p.ID] != nil) {
		return // if it has yet to be gathered, its pass is marked
	}
	together := p.Stratum
	if whole && w.global.stages[p.Cycle] != nil {
		together = p.Step
	}
	for _, q := range together.Predicates {
		// One that was kept is derived again with the others.
		if q != p && whole && w.global.tables[q.ID] != nil && !w.running[q.ID] {
			w.markDefinition(q, whole)
		}
		w.mark(q, whole)
	}
	w.markDefinition(p, whole)
}

func (w *sweeper) markDefinition(p *lang.Predicate, whole bool) {
	if p.Aggregate != nil {
		w.mark(p.Aggregate.Input, whole)
	}
	if p.Merge != nil {
		w.hot[p.Merge.With.ID] = true
		w.mark(p.Merge.With, true)
	}
	if p.OnDemand() {
		for _, q := range p.Reads() {
			w.hot[q.ID] = true // a call cannot load it again
		}
	}
	for _, r := range w.rules[p.ID] {
		if !r.spent && (!whole || r.local == nil && !w.global.stages[p.Cycle].skips(r)) {
			w.markPremises(r)
		}
	}
}

func (w *sweeper) markPremises(r *rule) {
	r.marked = w.sweeps
	for _, each := range r.atoms {
		if !each.previous || r.local != nil {
			w.mark(each.predicate, !each.local)
		}
	}
}

// forgetPlans drops those of the rules that will not run again, since the collector would scan them each time.
func (w *sweeper) forgetPlans() {
	for _, rules := range w.rules {
		for _, r := range rules {
			if r.marked == w.sweeps-1 && w.global.stages[r.Head.Cycle] == nil && !w.Profile {
				r.mutex.Lock()
				r.plans = nil
				r.mutex.Unlock()
			} else if r.marked == w.sweeps-1 {
				r.marked++
			}
		}
	}
}
