package term

import (
	"fmt"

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
	case ":lt", ":le", ":gt", ":ge":
		order := t.Order(name)
		return func(args, rows []facts.Value) ([]facts.Value, error) {
			if holds, known := order(args[0], args[1]); known {
				return appendIf(holds, rows, args...), nil
			}
			return rows, t.unordered(name, args)
		}
	case ":match_field", ":match_entry":
		find := t.Part(name)
		return func(args, rows []facts.Value) ([]facts.Value, error) {
			part := find(args[0], args[1])
			return appendIf(part != facts.None, rows, args[0], args[1], part), nil
		}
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

var orders = map[string]struct {
	sign                 string
	less, equal, greater bool
}{":lt": {"<", true, false, false}, ":le": {"<=", true, true, false}, ":gt": {">", false, false, true}, ":ge": {">=", false, true, true}}

// Order returns a comparison such as :lt, which knows integers and entities, or nil for another name.
func (t Terms) Order(name string) func(a, b facts.Value) (holds, known bool) {
	order, found := orders[name]
	if !found {
		return nil
	}
	return func(x, y facts.Value) (holds, known bool) {
		a, isA := x.Small()
		b, isB := y.Small()
		if known = isA && isB || x.IsEntity() && y.IsEntity(); !known {
			a, isA = t.Integer(x)
			b, isB = t.Integer(y)
			known = isA && isB
		} else if !isA && t.Place != nil {
			a, b = t.Place(x), t.Place(y)
		}
		return a < b && order.less || a == b && order.equal || a > b && order.greater, known
	}
}

// unordered is the error for a comparison of other values.
func (t Terms) unordered(name string, args []facts.Value) error {
	remedy := "it takes two integers, or two parts of a program; fn:least and fn:greatest order any two values of one kind"
	for _, arg := range args {
		switch t.Get(arg).Kind {
		case facts.Float:
			remedy = "it takes integers; compare floats with :float" + name + "(A, B)"
		case facts.Time:
			remedy = "it takes integers; compare times with :time" + name + "(A, B)"
		case facts.Duration:
			remedy = "it takes integers; compare durations with :duration" + name + "(A, B)"
		default:
		}
	}
	return fmt.Errorf("%s %s %s fails: %s", t.Brief(args[0]), orders[name].sign, t.Brief(args[1]), remedy)
}

// Part returns what :match_field or :match_entry finds under a key, or None. It is nil for another name.
func (t Terms) Part(name string) func(whole, key facts.Value) facts.Value {
	kind, symbols := facts.Struct, t.Symbols
	if name == ":match_entry" {
		kind = facts.Map
	} else if name != ":match_field" {
		return nil
	}
	return func(whole, key facts.Value) facts.Value {
		c := symbols.Get(whole)
		for i := 0; c.Kind == kind && i < len(c.Parts); i += 2 {
			if c.Parts[i] == key {
				return c.Parts[i+1]
			}
		}
		return facts.None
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
