package engine

import (
	"context"
	"errors"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/proof"
)

// A Proof is one step of an explanation: a Fact, whether it Holds, the Place of its rule, a Note,
// the row if an extractor Stated it, and the Premises.
type Proof = proof.Proof

// Why proves the first answer of a query to the given depth, or shows why it has none. It implies
// [Engine.Keep], and ignores the query's scope.
func (e *Engine) Why(ctx context.Context, q Query, depth int) (*Proof, error) {
	// An engine that keeps its tables is there for many questions, which whole tables serve best.
	once := e.kept == nil
	e.Keep()
	// Rules that lack their stored facts are kept, because they are reasons why not.
	program, err := e.compile(q, false)
	if err != nil {
		return nil, err
	}
	if program.Verbatim != nil {
		return nil, errors.New("proofs do not cover temporal rules")
	}
	explanation, err := e.explain(ctx, program, once && !e.options.Mangle, depth)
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

// explain works in one module as far as it can, if mayFocus is set.
func (e *Engine) explain(ctx context.Context, program *lang.Program, mayFocus bool, depth int) (*Proof, error) {
	start, err := e.evaluation(program, -1, !mayFocus)
	if err != nil {
		return nil, err
	}
	defer start.Watch(ctx)()
	defer func() { e.warn(start.Warnings()) }()
	if !mayFocus {
		return proof.Explain(start, start, program.Query, depth)
	}
	if focused, err := start.Focus(); err != nil {
		return nil, err
	} else if !focused {
		return e.explain(ctx, program, false, depth)
	}
	whole, err := e.evaluation(program, -1, true)
	if err != nil {
		return nil, err
	}
	defer whole.Watch(ctx)()
	return proof.Explain(start, whole, program.Query, depth)
}
