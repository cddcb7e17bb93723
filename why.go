package irlog

import (
	"cmp"
	"context"
	"io"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/explain"
)

// ProofDepth is how many rules deep a proof goes unless it is told otherwise.
const ProofDepth = analysis.ProofDepth

// ExplainOptions are the arguments of irlog why.
type ExplainOptions struct {
	// Fact is proved. If it has variables, its first answer is.
	Fact Query
	// Depth is how many rules deep premises are followed. 0 means [ProofDepth], and a negative number none.
	Depth int
}

func (o ExplainOptions) queries() []string { return []string{string(o.Fact), facts.Listing} }

// An Explanation is the proof of a fact, or the reasons why there is none.
type Explanation struct {
	Holds bool
	// Steps list the tree from the top down.
	Steps []Step

	steps []explain.Step
}

// A Step is one line of an explanation.
type Step struct {
	Depth int
	Holds bool
	Fact  string
	// Rule is the file and line of the rule that gives the fact.
	Rule string
	// Note quotes the instruction that a stated fact is about, or says why the step has no premises.
	Note string
}

// Explain proves a fact, or shows why it does not hold.
func (p *Program) Explain(ctx context.Context, o ExplainOptions) (*Explanation, error) {
	if err := p.ready(o); err != nil {
		return nil, err
	}
	proof, err := p.analysis.Explain(ctx, o.Fact.analysis(), max(cmp.Or(o.Depth, ProofDepth), 0))
	if err != nil {
		return nil, err
	}
	e := &Explanation{Holds: proof.Holds}
	if e.steps, err = explain.Steps(p.analysis.Facts, proof); err != nil {
		return nil, err
	}
	for _, s := range e.steps {
		e.Steps = append(e.Steps, Step{s.Depth, s.Holds, s.Fact, s.Place, s.Note})
	}
	return e, nil
}

// WriteTree prints the explanation as irlog why does.
func (e *Explanation) WriteTree(out io.Writer) error { return explain.WriteTree(out, e.steps) }

// Why is [Program.Explain] with the proof as a tree, which does not quote the input.
func (p *Program) Why(ctx context.Context, fact string) (*engine.Proof, error) {
	if err := p.ready(Query(fact)); err != nil {
		return nil, err
	}
	return p.analysis.Why(ctx, fact)
}
