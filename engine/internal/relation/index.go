package relation

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"github.com/irlog/irlog/facts"
)

// An Index sorts the committed rows into buckets by their key columns. Unless it is [Index.Exact],
// a bucket may mix keys, and the caller compares them.
type Index struct {
	columns []int
	// A key's bucket is its rank among the values, if those are set, and else its hash within the mask.
	values *bitmap
	mask   uint32

	// In a sealed relation, the buckets are runs of one list of the rows.
	starts []uint32 // nil if each bucket has one row
	rows   []uint32 // nil if the relation itself is in the order of the buckets

	// keysOnly is set until those two are made, and ordered then tells that the rows need no list.
	keysOnly, ordered bool

	// In one that grows, they are chains, newest first, of a row's number plus one.
	heads, next []uint32

	usage usage
}

// Exact reports whether all rows in a bucket have the key that finds it.
func (x *Index) Exact() bool { return x.values != nil }

func hashKey(row []facts.Value, columns []int) uint32 {
	var hash uint64
	for _, column := range columns {
		hash = fold(hash, row[column])
	}
	return finish(hash)
}

func (x *Index) bucket(row []facts.Value) (bucket, found uint32) {
	if x.values != nil {
		return x.values.rank(row[x.columns[0]])
	}
	return hashKey(row, x.columns) & x.mask, 1
}

func (x *Index) run(bucket uint32) (from, to uint32) {
	if x.starts == nil {
		return bucket, bucket + 1
	}
	return x.starts[bucket], x.starts[bucket+1]
}

func (x *Index) row(at uint32) int {
	if x.rows == nil {
		return int(at)
	}
	return int(x.rows[at])
}

func (x *Index) buckets() uint32 {
	if x.values != nil {
		return uint32(x.values.count)
	}
	return x.mask + 1
}

// Index returns an index of the committed rows, which it builds or extends as needed. It is safe
// for concurrent use between commits.
func (r *Relation) Index(columns []int) *Index { return r.index(columns, false) }

// Keys is [Relation.Index] for a caller that asks an exact index only which keys have rows, and so
// may spare it the list of them.
func (r *Relation) Keys(columns []int) *Index { return r.index(columns, true) }

