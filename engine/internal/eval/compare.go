package eval

import (
	"fmt"
	"slices"
	"time"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
)

// A share is the rows of a table that belong to some modules, by the entity in one column.
type share struct {
	modules []bool
	column  int
}

// compare returns the revision of a table whose present rows are all at hand.
func (u *updater) compare(p *lang.Predicate, round int, table *relation.Relation) (*revision, error) {
	v, began := u.open(p, round), time.Now()
	if err := v.replace(table, nil); err != nil {
		return nil, err
	}
	return v, u.settle(p, v, "compared", began)
}

// compareGiven returns the revision of a table that comes from the modules or the shelf.
func (u *updater) compareGiven(p *lang.Predicate, part *share) (_ *revision, err error) {
	v, began := u.open(p, finalRows), time.Now()
	var table *relation.Relation
	if column := slices.IndexFunc(p.Sorts, lang.Sort.IsEntity); p.Stored && v.known && column >= 0 {
		part = &share{modules: make([]bool, u.Facts.Len()), column: column}
		table, err = u.loadChanged(p, part.modules)
	} else {
		table, err = u.take(p)
	}
	if err != nil {
		return nil, err
	} else if part == nil {
		return u.compare(p, finalRows, table)
	}
	rows, err := v.load()
	if err == nil {
		err = v.replace(table, u.rowsOf(rows, part))
	}
	if err != nil {
		return nil, err
	}
	return v, u.settle(p, v, "compared", began)
}

// loadChanged returns the facts of the new and changed modules, and marks those.
func (u *updater) loadChanged(p *lang.Predicate, changed []bool) (*relation.Relation, error) {
	facts := relation.New(p.Arity())
	for module := range changed {
		if _, changed[module] = u.journal.Moved[module]; changed[module] {
			table, err := u.loadTable(module, p)
			if err != nil {
				return nil, err
			}
			facts.Append(table.Cells)
		}
	}
	return facts, nil
}

// take returns a table from the global scope, which keeps it only for the modules.
func (u *updater) take(p *lang.Predicate) (*relation.Relation, error) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if u.global.tables[p.ID] == nil && !p.Stored && u.collected[p.ID] == nil {
		return nil, fmt.Errorf("the table of %s has been freed", p.Label)
	}
	table, err := u.global.table(p)
	if !u.readByModules[p.ID] {
		u.global.tables[p.ID] = nil
	}
	return table, err
}

// rowsOf returns the numbers of the journal's rows that are in a share, or whose entity has gone.
func (u *updater) rowsOf(table *relation.Relation, part *share) []int {
	rows, row, at := []int{}, 0, home{}
	for cells := range table.Chunks {
		for i := part.column; i < len(cells); i, row = i+table.Width(), row+1 {
			gone := u.journal.HasGone(cells[i])
			if !gone {
				at.moveTo(u.Facts, cells[i])
			}
			if gone || part.modules[at.module] {
				rows = append(rows, row)
			}
		}
	}
	return rows
}
