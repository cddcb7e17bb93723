package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/irlog/irlog/engine/internal/lang"
)

// Columns returns the columns of a public predicate or of one of the user's, ready for a query: each
// name is a variable that differs from the others in more than case, and each sort is as narrow as
// the rules allow.
func (e *Engine) Columns(predicate string) ([]Column, error) {
	described, err := e.describe(predicate)
	if err != nil {
		return nil, err
	}
	names := make([]string, len(described.Columns))
	for i, column := range described.Columns {
		name := column.Name
		if name == "_" {
			name = fmt.Sprint("Column", i+1)
		}
		for slices.ContainsFunc(names, func(earlier string) bool { return strings.EqualFold(earlier, name) }) {
			name += fmt.Sprint(i + 1)
		}
		names[i] = name
	}
	program, err := e.compile(Query{Text: predicate + "(" + strings.Join(names, ", ") + ")"}, false)
	if err != nil {
		return nil, err
	}
	columns := make([]Column, len(names))
	for i, name := range names {
		columns[i] = Column{Name: name, Sort: program.Query.ColumnSort(i).String()}
	}
	return columns, nil
}

func (e *Engine) describe(predicate string) (Predicate, error) {
	known := e.library.PublicNames()
	for _, defined := range e.Defined() {
		if known = append(known, defined.Name); defined.Name == predicate {
			return defined, nil
		}
	}
	if slices.Contains(known, predicate) {
		return e.options.Library.Describe(predicate)
	}
	return Predicate{}, lang.UnknownName("predicate", predicate, known)
}
