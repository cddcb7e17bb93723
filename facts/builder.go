package facts

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
)

// A Relation describes a stored predicate to a [Builder].
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Relation struct {
	name  string
	arity int
	slot  int
}

var relationSlots atomic.Int32

// NewRelation describes the stored predicate of the given name. Call it once for each.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func NewRelation(name string, arity int) *Relation {
	return &Relation{name: name, arity: arity, slot: int(relationSlots.Add(1)) - 1}
}

// A Builder collects the facts of one module. Its values mean something only to itself.
// It is not safe for concurrent use.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Builder struct {
	Symbols

	path     string
	entities int
	buffers
	relations []*Relation
	wanted    func(relation string) bool
	listed    bool
}

// buffers pass from a finished builder to a new one: growing them afresh for each of many modules
// costs a tenth of extraction.
type buffers struct {
	listing    []byte
	tables     []Table
	packing    []byte
	dictionary []byte
	runs       []nameRun
	// An empty symbol table's room.
	sparePages *[]*page
	spareSlots []slot
}

var spareBuffers = sync.Pool{New: func() any { return new(buffers) }}

func (b *Builder) releaseBuffers() {
	for slot, table := range b.tables {
		b.tables[slot] = Table{Cells: table.Cells[:0]}
	}
	clear(b.runs)
	spare := &buffers{listing: b.listing[:0], tables: b.tables, packing: b.packing, dictionary: b.dictionary, runs: b.runs[:0]}
	// Clearing a large table for each of many small modules would cost more than it saves.
	if pages := b.pages.Swap(nil); pages != nil && b.count <= 1<<13 {
		for _, used := range (*pages)[:(b.count+pageSize-1)/pageSize] {
			clear(used[:])
		}
		clear(b.slots)
		spare.sparePages, spare.spareSlots, b.slots = pages, b.slots, nil
	}
	spareBuffers.Put(spare)
	b.buffers = buffers{}
}

// NewBuilder starts the module of the given path. If wanted is not nil, only the relations that it
// accepts are kept; [Listing] names the text of the input.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func NewBuilder(path string, wanted func(relation string) bool) *Builder {
	if wanted == nil {
		wanted = func(string) bool { return true }
	}
	spare := spareBuffers.Get().(*buffers)
	b := &Builder{
		path: path, entities: 1, wanted: wanted, listed: wanted(Listing),
		buffers: *spare, relations: make([]*Relation, len(spare.tables)),
	}
	b.pages.Store(spare.sparePages)
	b.slots = spare.spareSlots
	return b
}

// Path returns the module's path.
func (b *Builder) Path() string { return b.path }

// Module returns the entity of the module itself.
func (b *Builder) Module() Value { return entityTag }

// Entity makes an entity that prints as the module's path, a colon and name.
func (b *Builder) Entity(name string) Value {
	return b.reserve(nameRun{count: 1, ordinal: unnumbered, prefix: name})
}

// Series makes count consecutive entities and returns the first. They print as prefix followed by
// a number that counts up from ordinal: Series("@main:#", 0, 2) gives @main:#0 and @main:#1.
func (b *Builder) Series(prefix string, ordinal, count int) Value {
	return b.reserve(nameRun{count: count, ordinal: ordinal, prefix: prefix})
}

func (b *Builder) reserve(run nameRun) Value {
	run.first = b.entities
	b.entities += run.count
	if run.count > 0 {
		b.runs = append(b.runs, run)
	}
	return entityTag + Value(run.first)
}

// Wants reports whether rows of the relation are kept, so that an extractor can skip costly ones.
func (b *Builder) Wants(r *Relation) bool { return b.wanted(r.name) }

// Add states one fact.
func (b *Builder) Add(r *Relation, row ...Value) {
	if r.slot >= len(b.tables) || b.relations[r.slot] == nil {
		b.start(r)
	}
	table := &b.tables[r.slot]
	if table.Arity == 0 {
		return
	}
	cells := withRoom(table.Cells, len(row))
	for _, cell := range row { //nolint:staticcheck // rows are too short for a copy to pay
		cells = append(cells, cell)
	}
	table.Cells = cells
	table.Rows++
}

// withRoom doubles a full slice. Append adds only a quarter to a large one, and so copies it five times over.
func withRoom[T any](items []T, more int) []T {
	if len(items)+more <= cap(items) {
		return items
	}
	return slices.Grow(items, max(more, len(items)))
}

func (b *Builder) start(r *Relation) {
	for r.slot >= len(b.tables) {
		b.tables, b.relations = append(b.tables, Table{}), append(b.relations, nil)
	}
	b.relations[r.slot] = r
	if b.wanted(r.name) {
		b.tables[r.slot].Arity = r.arity
	}
}

// Quote records the text that defines an entity, for views of the input. Call it in text order.
func (b *Builder) Quote(entity Value, text string) {
	if b.listed {
		b.listing = appendText(appendNumber(withRoom(b.listing, len(text)+16), int(entity-entityTag)), text)
	}
}

// Finish packs the facts. The builder must not be used again.
func (b *Builder) Finish() *Module {
	type packed struct {
		info BlockInfo
		data []byte
	}
	blocks := []packed{{BlockInfo{Relation: namesBlock}, encodeNames(b.runs)}}
	if len(b.listing) > 0 {
		b.packing = encodeListing(b.packing, b.listing)
		blocks = append(blocks, packed{BlockInfo{Relation: Listing}, slices.Clone(b.packing)})
	}
	encoder := newBlockEncoder(&b.Symbols)
	encoder.columns, encoder.dictionary = b.packing, b.dictionary
	for slot, table := range b.tables {
		if table.Rows > 0 {
			blocks = append(blocks, packed{BlockInfo{Relation: b.relations[slot].name, Rows: table.Rows}, encoder.encode(table)})
		}
	}
	b.packing, b.dictionary = encoder.columns, encoder.dictionary
	b.releaseBuffers()
	slices.SortFunc(blocks, func(x, y packed) int { return strings.Compare(x.info.Relation, y.info.Relation) })
	module := &Module{Manifest: Manifest{Path: b.path, Entities: b.entities}}
	for _, block := range blocks {
		block.info.Bytes, block.info.Checksum = len(block.data), checksum(block.data)
		module.Blocks = append(module.Blocks, block.info)
		module.Data = append(module.Data, block.data)
	}
	return module
}
