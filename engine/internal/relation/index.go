package relation

import (
	"math/bits"
	"slices"

	"github.com/irlog/irlog/facts"
)

// An Index chains together the committed rows whose key columns have the same hash, newest first.
// The caller compares the keys.
type Index struct {
	columns []int
	heads   []uint32 // a row's number plus one, or 0
	next    []uint32
}

// Hash returns the hash of the cells at the given places. Neighbouring values of the first get
// neighbouring hashes, so that a walk through a module reads an index in order.
func Hash(cells []facts.Value, places []int) uint32 {
	first := cells[places[0]]
	hash := uint64(first>>8) * golden
	for _, place := range places[1:] {
		hash = (bits.RotateLeft64(hash, 29) ^ uint64(cells[place])) * golden
	}
	return uint32((hash^hash>>31)*golden>>32) + uint32(first&0xff)
}

// First returns the newest row with the hash, or -1.
func (x *Index) First(hash uint32) int { return int(x.heads[hash&uint32(len(x.heads)-1)]) - 1 }

// Next returns the row after the given one in its chain, or -1.
func (x *Index) Next(row int) int { return int(x.next[row]) - 1 }

// Index returns an index of the committed rows, which it builds or extends as needed. It is safe
// for concurrent use between commits.
func (r *Relation) Index(columns []int) *Index {
	if r.base != nil {
		return r.base.Index(columns)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	x := r.find(columns)
	if x == nil {
		x = &Index{columns: columns}
		r.indexes = append(r.indexes, x)
	}
	if len(x.heads) <= r.visible/2 {
		x.heads, x.next = writable[uint32](1<<bits.Len(uint(r.visible-r.visible/4))), x.next[:0]
	}
	if from := len(x.next); from < r.visible {
		x.next = slices.Grow(x.next, r.visible-from)[:r.visible]
		mask := uint32(len(x.heads) - 1)
		for i := from; i < r.visible; i++ {
			head := &x.heads[Hash(r.Row(i), columns)&mask]
			x.next[i], *head = *head, uint32(i+1)
		}
	}
	return x
}

func (r *Relation) find(columns []int) *Index {
	for _, x := range r.indexes {
		if slices.Equal(x.columns, columns) {
			return x
		}
	}
	return nil
}

// Find returns the number of a committed row that equals the given one, or -1.
func (r *Relation) Find(row []facts.Value) int {
	if r.arity == 0 {
		return min(r.visible, 1) - 1
	}
	columns := make([]int, r.arity)
	for i := range columns {
		columns[i] = i
	}
	x := r.Index(columns)
	i := x.First(Hash(row, columns))
	for i >= r.visible || i >= 0 && !slices.Equal(r.Row(i), row) {
		i = x.Next(i)
	}
	return i
}

// Within reports whether other has each of r's rows. Tables that are derived alike mostly have them
// in the same order, which needs no index to see.
func (r *Relation) Within(other *Relation) bool {
	for i := range r.visible {
		if row := r.Row(i); (i >= other.visible || !slices.Equal(row, other.Row(i))) && other.Find(row) < 0 {
			return false
		}
	}
	return true
}
