package eval

import (
	"math/bits"
	"sync"

	"github.com/cespare/xxhash/v2"

	"github.com/irlog/irlog/facts"
)

// A hasher gives values hashes that are the same in every process, and whatever the other modules
// are: an entity counts by its module's path and its number there. It is safe for concurrent use.
type hasher struct {
	program    *facts.Program
	composites sync.Map // of values that have parts
}

func combine(hash, next uint64) uint64 {
	hash = bits.RotateLeft64(hash, 27)*0x9E3779B97F4A7C15 + next + 0x632BE59BD9B4E019
	hash = (hash ^ hash>>30) * 0xBF58476D1CE4E5B9
	hash = (hash ^ hash>>27) * 0x94D049BB133111EB
	return hash ^ hash>>31
}

func (h *hasher) value(v facts.Value) uint64 {
	if v.IsEntity() {
		module := h.program.ModuleOf(v)
		return combine(combine(uint64(facts.Entity), xxhash.Sum64String(h.program.Path(module))), uint64(v-h.program.ModuleEntity(module)))
	}
	c := h.program.Get(v)
	hash := combine(combine(0, uint64(c.Kind)), uint64(c.Bits))
	switch {
	case c.Text != "":
		return combine(hash, xxhash.Sum64String(c.Text))
	case c.Parts == nil:
		return hash
	}
	if known, found := h.composites.Load(v); found {
		return known.(uint64)
	}
	hash = combine(hash, h.row(c.Parts))
	h.composites.Store(v, hash)
	return hash
}

// row returns a hash that can be summed, so that the order of rows plays no part.
func (h *hasher) row(cells []facts.Value) (hash uint64) {
	for _, cell := range cells {
		hash = combine(hash, h.value(cell))
	}
	return hash
}
