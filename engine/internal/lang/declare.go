package lang

import (
	"errors"
	"slices"
	"strings"

	"codeberg.org/TauCeti/mangle-go/analysis"
	"codeberg.org/TauCeti/mangle-go/ast"
)

func qualified(unit *Unit, label string) string {
	if unit == nil || unit.Package == "" {
		return label
	}
	return unit.Package + "." + label
}

func checkVisible(unit *Unit, p *Predicate) error {
	dot := strings.LastIndexByte(p.Name, '.')
	switch {
	case unit == nil || dot < 0 || p.Name[:dot] == unit.Package:
		return nil
	case p.Label != p.Name && !slices.Contains(unit.Uses, p.Name[:dot]):
		return plainError(p.Name + " is in another package; add: Use " + p.Name[:dot] + "!")
	case p.Decl != nil && !p.Decl.Visible():
		return plainError(p.Name + " is private to its package")
	}
	return nil
}

// declareUnits makes a predicate for each one that the units declare or define.
func (c *compiler) declareUnits() error {
	for _, unit := range c.Units {
		for _, decl := range unit.Decls {
			if err := c.declare(unit, decl); err != nil {
				return err
			}
		}
	}
	for _, unit := range c.Units {
		for _, clause := range unit.Clauses {
			label := clause.Head.Predicate.Symbol
			name := qualified(unit, label)
			switch e := c.Library.public(label); {
			case c.users[name] != nil, e != nil && e.open():
			case e != nil && name == label:
				return clause.Pos.Errorf("%s is built in and not open to new rules; choose another name (irlog schema lists the open predicates)", label)
			default:
				if _, err := c.define(name, clause.Head, clause.Pos); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (c *compiler) define(name string, head ast.Atom, at Position) (*Predicate, error) {
	if head.Predicate.IsBuiltin() || strings.HasPrefix(name, helperPrefix) {
		return nil, at.Errorf("the name %s is reserved", name)
	}
	p := c.program.add(&Predicate{Name: name, Label: head.Predicate.Symbol, Columns: columnNames(head)})
	c.users[name] = p
	return p, nil
}

func (c *compiler) declare(unit *Unit, decl *Decl) error {
	name := qualified(unit, decl.DeclaredAtom.Predicate.Symbol)
	switch earlier := c.users[name]; {
	case earlier != nil:
		return decl.Pos.Errorf("%s is already declared at %s", name, earlier.Decl.Pos)
	case c.Library.public(name) != nil:
		return decl.Pos.Errorf("%s is built in, and already declared", name)
	case decl.IsExternal() && !c.ForMangle:
		return decl.Pos.Errorf("irlog does not evaluate external predicates such as %s; use --engine mangle", name)
	case decl.IsTemporal() && !c.ForMangle:
		return decl.Pos.Errorf("irlog does not evaluate temporal predicates such as %s; use --engine mangle", name)
	}
	if faults := analysis.CheckDecl(decl.Decl); faults != nil {
		return decl.Pos.Errorf("%v", errors.Join(faults...))
	}
	p, err := c.define(name, decl.DeclaredAtom, decl.Pos)
	if err != nil {
		return err
	}
	if prefix, reflects := decl.Reflects(); reflects && p.Arity() == 1 {
		p.Rules = append(p.Rules, &Rule{
			Head: p, Args: []int{0}, Slots: []Slot{{Name: p.Columns[0]}, {Constant: &prefix}}, Pos: decl.Pos, ByUser: true,
			Body: []*Literal{{Kind: Builtin, Function: ":match_prefix", Args: []int{0, 1}, Pos: decl.Pos}},
		})
	}
	return c.applyDecl(p, decl)
}

func (c *compiler) applyDecl(p *Predicate, decl *Decl) error {
	p.Decl, p.Columns = decl, columnNames(decl.DeclaredAtom)
	for _, mode := range decl.Modes() {
		if len(mode) != p.Arity() {
			return decl.Pos.Errorf("a mode of %s has %d entries, not %d", p.Label, len(mode), p.Arity())
		}
	}
	if c.Library != nil && len(decl.Bounds) == 1 {
		for _, bound := range decl.Bounds[0].Bounds {
			p.Sorts = append(p.Sorts, SortOf(bound))
		}
	}
	for _, descr := range decl.Descr {
		var err error
		switch descr.Predicate.Symbol {
		case "unique":
			err = declareUnique(p, descr)
		case "staged":
			err = c.declareStaged(p, descr)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func declareUnique(p *Predicate, descr ast.Atom) (fault error) {
	if len(descr.Args) != 1 || p.Unique != nil {
		return nil
	}
	p.Unique = []int{}
	eachVariable(descr.Args[0], func(v ast.Variable) {
		column := slices.Index(p.Columns, v.Symbol)
		if p.Unique = append(p.Unique, column); column < 0 {
			fault = p.Decl.Pos.Errorf("%s has no column %s", p.Label, v.Symbol)
		}
	})
	return fault
}

func (c *compiler) linkMerges() error {
	for _, p := range c.program.Predicates {
		if p.Decl == nil {
			continue
		}
		columns, with := p.Decl.MergePredicate()
		if with.Symbol == "" {
			continue
		}
		deps := p.Decl.FunDeps()
		if len(columns) != 1 || len(deps) != 1 || !slices.Equal(deps[0].Target, columns) {
			return p.Decl.Pos.Errorf("merge needs one fundep whose only target is the merged column")
		}
		merger := c.users[strings.TrimSuffix(p.Name, p.Label)+with.Symbol]
		if merger == nil {
			merger = c.users[with.Symbol]
		}
		if merger == nil {
			return p.Decl.Pos.Errorf("%v", c.unknown(with.Symbol))
		}
		if err := checkArity(merger, with.Arity, p.Decl.Pos); err != nil {
			return err
		}
		p.Merge = &Merge{Key: deps[0].Source, Column: columns[0], With: merger}
	}
	return nil
}
