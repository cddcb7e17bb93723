// Package relation stores the rows of one predicate during an evaluation.
//
//	relation.go  rows, and the rounds in which they arrived
//	set.go       refusing duplicates as they arrive
//	loose.go     dropping them afterwards, which is faster where nothing reads the rows meanwhile
//	bitmap.go    the set of a column's values, with the rank of each
//	index.go     finding rows by some of their columns
//	cursor.go    doing so for many keys at once
//	groups.go    the rows that agree on some columns
//	subset.go    some of the rows, and comparing two relations
//	zones.go     finding a few keys without an index
//	memory.go    what can be freed and made again
//	packed.go    rows that nothing reads for a while
//	arena.go     the memory of one module's relations
//	stats.go     estimates for the planner
package relation

import (
	"slices"
	"sort"
	"sync"
	"sync/atomic"

	"github.com/irlog/irlog/facts"
)

// Rows lie in chunks, so that a large relation grows without being copied.
const (
	chunkShift = 14
	chunkRows  = 1 << chunkShift
)

// A View reads rows. It stays valid, for the rows that it had, while the relation grows.
type View struct {
	chunks [][]facts.Value
	width  int
}

// Row returns the cells of row i.
func (v *View) Row(i int) []facts.Value {
	at := (i & (chunkRows - 1)) * v.width
	return v.chunks[i>>chunkShift][at : at+v.width]
}

// Column sets each of the cells to the value that the corresponding row has in a column.
func (v *View) Column(column int, rows []uint32, cells []facts.Value) {
	chunks, width := v.chunks, v.width
	cells = cells[:len(rows)]
	if len(chunks) == 1 {
		chunk := chunks[0][column:]
		for i, row := range rows {
			cells[i] = chunk[int(row)*width]
		}
		return
	}
	for i, row := range rows {
		cells[i] = chunks[row>>chunkShift][int(row&(chunkRows-1))*width+column]
	}
}

// A Relation is a list of rows. New rows stay hidden from readers until [Relation.Commit], so rules
// can read a relation while they add to it.
type Relation struct {
	View
	// Distinct is false if a row may occur twice, as in stored facts.
	Distinct bool
	// Candidates, if set, has every row from which these were merged, for proofs.
	Candidates *Relation
	// Helpers is how many more goroutines may share the sorting, indexing and packing of many rows.
	Helpers int
	// Only is set for a [Relation.Subset]. Joins must skip the other rows.
	Only Marks
	// Seldom is set if joins will look up few keys, which may not be worth an index.
	Seldom bool

	arity          int
	rows, capacity int
	visible, fresh int // the last round added the rows from fresh to visible
	rounds         []round
	retracted      bool
	sealed         bool // it will not grow, so that its indexes can be compact
	set            set
	// tidyAt is the number of rows at which a loose relation next drops its duplicates, and else 0.
	tidyAt int
	keys   []int // see [Relation.Expect]
	// base is set for a [Relation.Prefix], which shares its indexes and statistics.
	base *Relation
	// packed has the chunks of a stand-in; see [Relation.Pack].
	packed [][]byte
	arena  *Arena

	mutex   sync.Mutex
	indexes []*Index
	stats   []columnStats
	scans   int
	zonings []zoning // by column
	usage   usage
}

type round struct{ end, number int }

// New returns an empty relation. A row of no columns is stored as one cell, which is 0.
func New(arity int) *Relation {
	return &Relation{View: View{width: max(arity, 1)}, arity: arity, Distinct: true}
}

// Of returns a complete relation that shares the table's cells.
func Of(arity int, table facts.Table) *Relation {
	r := New(arity)
	if table.Rows > 0 {
		r.chunks = slices.Collect(slices.Chunk(table.Cells, chunkRows*r.width))
	}
	r.rows, r.capacity, r.visible, r.Distinct, r.sealed = table.Rows, table.Rows, table.Rows, false, true
	return r
}

// Prefix returns the rows committed so far, as a relation that stays the same while r grows. Its
// indexes are r's, so a reader must skip the rows from [Relation.Len] on.
func (r *Relation) Prefix() *Relation {
	return &Relation{View: r.View, Distinct: r.Distinct, arity: r.arity, rows: r.visible, visible: r.visible, base: r}
}

// Detached returns a prefix as a relation of its own, and any other relation as it is. The base must grow no more.
func (r *Relation) Detached() *Relation {
	if base := r.base; base != nil && base.visible == r.visible {
		r = base
	}
	r.base = nil
	r.Seal()
	return r
}

// Snapshot returns the view, while other goroutines may be adding rows.
func (r *Relation) Snapshot() View {
	if !r.sealed {
		r.mutex.Lock()
		defer r.mutex.Unlock()
	}
	return r.View
}

// Arity returns the number of columns.
func (r *Relation) Arity() int { return r.arity }

// Width returns the number of cells in a row.
func (r *Relation) Width() int { return r.width }

// Len returns the number of committed rows.
func (r *Relation) Len() int { return r.visible }

// Total returns the number of rows, committed or not.
func (r *Relation) Total() int { return r.rows }

// Fresh returns the first of the rows that the last commit added.
func (r *Relation) Fresh() int { return r.fresh }

