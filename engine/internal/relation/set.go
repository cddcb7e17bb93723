package relation

import (
	"math/bits"
	"sync"

	"github.com/irlog/irlog/facts"
)

const (
	golden = 0x9E3779B97F4A7C15

	shardBits = 10
	batchRows = 128
)

// A set holds a copy of each row, to refuse duplicates. A large one is divided by its first column:
// rows that are derived together mostly share it, so they meet in one table that fits in the cache.
type set struct {
	whole  table
	shards []shard
}

type shard struct {
	mutex sync.Mutex
	table
	waiting []facts.Value // new rows, until [Relation.Gather]
}

// A table is open-addressed. Cells are stored inverted, so that zero, which is [facts.None], is free.
type table struct {
	pairs   []uint64 // rows of one or two cells
	cells   []facts.Value
	slots   int
	used    int
	shift   uint
	touched uint64 // keeps the compiler from dropping addAll's reads
}

func shardOf(row []facts.Value) int {
	if len(row) == 1 {
		return shardOfKey(row[0] >> 8)
	}
	return shardOfKey(row[0])
}

func shardOfKey(key facts.Value) int { return int(uint64(key) * golden >> (64 - shardBits)) }

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x, 0xD6E8FEB86659FD93)
	return (high ^ low) * golden
}

func pairOf(row []facts.Value) uint64 { return ^(uint64(row[0])<<32 | uint64(row[len(row)-1])) }

func hashRow(row []facts.Value) (hash uint64) {
	for _, cell := range row {
		hash = (bits.RotateLeft64(hash, 29) ^ uint64(cell)) * golden
	}
	return mix(hash)
}

func (t *table) add(row []facts.Value) bool {
	if t.used*4 >= t.slots*3 {
		t.grow(len(row))
	}
	if len(row) <= 2 {
		return t.addPair(pairOf(row))
	}
probing:
	for i := int(hashRow(row) >> t.shift); ; i = (i + 1) & (t.slots - 1) {
		slot := t.cells[i*len(row):][:len(row)]
		if slot[0] == 0 {
			for j, cell := range row {
				slot[j] = ^cell
			}
			t.used++
			return true
		}
		for j, cell := range row {
			if slot[j] != ^cell {
				continue probing
			}
		}
		return false
	}
}

func (t *table) addPair(pair uint64) bool {
	pairs := t.pairs
	for i := int(mix(pair) >> (t.shift & 63)); ; i = (i + 1) & (len(pairs) - 1) {
		switch pairs[i] {
		case pair:
			return false
		case 0:
			pairs[i] = pair
			t.used++
			return true
		}
	}
}

// addAll adds a batch of rows, and moves to its front those that were new. It first reads the slot
// of each in a loop without branches, so that the processor fetches many from memory at once.
func (t *table) addAll(batch []facts.Value, width int) (kept int) {
	for (t.used+len(batch)/width)*4 >= t.slots*3 {
		t.grow(width)
	}
	var touched uint64
	if width <= 2 {
		for at := 0; at < len(batch); at += width {
			touched += t.pairs[mix(pairOf(batch[at:at+width]))>>(t.shift&63)]
		}
		for at := 0; at < len(batch); at += width {
			if row := batch[at : at+width]; t.addPair(pairOf(row)) {
				batch[kept], batch[kept+width-1] = row[0], row[width-1]
				kept += width
			}
		}
	} else {
		for at := 0; at < len(batch); at += width {
			touched += uint64(t.cells[int(hashRow(batch[at:at+width])>>t.shift)*width])
		}
		for at := 0; at < len(batch); at += width {
			if row := batch[at : at+width]; t.add(row) {
				kept += copy(batch[kept:], row)
			}
		}
	}
	t.touched = touched
	return kept
}

