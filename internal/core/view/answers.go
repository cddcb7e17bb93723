package view

import (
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

// Options says what a view shows besides value types, expected types and casts.
type Options struct {
	// WholeProgram adds recovered types and findings, which need every module whatever is shown.
	WholeProgram bool
	reasons      bool
}

// A relation is an answer whose rows are sorted by their first cell, an entity.
type relation struct{ facts.Table }

// search returns the first row of the entity, or of a later one.
func (r *relation) search(entity facts.Value) int {
	return sort.Search(r.Rows, func(i int) bool { return r.Row(i)[0] >= entity })
}

// of returns the rows of an entity.
func (r *relation) of(entity facts.Value) iter.Seq[[]facts.Value] {
	return func(yield func([]facts.Value) bool) {
		i := r.search(entity)
		for i < r.Rows && r.Row(i)[0] == entity && yield(r.Row(i)) {
			i++
		}
	}
}

// find returns the first row of an entity that goes on with the given cells, or nil.
func (r *relation) find(entity facts.Value, then ...facts.Value) []facts.Value {
	for row := range r.of(entity) {
		if slices.Equal(row[1:1+len(then)], then) {
			return row
		}
	}
	return nil
}

// answers holds all that a view asks of the rules.
type answers struct {
	*analysis.Analysis
	functions, parameters, instructions, names, locations relation
	types, operands, uses, casts                          relation
	recovered                                             relation
	findings                                              map[facts.Value][]check.Finding
	valueReasons, recoveryReasons                         relation
	ruleReasons, structs, members                         relation
	texts                                                 map[facts.Value]string
}

type question struct {
	query  string
	answer *relation
}

func (a *answers) questions(o Options) []question {
	questions := []question{
		{"function(F, Name), basic_block(_, F, 0)", &a.functions},
		{"param(F, N, V)", &a.parameters},
		{"inst(I, F, _), inst_position(I, Position)", &a.instructions},
		{"value_text(V, Text)", &a.names},
		{"operand(I, N, V), value_text(V, Text)", &a.operands},
		{"value_type(V, T)", &a.types},
		{"expectation(I, N, T, Rule)", &a.uses},
		{"use_cast(I, N, Actual, Expected, Cast)", &a.casts},
	}
	if o.WholeProgram {
		questions = append(questions, question{"shown_recovery(V, T)", &a.recovered})
	}
	if o.reasons {
		questions = append(questions,
			question{"source_location(I, File, Line, Column)", &a.locations},
			question{"rule_reason(Rule, Sentence)", &a.ruleReasons},
			question{"value_reason(V, Sentence, Place)", &a.valueReasons})
	}
	if o.reasons && o.WholeProgram {
		questions = append(questions,
			question{"recovery_reason(V, Sentence, Place)", &a.recoveryReasons},
			question{"shown_struct(T, Kind, Bytes, Origin)", &a.structs},
			question{"shown_member(T, Offset, Name, Member)", &a.members})
	}
	return questions
}

func ask(ctx context.Context, source *analysis.Analysis, o Options) (*answers, error) {
	a := &answers{Analysis: source, texts: map[facts.Value]string{}}
	// Without the whole program, each query runs a module at a time, and only on those in scope.
	if o.WholeProgram {
		source.Keep()
	}
	for _, q := range a.questions(o) {
		answer, err := source.Rows(ctx, analysis.Query{Text: q.query})
		if err != nil {
			return nil, err
		}
		q.answer.Table = answer.Table
	}
	if !o.WholeProgram {
		return a, nil
	}
	checks, err := check.Describe(ctx, source)
	if err != nil {
		return nil, err
	}
	findings, err := check.Findings(ctx, source, checks)
	a.findings = map[facts.Value][]check.Finding{}
	for _, f := range findings {
		f.Check, f.Message, f.File = printable.Line(f.Check), printable.Line(f.Message), printable.Line(f.File)
		a.findings[f.Entity] = append(a.findings[f.Entity], f)
	}
	return a, err
}

// Queries returns what [Annotate] asks, so that a direct run extracts no more.
func Queries(o Options) []string {
	queries := []string{facts.Listing, analysis.WarningsQuery}
	for _, q := range new(answers).questions(o) {
		queries = append(queries, q.query)
	}
	if o.WholeProgram {
		queries = append(queries, check.DescriptionsQuery, check.FindingsQuery)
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

// word returns a name without its slash.
func (a *answers) word(v facts.Value) string { return strings.TrimPrefix(a.text(v), "/") }

func (a *answers) number(v facts.Value) int { return int(a.Facts.Get(v).Bits) }
