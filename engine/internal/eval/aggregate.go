package eval

import (
	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

func (s *scope) aggregate(p *lang.Predicate) error {
	input, err := s.table(p.Aggregate.Input)
	if err != nil {
		return err
	}
	groups := relation.New(p.Arity())
	result := make([]facts.Value, groups.Width())
	for group := range groupsOf(input, p.Aggregate.Keys) {
		for i, column := range p.Aggregate.Keys {
			result[i] = group[0][column]
		}
		for i, reducer := range p.Aggregate.Reducers {
			if result[len(p.Aggregate.Keys)+i], err = s.Terms.Reduce(reducer.Function, reducer.Columns, group); err != nil {
				return p.Aggregate.Pos.Errorf("%v", err)
			}
		}
		groups.Append(result)
		if cause := s.stopped(); cause != nil {
			return &lang.Error{Pos: p.Aggregate.Pos, Message: cause.Error() + " in this aggregate", Cause: cause}
		}
	}
	groups.Commit(1)
	s.tables[p.ID] = groups
	return nil
}

// groupsOf yields the rows that agree on the key columns, in a slice that it reuses.
func groupsOf(table *relation.Relation, keys []int) func(yield func(group [][]facts.Value) bool) {
	return func(yield func([][]facts.Value) bool) {
		var group [][]facts.Value
		if len(keys) == 0 {
			if table.Len() > 0 {
				yield(Matching(table, nil, nil))
			}
			return
		}
		index, seen := table.Index(keys), make([]bool, table.Len())
		for i := range seen {
			if seen[i] {
				continue
			}
			first := table.Row(i)
			group = group[:0]
			for at := index.First(relation.Hash(first, keys)); at >= i; at = index.Next(at) {
				if row := table.Row(at); sameKey(first, row, keys) {
					group, seen[at] = append(group, row), true
				}
			}
			if !yield(group) {
				return
			}
		}
	}
}

func sameKey(a, b []facts.Value, keys []int) bool {
	for _, column := range keys {
		if a[column] != b[column] {
			return false
		}
	}
	return true
}
