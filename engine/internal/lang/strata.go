package lang

import (
	"slices"
	"strings"
)

// A Stratum is a set of predicates that all depend on each other, or a single one.
type Stratum struct {
	Predicates []*Predicate
	Recursive  bool
}

// stratify groups the predicates by Tarjan's algorithm, which finds each group after those it reads.
func (program *Program) stratify() error {
	program.Strata = nil
	order, lowest := make([]int, len(program.Predicates)), make([]int, len(program.Predicates))
	var stack []*Predicate
	visited := 0
	var visit func(p *Predicate)
	visit = func(p *Predicate) {
		visited++
		order[p.ID], lowest[p.ID] = visited, visited
		start := len(stack)
		stack = append(stack, p)
		reads := p.Reads()
		for _, q := range reads {
			if order[q.ID] == 0 {
				visit(q)
			}
			if q.Stratum == nil {
				lowest[p.ID] = min(lowest[p.ID], lowest[q.ID])
			}
		}
		if lowest[p.ID] == order[p.ID] {
			stratum := &Stratum{Predicates: slices.Clone(stack[start:])}
			stratum.Recursive = len(stratum.Predicates) > 1 || slices.Contains(reads, p)
			for _, q := range stratum.Predicates {
				q.Stratum = stratum
			}
			stack, program.Strata = stack[:start], append(program.Strata, stratum)
		}
	}
	for _, p := range program.Predicates {
		p.Stratum = nil
	}
	for _, p := range program.Predicates {
		if order[p.ID] == 0 {
			visit(p)
		}
	}
	return program.checkCycles()
}

func (program *Program) checkCycles() error {
	var first *Error
	for _, p := range program.Predicates {
		if p.Aggregate != nil && p.Aggregate.Input.Stratum == p.Stratum && first == nil {
			first = p.Aggregate.Pos.Errorf("an aggregate depends on its own result: %s", cycle(p, p.Aggregate.Input))
		}
		for _, rule := range p.Rules {
			for _, l := range rule.Body {
				if l.Kind != Atom || !l.Negated || l.Predicate.Stratum != p.Stratum {
					continue
				}
				fault := l.Pos.Errorf("a predicate depends on its own negation: %s", cycle(p, l.Predicate))
				if rule.ByUser {
					return fault
				}
				if first == nil {
					first = fault
				}
			}
		}
	}
	if first == nil {
		return nil
	}
	// Built-in rules alone have no such cycle, so the place to mend is the user's rule that closes it.
	for _, stratum := range program.Strata {
		for _, p := range stratum.Predicates {
			for _, rule := range p.Rules {
				if p.Open && rule.ByUser && rule.Recurses() && strings.Contains(first.Message, p.Label) {
					first.Pos = rule.Pos
				}
			}
		}
	}
	return first
}

// Recurses reports whether the rule reads a predicate of its head's stratum.
func (r *Rule) Recurses() bool {
	return slices.ContainsFunc(r.Body, func(l *Literal) bool { return l.Kind == Atom && l.Predicate.Stratum == r.Head.Stratum })
}

// cycle names the shortest way from p, through its premise q, back to p.
func cycle(p, q *Predicate) string {
	from := map[*Predicate]*Predicate{q: nil}
	for queue := []*Predicate{q}; len(queue) > 0 && queue[0] != p; queue = queue[1:] {
		for _, next := range queue[0].Reads() {
			if _, seen := from[next]; !seen && next.Stratum == p.Stratum {
				from[next], queue = queue[0], append(queue, next)
			}
		}
	}
	var labels []string
	for step := p; step != nil; step = from[step] {
		labels = append(labels, step.Label)
	}
	labels = append(labels, p.Label)
	slices.Reverse(labels)
	return strings.Join(labels, " needs ")
}

// Needed returns, by ID, the predicates that the roots depend on, themselves included.
func (program *Program) Needed(roots ...*Predicate) []bool {
	needed := make([]bool, len(program.Predicates))
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		if p := queue[0]; !needed[p.ID] {
			needed[p.ID], queue = true, append(queue, p.Reads()...)
		}
	}
	return needed
}
