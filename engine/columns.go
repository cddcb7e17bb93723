package engine

import (
	"fmt"
	"slices"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"

	"github.com/irlog/irlog/engine/internal/lang"
)

// A Column is one column of a predicate.
type Column struct {
	// Name is a variable, and differs from those of the other columns even if case is ignored.
	Name string
	// Numbers and Entities are set if it can hold only integers, or only parts of modules.
	Numbers, Entities bool
}

// Columns returns the columns of a public predicate, or of one of the user's.
func (e *Engine) Columns(predicate string) ([]Column, error) {
	head, err := e.headOf(predicate)
	if err != nil {
		return nil, err
	}
	names := make([]string, len(head.Args))
	for i, arg := range head.Args {
		name := fmt.Sprint("Column", i+1)
		if variable, ok := arg.(ast.Variable); ok && variable.Symbol != "_" {
			name = variable.Symbol
		}
		for slices.ContainsFunc(names, func(earlier string) bool { return strings.EqualFold(earlier, name) }) {
			name += fmt.Sprint(i + 1)
		}
		names[i] = name
	}
	program, err := e.compile(Query{Text: predicate + "(" + strings.Join(names, ", ") + ")"}, false)
	if err != nil {
		return nil, err
	}
	columns := make([]Column, len(names))
	for i, name := range names {
		sort := program.Query.ColumnSort(i)
		columns[i] = Column{Name: name, Numbers: sort == lang.NumberSort, Entities: sort.IsEntity()}
	}
	return columns, nil
}

// headOf returns the atom that declares a predicate, or else the head of its first rule.
func (e *Engine) headOf(predicate string) (ast.Atom, error) {
	decl, _, unknown := e.library.Describe(predicate)
	if unknown == nil {
		return decl.DeclaredAtom, nil
	}
	var declared, defined []ast.Atom
	for _, unit := range e.units {
		is := func(head ast.Atom) bool {
			return strings.TrimPrefix(unit.Package+"."+head.Predicate.Symbol, ".") == predicate
		}
		for _, decl := range unit.Decls {
			if is(decl.DeclaredAtom) {
				declared = append(declared, decl.DeclaredAtom)
			}
		}
		for _, clause := range unit.Clauses {
			if is(clause.Head) {
				defined = append(defined, clause.Head)
			}
		}
	}
	if heads := append(declared, defined...); len(heads) > 0 {
		return heads[0], nil
	}
	return ast.Atom{}, unknown
}

// StoredNames returns the public predicates that extractors state.
func (l *Library) StoredNames() []string {
	names := l.index.PublicNames()
	stored := l.index.StoredBelow(names)
	return slices.DeleteFunc(names, func(name string) bool { return !stored[name] })
}

// Declares reports whether the library has a public predicate of that name.
func (l *Library) Declares(name string) bool { return slices.Contains(l.index.PublicNames(), name) }
