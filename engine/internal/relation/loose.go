package relation

import (
	"slices"

	"github.com/irlog/irlog/facts"
)

// looseRows is how many rows a loose relation takes before it looks for duplicates among them.
const looseRows = 1 << 21

// Loosen makes a relation without committed rows take duplicates, until [Relation.Commit] drops them.
func (r *Relation) Loosen() *Relation {
	r.set, r.tidyAt = set{}, max(r.tidyAt, looseRows)
	return r
}

// Expect tells a loose relation how many rows are no cause for alarm, and the columns by which it will be
// grouped, so that it can be put in their order.
func (r *Relation) Expect(rows int, keys []int) { r.tidyAt, r.keys = max(r.tidyAt, rows), keys }

// orderColumn chooses the column to sort by, which must have many values: a key if there is one, and else the first with entities.
func (r *Relation) orderColumn() int {
	const samples = 12
	best, most := 0, 0
	for column := range r.width {
		var seen [samples]facts.Value
		different, entities := 0, false
		for i := range samples {
			if v := r.Row(i * r.rows / samples)[column]; !slices.Contains(seen[:different], v) {
				seen[different], different, entities = v, different+1, entities || v.IsEntity()
			}
		}
		score := different
		switch {
		case 2*different < samples:
		case slices.Contains(r.keys, column) && entities:
			score = samples + 3
		case slices.Contains(r.keys, column):
			score = samples + 2
		case entities:
			score = samples + 1
		}
		if score > most {
			best, most = column, score
		}
	}
	return best
}

func (r *Relation) appendLoosely(cells []facts.Value) {
	if r.Append(cells); r.rows >= r.tidyAt {
		r.tidy()
		r.visible, r.indexes, r.tidyAt = 0, nil, max(looseRows, 3*r.rows)
		// Only a first chunk may be shorter than the others.
		if last := len(r.chunks) - 1; last > 0 && r.capacity&(chunkRows-1) != 0 {
			r.capacity = len(r.chunks) * chunkRows
			r.chunks[last] = append(r.chunks[last], make([]facts.Value, chunkRows*r.width-len(r.chunks[last]))...)
		}
	}
}

// tidy drops duplicates and commits the rest. It puts them in the order of one column, which
// brings duplicates together, needs next to no index, and makes later joins read memory in order.
func (r *Relation) tidy() {
	if r.visible = r.rows; r.rows < 2 {
		return
	}
	x, ordered := r.arena.index(), false
	if r.rows > fewRows {
		x.columns = []int{r.orderColumn()}
		x.values, ordered = r.bitmapOf(x.columns[0])
	}
	if x.values == nil {
		x.starts, ordered = r.arena.zeros(2), true
		x.starts[1] = uint32(r.rows)
	} else {
		r.sortInto(x, ordered)
	}
	if x.starts != nil || !ordered {
		r.keepDistinct(x)
	}
	if x.rows = nil; x.values != nil {
		if x.values.count == r.rows {
			x.starts = nil
		}
		r.indexes = []*Index{x}
	}
}

// fewRows is the most rows that are compared each with each.
const fewRows = 12

// keepDistinct puts the rows in the order of an index, keeps one of each, and mends the index's starts.
func (r *Relation) keepDistinct(x *Index) {
	source, kept, width := r.View, 0, r.width
	if x.rows != nil {
		r.chunks = make([][]facts.Value, len(source.chunks))
	}
	var seen []uint32 // an open-addressed set of the rows of a large bucket
	var room []facts.Value
	for bucket := range x.buckets() {
		from, to := x.run(bucket)
		first := kept
		if x.starts != nil {
			x.starts[bucket] = uint32(kept)
		}
		if seen = seen[:0]; to-from > fewRows {
			seen = emptySlots(seen, int(to-from))
		}
		for at := from; at < to; at++ {
			row := source.Row(x.row(at))
			if kept > first && len(seen) == 0 && r.holds(first, kept, row) || len(seen) > 0 && !r.enter(seen, row, kept) {
				continue
			}
			if len(room) == 0 {
				if r.chunks[kept>>chunkShift] == nil {
					r.chunks[kept>>chunkShift] = r.arena.cells(min(r.rows-int(at), chunkRows) * width)
				}
				room = r.chunks[kept>>chunkShift]
			}
			for i, cell := range row { //nolint:staticcheck // rows are too short for copy to pay
				room[i] = cell
			}
			room, kept = room[width:], kept+1
		}
	}
	if x.starts != nil {
		x.starts[x.buckets()] = uint32(kept)
	}
	last := (kept - 1) >> chunkShift
	clear(r.chunks[last+1:])
	r.chunks = r.chunks[:last+1]
	if used := len(r.chunks[last]) - len(room); len(room) > used/2+64 && r.arena == nil {
		r.chunks[last] = slices.Clone(r.chunks[last][:used])
	}
	r.rows, r.visible, r.capacity = kept, kept, last*chunkRows+len(r.chunks[last])/width
}

func emptySlots(slots []uint32, rows int) []uint32 {
	size := 32
	for size < rows+rows/2 {
		size *= 2
	}
	slots = slices.Grow(slots, size)[:size]
	clear(slots)
	return slots
}

func (r *Relation) holds(from, to int, row []facts.Value) bool {
	for i := to - 1; i >= from; i-- {
		if same(row, r.Row(i)) {
			return true
		}
	}
	return false
}

// enter adds to a set the number that a row is about to get, unless it has an equal row.
func (r *Relation) enter(slots []uint32, row []facts.Value, number int) bool {
	hash, mask := hashRow(row), uint32(len(slots)-1)
	at := hash & mask
	for ; slots[at] != 0; at = (at + 1) & mask {
		if same(row, r.Row(int(slots[at]-1))) {
			return false
		}
	}
	slots[at] = uint32(number + 1)
	return true
}
