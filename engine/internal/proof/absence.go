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

// failure shows a rule's premises as far as the first that cannot hold along with those before it.
func (p *prover) failure(rule *lang.Rule, given []facts.Value, depth int) (*Proof, error) {
	bound := make([]bool, len(given))
	for slot, v := range given {
		bound[slot] = v != facts.None
	}
	ordered, _ := rule.SafeOrder(bound)
	proof := &Proof{Fact: "by the rule at " + place(rule.Pos), Place: place(rule.Pos)}
	slots := given
	for n, l := range ordered {
		example, err := p.example(rule, ordered[:n+1], given)
		if err != nil {
			return nil, err
		}
		if example != nil {
			slots = example
			continue
		}
		for _, held := range ordered[:n] {
			proof.Premises = append(proof.Premises, &Proof{Fact: p.text(rule, held, slots), Holds: true})
		}
		failed, err := p.failedPremise(rule, l, slots, depth)
		proof.Premises = append(proof.Premises, failed)
		return proof, err
	}
	proof.Note = "every premise holds, but the merge has replaced the row"
	return proof, nil
}

// example returns the slots of one solution of some premises, or nil.
func (p *prover) example(rule *lang.Rule, literals []*lang.Literal, given []facts.Value) (example []facts.Value, err error) {
	tried := 0
	err = p.Solve(rule, literals, given, func(slots []facts.Value) bool {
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

func (p *prover) failedPremise(rule *lang.Rule, l *lang.Literal, slots []facts.Value, depth int) (*Proof, error) {
	proof := &Proof{Fact: p.text(rule, l, slots)}
	if l.Kind != lang.Atom {
		return proof, nil
	}
	if l.Negated {
		row, err := p.Witness(l, pick(slots, l.Args))
		if err != nil || row == nil {
			return proof, err
		}
		obstacle, err := p.prove(l.Predicate, row, max(depth, p.maxDepth-3))
		proof.Premises = []*Proof{obstacle}
		return proof, err
	}
	return proof, p.absent(proof, l.Predicate, pick(slots, l.Args), depth)
}

// absent adds to the proof why each rule of a predicate gives no row that matches.
func (p *prover) absent(proof *Proof, predicate *lang.Predicate, row []facts.Value, depth int) error {
	key := fmt.Sprint("absent", predicate.ID, row)
	switch {
	case predicate.Stored:
		proof.Note = "the input does not say so"
		return nil
	case predicate.Aggregate != nil:
		return p.absentGroup(proof, predicate, row, depth)
	case p.shown[key] || depth >= min(absenceDepth, p.maxDepth):
		return nil
	}
	p.shown[key] = true
	for _, rule := range predicate.Rules {
		if slots, fits := p.WithHead(rule, row); fits {
			attempt, err := p.failure(rule, slots, depth+1)
			if err != nil {
				return err
			}
			proof.Premises = append(proof.Premises, attempt)
		}
	}
	if proof.Premises == nil {
		proof.Note = "no rule or fact matches it"
	}
	return nil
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
