package extra

import (
	"math/bits"
	"reflect"
	"slices"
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
	if missing := int(id) + 1 - len(n.dense); missing > 0 {
		if len(n.dense)+missing > cap(n.dense) {
			n.dense = slices.Grow(n.dense, max(missing, len(n.dense), 256)) // append would add only a quarter
		}
		n.dense = append(n.dense, make([]T, missing)...)
	}
	n.dense[id] = item
}

// Clear removes every item.
func (n *Numbered[T]) Clear() { *n = Numbered[T]{dense: n.dense[:0]} }

// Address identifies the object that o points to, for as long as something keeps it alive.
func Address(o any) uint64 { return uint64(reflect.ValueOf(o).Pointer()) }

// ByAddress maps objects to items. It is asked several times for each instruction, and a map
// with an interface for its key hashes slowly. Its zero value is empty.
type ByAddress[T any] struct {
	slots []addressSlot[T]
	count int
}

type addressSlot[T any] struct {
	address uint64
	object  any // keeps the address in use
	item    T
}

func (m *ByAddress[T]) find(address uint64) *addressSlot[T] {
	const golden = 0x9E3779B97F4A7C15
	mask := uint64(len(m.slots) - 1)
	for i := address * golden >> bits.LeadingZeros64(mask); ; i++ {
		if slot := &m.slots[i&mask]; slot.address == address || slot.address == 0 {
			return slot
		}
	}
}

// Get returns the item of an object, or the zero T.
func (m *ByAddress[T]) Get(o any) (item T) {
	if m.count > 0 {
		item = m.find(Address(o)).item
	}
	return item
}

// Reserve makes room for count objects in all.
func (m *ByAddress[T]) Reserve(count int) {
	old := m.slots
	m.slots = make([]addressSlot[T], 1<<bits.Len(uint(max(31, count, m.count)*4/3)))
	for _, slot := range old {
		if slot.address != 0 {
			*m.find(slot.address) = slot
		}
	}
}

// Set gives an object its item.
func (m *ByAddress[T]) Set(o any, item T) {
	if m.count++; 4*m.count > 3*len(m.slots) {
		m.Reserve(2 * m.count)
	}
	*m.find(Address(o)) = addressSlot[T]{Address(o), o, item}
}
