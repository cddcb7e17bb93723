package eval

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/irlog/irlog/engine/internal/lang"
)

// A team derives several whole tables at once. Sorting and indexing a table take one core, so while
// the leader, which asks for tables as it needs them, works on one, others take those that it would
// come to next. All hold one lock, but for the work on rows. A nil team is the leader alone.
type team struct {
	mutex   sync.Mutex
	changed sync.Cond
	working atomic.Int32 // the members that are not waiting for another

	goals   [][]*lang.Predicate // what the leader wants; a cycle adds what each of its rounds does
	owners  []*scope            // by predicate: who is deriving it
	faults  map[*lang.Stratum]error
	spare   []*scope
	ahead   int // the members other than the leader that are at work
	halting bool
	seen    []int // by predicate: the last search that came by
	search  int

	// rounds keeps those who read an accumulating table's last round from those who add the next.
	rounds sync.RWMutex
}

const (
	mostMembers = 4    // more would add memory and find little to do
	longRows    = 4096 // work on fewer rows is over before another goroutine has woken
)

// newTeam returns nil where calls would read tables without the lock.
func (e *Evaluation) newTeam() *team {
	if e.Workers < 2 || slices.ContainsFunc(e.program.Predicates, func(p *lang.Predicate) bool { return p.OnDemand() || p.Merge != nil }) {
		return nil
	}
	t := &team{owners: make([]*scope, len(e.rules)), seen: make([]int, len(e.rules)), faults: map[*lang.Stratum]error{}}
	t.changed.L = &t.mutex
	for range min(e.Workers, mostMembers) {
		t.spare = append(t.spare, &scope{Evaluation: e, worker: e.newWorker(e.Workers - 1), module: wholeProgram, tables: e.global.tables, stages: e.global.stages, team: t})
	}
	return t
}

// lead derives whole tables in the global scope, with the team's help.
func (s *scope) lead(goals []*lang.Predicate, derive func() error) error {
	if t := s.team; t != nil {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		t.working.Add(1)
		defer t.working.Add(-1)
		defer t.pursue(goals)()
	}
	return derive()
}

func (t *team) pursue(goals []*lang.Predicate) (done func()) {
	if t == nil {
		return func() {}
	}
	t.goals = append(t.goals, goals)
	return func() {
		t.halt()
		t.goals = t.goals[:len(t.goals)-1]
	}
}

// halt waits until the leader is alone.
func (t *team) halt() {
	if t == nil {
		return
	}
	for t.halting = true; t.ahead > 0; {
		t.changed.Wait()
	}
	t.halting = false
}

// endRound waits until the leader is alone, and forgets the errors that it has not come to in a cycle's round.
func (t *team) endRound(c *lang.Cycle) {
	if t.halt(); t != nil {
		maps.DeleteFunc(t.faults, func(step *lang.Stratum, _ error) bool { return step.Predicates[0].Cycle == c })
	}
}

// await waits while another member derives a predicate, and returns its error if that has failed.
func (s *scope) await(p *lang.Predicate) error {
	t := s.team
	if t == nil {
		return nil
	}
	if s.isOthers(p) {
		t.working.Add(-1)
		for t.recruit(); s.isOthers(p); {
			t.changed.Wait()
		}
		t.working.Add(1)
	}
	if len(t.faults) == 0 {
		return nil
	}
	return t.faults[p.Step]
}

func (s *scope) isOthers(p *lang.Predicate) bool {
	return s.team != nil && s.team.owners[p.ID] != nil && s.team.owners[p.ID] != s
}

// own notes who derives a step, or with nil that it is finished.
func (t *team) own(step *lang.Stratum, owner *scope) {
	if t == nil {
		return
	}
	for _, p := range step.Predicates {
		t.owners[p.ID] = owner
	}
	if owner == nil {
		t.changed.Broadcast()
	}
}

