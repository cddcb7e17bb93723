package proof

import (
	"slices"

	"github.com/irlog/irlog/engine/internal/eval"
	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/facts"
)

// atom writes a row, with its round if it has one.
func (p *prover) atom(predicate *lang.Predicate, row []facts.Value) string {
	if predicate.HasRound() {
		row = slices.Concat([]facts.Value{p.Terms.Int(p.rounds[predicate.Cycle])}, row[:predicate.Arity()])
	}
	return p.Terms.Atom(predicate.Label, row)
}

// roundRead returns the round that a premise reads, if the proof is inside its cycle.
func (p *prover) roundRead(l *lang.Literal) (round int, inside bool) {
	if round, inside = p.rounds[l.Predicate.Cycle]; l.Previous {
		round--
	}
	return round, inside
}

// within explains a premise while the tables are those of the round that it reads.
func (p *prover) within(rule *lang.Rule, l *lang.Literal, explain func() error) error {
	if focused := p.Evaluation; !p.Holds(rule, l) {
		p.Evaluation = p.whole
		defer func() { p.Evaluation = focused }()
	}
	cycle := l.Predicate.Cycle
	if cycle == nil {
		return explain()
	}
	if round, inside := p.roundRead(l); inside {
		defer p.rewind(cycle, p.rounds[cycle])
		p.rewind(cycle, round)
		return explain()
	}
	last, err := p.Rewind(cycle, eval.LastRound)
	if err != nil {
		return err
	}
	p.rounds[cycle] = last
	defer delete(p.rounds, cycle)
	return explain()
}

func (p *prover) rewind(cycle *lang.Cycle, round int) {
	p.rounds[cycle], _ = p.Rewind(cycle, round) // the rounds were computed on entering the cycle
}

// rewindToFirst goes back to the round that added a row to a predicate that accumulates.
func (p *prover) rewindToFirst(predicate *lang.Predicate, row []facts.Value) int {
	for round := 0; ; round++ {
		p.rewind(predicate.Cycle, round)
		if table, _ := p.Table(predicate); table.Find(row) >= 0 {
			return round
		}
	}
}
