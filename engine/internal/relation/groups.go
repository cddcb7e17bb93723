package relation

import (
	"cmp"
	"iter"
	"slices"

	"github.com/irlog/irlog/facts"
)

// Groups yields the rows of a sealed relation that agree on the key columns, in a slice that it reuses.
func (r *Relation) Groups(keys []int) iter.Seq[[][]facts.Value] {
	return func(yield func([][]facts.Value) bool) {
		if r.visible == 0 {
			return
		}
		x := r.groupingIndex(keys)
		byKeys := func(a, b []facts.Value) int {
			for _, column := range keys {
				if a[column] != b[column] {
					return cmp.Compare(a[column], b[column])
				}
			}
			return 0
		}
		var rows [][]facts.Value
		for bucket := range x.buckets() {
			mixed := false
			rows = rows[:0]
			for at, to := x.run(bucket); at < to; at++ {
				row := r.Row(x.row(at))
				rows = append(rows, row)
				mixed = mixed || !agree(row, rows[0], keys)
			}
			if mixed {
				slices.SortFunc(rows, byKeys)
			}
			for rest := rows; len(rest) > 0; {
				n := 1
				for n < len(rest) && (!mixed || agree(rest[n], rest[0], keys)) {
					n++
				}
				if !yield(rest[:n]) {
					return
				}
				rest = rest[n:]
			}
		}
	}
}

// groupingIndex returns an index in which the rows of a group share a bucket, and few others do.
func (r *Relation) groupingIndex(keys []int) *Index {
	if len(keys) == 0 || r.visible <= fewRows {
		return &Index{starts: []uint32{0, uint32(r.visible)}}
	}
	if !r.sealed {
		x := &Index{columns: keys}
		r.chooseBuckets(x)
		r.sortInto(x, x.ordered)
		return x
	}
	for _, column := range keys {
		if distinct := r.indexedValues(column); distinct > 0 && r.visible <= 32*distinct {
			return r.Index([]int{column})
		}
	}
	return r.Index(keys)
}

// indexedValues returns the number of a column's values if it has an exact index, and else 0.
func (r *Relation) indexedValues(column int) int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if x := r.find([]int{column}); x != nil && x.values != nil {
		return x.values.count
	}
	return 0
}

// Order puts the rows of a sealed relation that nothing reads yet in the order of their first column, in
// place, unless its values lie too far apart. That column's index then needs no list of the rows.
func (r *Relation) Order() {
	x := &Index{columns: []int{0}}
	if r.visible > fewRows {
		x.values, x.ordered = r.bitmapOf(0)
	}
	if x.values == nil {
		return
	}
	r.sortInto(x, x.ordered)
	held := make([]facts.Value, r.width)
	for start, from := range x.rows {
		if int(from) == start {
			continue
		}
		at := start
		for copy(held, r.Row(start)); int(x.rows[at]) != start; {
			from := int(x.rows[at])
			copy(r.Row(at), r.Row(from))
			x.rows[at], at = uint32(at), from
		}
		copy(r.Row(at), held)
		x.rows[at] = uint32(at)
	}
	x.rows, r.indexes = nil, []*Index{x}
}

// Slices divides the rows of a sealed relation, so that those with one value in a column stay together.
// Each call of the result appends the cells of about so many rows, or of none at the end.
func (r *Relation) Slices(column int) func(cells []facts.Value, rows int) []facts.Value {
	x, bucket := r.Index([]int{column}), uint32(0)
	return func(cells []facts.Value, rows int) []facts.Value {
		for ; rows > 0 && bucket < x.buckets(); bucket++ {
			for at, to := x.run(bucket); at < to; at, rows = at+1, rows-1 {
				cells = append(cells, r.Row(x.row(at))...)
			}
		}
		return cells
	}
}
