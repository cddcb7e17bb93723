package oracle

import (
	"slices"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/term"
	"github.com/irlog/irlog/facts"
)

// Mangle cannot be given new built-ins, so each of irlog's own is a table whose rows the store
// computes when they are looked up. A function's result is its first column.
const computedPrefix = "irlog.computed."

func (t *translator) computed(l *lang.Literal, args []ast.BaseTerm) ast.Term {
	atom := ast.NewAtom(computedPrefix+l.Function, args...)
	t.reads = append(t.reads, atom.Predicate)
	if l.Negated {
		return ast.NegAtom{Atom: atom}
	}
	return atom
}

// compute visits the row of a computed table that has the query's inputs, if there is one.
func compute(terms term.Terms, query ast.Atom, visit func(ast.Atom) error) error {
	name := strings.TrimPrefix(query.Predicate.Symbol, computedPrefix)
	values := make([]facts.Value, len(query.Args))
	for i, arg := range query.Args {
		if constant, ground := arg.(ast.Constant); ground {
			values[i] = terms.Value(constant)
		}
	}
	// Mangle's engine drops the errors of its store, so a failure ends it by a panic.
	if strings.HasPrefix(name, ":") {
		rows, err := terms.Predicate(name)(values, nil)
		if err != nil {
			panic(err)
		} else if rows == nil {
			return nil
		}
		return visit(query)
	}
	result, err := terms.Function(name)(values[1:])
	if err != nil {
		panic(err)
	}
	query.Args = slices.Clone(query.Args)
	query.Args[0] = terms.Constant(result)
	return visit(query)
}
