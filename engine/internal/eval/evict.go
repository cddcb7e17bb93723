package eval

import (
	"cmp"
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
)

// Most whole tables wait a long time for their next reader. So they and their indexes are held to a
// budget, which grows with the rows: beyond it, the coldest tables are packed and the coldest indexes dropped.
const (
	leastBudget = 32 << 20
	// leastPacked is the size below which packing a table saves less than its stand-in takes.
	leastPacked = 4 << 10
)

func (w *sweeper) budget() int { return leastBudget + w.peak/5*4 }

func (w *sweeper) evict() {
	// A predicate that renames another shares its table.
	holders, rows, total := map[*relation.Relation][]*lang.Predicate{}, 0, 0
	var tables []*relation.Relation
	for id, table := range w.global.tables {
		if table == nil || w.running[id] {
			continue
		}
		p := w.program.Predicates[id]
		if holders[table] = append(holders[table], p); len(holders[table]) > 1 {
			continue
		}
		tables, total, rows = append(tables, table), total+table.Footprint(), rows+table.Bytes()
	}
	w.peak = max(w.peak, rows)
	var spares []relation.Spare
	for _, table := range tables {
		spares = append(spares, w.spares(table, holders[table])...)
	}
	if total <= w.budget() && !w.Eager {
		return
	}
	slices.SortStableFunc(spares, func(a, b relation.Spare) int { return cmp.Compare(b.Coldness, a.Coldness) })
	for _, each := range spares {
		if (total <= w.budget() || each.Coldness == 0) && !w.Eager {
			break
		}
		total -= each.Drop()
	}
}

// spares returns what can be freed of a table: its indexes, and after them its rows.
func (w *sweeper) spares(table *relation.Relation, holders []*lang.Predicate) []relation.Spare {
	pinned := func(p *lang.Predicate) bool { return w.hot[p.ID] || w.global.stages[p.Cycle] != nil }
	if table.Packed() || slices.ContainsFunc(holders, pinned) {
		return nil
	}
	coldness, spares := table.Age()
	if slices.ContainsFunc(holders, func(p *lang.Predicate) bool { return !w.isPackable(p, table) }) {
		return spares
	}
	return append(spares, relation.Spare{Coldness: coldness, Drop: func() int {
		standIn := table.Pack()
		for _, p := range holders {
			w.global.replace(p, standIn)
		}
		return table.Footprint() - standIn.Footprint()
	}})
}

func (e *Evaluation) isPackable(p *lang.Predicate, table *relation.Relation) bool {
	return !table.Packed() && table.Sealed() && (table.Bytes() >= leastPacked || e.Eager) && !p.CountsRounds() && e.Given[p.Name] != table
}

// replace swaps a table for its stand-in, or back.
func (s *scope) replace(p *lang.Predicate, table *relation.Relation) {
	if s.module == wholeProgram && s.Kept[p.Name] == s.tables[p.ID] {
		s.Kept[p.Name] = table
	}
	s.tables[p.ID] = table
}

// isPacked reports whether the table of a premise is complete, but has to be unpacked.
func (s *scope) isPacked(id int) bool {
	return s.tables[id] != nil && (s.team == nil || s.team.owners[id] == nil) && s.tables[id].Packed()
}
