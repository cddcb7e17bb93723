package lang

import (
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
)

// Waits returns a slot that must get a value before the literal can run, or -1 if it can run now.
func (r *Rule) Waits(l *Literal, bound []bool) int {
	for i, slot := range l.Args {
		if bound[slot] {
			continue
		}
		var needed bool
		switch l.Kind {
		case Atom:
			needed = slices.Contains(l.Predicate.Inputs, i)
		case Equal:
			needed = l.Negated || !bound[l.Args[1-i]]
		case Apply:
			needed = i > 0
		case Builtin:
			needed = IsInput(l.Function, i)
		}
		if needed || l.Negated && r.Slots[slot].Name != "_" {
			return slot
		}
	}
	return -1
}

// Bind marks the slots that have a value once the literal has held.
func (l *Literal) Bind(bound []bool) {
	if !l.Negated {
		for _, slot := range l.Args {
			bound[slot] = true
		}
	}
}

// SafeOrder returns the premises in an order in which each can run, as near to the written one as
// may be, and those that never can. It updates bound.
func (r *Rule) SafeOrder(bound []bool) (ordered, stuck []*Literal) {
	stuck = slices.Clone(r.Body)
	for {
		i := slices.IndexFunc(stuck, func(l *Literal) bool { return r.Waits(l, bound) < 0 })
		if i < 0 {
			return ordered, stuck
		}
		stuck[i].Bind(bound)
		ordered = append(ordered, stuck[i])
		stuck = slices.Delete(stuck, i, i+1)
	}
}

// Given returns the slots that have a value when a caller supplies the head's input columns.
func (r *Rule) Given() []bool {
	bound := r.Constants()
	for _, column := range r.Head.Inputs {
		bound[r.Args[column]] = true
	}
	return bound
}

func (r *Rule) checkBindings() error {
	bound := r.Given()
	_, stuck := r.SafeOrder(bound)
	for _, l := range stuck {
		// An intermediate result waits only because one of its own arguments does.
		if name := r.Slots[r.Waits(l, bound)].Name; name == "_" {
			return l.Pos.Errorf("a wildcard cannot stand where a value is needed")
		} else if name != "" {
			return l.Pos.Errorf("%s never gets a value: it must also appear in a premise that is not negated and is no comparison", name)
		}
	}
	for _, slot := range r.Args {
		if bound[slot] {
			continue
		}
		if len(r.Body) > 0 && r.Body[0].Kind == Atom && r.Body[0].Predicate.Aggregate != nil {
			return r.Pos.Errorf("%s is neither a key of fn:group_by nor given by let", r.SlotText(slot))
		}
		return r.Pos.Errorf("%s in the head never gets a value: it must appear in a premise that is not negated", r.SlotText(slot))
	}
	if len(stuck) > 0 {
		return stuck[0].Pos.Errorf("this premise never gets the values that it needs")
	}
	return nil
}

// checkBindings refuses rules with a variable that never gets a value. A predicate with input modes
// whose rules need those inputs is marked to run on demand, which may in turn mark its callers.
func (c *compiler) checkBindings() error {
	for changed := true; changed; {
		changed = false
		for _, p := range c.program.Predicates {
			inputs := declaredInputs(p)
			unsafe := func(r *Rule) bool { return r.checkBindings() != nil }
			if inputs != nil && !p.OnDemand() && slices.ContainsFunc(p.Rules, unsafe) {
				p.Inputs, changed = inputs, true
			}
		}
	}
	for _, p := range c.program.Predicates {
		for _, rule := range p.Rules {
			if err := rule.checkBindings(); err != nil {
				return err
			}
		}
	}
	return nil
}

func declaredInputs(p *Predicate) []int {
	if p.Decl == nil {
		return nil
	}
	if _, reflects := p.Decl.Reflects(); reflects && p.Arity() == 1 {
		return []int{0}
	}
	var inputs []int
	if modes := p.Decl.Modes(); len(modes) > 0 {
		for column, mode := range modes[0] {
			if mode == ast.ArgModeInput {
				inputs = append(inputs, column)
			}
		}
	}
	return inputs
}
