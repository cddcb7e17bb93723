package irlog

import (
	"context"

	"github.com/irlog/irlog/facts"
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
	// Actual fills in the other fields of [TypedUse], which takes an analysis of the whole program.
	Actual bool
}

func (o UseOptions) uses() analysis.Uses {
	uses := analysis.ExpectedTypes(o.All)
	if o.Actual {
		uses.Premises += ", any_typing(I, N, Actual, UsedAs)"
		uses.Variables = append(uses.Variables, "Actual", "UsedAs")
	}
	return uses
}

func (o UseOptions) queries() []string {
	if o.Actual {
		return append(useQueries(o.uses()), analysis.LocationQuery)
	}
	return useQueries(o.uses())
}

// Infer yields, in program order, each use that has an expected type. An error from yield ends it.
func (p *Program) Infer(ctx context.Context, yield func(Use) error) error {
	return p.Uses(ctx, UseOptions{}, func(use TypedUse) error { return yield(use.Use) })
}

// A TypedUse is a use with the type of its value.
type TypedUse struct {
	Use
	// Actual is the type of the value, and UsedAs the type that the use takes it as. Either is "-" if there is none.
	Actual, UsedAs string
	// Location is the place in the source, or else in the input.
	Location string
}

// Uses is [Program.Infer] with options.
func (p *Program) Uses(ctx context.Context, o UseOptions, yield func(TypedUse) error) error {
	return p.eachUse(ctx, o, o.uses(), func(inst facts.Value, use Use, more []string) error {
		if !o.Actual {
			return yield(TypedUse{Use: use})
		}
		return yield(p.typedUse(inst, use, more))
	})
}

func (p *Program) typedUse(inst facts.Value, use Use, types []string) TypedUse {
	return TypedUse{Use: use, Actual: types[0], UsedAs: types[1], Location: p.analysis.Locate(inst).String()}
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
		Premises:  "use_cast(I, N, Actual, UsedAs, Cast), any_expectation(I, N, Expected, Rule)",
		Variables: []string{"Expected", "Rule", "Actual", "UsedAs", "Cast"},
	}
	if o.Signs {
		uses.Premises += ", sign_cast(I, N)"
	}
	return uses
}

func (o CastOptions) queries() []string { return append(useQueries(o.uses()), analysis.LocationQuery) }

// Casts yields the casts in program order. An error from yield ends it.
func (p *Program) Casts(ctx context.Context, o CastOptions, yield func(Cast) error) error {
	return p.eachUse(ctx, o, o.uses(), func(inst facts.Value, use Use, more []string) error {
		return yield(Cast{TypedUse: p.typedUse(inst, use, more), Implicit: more[2] == "implicit"})
	})
}

func useQueries(uses analysis.Uses) []string {
	return []string{uses.Query().Text, analysis.WarningsQuery}
}

// eachUse takes the first two variables of uses for the expected type and its rule, and yields the others as text.
func (p *Program) eachUse(ctx context.Context, q Question, uses analysis.Uses, yield func(inst facts.Value, use Use, more []string) error) error {
	if err := p.ready(q); err != nil {
		return err
	}
	if err := p.analysis.WarnOfInput(ctx); err != nil {
		return err
	}
	words := newSpeller(p.analysis.Word)
	rest := make([]string, len(uses.Variables))
	return p.analysis.EachUse(ctx, uses, func(use analysis.Use) error {
		position, _ := use.Position.Small()
		index, _ := use.Index.Small()
		for i, v := range use.Rest {
			rest[i] = words.spell(v)
		}
		return yield(use.Inst, Use{
			Module: words.spell(use.Module), Function: words.spell(use.Function), Inst: int(position), Operand: int(index),
			Opcode: words.spell(use.Opcode), Value: words.spell(use.Value), Expected: rest[0], Rule: rest[1],
		}, rest[2:])
	})
}
