package relation

import "slices"

// A Spare is memory that can be freed, and filled again if it is needed.
type Spare struct {
	Idle, Bytes int
	Drop        func()
}

// Bytes returns the memory that the rows take.
func (r *Relation) Bytes() int { return 4 * r.width * r.rows }

func (x *Index) bytes() int {
	cells := len(x.starts) + len(x.rows) + len(x.heads) + len(x.next)
	if x.values != nil {
		cells += 2 * len(x.values.words)
	}
	return 4 * cells
}

// Spares returns the indexes, each with the number of calls since its last use.
func (r *Relation) Spares() []Spare {
	if r.idle++; !r.mutex.TryLock() {
		return nil // one is being built
	}
	defer r.mutex.Unlock()
	spares := make([]Spare, len(r.indexes))
	for i, x := range r.indexes {
		x.idle++
		spares[i] = Spare{x.idle, x.bytes(), func() {
			r.mutex.Lock()
			defer r.mutex.Unlock()
			r.indexes = slices.DeleteFunc(r.indexes, func(other *Index) bool { return other == x })
		}}
	}
	return spares
}

// Idle returns the number of calls of [Relation.Spares] since the last of [Relation.Touch].
func (r *Relation) Idle() int { return r.idle }

// Touch notes that the relation is in use.
func (r *Relation) Touch() { r.idle = 0 }

// DropIndexes frees the indexes of a relation that will not be read for a while.
func (r *Relation) DropIndexes() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.indexes = nil
}
