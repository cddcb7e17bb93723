package relation

import (
	"slices"

	"github.com/irlog/irlog/facts"
)

// An Arena is the memory of relations that all end together, as those of one module do. Using it again
// for the next keeps it in the cache, and spares the collector. It is not safe for concurrent use, and a
// nil one takes all from the heap.
type Arena struct {
	values  pile[facts.Value]
	numbers pile[uint32]
	words   pile[uint64]
}

// mostPileCells bounds an arena. The rest comes from the heap, where a long recursion's garbage is collected.
const mostPileCells = 1 << 20

type pile[Cell any] struct {
	cells  []Cell
	wanted int
}

// take returns cells that hold anything, or nil.
func (p *pile[Cell]) take(n int) []Cell {
	if n > mostPileCells/8 {
		return nil
	}
	if p.wanted += n; p.wanted > len(p.cells) {
		return nil
	}
	return p.cells[p.wanted-n : p.wanted : p.wanted]
}

func (p *pile[Cell]) reset() {
	if p.wanted > len(p.cells) && len(p.cells) < mostPileCells {
		p.cells = make([]Cell, min(2*p.wanted, mostPileCells))
	}
	p.wanted = 0
}

// Reset ends all the arena's relations.
func (a *Arena) Reset() {
	a.values.reset()
	a.numbers.reset()
	a.words.reset()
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
	if a != nil {
		if numbers := a.numbers.take(n); numbers != nil {
			clear(numbers)
			return numbers
		}
	}
	return writable[uint32](n)
}

// bits returns zeroed words.
func (a *Arena) bits(n int) []uint64 {
	if a != nil {
		if words := a.words.take(n); words != nil {
			clear(words)
			return words
		}
	}
	return writable[uint64](n)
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
