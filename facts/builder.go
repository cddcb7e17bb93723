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
	runs     int // of names
	buffers
	wanted func(relation string) bool
	listed bool
}

// buffers pass from a finished builder to a new one: growing them afresh for each of many modules
// costs a tenth of extraction.
type buffers struct {
	listing, names []byte
	tables         []growingTable // by the slot of their relation
	encoder        blockEncoder
	// An empty symbol table's room.
	sparePages *[]*page
	spareSlots *[]slot
}

// A growingTable has no room until its first row, nor ever if it is dropped, so that Add needs one test.
type growingTable struct {
	cells    []Value // those from used on are room
	used     int
	dropped  bool
	relation *Relation
}

// spareBytes keeps the buffers of one huge module from being held for all that follow.
const spareBytes = 6 << 20

var spareBuffers = sync.Pool{New: func() any { return new(buffers) }}

func (b *Builder) releaseBuffers() {
	room := cap(b.listing) + cap(b.encoder.columns)
	for slot, table := range b.tables {
		b.tables[slot], room = growingTable{cells: table.cells[:0]}, room+4*cap(table.cells)
	}
	b.encoder.symbols = nil
	spare := &buffers{listing: b.listing[:0], names: b.names[:0], tables: b.tables, encoder: b.encoder}
	// Clearing a large table for each of many small modules would cost more than it saves.
	if pages, slots := b.pages.Swap(nil), b.slots.Swap(nil); pages != nil && b.count <= 1<<13 {
		clear(*slots)
		spare.sparePages, spare.spareSlots = pages, slots
	}
	if room <= spareBytes {
		spareBuffers.Put(spare)
	}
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
	b := &Builder{path: path, entities: 1, wanted: wanted, listed: wanted(Listing), buffers: *spare}
	b.pages.Store(spare.sparePages)
	b.slots.Store(spare.spareSlots)
	return b
}

// Path returns the module's path.
func (b *Builder) Path() string { return b.path }

// Module returns the entity of the module itself.
func (b *Builder) Module() Value { return entityTag }

// Entity makes an entity that prints as the module's path, a colon and name.
func (b *Builder) Entity(name string) Value { return b.Series(name, unnumbered, 1) }

// Series makes count consecutive entities and returns the first. They print as prefix followed by
// a number that counts up from ordinal: Series("@main:#", 0, 2) gives @main:#0 and @main:#1.
func (b *Builder) Series(prefix string, ordinal, count int) Value {
	first := entityTag + Value(b.entities)
	if b.entities += count; count > 0 {
		b.names = appendNameRun(withRoom(b.names, len(prefix)+16), nameRun{count: count, ordinal: ordinal, prefix: prefix})
		b.runs++
	}
	return first
}

// Wants reports whether rows of the relation are kept, so that an extractor can skip costly ones.
func (b *Builder) Wants(r *Relation) bool { return b.wanted(r.name) }

// Add states one fact.
func (b *Builder) Add(r *Relation, row ...Value) {
	if uint(r.slot) < uint(len(b.tables)) {
		table := &b.tables[r.slot]
		if room := table.cells[table.used:]; len(row) <= len(room) {
			for i, cell := range row { //nolint:staticcheck // rows are too short for a copy to pay
				room[i] = cell
			}
			table.used += len(row)
			return
		} else if table.dropped {
			return
		}
	}
	b.addWithoutRoom(r, row)
}

func (b *Builder) addWithoutRoom(r *Relation, row []Value) {
	for r.slot >= len(b.tables) {
		b.tables = append(b.tables, growingTable{})
	}
	table := &b.tables[r.slot]
	if table.relation == nil {
		table.relation, table.dropped = r, r.arity == 0 || !b.wanted(r.name)
	}
	if !table.dropped {
		cells := append(withRoom(table.cells[:table.used], len(row)), row...)
		table.cells, table.used = cells[:cap(cells)], len(cells)
	}
}

// withRoom doubles a full slice. Append adds only a quarter to a large one, and so copies it five times over.
func withRoom[T any](items []T, more int) []T {
	if len(items)+more <= cap(items) {
		return items
	}
	return slices.Grow(items, max(more, len(items)))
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
	blocks := make([]packed, 0, len(b.tables)+2)
	blocks = append(blocks, packed{BlockInfo{Relation: namesBlock}, concat(appendNumber(nil, b.runs), b.names)})
	encoder := &b.encoder
	if len(b.listing) > 0 {
		encoder.columns = encodeListing(encoder.columns, b.listing)
		blocks = append(blocks, packed{BlockInfo{Relation: Listing}, concat(encoder.columns)})
	}
	encoder.symbols, encoder.entities = &b.Symbols, Value(maxEntities)
	for _, grown := range b.tables {
		if r := grown.relation; grown.used > 0 {
			table := Table{Arity: r.arity, Rows: grown.used / r.arity, Cells: grown.cells[:grown.used]}
			blocks = append(blocks, packed{BlockInfo{Relation: r.name, Rows: table.Rows}, encoder.encode(table)})
		}
	}
	b.releaseBuffers()
	slices.SortFunc(blocks, func(x, y packed) int { return strings.Compare(x.info.Relation, y.info.Relation) })
	module := &Module{Manifest: Manifest{Path: b.path, Entities: b.entities, Blocks: make([]BlockInfo, 0, len(blocks))}, Data: make([][]byte, 0, len(blocks))}
	for _, block := range blocks {
		block.info.Bytes, block.info.Checksum = len(block.data), checksum(block.data)
		module.Blocks = append(module.Blocks, block.info)
		module.Data = append(module.Data, block.data)
	}
	return module
}
