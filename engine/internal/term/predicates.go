package term

import (
	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/builtin"
	"codeberg.org/TauCeti/mangle-go/unionfind"
	"github.com/irlog/irlog/facts"
)

// A Predicate appends to rows each way of completing its arguments, whose outputs it ignores.
type Predicate func(args, rows []facts.Value) ([]facts.Value, error)

// Predicate returns the built-in predicate of the given name.
func (t Terms) Predicate(name string) Predicate {
	general := func(args, rows []facts.Value) ([]facts.Value, error) {
		holds, err := t.mangleTest(name, args)
		return appendIf(holds, rows, args...), err
	}
	switch name {
	case ":lt":
		return t.comparison(general, func(a, b int64) bool { return a < b })
	case ":le":
		return t.comparison(general, func(a, b int64) bool { return a <= b })
	case ":gt":
		return t.comparison(general, func(a, b int64) bool { return a > b })
	case ":ge":
		return t.comparison(general, func(a, b int64) bool { return a >= b })
	case ":match_field":
		return t.lookup(facts.Struct)
	case ":match_entry":
		return t.lookup(facts.Map)
	case ":match_pair":
		return func(args, rows []facts.Value) ([]facts.Value, error) {
			if c := t.Get(args[0]); c.Kind == facts.Pair {
				rows = append(rows, args[0], c.Parts[0], c.Parts[1])
			}
			return rows, nil
		}
	case ":match_cons":
		return func(args, rows []facts.Value) ([]facts.Value, error) {
			if c := t.Get(args[0]); c.Kind == facts.List && len(c.Parts) > 0 {
				rows = append(rows, args[0], c.Parts[0], t.List(c.Parts[1:]...))
			}
			return rows, nil
		}
	case ":list:member":
		return func(args, rows []facts.Value) ([]facts.Value, error) {
			if c := t.Get(args[1]); c.Kind == facts.List {
				for _, member := range c.Parts {
					rows = append(rows, member, args[1])
				}
			}
			return rows, nil
		}
	}
	if test, found := textTests[name]; found {
		return t.textTest(name, test)
	}
	if holds, added := unsignedTests[name]; added {
		return t.unsignedTest(name, holds)
	}
	return general
}

func appendIf(holds bool, rows []facts.Value, row ...facts.Value) []facts.Value {
	if holds {
		return append(rows, row...)
	}
	return rows
}

// comparison orders two integers, or two entities by their cells.
func (t Terms) comparison(general Predicate, holds func(a, b int64) bool) Predicate {
	return func(args, rows []facts.Value) ([]facts.Value, error) {
		if args[0].IsEntity() && args[1].IsEntity() {
			return appendIf(holds(int64(args[0]), int64(args[1])), rows, args...), nil
		}
		a, isA := t.integer(args[0])
		b, isB := t.integer(args[1])
		if isA && isB {
			return appendIf(holds(a, b), rows, args...), nil
		}
		return general(args, rows)
	}
}

func (t Terms) lookup(kind facts.Kind) Predicate {
	return func(args, rows []facts.Value) ([]facts.Value, error) {
		c := t.Get(args[0])
		for i := 0; c.Kind == kind && i < len(c.Parts); i += 2 {
			if c.Parts[i] == args[1] {
				return append(rows, args[0], args[1], c.Parts[i+1]), nil
			}
		}
		return rows, nil
	}
}

func (t Terms) mangleTest(name string, args []facts.Value) (holds bool, err error) {
	atom := ast.Atom{Predicate: ast.PredicateSym{Symbol: name, Arity: len(args)}}
	for _, arg := range args {
		atom.Args = append(atom.Args, t.Constant(arg))
	}
	if name == ":filter" { // Mangle compares with ==, which a converted constant does not satisfy
		return atom.Args[0].Equals(ast.TrueConstant), nil
	}
	err = guarded(func() (err error) {
		var empty unionfind.UnionFind
		holds, _, err = builtin.Decide(atom, &empty)
		return err
	})
	if err != nil {
		return false, t.failure(name, args, err)
	}
	return holds, nil
}
