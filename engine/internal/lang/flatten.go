package lang

import (
	"cmp"
	"fmt"
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/functional"
	"codeberg.org/TauCeti/mangle-go/symbols"
)

// A flattener builds the rules of one clause. After a fault it goes on harmlessly and keeps the first.
type flattener struct {
	program   *Program
	rule      *Rule
	variables map[string]int
	at        Position
	helpers   int
	fault     error
}

func flatten(program *Program, head *Predicate, clause *Clause, names namespace, byUser bool) error {
	f := &flattener{program: program, rule: &Rule{Pos: clause.Pos, ByUser: byUser}, variables: map[string]int{}}
	premises := len(clause.Premises)
	f.rule.Slots, f.rule.Body = make([]Slot, 0, len(clause.Head.Args)+2*premises), make([]*Literal, 0, premises)
	for i, premise := range clause.Clause.Premises {
		f.at = clause.Premises[i]
		f.premise(premise, names)
	}
	f.at = clause.Pos
	for transform := clause.Transform; transform != nil; transform = transform.Next {
		statements := transform.Statements
		if statements[0].Var == nil {
			statements = f.aggregate(head, statements[0].Fn, statements[1:])
		}
		for _, let := range statements {
			f.checkNew(*let.Var)
			f.apply(f.term(*let.Var), let.Fn)
		}
	}
	f.finish(head, f.terms(clause.Head.Args))
	return f.fault
}

func (f *flattener) check(err error) {
	if f.fault == nil && err != nil {
		f.fault = err
	}
}

func (f *flattener) checkNew(v ast.Variable) {
	if _, used := f.variables[v.Symbol]; used {
		f.check(f.at.Errorf("let gives %s a second value; choose a new variable", v.Symbol))
	}
}

func (f *flattener) finish(head *Predicate, args []int) {
	f.rule.Head, f.rule.Args = head, args
	head.Rules = append(head.Rules, f.rule)
}

func (f *flattener) slot(s Slot) int {
	s.Pos = f.at
	f.rule.Slots = append(f.rule.Slots, s)
	return len(f.rule.Slots) - 1
}

func (f *flattener) add(l Literal) {
	l.Pos = f.at
	f.rule.Body = append(f.rule.Body, &l)
}

func (f *flattener) terms(terms []ast.BaseTerm) []int {
	slots := make([]int, len(terms))
	for i, term := range terms {
		slots[i] = f.term(term)
	}
	return slots
}

func (f *flattener) term(term ast.BaseTerm) int {
	if constant, ground := fold(term); ground {
		return f.slot(Slot{Constant: new(constant)})
	}
	if call, ok := term.(ast.ApplyFn); ok {
		result := f.slot(Slot{})
		f.apply(result, call)
		return result
	}
	name := term.String()
	slot, known := f.variables[name]
	if !known {
		if slot = f.slot(Slot{Name: name}); name != "_" {
			f.variables[name] = slot
		}
	}
	return slot
}

// fold returns the value of a term made only of constants and constructors.
func fold(term ast.BaseTerm) (ast.Constant, bool) {
	call, ok := term.(ast.ApplyFn)
	if !ok {
		constant, ok := term.(ast.Constant)
		return constant, ok
	}
	if !isConstructor(call.Function.Symbol) || call.Function.Symbol == symbols.Struct.Symbol && len(call.Args)%2 != 0 {
		return ast.Constant{}, false
	}
	args := make([]ast.BaseTerm, len(call.Args))
	for i, arg := range call.Args {
		if args[i], ok = fold(arg); !ok {
			return ast.Constant{}, false
		}
	}
	constant, err := functional.EvalApplyFn(ast.ApplyFn{Function: call.Function, Args: args}, nil)
	return constant, err == nil
}

func (f *flattener) apply(result int, call ast.ApplyFn) {
	name := call.Function.Symbol
	f.check(checkBuiltin("function", builtins().functions, name, len(call.Args), f.at))
	if _, reducer := builtins().reducers[name]; reducer && len(call.Args) != 1 || name == symbols.GroupBy.Symbol {
		f.check(f.at.Errorf("%s belongs after |> do fn:group_by(...)", name))
	}
	args := f.terms(call.Args)
	if name == symbols.Struct.Symbol && len(args)%2 == 0 {
		args = f.byLabel(args)
	}
	f.add(Literal{Kind: Apply, Function: name, Args: append([]int{result}, args...)})
}

// byLabel sorts the fields of a struct as its value has them, which spares doing so for each row.
func (f *flattener) byLabel(args []int) []int {
	fields := slices.Collect(slices.Chunk(args, 2))
	label := func(field []int) *ast.Constant { return f.rule.Slots[field[0]].Constant }
	if slices.ContainsFunc(fields, func(field []int) bool { return label(field) == nil || label(field).Type != ast.NameType }) {
		return args
	}
	slices.SortStableFunc(fields, func(a, b []int) int { return cmp.Compare(label(a).Symbol, label(b).Symbol) })
	return slices.Concat(fields...)
}