func (r *Relation) index(columns []int, keysOnly bool) *Index {
	if r.base != nil {
		return r.base.Index(columns)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	x := r.find(columns)
	if x == nil {
		x = r.arena.index()
		x.columns = columns
		if r.indexes = append(r.indexes, x); r.sealed {
			r.chooseBuckets(x)
		}
	}
	if x.keysOnly && (!keysOnly || x.values == nil) {
		full := r.arena.index() // others may be reading x
		full.columns, full.values, full.mask, full.usage = columns, x.values, x.mask, x.usage
		r.sortInto(full, x.ordered)
		r.indexes[slices.Index(r.indexes, x)], x = full, full
	}
	if x.usage.touch(); !r.sealed {
		r.extend(x)
	}
	return x
}

// Scannable reports whether one look-up had better read all rows than build an index. That is so the
// first few times.
func (r *Relation) Scannable(columns []int) bool {
	if !r.sealed {
		return false
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.find(columns) != nil {
		return false
	}
	r.scans++
	return r.scans <= 2
}

// Indexed reports whether the columns have an index.
func (r *Relation) Indexed(columns []int) bool {
	if r.base != nil {
		return r.base.Indexed(columns)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.find(columns) != nil
}

func (r *Relation) find(columns []int) *Index {
	for _, x := range r.indexes {
		if slices.Equal(x.columns, columns) {
			return x
		}
	}
	return nil
}

func (r *Relation) extend(x *Index) {
	if len(x.heads) <= r.visible {
		x.heads, x.next = r.arena.zeros(1<<bits.Len(uint(r.visible+r.visible/4+4))), x.next[:0]
		x.mask = uint32(len(x.heads) - 1)
	}
	if from := len(x.next); from < r.visible {
		x.next = slices.Grow(x.next, r.visible-from)[:r.visible]
		for i := from; i < r.visible; i++ {
			head := &x.heads[hashKey(r.Row(i), x.columns)&x.mask]
			x.next[i], *head = *head, uint32(i+1)
		}
	}
}

func (r *Relation) chooseBuckets(x *Index) {
	if x.keysOnly = true; len(x.columns) == 1 {
		x.values, x.ordered = r.bitmapOf(x.columns[0])
	}
	if x.values == nil {
		x.mask = 1<<bits.Len(uint(r.visible)) - 1
	}
}

// sortInto lists the rows by their buckets, by counting.
func (r *Relation) sortInto(x *Index, ordered bool) {
	unique := x.values != nil && x.values.count == r.visible
	if ordered {
		if !unique {
			x.starts = r.runStarts(x.columns[0], x.values.count)
		}
		return
	}
	rows, memory := r.arena.zeros(r.visible), borrow(min(r.visible, scratchCells))
	defer scratches.Put(memory)
	if x.rows = rows; unique {
		for first := 0; first < r.visible; first += scratchCells {
			for i, bucket := range r.findBuckets(x, first, memory.cells) {
				rows[bucket] = uint32(first + i)
			}
		}
		return
	}
	// The start of a bucket is first counted one place too late, and comes right as the bucket before it fills.
	starts, buckets := r.arena.zeros(int(x.buckets())+2), memory.cells
	for first := 0; first < r.visible; first += scratchCells {
		buckets = r.findBuckets(x, first, memory.cells)
		for _, bucket := range buckets {
			starts[bucket+2]++
		}
	}
	var sum uint32
	for i, count := range starts {
		sum += count
		starts[i] = sum
	}
	for first := 0; first < r.visible; first += scratchCells {
		if r.visible > scratchCells { // or else they are still there
			buckets = r.findBuckets(x, first, memory.cells)
		}
		for i, bucket := range buckets {
			at := starts[bucket+1]
			rows[at], starts[bucket+1] = uint32(first+i), at+1
		}
	}
	x.starts = starts[:len(starts)-1]
}

// runStarts returns the first row of each of a column's values, which are in order, and then the number of rows.
func (r *Relation) runStarts(column, values int) []uint32 {
	starts := r.arena.zeros(values + 1)
	n, row, previous, width := 0, uint32(0), facts.None, r.width
	for c := range r.chunkCount() {
		cells := r.chunk(c)
		for at := column; at < len(cells); at, row = at+width, row+1 {
			starts[n] = row
			n += int((uint64(cells[at]^previous) + math.MaxUint32) >> 32) // 1 if they differ, without a branch
			previous = cells[at]
		}
	}
	starts[n] = row
	return starts
}

// findBuckets returns the buckets of as many rows as there is room for. The first is the first of a chunk.
func (r *Relation) findBuckets(x *Index, first int, room []uint32) []uint32 {
	room, width := room[:min(len(room), r.visible-first)], r.width
	if len(room) <= chunkRows {
		x.findBuckets(r.chunks[first>>chunkShift], width, room)
		return room
	}
	r.eachChunk((len(room)+chunkRows-1)>>chunkShift, func(c int) {
		x.findBuckets(r.chunks[first>>chunkShift+c], width, room[c*chunkRows:min((c+1)*chunkRows, len(room))])
	})
	return room
}

func (x *Index) findBuckets(cells []facts.Value, width int, buckets []uint32) {
	if values := x.values; values != nil {
		cells = cells[x.columns[0]:]
		for i := range buckets {
			buckets[i], _ = values.rank(cells[i*width])
		}
		return
	}
	for i := range buckets {
		buckets[i] = hashKey(cells[i*width:], x.columns) & x.mask
	}
}

func agree(a, b []facts.Value, columns []int) bool {
	for _, column := range columns {
		if a[column] != b[column] {
			return false
		}
	}
	return true
}

// Matches yields the numbers of the committed rows that agree with the given one in some columns.
func (r *Relation) Matches(columns []int, row []facts.Value) iter.Seq[int] {
	return func(yield func(int) bool) { r.matches(r.Index(columns), row, yield) }
}

func (r *Relation) matches(x *Index, row []facts.Value, yield func(int) bool) {
	offer := func(i int) bool { return i >= r.visible || !agree(r.Row(i), row, x.columns) || yield(i) }
	switch bucket, found := x.bucket(row); {
	case x.heads != nil:
		for at := x.heads[bucket]; at != 0 && offer(int(at-1)); {
			at = x.next[at-1]
		}
	case found != 0:
		for at, to := x.run(bucket); at < to && offer(x.row(at)); {
			at++
		}
	}
}

func (r *Relation) allColumns() []int {
	columns := make([]int, r.arity)
	for i := range columns {
		columns[i] = i
	}
	return columns
}

// Find returns the number of a committed row that equals the given one, or -1.
func (r *Relation) Find(row []facts.Value) int {
	for i := range r.Matches(r.allColumns(), row) {
		return i
	}
	return -1
}

// Within reports whether other has each of r's rows. Tables that are derived alike mostly have them
// in the same order, which needs no index to see.
func (r *Relation) Within(other *Relation) bool {
	var x *Index
	for i := range r.visible {
		row := r.Row(i)
		found := i < other.visible && same(row, other.Row(i))
		if !found {
			if x == nil {
				x = other.Index(other.allColumns())
			}
			other.matches(x, row, func(int) bool { found = true; return false })
		}
		if !found {
			return false
		}
	}
	return true
}
