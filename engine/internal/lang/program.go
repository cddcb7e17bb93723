package lang

import (
	"slices"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
)

// A Program is a query and the checked rules that it depends on.
type Program struct {
	Query      *Predicate
	Predicates []*Predicate // by ID
	Strata     []*Stratum   // each after those that it reads
	Cycles     []*Cycle
	// Verbatim holds what only Mangle's own engine evaluates.
	Verbatim     []ast.Clause
	VerbatimUses []*Predicate
}

// A Predicate is a relation with everything that defines it.
type Predicate struct {
	ID      int
	Name    string // unique in the program; all but the user's start with "irlog."
	Label   string // as its rules write it
	Columns []string
	Sorts   []Sort
	Scope   SortScope // of its Decl
	Rules   []*Rule
	Decl    *Decl
	Pos     Position // where a user first declares or defines it
	Stratum *Stratum
	// Step is the predicates that reach their fixed point together with this one: its stratum, or in
	// a cycle, its stratum within one round.
	Step  *Stratum
	Cycle *Cycle

	Library bool // declared or defined by the built-in rules
	Stored  bool // extractors state its rows
	Open    bool // users may add rules
	// Transient is set if its rows depend on the query, so that they cannot serve another.
	Transient bool
	Unique    []int
	// Inputs is set if the rules can run only on demand, and lists the columns that a caller must supply.
	Inputs    []int
	Merge     *Merge
	Aggregate *Aggregate

	staging   *staging
	generated bool // a part of an aggregate
}

// Arity returns the number of columns.
func (p *Predicate) Arity() int { return len(p.Columns) }

// IsNamed reports whether a query can name p, as it cannot a file's helper or a part of an aggregate.
func (p *Predicate) IsNamed() bool { return !p.generated && (p.Decl != nil || !p.Library) }

// OnDemand reports whether p is evaluated for each call rather than stored as a relation.
func (p *Predicate) OnDemand() bool { return p.Inputs != nil }

// A Merge keeps one value of Column for each Key, as chosen by the predicate With.
type Merge struct {
	Key    []int
	Column int
	With   *Predicate
}

// An Aggregate defines a predicate as groups of Input's rows: the Keys, then one column a reducer.
// The clause "n(F, C) :- u(F, _) |> do fn:group_by(F), let C = fn:count()" becomes a rule for Input
// with all the body's variables, an aggregate, and a plain rule from the aggregate to n.
type Aggregate struct {
	Input    *Predicate
	Keys     []int
	Reducers []Reducer
	Pos      Position
}

// A Reducer is a function such as fn:sum over some columns of an aggregate's input.
type Reducer struct {
	Function string
	Columns  []int
}

// A Rule has no nested terms: every argument is the index of a slot.
type Rule struct {
	Head   *Predicate
	Args   []int
	Body   []*Literal
	Slots  []Slot
	Pos    Position
	ByUser bool
	Rounds Rounds
}

// A Slot is a variable or a constant of one rule.
type Slot struct {
	Name     string // "_" for a wildcard; empty for a constant or an intermediate result
	Constant *ast.Constant
	// Spelt is set if the constant is a string that spells a type or names an entity.
	Spelt Sort
	Pos   Position
}

// A LiteralKind tells premises apart.
type LiteralKind uint8

// The kinds of premise.
const (
	Atom    LiteralKind = iota // Predicate(Args...)
	Equal                      // Args[0] = Args[1]
	Apply                      // Args[0] = Function(Args[1:]...)
	Builtin                    // Function(Args...), such as :lt
)

// A Literal is one premise.
type Literal struct {
	Kind      LiteralKind
	Negated   bool
	Predicate *Predicate
	Function  string
	Args      []int
	Pos       Position
	// Round is the slot that was written as the round of a staged predicate; it gets no value.
	Round int
	// Previous is set if the premise reads the round before its head's.
	Previous bool
}

// Positive reports whether l is an atom that must have a row.
func (l *Literal) Positive() bool { return l.Kind == Atom && !l.Negated }

// Reads returns the predicates that p's definition reads directly.
func (p *Predicate) Reads() []*Predicate {
	var reads []*Predicate
	for _, rule := range p.Rules {
		for _, literal := range rule.Body {
			if literal.Kind == Atom {
				reads = append(reads, literal.Predicate)
			}
		}
	}
	if p.Aggregate != nil {
		reads = append(reads, p.Aggregate.Input)
	}
	if p.Merge != nil {
		reads = append(reads, p.Merge.With)
	}
	// The members of a cycle end together, so each depends on all.
	if p.CountsRounds() {
		reads = append(reads, p.Cycle.Members...)
	} else if p.Cycle != nil {
		reads = append(reads, p.Cycle.Number)
	}
	return reads
}

// Constants returns which slots hold a value before any premise has run.
func (r *Rule) Constants() []bool {
	bound := make([]bool, len(r.Slots))
	for i, slot := range r.Slots {
		bound[i] = slot.Constant != nil
	}
	return bound
}

// add gives p its ID.
func (program *Program) add(p *Predicate) *Predicate {
	p.ID = len(program.Predicates)
	program.Predicates = append(program.Predicates, p)
	return p
}

var infix = map[string]string{":lt": "<", ":le": "<=", ":gt": ">", ":ge": ">="}

// Format writes a literal as Mangle does, with show giving the text of each slot.
func (l *Literal) Format(show func(slot int) string) string {
	args := make([]string, len(l.Args))
	for i, slot := range l.Args {
		args[i] = show(slot)
	}
	if l.Kind == Atom && l.Predicate.HasRound() {
		args = slices.Insert(args, 0, show(l.Round))
	}
	not := ""
	if l.Negated {
		not = "!"
	}
	switch {
	case l.Kind == Atom:
		return not + l.Predicate.Label + "(" + strings.Join(args, ", ") + ")"
	case l.Kind == Equal:
		return args[0] + " " + not + "= " + args[1]
	case l.Kind == Apply:
		return args[0] + " = " + l.Function + "(" + strings.Join(args[1:], ", ") + ")"
	case infix[l.Function] != "" && !l.Negated:
		return args[0] + " " + infix[l.Function] + " " + args[1]
	}
	return not + l.Function + "(" + strings.Join(args, ", ") + ")"
}

// SlotText returns a slot as the rule writes it.
func (r *Rule) SlotText(slot int) string {
	switch s := r.Slots[slot]; {
	case s.Constant != nil:
		return s.Constant.String()
	case s.Name != "":
		return s.Name
	}
	return "_"
}

// IsCopy reports whether the literal has exactly the head's arguments, all of them distinct variables.
func (r *Rule) IsCopy(l *Literal) bool {
	for i, slot := range r.Args {
		if r.Slots[slot].Constant != nil || slices.Index(r.Args, slot) != i {
			return false
		}
	}
	return slices.Equal(r.Args, l.Args)
}
