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
	groups := s.newTable(p)
	err = s.labour(p.Step, input.Len(), func() error { return s.reduce(p, input, groups) })
	s.tables[p.ID] = groups
	return err
}

func (s *scope) reduce(p *lang.Predicate, input, groups *relation.Relation) (err error) {
	result := make([]facts.Value, groups.Width())
	for group := range input.Groups(p.Aggregate.Keys) {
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
	groups.Seal()
	return nil
}
