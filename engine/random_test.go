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
	entitiesPerModule = 5
	entityBase        = 1_000_000_000 // beyond any sum; the naive evaluator writes entity i of module m as this + 10m + i
)

type predicate struct {
	name, signature string
	level           int // negation and aggregates read only lower levels
	kind            kind
}

type kind int

const (
	plain    kind = iota
	deferred      // its first column is an input
	merged        // it keeps the greatest number for each entity
	staged        // those of consecutive levels share their rounds
)

// A clock tells in which round a staged premise is read, or to which a rule adds.
type clock string

const (
	firstRound clock = "0"
	thisRound  clock = "R"
	nextRound  clock = "Next"
	lastRound  clock = "_"
)

var storedPredicates = []predicate{{"a", "en", 0, plain}, {"b", "ee", 0, plain}, {"c", "nn", 0, plain}, {"d", "nee", 0, plain}, {"u", "e", 0, plain}}

// A premise is an atom, a comparison (Args[0] op Args[1]) or a step (Args[0] = (Args[1] + 1) mod domain).
type premise struct {
	name    string
	negated bool
	args    []string
	round   clock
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
	limit   int // of the rounds
	// renamed numbers entities, through all modules, whose names are stored in another way, and so match no earlier ones.
	renamed []int
}

func (p premise) String() string {
	switch p.name {
	case "<", "<=", "=", "!=":
		return p.args[0] + " " + p.name + " " + p.args[1]
	case "step":
		return fmt.Sprintf("%s = fn:mod(fn:plus(%s, 1), %d)", p.args[0], p.args[1], domain)
	}
	return map[bool]string{true: "!"}[p.negated] + p.name + "(" + p.round.before(p.args) + ")"
}

// before writes a list of arguments, with the round first if there is one.
func (k clock) before(args []string) string {
	if k != "" {
		args = slices.Concat([]string{string(k)}, args)
	}
	return strings.Join(args, ", ")
}

const greaterOf = `Decl greater(A, B, C) descr [mode("+", "+", "-"), deferred()].
greater(A, B, C) :- C = fn:greatest(A, B).
`

func (program *randomProgram) declarations() string {
	text := greaterOf
	for _, p := range program.derived {
		columns := strings.Split("ABC", "")[:len(p.signature)]
		switch p.kind {
		case deferred:
			text += fmt.Sprintf("Decl %s(A, B) descr [mode(\"+\", \"-\"), deferred()].\n", p.name)
		case merged:
			text += fmt.Sprintf("Decl %s(A, B) descr [fundep([A], [B]), merge([B], \"greater\")].\n", p.name)
		case staged:
			text += fmt.Sprintf("Decl %s(%s) descr [staged(R, %d)].\n", p.name, thisRound.before(columns), program.limit)
		case plain:
		}
	}
	return text
}

// suitsMangle reports whether the program avoids what Mangle's engine gets wrong.
func (program *randomProgram) suitsMangle() bool {
	return !slices.ContainsFunc(program.derived, func(p predicate) bool { return p.kind == deferred || p.kind == merged })
}

func (c clause) text(body []premise) string {
	parts := make([]string, len(body))
	for i, p := range body {
		parts[i] = p.String()
	}
	if c.head.round == nextRound {
		parts = append(parts, "Next = fn:plus(R, 1)")
	}
	text := c.head.String() + " :- " + strings.Join(parts, ", ")
	if c.reducer != "" {
		keys := c.head.args[:len(c.head.args)-1]
		text += fmt.Sprintf(" |> do fn:group_by(%s), let Result = fn:%s(%s)", c.head.round.before(keys), c.reducer, c.reduced)
	}
	return text + " .\n"
}

func (p predicate) drawRow(t *rapid.T) (row []int) {
	module := rapid.IntRange(0, modules-1).Draw(t, "module")
	for _, sort := range p.signature {
		if sort == 'n' {
			row = append(row, rapid.IntRange(0, domain-1).Draw(t, "number"))
		} else {
			row = append(row, entityBase+10*module+rapid.IntRange(0, entitiesPerModule-1).Draw(t, "entity"))
		}
	}
	return row
}

// drawProgram draws predicates of the given kinds, or else of all.
func drawProgram(t *rapid.T, kinds ...kind) *randomProgram {
	if kinds == nil {
		kinds = []kind{plain, staged, plain, deferred, plain, merged}
	}
	program := &randomProgram{stored: map[string][][]int{}, limit: rapid.IntRange(0, 4).Draw(t, "limit")}
	for _, p := range storedPredicates {
		for range rapid.SampledFrom([]int{20, 30, 12, 5, 1, 0}).Draw(t, "rows") {
			program.stored[p.name] = append(program.stored[p.name], p.drawRow(t))
		}
	}
	level, last, cycles := 1, plain, 0
	for i := range rapid.IntRange(2, 9).Draw(t, "predicates") {
		p := predicate{name: fmt.Sprint("p", i), kind: rapid.SampledFrom(kinds).Draw(t, "kind")}
		p.signature = rapid.SampledFrom([]string{"ee", "en", "e", "ne", "nn", "n", "een", "ene", ""}).Draw(t, "signature")
		if last == staged && rapid.Bool().Draw(t, "same cycle") {
			p.kind = staged
		} else if p.kind == staged && last != staged {
			if cycles++; cycles > 1 {
				p.kind = plain
			}
		}
		if p.kind == deferred || p.kind == merged {
			p.signature = "en"
		}
		if p.kind == merged || last == merged || p.kind == staged != (last == staged) || rapid.Bool().Draw(t, "rise") {
			level++
		}
		p.level, last = level, p.kind
		program.derived = append(program.derived, p)
	}
	for _, p := range program.derived {
		if p.kind == staged {
			program.clauses = append(program.clauses, program.drawClause(t, p, firstRound))
		}
		for range rapid.IntRange(1, 3).Draw(t, "rules") {
			var round clock
			if p.kind == staged {
				round = rapid.SampledFrom([]clock{nextRound, thisRound}).Draw(t, "round")
			}
			program.clauses = append(program.clauses, program.drawClause(t, p, round))
		}
		program.drawCustomary(t, p)
	}
	return program
}

