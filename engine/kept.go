package engine

import (
	"context"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/kept"
)

// An answer is kept under the text of its query and of all rules, so that it is found without parsing
// any. Its rows are sorted, and cut into blocks that are named by their first and last leading cell.
// So a question about one function reads one block.

const (
	rowsInKeptBlock = 1 << 12
	headingBlock    = "heading"
)

// A heading is what parsing the query would tell.
type heading struct {
	Columns  []string
	Sorts    []lang.Sort
	Order    []int
	Warnings []string
}

// shelf returns where results are kept, or nil. Rows from .facts files are in no key.
func (e *Engine) shelf() *kept.Shelf {
	if e.library == nil || e.options.Mangle || e.options.FactsFile != nil {
		return nil
	}
	return e.options.Results
}

func (e *Engine) declarations() (text string) {
	for _, unit := range e.units {
		for _, decl := range unit.Decls {
			text += fmt.Sprintln(unit.Package, decl.DeclaredAtom, decl.Descr, decl.Bounds)
		}
	}
	return text
}

// answerKey names the rows of a query in some modules, or in all if those are nil.
func (e *Engine) answerKey(q Query, modules []int) kept.Key {
	q.Scope = nil
	visible := slices.DeleteFunc(e.options.Facts.Relations(), e.options.Hidden)
	parts := []string{"answer", e.options.Library.digest, q.Text, fmt.Sprintf("%q %q %#v", visible, e.options.Withheld, modules)}
	settings, _ := json.Marshal(q) // it is plain data
	parts = append(parts, string(settings))
	for _, source := range e.options.Rules {
		parts = append(parts, source.Path, source.Text)
	}
	return e.shelf().Key(parts...)
}

// recall yields a kept answer, if there is one.
func (e *Engine) recall(ctx context.Context, q Query, yield func(Answer) error) (found bool, err error) {
	if e.shelf() == nil {
		return false, nil
	}
	result := e.shelf().Open(e.answerKey(q, nil))
	if result == nil && q.Scope != nil {
		result = e.shelf().Open(e.answerKey(q, append([]int{}, q.Scope.Modules...)))
		defer result.Close()
		return e.replay(ctx, q, result, true, yield)
	}
	defer result.Close()
	return e.replay(ctx, q, result, false, yield)
}

func (e *Engine) replay(ctx context.Context, q Query, result *kept.Result, partial bool, yield func(Answer) error) (found bool, err error) {
	var head heading
	if data, found := result.Block(headingBlock); !found || json.Unmarshal(data, &head) != nil {
		return false, nil //nolint:nilerr // a damaged result is derived again
	}
	p := &prepared{Engine: e, program: &lang.Program{Query: &lang.Predicate{Sorts: head.Sorts}}, order: head.Order}
	if err := p.limit(q); err != nil {
		return true, err
	} else if partial && p.modules == nil {
		return false, nil // this scope judges rows by another column
	}
	// No row is yielded before all are known to be whole.
	var blocks [][]byte
	wanted := p.blocksInScope()
	for _, name := range result.Names() {
		if name == headingBlock || !wanted(leadingCells(name)) {
			continue
		}
		data, found := result.Block(name)
		if !found {
			return false, nil
		}
		blocks = append(blocks, data)
	}
	e.warn(head.Warnings)
	answer, yielded := Answer{Columns: head.Columns, Table: facts.Table{Arity: len(head.Columns)}}, false
	for _, data := range blocks {
		table, err := e.options.Facts.Unpack(string(data), facts.NoHome)
		if err != nil {
			return true, fmt.Errorf("reading a kept answer: %w; irlog db forget deletes it", err)
		}
		answer.Rows, answer.Cells = 0, answer.Cells[:0]
		for i := range table.Rows {
			if p.keep == nil || p.keep(table.Row(i)) {
				answer.Add(table.Row(i)[:answer.Arity]...)
			}
		}
		if ctx.Err() != nil {
			return true, context.Cause(ctx)
		}
		if answer.Rows > 0 {
			if err := yield(answer); err != nil {
				return true, err
			}
			yielded = true
		}
	}
	if e.options.Profile {
		e.costs = append(e.costs, RuleCost{Place: "-", Predicate: "query", Runs: 1, Plan: "kept, in " + fmt.Sprint(len(blocks)) + " blocks: " + q.Text})
	}
	if yielded {
		return true, nil
	}
	return true, yield(answer)
}

func leadingCells(name string) (first, last facts.Value) {
	return facts.Value(binary.BigEndian.Uint32([]byte(name))), facts.Value(binary.BigEndian.Uint32([]byte(name[4:])))
}

// blocksInScope returns a test of whether rows with leading cells from first to last may be in scope.
func (p *prepared) blocksInScope() func(first, last facts.Value) bool {
	values, program := slices.Sorted(maps.Keys(p.values)), p.options.Facts
	return func(first, last facts.Value) bool {
		if p.modules == nil || !first.IsEntity() || !last.IsEntity() {
			return true
		}
		if p.values != nil {
			at, _ := slices.BinarySearch(values, first)
			return at < len(values) && values[at] <= last
		}
		at, _ := slices.BinarySearch(p.modules, program.ModuleOf(first))
		return at < len(p.modules) && p.modules[at] <= program.ModuleOf(last)
	}
}

// A recording is an answer on its way to the shelf. A nil one ignores all calls.
type recording struct {
	*prepared
	draft  *kept.Draft
	blocks uint32
	since  int // the first of the engine's warnings that belongs to the query
}

func (p *prepared) onlyJoinsFacts() bool {
	return !slices.ContainsFunc(p.program.Query.Reads(), func(q *lang.Predicate) bool { return !q.Stored })
}

// record returns nil if the answer is not worth keeping.
func (p *prepared) record(since int) *recording {
	if p.shelf() == nil || p.onlyJoinsFacts() {
		return nil
	}
	if draft := p.shelf().Draft(); draft != nil {
		return &recording{prepared: p, draft: draft, since: since}
	}
	return nil
}

// pack may run on any goroutine, and what it returns must be called in the order of the rows.
func (r *recording) pack(rows *relation.Relation, order []uint32) (add func()) {
	if r == nil {
		return func() {}
	}
	var names, blocks [][]byte
	lead, table := append(slices.Clone(r.order), 0)[0], facts.Table{Arity: rows.Width()}
	for part := range slices.Chunk(order, rowsInKeptBlock) {
		table.Rows, table.Cells = 0, table.Cells[:0]
		for _, i := range part {
			table.Add(rows.Row(int(i))...)
		}
		name := binary.BigEndian.AppendUint32(nil, uint32(table.Row(0)[lead]))
		names = append(names, binary.BigEndian.AppendUint32(name, uint32(table.Row(table.Rows - 1)[lead])))
		blocks = append(blocks, r.options.Facts.Pack(table, facts.NoHome))
	}
	return func() {
		for i, data := range blocks {
			r.blocks++
			r.draft.Add(string(binary.BigEndian.AppendUint32(names[i], r.blocks)), data)
		}
	}
}

// end keeps the answer, if it is complete.
func (r *recording) end(q Query, complete bool) {
	if r == nil {
		return
	}
	defer r.draft.Discard()
	query := r.program.Query
	if data, err := json.Marshal(heading{query.Columns, query.Sorts, r.order, r.said[r.since:]}); err == nil && complete {
		r.draft.Add(headingBlock, data)
		r.draft.Commit(r.answerKey(q, r.evaluated))
	}
}
