package eval

import (
	"errors"

	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// A batch is some bindings of a rule's slots, on their way through the steps of a plan.
type batch struct {
	size int
	// slots has a vector for each slot that was given, or that a later step reads.
	slots []relation.Vector
	// holds is set where the later steps need only show that a binding has a solution, and they mark it here.
	holds []bool
}

// A frame is one goroutine's run of a plan.
type frame struct {
	worker  *worker
	plan    *plan
	sources []*relation.Relation
	given   []facts.Value
	states  []stepState
	err     error

	// Solutions go to head, or else to yield.
	head  *relation.Relation
	yield func(slots []facts.Value) (more bool)
	added int   // rows
	made  int   // bindings that it could have shared
	crew  *crew // set once other goroutines help
}

type stepState struct {
	view      relation.View
	from, end int
	index     *relation.Index
	key       *key
	wasted    int // rows that the narrow key found, beyond a few for each binding
}

var errEnough = errors.New("no more solutions are wanted")

// start readies the frame. Given has the slots that the plan takes as bound.
func (f *frame) start(p *plan, sources []*relation.Relation, given []facts.Value) {
	f.plan, f.sources, f.given, f.err, f.added, f.made = p, sources, given, nil, 0, 0
	f.states = append(f.states[:0], make([]stepState, len(p.steps))...)
	for i := range p.steps {
		s, state := &p.steps[i], &f.states[i]
		if source := sources[s.literal]; source != nil {
			state.view, state.end = source.Snapshot(), source.Len()
			if s.literal == p.delta {
				state.from = source.Fresh()
			} else if s.old {
				state.end = source.Fresh()
			}
		}
	}
}

// givenSlots returns vectors for the slots that are the same in all bindings.
func (f *frame) givenSlots() []relation.Vector {
	slots := f.worker.vectors.take(len(f.given))
	for i := range slots {
		slots[i] = relation.Vector{Cells: f.given[i : i+1]}
	}
	return slots
}

func (f *frame) runAll() {
	mark := f.worker.mark()
	f.run(0, batch{size: 1, slots: f.givenSlots()})
	f.worker.release(mark)
}

func (f *frame) halted() bool {
	if f.err == nil {
		f.err = f.worker.evaluation.stopped()
	}
	return f.err != nil
}

// run puts a batch through the steps from i on.
func (f *frame) run(i int, in batch) {
	if in.size == 0 || f.err != nil {
		return
	}
	mark := f.worker.mark()
	switch {
	case i == len(f.states) && in.holds != nil:
		for j := range in.holds {
			in.holds[j] = true
		}
	case i == len(f.states):
		f.emit(in, nil)
	case i == f.plan.settled && in.holds == nil:
		in.holds = f.worker.flags.takeZeroed(in.size)
		f.run(i, in)
		if solved := f.marked(in.holds, true); len(solved) > 0 {
			f.emit(in, solved)
		}
	default:
		switch s := &f.plan.steps[i]; s.kind {
		case scanStep, probeStep:
			f.join(i, s, in)
		case equalStep:
			f.compare(i, s, in)
		case assignStep:
			out := f.narrow(s, in, nil, in.size)
			for _, bind := range s.binds {
				out.slots[bind.slot] = in.slots[s.tests[0].slot]
			}
			f.descend(i, in, out, nil)
		case applyStep:
			f.apply(i, s, in)
		default:
			f.enumerate(i, s, in)
		}
	}
	f.worker.release(mark)
}

// marked returns the bindings whose flag is as wanted.
func (f *frame) marked(flags []bool, wanted bool) []uint32 {
	bindings, n := f.worker.numbers.take(len(flags)), 0
	for j, flag := range flags {
		if bindings[n] = uint32(j); flag == wanted {
			n++
		}
	}
	return bindings[:n]
}

// narrow returns a batch with the slots that outlive a step, for the picked bindings. Nil picks all.
func (f *frame) narrow(s *step, in batch, picked []uint32, size int) batch {
	out := batch{size: size, slots: f.worker.vectors.take(len(in.slots))}
	copy(out.slots, in.slots)
	if picked == nil {
		return out
	}
	for _, slot := range s.carried {
		if from := in.slots[slot]; from.Mask != 0 {
			cells := f.worker.values.take(len(picked))
			for j, binding := range picked {
				cells[j] = from.Cells[binding]
			}
			out.slots[slot].Cells = cells
		}
	}
	return out
}

// pass sends some of a batch on from a step that binds nothing. They are in order, and distinct.
func (f *frame) pass(i int, in batch, picked []uint32) {
	if len(picked) == in.size {
		f.run(i+1, in)
	} else if len(picked) > 0 {
		f.descend(i, in, f.narrow(&f.plan.steps[i], in, picked, len(picked)), picked)
	}
}

// descend runs the steps after i on a batch that step i has made of the picked bindings of another.
func (f *frame) descend(i int, in, out batch, picked []uint32) {
	if in.holds == nil || picked == nil {
		out.holds = in.holds
		f.run(i+1, out)
		return
	}
	out.holds = f.worker.flags.takeZeroed(out.size)
	f.run(i+1, out)
	for j, holds := range out.holds {
		if holds {
			in.holds[picked[j]] = true
		}
	}
}

func (f *frame) compare(i int, s *step, in batch) {
	a, b := in.slots[s.tests[0].slot], in.slots[s.tests[1].slot]
	picked, n := f.worker.numbers.take(in.size), 0
	for j := range uint32(in.size) {
		if picked[n] = j; a.At(j) == b.At(j) != s.negated {
			n++
		}
	}
	f.pass(i, in, picked[:n])
}

// emit delivers the picked solutions, or all if that is nil.
func (f *frame) emit(in batch, picked []uint32) {
	if picked == nil {
		picked = counting[:in.size]
	}
	if f.head == nil {
		slots := f.worker.values.take(len(f.given))
		copy(slots, f.given)
		for j := 0; j < len(picked) && f.err == nil; j++ {
			for _, slot := range f.plan.wanted {
				slots[slot] = in.slots[slot].At(picked[j])
			}
			if !f.yield(slots) {
				f.err = errEnough
			}
		}
		return
	}
	r, width := f.plan.rule, f.head.Width()
	cells := f.worker.values.take(len(picked) * width)
	if len(r.Args) == 0 {
		clear(cells)
	}
	for column, slot := range r.Args {
		from, to := in.slots[slot], cells[column:]
		for j, binding := range picked {
			to[j*width] = from.At(binding)
		}
	}
	for at := 0; r.check != nil && at < len(cells); at += width {
		if err := r.check(cells[at:][:len(r.Args)]); err != nil {
			f.err = r.Pos.Errorf("%v", err)
			return
		}
	}
	f.added += f.head.InsertShared(cells)
}
