package oracle

import (
	"fmt"
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/parse"
	"codeberg.org/TauCeti/mangle-go/symbols"
	"github.com/irlog/irlog/engine/internal/eval"
	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/term"
	"github.com/irlog/irlog/facts"
)

type translator struct {
	source *eval.Evaluation
	terms  term.Terms
	store  *stoppable
	unit   parse.SourceUnit
	fresh  int
	// rounds has the round of each cycle that its predicates stand for.
	rounds map[*lang.Cycle]int
	// called has the on-demand predicates, whose rules each further unit needs too.
	called   parse.SourceUnit
	reads    []ast.PredicateSym
	warnings []string
}

func (t *translator) variables(n int) []ast.BaseTerm {
	variables := make([]ast.BaseTerm, n)
	for i := range variables {
		t.fresh++
		variables[i] = ast.Variable{Symbol: fmt.Sprint("T", t.fresh)}
	}
	return variables
}

func (t *translator) predicate(p *lang.Predicate) error {
	decls, clauses := len(t.unit.Decls), len(t.unit.Clauses)
	t.declare(p)
	rows := t.source.Given[p.Name]
	if p.Stored {
		var err error
		if rows, err = t.source.Table(p); err != nil {
			return err
		}
	}
	for i := 0; rows != nil && i < rows.Len(); i++ {
		t.store.Add(ast.Atom{Predicate: t.symbol(p), Args: t.constants(rows.Row(i)[:p.Arity()])})
	}
	if p.Aggregate != nil {
		t.aggregate(p)
	}
	for _, rule := range p.Rules {
		if !rule.AppliesIn(t.rounds[p.Cycle]) {
			continue
		}
		if err := t.rule(rule); err != nil {
			return err
		}
	}
	if p.OnDemand() {
		t.called.Decls = append(t.called.Decls, t.unit.Decls[decls:]...)
		t.called.Clauses = append(t.called.Clauses, t.unit.Clauses[clauses:]...)
	}
	return nil
}

func (t *translator) constants(row []facts.Value) []ast.BaseTerm {
	constants := make([]ast.BaseTerm, len(row))
	for i, v := range row {
		constants[i] = t.terms.Constant(v)
	}
	return constants
}

// declare keeps those parts of a user's Decl that change how Mangle evaluates.
func (t *translator) declare(p *lang.Predicate) {
	decl := ast.Decl{DeclaredAtom: ast.Atom{Predicate: t.symbol(p), Args: t.variables(p.Arity())}}
	if p.Decl != nil && !p.Library && p.Cycle == nil {
		decl.DeclaredAtom.Args = p.Decl.DeclaredAtom.Args
		for _, descr := range p.Decl.Descr {
			switch name := descr.Predicate.Symbol; {
			case name == ast.DescrFunDep, name == ast.DescrMergePredicate, name == ast.DescrTemporal,
				p.OnDemand() && name == ast.DescrMode:
				decl.Descr = append(decl.Descr, descr)
			}
		}
		if p.OnDemand() {
			decl.Descr = append(decl.Descr, ast.NewAtom(ast.DescrDeferredPredicate))
		}
	}
	t.unit.Decls = append(t.unit.Decls, decl)
}

// markTemporal declares the predicates that are temporal by their use alone, and lets a premise that
// gives no time for one, as a query may, hold at any.
func (t *translator) markTemporal() {
	temporal := map[ast.PredicateSym]bool{}
	for _, clause := range t.unit.Clauses {
		temporal[clause.Head.Predicate] = temporal[clause.Head.Predicate] || clause.HeadTime != nil
	}
	for i, decl := range t.unit.Decls {
		if decl.IsTemporal() {
			temporal[decl.DeclaredAtom.Predicate] = true
		} else if temporal[decl.DeclaredAtom.Predicate] {
			t.unit.Decls[i].Descr = append(decl.Descr, ast.NewAtom(ast.DescrTemporal))
		}
	}
	anyTime := func() ast.TemporalBound {
		return ast.TemporalBound{Type: ast.VariableBound, Variable: t.variables(1)[0].(ast.Variable)}
	}
	for _, clause := range t.unit.Clauses {
		for i, premise := range clause.Premises {
			if atom, plain := premise.(ast.Atom); plain && temporal[atom.Predicate] {
				clause.Premises[i] = ast.TemporalLiteral{Literal: atom, Interval: &ast.Interval{Start: anyTime(), End: anyTime()}}
			}
		}
	}
}

func call(name string, args []ast.BaseTerm) ast.ApplyFn {
	return ast.ApplyFn{Function: ast.FunctionSym{Symbol: name, Arity: len(args)}, Args: args}
}

func pick(terms []ast.BaseTerm, places []int) []ast.BaseTerm {
	picked := make([]ast.BaseTerm, len(places))
	for i, place := range places {
		picked[i] = terms[place]
	}
	return picked
}

