// Package proof explains why a fact holds, or why not, from the finished tables of an evaluation.
// It searches backwards, so evaluations record nothing for it but the round of each row.
package proof

import (
	"fmt"
	"slices"
	"strings"

	"github.com/irlog/irlog/engine/internal/eval"
	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/facts"
)

// A Proof is one step of an explanation.
type Proof struct {
	Fact  string
	Holds bool
	// Place is the file and line of the rule that gives the fact, or that fails to.
	Place string
	Note  string
	// Stated holds the row of a fact that an extractor stated.
	Stated []facts.Value
	// Premises are those of the rule. Under a fact that does not hold there is one for each rule that
	// could give it, and under that the rule's premises as far as the first that fails.
	Premises []*Proof
}

const (
	solutionsTried = 10_000 // in search of the shortest
	membersShown   = 5      // of an aggregate's group
)

type prover struct {
	// The evaluation is the one that has the tables at hand: of one module, or else whole.
	*eval.Evaluation
	whole    *eval.Evaluation
	shown    map[string]bool
	tables   map[*lang.Stratum]bool
	rounds   map[*lang.Cycle]int // of the cycles that the proof is in
	calls    map[string]int      // the rounds of rows of on-demand predicates
	maxDepth int
}

// Explain proves the first answer of the query, or shows why it has none. It starts in e, which
// may have its focus on a module, and turns to whole for what lies outside that.
func Explain(e, whole *eval.Evaluation, query *lang.Predicate, maxDepth int) (*Proof, error) {
	p := &prover{Evaluation: e, whole: whole, shown: map[string]bool{}, tables: map[*lang.Stratum]bool{}, rounds: map[*lang.Cycle]int{}, calls: map[string]int{}, maxDepth: maxDepth}
	table, err := e.Table(query)
	if err != nil {
		return nil, err
	}
	var root *Proof
	if table.Len() == 0 {
		slots, _ := e.WithHead(query.Rules[0], nil)
		var failed *attempt
		if failed, err = p.attempt(query.Rules[0], slots); err == nil {
			root, err = failed.Proof, p.deepen(failed, 0)
		}
	} else {
		first := table.Row(0)
		for i := range table.Len() {
			if e.Terms.CompareRows(table.Row(i), first) < 0 {
				first = table.Row(i)
			}
		}
		root, err = p.prove(query, first[:query.Arity()], -1)
	}
	if err != nil {
		return nil, err
	}
	if len(root.Premises) == 1 {
		root = root.Premises[0]
	} else {
		root.Fact, root.Place = strings.TrimSpace(query.Rules[0].Pos.File.Text), ""
	}
	if table.Len() > 1 {
		root.Note = strings.TrimPrefix(fmt.Sprintf("%s; the first of %d answers", root.Note, table.Len()), "; ")
	}
	return root, nil
}

func place(at lang.Position) string {
	if at.File == nil {
		return ""
	}
	return fmt.Sprintf("%s:%d", at.File.Path, at.Line)
}

func (p *prover) prove(predicate *lang.Predicate, row []facts.Value, depth int) (*Proof, error) {
	proof := &Proof{Fact: p.atom(predicate, row), Holds: true}
	if predicate.Stored {
		proof.Stated = slices.Clone(row)
		return proof, nil
	}
	if predicate.Aggregate != nil {
		return p.group(predicate, row, depth)
	}
	if predicate.Accumulates() {
		last := p.rounds[predicate.Cycle]
		defer p.rewind(predicate.Cycle, last)
		if first := p.rewindToFirst(predicate, row); first < last {
			proof.Note = fmt.Sprint("carried from round ", first)
		}
	}
	rule, slots, _, err := p.derivation(predicate, row)
	key := fmt.Sprint(predicate.ID, p.rounds[predicate.Cycle], row)
	switch {
	case err != nil:
		return nil, err
	case rule == nil && predicate.Merge != nil:
		proof.Place, proof.Note = place(predicate.Decl.Pos), p.mergeNote(predicate, row)
		return proof, nil
	case rule == nil && p.Given[predicate.Name] == nil:
		proof.Note = "from a row that a merge has since replaced"
		return proof, nil
	case rule == nil:
		proof.Note = "from " + predicate.Name + ".facts"
		return proof, nil
	}
	switch proof.Place = place(rule.Pos); {
	case len(rule.Body) == 0, depth > 0 && p.isTable(predicate):
	case p.shown[key]:
		proof.Note = "shown above"
	case depth >= p.maxDepth:
		proof.Note = "a greater --depth shows more"
	default:
		p.shown[key] = true
		proof.Premises, err = p.premises(rule, rule.Body, slots, depth)
	}
	return proof, err
}

