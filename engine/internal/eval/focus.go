package eval

import (
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
)

// Focus evaluates a query that a constant ties to one module, and reports whether it is one. If so,
// [Evaluation.Table] and what proofs ask of tables then concern that module.
func (e *Evaluation) Focus() (bool, error) {
	r := e.rules[e.program.Query.ID][0]
	module, tied := e.moduleOfQuery()
	if !tied {
		return false, nil
	}
	s, last := e.newSchedule(), pass{collected: []*rule{r}}
	defer e.keeper.end()
	s.ruleLevel(r)
	// The module's pass stays pending, so that the whole tables which it reads are not freed.
	s.passes = append(s.passes, last)
	if err := s.runPasses(len(s.passes)-1, nil); err != nil {
		return false, err
	}
	if err := s.prepareLocal(last); err != nil {
		return false, err
	}
	e.sweeper, e.global.team, e.Whole = nil, nil, true
	e.focus = &scope{Evaluation: e, worker: e.global.worker, module: module, tables: make([]*relation.Relation, len(e.rules))}
	parts, err := e.focus.runPass(last)
	if err == nil {
		e.focus.tables[r.Head.ID] = parts[0]
	}
	return err == nil, err
}

// Runs reports whether a rule runs where the evaluation has its focus.
func (e *Evaluation) Runs(source *lang.Rule) bool { return e.focus.runsHere(e.ruleOf(source)) }

// Holds reports whether the table that a premise reads lies where the evaluation has its focus.
func (e *Evaluation) Holds(source *lang.Rule, l *lang.Literal) bool {
	return e.focus == e.global || e.ruleOf(source).readsLocally(slices.Index(source.Body, l))
}