func (t *translator) aggregate(p *lang.Predicate) {
	inputs := t.variables(p.Aggregate.Input.Arity())
	head := pick(inputs, p.Aggregate.Keys)
	statements := []ast.TransformStmt{{Fn: call(symbols.GroupBy.Symbol, slices.Clone(head))}}
	// For a reducer that Mangle lacks, it collects a list, and a second rule reduces that.
	reduced, reductions := slices.Clone(head), []ast.Term{}
	for _, reducer := range p.Aggregate.Reducers {
		results := t.variables(2)
		result, function := results[0].(ast.Variable), reducer.Function
		if lang.IsAdded(function) {
			reductions = append(reductions, t.computed(&lang.Literal{Function: function}, []ast.BaseTerm{results[1], result}))
			function = symbols.Collect.Symbol
		} else {
			results[1] = result
		}
		statements = append(statements, ast.TransformStmt{Var: &result, Fn: call(function, pick(inputs, reducer.Columns))})
		head, reduced = append(head, result), append(reduced, results[1])
	}
	groups := ast.Atom{Predicate: t.symbol(p), Args: head}
	if len(reductions) > 0 {
		groups.Predicate.Symbol += ":lists"
		t.unit.Clauses = append(t.unit.Clauses, ast.Clause{
			Head: ast.Atom{Predicate: t.symbol(p), Args: reduced}, Premises: append([]ast.Term{groups}, reductions...),
		})
	}
	t.unit.Clauses = append(t.unit.Clauses, ast.Clause{
		Head:      groups,
		Premises:  []ast.Term{ast.Atom{Predicate: t.symbol(p.Aggregate.Input), Args: inputs}},
		Transform: &ast.Transform{Statements: statements},
	})
}

func (t *translator) rule(r *lang.Rule) error {
	terms := t.variables(len(r.Slots))
	for i, slot := range r.Slots {
		v, err := t.source.Constant(slot)
		if err != nil {
			return err
		}
		if v != facts.None {
			terms[i] = t.terms.Constant(v)
		}
	}
	clause := ast.Clause{Head: ast.Atom{Predicate: t.symbol(r.Head), Args: pick(terms, r.Args)}}
	ordered, _ := r.SafeOrder(r.Given())
	bound := r.Given()
	for _, l := range ordered {
		clause.Premises = append(clause.Premises, t.premises(l, pick(terms, l.Args), bound, clause.Premises)...)
		l.Bind(bound)
	}
	t.unit.Clauses = append(t.unit.Clauses, clause)
	return nil
}

func (t *translator) premises(l *lang.Literal, args []ast.BaseTerm, bound []bool, before []ast.Term) []ast.Term {
	switch {
	case l.Kind == lang.Equal && l.Negated:
		return []ast.Term{ast.Ineq{Left: args[0], Right: args[1]}}
	case l.Kind == lang.Equal:
		return []ast.Term{ast.Eq{Left: args[0], Right: args[1]}}
	case lang.IsAdded(l.Function), l.Function == symbols.StringReplace.Symbol: // one call of that can exhaust memory
		return []ast.Term{t.computed(l, args)}
	case l.Kind == lang.Apply:
		result := t.variables(1)[0]
		if !bound[l.Args[0]] {
			return []ast.Term{ast.Eq{Left: args[0], Right: call(l.Function, args[1:])}}
		}
		return []ast.Term{ast.Eq{Left: result, Right: call(l.Function, args[1:])}, ast.Eq{Left: result, Right: args[0]}}
	case l.Negated:
		return []ast.Term{t.negation(l, args, bound, before)}
	case l.Kind == lang.Atom:
		return []ast.Term{ast.Atom{Predicate: t.read(l), Args: args}}
	}
	// Mangle wants a new variable for each output of a built-in.
	atom := ast.NewAtom(l.Function, slices.Clone(args)...)
	var comparisons []ast.Term
	for i, slot := range l.Args {
		if !lang.IsInput(l.Function, i) && (bound[slot] || slices.Contains(l.Args[:i], slot)) {
			atom.Args[i] = t.variables(1)[0]
			comparisons = append(comparisons, ast.Eq{Left: atom.Args[i], Right: args[i]})
		}
	}
	return append([]ast.Term{atom}, comparisons...)
}

// negation negates a helper predicate where Mangle cannot negate the premise itself: one with a
// wildcard, or one that is no table.
func (t *translator) negation(l *lang.Literal, args []ast.BaseTerm, bound []bool, before []ast.Term) ast.Term {
	table := l.Kind == lang.Atom && !l.Predicate.OnDemand()
	var known []ast.BaseTerm
	for i, slot := range l.Args {
		if bound[slot] {
			known = append(known, args[i])
		}
	}
	if table && len(known) == len(args) {
		return ast.NegAtom{Atom: ast.Atom{Predicate: t.read(l), Args: args}}
	}
	if l.Kind == lang.Builtin && !slices.ContainsFunc(l.Args, func(slot int) bool { return !bound[slot] }) && lang.IsTest(l.Function) {
		return ast.NegAtom{Atom: ast.NewAtom(l.Function, args...)}
	}
	t.fresh++
	helper := ast.Clause{Head: ast.NewAtom(fmt.Sprint("irlog.negated", t.fresh), known...)}
	if !table {
		helper.Premises = slices.Clone(before)
	}
	positive := *l
	positive.Negated = false
	helper.Premises = append(helper.Premises, t.premises(&positive, args, bound, nil)...)
	t.unit.Clauses = append(t.unit.Clauses, helper)
	return ast.NegAtom{Atom: helper.Head}
}
