package engine

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// Random programs have two sorts of value: the numbers below domain, and entities in several modules.
// A signature has n or e for each column, and a variable's name starts with N or E.
const (
	domain            = 4
	modules           = 3
	entitiesPerModule = 3
	entityBase        = 100 // the naive evaluator writes entity i of module m as 100 + 10m + i
)

type predicate struct {
	name, signature string
	level           int // negation and aggregates read only lower levels
}

var storedPredicates = []predicate{{"a", "en", 0}, {"b", "ee", 0}, {"c", "nn", 0}, {"d", "nee", 0}, {"u", "e", 0}}

// A premise is an atom, a comparison (Args[0] op Args[1]) or a step (Args[0] = (Args[1] + 1) mod domain).
type premise struct {
	name    string
	negated bool
	args    []string
}

type clause struct {
	head    premise
	body    []premise
	reducer string // of the variable reduced; the head's last column is the result, and the rest are the keys
	reduced string
}

type randomProgram struct {
	derived []predicate
	clauses []clause
	stored  map[string][][]int
}

func (p premise) String() string {
	switch p.name {
	case "<", "<=", "=", "!=":
		return p.args[0] + " " + p.name + " " + p.args[1]
	case "step":
		return fmt.Sprintf("%s = fn:mod(fn:plus(%s, 1), %d)", p.args[0], p.args[1], domain)
	}
	return map[bool]string{true: "!"}[p.negated] + p.name + "(" + strings.Join(p.args, ", ") + ")"
}

func (c clause) text(body []premise) string {
	parts := make([]string, len(body))
	for i, p := range body {
		parts[i] = p.String()
	}
	text := c.head.String() + " :- " + strings.Join(parts, ", ")
	if c.reducer != "" {
		keys := c.head.args[:len(c.head.args)-1]
		text += fmt.Sprintf(" |> do fn:group_by(%s), let Result = fn:%s(%s)", strings.Join(keys, ", "), c.reducer, c.reduced)
	}
	return text + " .\n"
}

func drawProgram(t *rapid.T) *randomProgram {
	program := &randomProgram{stored: map[string][][]int{}}
	for _, p := range storedPredicates {
		for range rapid.IntRange(0, 14).Draw(t, "rows") {
			module := rapid.IntRange(0, modules-1).Draw(t, "module")
			var row []int
			for _, sort := range p.signature {
				if sort == 'n' {
					row = append(row, rapid.IntRange(0, domain-1).Draw(t, "number"))
				} else {
					row = append(row, entityBase+10*module+rapid.IntRange(0, entitiesPerModule-1).Draw(t, "entity"))
				}
			}
			program.stored[p.name] = append(program.stored[p.name], row)
		}
	}
	level := 1
	for i := range rapid.IntRange(1, 7).Draw(t, "predicates") {
		level += rapid.IntRange(0, 1).Draw(t, "rise")
		signature := rapid.SampledFrom([]string{"ee", "en", "e", "ne", "nn", "n", "een", "ene", ""}).Draw(t, "signature")
		program.derived = append(program.derived, predicate{fmt.Sprint("p", i), signature, level})
	}
	for _, p := range program.derived {
		for range rapid.IntRange(1, 3).Draw(t, "rules") {
			program.clauses = append(program.clauses, program.drawClause(t, p))
		}
	}
	return program
}

func (program *randomProgram) below(level int) []predicate {
	return slices.DeleteFunc(slices.Concat(storedPredicates, program.derived), func(p predicate) bool { return p.level >= level })
}

// A clauseDrawer knows which variables have a value so far.
type clauseDrawer struct {
	*rapid.T
	clause
	bound map[rune][]string
}

func (d *clauseDrawer) atom(p predicate, negated bool) {
	atom := premise{name: p.name, negated: negated}
	for _, sort := range p.signature {
		arg := fmt.Sprint(strings.ToUpper(string(sort)), rapid.IntRange(0, 2).Draw(d.T, "variable"))
		switch choice := rapid.IntRange(0, 9).Draw(d.T, "argument"); {
		case choice == 9 && sort == 'n':
			arg = fmt.Sprint(rapid.IntRange(0, domain-1).Draw(d.T, "constant"))
		case choice == 8 || negated && !slices.Contains(d.bound[sort], arg):
			arg = "_"
		case !slices.Contains(d.bound[sort], arg):
			d.bound[sort] = append(d.bound[sort], arg)
		}
		atom.args = append(atom.args, arg)
	}
	d.body = append(d.body, atom)
}

func (d *clauseDrawer) variable(sort rune) string {
	for len(d.bound[sort]) == 0 {
		d.bound['e'], d.bound['n'] = append(d.bound['e'], "E0"), append(d.bound['n'], "N0")
		d.body = append(d.body, premise{name: "a", args: []string{"E0", "N0"}})
	}
	return rapid.SampledFrom(d.bound[sort]).Draw(d.T, "bound")
}

func (program *randomProgram) drawClause(t *rapid.T, head predicate) clause {
	d := &clauseDrawer{T: t, clause: clause{head: premise{name: head.name}}, bound: map[rune][]string{}}
	aggregates := strings.HasSuffix(head.signature, "n") && rapid.IntRange(0, 3).Draw(t, "aggregates") == 3
	readable := program.below(head.level + 1)
	if aggregates {
		readable = program.below(head.level)
	}
	for range rapid.IntRange(1, 3).Draw(t, "atoms") {
		d.atom(rapid.SampledFrom(readable).Draw(t, "predicate"), false)
	}
	for range rapid.IntRange(0, 2).Draw(t, "others") {
		sort := rapid.SampledFrom([]rune("en")).Draw(t, "sort")
		switch kind := rapid.SampledFrom([]string{"!", "!", "<", "<=", "=", "!=", "step"}).Draw(t, "kind"); kind {
		case "!":
			d.atom(rapid.SampledFrom(program.below(head.level)).Draw(t, "negated"), true)
		case "step":
			step := premise{name: kind, args: []string{"N3", d.variable('n')}}
			d.body, d.bound['n'] = append(d.body, step), append(d.bound['n'], "N3")
		default:
			comparison := premise{name: kind, args: []string{d.variable(sort), d.variable(sort)}}
			d.body = append(d.body, comparison)
		}
	}
	for _, sort := range head.signature {
		d.head.args = append(d.head.args, d.variable(sort))
	}
	if keys := d.head.args[:max(len(d.head.args)-1, 0)]; aggregates && (len(keys) < 2 || keys[0] != keys[1]) {
		if d.reducer = rapid.SampledFrom([]string{"count", "sum", "min", "max"}).Draw(t, "reducer"); d.reducer != "count" {
			d.reduced = d.head.args[len(keys)]
		}
		d.head.args[len(keys)] = "Result"
	}
	return d.clause
}
