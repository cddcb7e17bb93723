package lang

import (
	"slices"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
)

// EachVariable visits every occurrence of a variable in a term, wildcards included.
func EachVariable(term ast.Term, visit func(ast.Variable)) { eachVariable(term, visit) }

// IsOpen reports whether users may add rules to the public predicate of that name.
func (l *Library) IsOpen(name string) bool {
	e := l.public(name)
	return e != nil && e.open
}

// NeedsMark reports whether users must write extends() to add rules to an open predicate.
func (l *Library) NeedsMark(name string) bool {
	e := l.public(name)
	return e != nil && e.needsMark
}

// PrivatePlace returns where the library defines a predicate that users cannot see, with the name and arity of theirs.
// A file's helper with a name of one word, such as edge, is passed over: users choose those by chance.
func (l *Library) PrivatePlace(p *Predicate) (at Position, found bool) {
	for i := 0; l != nil && i < len(l.ordered); i++ {
		if e := l.ordered[i]; e.label == p.Name && !e.public && len(e.clauses) > 0 && (e.decl != nil || strings.Contains(e.label, "_")) {
			if unit, err := e.clauses[0].parsed(); err == nil && len(unit.Clauses[0].Head.Args) == len(p.Columns) {
				return unit.Clauses[0].Pos, true
			}
		}
	}
	return Position{}, false
}

// Hides reports whether a user's predicate has the name of a public one.
func (l *Library) Hides(p *Predicate) bool { return !p.Library && l.public(p.Name) != nil }

// Labels returns every predicate of the library as its rules write it, helpers included.
func (l *Library) Labels() []string { return labelsOf(l.ordered) }

func labelsOf(entries []*entry) []string {
	labels := make([]string, len(entries))
	for i, e := range entries {
		labels[i] = e.label
	}
	return labels
}

// Parsed returns those declarations and clauses of the library that parse.
func (l *Library) Parsed() (decls []*Decl, clauses []*Clause) {
	for _, e := range slices.Concat(l.ordered, l.sorts) {
		for _, c := range append([]*chunk{e.decl}, e.clauses...) {
			if c == nil {
				continue
			}
			if unit, err := c.parsed(); err == nil {
				decls, clauses = append(decls, unit.Decls...), append(clauses, unit.Clauses...)
			}
		}
	}
	return decls, clauses
}

// UnknownName returns the error for a name that is none of the known ones.
func UnknownName(kind, name string, known []string) error {
	return plainError("no " + kind + " is named " + name + suggest(name, known))
}

// Untouched returns, by Predicate.Name, the predicates of the library on whose rows the units have no
// bearing, as they depend on no open predicate that the units add to.
func (l *Library) Untouched(units []*Unit) map[string]bool {
	touched := map[*entry]bool{}
	for _, unit := range units {
		for _, clause := range unit.Clauses {
			if e := l.public(clause.Head.Predicate.Symbol); e != nil && e.open {
				touched[e] = true
			}
		}
	}
	for _, e := range l.ordered {
		if e.limits {
			touched[e] = true
		}
	}
	reads := func(c *chunk) bool {
		return slices.ContainsFunc(c.mentions, func(m mention) bool { return touched[m.entry] })
	}
	for before := 0; before != len(touched); {
		before = len(touched)
		for _, e := range l.ordered {
			if slices.ContainsFunc(e.clauses, reads) {
				touched[e] = true
			}
		}
	}
	untouched := map[string]bool{}
	for _, e := range l.ordered {
		untouched[e.name] = !touched[e]
	}
	return untouched
}

// Head returns a public predicate with its columns, as its Decl writes them.
func (l *Library) Head(name string) string {
	text := strings.TrimPrefix(l.public(name).decl.text, "Decl ")
	return text[:strings.IndexByte(text, ')')+1]
}
