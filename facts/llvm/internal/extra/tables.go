package extra

import (
	"math/bits"
	"unsafe"
)

// Numbered maps the numbers that a text gives things, which are mostly dense, to those things.
// Its zero value is empty.
type Numbered[T comparable] struct {
	dense  []T
	sparse map[int64]T
	count  int64
}

// Get returns the item of a number, or the zero T.
func (n *Numbered[T]) Get(id int64) T {
	var zero T
	if uint64(id) < uint64(len(n.dense)) && n.dense[id] != zero {
		return n.dense[id]
	}
	if n.sparse == nil {
		return zero
	}
	return n.sparse[id]
}

// Set gives a number its item.
func (n *Numbered[T]) Set(id int64, item T) {
	n.count++
	// A lone %4000000000 must not cost gigabytes.
	if id >= int64(len(n.dense)) && id > 4096+8*n.count {
		if n.sparse == nil {
			n.sparse = map[int64]T{}
		}
		n.sparse[id] = item
		return
	}
	for int64(len(n.dense)) < id {
		var zero T
		n.dense = append(Roomy(n.dense), zero)
	}
	if id == int64(len(n.dense)) {
		n.dense = append(Roomy(n.dense), item)
	}
	n.dense[id] = item
}

// Clear removes every item.
func (n *Numbered[T]) Clear() { *n = Numbered[T]{dense: n.dense[:0]} }

// Address identifies the object that o points to. O must hold a pointer, which is then the second
// word of the interface. Asking reflect for it would cost more than the look-up that needs it.
func Address(o any) unsafe.Pointer { return (*[2]unsafe.Pointer)(unsafe.Pointer(&o))[1] }

// ByAddress maps objects to items. It is asked several times for each instruction, and a map
// with an interface for its key hashes slowly. It needs Reset before its first use.
type ByAddress[T any] struct {
	slots []addressSlot[T]
	shift uint8 // of a hash, so that it indexes the slots
	count int
}

type addressSlot[T any] struct {
	address unsafe.Pointer
	item    *T
}

func (m *ByAddress[T]) find(address unsafe.Pointer) *addressSlot[T] {
	const golden = 0x9E3779B97F4A7C15
	hash := uint64(uintptr(address)) * golden
	for i := int((hash ^ hash>>32) * golden >> (m.shift & 63)); ; i++ {
		if slot := &m.slots[i&(len(m.slots)-1)]; slot.address == address || slot.address == nil {
			return slot
		}
	}
}

// Get returns the item of an object, or nil.
func (m *ByAddress[T]) Get(o any) *T { return m.find(Address(o)).item }

// Reset empties the table, and makes room for count objects.
func (m *ByAddress[T]) Reset(count int) {
	size := bits.Len(uint(2 * max(count, 64)))
	if clear(m.slots); cap(m.slots) < 1<<size {
		m.slots = make([]addressSlot[T], 1<<size)
	}
	m.slots, m.shift, m.count = m.slots[:1<<size], uint8(64-size), 0
}

// Set gives an object its item.
func (m *ByAddress[T]) Set(o any, item *T) {
	if 2*m.count > len(m.slots) {
		old, count := m.slots, m.count
		m.slots = nil
		m.Reset(count)
		for _, slot := range old {
			if slot.address != nil {
				*m.find(slot.address) = slot
			}
		}
		m.count = count
	}
	m.count++
	*m.find(Address(o)) = addressSlot[T]{Address(o), item}
}
