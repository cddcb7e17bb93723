package analysis

import (
	"context"
	"fmt"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
)

// WarningsQuery gives what commands that print types say once about the whole input.
const WarningsQuery = "input_warning(Message)"

// mostWarnings is how many rows of one predicate are printed.
const mostWarnings = 20

// WarnOfInput passes on the answers to [WarningsQuery].
func (a *Analysis) WarnOfInput(ctx context.Context) error {
	return a.warnOf(ctx, WarningsQuery)
}

// warnOfDependencies passes on, once, the rows of each predicate that warns of something on which a query depends.
func (a *Analysis) warnOfDependencies(ctx context.Context, text string) error {
	if a.options.Warn == nil {
		return nil
	}
	queries, err := a.engine.WarningQueries(false, text)
	for _, query := range queries {
		if err == nil && !a.warned[query] && a.CanAnswer([]string{query}) {
			a.warned[query] = true
			err = a.warnOf(ctx, query)
		}
	}
	return err
}

func (a *Analysis) warnOf(ctx context.Context, query string) error {
	a.asking = ctx
	answer, err := a.engine.Rows(ctx, engine.Query{Text: query, Internal: true, Scope: a.scope})
	said := map[facts.Value]bool{}
	for i := range answer.Rows {
		message := answer.Row(i)[answer.Arity-1]
		if !said[message] && len(said) < mostWarnings {
			a.options.warn(a.Text(message))
		}
		said[message] = true
	}
	if more := len(said) - mostWarnings; more > 0 {
		a.options.warn(fmt.Sprintf("%d more warnings of this kind are not shown", more))
	}
	return err
}
