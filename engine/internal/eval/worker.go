package eval

import (
	"cmp"
	"errors"
	"sync"
	"time"

	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// A worker holds what one goroutine reuses from rule to rule.
type worker struct {
	evaluation *Evaluation
	frames     []*frame
	depth      int
	guards     map[*step]*plan
	calls      map[call]*answers
	results    *recentResults

	values  stack[facts.Value]
	numbers stack[uint32]
	flags   stack[bool]
	vectors stack[relation.Vector]
	// arena holds the tables of the module that the worker is on.
	arena  relation.Arena
	bundle relation.Bundle // room to pack those that it retains
	// helpers join in on a large rule. A worker on one module of many has none.
	helpers []*worker
}

func (e *Evaluation) newWorker(helpers int) *worker {
	w := &worker{evaluation: e, guards: map[*step]*plan{}, calls: map[call]*answers{}}
	for range helpers {
		w.helpers = append(w.helpers, e.newWorker(0))
	}
	return w
}

// withHelpers has the worker and each of its helpers do the same work, each without help.
func (w *worker) withHelpers(work func(*worker) error) error {
	helpers := w.helpers
	w.helpers = nil
	var running sync.WaitGroup
	faults := make([]error, 1+len(helpers))
	for i, helper := range helpers {
		running.Go(func() { guard(&faults[i+1], func() { faults[i+1] = work(helper) }) })
	}
	guard(&faults[0], func() { faults[0] = work(w) })
	running.Wait()
	w.helpers = helpers
	return cmp.Or(faults...)
}

func (w *worker) push(p *plan, sources []*relation.Relation, slots []facts.Value) *frame {
	if w.depth == len(w.frames) {
		w.frames = append(w.frames, &frame{worker: w})
	}
	f := w.frames[w.depth]
	w.depth++
	f.start(p, sources, slots)
	return f
}

func (w *worker) pop(f *frame) error {
	w.depth--
	f.crew, f.head, f.yield, f.sources = nil, nil, nil, nil
	clear(f.states)
	if errors.Is(f.err, errEnough) {
		return nil
	}
	return f.err
}

// solve yields the slots of each solution of a plan.
func (w *worker) solve(p *plan, sources []*relation.Relation, slots []facts.Value, yield func([]facts.Value) bool) error {
	f := w.push(p, sources, slots)
	f.yield = yield
	f.runAll()
	return w.pop(f)
}

// derive runs a rule once and adds its rows to head.
func (w *worker) derive(r *rule, sources []*relation.Relation, delta int, head *relation.Relation) error {
	var began time.Time
	if w.evaluation.Profile {
		began = time.Now()
	}
	var err error
	if r.isFact() {
		head.Insert(r.headRow(r.constants))
	} else {
		err = w.join(w.evaluation.planFor(r, sources, delta), sources, head)
	}
	if w.evaluation.Profile {
		r.runs.Add(1)
		r.nanoseconds.Add(int64(time.Since(began)))
	}
	if err == nil {
		err = w.evaluation.stopped()
	}
	return w.evaluation.blame(r, err)
}

func (w *worker) join(p *plan, sources []*relation.Relation, head *relation.Relation) error {
	f := w.push(p, sources, p.rule.constants)
	f.head = head
	if guard(&f.err, f.runAll); f.crew != nil {
		f.dismiss()
	}
	p.rule.rows.Add(int64(f.added))
	return w.pop(f)
}
