package analysis

import (
	"context"
	"slices"

	"github.com/irlog/irlog/facts"
)

// Uses picks some uses of values, and says more about each.
type Uses struct {
	// Premises bind I and N, the instruction and its operand, and the Variables.
	Premises  string
	Variables []string
}

// ExpectedTypes are the uses that have an expected type, or all, with that type and its rule.
func ExpectedTypes(all bool) Uses {
	uses := Uses{Premises: "expectation(I, N, Type, Rule)", Variables: []string{"Type", "Rule"}}
	if all {
		uses.Premises = "any_" + uses.Premises
	}
	return uses
}

// Query returns the query that [Analysis.EachUse] asks.
func (u Uses) Query() Query {
	return Query{
		Text: u.Premises + ", inst(I, UseF, UseOpcode), function_label(UseF, UseFunction), inst_position(I, UsePosition)" +
			", operand(I, N, UseV), value_text(UseV, UseValue)",
		Columns: slices.Concat([]string{"I", "N", "UseFunction", "UsePosition", "UseOpcode", "UseValue"}, u.Variables),
	}
}

// A Use is one operand of one instruction, named as commands name it.
type Use struct {
	Inst, Module, Function, Position, Index, Opcode, Value facts.Value
	// Rest holds the values of [Uses.Variables], until yield returns.
	Rest []facts.Value
}

// EachUse yields the uses in program order.
func (a *Analysis) EachUse(ctx context.Context, uses Uses, yield func(Use) error) error {
	module, path := -1, facts.None
	return a.Stream(ctx, uses.Query(), func(part Answer) error {
		for i := range part.Rows {
			row := part.Row(i)
			if home := a.Facts.ModuleOf(row[0]); home != module {
				module, path = home, a.Facts.String(a.Facts.Path(home))
			}
			use := Use{Inst: row[0], Module: path, Index: row[1], Function: row[2], Position: row[3], Opcode: row[4], Value: row[5], Rest: row[6:]}
			if err := yield(use); err != nil {
				return err
			}
		}
		return nil
	})
}
