package relation

import (
	"math/bits"
	"slices"

	"github.com/irlog/irlog/facts"
)

// Neighbouring rows mostly speak of one module. So a few keys are found without an index, by reading
// only the zones of rows whose least and greatest values lie around one of them.

const (
	zoneRows = 1 << 9
	// indexSteps is about how many comparisons it costs to index a row.
	indexSteps = 8
)

type zone struct{ least, most facts.Value }

// A zoning is the zones of one column.
type zoning struct {
	zones []zone
	rows  int // that they cover
	steps int // that all searches have taken
}

func (r *Relation) zoningOf(column int) *zoning {
	if r.zonings == nil {
		r.zonings = make([]zoning, r.width)
	}
	z := &r.zonings[column]
	if z.rows < r.visible {
		z.zones = slices.Clip(z.zones[:z.rows/zoneRows])
	}
	for ; z.rows < r.visible; z.rows = min(len(z.zones)*zoneRows, r.visible) {
		next, cells := zone{least: facts.None}, r.zoneCells(len(z.zones))
		for at := column; at < len(cells); at += r.width {
			next = zone{min(next.least, cells[at]), max(next.most, cells[at])}
		}
		z.zones = append(z.zones, next)
	}
	return z
}

func (r *Relation) zoneCells(number int) []facts.Value {
	first := number * zoneRows
	return r.chunks[first>>chunkShift][(first&(chunkRows-1))*r.width:][:min(r.visible-first, zoneRows)*r.width]
}

// seek visits the rows that have one of some ascending keys in a column. It declines once an index would have cost less.
func (r *Relation) seek(column int, keys []facts.Value, visit func(row, key int)) bool {
	type search struct{ zone, from, to int }
	var searches []search
	r.mutex.Lock()
	z := r.zoningOf(column)
	for i := 0; i < len(z.zones) && z.steps <= indexSteps*r.visible; i++ {
		if z.steps++; z.zones[i].most < keys[0] || z.zones[i].least > keys[len(keys)-1] {
			continue
		}
		from, _ := slices.BinarySearch(keys, z.zones[i].least)
		to, _ := slices.BinarySearch(keys, z.zones[i].most+1)
		if from < to {
			searches, z.steps = append(searches, search{i, from, to}), z.steps+zoneRows*bits.Len(uint(to-from))
		}
	}
	declined := z.steps > indexSteps*r.visible
	r.mutex.Unlock()
	for i := 0; i < len(searches) && !declined; i++ {
		s := searches[i]
		cells, near := r.zoneCells(s.zone), keys[s.from:s.to]
		least, span := near[0], near[len(near)-1]-near[0]
		for at, row := column, s.zone*zoneRows; at < len(cells); at, row = at+r.width, row+1 {
			if cells[at]-least > span {
				continue
			}
			if key, found := slices.BinarySearch(near, cells[at]); found {
				visit(row, s.from+key)
			}
		}
	}
	return !declined
}

// telling returns which of some columns to seek a key by: the first with an entity, or else the one with most values.
func (r *Relation) telling(columns []int, key func(i int) facts.Value) (best int) {
	for i := range columns {
		if key(i).IsEntity() {
			return i
		}
	}
	for i, column := range columns {
		if i > 0 && r.Values(column) > r.Values(columns[best]) {
			best = i
		}
	}
	return best
}

func distinct(count int, value func(i int) facts.Value) []facts.Value {
	values := make([]facts.Value, count)
	for i := range values {
		values[i] = value(i)
	}
	slices.Sort(values)
	return slices.Compact(values)
}

// Seek is [Cursor.Probe] without an index, for a [Relation.Seldom] table. The rows agree with the key in
// only one of its columns. It reports false if an index had better be used.
func (c *Cursor) Seek(r *Relation, columns []int, vectors []Vector, slots []int, memory []uint32) bool {
	if r.base != nil {
		r = r.base
	}
	if !r.Seldom || r.Indexed(columns) {
		return false
	}
	by := r.telling(columns, func(i int) facts.Value { return vectors[slots[i]].At(0) })
	wanted := vectors[slots[by]]
	keys := distinct(len(memory)/CursorCells, func(binding int) facts.Value { return wanted.At(uint32(binding)) })
	var found []uint64
	if !r.seek(columns[by], keys, func(row, key int) { found = append(found, uint64(key)<<32|uint64(row)) }) {
		return false
	}
	c.start(memory)
	starts := make([]uint32, len(keys)+2)
	for _, each := range found {
		starts[each>>32+2]++
	}
	for i := range len(keys) {
		starts[i+2] += starts[i+1]
	}
	c.list = make([]uint32, len(found))
	for _, each := range found {
		c.list[starts[each>>32+1]] = uint32(each)
		starts[each>>32+1]++
	}
	n := 0
	for binding := range uint32(len(c.bindings)) {
		if key, _ := slices.BinarySearch(keys, wanted.At(binding)); starts[key] < starts[key+1] {
			c.bindings[n], c.from[n], c.to[n] = binding, starts[key], starts[key+1]
			n++
		}
	}
	c.bindings = c.bindings[:n]
	// A common key pairs many bindings with many rows, which the other columns then turn away.
	return len(columns) == 1 || r.affords(columns[by], c.Pairs())
}

// affords counts further steps of searching by a column, and reports whether an index would still cost more.
func (r *Relation) affords(column, steps int) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.zonings[column].steps += steps
	return r.zonings[column].steps <= indexSteps*r.visible
}

// Among visits the rows that have a row of keys in some columns, or in all if those are nil.
func (r *Relation) Among(columns []int, keys *Relation, visit func(row, key int)) {
	if keys.visible == 0 || r.visible == 0 {
		return
	}
	if columns == nil {
		columns = counting(r.width)
	}
	if !r.Indexed(columns) {
		by := r.telling(columns, func(i int) facts.Value { return keys.Row(0)[i] })
		x, pattern := keys.Index(counting(keys.width)), make([]facts.Value, keys.width)
		if r.seek(columns[by], distinct(keys.visible, func(key int) facts.Value { return keys.Row(key)[by] }), func(row, _ int) {
			for i, column := range columns {
				pattern[i] = r.Row(row)[column]
			}
			keys.matches(x, pattern, func(key int) bool { visit(row, key); return true })
		}) {
			return
		}
	}
	x, pattern := r.Index(columns), make([]facts.Value, r.width)
	for key := range keys.visible {
		for i, column := range columns {
			pattern[column] = keys.Row(key)[i]
		}
		r.matches(x, pattern, func(row int) bool { visit(row, key); return true })
	}
}

func counting(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
