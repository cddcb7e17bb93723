package eval

import (
	"errors"
	"slices"
	"sync"

	"github.com/irlog/irlog/engine/internal/journal"
	"github.com/irlog/irlog/engine/internal/relation"
)

// A ledger has the rows that a table had in the journal's run, and after them those that are new. So
// both runs share its indexes. A table that accumulates has one ledger for all rounds.
type ledger struct {
	journal *journal.Reader
	entry   journal.Entry
	arity   int

	mutex  sync.Mutex
	rows   *relation.Relation // nil until they are needed
	closed bool               // no more will be added
}

func (l *ledger) load() (_ *relation.Relation, err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.rows == nil {
		if l.rows, err = l.journal.Load(l.entry, l.arity); err != nil {
			return nil, err
		}
		l.rows.Seldom = true
		if l.rows.Commit(0); l.closed {
			l.rows.Seal()
		}
	}
	return l.rows, nil
}

// A revision is a table, or one round of it, as it was and as it is.
type revision struct {
	*ledger
	known  bool           // the journal has it
	before int            // it had the first so many rows of the ledger
	now    relation.Marks // the rows that it has; nil if those are the same
	count  int
	ranks  []relation.Span // of the rows that a recursion found then
	// If the table accumulates, carried is the round before, until this one is settled.
	accumulates bool
	carried     *revision
	// Added has the rows that only this run has, and removed those that only the journal's has. Nil is none.
	added, removed *relation.Relation

	marksBefore relation.Marks
}

// A side is one of the two runs.
type side bool

const (
	then side = false
	now  side = true
)

func (v *revision) size(in side) int {
	if in == now {
		return v.count
	}
	return v.before
}

// only returns the rows that one run has and the other lacks, or nil.
func (v *revision) only(in side) *relation.Relation {
	if in == now {
		return v.added
	}
	return v.removed
}

func (v *revision) changes() int { return lengthOf(v.added) + lengthOf(v.removed) }

func lengthOf(table *relation.Relation) int {
	if table == nil {
		return 0
	}
	return table.Len()
}

func (v *revision) marks(in side) relation.Marks {
	if in == now && v.now != nil {
		return v.now
	}
	v.mutex.Lock()
	defer v.mutex.Unlock()
	if v.marksBefore == nil {
		v.marksBefore = relation.Marks{}.With(0, v.before)
	}
	return v.marksBefore
}

// source returns the rows of one run, for a join.
func (v *revision) source(in side) (*relation.Relation, error) {
	if v.size(in) == 0 {
		return relation.New(v.arity), nil
	}
	rows, err := v.load()
	if err != nil || v.size(in) == rows.Len() {
		return rows, err
	}
	return rows.Subset(v.marks(in)), nil
}

// table returns the present rows as a complete relation.
func (v *revision) table() (*relation.Relation, error) {
	rows, err := v.load()
	if err != nil || v.count == rows.Len() && rows.Sealed() {
		return rows, err
	}
	return rows.Pick(v.marks(now).Without(nil)), nil
}

// edit loads the rows, so that they can be marked.
func (v *revision) edit() (*relation.Relation, error) {
	if v.now == nil {
		v.now = slices.Clone(v.marks(then))
	}
	return v.load()
}

func (v *revision) carries(row int) bool {
	return v.carried != nil && (v.carried.now.Has(row) || v.carried.now == nil && row < v.carried.before)
}

// withdraw takes out the rows that have one of the keys in some columns.
func (v *revision) withdraw(columns []int, keys *relation.Relation) error {
	rows, err := v.edit()
	if err == nil {
		rows.Among(columns, keys, func(row, _ int) { v.now.Clear(row) })
		v.count = v.now.Count()
	}
	return err
}

// carriedMarks returns a new set of the rows that the round before supplies.
func (v *revision) carriedMarks() relation.Marks {
	if v.carried == nil {
		return make(relation.Marks, 1)
	}
	return slices.Clone(v.carried.marks(now))
}

// withdrawAll takes out all other rows.
func (v *revision) withdrawAll() {
	v.now = v.carriedMarks()
	v.count = v.now.Count()
}

// admit puts in some distinct rows, and returns those that the table lacked.
func (v *revision) admit(candidates *relation.Relation) (*relation.Relation, error) {
	if candidates.Len() == 0 {
		return nil, nil
	}
	rows, err := v.edit()
	if err != nil {
		return nil, err
	}
	var found, present relation.Marks
	rows.Among(nil, candidates, func(row, candidate int) {
		if found = found.With(candidate, candidate+1); v.now.Has(row) {
			present = present.With(candidate, candidate+1)
		}
		v.now = v.now.With(row, row+1)
	})
	all := relation.Marks{}.With(0, candidates.Len())
	for candidate := range all.Without(found) {
		rows.Append(candidates.Row(candidate))
	}
	v.now = v.now.With(rows.Len(), rows.Total())
	rows.Commit(0)
	admitted := candidates.Pick(all.Without(present))
	v.count += admitted.Len()
	return admitted, nil
}

// replace puts a table in place of some of the journal's rows, or of all if those are nil. It must not accumulate.
func (v *revision) replace(table *relation.Relation, some []int) error {
	if !v.known {
		if !table.Sealed() {
			table.Commit(0)
		}
		v.rows, v.now, v.count = table, relation.Marks{}.With(0, table.Total()), table.Total()
		return nil
	}
	rows, err := v.edit()
	if err != nil {
		return err
	}
	replaced := rows
	if some != nil {
		replaced = rows.Pick(slices.Values(some))
	}
	gone, come := replaced.Diff(table)
	v.now = relation.Marks{}.With(0, rows.Len()+come.Len())
	for _, row := range gone {
		if some != nil {
			row = some[row]
		}
		v.now.Clear(row)
	}
	for cells := range come.Chunks {
		rows.Append(cells)
	}
	rows.Commit(0)
	v.count = rows.Len() - len(gone)
	return nil
}

// settle finds what has changed, once all rows are marked.
func (v *revision) settle() error {
	if v.now != nil && v.now.Count() != v.count {
		return errors.New("internal error: the rows of a table are miscounted")
	}
	if v.carried = nil; v.now != nil && v.known {
		rows, err := v.load()
		if err != nil {
			return err
		}
		v.added, v.removed = rows.Pick(v.now.Without(v.marks(then))), rows.Pick(v.marks(then).Without(v.now))
	}
	if v.closed = !v.accumulates; v.closed && v.rows != nil {
		v.rows.Seal()
	}
	return nil
}
