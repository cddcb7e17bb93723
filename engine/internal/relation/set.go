package relation

import (
	"math/bits"

	"github.com/irlog/irlog/facts"
)

const golden = 0x9E3779B97F4A7C15

// A set finds the rows of a relation by their hashes, in an open-addressed table. A slot holds a
// row's number plus one, and in the bits above that some of its hash, so that few rows are read in vain.
type set struct {
	slots   []uint32
	used    int
	touched uint32 // keeps the compiler from dropping the reads that only warm the cache
}

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x, 0xD6E8FEB86659FD93)
	return (high ^ low) * golden
}

// fold adds a cell to a hash, whose upper half is the one to use.
func fold(hash uint64, cell facts.Value) uint64 { return (hash ^ hash>>29 + uint64(cell)) * golden }

func finish(hash uint64) uint32 { return uint32((hash ^ hash>>32) * golden >> 32) }

func hashRow(row []facts.Value) uint32 {
	var hash uint64
	for _, cell := range row {
		hash = fold(hash, cell)
	}
	return finish(hash)
}

func same(a, b []facts.Value) bool {
	for i, cell := range b[:len(a)] {
		if a[i] != cell {
			return false
		}
	}
	return true
}

// reserve makes the set hold every row so far, with room for more.
func (r *Relation) reserve(more int) {
	s := &r.set
	if needed := r.rows + more; needed*3 > len(s.slots)*2 {
		s.slots, s.used = r.arena.zeros(max(16, 1<<bits.Len(uint(needed*3/2)))), 0
	}
	mask := uint32(len(s.slots) - 1)
	for ; s.used < r.rows; s.used++ {
		hash := hashRow(r.Row(s.used))
		at := hash & mask
		for s.slots[at] != 0 {
			at = (at + 1) & mask
		}
		s.slots[at] = hash&^mask | uint32(s.used+1)
	}
}

// Insert adds a row unless the relation has it.
func (r *Relation) Insert(row []facts.Value) { r.InsertAll(row[:r.width]) }

// InsertShared is [Relation.InsertAll] for one of several goroutines, which may read the relation too.
func (r *Relation) InsertShared(cells []facts.Value) (added int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.InsertAll(cells)
}

// InsertAll inserts rows that are laid end to end, and returns how many it has added.
func (r *Relation) InsertAll(cells []facts.Value) (added int) {
	if r.tidyAt > 0 {
		r.appendLoosely(cells)
		return len(cells) / r.width
	}
	const batch = 64
	var hashes [batch]uint32
	before, width := r.rows, r.width
	for left := len(cells) / width; left > 0; left -= batch {
		n := min(left, batch)
		r.reserve(n)
		slots, mask := r.set.slots, uint32(len(r.set.slots)-1)
		// A loop without branches lets the processor fetch many slots from memory at once.
		var touched uint32
		for i := range n {
			hashes[i] = hashRow(cells[i*width : (i+1)*width])
			touched += slots[hashes[i]&mask]
		}
		for _, hash := range hashes[:n] {
			row, at := cells[:width], hash&mask
			for slots[at] != 0 && ((slots[at]^hash)&^mask != 0 || !same(row, r.Row(int(slots[at]&mask)-1))) {
				at = (at + 1) & mask
			}
			if cells = cells[width:]; slots[at] == 0 {
				r.appendRow(row)
				slots[at] = hash&^mask | uint32(r.rows)
			}
		}
		r.set.used, r.set.touched = r.rows, touched
	}
	return r.rows - before
}

func (r *Relation) appendRow(row []facts.Value) {
	if r.rows == r.capacity {
		r.grow(1)
	}
	copyRow(r.Row(r.rows), row)
	r.rows++
}
