package lint

import (
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
)

// checkHidden names the built-in predicates that the user's own hide.
func (l *linter) checkHidden() {
	for _, p := range l.Program.Predicates {
		if l.Program.Query != nil || !l.Library.Hides(p) {
			continue
		}
		remedy := "give yours another name to use both"
		if l.Library.IsOpen(p.Name) {
			remedy = "to add to it instead, write: Decl " + l.Library.Head(p.Name) + " descr [extends()]."
		}
		l.warn(p.Pos, "%s is your own predicate, and hides the built-in one from your rules and queries; %s", p.Label, remedy)
	}
}

// checkHeads finds rules that were meant to add to one predicate and make another. A predicate that
// is declared, or that another one reads, was named on purpose.
func (l *linter) checkHeads() {
	known, read := l.Library.PublicNames(), map[*lang.Predicate]bool{}
	for _, p := range l.Program.Predicates {
		for _, q := range p.Reads() {
			read[q] = read[q] || q != p
		}
	}
	for _, rule := range l.rules {
		head := rule.Head
		if head.Library || head.Decl != nil || read[head] || slices.Contains(l.Asked, head.Label) || head == l.Program.Query || rule != head.Rules[0] {
			continue
		}
		i := slices.IndexFunc(known, func(name string) bool { return isSlip(head.Label, name) })
		place, private := l.Library.PrivatePlace(head)
		switch sibling := l.meantSibling(rule); {
		case private:
			l.warn(rule.Pos, "%s is a new predicate, which nothing reads; the one at %s is private, and takes no rules (irlog schema lists the open predicates)", head.Label, place)
		case i >= 0 && l.Library.IsOpen(known[i]):
			l.warn(rule.Pos, "%s is a new predicate, which nothing reads; did you mean %s?", head.Label, known[i])
		case i >= 0:
			l.warn(rule.Pos, "%s is one letter from the built-in %s, and does not add to it; choose another name, or declare it with Decl", head.Label, known[i])
		case sibling != nil:
			l.warn(rule.Pos, "%s is a new predicate, which nothing reads; did you mean %s?", head.Label, sibling.Label)
		}
	}
}

// meantSibling returns the user's own predicate that the rule belongs to, if that is plain. One letter
// is too little to go by, as is_sdiv and is_udiv show, unless the rule looks like its recursive case.
func (l *linter) meantSibling(rule *lang.Rule) *lang.Predicate {
	head := rule.Head
	for _, p := range l.Program.Predicates {
		if p.Library || p.Arity() != head.Arity() || len(head.Rules) > 1 || len(p.Label) < 4 || !isSlip(head.Label, p.Label) {
			continue
		}
		step := func(literal *lang.Literal) bool {
			return literal.Positive() && literal.Predicate == p && !slices.Equal(literal.Args, rule.Args)
		}
		last := min(len(p.Label), len(head.Label)) - 1
		if isSwap(head.Label, p.Label) || p.Label[:last] != head.Label[:last] && slices.ContainsFunc(rule.Body, step) {
			return p
		}
	}
	return nil
}
