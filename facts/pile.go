package facts

import (
	"sync/atomic"
	"unsafe"
)

// A pile holds short lists end to end in a few arrays, and finds each by a number. What refers to
// one then holds no pointer, and the collector need not look at it. Reading is safe beside one writer.
type pile[T byte | Value] struct {
	arrays atomic.Pointer[[][]T]
	// The array that short lists go to, and its free end.
	open int
	room []T
}

const arrayBytes = 16 << 10

// add returns the place of n new items, and the items for the caller to fill.
func (p *pile[T]) add(n int) (place int64, items []T) {
	size := arrayBytes / int(unsafe.Sizeof(items[0]))
	if n > size/8 {
		items = make([]T, n)
		return int64(p.addArray(items)) << 32, items
	}
	if n > len(p.room) {
		p.room = make([]T, size)
		p.open = p.addArray(p.room)
	}
	place = int64(p.open)<<32 | int64(size-len(p.room))
	items, p.room = p.room[:n], p.room[n:]
	return place, items
}

func (p *pile[T]) addArray(array []T) int {
	var arrays [][]T
	if known := p.arrays.Load(); known != nil {
		arrays = *known
	}
	p.arrays.Store(new(append(arrays, array)))
	return len(arrays)
}

func (p *pile[T]) at(place int64, n uint32) []T {
	if n == 0 {
		return nil
	}
	return (*p.arrays.Load())[place>>32][uint32(place):][:n:n]
}
