package irlog

import (
	"context"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/input"
	"github.com/irlog/irlog/model"
)

// ReadModel reads and checks a model file.
func ReadModel(path string) (*model.Model, error) {
	text, err := input.ReadText(path)
	if err != nil {
		return nil, err
	}
	return model.Load(path, text)
}

// everything is the question that needs all facts.
type everything struct{}

func (everything) queries() []string { return nil }

// Model returns what is known of the whole program's types and prototypes.
func (p *Program) Model(ctx context.Context) (*model.Model, error) {
	if err := p.ready(everything{}); err != nil {
		return nil, err
	}
	p.analysis.Keep()
	return model.Export(&p.analysis.Facts.Symbols, func(query string) (facts.Table, error) {
		answer, err := p.analysis.Rows(ctx, analysis.Query{Text: query, Whole: true})
		return answer.Table, err
	})
}
