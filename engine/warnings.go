package engine

import (
	"fmt"
	"strings"

	"github.com/irlog/irlog/engine/internal/lang"
)

// WarningQueries returns an internal query for each built-in predicate that is declared with
// warns("other"), where the texts or the engine's rules depend on the other. Its last column is the
// message. With anyProgram, rules count even if the program lacks their facts.
func (e *Engine) WarningQueries(anyProgram bool, texts ...string) (queries []string, err error) {
	if e.library == nil {
		return nil, nil
	}
	var labels []string
	for _, text := range texts {
		labels = append(labels, lang.Mentions(text)...)
	}
	for _, source := range e.options.Rules {
		labels = append(labels, lang.Mentions(source.Text)...)
	}
	hasRows := e.hasRows
	if anyProgram {
		hasRows = nil
	}
	warnings, err := e.library.Warnings(labels, e.options.Withheld, hasRows)
	for _, warning := range warnings {
		variables := make([]string, warning.Arity)
		for i := range variables {
			variables[i] = fmt.Sprint("Column", i)
		}
		queries = append(queries, warning.Label+"("+strings.Join(variables, ", ")+")")
	}
	return queries, err
}
