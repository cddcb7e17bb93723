package proof

import (
	"fmt"
	"slices"

	"github.com/irlog/irlog/engine/internal/eval"
	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/facts"
)

// absenceDepth is how many predicates deep the want of a fact is followed.
const absenceDepth = 4

// An attempt is a rule's premises as far as the first that cannot hold along with those before it.
type attempt struct {
	*Proof
	rule   *lang.Rule
	failed *lang.Literal // nil if none does
	slots  []facts.Value
}

func (p *prover) attempt(rule *lang.Rule, given []facts.Value) (*attempt, error) {
	bound := make([]bool, len(given))
	for slot, v := range given {
		bound[slot] = v != facts.None
	}
	ordered, _ := rule.SafeOrder(bound)
	a := &attempt{Proof: &Proof{Fact: "by the rule at " + place(rule.Pos), Place: place(rule.Pos)}, rule: rule, slots: given}
	for n, l := range ordered {
		example, err := p.example(rule, ordered[:n+1], given)
		if err != nil {
			return nil, err
		}
		if example != nil {
			a.slots = example
			continue
		}
		for _, shown := range ordered[:n+1] {
			a.Premises = append(a.Premises, &Proof{Fact: p.text(rule, shown, a.slots), Holds: shown != l})
		}
		a.failed = l
		return a, nil
	}
	a.Note = "every premise holds, but the merge has replaced the row"
	return a, nil
}

// example returns the slots of one solution of some premises, or nil.
func (p *prover) example(rule *lang.Rule, literals []*lang.Literal, given []facts.Value) (example []facts.Value, err error) {
	tried := 0
	err = p.solver(rule).Solve(rule, literals, given, func(slots []facts.Value) bool {
		if example == nil || p.earlier(slots, example) {
			example = slices.Clone(slots)
		}
		tried++
		return tried < solutionsTried
	})
	// A function may fail here that a later premise guards; then this premise is the one that fails.
	if fault, ok := err.(*lang.Error); ok && fault.Cause == nil { //nolint:errorlint // a stop has a cause
		return example, nil
	}
	return example, err
}

// deepen shows why the failed premise of an attempt fails.
func (p *prover) deepen(a *attempt, depth int) error {
	l := a.failed
	if l == nil || l.Kind != lang.Atom {
		return nil
	}
	proof, pattern := a.Premises[len(a.Premises)-1], pick(a.slots, l.Args)
	return p.within(a.rule, l, func() error { return p.explainFailure(proof, l, pattern, depth) })
}

func (p *prover) explainFailure(proof *Proof, l *lang.Literal, pattern []facts.Value, depth int) error {
	if l.Predicate.CountsRounds() {
		proof.Note = fmt.Sprint("the round is ", p.rounds[l.Predicate.Cycle])
		return nil
	}
	if !l.Negated {
		return p.absent(proof, l.Predicate, pattern, depth)
	}
	row, err := p.Witness(l, pattern)
	if err != nil || row == nil {
		return err
	}
	obstacle, err := p.prove(l.Predicate, row, max(depth, p.maxDepth-absenceDepth))
	proof.Premises = []*Proof{obstacle}
	return err
}

// absent adds to the proof why each rule of a predicate gives no row that matches. The rules that
// get furthest come first, and only they are followed further.
func (p *prover) absent(proof *Proof, predicate *lang.Predicate, row []facts.Value, depth int) error {
	if predicate.Aggregate != nil {
		return p.absentGroup(proof, predicate, row, depth)
	}
	key := fmt.Sprint("absent", predicate.ID, p.rounds[predicate.Cycle], row)
	err := p.noteNearMiss(proof, predicate, row)
	if err != nil || predicate.Stored || p.shown[key] || depth >= min(absenceDepth, p.maxDepth) || depth > 0 && p.isTable(predicate) {
		return err
	}
	p.shown[key] = true
	var attempts []*attempt
	for _, rule := range predicate.Rules {
		if slots, fits := p.WithHead(rule, row); fits && rule.AppliesIn(p.rounds[predicate.Cycle]) {
			a, err := p.attempt(rule, slots)
			if err != nil {
				return err
			}
			attempts = append(attempts, a)
		}
	}
	slices.SortStableFunc(attempts, func(a, b *attempt) int { return len(b.Premises) - len(a.Premises) })
	for _, a := range attempts {
		if proof.Premises = append(proof.Premises, a.Proof); len(a.Premises) == len(attempts[0].Premises) {
			if err := p.deepen(a, depth+1); err != nil {
				return err
			}
		}
	}
	if attempts == nil && proof.Note == "" {
		proof.Note = "no rule or fact matches it"
	}
	return nil
}

// noteNearMiss names a row that differs only in the last of several given columns.
func (p *prover) noteNearMiss(proof *Proof, predicate *lang.Predicate, row []facts.Value) error {
	var given []int
	for column, v := range row {
		if v != facts.None {
			given = append(given, column)
		}
	}
	if len(given) < 2 || predicate.OnDemand() {
		return nil
	}
	pattern := slices.Clone(row)
	pattern[given[len(given)-1]] = facts.None
	near, err := p.Witness(&lang.Literal{Predicate: predicate}, pattern)
	if near != nil {
		proof.Note = "there is " + p.atom(predicate, near)
	}
	return err
}

func (p *prover) absentGroup(proof *Proof, predicate *lang.Predicate, row []facts.Value, depth int) error {
	aggregate := predicate.Aggregate
	groups, err := p.Table(predicate)
	if err != nil {
		return err
	}
	member := slices.Repeat([]facts.Value{facts.None}, aggregate.Input.Arity())
	var columns []int
	for i, column := range aggregate.Keys {
		if member[column] = row[i]; row[i] != facts.None {
			columns = append(columns, i)
		}
	}
	if actual := eval.Matching(groups, columns, pick(row, columns)); actual != nil {
		other, err := p.group(predicate, slices.MinFunc(actual, p.Terms.CompareRows), p.maxDepth)
		proof.Note, proof.Premises = "the group has another result", []*Proof{other}
		return err
	}
	proof.Note = "the group has no rows"
	return p.absent(proof, aggregate.Input, member, depth-1)
}
