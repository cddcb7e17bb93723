package lang

import (
	"regexp"
	"slices"
)

// A Warning is a predicate whose Decl says warns("other"): its last column holds messages for
// whoever asks something that depends on the other predicate.
type Warning struct {
	Label string
	Arity int
}

var warnsOf = regexp.MustCompile(`\bwarns\("(\w+)"\)`)

// Warnings returns those that bear on the named predicates. If hasRows is set, it leaves out the
// rules that need an empty stored predicate.
func (l *Library) Warnings(labels, withheld []string, hasRows func(stored string) bool) (warnings []Warning, err error) {
	applies := func(*chunk) bool { return true }
	found := l.warningsBelow(labels, applies)
	if found != nil && hasRows != nil {
		live := l.liveChunks(func(e *entry) bool {
			return e.limits || e.stored && hasRows(e.label) || e.open && slices.Contains(labels, e.label)
		}, withheld)
		found = l.warningsBelow(labels, func(c *chunk) bool { return live[c.id] })
	}
	for _, e := range found {
		unit, err := e.decl.parsed()
		if err != nil {
			return nil, err
		}
		warnings = append(warnings, Warning{e.label, len(unit.Decls[0].DeclaredAtom.Args)})
	}
	return warnings, nil
}

func (l *Library) warningsBelow(labels []string, applies func(*chunk) bool) (found []*entry) {
	seen, reached := map[*entry]bool{nil: true}, map[string]bool{}
	var walk func(e *entry)
	walk = func(e *entry) {
		if seen[e] {
			return
		}
		seen[e], reached[e.label] = true, true
		for _, c := range e.clauses {
			for i := 0; i < len(c.mentions) && applies(c); i++ {
				walk(c.mentions[i].entry)
			}
		}
	}
	for _, label := range labels {
		for _, e := range l.declared(label) {
			walk(e)
		}
	}
	for _, e := range l.ordered {
		if e.decl != nil && e.decl.says("warns") && slices.ContainsFunc(e.clauses, applies) &&
			slices.ContainsFunc(warnsOf.FindAllStringSubmatch(e.decl.text, -1), func(match []string) bool { return reached[match[1]] }) {
			found = append(found, e)
		}
	}
	return found
}
