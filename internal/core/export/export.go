package export

import (
	"bufio"
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
)

// A Relation is a predicate that is ready to be written.
type Relation struct {
	Name string

	analysis *analysis.Analysis
	columns  []engine.Column
	query    analysis.Query
}

// Relations returns the named predicates, or all the stored ones if none is named.
func Relations(a *analysis.Analysis, names []string) ([]Relation, error) {
	named := len(names) > 0
	if !named {
		library, err := analysis.Library()
		if err != nil {
			return nil, err
		}
		for _, name := range library.Names() {
			predicate, err := library.Describe(name)
			if err != nil {
				return nil, err
			}
			if predicate.Stored {
				names = append(names, name)
			}
		}
	}
	relations := make([]Relation, len(names))
	for i, name := range names {
		columns, err := a.Engine().Columns(name)
		if err != nil {
			return nil, err
		}
		query := analysis.Query{Text: name + "(" + strings.Join(columnNames(columns), ", ") + ")", Public: named}
		relations[i] = Relation{Name: name, analysis: a, columns: columns, query: query}
	}
	return relations, nil
}

func columnNames(columns []engine.Column) []string {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = column.Name
	}
	return names
}

// unfinished is where a relation is written until it is whole.
func (r Relation) unfinished(folder string) string {
	return filepath.Join(folder, "."+r.Name+".irlog-unfinished")
}

// Soufflé knows no escapes, so only what would break a row is changed.
var factsEscapes = strings.NewReplacer("\t", `\t`, "\n", `\n`, "\r", `\r`)

// WriteFacts writes NAME.facts in a folder, tab-separated with no header, and returns the number of rows.
func (r Relation) WriteFacts(ctx context.Context, folder string) (rows int, err error) {
	file, err := os.Create(r.unfinished(folder))
	if err != nil {
		return 0, err
	}
	defer os.Remove(file.Name())
	out := bufio.NewWriterSize(file, 64<<10)
	err = r.analysis.Stream(ctx, r.query, func(part analysis.Answer) error {
		for i := range part.Rows {
			if _, err := out.Write(r.appendLine(out.AvailableBuffer(), part.Row(i))); err != nil {
				return err
			}
		}
		rows += part.Rows
		return nil
	})
	if err == nil {
		err = out.Flush()
	}
	if err = errors.Join(err, file.Close()); err != nil {
		return 0, err
	}
	return rows, os.Rename(file.Name(), filepath.Join(folder, r.Name+".facts"))
}

func (r Relation) appendLine(line []byte, row []facts.Value) []byte {
	if len(row) == 0 {
		line = append(line, "()"...)
	}
	for column, v := range row {
		if column > 0 {
			line = append(line, '\t')
		}
		if n, small := v.Small(); small {
			line = strconv.AppendInt(line, n, 10)
		} else {
			line = append(line, factsEscapes.Replace(r.analysis.Text(v))...)
		}
	}
	return append(line, '\n')
}
