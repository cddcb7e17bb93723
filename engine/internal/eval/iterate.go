package eval

import (
	"slices"
	"sync/atomic"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
)

// iterate runs the jobs until they give nothing new. After the first round, each joins only what
// the round before added.
func (s *scope) iterate(heads []*lang.Predicate, jobs []job, mergers map[*lang.Predicate]*merger) error {
	step := heads[0].Step
	// A table that accumulates starts with old rows, which no later round would join.
	accumulates := slices.ContainsFunc(step.Predicates, (*lang.Predicate).Accumulates)
	for round := 1; ; round++ {
		run := func(w *worker, j *job) error {
			head := s.tables[j.Head.ID]
			if j.Head.Merge != nil {
				head = mergers[j.Head].candidates
			}
			return w.runRound(j, j.naive || round == 1 && (j.recursive == nil || accumulates), head)
		}
		if err := s.worker.runJobs(jobs, round > 1 && s.isWorthSharing(heads), run); err != nil {
			return err
		}
		grew := false
		for _, p := range heads {
			if p.Merge != nil {
				if err := mergers[p].absorb(s.worker, round); err != nil {
					return err
				}
			}
			grew = s.tables[p.ID].Commit(round) || grew
		}
		if !grew || !step.Recursive {
			return nil
		}
		s.worker.forgetCalls()
	}
}

// isWorthSharing reports whether the rules of a round should run side by side. A few rows would be joined
// before another goroutine has woken, and with very many each rule gets a crew.
func (s *scope) isWorthSharing(heads []*lang.Predicate) bool {
	fresh := 0
	for _, p := range heads {
		fresh += s.tables[p.ID].Len() - s.tables[p.ID].Fresh()
	}
	return s.Eager || fresh >= batchSize/4 && fresh < 32*batchSize && !s.team.isFull(s.Workers)
}

func (w *worker) runJobs(jobs []job, sideBySide bool, run func(*worker, *job) error) error {
	if !sideBySide || len(jobs) < 2 {
		for i := range jobs {
			if err := run(w, &jobs[i]); err != nil {
				return err
			}
		}
		return nil
	}
	var taken atomic.Int32
	return w.withHelpers(func(w *worker) (err error) {
		for i := int(taken.Add(1)); i <= len(jobs) && err == nil; i = int(taken.Add(1)) {
			err = run(w, &jobs[i-1])
		}
		return err
	})
}

// runRound joins all rows, or those that the last round added.
func (w *worker) runRound(j *job, all bool, head *relation.Relation) error {
	if all {
		return w.derive(j.rule, j.sources, -1, head)
	}
	for _, i := range j.recursive {
		if j.sources[i].Len() == 0 {
			return nil
		}
	}
	for _, i := range j.recursive {
		source := j.sources[i]
		if source.Fresh() < source.Len() {
			if err := w.derive(j.rule, j.sources, i, head); err != nil {
				return err
			}
		}
		if source.Fresh() == 0 {
			break // later plans would join this premise's old rows, and it has none
		}
	}
	return nil
}
