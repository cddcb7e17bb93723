package view

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"sort"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/check"
)

// Options says what a view shows besides types and casts.
type Options struct {
	// Quick leaves out findings and structs, which need every module whatever is shown.
	Quick bool
	paths bool
}

// A relation is an answer whose rows are sorted by their first cell.
type relation struct{ rows [][]facts.Value }

func newRelation(answer facts.Table) relation {
	rows := make([][]facts.Value, answer.Rows)
	for i := range rows {
		rows[i] = answer.Row(i)
	}
	// An answer comes in the order of printing, in which types go by their spelling.
	slices.SortStableFunc(rows, func(a, b []facts.Value) int { return cmp.Compare(a[0], b[0]) })
	return relation{rows}
}

// search returns the first row whose first cell is the given one, or a later one.
func (r *relation) search(first facts.Value) int {
	return sort.Search(len(r.rows), func(i int) bool { return r.rows[i][0] >= first })
}

// of returns the rows that start with the cells of a key.
func (r *relation) of(key ...facts.Value) iter.Seq[[]facts.Value] {
	return func(yield func([]facts.Value) bool) {
		for _, row := range r.rows[r.search(key[0]):] {
			if row[0] != key[0] || slices.Equal(row[:len(key)], key) && !yield(row) {
				return
			}
		}
	}
}

// find returns the first row of a key, or nil.
func (r *relation) find(key ...facts.Value) []facts.Value {
	for row := range r.of(key...) {
		return row
	}
	return nil
}

// answers holds what both views ask of the rules.
type answers struct {
	*analysis.Analysis
	functions, parameters, instructions, names relation
	operands, valueTypes, uses, casts          relation
	checks                                     []check.Description
	findings                                   map[facts.Value][]check.Finding
	texts                                      map[facts.Value]string
}

type question struct {
	query  string
	answer *relation
}

func (a *answers) questions() []question {
	return []question{
		{"function(F, Name), basic_block(_, F, 0)", &a.functions},
		{"param(F, N, V)", &a.parameters},
		{"inst(I, F, _), inst_position(I, Position), inst(I, _, Opcode)", &a.instructions},
		{"value_text(V, Text)", &a.names},
		{"operand(I, N, V), value_text(V, Text)", &a.operands},
		{"value_type(V, T)", &a.valueTypes},
		{"shown_use(I, N, T, Rule)", &a.uses},
		{"use_cast(I, N, Actual, UsedAs, Cast)", &a.casts},
	}
}

func ask(ctx context.Context, source *analysis.Analysis, o Options, more ...question) (*answers, error) {
	a := &answers{Analysis: source, texts: map[facts.Value]string{}, findings: map[facts.Value][]check.Finding{}}
	// A quick view runs each query a module at a time, and only on those in scope.
	if !o.Quick {
		source.Keep()
	}
	for _, q := range append(a.questions(), more...) {
		answer, err := source.Rows(ctx, analysis.Query{Text: q.query})
		if err != nil {
			return nil, err
		}
		*q.answer = newRelation(answer.Table)
	}
	if o.Quick {
		return a, nil
	}
	var err error
	if a.checks, err = check.Describe(ctx, source); err != nil {
		return nil, err
	}
	result, err := check.Request{Paths: o.paths}.Read(ctx, source, a.checks)
	for _, f := range result.Findings {
		a.findings[f.Entity] = append(a.findings[f.Entity], f)
	}
	return a, err
}

// Queries returns what [Annotate] asks, so that a direct run extracts no more.
func Queries() []string {
	queries := []string{facts.Listing, analysis.WarningsQuery, analysis.LocationQuery, check.DescriptionsQuery, check.FindingsQuery}
	for _, q := range new(answers).questions() {
		queries = append(queries, q.query)
	}
	return queries
}

// text returns a value as it is shown, with no character that could steer a terminal or reorder a line.
func (a *answers) text(v facts.Value) string {
	text, known := a.texts[v]
	if !known {
		text = printable.Line(a.Text(v))
		a.texts[v] = text
	}
	return text
}

// word returns a name without its slash, and anything else as text.
func (a *answers) word(v facts.Value) string {
	if a.Facts.Get(v).Kind == facts.Name {
		return strings.TrimPrefix(a.text(v), "/")
	}
	return a.text(v)
}

func (a *answers) number(v facts.Value) int { return int(a.Facts.Get(v).Bits) }