func (f *flattener) premise(premise ast.Term, names namespace) {
	switch p := premise.(type) {
	case ast.Atom:
		f.atom(p, false, names)
	case ast.NegAtom:
		f.atom(p.Atom, true, names)
	case ast.Ineq:
		f.add(Literal{Kind: Equal, Negated: true, Args: f.terms([]ast.BaseTerm{p.Left, p.Right})})
	case ast.Eq:
		if _, isCall := p.Left.(ast.ApplyFn); isCall {
			p.Left, p.Right = p.Right, p.Left
		}
		if call, isCall := p.Right.(ast.ApplyFn); isCall {
			if _, ground := fold(call); !ground {
				f.apply(f.term(p.Left), call)
				return
			}
		}
		f.add(Literal{Kind: Equal, Args: f.terms([]ast.BaseTerm{p.Left, p.Right})})
	}
}

func (f *flattener) atom(atom ast.Atom, negated bool, names namespace) {
	label := atom.Predicate.Symbol
	if atom.Predicate.IsBuiltin() {
		f.check(checkBuiltin("built-in predicate", builtins().predicates, label, len(atom.Args), f.at))
		f.add(Literal{Kind: Builtin, Negated: negated, Function: label, Args: f.terms(atom.Args)})
		return
	}
	p, err := names(label)
	if err != nil {
		f.check(f.at.locate(err))
		return
	}
	f.check(checkArity(p, len(atom.Args), f.at))
	f.add(Literal{Kind: Atom, Negated: negated, Predicate: p, Args: f.terms(atom.Args)})
}

// aggregate ends the rule so far as the input of an aggregate, and starts one that reads the groups.
// It returns the statements that are left to apply to each group.
func (f *flattener) aggregate(head *Predicate, groupBy ast.ApplyFn, lets []ast.TransformStmt) []ast.TransformStmt {
	if groupBy.Function.Symbol != symbols.GroupBy.Symbol {
		f.check(f.at.Errorf("do takes fn:group_by, not %s", groupBy.Function.Symbol))
	}
	var outputs []ast.BaseTerm
	for _, key := range groupBy.Args {
		if v, ok := key.(ast.Variable); !ok || v.Symbol == "_" || slices.Contains(outputs, key) {
			f.check(f.at.Errorf("fn:group_by takes distinct variables, not %v", key))
			return nil
		}
		outputs = append(outputs, key)
	}
	// Each wildcard of a positive premise is a variable of its own, and so makes rows distinct.
	var inputs []int
	column := func(slot int) int {
		if !slices.Contains(inputs, slot) {
			inputs = append(inputs, slot)
		}
		return slices.Index(inputs, slot)
	}
	aggregate := &Aggregate{Pos: f.at}
	for _, slot := range f.terms(groupBy.Args) {
		aggregate.Keys = append(aggregate.Keys, column(slot))
	}
	var rest []ast.TransformStmt
	for _, let := range lets {
		name := let.Fn.Function.Symbol
		if _, isReducer := builtins().reducers[name]; isReducer {
			f.check(checkBuiltin("reducer", builtins().reducers, name, len(let.Fn.Args), f.at))
		} else if !isChoice(name) || len(let.Fn.Args) != 1 {
			rest = append(rest, let)
			continue
		}
		if builtins().reducers[name] == anyArity && len(let.Fn.Args) == 0 {
			f.check(f.at.Errorf("%s takes at least one argument", name))
		}
		f.checkNew(*let.Var)
		reducer := Reducer{Function: name}
		for _, slot := range f.terms(let.Fn.Args) {
			reducer.Columns = append(reducer.Columns, column(slot))
		}
		aggregate.Reducers, outputs = append(aggregate.Reducers, reducer), append(outputs, *let.Var)
	}
	for _, literal := range f.rule.Body {
		for _, slot := range literal.Args {
			if s := f.rule.Slots[slot]; !literal.Negated && s.Name != "" {
				column(slot)
			}
		}
	}
	aggregate.Input = f.helper(head, "rows", len(inputs))
	for i, slot := range inputs {
		aggregate.Input.Columns[i] = f.rule.SlotText(slot)
	}
	f.finish(aggregate.Input, inputs)

	groups := f.helper(head, "groups", len(outputs))
	groups.Aggregate, groups.Columns = aggregate, columnNames(ast.Atom{Args: outputs})
	f.rule, f.variables = &Rule{Pos: f.rule.Pos, ByUser: f.rule.ByUser}, map[string]int{}
	f.add(Literal{Kind: Atom, Predicate: groups, Args: f.terms(outputs)})
	return rest
}

func (f *flattener) helper(head *Predicate, role string, arity int) *Predicate {
	f.helpers++
	return f.program.add(&Predicate{
		Name: fmt.Sprintf("%s%s:%s:%s:%d", helperPrefix, head.Name, role, f.rule.Pos, f.helpers), Transient: head.Transient,
		Label: head.Label + ":" + role, Columns: make([]string, arity), Library: !f.rule.ByUser, generated: true,
	})
}
