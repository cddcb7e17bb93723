package lint

import (
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
	"github.com/irlog/irlog/engine/internal/lang"
)

var orderings = []string{":lt", ":le", ":gt", ":ge"}

// onlyFilters reports whether a premise keeps so many pairs that it does not count as a join.
func onlyFilters(l *lang.Literal) bool {
	return l.Kind == lang.Equal && l.Negated || slices.Contains(orderings, l.Function)
}

// groups labels each slot so that those which the accepted premises connect have one label.
func groups(rule *lang.Rule, connects func(*lang.Literal) bool) []int {
	labels := make([]int, len(rule.Slots))
	for i := range labels {
		labels[i] = i
	}
	for _, l := range rule.Body {
		for _, slot := range l.Args {
			if from, to := labels[slot], labels[l.Args[0]]; connects(l) {
				for i := range labels {
					if labels[i] == from {
						labels[i] = to
					}
				}
			}
		}
	}
	return labels
}

// checkProduct finds two unconnected premises that both grow with the program. A product with a
// table of constants, or with a test that something exists, is ordinary.
func (l *linter) checkProduct(rule *lang.Rule) {
	joined := groups(rule, func(l *lang.Literal) bool { return !onlyFilters(l) })
	compared := groups(rule, func(*lang.Literal) bool { return true })
	pinned := func(slot int) bool {
		return slices.ContainsFunc(rule.Body, func(l *lang.Literal) bool { return looksUp(rule, l, 2) && joined[l.Args[0]] == joined[slot] })
	}
	var first *lang.Literal
	for _, literal := range rule.Body {
		if !growsWithProgram(rule, literal) {
			continue
		}
		if first == nil {
			first = literal
		}
		a, b := first.Args[0], literal.Args[0]
		if joined[a] != joined[b] && (compared[a] != compared[b] || !pinned(a) && !pinned(b)) {
			l.warn(literal.Pos, "cross product: nothing joins %s to %s, so every row of one is paired with every row of the other",
				literal.Format(rule.SlotText), first.Format(rule.SlotText))
			return
		}
	}
}

func growsWithProgram(rule *lang.Rule, l *lang.Literal) bool {
	if !l.Positive() || hasOneRow(l.Predicate) {
		return false
	}
	named, entity := false, false
	for i, slot := range l.Args {
		s, sort := rule.Slots[slot], l.Predicate.ColumnSort(i)
		if s.Spelt.IsEntity() {
			return false
		}
		named = named || s.Name != "" && s.Name != "_"
		entity = entity || sort.IsEntity() && sort != lang.ModuleSort
	}
	return named && entity
}

// hasOneRow reports whether a predicate is an aggregate without keys.
func hasOneRow(p *lang.Predicate) bool {
	if len(p.Rules) != 1 || len(p.Rules[0].Body) != 1 || !p.Rules[0].Body[0].Positive() {
		return false
	}
	aggregate := p.Rules[0].Body[0].Predicate.Aggregate
	return aggregate != nil && len(aggregate.Keys) == 0
}

// looksUp reports whether a premise picks its rows by a string, as function(F, "main") does, either
// itself or through at most depth rules.
func looksUp(rule *lang.Rule, l *lang.Literal, depth int) bool {
	if !l.Positive() || len(l.Args) == 0 {
		return false
	}
	for _, slot := range l.Args {
		if constant := rule.Slots[slot].Constant; constant != nil && constant.Type == ast.StringType {
			return true
		}
	}
	for _, inner := range l.Predicate.Rules {
		if depth == 0 || !slices.ContainsFunc(inner.Body, func(l *lang.Literal) bool { return looksUp(inner, l, depth-1) }) {
			return false
		}
	}
	return len(l.Predicate.Rules) > 0
}