func (t *table) grow(width int) {
	old := *t
	slots := max(16, 2*old.slots)
	if slots <= 1<<11 {
		slots *= 2
	}
	*t = table{slots: slots, shift: uint(64 - bits.TrailingZeros(uint(slots)))}
	if width <= 2 {
		t.pairs = writable[uint64](slots)
		for _, pair := range old.pairs {
			if pair != 0 {
				t.addPair(pair)
			}
		}
		return
	}
	t.cells = writable[facts.Value](slots * width)
	for at := 0; at < len(old.cells); at += width {
		if row := old.cells[at : at+width]; row[0] != 0 {
			for j := range row {
				row[j] = ^row[j]
			}
			t.add(row)
		}
	}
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

// Insert adds a row unless the relation has it.
func (r *Relation) Insert(row []facts.Value) bool {
	t := &r.set.whole
	if r.set.shards != nil {
		t = &r.set.shards[shardOf(row)].table
	}
	if !t.add(row) {
		return false
	}
	r.Append(row)
	return true
}

// InsertAll inserts rows that are laid end to end.
func (r *Relation) InsertAll(cells []facts.Value) {
	for ; len(cells) > 0; cells = cells[r.width:] {
		r.Insert(cells[:r.width])
	}
}

// A Writer inserts rows on behalf of one of several goroutines.
type Writer struct {
	relation *Relation
	width    int
	grouped  bool
	batches  []facts.Value // batchRows rows for each shard
	filled   [1 << shardBits]int32
}

// Writer returns a writer that may be used beside others, and beside readers, but not beside
// [Relation.Insert]. It reuses the memory of spare, which may be nil. A grouped writer's rows arrive
// with [Relation.Gather].
func (r *Relation) Writer(spare *Writer, grouped bool) *Writer {
	if r.set.shards == nil {
		r.set = set{shards: make([]shard, 1<<shardBits)}
		for i := range r.rows {
			r.set.shards[shardOf(r.Row(i))].add(r.Row(i))
		}
	}
	w := &Writer{relation: r, width: r.width, grouped: grouped}
	if size := batchRows * r.width << shardBits; spare != nil && len(spare.batches) >= size {
		w.batches = spare.batches
	} else {
		w.batches = make([]facts.Value, size)
	}
	return w
}

// Insert adds a row, by the time of [Writer.Flush], unless the relation has it.
func (w *Writer) Insert(row []facts.Value) {
	s := shardOf(row)
	n := int(w.filled[s])
	slot := w.batches[(s*batchRows+n)*w.width:][:len(row)]
	for i, cell := range row { //nolint:staticcheck // rows are too short for copy to pay
		slot[i] = cell
	}
	if w.filled[s]++; n+1 == batchRows {
		w.flush(s)
	}
}

// InsertPair is [Writer.Insert] for a row of two cells.
func (w *Writer) InsertPair(first, second facts.Value) {
	s := shardOfKey(first)
	n := int(w.filled[s])
	slot := w.batches[(s*batchRows+n)*2:][:2]
	slot[0], slot[1] = first, second
	if w.filled[s]++; n+1 == batchRows {
		w.flush(s)
	}
}

func (w *Writer) flush(s int) {
	width := w.width
	batch := w.batches[s*batchRows*width:][:int(w.filled[s])*width]
	w.filled[s] = 0
	shard := &w.relation.set.shards[s]
	shard.mutex.Lock()
	kept := shard.addAll(batch, width)
	if w.grouped {
		shard.waiting, kept = append(shard.waiting, batch[:kept]...), 0
	}
	shard.mutex.Unlock()
	if kept > 0 {
		w.relation.mutex.Lock()
		w.relation.Append(batch[:kept])
		w.relation.mutex.Unlock()
	}
}

// Flush inserts the rows that are waiting.
func (w *Writer) Flush() {
	for s, n := range w.filled {
		if n > 0 {
			w.flush(s)
		}
	}
}

// Gather appends the rows of grouped writers, shard by shard. A recursion that then reads them in
// order derives into one shard at a time, which stays in the cache.
func (r *Relation) Gather() {
	for i := range r.set.shards {
		shard := &r.set.shards[i]
		r.Append(shard.waiting)
		shard.waiting = shard.waiting[:0]
	}
}