// mergeNote explains a row of a merged predicate that no rule gives from rows that still stand.
func (p *prover) mergeNote(predicate *lang.Predicate, row []facts.Value) string {
	merge := predicate.Merge
	table, _ := p.Table(predicate)
	var values []facts.Value
	for i := range table.Candidates.Matches(merge.Key, row) {
		if table.Candidates.Round(i) <= table.Round(table.Find(row)) {
			values = append(values, table.Candidates.Row(i)[merge.Column])
		}
	}
	if slices.Contains(values, row[merge.Column]) {
		return "from a row that a merge has since replaced"
	}
	slices.SortFunc(values, p.Terms.Compare)
	var texts []string
	for _, v := range values[:min(len(values), membersShown)] {
		texts = append(texts, p.Terms.Source(v))
	}
	if len(values) > membersShown {
		texts = append(texts, "...")
	}
	return "merged by " + merge.With.Label + " from " + strings.Join(texts, ", ")
}

// isTable reports whether a built-in predicate is the same for every program, like the list of
// primitive types. How such a table is made explains nothing about the program.
func (p *prover) isTable(predicate *lang.Predicate) bool {
	fixed, known := p.tables[predicate.Stratum]
	if !known {
		fixed = !slices.ContainsFunc(predicate.Stratum.Predicates, func(q *lang.Predicate) bool {
			return !q.Library || q.Stored || q.Open || slices.ContainsFunc(q.Reads(), func(read *lang.Predicate) bool {
				return read.Stratum != q.Stratum && !p.isTable(read)
			})
		})
		p.tables[predicate.Stratum] = fixed
	}
	return fixed
}

// derivation returns a rule and its slots that give the row from rows of earlier rounds.
func (p *prover) derivation(predicate *lang.Predicate, row []facts.Value) (best *lang.Rule, bestSlots []facts.Value, bestRound int, err error) {
	limit := 0
	if !predicate.OnDemand() {
		limit = p.round(predicate, row)
	}
	for _, rule := range predicate.Rules {
		slots, fits := p.WithHead(rule, row)
		if !fits || !rule.AppliesIn(p.rounds[predicate.Cycle]) {
			continue
		}
		tried := 0
		err := p.solver(rule).Solve(rule, rule.Body, slots, func(slots []facts.Value) bool {
			round := 0
			for _, l := range rule.Body {
				if l.Positive() && rule.IsRecursive(l) {
					round = max(round, p.round(l.Predicate, pick(slots, l.Args)))
				}
			}
			if limit > 0 && round >= limit {
				return true
			}
			if best == nil || round < bestRound || round == bestRound && rule == best && p.earlier(slots, bestSlots) {
				best, bestSlots, bestRound = rule, slices.Clone(slots), round
			}
			tried++
			return tried < solutionsTried
		})
		if err != nil || best != nil && bestRound == 0 {
			return best, bestSlots, bestRound, err
		}
	}
	return best, bestSlots, bestRound, nil
}

func (p *prover) solver(rule *lang.Rule) *eval.Evaluation {
	if p.Runs(rule) {
		return p.Evaluation
	}
	return p.whole
}

func (p *prover) earlier(a, b []facts.Value) bool {
	return slices.CompareFunc(a, b, func(x, y facts.Value) int {
		if x == facts.None || y == facts.None {
			return 0
		}
		return p.Terms.Compare(x, y)
	}) < 0
}

func (p *prover) round(predicate *lang.Predicate, row []facts.Value) int {
	if !predicate.Step.Recursive {
		return 0
	}
	// A call has no round of its own, but is as late as the rows that it reads.
	if predicate.OnDemand() {
		key := fmt.Sprint(predicate.ID, row)
		if _, known := p.calls[key]; !known {
			_, _, p.calls[key], _ = p.derivation(predicate, row) // the call has succeeded before
		}
		return p.calls[key]
	}
	table, _ := p.Table(predicate) // it is complete, since the row came from it
	return table.Round(table.Find(row))
}

