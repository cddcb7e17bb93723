package eval

import (
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// A merger keeps, for each key of a predicate, only the values that its merge predicate leaves.
type merger struct {
	*lang.Merge
	table      *relation.Relation
	candidates *relation.Relation // every row that a rule has derived
	rows       map[string][]int   // by key: the rows of table that stand
}

// mergers makes a merger for each predicate that needs one. Its table's rows so far become candidates.
func (s *scope) mergers(heads []*lang.Predicate) map[*lang.Predicate]*merger {
	var mergers map[*lang.Predicate]*merger
	for _, p := range heads {
		if p.Merge == nil {
			continue
		}
		if mergers == nil {
			mergers = map[*lang.Predicate]*merger{}
		}
		m := &merger{Merge: p.Merge, table: relation.New(p.Arity()), candidates: s.tables[p.ID], rows: map[string][]int{}}
		if s.Kept != nil {
			m.table.Candidates = m.candidates
		}
		mergers[p], s.tables[p.ID] = m, m.table
	}
	return mergers
}

// absorb merges in the candidates of the last round, in an order that does not depend on the plan.
func (m *merger) absorb(w *worker, round int) error {
	m.candidates.Commit(round)
	var fresh [][]facts.Value
	for i := m.candidates.Fresh(); i < m.candidates.Len(); i++ {
		fresh = append(fresh, slices.Clone(m.candidates.Row(i)))
	}
	slices.SortFunc(fresh, w.evaluation.Terms.CompareRows)
	for _, row := range fresh {
		if err := m.add(w, row); err != nil {
			return err
		}
	}
	return nil
}

func (m *merger) add(w *worker, row []facts.Value) error {
	key := cellsKey(row, m.Key)
	var standing []int
	covered := false
	for _, at := range m.rows[key] {
		old := m.table.Row(at)
		merged, err := m.combine(w, old[m.Column], row[m.Column])
		switch {
		case err != nil:
			return err
		case merged == old[m.Column]:
			covered = true
			fallthrough
		case merged == facts.None: // the two are incomparable
			standing = append(standing, at)
		default:
			row[m.Column] = merged
			m.table.Retract(at)
		}
	}
	if !covered {
		standing = append(standing, m.table.Total())
		m.table.Append(row)
	}
	m.rows[key] = standing
	return nil
}

// combine returns what the merge predicate makes of two values, or None.
func (m *merger) combine(w *worker, old, other facts.Value) (facts.Value, error) {
	if old == other {
		return old, nil
	}
	args := []facts.Value{old, other, facts.None}
	var rows []facts.Value
	if m.With.OnDemand() {
		var err error
		if rows, err = w.call(&lang.Literal{Predicate: m.With, Pos: m.With.Decl.Pos}, args); err != nil {
			return facts.None, err
		}
	} else {
		table := w.evaluation.global.tables[m.With.ID]
		for at := range table.Matches([]int{0, 1}, args) {
			rows = append(rows, table.Row(at)...)
		}
	}
	best := facts.None
	for row := range slices.Chunk(rows, len(args)) {
		if row[0] == old && row[1] == other && (best == facts.None || best == old || row[2] != old && w.evaluation.Terms.Compare(row[2], best) < 0) {
			best = row[2]
		}
	}
	return best, nil
}
