package facts

import "encoding/binary"

// NoHome packs a table for the very same program, whose entities keep their numbers.
const NoHome = -1

func (p *Program) span(home int) (base, entities Value) {
	switch {
	case home != NoHome:
		return Value(p.bases[home]), Value(p.Entities(home))
	case p.Len() == 0:
		return 0, 0
	}
	return 0, Value(p.bases[p.Len()])
}

// Pack returns the stored form of a derived table. Given a home module, it outlasts changes to the
// others: each entity is numbered within its own module, which it names by path unless that is home.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func (p *Program) Pack(table Table, home int) []byte {
	if table.Rows == 0 {
		return nil
	}
	e, _ := p.packers.Get().(*blockEncoder)
	if e == nil {
		e = &blockEncoder{symbols: &p.Symbols, program: p, foreign: map[Value]Value{}}
	}
	defer p.packers.Put(e)
	e.base, e.entities = p.span(home)
	return e.encode(table)
}

// Unpack reads what [Program.Pack] wrote. An entity that the program no longer has counts as damage.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func (p *Program) Unpack(data string, home int) (Table, error) { return p.UnpackMoved(data, home, nil) }

// UnpackMoved is [Program.Unpack] where other modules have changed. For each of those, moved lists
// what its entities have become, with [None] for those that have gone.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func (p *Program) UnpackMoved(data string, home int, moved map[int][]Value) (Table, error) {
	if data == "" {
		return Table{}, nil
	}
	d := blockDecoder{wireReader: wireReader{data: data}, symbols: &p.Symbols, program: p, moved: moved}
	d.base, d.entities = p.span(home)
	return d.decode()
}

func (e *blockEncoder) renumberForeign(entity Value) Value {
	if known, found := e.foreign[entity]; found {
		return known
	}
	module := e.program.ModuleOf(entity)
	path := e.renumber(e.symbols.String(e.program.Path(module)))
	e.dictionary = binary.AppendUvarint(append(e.dictionary, byte(Entity)), uint64(path))
	e.dictionary = appendNumber(e.dictionary, int(entity-e.program.ModuleEntity(module)))
	e.foreign[entity] = symbolTag + Value(len(e.used))
	e.used = append(e.used, entity)
	return e.foreign[entity]
}

func (d *blockDecoder) readForeign() int64 {
	if path := d.symbols.Get(d.relocate(Value(d.bits()))); d.program != nil {
		module, found := d.program.ModuleAt(path.Text)
		if moved, changed := d.moved[module]; found && !changed {
			return int64(d.program.bases[module] + d.atMost(d.program.Entities(module)-1))
		} else if at := d.number(); found && at < len(moved) && moved[at] != None {
			return int64(moved[at] - entityTag)
		}
	}
	d.fail()
	return 0
}
