package analysis

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/kept"
	"github.com/irlog/irlog/rules"
)

// Library returns the built-in rules.
var Library = sync.OnceValues(func() (*engine.Library, error) { return engine.NewLibrary(rules.Files, "rules") })

// An Analysis is a program and its rules. It is not safe for concurrent use, but for [Analysis.Text].
type Analysis struct {
	Facts *facts.Program

	options Options
	setup   engine.Options
	engine  *engine.Engine
	keeping bool
	scope   *engine.Scope
	root    string // the folder that paths of modules are relative to
	close   func() error
	shelf   *kept.Shelf     // nil unless results are kept
	warned  map[string]bool // queries for warnings that have been asked
	// fault is a name that could not be read, which Text has no way to report.
	fault atomic.Pointer[error]

	// asking is the context of the question in hand. The engine passes none when it asks for a type by name.
	asking context.Context
	// read holds the stored predicates that were read from the inputs, or is nil for all.
	read map[string]bool

	functions   *functionIndex
	locations   map[int]map[facts.Value]Location    // by module
	definitions map[string]map[string][]facts.Value // by the query that finds them, and by name
}

// A Query is an atom or a conjunction.
type Query struct {
	Text string
	// Columns picks and orders the variables; rows are sorted by them.
	Columns []string
	// Public marks a user's query, which can name the user's predicates but no private ones.
	Public bool
	// Whole ignores --function and --module.
	Whole bool
	// Only, if set, spares work on rows that the caller will drop.
	Only *engine.Selection
}

// An Answer is some rows of a query.
type Answer = engine.Answer

// ProofDepth is how deep a proof goes unless it is told otherwise.
const ProofDepth = 24

func (a *Analysis) query(ctx context.Context, q Query) engine.Query {
	a.asking = ctx
	query := engine.Query{Text: q.Text, Columns: q.Columns, Internal: !q.Public, Only: q.Only}
	if q.Public {
		a.warnOfQuery(q.Text)
	}
	if !q.Whole {
		query.Scope = a.scope
	}
	return query
}

// Rows returns the whole answer to a query.
func (a *Analysis) Rows(ctx context.Context, q Query) (Answer, error) {
	if err := a.warnOfDependencies(ctx, q.Text); err != nil {
		return Answer{}, err
	}
	return a.engine.Rows(ctx, a.query(ctx, q))
}

// EachRow visits the rows of the answer, in order.
func (a *Analysis) EachRow(ctx context.Context, q Query, visit func(row []facts.Value)) error {
	return a.Stream(ctx, q, func(part Answer) error {
		for i := range part.Rows {
			visit(part.Row(i))
		}
		return nil
	})
}

// Stream yields the answer in order and in parts, at least one. Yield must not keep the table.
func (a *Analysis) Stream(ctx context.Context, q Query, yield func(Answer) error) error {
	if err := a.warnOfDependencies(ctx, q.Text); err != nil {
		return err
	}
	return a.engine.Stream(ctx, a.query(ctx, q), func(part Answer) error {
		if err := yield(part); err != nil {
			return err
		}
		return a.Err()
	})
}

// Count returns the number of rows in the answer.
func (a *Analysis) Count(ctx context.Context, q Query) (int, error) {
	if err := a.warnOfDependencies(ctx, q.Text); err != nil {
		return 0, err
	}
	return a.engine.Count(ctx, a.query(ctx, q))
}

// Why proves a fact that a user has typed, or shows why it does not hold.
func (a *Analysis) Why(ctx context.Context, fact string) (*engine.Proof, error) {
	return a.Explain(ctx, Query{Text: fact, Public: true}, ProofDepth)
}

// Explain is [Analysis.Why] for any query and depth.
func (a *Analysis) Explain(ctx context.Context, q Query, depth int) (*engine.Proof, error) {
	return a.engine.Why(ctx, a.query(ctx, q), depth)
}

// Keep makes derived relations stay between queries, at the price of memory.
func (a *Analysis) Keep() {
	a.keeping = true
	a.engine.Keep()
}

// SetRules replaces the user's rules. If they do not parse, the old ones stay.
func (a *Analysis) SetRules(sources []engine.Source) error {
	setup := a.setup
	setup.Rules = sources
	next, err := engine.New(setup)
	if err != nil {
		return err
	}
	if a.keeping {
		next.Inherit(a.engine)
	}
	a.setup, a.engine = setup, next
	return nil
}

// Engine returns the engine, for what the other methods do not cover.
func (a *Analysis) Engine() *engine.Engine { return a.engine }

// DefinedFunctions binds each function F that has a body, with its Name, Signature and module M.
const DefinedFunctions = "function(F, Name), basic_block(_, F, 0), function_ir_type(F, Signature), ir_type(Signature, M, _)"

// RecoveryMode returns the name by which the rules know the choice of --guess.
func RecoveryMode(guess bool) string {
	if guess {
		return "/guess"
	}
	return "/sure"
}

// Err returns the first failure to read a name for [Analysis.Text].
func (a *Analysis) Err() error {
	if fault := a.fault.Load(); fault != nil {
		return *fault
	}
	return nil
}

// Close releases the database or temporary file, and returns [Analysis.Err] if nothing else is wrong.
func (a *Analysis) Close() error {
	if a.close != nil {
		if err := a.close(); err != nil {
			return err
		}
	}
	return a.Err()
}
