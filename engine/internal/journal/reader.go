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
	places      []int64     // of those that have gone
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
	place := int64(0)
	for i, v := range r.now.entities {
		if v == facts.None {
			place++
			r.now.entities[i], r.places = r.end+facts.Value(len(r.places)), append(r.places, place)
		} else {
			place = r.Place(v)
		}
	}
	r.Gone, r.Entities = len(r.places), len(r.now.entities)
	return nil
}

// HasGone reports whether a value is an entity that only the journal has.
func (r *Reader) HasGone(v facts.Value) bool { return v >= r.end }

// Place orders entities as both versions of the program do: one that has gone lies between its neighbours.
func (r *Reader) Place(entity facts.Value) int64 {
	if r.HasGone(entity) {
		return r.places[entity-r.end]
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
