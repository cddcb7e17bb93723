package eval

import (
	"fmt"
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// Solve yields the solutions of some of a rule's premises, given the slots that are not None.
// It needs Whole.
func (e *Evaluation) Solve(source *lang.Rule, premises []*lang.Literal, slots []facts.Value, yield func(slots []facts.Value) bool) error {
	r := e.ruleOf(source)
	req := request{rule: r, delta: -1, bound: make([]bool, len(slots)), sources: make([]*relation.Relation, len(r.Body))}
	for slot, v := range slots {
		req.bound[slot] = v != facts.None
	}
	for _, l := range premises {
		i := slices.Index(r.Body, l)
		if req.literals = append(req.literals, i); l.Kind == lang.Atom {
			var err error
			if req.sources[i], err = e.focus.source(r.atomAt(i)); err != nil {
				return err
			}
		}
		if !l.Negated {
			req.wanted = append(req.wanted, l.Args...)
		}
	}
	return e.blame(r, e.global.worker.solve(e.solvePlan(req), req.sources, slots, yield))
}

// WithHead returns the slots of a rule whose head is the row, in which None matches anything.
func (e *Evaluation) WithHead(source *lang.Rule, row []facts.Value) (slots []facts.Value, fits bool) {
	var columns []int
	for column, v := range row {
		if v != facts.None {
			columns = append(columns, column)
		}
	}
	return e.ruleOf(source).withHead(row, columns)
}

func (e *Evaluation) ruleOf(source *lang.Rule) *rule {
	return e.rules[source.Head.ID][slices.Index(source.Head.Rules, source)]
}

func (e *Evaluation) solvePlan(req request) *plan {
	key := fmt.Sprint(req.literals, req.bound)
	if req.rule.solving[key] == nil {
		if req.rule.solving == nil {
			req.rule.solving = map[string]*plan{}
		}
		req.rule.solving[key] = e.plan(req)
	}
	return req.rule.solving[key]
}

// Witness returns the first row of a premise's predicate that matches, where None matches anything.
func (e *Evaluation) Witness(l *lang.Literal, pattern []facts.Value) ([]facts.Value, error) {
	table, err := e.Table(l.Predicate)
	if err == nil && table == nil {
		var cells []facts.Value
		cells, err = e.global.worker.call(l, pattern)
		table = relation.Of(len(pattern), facts.Table{Rows: len(cells) / len(pattern), Cells: cells})
	}
	if err != nil {
		return nil, err
	}
	var columns []int
	var values []facts.Value
	for column, v := range pattern {
		if v != facts.None {
			columns, values = append(columns, column), append(values, v)
		}
	}
	if rows := Matching(table, columns, values); rows != nil {
		return slices.MinFunc(rows, e.Terms.CompareRows)[:len(pattern)], nil
	}
	return nil, nil
}

// Matching returns the rows that have the values in the columns.
func Matching(table *relation.Relation, columns []int, values []facts.Value) (rows [][]facts.Value) {
	if len(columns) == 0 {
		for i := range table.Len() {
			rows = append(rows, table.Row(i))
		}
		return rows
	}
	key := make([]facts.Value, table.Width())
	for i, column := range columns {
		key[column] = values[i]
	}
	for at := range table.Matches(columns, key) {
		rows = append(rows, table.Row(at))
	}
	return rows
}
