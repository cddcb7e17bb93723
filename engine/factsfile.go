package engine

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"

	"codeberg.org/TauCeti/mangle-go/ast"
	"golang.org/x/sync/errgroup"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/facts"
)

// loadFactsFiles reads the rows of the declared predicates that the query needs.
func (e *Engine) loadFactsFiles(program *lang.Program) error {
	if e.options.FactsFile == nil {
		return nil
	}
	var wanted []*lang.Predicate
	needed := program.Needed(append(program.VerbatimUses, program.Query)...)
	for _, p := range program.Predicates {
		if _, loaded := e.given[p.Name]; needed[p.ID] && p.Decl != nil && !p.Library && !p.OnDemand() && !loaded {
			wanted = append(wanted, p)
		}
	}
	var mutex sync.Mutex
	var group errgroup.Group
	for _, p := range wanted {
		group.Go(func() error {
			source, err := e.options.FactsFile(p.Name)
			if err != nil {
				return err
			}
			table, err := e.parseFacts(p, source, &mutex)
			mutex.Lock()
			defer mutex.Unlock()
			switch {
			case err == nil && source.Path != "":
				e.given[p.Name] = table
			case err == nil && len(p.Rules) == 0 && e.options.Warn != nil:
				e.options.Warn(fmt.Sprintf("%s: %s has no rules, and there is no %s.facts", p.Decl.Pos, p.Label, p.Name))
			}
			return err
		})
	}
	return group.Wait()
}

// A cellReader turns the text of one column into values.
type cellReader struct {
	numbers bool // whether a canonical integer is a number
	parse   func(text string) (facts.Value, error)
	known   map[string]facts.Value
}

func (e *Engine) parseFacts(p *lang.Predicate, source Source, mutex *sync.Mutex) (facts.Table, error) {
	readers := make([]cellReader, p.Arity())
	for column := range readers {
		readers[column] = e.cellReader(p, column, mutex)
	}
	table := facts.Table{Arity: p.Arity(), Cells: make([]facts.Value, 0, (strings.Count(source.Text, "\n")+1)*max(p.Arity(), 1))}
	number := 0
	for text := source.Text; text != ""; {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		line = strings.TrimSuffix(line, "\r")
		if number++; line == "" {
			continue
		}
		if table.Rows++; len(readers) == 0 {
			table.Cells = append(table.Cells, 0)
		}
		for column, start := 0, 0; column < len(readers); column++ {
			end := start
			for end < len(line) && line[end] != '\t' {
				end++
			}
			if end == len(line) != (column == len(readers)-1) {
				return table, fmt.Errorf("%s:%d:%d: %s has %d columns, but this line has %d, separated by tabs",
					source.Path, number, end+1, p.Label, len(readers), strings.Count(line, "\t")+1)
			}
			v, err := readers[column].read(e.terms.Symbols, line[start:end])
			if err != nil {
				return table, fmt.Errorf("%s:%d:%d: %s: %w", source.Path, number, start+1, p.Columns[column], err)
			}
			table.Cells, start = append(table.Cells, v), end+1
		}
	}
	return table, nil
}

func (r *cellReader) read(symbols *facts.Symbols, text string) (facts.Value, error) {
	if r.numbers {
		if n, canonical := canonicalInteger(text); canonical {
			return symbols.Number(n), nil
		}
	}
	v, known := r.known[text]
	if known {
		return v, nil
	}
	v, err := r.parse(text)
	r.known[text] = v
	return v, err
}

// canonicalInteger reads a number that is written as it would be printed.
func canonicalInteger(text string) (n int64, canonical bool) {
	if text == "" || text[0] == '0' {
		return 0, text == "0"
	}
	if text[0] == '-' || len(text) > 18 {
		n, err := strconv.ParseInt(text, 10, 64)
		return n, err == nil && strconv.FormatInt(n, 10) == text
	}
	for i := range len(text) {
		digit := text[i] - '0'
		if digit > 9 {
			return 0, false
		}
		n = n*10 + int64(digit)
	}
	return n, true
}

func (e *Engine) cellReader(p *lang.Predicate, column int, mutex *sync.Mutex) cellReader {
	var bound ast.BaseTerm = ast.AnyBound
	if len(p.Decl.Bounds) == 1 {
		bound = p.Decl.Bounds[0].Bounds[column]
	}
	r := cellReader{known: map[string]facts.Value{}, numbers: bound.Equals(ast.AnyBound) || bound.Equals(ast.NumberBound)}
	r.parse = func(text string) (facts.Value, error) {
		switch sort := lang.SortOf(bound); {
		case bound.Equals(ast.AnyBound), sort == lang.StringSort:
			return e.terms.String(text), nil
		case sort.IsSpelt() && e.library != nil:
			mutex.Lock() // the notation may run a query
			defer mutex.Unlock()
			return e.resolve(text, sort)
		}
		constant, err := parseCell(text, bound)
		if err != nil || !lang.HasType(bound, constant) {
			return facts.None, fmt.Errorf("%.80q is not a %v", text, bound)
		}
		return e.terms.Value(constant), nil
	}
	return r
}

func parseCell(text string, bound ast.BaseTerm) (ast.Constant, error) {
	switch {
	case bound.Equals(ast.NumberBound):
		n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
		return ast.Number(n), err
	case bound.Equals(ast.Float64Bound):
		x, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if math.IsNaN(x) {
			err = strconv.ErrSyntax
		}
		return ast.Float64(x), err
	case bound.Equals(ast.BytesBound):
		return ast.Bytes([]byte(text)), nil
	case bound.Equals(ast.NameBound):
		return ast.Name("/" + strings.TrimPrefix(text, "/"))
	}
	return lang.ParseConstant(text)
}
