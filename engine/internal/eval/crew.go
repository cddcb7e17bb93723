package eval

import (
	"cmp"
	"sync"
	"sync/atomic"

	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// A crew is the goroutines that run one large join. Whichever has more batches than it can work on
// puts some in the queue, so no estimate has to say where a join is large.
type crew struct {
	queue   chan *parcel
	spare   sync.Pool
	pending atomic.Int64 // the parcels that are not finished, and the frame that began the join
	frames  []*frame     // the helpers'
	running sync.WaitGroup
}

// A parcel is a copy of a batch that a step has made.
type parcel struct {
	step, size int
	cells      []facts.Value
}

// share offers the batch that step i has made to other goroutines, and reports whether they take it.
func (f *frame) share(i int, out batch) bool {
	if f.crew == nil && (f.head == nil || len(f.worker.helpers) == 0 || !f.muster(out.size)) {
		return false
	}
	c := f.crew
	if len(c.queue) == cap(c.queue) || i == len(f.states)-1 {
		return false
	}
	p, _ := c.spare.Get().(*parcel)
	if p == nil {
		p = &parcel{}
	}
	p.step, p.size, p.cells = i, out.size, p.cells[:0]
	for _, slot := range f.plan.steps[i].passed {
		if v := out.slots[slot]; v.Mask != 0 {
			p.cells = append(p.cells, v.Cells[:out.size]...)
			continue
		}
		for range out.size {
			p.cells = append(p.cells, out.slots[slot].Cells[0])
		}
	}
	c.pending.Add(1)
	select {
	case c.queue <- p:
		return true
	default:
		c.pending.Add(-1)
		return false
	}
}

// muster starts the helpers, once the join has made enough bindings to be worth their waking.
func (f *frame) muster(bindings int) bool {
	if f.made += bindings; f.made < 4*f.worker.evaluation.batchSize && !f.worker.evaluation.Eager {
		return false
	}
	if e := f.worker.evaluation; e.global.team.isFull(e.Workers) && !e.Eager {
		return false
	}
	c := &crew{queue: make(chan *parcel, 8*len(f.worker.helpers))}
	c.pending.Store(1)
	for _, helper := range f.worker.helpers {
		h := helper.push(f.plan, f.sources, f.given)
		h.head, h.crew = f.head, c
		c.frames = append(c.frames, h)
		c.running.Go(h.help)
	}
	f.crew = c
	return true
}

// help runs parcels until the join is complete.
func (f *frame) help() {
	for p := range f.crew.queue {
		guard(&f.err, func() {
			mark := f.worker.mark()
			in := batch{size: p.size, slots: f.givenSlots()}
			for k, slot := range f.plan.steps[p.step].passed {
				in.slots[slot] = relation.Varying(p.cells[k*p.size:])
			}
			f.run(p.step+1, in)
			f.worker.release(mark)
		})
		f.crew.spare.Put(p)
		f.crew.finishOne()
	}
}

func (c *crew) finishOne() {
	if c.pending.Add(-1) == 0 {
		close(c.queue)
	}
}

// dismiss joins in until all parcels are finished, and takes over the helpers' results.
func (f *frame) dismiss() {
	c := f.crew
	c.finishOne()
	f.help()
	c.running.Wait()
	for _, h := range c.frames {
		f.added += h.added
		f.err = cmp.Or(f.err, h.worker.pop(h))
	}
}
