// Package journal stores the tables of one evaluation, and reads them in the numbering of a later
// version of the program.
//
//	writer.go  adding tables, and then the symbols and modules that their cells refer to
//	reader.go  pairing the entities of then and now, and loading tables
//	cells.go   the bytes of rows and symbols
package journal

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"slices"
	"strconv"
	"sync"

	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/kept"
)

// A Name identifies a table, by the digest of its rules and its round.
type Name struct {
	Digest string
	Round  int
}

// An Entry says where the rows of a table lie.
type Entry struct {
	Rows   int
	Blocks []int
	Ranks  []relation.Span // of its own rows, if a recursion derived them
}

// The contents are the block that describes the others, whose names are numbers.
type contents struct {
	Version kept.Key // of the program
	Entries map[Name]Entry
	Modules []module
	// Supplied names the tables that the run was given, so that the journal lacks those below them.
	Supplied []Name
	Symbols  []int // blocks
	Rows     int
}

type module struct {
	Path, Digest string
	Entities     int
	Names        int // a block
}

const contentsBlock = "contents"

// A Writer makes a journal. It is safe for concurrent use.
type Writer struct {
	buffers sync.Pool

	mutex    sync.Mutex
	draft    *kept.Draft
	contents contents
	blocks   int
}

// NewWriter returns a writer that fills a draft.
func NewWriter(draft *kept.Draft, supplied []Name) *Writer {
	return &Writer{draft: draft, contents: contents{Entries: map[Name]Entry{}, Supplied: supplied}, buffers: sync.Pool{New: newBuffer}}
}

func newBuffer() any { return new([]byte) }

func (w *Writer) block(data []byte) int {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.blocks++
	w.draft.Add(strconv.Itoa(w.blocks), data)
	return w.blocks
}

// Entry returns that of a table which has been added.
func (w *Writer) Entry(name Name) (entry Entry, found bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	entry, found = w.contents.Entries[name]
	return entry, found
}

// Add writes a table whose first rows are those of an earlier entry, which may be empty.
func (w *Writer) Add(name Name, table *relation.Relation, earlier Entry, ranked bool) {
	entry, buffer := Entry{Rows: table.Total(), Blocks: slices.Clip(earlier.Blocks)}, w.buffers.Get().(*[]byte)
	defer w.buffers.Put(buffer)
	if ranked {
		entry.Ranks = table.Spans(earlier.Rows)
	}
	for cells := range table.From(earlier.Rows) {
		*buffer = encodeCells(*buffer, cells, table.Width())
		entry.Blocks = append(entry.Blocks, w.block(*buffer))
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.contents.Entries[name] = entry
	w.contents.Rows += entry.Rows - earlier.Rows
}

// Commit publishes the journal of a program, unless that cannot be read.
func (w *Writer) Commit(key, version kept.Key, program *facts.Program) {
	w.contents.Version = version
	const blockBytes = 1 << 18
	var data []byte
	for c := range program.Interned {
		if data = appendConstant(data, c); len(data) > blockBytes {
			w.contents.Symbols, data = append(w.contents.Symbols, w.block(data)), data[:0]
		}
	}
	w.contents.Symbols = append(w.contents.Symbols, w.block(data))
	for i, m := range program.Modules() {
		names, err := program.Names(i)
		if err != nil {
			return
		}
		w.contents.Modules = append(w.contents.Modules, module{m.Path, digestOf(program, i), m.Entities, w.block([]byte(names))})
	}
	var encoded bytes.Buffer
	if gob.NewEncoder(&encoded).Encode(w.contents) == nil {
		w.draft.Add(contentsBlock, encoded.Bytes())
		w.draft.Commit(key)
	}
}

func digestOf(program *facts.Program, module int) string {
	sum := sha256.Sum256(program.Modules()[module].Encode())
	return string(sum[:])
}

// Discard deletes the journal, unless it has been committed.
func (w *Writer) Discard() { w.draft.Discard() }
