package lint

import (
	"maps"
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
	"github.com/irlog/irlog/engine/internal/lang"
)

// A nameSet is what a column or variable can hold by way of names.
type nameSet struct {
	names map[string]bool
	// more is set if it may hold names besides these.
	more bool
	// stored lists the stored columns that its values come from.
	stored map[column]bool
}

func newNameSet(more bool, names ...string) *nameSet {
	s := &nameSet{names: map[string]bool{}, more: more, stored: map[column]bool{}}
	for _, name := range names {
		s.names[name] = true
	}
	return s
}

func (s *nameSet) sorted() []string { return slices.Sorted(maps.Keys(s.names)) }

// absorb adds other to s, and reports whether s grew.
func (s *nameSet) absorb(other *nameSet) bool {
	names, stored, more := len(s.names), len(s.stored), s.more
	maps.Copy(s.names, other.names)
	maps.Copy(s.stored, other.stored)
	s.more = s.more || other.more
	return len(s.names) != names || len(s.stored) != stored || s.more != more
}

// meet returns the names that both sets may hold.
func (s *nameSet) meet(other *nameSet) *nameSet {
	both := newNameSet(s.more && other.more)
	for _, pair := range [][2]*nameSet{{s, other}, {other, s}} {
		for name := range pair[0].names {
			if pair[1].more || pair[1].names[name] {
				both.names[name] = true
			}
		}
		maps.Copy(both.stored, pair[0].stored)
	}
	return both
}

// A flow follows names from vocabularies and constants through the rules, ignoring all else that a
// rule demands. A name that it does not bring to a column can be there in no program.
type flow struct {
	vocabulary func(predicate, column string) Vocabulary
	unseen     bool
	sets       map[column]*nameSet
	derived    []column // those of sets that rules fill
}

// of returns the names of a column.
func (f *flow) of(c column) *nameSet {
	if set := f.sets[c]; set != nil {
		return set
	}
	set := f.start(c)
	for changed := true; changed; {
		changed = false
		// Reading a rule may add columns to the list.
		for i := 0; i < len(f.derived); i++ {
			d := f.derived[i]
			for _, rule := range d.predicate.Rules {
				changed = f.sets[d].absorb(f.ofSlot(rule, rule.Args[d.index])) || changed
			}
			if a := d.predicate.Aggregate; a != nil {
				changed = f.sets[d].absorb(f.start(column{a.Input, a.Keys[d.index]})) || changed
			}
		}
	}
	f.derived = nil
	return set
}

// start returns the names that a column is known to hold so far.
func (f *flow) start(c column) *nameSet {
	if set := f.sets[c]; set != nil {
		return set
	}
	p, set := c.predicate, newNameSet(false)
	f.sets[c] = set
	switch {
	case c.sort()&lang.NameSort == 0:
		return set
	case p.Stored || p.Open:
		known := f.vocabulary(p.Label, p.Columns[c.index])
		set.absorb(newNameSet(known.Partial || known.Names == nil, known.Names...))
		if p.Stored {
			set.stored[c] = true
		} else if known.Names != nil {
			return set // users' rules must keep to it
		}
	case f.unseen && !p.Library, p.OnDemand(), p.Merge != nil,
		p.Aggregate == nil && len(p.Rules) == 0, p.Aggregate != nil && c.index >= len(p.Aggregate.Keys):
		set.more = true
		return set
	}
	f.derived = append(f.derived, c)
	return set
}

func (f *flow) ofSlot(rule *lang.Rule, slot int) *nameSet {
	if constant := rule.Slots[slot].Constant; constant != nil {
		return namesAmong(constant)
	}
	set := newNameSet(true)
	for _, c := range columnsOf(rule, slot, false) {
		set = set.meet(f.start(c))
	}
	for _, l := range rule.Body {
		side := slices.Index(l.Args, slot)
		switch {
		case side < 0 || l.Negated:
		case l.Kind == lang.Equal && rule.Slots[l.Args[1-side]].Constant != nil:
			set = set.meet(namesAmong(rule.Slots[l.Args[1-side]].Constant))
		case l.Function == ":list:member" && rule.Slots[l.Args[1]].Constant != nil:
			set = set.meet(namesAmong(listItems(rule.Slots[l.Args[1]].Constant)...))
		}
	}
	return set
}

func namesAmong(constants ...*ast.Constant) *nameSet {
	set := newNameSet(false)
	for _, constant := range constants {
		if constant.Type == ast.NameType {
			set.names[constant.Symbol] = true
		}
	}
	return set
}
