package eval

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"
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
	writer     *relation.Writer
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
	f.writer, f.head, f.yield, f.sources = nil, nil, nil, nil
	for i := range f.states {
		f.states[i].view, f.states[i].index = relation.View{}, nil
	}
	if errors.Is(f.err, errEnough) {
		return nil
	}
	return f.err
}

// solve yields the slots of each solution of a plan.
func (w *worker) solve(p *plan, sources []*relation.Relation, slots []facts.Value, yield func([]facts.Value) bool) error {
	f := w.push(p, sources, slots)
	f.yield = yield
	f.run(0)
	return w.pop(f)
}

// derive runs a rule once and adds its rows to head.
func (w *worker) derive(r *rule, sources []*relation.Relation, delta int, head *relation.Relation) error {
	before := head.Total()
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
	r.rows.Add(int64(head.Total() - before))
	if w.evaluation.Profile {
		r.runs.Add(1)
		r.nanoseconds.Add(int64(time.Since(began)))
	}
	for i := before; r.check != nil && err == nil && i < head.Total(); i++ {
		if err = r.check(head.Row(i)[:head.Arity()]); err != nil {
			return r.Pos.Errorf("%v", err)
		}
	}
	if err == nil {
		err = w.evaluation.stopped()
	}
	return w.evaluation.blame(r, err)
}

func (w *worker) join(p *plan, sources []*relation.Relation, head *relation.Relation) error {
	share := 1.0
	if p.delta >= 0 {
		source := sources[p.delta]
		share = float64(source.Len()-source.Fresh()) / float64(source.Len())
	}
	if len(w.helpers) == 0 || p.split < 0 || p.cost*share < w.evaluation.parallelCost() {
		f := w.push(p, sources, p.rule.constants)
		f.head = head
		f.run(0)
		return w.pop(f)
	}
	var claims atomic.Int64
	workers := append([]*worker{w}, w.helpers...)
	frames := make([]*frame, len(workers))
	for i, each := range workers {
		f := each.push(p, sources, p.rule.constants)
		each.writer = head.Writer(each.writer, p.delta >= 0)
		f.writer, f.split, f.claims, f.ticket, f.claim = each.writer, p.split, &claims, 0, 0
		f.ticketsInClaim = int64(min(max(p.steps[p.split].rows*share/float64(64*len(workers)), 1), 4096))
		frames[i] = f
	}
	var running sync.WaitGroup
	var indexed atomic.Int64
	for _, f := range frames {
		running.Go(func() {
			// Otherwise all would wait while the first to need an index built it.
			for i := indexed.Add(1) - 1; int(i) < len(p.steps); i = indexed.Add(1) - 1 {
				if s := &p.steps[i]; s.kind == probeStep {
					sources[s.literal].Index(s.narrow.columns)
				}
			}
			guard(&f.err, func() { f.run(0) })
			f.writer.Flush()
		})
	}
	running.Wait()
	head.Gather()
	var err error
	for _, f := range frames {
		err = cmp.Or(err, f.worker.pop(f))
	}
	return err
}
