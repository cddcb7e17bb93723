package lint

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/irlog/irlog/engine/internal/lang"
)

// A Vocabulary is the names that a column which rules do not fill can hold, in any program.
type Vocabulary struct {
	Names []string
	// Partial is set if inputs may bring others, so that only a near miss is suspect.
	Partial bool
}

// A Subject is what to check.
type Subject struct {
	Program *lang.Program
	Library *lang.Library // nil for plain Mangle
	// Rules picks the rules to check. Clauses holds their source, but for a query's.
	Rules   func(*lang.Rule) bool
	Clauses []*lang.Clause
	Decls   []*lang.Decl
	BuiltIn bool
	// Asked lists predicates that queries will read.
	Asked []string
	// Unseen is set if the user's predicates may have rows besides those of their rules.
	Unseen bool
	// Vocabulary describes a column of a stored or open predicate. It has no names if nothing is known.
	Vocabulary func(predicate, column string) Vocabulary
	// Holds reports whether the program at hand has the name in a stored column. It may be nil.
	Holds func(predicate string, column int, name string) bool
}

type linter struct {
	Subject
	rules    []*lang.Rule
	readBy   map[*lang.Predicate][]*lang.Rule
	warnings []*lang.Error
}

// Check returns the warnings, in the order of their places.
func Check(subject Subject) []*lang.Error {
	l := &linter{Subject: subject}
	for _, p := range subject.Program.Predicates {
		for _, rule := range p.Rules {
			if subject.Rules(rule) {
				l.rules = append(l.rules, rule)
			}
		}
	}
	for _, clause := range subject.Clauses {
		l.checkVariables(clause)
	}
	for _, decl := range subject.Decls {
		l.checkDescriptors(decl)
	}
	l.checkHidden()
	l.checkHeads()
	for _, rule := range l.rules {
		l.checkSorts(rule)
		l.checkProduct(rule)
	}
	l.checkNames()
	slices.SortStableFunc(l.warnings, func(a, b *lang.Error) int {
		return cmp.Or(cmp.Compare(a.Pos.File.Path, b.Pos.File.Path), a.Pos.Line-b.Pos.Line, a.Pos.Column-b.Pos.Column)
	})
	// One slip is often seen by two checks; the first says it best.
	return slices.CompactFunc(l.warnings, func(a, b *lang.Error) bool { return a.Pos == b.Pos })
}

func (l *linter) warn(at lang.Position, format string, args ...any) {
	l.warnings = append(l.warnings, at.Errorf(format, args...))
}

var token = regexp.MustCompile(`#.*|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?:/[-\w.~%]+)+|-?\w+`)

// locate moves from the start of a clause or premise to the first place where it writes word.
func locate(from lang.Position, word string) lang.Position {
	at := from
	for i, line := range strings.Split(from.File.Text, "\n")[from.Line-1:] {
		for _, match := range token.FindAllStringIndex(line, -1) {
			at.Line, at.Column = from.Line+i, len([]rune(line[:match[0]]))+1
			if line[match[0]:match[1]] == word && (i > 0 || at.Column >= from.Column) {
				return at
			}
		}
	}
	return from
}

func didYouMean(nearest string) string {
	if nearest == "" {
		return ""
	}
	return "; did you mean " + nearest + "?"
}

// A column is one column of one predicate.
type column struct {
	predicate *lang.Predicate
	index     int
}

func (c column) String() string {
	p := c.predicate
	if name := p.Columns[c.index]; name != "_" && name != "" {
		return "column " + name + " of " + p.Label
	}
	return "column " + strconv.Itoa(c.index+1) + " of " + p.Label
}

// columnsOf returns the columns in which the rule's atoms have a slot, or one that is equal to it.
func columnsOf(rule *lang.Rule, slot int, negatedToo bool) []column {
	same := []int{slot}
	for i := 0; i < len(same); i++ {
		for _, l := range rule.Body {
			if side := slices.Index(l.Args, same[i]); l.Kind == lang.Equal && !l.Negated && side >= 0 && !slices.Contains(same, l.Args[1-side]) {
				same = append(same, l.Args[1-side])
			}
		}
	}
	var columns []column
	for _, l := range rule.Body {
		for i, arg := range l.Args {
			if l.Kind == lang.Atom && (negatedToo || !l.Negated) && slices.Contains(same, arg) {
				columns = append(columns, column{l.Predicate, i})
			}
		}
	}
	return columns
}
