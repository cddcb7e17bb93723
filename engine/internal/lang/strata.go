package lang

import (
	"math"
	"slices"
	"strings"
)

// A Stratum is a set of predicates that all depend on each other, or a single one.
type Stratum struct {
	Predicates []*Predicate
	Recursive  bool
}

// components groups the predicates by Tarjan's algorithm, which finds each group after those it reads.
func components(predicates []*Predicate, reads func(*Predicate) []*Predicate) (strata []*Stratum) {
	const done = math.MaxInt
	lowest := make(map[*Predicate]int, len(predicates))
	var stack []*Predicate
	var visit func(p *Predicate)
	visit = func(p *Predicate) {
		order, start := len(lowest)+1, len(stack)
		lowest[p], stack = order, append(stack, p)
		read := reads(p)
		for _, q := range read {
			if lowest[q] == 0 {
				visit(q)
			}
			lowest[p] = min(lowest[p], lowest[q])
		}
		if lowest[p] == order {
			stratum := &Stratum{Predicates: slices.Clone(stack[start:])}
			stratum.Recursive = len(stratum.Predicates) > 1 || slices.Contains(read, p)
			for _, q := range stratum.Predicates {
				lowest[q] = done
			}
			stack, strata = stack[:start], append(strata, stratum)
		}
	}
	for _, p := range predicates {
		if lowest[p] == 0 {
			visit(p)
		}
	}
	return strata
}

func (program *Program) stratify() error {
	program.Strata = components(program.Predicates, (*Predicate).Reads)
	for _, stratum := range program.Strata {
		for _, p := range stratum.Predicates {
			p.Stratum, p.Step = stratum, stratum
		}
	}
	for _, c := range program.Cycles {
		if err := c.checkClosed(); err != nil {
			return err
		}
		for _, step := range components(c.Number.Stratum.Predicates, (*Predicate).readsAtOnce) {
			for _, p := range step.Predicates {
				p.Step = step
			}
		}
	}
	return program.checkCycles()
}

// readsAtOnce returns the predicates of p's stratum that it reads, other than in an earlier round.
func (p *Predicate) readsAtOnce() (reads []*Predicate) {
	if p.Cycle == nil {
		return slices.DeleteFunc(p.Reads(), func(q *Predicate) bool { return q.Stratum != p.Stratum })
	}
	if p.Aggregate != nil {
		return []*Predicate{p.Aggregate.Input}
	}
	for _, r := range p.Rules {
		for _, l := range r.Body {
			if l.Kind == Atom && l.Predicate.Cycle == p.Cycle && !l.Previous {
				reads = append(reads, l.Predicate)
			}
		}
	}
	return reads
}

// checkClosed refuses a rule that reads the cycle's last round and is needed to compute it.
func (c *Cycle) checkClosed() error {
	for _, p := range c.Number.Stratum.Predicates {
		for _, r := range p.Rules {
			for _, l := range r.Body {
				if l.Kind == Atom && l.Predicate.Cycle == c && p.Cycle != c {
					return l.Pos.Errorf("this reads the last round of the cycle of %s, which in turn needs this rule; make the round the first column of its head, and a key of any aggregate", c.Declared.Label)
				}
			}
		}
	}
	return nil
}

// IsRecursive reports whether a premise reads a table that grows along with the head's.
func (r *Rule) IsRecursive(l *Literal) bool {
	return l.Kind == Atom && !l.Previous && l.Predicate.Step == r.Head.Step
}

func (program *Program) checkCycles() error {
	var first *Error
	for _, p := range program.Predicates {
		if p.Aggregate != nil && p.Aggregate.Input.Step == p.Step && first == nil {
			first = p.Aggregate.Pos.Errorf("an aggregate depends on its own result: %s", cycle(p, p.Aggregate.Input))
		}
		for _, rule := range p.Rules {
			for _, l := range rule.Body {
				if !l.Negated || !rule.IsRecursive(l) {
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
		for _, next := range queue[0].readsAtOnce() {
			if _, seen := from[next]; !seen && next.Step == p.Step {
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
