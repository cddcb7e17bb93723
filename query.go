package irlog

import (
	"context"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
)

// A Query is an atom or a conjunction, such as `inst(I, F, /sdiv), function(F, Name)`, over the
// predicates of docs/predicates.md and of the user's rules.
type Query string

func (q Query) queries() []string        { return []string{string(q)} }
func (q Query) analysis() analysis.Query { return analysis.Query{Text: string(q), Public: true} }

// An Answer is the rows of a query, as irlog query prints them.
type Answer struct {
	Columns []string
	Rows    [][]string
}

// Query returns the whole answer to a query.
func (p *Program) Query(ctx context.Context, query string) (answer Answer, err error) {
	err = p.Rows(ctx, Query(query), func(batch Batch) error {
		answer.Columns = batch.Columns
		for _, cells := range batch.Rows {
			row := make([]string, len(cells))
			for i, cell := range cells {
				row[i] = cell.Text
			}
			answer.Rows = append(answer.Rows, row)
		}
		return nil
	})
	return answer, err
}

// A Batch is some rows of an answer. A query without variables has one row of no cells if it holds.
type Batch struct {
	Columns []string
	Rows    [][]Cell
}

// A Cell is one value of a row.
type Cell struct {
	Text     string
	IsNumber bool
}

// Rows yields an answer in order, in at least one batch. Yield must not keep the rows, and its error ends the query.
func (p *Program) Rows(ctx context.Context, q Query, yield func(Batch) error) error {
	if err := p.ready(q); err != nil {
		return err
	}
	spell := newSpeller(p.analysis.Text).spell
	var cells []Cell
	var rows [][]Cell
	return p.analysis.Stream(ctx, q.analysis(), func(part analysis.Answer) error {
		cells, rows = cells[:0], rows[:0]
		for _, v := range part.Cells {
			kind := p.analysis.Facts.Get(v).Kind
			cells = append(cells, Cell{spell(v), kind == facts.Number || kind == facts.Float})
		}
		for i := range part.Rows {
			rows = append(rows, cells[i*part.Arity:][:part.Arity])
		}
		return yield(Batch{part.Columns, rows})
	})
}

// Count returns the number of rows in the answer to a query.
func (p *Program) Count(ctx context.Context, q Query) (int, error) {
	if err := p.ready(q); err != nil {
		return 0, err
	}
	return p.analysis.Count(ctx, q.analysis())
}
