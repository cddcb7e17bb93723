// Package oracle evaluates a compiled program on Mangle's own engine. The rules reach it in their
// normal form, with premises in an order that it accepts.
package oracle

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"codeberg.org/TauCeti/mangle-go/analysis"
	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/engine"
	"codeberg.org/TauCeti/mangle-go/factstore"
	"codeberg.org/TauCeti/mangle-go/parse"
	"github.com/irlog/irlog/engine/internal/eval"
	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// Run returns the rows of the program's query. The evaluation supplies stored rows and constants.
func Run(ctx context.Context, program *lang.Program, source *eval.Evaluation) (*relation.Relation, error) {
	t := &translator{source: source, terms: source.Terms, store: &stoppable{MultiIndexedArrayInMemoryStore: factstore.NewMultiIndexedArrayInMemoryStore()}}
	t.terms.NumberedEntities = true
	needed := program.Needed(append(slices.Clone(program.VerbatimUses), program.Query)...)
	for _, p := range program.Predicates {
		if needed[p.ID] {
			if err := t.predicate(p); err != nil {
				return nil, err
			}
		}
	}
	t.unit.Clauses = append(t.unit.Clauses, program.Verbatim...)
	t.markTemporal()
	if err := evaluate(ctx, t.unit, t.store, source.MemoryLimit); err != nil {
		return nil, err
	}
	answer := relation.New(program.Query.Arity())
	row := make([]facts.Value, answer.Width())
	err := t.store.GetFacts(ast.NewQuery(symbol(program.Query)), func(fact ast.Atom) error {
		for i, arg := range fact.Args {
			constant, ground := arg.(ast.Constant)
			if !ground {
				return fmt.Errorf("--engine mangle: %v has no value in %v", arg, fact)
			}
			row[i] = t.terms.Value(constant)
		}
		answer.Insert(row)
		return nil
	})
	answer.Commit(0)
	return answer, err
}

// A stoppable ends Mangle's engine by a panic, since that has no other way to be stopped.
type stoppable struct {
	*factstore.MultiIndexedArrayInMemoryStore
	cause atomic.Pointer[error]
}

func (s *stoppable) GetFacts(query ast.Atom, visit func(ast.Atom) error) error {
	if cause := s.cause.Load(); cause != nil {
		panic(*cause)
	}
	return s.MultiIndexedArrayInMemoryStore.GetFacts(query, visit)
}

func evaluate(ctx context.Context, unit parse.SourceUnit, store *stoppable, memoryLimit uint64) (err error) {
	ended := make(chan struct{})
	go func() {
		if cause := eval.WaitForLimit(ctx, memoryLimit, ended); cause != nil {
			store.cause.Store(&cause)
		}
	}()
	defer func() {
		close(ended)
		if fault := recover(); fault != nil {
			if err, _ = fault.(error); err == nil {
				err = fmt.Errorf("%v", fault)
			}
		}
		if err != nil {
			err = fmt.Errorf("--engine mangle: %w", err)
		}
	}()
	info, err := analysis.AnalyzeOneUnit(unit, nil)
	if err != nil {
		return err
	}
	strata, places, err := analysis.Stratify(analysis.Program{EdbPredicates: info.EdbPredicates, IdbPredicates: info.IdbPredicates, Rules: timeless(info.Rules)})
	if err == nil {
		_, err = engine.EvalStratifiedProgramWithStats(info, strata, places, store, engine.WithTemporalStore(factstore.NewTemporalStore()))
	}
	return err
}

// timeless strips the times from premises, because Mangle's stratification overlooks those that have one.
func timeless(rules []ast.Clause) []ast.Clause {
	rules = slices.Clone(rules)
	for i := range rules {
		rules[i].Premises = slices.Clone(rules[i].Premises)
		for j, premise := range rules[i].Premises {
			if timed, ok := premise.(ast.TemporalLiteral); ok {
				rules[i].Premises[j] = timed.Literal
			}
		}
	}
	return rules
}

func symbol(p *lang.Predicate) ast.PredicateSym {
	name := p.Name
	if strings.HasSuffix(name, "__tmp") { // Mangle takes these for its own
		name += "_"
	}
	return ast.PredicateSym{Symbol: name, Arity: p.Arity()}
}
