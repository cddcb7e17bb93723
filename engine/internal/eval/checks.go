package eval

import (
	"fmt"
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/symbols"
	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// rowCheck returns a test of a row against its predicate's Decl, or nil if any row will do.
func (e *Evaluation) rowCheck(p *lang.Predicate) (func(row []facts.Value) error, error) {
	if p.Decl == nil || len(p.Decl.Bounds) == 0 {
		return nil, nil
	}
	written := len(p.Decl.DeclaredAtom.Args) - p.Arity() // the round of a staged predicate is not in its rows
	var alternatives [][]func(facts.Value) bool
	for _, declared := range p.Decl.Bounds {
		var tests []func(facts.Value) bool
		for _, bound := range declared.Bounds[written:] {
			test, err := e.boundTest(p.Scope, bound)
			if err != nil {
				return nil, p.Decl.Pos.Errorf("%v", err)
			}
			tests = append(tests, test)
		}
		alternatives = append(alternatives, tests)
	}
	return func(row []facts.Value) error {
		misfit := 0
	alternative:
		for _, tests := range alternatives {
			for column, test := range tests {
				if !test(row[column]) {
					misfit = column
					continue alternative
				}
			}
			return nil
		}
		atom := e.Terms.Atom(p.Label, row)
		if len(alternatives) > 1 {
			return fmt.Errorf("%.300s fits none of the bounds declared at %s", atom, p.Decl.Pos)
		}
		return fmt.Errorf("%.300s breaks the Decl at %s: %s must be a %v", atom, p.Decl.Pos, p.Columns[misfit], p.Decl.Bounds[0].Bounds[written+misfit])
	}, nil
}

// basicTest returns the test for a bound such as /number or /inst, and nil for any other.
func (e *Evaluation) basicTest(bound ast.BaseTerm) func(facts.Value) bool {
	isKind := func(kind facts.Kind) func(facts.Value) bool {
		return func(v facts.Value) bool { return e.Terms.Get(v).Kind == kind }
	}
	switch sort := lang.SortOf(bound); {
	case sort == lang.NumberSort:
		return isKind(facts.Number)
	case sort == lang.StringSort:
		return isKind(facts.String)
	case sort == lang.NameSort:
		return isKind(facts.Name)
	case sort == lang.TypeSort && e.Facts != nil:
		return e.IsType
	case sort.IsEntity() && e.Facts != nil:
		return facts.Value.IsEntity
	}
	return nil
}

func (e *Evaluation) boundTest(scope lang.SortScope, bound ast.BaseTerm) (func(facts.Value) bool, error) {
	if test := e.basicTest(bound); test != nil {
		return test, nil
	}
	if constant, ok := bound.(ast.Constant); ok && constant.Equals(ast.AnyBound) {
		return func(facts.Value) bool { return true }, nil
	} else if ok && constant.Type == ast.StringType {
		return e.predicateTest(constant.Symbol)
	}
	if _, err := symbols.NewBoundHandle(bound); err != nil {
		return nil, err
	}
	leaf := func(bound ast.BaseTerm, c ast.Constant) (fits, known bool) {
		test := e.basicTest(bound)
		return test != nil && test(e.Terms.Value(c)), test != nil
	}
	return func(v facts.Value) bool { return scope.HasType(bound, e.Terms.Constant(v), leaf) }, nil
}

// predicateTest handles a bound that names a unary predicate, and so stands for that one's bound.
func (e *Evaluation) predicateTest(name string) (func(facts.Value) bool, error) {
	at := slices.IndexFunc(e.program.Predicates, func(p *lang.Predicate) bool { return p.Label == name && p.Arity() == 1 })
	if at < 0 {
		return nil, fmt.Errorf("the bound %q names no predicate of one argument", name)
	}
	if e.checking[name] {
		return nil, fmt.Errorf("the bound %q refers to itself", name)
	}
	e.checking[name] = true
	defer delete(e.checking, name)
	check, err := e.rowCheck(e.program.Predicates[at])
	return func(v facts.Value) bool { return check == nil || check([]facts.Value{v}) == nil }, err
}

// checkFacts holds users' facts against their Decls, whether the query needs them or not.
func (e *Evaluation) checkFacts() error {
	for _, rules := range e.rules {
		for _, r := range rules {
			if r.check != nil && r.isFact() {
				if err := r.check(r.headRow(r.constants)[:len(r.Args)]); err != nil {
					return r.Pos.Errorf("%v", err)
				}
			}
		}
	}
	return nil
}

func (s *scope) checkUnique(p *lang.Predicate) error {
	if p.Unique == nil {
		return nil
	}
	for group := range s.tables[p.ID].Groups(p.Unique) {
		if len(group) < 2 {
			continue
		}
		slices.SortFunc(group, s.Terms.CompareRows)
		first, second := s.origin(p, group[0]), s.origin(p, group[1])
		message := fmt.Sprintf("two rows of %s conflict: %s and %s", p.Label, s.Terms.Atom(p.Label, group[1]), s.Terms.Atom(p.Label, group[0]))
		if first != second {
			message += ", which comes from " + first.String()
		}
		return second.Errorf("%s", message)
	}
	return nil
}

// origin returns the place of a rule that gives the row.
func (s *scope) origin(p *lang.Predicate, row []facts.Value) lang.Position {
	place := p.Decl.Pos
	for _, r := range s.rules[p.ID] {
		if at := s.stages[p.Cycle]; at != nil && !r.AppliesIn(at.round) {
			continue
		}
		if !s.runsHere(r) {
			place = r.Pos
			continue
		}
		sources, fertile, err := s.sources(r)
		if rows := relation.New(p.Arity()); fertile && err == nil && s.worker.derive(r, sources, -1, rows) == nil {
			if rows.Commit(0); rows.Find(row) >= 0 {
				return r.Pos
			}
		}
	}
	return place
}
