package ssa

import (
	"slices"
	"sync"
)

// Origins is the set of ways in which a variable may have got the value that it has at some point.
type Origins uint8

// The origins.
const (
	Unread    Origins = 1 << iota // written, and read by no instruction, so meant for a callee or a caller
	Reused                        // written, and read by some instruction
	Untouched                     // as on entry
	Returned                      // left by a call that may have a result there
	Garbage                       // left by a call, or never set
)

// Variables turns reads and writes of registers or frame slots into SSA values. Visit each block
// once, with Enter, and then call Seal.
type Variables struct {
	f       *Func
	widths  []uint8
	block   *Block
	current []*Value
	touched []int
	*accesses
}

// accesses are, by variable, what blocks leave in it and what stands for its value as they are entered.
type accesses struct{ writes, reads [][]inBlock }

var spareAccesses = sync.Pool{New: func() any { return new(accesses) }}

type inBlock struct {
	block *Block
	value *Value
}

// NewVariables returns variables of the given widths.
func NewVariables(f *Func, widths []uint8) *Variables {
	n := len(widths)
	s := &Variables{f: f, widths: widths, current: make([]*Value, n), accesses: spareAccesses.Get().(*accesses)}
	for len(s.reads) < n {
		s.writes, s.reads = append(s.writes, nil), append(s.reads, nil)
	}
	return s
}

// Enter moves on to a block.
func (s *Variables) Enter(b *Block) {
	for _, variable := range s.touched {
		if s.Changed(variable) {
			s.writes[variable] = append(s.writes[variable], inBlock{s.block, s.current[variable]})
		}
		s.current[variable] = nil
	}
	s.block, s.touched = b, s.touched[:0]
}

// placeholder is the Op of a variable's value at the start of a block, until Seal finds that.
const placeholder = Keep + 1

// Peek returns a variable's value, without counting as an instruction that reads it.
func (s *Variables) Peek(variable int) *Value {
	if s.current[variable] == nil {
		v := s.f.newValue(placeholder, s.widths[variable], 0, 0)
		s.reads[variable] = append(s.reads[variable], inBlock{s.block, v})
		s.Leave(variable, v)
	}
	return s.current[variable]
}

// Changed reports whether the current block has set a variable.
func (s *Variables) Changed(variable int) bool {
	return s.current[variable] != nil && s.current[variable].Op != placeholder
}

// Read returns a variable's value.
func (s *Variables) Read(variable int) *Value {
	v := s.Peek(variable)
	v.MarkRead()
	return v.Resolved()
}

// MarkRead notes that a write to a variable has served some purpose in its function.
func (v *Value) MarkRead() {
	for v.Note |= read; v.Op == Alias && len(v.Args) > 1; v.Note |= read {
		v = v.Args[1]
	}
}

// IsRead reports whether an instruction reads a write, or a phi of writes.
func (v *Value) IsRead() bool { return v.Note&read != 0 }

// Relabel keeps a variable's value, and gives it another origin from here on.
func (s *Variables) Relabel(variable int, origin Origins) {
	old := s.Peek(variable)
	write := s.Write(variable, old)
	write.Origin, write.Args = origin, append(write.Args, old) // the second, for MarkRead, is never resolved
}

// Write sets a variable, and returns what stands for this write.
func (s *Variables) Write(variable int, v *Value) *Value {
	write := s.f.newValue(Alias, v.Bits, 0, 0, v)
	write.Note = assigned
	s.Leave(variable, write)
	return write
}

// Leave sets a variable to a Result or Undef, which no instruction wrote.
func (s *Variables) Leave(variable int, v *Value) {
	if s.current[variable] == nil {
		s.touched = append(s.touched, variable)
	}
	s.current[variable] = v
}

// Seal connects the reads to the writes, and gives each its Origin. The blocks must be in the order
// that [Func.Order] gives. Initial says what a variable holds on entry.
func (s *Variables) Seal(initial func(variable int) *Value) {
	s.Enter(nil)
	c := connector{f: s.f, in: make([]*Value, len(s.f.Blocks)), out: make([]*Value, len(s.f.Blocks)), live: make([]bool, len(s.f.Blocks))}
	for variable, reads := range s.reads[:len(s.widths)] {
		if reads = slices.DeleteFunc(reads, s.unreachable); len(reads) > 0 {
			s.writes[variable] = slices.DeleteFunc(s.writes[variable], s.unreachable)
			c.connect(reads, s.writes[variable], initial(variable))
		}
		s.writes[variable], s.reads[variable] = emptied(s.writes[variable]), emptied(reads)
	}
	spareAccesses.Put(s.accesses)
	s.accesses = nil
}

