package engine

import (
	"fmt"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/lint"
)

// A Vocabulary returns the names that a column of a stored or open predicate can hold in any
// program, or nil if they are not known. If partial, it may hold others too.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Vocabulary func(predicate, column string) (names []string, partial bool)

// mostWarnings keeps a generated file with one slip on every line from flooding the terminal.
const mostWarnings = 100

// Check reports the first fault in the rules, whatever the program. A query finds only those in the
// rules that the program's facts can reach.
func (e *Engine) Check() error {
	_, err := lang.Compile(lang.Request{Library: e.library, Units: e.units, ForMangle: e.options.Mangle})
	return err
}

// LintRules returns what is legal in the rules but probably a mistake, each with its place and source
// line. Queries are those that will be asked, which count as readers of the rules.
func (e *Engine) LintRules(vocabulary Vocabulary, queries []string) ([]string, error) {
	if len(e.units) == 0 {
		return nil, nil
	}
	subject := lint.Subject{Rules: func(r *lang.Rule) bool { return r.ByUser }}
	for _, unit := range e.units {
		subject.Clauses = append(subject.Clauses, unit.Clauses...)
		subject.Decls = append(subject.Decls, unit.Decls...)
	}
	for _, query := range queries {
		subject.Asked = append(subject.Asked, lang.Mentions(query)...)
	}
	return e.lint(subject, nil, vocabulary)
}

// LintQuery is [Engine.LintRules] for a query.
func (e *Engine) LintQuery(vocabulary Vocabulary, text string) ([]string, error) {
	query, err := lang.ParseQuery(text)
	if err != nil {
		return nil, err
	}
	return e.lint(lint.Subject{Rules: func(r *lang.Rule) bool { return r.Pos.File == query.Pos.File }}, query, vocabulary)
}

func (e *Engine) lint(subject lint.Subject, query *lang.Clause, vocabulary Vocabulary) ([]string, error) {
	request := lang.Request{Library: e.library, Units: e.units, Query: query, ForMangle: e.options.Mangle, HasRows: func(string) bool { return false }}
	program, err := lang.Compile(request)
	if err == nil && lint.NeedsRules(program, subject.Rules) {
		request.HasRows = nil
		program, err = lang.Compile(request)
	}
	if err != nil {
		return nil, err
	}
	subject.Program, subject.Library, subject.Holds = program, e.library, e.holds
	subject.Unseen = e.options.FactsFile != nil || len(program.Verbatim) > 0
	return describeWarnings(subject, vocabulary), nil
}

// Lint is [Engine.LintRules] for the built-in rules themselves.
func (l *Library) Lint(vocabulary Vocabulary) ([]string, error) {
	program, err := lang.CheckLibrary(l.index)
	if err != nil {
		return nil, err
	}
	subject := lint.Subject{Program: program, Library: l.index, Rules: func(*lang.Rule) bool { return true }, BuiltIn: true}
	subject.Decls, subject.Clauses = l.index.Parsed()
	return describeWarnings(subject, vocabulary), nil
}

func describeWarnings(subject lint.Subject, vocabulary Vocabulary) []string {
	subject.Vocabulary = func(predicate, column string) lint.Vocabulary {
		names, partial := vocabulary(predicate, column)
		return lint.Vocabulary{Names: names, Partial: partial}
	}
	warnings := lint.Check(subject)
	var texts []string
	for _, warning := range warnings[:min(len(warnings), mostWarnings)] {
		texts = append(texts, warning.Error())
	}
	if rest := len(warnings) - len(texts); rest > 0 {
		texts = append(texts, fmt.Sprintf("%d more warnings are not shown", rest))
	}
	return texts
}

// holds reports whether some module has the name in a stored column. A block that cannot be read
// is left for the query to report.
func (e *Engine) holds(predicate string, column int, name string) bool {
	program := e.options.Facts
	value := program.Name(name)
	for module := range program.Modules() {
		table, _ := program.Load(module, predicate)
		for row := range table.Rows {
			if table.Row(row)[column] == value {
				return true
			}
		}
	}
	return false
}
