package relation

import (
	"slices"
	"sync"
)

// A Spare is memory that can be freed, and filled again if it is needed.
type Spare struct {
	// Coldness is greater for what is likely to be needed later, and 0 for what is in use.
	Coldness float64
	Drop     func() (freed int)
}

// A usage counts time in calls of [Relation.Age]: since the last use, and in which there has been one.
type usage struct{ idle, uses int }

func (u *usage) touch() {
	if u.idle > 0 {
		u.idle, u.uses = 0, u.uses+1
	}
}

func (u *usage) age() (coldness float64) {
	u.idle++
	return float64(u.idle-1) / float64(u.uses+1)
}

// Touch notes that the relation is in use.
func (r *Relation) Touch() { r.usage.touch() }

// Bytes returns the memory that the rows take, unless they are packed.
func (r *Relation) Bytes() int { return 4 * r.width * r.rows }

// Footprint returns the memory that the rows and the indexes now take.
func (r *Relation) Footprint() (bytes int) {
	for _, data := range r.packed {
		bytes += len(data)
	}
	if !r.Packed() {
		bytes = r.Bytes()
	}
	if r.mutex.TryLock() { // or else an index is being built, which is not worth the wait
		defer r.mutex.Unlock()
		bytes += 4 * len(r.set.slots)
		for _, x := range r.indexes {
			bytes += x.bytes()
		}
	}
	return bytes
}

func (x *Index) bytes() int {
	cells := len(x.starts) + len(x.rows) + len(x.heads) + len(x.next)
	if x.values != nil {
		cells += 2 * len(x.values.words)
	}
	return 4 * cells
}

// packingBias is how many times cheaper a byte of rows is to pack and unpack than a byte of an index is to build.
const packingBias = 3

// Age lets a unit of time pass. It returns the coldness of the rows, which is at most that of any index, and the indexes.
func (r *Relation) Age() (coldness float64, indexes []Spare) {
	if coldness = packingBias * r.usage.age(); !r.mutex.TryLock() {
		return 0, nil
	}
	defer r.mutex.Unlock()
	for _, x := range r.indexes {
		spare := Spare{x.usage.age(), func() int {
			r.mutex.Lock()
			defer r.mutex.Unlock()
			r.indexes = slices.DeleteFunc(r.indexes, func(other *Index) bool { return other == x })
			return x.bytes()
		}}
		coldness, indexes = min(coldness, spare.Coldness), append(indexes, spare)
	}
	return coldness, indexes
}

// A scratch is memory for the time of one call, of at most scratchCells.
type scratch struct{ cells []uint32 }

const scratchCells = 16 * chunkRows

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// borrow returns cells that hold anything.
func borrow(cells int) *scratch {
	s := scratches.Get().(*scratch)
	s.cells = slices.Grow(s.cells[:0], cells)[:cells]
	return s
}
