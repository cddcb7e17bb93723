package eval

import (
	"slices"
	"sync"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// In a recursion such as reaches(F, H) :- reaches(F, G), calls(G, H), rows with different F never
// meet. So a few values of F can run to their fixed point at a time, on any core, in a table that
// stays in the cache, and the whole table never needs a set to refuse duplicates.

// rowsInSlice is the size of table that a slice aims at.
const rowsInSlice = 1 << 14

// pivot returns a column that every recursive rule of a step passes on unchanged, or -1.
func (s *scope) pivot(step *lang.Stratum) int {
	p := step.Predicates[0]
	if !step.Recursive || len(step.Predicates) > 1 || p.Merge != nil || p.Accumulates() {
		return -1
	}
	for column := range p.Arity() {
		changes := func(r *lang.Rule) bool {
			return slices.ContainsFunc(r.Body, func(l *lang.Literal) bool { return r.IsRecursive(l) && l.Args[column] != r.Args[column] })
		}
		if !slices.ContainsFunc(p.Rules, changes) {
			return column
		}
	}
	return -1
}

// iterateInSlices is [scope.iterate] for a predicate that has a pivot. It returns the table.
func (s *scope) iterateInSlices(p *lang.Predicate, pivot int, jobs []job) (*relation.Relation, error) {
	seeds := s.tables[p.ID]
	s.loosen(p, seeds)
	for _, j := range jobs {
		if j.recursive == nil {
			if err := s.worker.derive(j.rule, j.sources, -1, seeds); err != nil {
				return seeds, err
			}
		}
	}
	jobs = slices.DeleteFunc(jobs, func(j job) bool { return j.recursive == nil })
	if !seeds.Commit(1) || len(jobs) == 0 {
		return seeds, nil
	}
	work := &slicing{scope: s, pivoted: p, jobs: jobs, all: s.newTable(p), next: seeds.Slices(pivot)}
	if seeds.Len() > s.firstSlice() {
		return work.all, s.worker.withHelpers(work.run)
	}
	return work.all, work.run(s.worker)
}

func (e *Evaluation) firstSlice() int { return e.batchSize / 2 }

type slicing struct {
	*scope
	pivoted *lang.Predicate
	jobs    []job

	mutex sync.Mutex // guards the following
	next  func(cells []facts.Value, rows int) []facts.Value
	all   *relation.Relation
}

// run takes slices of the seeds until none is left.
func (work *slicing) run(w *worker) error {
	table, jobs := work.newTable(work.pivoted), slices.Clone(work.jobs)
	for i, j := range jobs {
		jobs[i].sources = slices.Clone(j.sources)
		for _, premise := range j.recursive {
			jobs[i].sources[premise] = table
		}
	}
	var seeds []facts.Value
	for size := w.evaluation.firstSlice(); ; {
		work.mutex.Lock()
		work.all.Absorb(table)
		seeds = work.next(seeds[:0], size)
		work.mutex.Unlock()
		if len(seeds) == 0 {
			return nil
		}
		table.Clear()
		table.Append(seeds)
		for round := 1; table.Commit(round); round++ {
			for i := range jobs {
				if err := w.runRound(&jobs[i], false, table); err != nil {
					return err
				}
			}
		}
		if !w.evaluation.Eager {
			size = min(max(len(seeds)/table.Width()*rowsInSlice/table.Len(), 1), 4*size)
		}
	}
}
