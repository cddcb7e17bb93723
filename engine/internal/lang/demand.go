package lang

import (
	"fmt"
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
)

// Specialise pushes constants into recursive rules, by magic sets. A premise such as
// reaches("main", G) comes to read a copy of reaches whose rules all start from a "demand" relation
// that holds the first columns asked for. The answer to the query stays the same.
//
// Predicates for which skip is true are left whole, as is any that is needed whole elsewhere.
func (program *Program) Specialise(skip func(*Predicate) bool) {
	eligible := program.worthSpecialising(skip)
	original := slices.Clone(program.Predicates)
	rules := make([][]*Rule, len(original))
	for i, p := range original {
		rules[i] = p.Rules
	}
	restore := func() {
		program.Predicates = slices.Clone(original)
		for i, p := range original {
			p.Rules = rules[i]
		}
	}
	for len(eligible) > 0 {
		s := &specialiser{program: program, eligible: eligible, rules: rules, copies: map[string]*demanded{}, seen: map[*Predicate]bool{}}
		s.visit(program.Query)
		settled := true
		for _, copied := range s.copies {
			if s.seen[copied.of] {
				delete(eligible, copied.of)
				settled = false
			}
		}
		// Demand that flows down from above a negation can close a cycle through it.
		if settled && program.stratify() == nil {
			return
		}
		restore()
		if settled {
			break
		}
	}
	_ = program.stratify() // The original rules passed before.
}

// worthSpecialising returns the plain predicates that are recursive or read a recursive one.
func (program *Program) worthSpecialising(skip func(*Predicate) bool) map[*Predicate]bool {
	eligible := map[*Predicate]bool{}
	for _, stratum := range program.Strata {
		for _, p := range stratum.Predicates {
			hasBounds := p.Decl != nil && !p.Library && len(p.Decl.Bounds) > 0
			plain := p.Cycle == nil && p.Merge == nil && p.Aggregate == nil && p.Unique == nil && !p.OnDemand() && !hasBounds && len(p.Rules) > 0
			// In the library's larger recursions, such as points-to, nearly everything ends up demanded.
			tangled := p.Library && len(stratum.Predicates) > 1
			if plain && !tangled && !skip(p) && (stratum.Recursive || slices.ContainsFunc(p.Reads(), func(q *Predicate) bool { return eligible[q] })) {
				eligible[p] = true
			}
		}
	}
	return eligible
}

type specialiser struct {
	program  *Program
	eligible map[*Predicate]bool
	rules    [][]*Rule // as written, by the ID of their head
	copies   map[string]*demanded
	seen     map[*Predicate]bool // needed whole
}

// A demanded is a copy of a predicate that has only the rows whose columns are in demand.
type demanded struct {
	of, rows, demand *Predicate
	columns          []int
}

func (s *specialiser) visit(p *Predicate) {
	if s.seen[p] {
		return
	}
	s.seen[p] = true
	if p.Library || p.OnDemand() || p.Stratum.Recursive || p.Aggregate != nil || p.Merge != nil {
		for _, q := range p.Reads() {
			s.visit(q)
		}
		return
	}
	var rules []*Rule
	for _, rule := range s.rules[p.ID] {
		rules = append(rules, s.rewrite(rule, p, nil))
	}
	p.Rules = rules
}

func (s *specialiser) copyOf(p *Predicate, columns []int) *demanded {
	name := fmt.Sprint(helperPrefix, p.Name, columns)
	if known := s.copies[name]; known != nil {
		return known
	}
	d := &demanded{of: p, columns: columns}
	d.rows = s.program.add(&Predicate{Name: name, Label: p.Label, Columns: p.Columns, Sorts: p.Sorts, Library: p.Library, Transient: true})
	d.demand = s.program.add(&Predicate{Name: name + ":demand", Label: p.Label + ":demand", Columns: pick(p.Columns, columns), Transient: true})
	s.copies[name] = d
	for _, rule := range s.rules[p.ID] {
		seed := &Literal{Kind: Atom, Predicate: d.demand, Args: pick(rule.Args, columns), Pos: rule.Pos}
		rewritten := s.rewrite(rule, d.rows, seed)
		d.rows.Rules = append(d.rows.Rules, rewritten)
	}
	return d
}

func pick[T string | int](items []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = items[index]
	}
	return picked
}

// rewrite returns the rule with its eligible premises replaced by copies, as far as the seed's
// variables or a selective constant reach them.
func (s *specialiser) rewrite(rule *Rule, head *Predicate, seed *Literal) *Rule {
	given := make([]bool, len(rule.Slots))
	for i, slot := range rule.Slots {
		// A name is nearly always a category, such as an opcode, that selects too little to be worth following.
		given[i] = slot.Constant != nil && rule.ByUser && slot.Constant.Type != ast.NameType
	}
	var prefix []*Literal
	if seed != nil {
		seed.Bind(given)
		prefix = append(prefix, seed)
	}
	reached, bound := slices.Clone(given), rule.Constants()
	if seed != nil {
		seed.Bind(bound)
	}
	known := func(l *Literal, slots []bool) (columns []int) {
		for column, slot := range l.Args {
			if slots[slot] || rule.ByUser && rule.Slots[slot].Constant != nil && s.eligible[l.Predicate] {
				columns = append(columns, column)
			}
		}
		return columns
	}
	rest := slices.Clone(rule.Body)
	for {
		// Functions stay out of demand rules, where they could fail or invent values without end.
		usable := func(l *Literal) bool {
			plain := l.Kind == Equal && !l.Negated || l.Positive() && !l.Predicate.OnDemand()
			return plain && rule.Waits(l, bound) < 0 && known(l, reached) != nil
		}
		i := slices.IndexFunc(rest, func(l *Literal) bool { return usable(l) && s.eligible[l.Predicate] })
		if i < 0 {
			i = slices.IndexFunc(rest, usable)
		}
		if i < 0 {
			break
		}
		l := *rest[i]
		rest = slices.Delete(rest, i, i+1)
		if s.eligible[l.Predicate] {
			columns := known(&l, given)
			if columns == nil {
				columns = known(&l, reached)
			}
			d := s.copyOf(l.Predicate, columns)
			args := pick(l.Args, columns)
			if len(prefix) != 1 || prefix[0].Predicate != d.demand || !slices.Equal(prefix[0].Args, args) {
				d.demand.Rules = append(d.demand.Rules, &Rule{Head: d.demand, Args: args, Body: slices.Clone(prefix), Slots: rule.Slots, Pos: rule.Pos})
			}
			l.Predicate = d.rows
		} else if l.Kind == Atom {
			s.visit(l.Predicate)
		}
		for _, slot := range l.Args {
			reached[slot] = reached[slot] || rule.Slots[slot].Constant == nil
		}
		l.Bind(bound)
		prefix = append(prefix, &l)
	}
	for _, l := range rest {
		if l.Kind == Atom {
			s.visit(l.Predicate)
		}
	}
	return &Rule{Head: head, Args: rule.Args, Body: append(prefix, rest...), Slots: rule.Slots, Pos: rule.Pos, ByUser: rule.ByUser}
}
