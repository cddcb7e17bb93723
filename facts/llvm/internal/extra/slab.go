package extra

import (
	"slices"
	"unsafe"
)

// ReusedBytes is the size of the largest text whose memory is passed on to the next module. Using it
// again keeps it in the processor's cache and away from the collector, but a large one would be held for nothing.
const ReusedBytes = 1 << 20

// A Slab hands out items from arrays of growing size, which costs less than an allocation each.
type Slab[T any] struct {
	items []T
	used  int
}

// Take returns n zero items.
func (s *Slab[T]) Take(n int) []T {
	if s.used+n > len(s.items) {
		s.grow(n)
	}
	s.used += n
	return s.items[s.used-n : s.used : s.used]
}

func (s *Slab[T]) grow(n int) {
	const mostBytes = 256 << 10
	s.items, s.used = make([]T, max(n, min(2*len(s.items)+16, mostBytes/int(unsafe.Sizeof(s.items[0]))))), 0
}

// New returns one zero item.
func (s *Slab[T]) New() *T {
	if s.used == len(s.items) {
		s.grow(1)
	}
	s.used++
	return &s.items[s.used-1]
}

// Clone returns a copy of some items.
func (s *Slab[T]) Clone(items []T) []T {
	if len(items) == 0 {
		return nil
	}
	cloned := s.Take(len(items))
	copy(cloned, items)
	return cloned
}

// Rewind takes back every item.
func (s *Slab[T]) Rewind() {
	clear(s.items[:s.used])
	s.used = 0
}

// Texts hands out strings that last until Rewind.
type Texts struct{ Slab[byte] }

// Keep returns a copy of some bytes.
func (t *Texts) Keep(text []byte) string {
	return unsafe.String(unsafe.SliceData(t.Clone(text)), len(text))
}

// Roomy doubles a full slice. Append adds only a quarter to a large one, and so copies it five times over.
func Roomy[T any](items []T) []T {
	if len(items) < cap(items) {
		return items
	}
	return slices.Grow(items, max(len(items), 256))
}