// labour does some work on about so many rows for a step, and lets the other members run meanwhile.
func (s *scope) labour(step *lang.Stratum, rows int, work func() error) error {
	t := s.team
	if t == nil {
		return work()
	}
	if rows >= longRows || s.Eager {
		t.recruit()
	}
	t.mutex.Unlock()
	defer t.mutex.Lock()
	switch {
	case step.Predicates[0].Cycle == nil:
	case slices.ContainsFunc(step.Predicates, (*lang.Predicate).Accumulates):
		t.rounds.Lock()
		defer t.rounds.Unlock()
	case slices.ContainsFunc(step.Predicates, func(p *lang.Predicate) bool { return slices.ContainsFunc(p.Rules, readsAccumulated) }):
		t.rounds.RLock()
		defer t.rounds.RUnlock()
	}
	return work()
}

func readsAccumulated(r *lang.Rule) bool {
	return slices.ContainsFunc(r.Body, func(l *lang.Literal) bool { return l.Previous && l.Predicate.Accumulates() })
}

// isFull reports whether the members keep every core busy.
func (t *team) isFull(cores int) bool { return t != nil && int(t.working.Load()) >= cores }

// recruit sets another member to work, if a core is free.
func (t *team) recruit() {
	if t.halting || len(t.spare) == 0 || t.isFull(t.spare[0].Workers) {
		return
	}
	s := t.spare[len(t.spare)-1]
	t.spare, t.ahead = t.spare[:len(t.spare)-1], t.ahead+1
	t.working.Add(1)
	go func() {
		t.mutex.Lock()
		defer t.mutex.Unlock()
		for !t.halting && !t.isFull(s.Workers+1) && len(t.faults) == 0 {
			p := s.nextReady()
			if p == nil {
				break
			}
			// The leader may never need the table, so its error waits until it does.
			var err error
			if guard(&err, func() { _, err = s.table(p) }); err != nil {
				t.faults[p.Step] = err
				for _, q := range p.Step.Predicates {
					s.tables[q.ID] = nil
				}
			}
		}
		t.working.Add(-1)
		t.spare, t.ahead = append(t.spare, s), t.ahead-1
		t.changed.Broadcast()
	}()
}

// nextReady returns the first predicate, in the leader's order, that nobody derives and whose sources are complete.
func (s *scope) nextReady() *lang.Predicate {
	s.team.search++
	for _, goal := range s.team.goals[len(s.team.goals)-1] {
		if ready, _ := s.readyBelow(goal); ready != nil {
			return ready
		}
	}
	return nil
}

func (s *scope) readyBelow(p *lang.Predicate) (ready *lang.Predicate, complete bool) {
	t := s.team
	owned, inRound := t.owners[p.ID] != nil, s.stages[p.Cycle] != nil
	if complete = p.Stored || s.tables[p.ID] != nil && !owned; complete || t.seen[p.ID] == t.search {
		return nil, complete
	}
	if s.sweeper.hasDropped(p) {
		return nil, false
	}
	together := p.Stratum
	if inRound {
		together = p.Step
	}
	// Only the leader starts a cycle, or a user's rule, which might not end.
	free := !owned && (p.Library || s.Eager) && s.placement.Local[p.ID] == nil && (p.Cycle == nil || inRound)
	var sources []*lang.Predicate
	for _, q := range together.Predicates {
		if t.seen[q.ID] = t.search; q.Aggregate != nil {
			sources = append(sources, q.Aggregate.Input)
		}
		for _, r := range s.rules[q.ID] {
			// The sources of a rule that has run may have been freed, and a cycle may lie below them.
			if r.spent && s.runsHere(r) {
				free = false
			}
			if r.spent || !s.runsHere(r) || s.stages[q.Cycle].skips(r) || s.isBarren(r) {
				continue
			}
			free = free && (!r.ByUser || s.Eager)
			for _, l := range r.Body {
				if l.Kind == lang.Atom && !l.Previous && !r.IsRecursive(l) {
					sources = append(sources, l.Predicate)
				}
			}
		}
	}
	for _, q := range sources {
		ready, complete := s.readyBelow(q)
		if free = free && complete; ready != nil {
			return ready, false
		}
	}
	if free {
		return p, false
	}
	return nil, false
}
