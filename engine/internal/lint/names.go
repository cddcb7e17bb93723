package lint

import (
	"slices"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
	"github.com/irlog/irlog/engine/internal/lang"
)

// listedNames is how many names a warning lists when it has no suggestion.
const listedNames = 10

func (l *linter) checkNames() {
	f := &flow{vocabulary: l.Vocabulary, unseen: l.Unseen, sets: map[column]*nameSet{}}
	for _, rule := range l.rules {
		for _, m := range meetings(rule) {
			for _, c := range m.columns {
				if m.constant.Type == ast.NameType {
					l.checkName(m.at, m.constant.Symbol, c, f.of(c))
				}
			}
		}
		l.checkNameJoins(f, rule)
		for i, slot := range rule.Args {
			if constant := rule.Slots[slot].Constant; constant != nil && constant.Type == ast.NameType && !rule.Head.Library {
				l.checkTableEntry(f, rule.Pos, constant.Symbol, column{rule.Head, i})
			}
		}
	}
}

// lacks reports whether the name is suspect, and returns the one that was probably meant.
func (l *linter) lacks(set *nameSet, name string) (nearest string, suspect bool) {
	if set.names[name] || len(set.names) == 0 {
		return "", false
	}
	nearest = lang.Nearest(name, set.sorted())
	if set.more && !isSlip(name, nearest) {
		return "", false
	}
	for c := range set.stored {
		// The inputs have the last word on a vocabulary, but a rule that filters it is not overruled.
		known := l.Vocabulary(c.predicate.Label, c.predicate.Columns[c.index])
		if l.Holds != nil && !slices.Contains(known.Names, name) && l.Holds(c.predicate.Label, c.index, name) {
			return "", false
		}
	}
	return nearest, true
}

func (l *linter) checkName(at lang.Position, name string, c column, set *nameSet) {
	nearest, suspect := l.lacks(set, name)
	switch {
	case !suspect:
	case set.more:
		l.warn(locate(at, name), "%s is not known to hold %s%s", c, name, didYouMean(nearest))
	case nearest == "" && len(set.names) <= listedNames:
		l.warn(locate(at, name), "%s never holds %s; its names are %s", c, name, strings.Join(set.sorted(), ", "))
	default:
		l.warn(locate(at, name), "%s never holds %s%s", c, name, didYouMean(nearest))
	}
}

// checkNameJoins finds a variable in two stored columns of names that have none in common.
func (l *linter) checkNameJoins(f *flow, rule *lang.Rule) {
	first := map[int]column{}
	for _, literal := range rule.Body {
		for i, slot := range literal.Args {
			here := column{literal.Predicate, i}
			if !literal.Positive() || !here.predicate.Stored || here.sort() != lang.NameSort {
				continue
			}
			if other, seen := first[slot]; !seen {
				first[slot] = here
			} else if a, b := f.of(other), f.of(here); !a.more && !b.more && len(a.meet(b).names) == 0 {
				name := rule.SlotText(slot)
				l.warn(locate(literal.Pos, name), "%s joins unlike columns, which never match: %s and %s have no name in common", name, other, here)
			}
		}
	}
}

// checkTableEntry checks a name in a user's own table, such as divides(/sdvi), against the built-in
// columns that rules join the table with. One of them must be able to hold it.
func (l *linter) checkTableEntry(f *flow, at lang.Position, name string, table column) {
	var best column
	for _, c := range l.joinedWith(table) {
		nearest, suspect := l.lacks(f.of(c), name)
		if !suspect {
			return
		}
		if isSlip(name, nearest) {
			best = c
		}
	}
	if best.predicate != nil {
		l.checkName(at, name, best, f.of(best))
	}
}

// joinedWith returns the built-in columns that a user's column meets, also by way of other such columns.
func (l *linter) joinedWith(table column) []column {
	var builtIn []column
	reached := []column{table}
	reach := func(c column) {
		if c.predicate.Library {
			builtIn = append(builtIn, c)
		} else if !slices.Contains(reached, c) {
			reached = append(reached, c)
		}
	}
	for i := 0; i < len(reached); i++ {
		for _, rule := range l.readers()[reached[i].predicate] {
			for _, literal := range rule.Body {
				if literal.Predicate != reached[i].predicate {
					continue
				}
				slot := literal.Args[reached[i].index]
				for _, c := range columnsOf(rule, slot, true) {
					reach(c)
				}
				if index := slices.Index(rule.Args, slot); index >= 0 && !rule.Head.Library {
					reach(column{rule.Head, index})
				}
			}
		}
	}
	return builtIn
}

func (l *linter) readers() map[*lang.Predicate][]*lang.Rule {
	if l.readBy == nil {
		l.readBy = map[*lang.Predicate][]*lang.Rule{}
		for _, rule := range l.rules {
			for _, literal := range rule.Body {
				l.readBy[literal.Predicate] = append(l.readBy[literal.Predicate], rule)
			}
		}
	}
	return l.readBy
}

// NeedsRules reports whether a check of the picked rules depends on what built-in rules derive.
// If not, a program that was compiled without them, which is much quicker, gives the same warnings.
func NeedsRules(program *lang.Program, picked func(*lang.Rule) bool) bool {
	hasName, readsDerived := false, false
	for _, p := range program.Predicates {
		for _, rule := range p.Rules {
			if !rule.ByUser {
				continue
			}
			for _, m := range meetings(rule) {
				hasName = hasName || picked(rule) && m.constant.Type == ast.NameType
			}
			for _, literal := range rule.Body {
				for i, slot := range literal.Args {
					q := literal.Predicate
					readsDerived = readsDerived || q != nil && q.Library && !q.Stored && q.ColumnSort(i)&lang.NameSort != 0 && rule.Slots[slot].Name != "_"
				}
			}
		}
	}
	return hasName && readsDerived
}
