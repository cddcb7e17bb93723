package journal

import (
	"bytes"
	"encoding/gob"
	"slices"
	"strconv"
	"sync"

	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/kept"
)

// A Reader gives the tables of a journal as rows of the present program. An entity that has gone
// gets a number beyond the program's. It is safe for concurrent use.
type Reader struct {
	contents
	// Gone is the number of entities that have no counterpart now, and Entities that of all.
	Gone, Entities int

	// Moved has the program's modules that are new or changed, each with what its earlier entities have become, or None.
	Moved map[int][]facts.Value

	result      *kept.Result
	now         renumbering
	readSymbols func() error
	end         facts.Value // of the program's entities
	gone        []goneEntity
}

type goneEntity struct {
	place  int64
	number int // in its module
	name   func(number int) (string, error)
}

// Open returns nil unless the result is a journal. It must stay open while tables are loaded.
func Open(result *kept.Result, program *facts.Program) *Reader {
	r := &Reader{result: result}
	if data, found := result.Block(contentsBlock); !found || gob.NewDecoder(bytes.NewReader(data)).Decode(&r.contents) != nil || r.align(program) != nil {
		return nil
	}
	r.readSymbols = sync.OnceValue(func() error {
		for _, number := range r.Symbols {
			data, err := r.block(number)
			if err != nil {
				return err
			}
			r.now.intern(&program.Symbols, data)
		}
		return nil
	})
	return r
}

func (r *Reader) block(number int) ([]byte, error) {
	data, found := r.result.Block(strconv.Itoa(number))
	if !found {
		return nil, facts.ErrDamaged
	}
	return data, nil
}

// align pairs the journal's entities with the program's. Any pairing that keeps their order and names gives right
// answers, and a good one leaves few rows that differ.
func (r *Reader) align(program *facts.Program) error {
	r.end = program.ModuleEntity(program.Len())
	latest := -1
	r.Moved = map[int][]facts.Value{}
	for module := range program.Len() {
		r.Moved[module] = nil
	}
	for _, m := range r.Modules {
		r.now.entities = append(r.now.entities, slices.Repeat([]facts.Value{facts.None}, m.Entities)...)
		entities := r.now.entities[len(r.now.entities)-m.Entities:]
		module, found := program.ModuleAt(m.Path)
		if !found || module <= latest {
			continue
		}
		if latest = module; program.Entities(module) == m.Entities && digestOf(program, module) == m.Digest {
			for i := range entities {
				entities[i] = program.ModuleEntity(module) + facts.Value(i)
			}
			delete(r.Moved, module)
			continue
		}
		names, err := r.block(m.Names)
		if err == nil {
			err = program.Align(module, string(names), entities)
		}
		if err != nil {
			return err
		}
		r.Moved[module] = slices.Clone(entities)
	}
	r.numberGone()
	return nil
}

func (r *Reader) numberGone() {
	place, rest := int64(0), r.now.entities
	for _, m := range r.Modules {
		name := r.namer(m)
		for number, v := range rest[:m.Entities] {
			if v == facts.None {
				place++
				rest[number], r.gone = r.end+facts.Value(len(r.gone)), append(r.gone, goneEntity{place, number, name})
			} else {
				place = r.Place(v)
			}
		}
		rest = rest[m.Entities:]
	}
	r.Gone, r.Entities = len(r.gone), len(r.now.entities)
}

func (r *Reader) namer(m module) func(number int) (string, error) {
	read := sync.OnceValues(func() (func(int) string, error) {
		names, err := r.block(m.Names)
		if err != nil {
			return nil, err
		}
		return facts.EntityNames(string(names), m.Entities)
	})
	return func(number int) (string, error) {
		name, err := read()
		if err != nil || number == 0 {
			return m.Path, err
		}
		return m.Path + ":" + name(number), nil
	}
}

// NameOf returns the name that an entity had before it went.
func (r *Reader) NameOf(entity facts.Value) (string, error) {
	gone := r.gone[entity-r.end]
	return gone.name(gone.number)
}

// HasGone reports whether a value is an entity that only the journal has.
func (r *Reader) HasGone(v facts.Value) bool { return v >= r.end }

// Place orders entities as both versions of the program do: one that has gone lies between its neighbours.
func (r *Reader) Place(entity facts.Value) int64 {
	if r.HasGone(entity) {
		return r.gone[entity-r.end].place
	}
	return int64(entity-entityTag+1) << 31
}

// Load returns a table, whose rows are not yet committed.
func (r *Reader) Load(entry Entry, arity int) (*relation.Relation, error) {
	table := relation.New(arity)
	if err := r.readSymbols(); err != nil {
		return nil, err
	}
	var cells []facts.Value
	for _, number := range entry.Blocks {
		data, err := r.block(number)
		if err != nil {
			return nil, err
		}
		cells = decodeCells(cells, data, table.Width(), &r.now)
		table.Append(cells)
	}
	return table, nil
}
