package engine

import (
	"context"
	"errors"
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
	"github.com/irlog/irlog/engine/internal/eval"
	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/oracle"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// A Query is an atom or a conjunction.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Query struct {
	Text string
	// Columns picks the variables of the answer, whose rows are sorted by them in turn. If it is nil
	// they are all the variables, and the first that holds instructions is sorted by first.
	Columns []string
	// Internal lets the query name the library's private predicates, and none of the user's.
	Internal bool
	// Scope, if set, keeps only the rows about a part of the program.
	Scope *Scope
	// Only, if set, spares work on rows that the caller will drop. The answer may still have some.
	Only *Selection
}

// A Selection picks rows by the name in their first column. Built-in rules for Predicates are left
// out if their heads start with a name that is not among Names, unless the user's rules read them.
type Selection struct {
	Predicates []string
	Names      []string // with their slashes
}

// A Scope is a part of a program. It judges a row by one column: the first that holds instructions,
// else values or blocks, else any part of a module. An internal query with none is left whole.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Scope struct {
	Modules []int // ascending
	// Values, if not nil, holds the values and blocks of those modules that are in scope.
	Values map[facts.Value]bool
}

// An Answer is some rows of a query.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Answer struct {
	Columns []string
	facts.Table
}

// A prepared query is ready to run.
type prepared struct {
	*Engine
	program *lang.Program
	order   []int // the columns to sort by
	modules []int
	values  map[facts.Value]bool // of those modules, unless all are in scope
	keep    func(row []facts.Value) bool

	evaluated []int // the modules whose rows the run gives, or nil for all
	mayWiden  bool
}

func (e *Engine) compile(q Query, prune bool) (*lang.Program, error) {
	parse := lang.ParseQuery
	if q.Internal {
		parse = lang.ParseInternalQuery
	}
	clause, err := parse(q.Text)
	if err != nil {
		return nil, err
	}
	if q.Columns != nil {
		clause.Head.Args = nil
		for _, name := range q.Columns {
			clause.Head.Args = append(clause.Head.Args, ast.Variable{Symbol: name})
		}
	}
	request := lang.Request{Library: e.library, Units: e.units, Query: clause, Internal: q.Internal && e.library != nil, ForMangle: e.options.Mangle}
	request.Withheld = e.options.Withheld
	if q.Only != nil && e.kept == nil {
		request.Narrowed, request.Names = q.Only.Predicates, q.Only.Names
	}
	if prune {
		request.HasRows = e.hasRows
	}
	return lang.Compile(request)
}

func (e *Engine) prepare(q Query) (*prepared, error) {
	program, err := e.compile(q, true)
	if err != nil {
		return nil, err
	}
	p := &prepared{Engine: e, program: program}
	for column := range program.Query.Arity() {
		p.order = append(p.order, column)
	}
	if lead := p.column(lang.InstSort); lead > 0 && q.Columns == nil {
		p.order = slices.Insert(slices.Delete(p.order, lead, lead+1), 0, lead)
	}
	if !e.options.Mangle {
		program.Specialise(func(predicate *lang.Predicate) bool {
			return e.kept[predicate.Name] != nil || e.options.FactsFile != nil && predicate.Decl != nil && !predicate.Library
		})
	}
	return p, p.limit(q)
}

// column returns the first column that holds only values of the sort, or -1.
func (p *prepared) column(sort lang.Sort) int {
	return slices.IndexFunc(p.program.Query.Sorts, func(s lang.Sort) bool { return s != 0 && s&^sort == 0 })
}

func (p *prepared) limit(q Query) error {
	if q.Scope == nil {
		return nil
	}
	subject, values := p.column(lang.InstSort), q.Scope.Values
	if subject < 0 {
		subject = p.column(lang.ValueSort | lang.BlockSort)
	}
	if subject < 0 && (values == nil || q.Internal) {
		subject, values = p.column(lang.EntitySort), nil
	}
	switch {
	case subject < 0 && q.Internal:
		return nil
	case subject < 0:
		return errors.New("--function and --module choose rows by their instruction, function or value, and this query has no variable for one")
	case subject == p.order[0]:
		p.modules, p.values = append([]int{}, q.Scope.Modules...), values
	}
	p.keep = func(row []facts.Value) bool {
		_, inside := slices.BinarySearch(q.Scope.Modules, p.options.Facts.ModuleOf(row[subject]))
		return inside && (values == nil || values[row[subject]])
	}
	return nil
}