func pick(slots []facts.Value, places []int) []facts.Value {
	row := make([]facts.Value, len(places))
	for i, place := range places {
		row[i] = slots[place]
	}
	return row
}

// text writes a premise with the values that its variables have.
func (p *prover) text(rule *lang.Rule, l *lang.Literal, slots []facts.Value) string {
	return l.Format(func(slot int) string {
		if l.Kind == lang.Atom && l.Predicate.HasRound() && slot == l.Round {
			if round, inside := p.roundRead(l); inside {
				return fmt.Sprint(round)
			}
		}
		if slots[slot] == facts.None || l.Negated && rule.Slots[slot].Name == "_" {
			return rule.SlotText(slot)
		}
		return p.Terms.Source(slots[slot])
	})
}

func (p *prover) premises(rule *lang.Rule, literals []*lang.Literal, slots []facts.Value, depth int) ([]*Proof, error) {
	var proofs []*Proof
	for _, l := range literals {
		proof := &Proof{Fact: p.text(rule, l, slots), Holds: true}
		switch {
		case l.Kind == lang.Equal && !l.Negated, l.Kind == lang.Apply && l.Function == "fn:struct":
			continue // both sides print alike
		case l.Positive() && l.Predicate.CountsRounds():
			continue // the rule does not write it
		case l.Positive():
			err := p.within(rule, l, func() (err error) {
				proof, err = p.prove(l.Predicate, pick(slots, l.Args), depth+1)
				return err
			})
			if err != nil {
				return nil, err
			}
		}
		proofs = append(proofs, proof)
	}
	return proofs, nil
}

// group explains a row of an aggregate by the rows that it was reduced from.
func (p *prover) group(predicate *lang.Predicate, row []facts.Value, depth int) (*Proof, error) {
	aggregate := predicate.Aggregate
	input, err := p.Table(aggregate.Input)
	if err != nil {
		return nil, err
	}
	members := eval.Matching(input, aggregate.Keys, row[:len(aggregate.Keys)])
	// The rows that hold a result, such as the least value, say most.
	decisive := func(member []facts.Value) (n int) {
		for i, reducer := range aggregate.Reducers {
			if len(reducer.Columns) == 1 && member[reducer.Columns[0]] == row[len(aggregate.Keys)+i] {
				n++
			}
		}
		return n
	}
	slices.SortFunc(members, p.Terms.CompareRows)
	slices.SortStableFunc(members, func(a, b []facts.Value) int { return decisive(b) - decisive(a) })
	var parts []string
	for i, reducer := range aggregate.Reducers {
		var names []string
		for _, column := range reducer.Columns {
			names = append(names, aggregate.Input.Columns[column])
		}
		parts = append(parts, fmt.Sprintf("%s = %s(%s)", p.Terms.Source(row[len(aggregate.Keys)+i]), reducer.Function, strings.Join(names, ", ")))
	}
	if parts == nil {
		parts = []string{p.Terms.Atom("fn:group_by", row)}
	}
	proof := &Proof{Fact: strings.Join(parts, ", "), Holds: true, Place: place(aggregate.Pos), Note: fmt.Sprintf("over %d rows", len(members))}
	if len(members) == 1 {
		proof.Note = "over 1 row"
	} else if len(members) > membersShown {
		proof.Note += fmt.Sprintf(", of which %d are shown", membersShown)
	}
	for _, member := range members[:min(len(members), membersShown)] {
		step, err := p.prove(aggregate.Input, member[:aggregate.Input.Arity()], depth)
		if err != nil {
			return nil, err
		}
		if len(step.Premises) == 1 {
			step = step.Premises[0]
		} else {
			step.Fact = p.bindings(aggregate.Input.Columns, member)
		}
		proof.Premises = append(proof.Premises, step)
	}
	return proof, nil
}

func (p *prover) bindings(names []string, row []facts.Value) string {
	var parts []string
	for i, name := range names {
		if name != "_" {
			parts = append(parts, name+" = "+p.Terms.Source(row[i]))
		}
	}
	return "a row with " + strings.Join(parts, ", ")
}
