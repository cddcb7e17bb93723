package irlog

import (
	"context"

	"github.com/irlog/irlog/internal/core/analysis"
)

// A Use is one operand of one instruction, with the columns of irlog infer.
type Use struct {
	Module, Function string
	Inst, Operand    int
	Opcode, Value    string
	Expected, Rule   string
}

// UseOptions are the flags of irlog infer.
type UseOptions struct {
	// All adds the uses that have no expected type, with "-" for it.
	All bool
}

func (o UseOptions) uses() analysis.Uses { return analysis.ExpectedTypes(o.All) }
func (o UseOptions) queries() []string   { return useQueries(o.uses()) }

// Infer yields, in program order, each use that has an expected type. An error from yield ends it.
func (p *Program) Infer(ctx context.Context, yield func(Use) error) error {
	return p.Uses(ctx, UseOptions{}, func(use TypedUse) error { return yield(use.Use) })
}

// A TypedUse is a use with the type of its value.
type TypedUse struct {
	Use
	Actual string
}

// Uses is [Program.Infer] with options.
func (p *Program) Uses(ctx context.Context, o UseOptions, yield func(TypedUse) error) error {
	return p.eachUse(ctx, o, o.uses(), func(use Use, _ []string) error { return yield(TypedUse{Use: use}) })
}

// A Cast is a use that converts its value.
type Cast struct {
	TypedUse
	// Implicit says that C would convert the value unasked.
	Implicit bool
}

// CastOptions are the flags of irlog casts.
type CastOptions struct {
	// Signs keeps the casts from signed to unsigned and back.
	Signs bool
}

func (o CastOptions) uses() analysis.Uses {
	uses := analysis.Uses{
		Premises:  "use_cast(I, N, Actual, Expected, Cast), expected_by(I, N, Rule)",
		Variables: []string{"Expected", "Rule", "Actual", "Cast"},
	}
	if o.Signs {
		uses.Premises += ", sign_cast(I, N)"
	}
	return uses
}

func (o CastOptions) queries() []string { return useQueries(o.uses()) }

// Casts yields the casts in program order. An error from yield ends it.
func (p *Program) Casts(ctx context.Context, o CastOptions, yield func(Cast) error) error {
	return p.eachUse(ctx, o, o.uses(), func(use Use, more []string) error {
		return yield(Cast{TypedUse: TypedUse{Use: use, Actual: more[0]}, Implicit: more[1] == "implicit"})
	})
}

func useQueries(uses analysis.Uses) []string {
	return []string{uses.Query().Text, analysis.WarningsQuery}
}

// eachUse takes the first two variables of uses for the expected type and its rule, and yields the others as text.
func (p *Program) eachUse(ctx context.Context, q Question, uses analysis.Uses, yield func(use Use, more []string) error) error {
	if err := p.ready(q); err != nil {
		return err
	}
	if err := p.analysis.WarnOfInput(ctx); err != nil {
		return err
	}
	word, spell := p.analysis.Word, newSpeller(p.analysis.Word).spell
	rest := make([]string, len(uses.Variables))
	return p.analysis.EachUse(ctx, uses, func(use analysis.Use) error {
		position, _ := use.Position.Small()
		index, _ := use.Index.Small()
		for i, v := range use.Rest {
			rest[i] = spell(v)
		}
		return yield(Use{
			Module: word(use.Module), Function: word(use.Function), Inst: int(position), Operand: int(index),
			Opcode: word(use.Opcode), Value: word(use.Value), Expected: rest[0], Rule: rest[1],
		}, rest[2:])
	})
}
