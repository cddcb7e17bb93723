package oracle

import (
	"context"
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
	"github.com/irlog/irlog/engine/internal/lang"
)

// cycle expands a staged recursion into plain rules, a round at a time, with new predicates for each
// round. Those of the last then stand for the cycle's.
func (t *translator) cycle(ctx context.Context, c *lang.Cycle) error {
	for round := 0; ; round++ {
		t.rounds[c] = round
		t.store.Add(ast.Atom{Predicate: t.symbol(c.Number), Args: []ast.BaseTerm{ast.Number(int64(round))}})
		for _, p := range c.Members {
			if err := t.predicate(p); err != nil {
				return err
			}
		}
		if err := t.evaluate(ctx); err != nil {
			return err
		}
		changed := round == 0 || slices.ContainsFunc(c.Members, func(p *lang.Predicate) bool { return !t.repeats(p, round) })
		switch {
		case changed && round > c.Limit:
			t.warnings = append(t.warnings, c.Unsettled())
			fallthrough
		case !changed:
			t.rounds[c]--
			return nil
		case round == c.Limit && c.Fixed:
			return nil
		}
	}
}

func (t *translator) repeats(p *lang.Predicate, round int) bool {
	within := func(round, other int) bool {
		all := true
		_ = t.store.MultiIndexedArrayInMemoryStore.GetFacts(ast.NewQuery(symbolIn(p, round)), func(fact ast.Atom) error {
			all = all && t.store.Contains(ast.Atom{Predicate: symbolIn(p, other), Args: fact.Args})
			return nil
		})
		return all
	}
	return within(round, round-1) && within(round-1, round)
}
