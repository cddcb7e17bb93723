package engine

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"sync"

	"codeberg.org/TauCeti/mangle-go/ast"
	"golang.org/x/sync/errgroup"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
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
			path, file, err := e.options.FactsFile(p.Name)
			if err != nil {
				return err
			}
			rows := relation.New(p.Arity())
			if rows.Distinct = false; file != nil {
				defer file.Close()
				if p.Cycle != nil {
					return p.Decl.Pos.Errorf("%s is staged, and takes no rows from %s; load them into another predicate", p.Label, path)
				}
				err = e.readFacts(p, path, file, rows, &mutex)
			}
			rows.Commit(0)
			rows.Seal()
			rows.Order()
			mutex.Lock()
			defer mutex.Unlock()
			if file != nil && err == nil {
				e.given[p.Name] = rows
			} else if file == nil && len(p.Rules) == 0 && e.options.Warn != nil {
				e.options.Warn(fmt.Sprintf("%s: %s has no rules, and there is no %s.facts", p.Decl.Pos, p.Label, p.Name))
			}
			return err
		})
	}
	return group.Wait()
}

// maxFactsLine is the length of the longest line of a .facts file.
const maxFactsLine = 64 << 20

// A cellReader turns the text of one column into values.
type cellReader struct {
	numbers bool // whether a canonical integer is a number
	parse   func(text string) (facts.Value, error)
	known   map[string]facts.Value
}

func (e *Engine) readFacts(p *lang.Predicate, path string, file io.Reader, rows *relation.Relation, mutex *sync.Mutex) error {
	readers := make([]cellReader, p.Arity())
	for column := range readers {
		readers[column] = e.cellReader(p, column, mutex)
	}
	row := make([]facts.Value, rows.Width())
	lines := bufio.NewScanner(file)
	lines.Buffer(make([]byte, 256<<10), maxFactsLine)
	number := 1
	for ; lines.Scan(); number++ {
		line := lines.Bytes()
		if len(line) == 0 || len(readers) > 1 && line[0] == ' ' && len(bytes.Trim(line, " ")) == 0 {
			continue
		}
		if number == 1 && bytes.IndexByte(line, '\r') >= 0 {
			return fmt.Errorf("%s:1:%d: a line ends in a lone carriage return; save the file with LF or CRLF", path, bytes.IndexByte(line, '\r')+1)
		}
		for column, start := 0, 0; column < len(readers); column++ {
			end := start
			for end < len(line) && line[end] != '\t' {
				end++
			}
			if end == len(line) != (column == len(readers)-1) {
				return fmt.Errorf("%s:%d:%d: %s has %d columns, but this line has %d, separated by tabs",
					path, number, end+1, p.Label, len(readers), bytes.Count(line, []byte{'\t'})+1)
			}
			var err error
			if row[column], err = readers[column].read(e.terms.Symbols, line[start:end]); err != nil {
				return fmt.Errorf("%s:%d:%d: %s: %w", path, number, start+1, p.Columns[column], err)
			}
			start = end + 1
		}
		rows.Append(row)
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return fmt.Errorf("%s:%d:1: this line is longer than the limit of %d MiB", path, number, maxFactsLine>>20)
	} else if err != nil {
		return fmt.Errorf("%s:%d: %w", path, number, err)
	}
	return nil
}

func (r *cellReader) read(symbols *facts.Symbols, text []byte) (facts.Value, error) {
	if r.numbers {
		if n, canonical := canonicalInteger(text); canonical {
			return symbols.Number(n), nil
		}
	}
	v, known := r.known[string(text)]
	if known {
		return v, nil
	}
	v, err := r.parse(string(text))
	r.known[string(text)] = v
	return v, err
}

// canonicalInteger reads a number that is written as it would be printed.
func canonicalInteger(text []byte) (n int64, canonical bool) {
	if len(text) == 0 || text[0] == '0' {
		return 0, len(text) == 1
	}
	if text[0] == '-' || len(text) > 18 {
		n, err := strconv.ParseInt(string(text), 10, 64)
		return n, err == nil && strconv.FormatInt(n, 10) == string(text)
	}
	for _, digit := range text {
		if digit -= '0'; digit > 9 {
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
		if _, named := p.Scope.Named(bound); named && (err != nil || !p.Scope.HasType(bound, constant, nil)) {
			constant, err = ast.String(text), nil // a cell of strings has no quotes
		}
		if err != nil || !p.Scope.HasType(bound, constant, nil) {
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
