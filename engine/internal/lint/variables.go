package lint

import (
	"slices"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
	"github.com/irlog/irlog/engine/internal/lang"
)

func variablesOf(term ast.Term) []string {
	var names []string
	lang.EachVariable(term, func(v ast.Variable) {
		if v.Symbol != "_" {
			names = append(names, v.Symbol)
		}
	})
	return names
}

func (l *linter) checkVariables(clause *lang.Clause) {
	if clause.HeadTime != nil {
		return
	}
	all, aggregates := variablesOf(clause.Head), false
	for _, premise := range clause.Clause.Premises {
		all = append(all, variablesOf(premise)...)
	}
	for transform := clause.Transform; transform != nil; transform = transform.Next {
		for _, statement := range transform.Statements {
			all, aggregates = append(all, variablesOf(statement.Fn)...), aggregates || statement.Var == nil
		}
	}
	uses := map[string]int{}
	for _, name := range all {
		uses[name]++
	}
	for i, premise := range clause.Clause.Premises {
		neighbours := variablesOf(premise)
		for _, name := range neighbours {
			if uses[name] > 1 {
				continue
			}
			at := locate(clause.Premises[i], name)
			meant := slices.IndexFunc(all, func(other string) bool { return !slices.Contains(neighbours, other) && isSlip(name, other) })
			switch {
			// Under an aggregate, naming what is counted is the custom.
			case aggregates && (meant < 0 || !isSwap(name, all[meant]) && !strings.EqualFold(name, all[meant])):
			case meant >= 0:
				l.warn(at, "%s is used only once%s", name, didYouMean(all[meant]))
			default:
				l.warn(at, "%s is used only once; write _ if any value will do", name)
			}
		}
	}
}

// isSlip reports whether one word could be a mistyping of the other, and not its numbered sibling.
func isSlip(a, b string) bool {
	const digits = "0123456789"
	return max(len(a), len(b)) > 2 && strings.TrimRight(a, digits) != strings.TrimRight(b, digits) &&
		lang.Distance(strings.ToLower(a), strings.ToLower(b)) <= 1
}

// isSwap reports whether the words differ only in the order of two neighbouring letters.
func isSwap(a, b string) bool {
	x, y := []byte(a), []byte(b)
	slices.Sort(x)
	slices.Sort(y)
	return slices.Equal(x, y) && lang.Distance(a, b) == 1
}