// drawCustomary may add the rule that such a predicate mostly has, which chance would seldom give.
func (program *randomProgram) drawCustomary(t *rapid.T, p predicate) {
	if !rapid.Bool().Draw(t, "customary") {
		return
	}
	args := strings.Split("ABC", "")[:len(p.signature)]
	c := clause{head: premise{name: p.name, args: args}, body: []premise{{name: p.name, args: args}}}
	switch {
	case p.kind == staged: // it accumulates
		c.head.round, c.body[0].round = nextRound, thisRound
	case p.kind != deferred && strings.HasPrefix(p.signature, "e"): // it spreads along b
		c.head.args, c.body = slices.Concat([]string{"To"}, args[1:]), append(c.body, premise{name: "b", args: []string{"A", "To"}})
	default:
		return
	}
	program.clauses = append(program.clauses, c)
}

func (program *randomProgram) members() []predicate {
	return slices.DeleteFunc(slices.Clone(program.derived), func(p predicate) bool { return p.kind != staged })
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
	round := d.head.round
	if p.kind != staged {
		round = ""
	} else if round == "" {
		round = lastRound
	}
	d.atomIn(round, p, negated)
}

func (d *clauseDrawer) atomIn(round clock, p predicate, negated bool) {
	atom := premise{name: p.name, negated: negated, round: round}
	for column, sort := range p.signature {
		if p.kind == deferred && column == 0 {
			atom.args = append(atom.args, d.variable(sort))
			continue
		}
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

func (program *randomProgram) drawClause(t *rapid.T, head predicate, round clock) clause {
	d := &clauseDrawer{T: t, clause: clause{head: premise{name: head.name, round: round}}, bound: map[rune][]string{}}
	aggregates := strings.HasSuffix(head.signature, "n") && rapid.IntRange(0, 3).Draw(t, "aggregates") == 3
	aggregates = aggregates && head.kind != deferred && round != firstRound
	readable, lower := program.below(head.level+1), program.below(head.level)
	if aggregates || head.kind == merged {
		readable = lower
	}
	// A call may not come back to itself but through a table.
	readable = slices.DeleteFunc(slices.Clone(readable), func(p predicate) bool { return p.kind == deferred && head.kind == deferred && p.level == head.level })
	atoms := rapid.IntRange(1, 3).Draw(t, "atoms")
	switch members := slices.DeleteFunc(slices.Clone(readable), func(p predicate) bool { return p.kind != staged }); {
	case head.kind == deferred: // only a comparison has the input, so that no table could hold the rows
		d.body = []premise{{name: "a", args: []string{"E0", "N0"}}, {name: "<=", args: []string{"E0", "E9"}}}
		d.bound, atoms = map[rune][]string{'e': {"E0"}, 'n': {"N0"}}, atoms-1
	case round == thisRound && len(members) > 0:
		d.atom(rapid.SampledFrom(members).Draw(t, "member"), false)
		atoms--
	case round == thisRound, round == nextRound:
		d.head.round, atoms = nextRound, atoms-1
		d.atomIn(thisRound, rapid.SampledFrom(program.members()).Draw(t, "member"), false)
		if rapid.Bool().Draw(t, "negates the round before") {
			d.atomIn(thisRound, rapid.SampledFrom(program.members()).Draw(t, "member"), true)
		}
	}
	for range atoms {
		d.atom(rapid.SampledFrom(readable).Draw(t, "predicate"), false)
	}
	for range rapid.IntRange(0, 2).Draw(t, "others") {
		sort := rapid.SampledFrom([]rune("en")).Draw(t, "sort")
		switch kind := rapid.SampledFrom([]string{"!", "!", "<", "<=", "=", "!=", "step"}).Draw(t, "kind"); kind {
		case "!":
			d.atom(rapid.SampledFrom(lower).Draw(t, "negated"), true)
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
	if head.kind == deferred {
		d.head.args[0] = "E9"
	}
	if keys := d.head.args[:max(len(d.head.args)-1, 0)]; aggregates && (len(keys) < 2 || keys[0] != keys[1]) {
		if d.reducer = rapid.SampledFrom([]string{"count", "sum", "min", "max"}).Draw(t, "reducer"); d.reducer != "count" {
			d.reduced = d.head.args[len(keys)]
		}
		d.head.args[len(keys)] = "Result"
	}
	return d.clause
}
