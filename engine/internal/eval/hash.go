package eval

import (
	"math/bits"
	"sync/atomic"

	"github.com/cespare/xxhash/v2"

	"github.com/irlog/irlog/facts"
)

// A hasher gives values hashes that are the same in every process, and whatever the other modules
// are: an entity counts by its module's path and its number there. It is safe for concurrent use.
type hasher struct {
	program *facts.Program
	// earlier has, for changed modules, the number by which each entity counts.
	earlier map[int][]uint32
	symbols [1 << 14]atomic.Pointer[hashed] // a cache
}

type hashed struct {
	value facts.Value
	hash  uint64
}

// A home is the module of the entity that a goroutine has met last. The next mostly lies there too.
type home struct {
	first, entities facts.Value
	module          int
	hash            uint64
	earlier         []uint32
}

func (at *home) moveTo(program *facts.Program, entity facts.Value) (moved bool) {
	if moved = entity-at.first >= at.entities; moved {
		module := program.ModuleOf(entity)
		*at = home{first: program.ModuleEntity(module), entities: facts.Value(program.Entities(module)), module: module, hash: xxhash.Sum64String(program.Path(module))}
	}
	return moved
}

// countAsEarlier makes entities hash as they did before their modules changed, and new ones as none did.
func (h *hasher) countAsEarlier(moved map[int][]facts.Value) {
	h.earlier = map[int][]uint32{}
	for module, entities := range moved {
		numbers := make([]uint32, h.program.Entities(module))
		for i := range numbers {
			numbers[i] = uint32(len(entities) + i)
		}
		for number, entity := range entities {
			if entity != facts.None {
				numbers[entity-h.program.ModuleEntity(module)] = uint32(number)
			}
		}
		h.earlier[module] = numbers
	}
}

func combine(hash, next uint64) uint64 {
	hash = bits.RotateLeft64(hash, 27)*0x9E3779B97F4A7C15 + next + 0x632BE59BD9B4E019
	hash = (hash ^ hash>>30) * 0xBF58476D1CE4E5B9
	hash = (hash ^ hash>>27) * 0x94D049BB133111EB
	return hash ^ hash>>31
}

func (h *hasher) value(v facts.Value) uint64 { return h.row([]facts.Value{v}, &home{}) }

// row returns a hash that can be summed, so that the order of rows plays no part.
func (h *hasher) row(cells []facts.Value, at *home) (hash uint64) {
	for _, cell := range cells {
		if _, small := cell.Small(); small {
			hash = combine(hash, uint64(cell))
		} else if cell.IsEntity() {
			if at.moveTo(h.program, cell) {
				at.earlier = h.earlier[at.module]
			}
			number := uint32(cell - at.first)
			if at.earlier != nil {
				number = at.earlier[number]
			}
			hash = combine(hash, at.hash+uint64(number))
		} else {
			hash = combine(hash, h.symbol(cell, at))
		}
	}
	return hash
}

func (h *hasher) symbol(v facts.Value, at *home) uint64 {
	cached := &h.symbols[int(v)%len(h.symbols)]
	if known := cached.Load(); known != nil && known.value == v {
		return known.hash
	}
	c := h.program.Get(v)
	hash := combine(combine(combine(xxhash.Sum64String(c.Text), uint64(c.Kind)), uint64(c.Bits)), h.row(c.Parts, at))
	cached.Store(&hashed{v, hash})
	return hash
}