// emptied returns a list to be used again, which holds on to nothing.
func emptied[T any](list []T) []T {
	clear(list)
	return list[:0]
}

func (s *Variables) unreachable(at inBlock) bool {
	return at.block.Index >= len(s.f.Blocks) || s.f.Blocks[at.block.Index] != at.block
}

// A connector works on one variable at a time. Its tables are by block.
type connector struct {
	f       *Func
	in, out []*Value
	live    []bool
	blocks  []*Block // those on whose entry the variable is live
	phis    []inBlock
}

func (c *connector) connect(reads, writes []inBlock, initial *Value) {
	for _, w := range writes {
		c.out[w.block.Index] = w.value
	}
	c.findLive(reads)
	c.placePhis(initial)
	for _, r := range reads {
		spreadRead(c.in[r.block.Index], r.value.Note&read != 0)
	}
	for changed := true; changed; {
		changed = false
		for _, phi := range c.phis {
			before := phi.value.Origin
			for _, arg := range phi.value.Args {
				phi.value.Origin |= arg.Source()
			}
			c.f.Spend(len(phi.value.Args))
			changed = changed || phi.value.Origin != before
		}
	}
	for _, r := range reads {
		r.value.Origin = c.in[r.block.Index].Source()
		r.value.Become(c.in[r.block.Index])
	}
	for _, w := range writes {
		c.out[w.block.Index] = nil
	}
	for _, b := range c.blocks {
		c.in[b.Index], c.live[b.Index] = nil, false
	}
}

func (c *connector) findLive(reads []inBlock) {
	c.blocks = c.blocks[:0]
	for _, r := range reads {
		c.live[r.block.Index], c.blocks = true, append(c.blocks, r.block)
	}
	for next := 0; next < len(c.blocks); next++ {
		for _, p := range c.blocks[next].Preds {
			if c.out[p.Index] == nil && !c.live[p.Index] {
				c.live[p.Index], c.blocks = true, append(c.blocks, p)
			}
		}
	}
	slices.SortFunc(c.blocks, func(a, b *Block) int { return a.Index - b.Index })
}

func (c *connector) leaving(b *Block) *Value {
	if v := c.out[b.Index]; v != nil {
		return v
	}
	return c.in[b.Index]
}

// placePhis assumes that loops change nothing, and adds a phi wherever that proves wrong.
func (c *connector) placePhis(initial *Value) {
	c.phis = c.phis[:0]
	hasPhi := func(b *Block) bool { return len(b.Phis) > 0 && b.Phis[len(b.Phis)-1] == c.in[b.Index] }
	for changed := true; changed; {
		changed = false
		for _, b := range c.blocks {
			c.f.Spend(len(b.Preds))
			if hasPhi(b) {
				continue
			}
			var met *Value
			if b.Index == 0 {
				met = initial
			}
			for _, p := range b.Preds {
				if v := c.leaving(p); met == nil {
					met = v
				} else if v != nil && v != met {
					met = c.f.NewPhi(b, initial.Bits)
					c.phis = append(c.phis, inBlock{b, met})
					break
				}
			}
			changed = changed || c.in[b.Index] != met
			c.in[b.Index] = met
		}
	}
	for _, phi := range c.phis {
		phi.value.Args = slices.Grow(phi.value.Args, len(phi.block.Preds))
		for _, p := range phi.block.Preds {
			phi.value.Args = append(phi.value.Args, c.leaving(p))
		}
	}
}

func spreadRead(v *Value, isRead bool) {
	if isRead && v.Note&read == 0 {
		if v.MarkRead(); v.Op == Phi {
			for _, arg := range v.Args {
				spreadRead(arg, true)
			}
		}
	}
}

// Source returns the origins of what [Variables.Peek] gave, once the variables are sealed.
func (v *Value) Source() Origins {
	switch {
	case v.Origin != 0 || v.Op == Phi:
		return v.Origin
	case v.Note&(assigned|read) == assigned:
		return Unread
	case v.Note&assigned != 0:
		return Reused
	case v.Op == Param:
		return Untouched
	case v.Op == Result:
		return Returned
	}
	return Garbage
}

// Local reports whether what [Variables.Peek] gave was written in the same block.
func (v *Value) Local() bool { return v.Note&assigned != 0 }
