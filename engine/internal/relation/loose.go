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
	if !ordered {
		r.permute(x.rows)
	}
	if x.rows = nil; x.starts != nil {
		r.keepDistinct(x)
	}
	if x.values != nil {
		if x.values.count == r.rows {
			x.starts = nil
		}
		r.indexes = []*Index{x}
	}
}

// fewRows is the most rows that are compared each with each.
const fewRows = 12

// permute copies the rows in a new order.
func (r *Relation) permute(order []uint32) {
	source, width := r.View, r.width
	r.chunks, r.capacity = make([][]facts.Value, r.chunkCount()), r.rows
	r.eachChunk(len(r.chunks), func(c int) {
		rows := order[c*chunkRows : min((c+1)*chunkRows, len(order))]
		cells := r.arena.cells(len(rows) * width)
		r.chunks[c] = cells
		for _, row := range rows {
			cells = cells[copyRow(cells, source.Row(int(row))):]
		}
	})
}

// copyRow is copy, for which rows are too short to pay.
func copyRow(to, row []facts.Value) int {
	to = to[:len(row)]
	for i, cell := range row { //nolint:staticcheck // see above
		to[i] = cell
	}
	return len(row)
}

// keepDistinct keeps one of each row, given an index in whose order they are, and mends its starts.
func (r *Relation) keepDistinct(x *Index) {
	var seen []uint32 // an open-addressed set of the rows of a large bucket
	starts, kept, width := x.starts, 0, r.width
	for bucket := range len(starts) - 1 {
		from, to, first := int(starts[bucket]), int(starts[bucket+1]), kept
		starts[bucket] = uint32(kept)
		if seen = seen[:0]; to-from > fewRows {
			seen = emptySlots(seen, to-from)
		}
		for at := from; at < to; at++ {
			if len(seen) > 0 && !r.enter(seen, r.Row(at), kept) || len(seen) == 0 && kept > first && r.holds(first, kept, r.Row(at)) {
				continue
			}
			if kept < at {
				copyRow(r.Row(kept), r.Row(at))
			}
			kept++
		}
	}
	starts[len(starts)-1] = uint32(kept)
	last := (kept - 1) >> chunkShift
	clear(r.chunks[last+1:])
	r.chunks = r.chunks[:last+1]
	if used := (kept - last*chunkRows) * width; len(r.chunks[last])-used > used/2+64 && r.arena == nil {
		r.chunks[last] = slices.Clone(r.chunks[last][:used])[:used:used]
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