// Sealed reports whether the relation is complete.
func (r *Relation) Sealed() bool { return r.sealed }

// Append adds rows, laid end to end, without looking for duplicates.
func (r *Relation) Append(cells []facts.Value) {
	for len(cells) > 0 {
		if r.rows == r.capacity {
			r.grow(len(cells) / r.width)
		}
		n := copy(r.chunks[r.rows>>chunkShift][(r.rows&(chunkRows-1))*r.width:], cells)
		cells = cells[n:]
		if n == r.width {
			r.rows++
		} else {
			r.rows += n / r.width
		}
	}
}

// grow makes room for at least one of the rows that are coming.
func (r *Relation) grow(coming int) {
	if r.capacity >= chunkRows {
		r.chunks = append(r.chunks, r.arena.cells(chunkRows*r.width))
		r.capacity += chunkRows
		return
	}
	r.capacity = min(max(4, r.rows+coming, 2*r.capacity), chunkRows)
	first := r.arena.cells(r.capacity * r.width)
	if r.rows > 0 {
		copy(first, r.chunks[0])
	}
	r.chunks = [][]facts.Value{first} // a new list, because views share the old one
}

// Chunks yields the committed rows, many at a time.
func (r *Relation) Chunks(yield func(cells []facts.Value) bool) {
	for i := 0; i*chunkRows < r.visible; i++ {
		if !yield(r.chunk(i)) {
			return
		}
	}
}

func (r *Relation) chunk(i int) []facts.Value {
	return r.chunks[i][:min(r.visible-i*chunkRows, chunkRows)*r.width]
}

func (r *Relation) chunkCount() int { return (r.visible + chunkRows - 1) >> chunkShift }

// eachChunk does some work for each of a number of chunks, in any order.
func (r *Relation) eachChunk(chunks int, work func(c int)) {
	const chunksForEachHelper = 8 // fewer are done before it has woken
	if r.Helpers == 0 || chunks < chunksForEachHelper {
		for c := range chunks {
			work(c)
		}
		return
	}
	var taken atomic.Int64
	var running sync.WaitGroup
	take := func() {
		for c := int(taken.Add(1)); c <= chunks; c = int(taken.Add(1)) {
			work(c - 1)
		}
	}
	for range min(r.Helpers, chunks/chunksForEachHelper) {
		running.Go(take)
	}
	take()
	running.Wait()
}

// Commit ends a round, and reports whether it added rows. It seals a loose relation.
func (r *Relation) Commit(number int) bool {
	if r.tidyAt > 0 {
		r.tidy()
		r.tidyAt, r.sealed = 0, true
		return r.visible > 0
	}
	r.fresh, r.visible = r.visible, r.rows
	if r.fresh < r.visible {
		r.rounds = append(r.rounds, round{end: r.visible, number: number})
	}
	return r.fresh < r.visible
}

// Absorb commits the rows of another relation, each in the round that it has there.
func (r *Relation) Absorb(other *Relation) {
	for _, each := range other.rounds {
		r.rounds = append(r.rounds, round{end: r.rows + each.end, number: each.number})
	}
	for cells := range other.Chunks {
		r.Append(cells)
	}
	r.visible = r.rows
}

// Clear empties a relation that nothing reads any more, and keeps its memory for new rows.
func (r *Relation) Clear() {
	r.rows, r.visible, r.fresh, r.rounds, r.indexes, r.stats = 0, 0, 0, r.rounds[:0], nil, nil
	clear(r.set.slots)
	r.set.used = 0
}

// Round returns the round that added a row. Proofs use it to avoid going in circles.
func (r *Relation) Round(row int) int {
	i := sort.Search(len(r.rounds), func(i int) bool { return r.rounds[i].end > row })
	if i == len(r.rounds) {
		return 0
	}
	return r.rounds[i].number
}

// Retract blanks a row, so that no key matches it. Scans must check [Relation.HasRetracted].
func (r *Relation) Retract(row int) {
	r.retracted = true
	for i := range r.Row(row) {
		r.Row(row)[i] = facts.None
	}
}

// HasRetracted reports whether some rows are blank.
func (r *Relation) HasRetracted() bool { return r.retracted }

// Seal frees what only adding rows needs, and drops retracted rows.
func (r *Relation) Seal() {
	if r.sealed {
		return
	}
	r.set, r.indexes, r.sealed = set{}, nil, true
	if !r.retracted {
		return
	}
	kept, i := New(r.arity), 0
	for _, each := range r.rounds {
		for ; i < each.end; i++ {
			if row := r.Row(i); row[0] != facts.None {
				kept.Append(row)
			}
		}
		kept.Commit(each.number)
	}
	r.View, r.rows, r.capacity, r.visible, r.rounds = kept.View, kept.rows, kept.capacity, kept.rows, kept.rounds
	r.retracted, r.stats = false, nil
}

// Table returns a copy of the committed rows.
func (r *Relation) Table() facts.Table {
	table := facts.Table{Arity: r.arity, Rows: r.visible, Cells: make([]facts.Value, 0, r.visible*r.arity)}
	for cells := range r.Chunks {
		if r.arity > 0 {
			table.Cells = append(table.Cells, cells...)
		}
	}
	return table
}
