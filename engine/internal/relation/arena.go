package relation

import (
	"slices"
	"unsafe"

	"github.com/irlog/irlog/facts"
)

// An Arena is the memory of relations that all end together, as those of one module do. Using it again
// for the next keeps it in the cache, and spares the collector. It is not safe for concurrent use, and a
// nil one takes all from the heap.
type Arena struct {
	values    pile[facts.Value]
	numbers   pile[uint32]
	words     pile[uint64]
	relations pile[Relation]
	indexes   pile[Index]
}

// mostPileBytes bounds an arena. The rest comes from the heap, where a long recursion's garbage is collected.
const mostPileBytes = 8 << 20

type pile[Cell any] struct {
	cells  []Cell
	wanted int
}

func (p *pile[Cell]) most() int { return mostPileBytes / int(unsafe.Sizeof(p.cells[0])) }

// take returns cells that hold anything, or nil.
func (p *pile[Cell]) take(n int) []Cell {
	if n > p.most()/8 {
		return nil
	}
	if p.wanted += n; p.wanted > len(p.cells) {
		return nil
	}
	return p.cells[p.wanted-n : p.wanted : p.wanted]
}

func (p *pile[Cell]) taken() []Cell { return p.cells[:min(p.wanted, len(p.cells))] }

func (p *pile[Cell]) reset() {
	if p.wanted > len(p.cells) && len(p.cells) < p.most() {
		p.cells = make([]Cell, min(p.wanted+p.wanted/2, p.most()))
	}
	p.wanted = 0
}

// Reset ends all the arena's relations.
func (a *Arena) Reset() {
	a.values.reset()
	a.numbers.reset()
	a.words.reset()
	clear(a.relations.taken())
	clear(a.indexes.taken())
	a.relations.reset()
	a.indexes.reset()
}

// New returns an empty relation.
func (a *Arena) New(arity int) *Relation {
	if a != nil {
		if room := a.relations.take(1); room != nil {
			r := &room[0]
			r.width, r.arity, r.Distinct, r.arena = max(arity, 1), arity, true, a
			return r
		}
	}
	return a.Adopt(New(arity))
}

func (a *Arena) index() *Index {
	if a != nil {
		if room := a.indexes.take(1); room != nil {
			return &room[0]
		}
	}
	return new(Index)
}

// Adopt makes a relation take its further memory from the arena.
func (a *Arena) Adopt(r *Relation) *Relation {
	r.arena = a
	return r
}

// Copy returns the rows of a sealed relation in memory of their own.
func (r *Relation) Copy() *Relation {
	own := r.withoutRows()
	own.arena = nil
	for cells := range r.Chunks {
		own.chunks = append(own.chunks, slices.Clone(cells))
	}
	return own
}

// cells returns room for rows.
func (a *Arena) cells(n int) []facts.Value {
	if a != nil {
		if cells := a.values.take(n); cells != nil {
			return cells
		}
	}
	return make([]facts.Value, n)
}

// zeros returns zeroed numbers.
func (a *Arena) zeros(n int) []uint32 {
	if a == nil {
		return writable[uint32](n)
	}
	return zeroed(&a.numbers, n)
}

// bits returns zeroed words.
func (a *Arena) bits(n int) []uint64 {
	if a == nil {
		return writable[uint64](n)
	}
	return zeroed(&a.words, n)
}

// zeroed takes cells from a pile, or from the heap if that has no room.
func zeroed[Cell ~uint32 | ~uint64](p *pile[Cell], n int) []Cell {
	cells := p.take(n)
	if cells == nil {
		return writable[Cell](n)
	}
	clear(cells)
	return cells
}

// writable returns zeroed cells whose pages have been written. A page that is read first, as a probe
// does, costs the kernel two faults.
func writable[Cell ~uint32 | ~uint64](count int) []Cell {
	cells := make([]Cell, count)
	for i := 0; i < count; i += 512 {
		cells[i] = 0
	}
	return cells
}