func (p *prepared) run(ctx context.Context, each func(*relation.Relation) func() error) error {
	lead := -1
	if len(p.order) > 0 {
		lead = p.order[0]
	}
	evaluation, err := p.evaluation(p.program, lead, false)
	if err != nil {
		return err
	}
	if p.options.Mangle {
		rows, warnings, err := oracle.Run(ctx, p.program, evaluation)
		if err != nil {
			return err
		}
		p.warn(warnings)
		return each(rows)()
	}
	done := evaluation.Watch(ctx)
	evaluation.MayWiden = p.mayWiden
	err = evaluation.Run(p.modules, each)
	if done(); errors.Is(err, eval.ErrStartOver) {
		p.costs = append(p.costs, RuleCost{Place: "-", Predicate: "query", Runs: 1, Plan: err.Error()})
		p.history.StartsOver = true
		defer func() { p.history.StartsOver = false }()
		return p.run(ctx, each)
	}
	if evaluation.Local() && !evaluation.Widened {
		p.evaluated = p.modules
	}
	p.warn(evaluation.Warnings())
	for _, cost := range evaluation.Costs() {
		p.costs = append(p.costs, RuleCost(cost))
	}
	return err
}

// sorted returns the numbers of all rows, or of those in scope, in the order of the answer.
func (p *prepared) sorted(rows *relation.Relation, all bool) []uint32 {
	order := make([]uint32, 0, rows.Len())
	for i := range rows.Len() {
		if all || p.keep == nil || p.keep(rows.Row(i)) {
			order = append(order, uint32(i))
		}
	}
	slices.SortFunc(order, func(i, j uint32) int {
		a, b := rows.Row(int(i)), rows.Row(int(j))
		for _, column := range p.order {
			if a[column] != b[column] {
				return p.terms.Compare(a[column], b[column])
			}
		}
		return 0
	})
	return order
}

const rowsInAnswer = 1 << 14

// Stream yields the rows of a query in order, a module at a time where the rules allow. It yields at
// least once, and yield must not keep the table.
func (e *Engine) Stream(ctx context.Context, q Query, yield func(Answer) error) error {
	if found, err := e.recall(ctx, q, yield); found {
		return err
	}
	warnings := len(e.said)
	p, err := e.prepare(q)
	if err != nil {
		return err
	}
	query := p.program.Query
	answer := Answer{Columns: query.Columns, Table: facts.Table{Arity: query.Arity()}}
	yielded, recording := false, p.record(warnings)
	p.mayWiden = recording != nil && q.Internal // a command's queries come again, unlike most of a user's
	err = p.run(ctx, func(rows *relation.Relation) func() error {
		order := p.sorted(rows, recording != nil)
		record := recording.pack(rows, order)
		if p.keep != nil {
			order = slices.DeleteFunc(order, func(i uint32) bool { return !p.keep(rows.Row(int(i))) })
		}
		return func() error {
			record()
			for part := range slices.Chunk(order, rowsInAnswer) {
				answer.Rows, answer.Cells, yielded = 0, answer.Cells[:0], true
				for _, i := range part {
					answer.Add(rows.Row(int(i))[:answer.Arity]...)
				}
				if err := yield(answer); err != nil {
					return err
				}
				if ctx.Err() != nil {
					return context.Cause(ctx)
				}
			}
			return nil
		}
	})
	if recording.end(q, err == nil); err != nil || yielded {
		return err
	}
	return yield(answer)
}

// Rows returns all the rows of a query, in order.
func (e *Engine) Rows(ctx context.Context, q Query) (all Answer, err error) {
	err = e.Stream(ctx, q, func(part Answer) error {
		all.Columns, all.Arity = part.Columns, part.Arity
		all.Rows, all.Cells = all.Rows+part.Rows, append(all.Cells, part.Cells...)
		return nil
	})
	return all, err
}

// Count returns the number of rows of a query.
func (e *Engine) Count(ctx context.Context, q Query) (count int, err error) {
	p, err := e.prepare(q)
	if err != nil {
		return 0, err
	}
	err = p.run(ctx, func(rows *relation.Relation) func() error {
		n := rows.Len()
		for i := 0; p.keep != nil && i < rows.Len(); i++ {
			if !p.keep(rows.Row(i)) {
				n--
			}
		}
		return func() error {
			count += n
			return nil
		}
	})
	return count, err
}
