package engine

import (
	"slices"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
	"github.com/irlog/irlog/engine/internal/lang"
)

// A Predicate describes a relation that a query can name.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Predicate struct {
	Name    string
	Columns []Column
	// Comment is the one above its declaration or first clause, without the # signs.
	Comment string
	Path    string
	// Stored is set if extractors state its rows, and Open if users may add rules to it.
	Stored, Open bool
	// NeedsMark is set if users add rules to it only after a Decl with descr [extends()].
	NeedsMark bool
}

// A Column has the name and the bound, such as /inst, that a declaration gives it.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Column struct{ Name, Sort string }

// Names returns the public predicates, in the order of their declarations.
func (l *Library) Names() []string { return l.index.PublicNames() }

// Describe returns a public predicate. The error for an unknown one suggests the nearest.
func (l *Library) Describe(name string) (Predicate, error) {
	if !slices.Contains(l.Names(), name) {
		return Predicate{}, lang.UnknownName("predicate", name, l.Names())
	}
	decl, _, err := l.index.Describe(name)
	if err != nil {
		return Predicate{}, err
	}
	p := describe(name, decl.DeclaredAtom, decl.Bounds, decl.Pos)
	p.Stored, p.Open, p.NeedsMark = decl.IsExtensional(), l.index.IsOpen(name), l.index.NeedsMark(name)
	return p, nil
}

// Source returns the declaration and the clauses of every predicate that is written as name, helpers
// too. The Path of each ends in its line. The error for an unknown name suggests the nearest of
// the predicates and the others.
func (l *Library) Source(name string, others []string) ([]Source, error) {
	places, texts := l.index.Source(name)
	if places == nil {
		return nil, lang.UnknownName("predicate or rule file", name, append(l.index.Labels(), others...))
	}
	sources := make([]Source, len(places))
	for i, place := range places {
		sources[i] = Source{Path: strings.TrimSuffix(place.String(), ":1"), Text: texts[i]}
	}
	return sources, nil
}

// Defined returns the predicates that the engine's own rules declare or define.
func (e *Engine) Defined() []Predicate {
	var defined []Predicate
	seen := map[string]bool{}
	add := func(unit *lang.Unit, head ast.Atom, bounds []ast.BoundDecl, at lang.Position) {
		label := head.Predicate.Symbol
		if name := unit.Qualify(label); !seen[name] && (!e.library.IsOpen(label) || e.library.NeedsMark(label)) {
			seen[name], defined = true, append(defined, describe(name, head, bounds, at))
		}
	}
	for _, unit := range e.units {
		for _, decl := range unit.Decls {
			if decl.Extends() {
				seen[unit.Qualify(decl.DeclaredAtom.Predicate.Symbol)] = true
			} else if !decl.IsSort() {
				add(unit, decl.DeclaredAtom, decl.Bounds, decl.Pos)
			}
		}
	}
	for _, unit := range e.units {
		for _, clause := range unit.Clauses {
			add(unit, clause.Head, nil, clause.Pos)
		}
	}
	return defined
}

func describe(name string, head ast.Atom, bounds []ast.BoundDecl, at lang.Position) Predicate {
	p := Predicate{Name: name, Path: at.File.Path}
	for i, arg := range head.Args {
		column := Column{Name: "_", Sort: "/any"}
		if variable, ok := arg.(ast.Variable); ok {
			column.Name = variable.Symbol
		}
		if len(bounds) == 1 && i < len(bounds[0].Bounds) {
			column.Sort = bounds[0].Bounds[i].String()
		}
		p.Columns = append(p.Columns, column)
	}
	above := strings.Split(at.File.Text, "\n")[:at.Line-1]
	for _, line := range slices.Backward(above) {
		text, isComment := strings.CutPrefix(strings.TrimSpace(line), "#")
		if !isComment {
			break
		}
		p.Comment = strings.TrimSpace(text) + "\n" + p.Comment
	}
	return p
}
