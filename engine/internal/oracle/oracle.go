// Package oracle evaluates a compiled program on Mangle's own engine. The rules reach it in their
// normal form, with premises in an order that it accepts.
package oracle

import (
	"context"
	"errors"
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
	"github.com/irlog/irlog/engine/internal/term"
	"github.com/irlog/irlog/facts"
)

// Run returns the rows of the program's query, and any warnings. The evaluation supplies stored rows and constants.
func Run(ctx context.Context, program *lang.Program, source *eval.Evaluation) (*relation.Relation, []string, error) {
	t := &translator{source: source, terms: source.Terms, rounds: map[*lang.Cycle]int{}}
	t.terms.NumberedEntities = true
	t.store = &stoppable{MultiIndexedArrayInMemoryStore: factstore.NewMultiIndexedArrayInMemoryStore(), terms: t.terms}
	if err := t.program(ctx, program); err != nil {
		return nil, nil, err
	}
	answer := relation.New(program.Query.Arity())
	row := make([]facts.Value, answer.Width())
	err := t.store.GetFacts(ast.NewQuery(t.symbol(program.Query)), func(fact ast.Atom) error {
		for i, arg := range fact.Args {
			constant, ground := arg.(ast.Constant)
			if !ground {
				return fmt.Errorf("--engine mangle: %v has no value in %v", arg, fact)
			}
			if budget := term.MaxParts; !isWithin(constant, &budget) {
				return errors.New("--engine mangle: a value in the answer is too large to write out; does a recursion keep growing it?")
			}
			row[i] = t.terms.Value(constant)
		}
		answer.Insert(row)
		return nil
	})
	answer.Commit(0)
	return answer, t.warnings, err
}

// isWithin counts a constant's parts against a budget. Parts are shared, so there may be very many.
func isWithin(c ast.Constant, budget *int) bool {
	*budget--
	within := func(parts ...ast.Constant) error {
		for _, part := range parts {
			if *budget < 0 || !isWithin(part, budget) {
				return errors.ErrUnsupported
			}
		}
		return nil
	}
	entry, end := func(key, value ast.Constant) error { return within(key, value) }, func() error { return nil }
	switch c.Type {
	case ast.PairShape:
		first, second, _ := c.PairValue()
		_ = within(first, second)
	case ast.ListShape:
		_, _ = c.ListValues(func(item ast.Constant) error { return within(item) }, end)
	case ast.MapShape:
		_, _ = c.MapValues(entry, end)
	case ast.StructShape:
		_, _ = c.StructValues(entry, end)
	default:
	}
	return *budget >= 0
}

func (t *translator) program(ctx context.Context, program *lang.Program) error {
	if program.Verbatim != nil && slices.ContainsFunc(program.Cycles, func(c *lang.Cycle) bool { return !c.Declared.Library }) {
		return errors.New("--engine mangle: temporal rules and staged recursion cannot be used together")
	}
	needed := program.Needed(append(slices.Clone(program.VerbatimUses), program.Query)...)
	// What no cycle needs waits for the last unit, which has the temporal rules.
	var numbers []*lang.Predicate
	for _, c := range program.Cycles {
		if needed[c.Number.ID] {
			numbers = append(numbers, c.Number)
		}
	}
	early := program.Needed(numbers...)
	for _, inTurn := range []bool{true, false} {
		for _, stratum := range program.Strata {
			if id := stratum.Predicates[0].ID; needed[id] && early[id] == inTurn {
				if err := t.stratum(ctx, stratum); err != nil {
					return err
				}
			}
		}
	}
	t.unit.Clauses = append(t.unit.Clauses, program.Verbatim...)
	t.markTemporal()
	return t.evaluate(ctx)
}

func (t *translator) stratum(ctx context.Context, stratum *lang.Stratum) error {
	if c := stratum.Predicates[0].Cycle; c != nil {
		return t.cycle(ctx, c)
	}
	for _, p := range stratum.Predicates {
		if err := t.predicate(p); err != nil {
			return err
		}
	}
	return nil
}

// evaluate runs the rules so far, and starts a new unit that can read their rows.
func (t *translator) evaluate(ctx context.Context) error {
	declared := map[ast.PredicateSym]bool{}
	for _, decl := range t.unit.Decls {
		declared[decl.DeclaredAtom.Predicate] = true
	}
	for _, read := range t.reads {
		if !declared[read] {
			declared[read] = true
			t.unit.Decls = append(t.unit.Decls, ast.Decl{DeclaredAtom: ast.Atom{Predicate: read, Args: t.variables(read.Arity)}})
		}
	}
	unit := t.unit
	t.unit = parse.SourceUnit{Decls: slices.Clone(t.called.Decls), Clauses: slices.Clone(t.called.Clauses)}
	return evaluate(ctx, unit, t.store, t.source.MemoryLimit)
}

// A stoppable ends Mangle's engine by a panic, since that has no other way to be stopped.
type stoppable struct {
	*factstore.MultiIndexedArrayInMemoryStore
	terms term.Terms
	cause atomic.Pointer[error]
}

func (s *stoppable) GetFacts(query ast.Atom, visit func(ast.Atom) error) error {
	if cause := s.cause.Load(); cause != nil {
		panic(*cause)
	}
	if strings.HasPrefix(query.Predicate.Symbol, computedPrefix) {
		return compute(s.terms, query, visit)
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

func (t *translator) symbol(p *lang.Predicate) ast.PredicateSym {
	return symbolIn(p, t.rounds[p.Cycle])
}

// read returns the predicate that a premise reads.
func (t *translator) read(l *lang.Literal) ast.PredicateSym {
	symbol := t.symbol(l.Predicate)
	if l.Previous {
		symbol = symbolIn(l.Predicate, t.rounds[l.Predicate.Cycle]-1)
	}
	t.reads = append(t.reads, symbol)
	return symbol
}

func symbolIn(p *lang.Predicate, round int) ast.PredicateSym {
	name := p.Name
	if p.Cycle != nil {
		name = fmt.Sprint(name, ":", round)
	}
	if strings.HasSuffix(name, "__tmp") { // Mangle takes these for its own
		name += "_"
	}
	return ast.PredicateSym{Symbol: name, Arity: p.Arity()}
}
