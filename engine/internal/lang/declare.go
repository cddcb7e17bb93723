package lang

import (
	"errors"
	"slices"
	"strings"

	"codeberg.org/TauCeti/mangle-go/analysis"
	"codeberg.org/TauCeti/mangle-go/ast"
)

// Qualify returns the full name of a predicate that the unit defines. The unit is nil for a query.
func (unit *Unit) Qualify(label string) string {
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
	// Sorts come first, since a Decl may use one that stands below it.
	for _, step := range []func(*Unit, *Decl) error{c.declareSort, c.declare} {
		for _, unit := range c.Units {
			for _, decl := range unit.Decls {
				if err := step(unit, decl); err != nil {
					return err
				}
			}
		}
	}
	for _, unit := range c.Units {
		for _, clause := range unit.Clauses {
			label := clause.Head.Predicate.Symbol
			name := unit.Qualify(label)
			if c.users[name] != nil || c.extended[name] || c.Library.IsOpen(label) && !c.Library.NeedsMark(label) {
				continue
			}
			if _, err := c.define(name, clause.Head, clause.Pos); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *compiler) declareSort(_ *Unit, decl *Decl) error {
	if !decl.IsSort() {
		return nil
	}
	if earlier := c.userSorts[decl.sortName()]; earlier != nil {
		return decl.Pos.Errorf("%s is already declared at %s", decl.sortName(), earlier.Pos)
	}
	c.userSorts[decl.sortName()] = decl
	return nil
}

func (c *compiler) checkSort(decl *Decl, builtIn bool) error {
	if err := checkSortDecl(decl); err != nil {
		return err
	}
	_, err := c.scopeOf(decl, builtIn)
	return err
}

// extend notes that the units' rules for a predicate add to the built-in one. Each file may say so.
func (c *compiler) extend(name string, decl *Decl) error {
	label := decl.DeclaredAtom.Predicate.Symbol
	e := c.Library.public(label)
	switch {
	case e == nil:
		open := slices.DeleteFunc(c.Library.PublicNames(), func(name string) bool { return !c.Library.IsOpen(name) })
		return decl.Pos.Errorf("there is no built-in %s to extend%s", label, suggest(label, open))
	case !e.open:
		return decl.Pos.Errorf("%s is built in and not open to new rules (irlog schema lists the open predicates)", label)
	case c.users[name] != nil:
		return decl.Pos.Errorf("%s is declared at %s as a predicate of your own", name, c.users[name].Decl.Pos)
	}
	c.extended[name] = true
	p, err := c.fromLibrary(e)
	if err != nil {
		return err
	}
	return checkArity(p, len(decl.DeclaredAtom.Args), decl.Pos)
}

func (c *compiler) define(name string, head ast.Atom, at Position) (*Predicate, error) {
	if head.Predicate.IsBuiltin() || strings.HasPrefix(name, helperPrefix) {
		return nil, at.Errorf("the name %s is reserved", name)
	}
	p := c.program.add(&Predicate{Name: name, Label: head.Predicate.Symbol, Columns: columnNames(head), Pos: at})
	c.users[name] = p
	return p, nil
}

func (c *compiler) declare(unit *Unit, decl *Decl) error {
	name := unit.Qualify(decl.DeclaredAtom.Predicate.Symbol)
	switch earlier := c.users[name]; {
	case decl.IsSort():
		return c.checkSort(decl, false)
	case decl.Extends():
		return c.extend(name, decl)
	case earlier != nil:
		return decl.Pos.Errorf("%s is already declared at %s", name, earlier.Decl.Pos)
	case c.extended[name], c.Library.IsOpen(name) && !c.Library.NeedsMark(name):
		return decl.Pos.Errorf("%s is built in, and your rules add to it; leave out this Decl, or mark it with descr [extends()]", name)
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
	var err error
	if p.Scope, err = c.scopeOf(decl, p.Library); err != nil {
		return err
	}
	if c.Library != nil && len(decl.Bounds) == 1 {
		for _, bound := range decl.Bounds[0].Bounds {
			p.Sorts = append(p.Sorts, p.Scope.SortOf(bound))
		}
	}
	for _, descr := range decl.Descr {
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
