package engine

import (
	"context"
	"errors"

	"github.com/irlog/irlog/engine/internal/proof"
)

// A Proof is one step of an explanation: a Fact, whether it Holds, the Place of its rule, a Note,
// the row if an extractor Stated it, and the Premises.
type Proof = proof.Proof

// Why proves the first answer of a query to the given depth, or shows why it has none. It implies
// [Engine.Keep], and ignores the query's scope.
func (e *Engine) Why(ctx context.Context, q Query, depth int) (*Proof, error) {
	e.Keep()
	// Rules that lack their stored facts are kept, because they are reasons why not.
	program, err := e.compile(q, false)
	if err != nil {
		return nil, err
	}
	if program.Verbatim != nil {
		return nil, errors.New("proofs do not cover temporal rules")
	}
	evaluation, err := e.evaluation(program, -1, true)
	if err != nil {
		return nil, err
	}
	defer evaluation.Watch(ctx)()
	explanation, err := proof.Explain(evaluation, program.Query, depth)
	e.warn(evaluation.Warnings())
	if err != nil || !e.options.Mangle {
		return explanation, err
	}
	if count, err := e.Count(ctx, Query{Text: q.Text, Internal: q.Internal}); err != nil {
		return nil, err
	} else if count > 0 != explanation.Holds {
		return nil, errors.New("irlog's engine and Mangle's disagree on whether this holds; docs/language.md lists where they differ")
	}
	return explanation, nil
}
