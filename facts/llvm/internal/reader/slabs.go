package reader

import (
	"sync"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/value"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// slabs hold the commonest parts of a function. Using them again for the next one keeps them in the
// processor's cache, and away from the collector.
type slabs struct {
	blocks      slab[ir.Block]
	loads       slab[ir.InstLoad]
	stores      slab[ir.InstStore]
	geps        slab[ir.InstGetElementPtr]
	calls       slab[ir.InstCall]
	compares    slab[ir.InstICmp]
	bitcasts    slab[ir.InstBitCast]
	phis        slab[ir.InstPhi]
	jumps       slab[ir.TermBr]
	branches    slab[ir.TermCondBr]
	incomings   slab[ir.Incoming]
	args        slab[ir.Arg]
	values      slab[value.Value]
	insts       slab[ir.Instruction]
	paramAttrs  slab[ir.ParamAttribute]
	wrappers    slab[metadata.Value]
	attachments slab[metadata.Attachment]
	forwards    slab[forward]

	notes      []extra.InstNote
	blockOrder []*ir.Block
}

var spareSlabs = sync.Pool{New: func() any { return new(slabs) }}

func (s *slabs) rewind() {
	for _, each := range [...]interface{ rewind() }{
		&s.blocks, &s.loads, &s.stores, &s.geps, &s.calls, &s.compares, &s.bitcasts, &s.phis, &s.jumps, &s.branches,
		&s.incomings, &s.args, &s.values, &s.insts, &s.paramAttrs, &s.wrappers, &s.attachments, &s.forwards,
	} {
		each.rewind()
	}
	clear(s.notes)
	clear(s.blockOrder)
	s.notes, s.blockOrder = s.notes[:0], s.blockOrder[:0]
}

// A slab hands out items from arrays of growing size, which costs less than an allocation each.
type slab[T any] struct{ items []T }

func (s *slab[T]) take(n int) []T {
	used := len(s.items)
	if used+n > cap(s.items) {
		s.items, used = make([]T, 0, max(n, min(2*cap(s.items)+8, 4096))), 0
	}
	s.items = s.items[:used+n]
	return s.items[used : used+n : used+n]
}

func (s *slab[T]) new() *T { return &s.take(1)[0] }

func (s *slab[T]) clone(items []T) []T {
	cloned := s.take(len(items))
	copy(cloned, items)
	return cloned
}

func (s *slab[T]) rewind() {
	clear(s.items)
	s.items = s.items[:0]
}
