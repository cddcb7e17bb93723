package relation

import (
	"math"

	"github.com/irlog/irlog/facts"
)

// A Vector has a value for each of a batch of bindings. With a Mask of 0 they all share its one cell.
type Vector struct {
	Cells []facts.Value
	Mask  uint32
}

// Varying returns the vector that has a cell for each binding.
func Varying(cells []facts.Value) Vector { return Vector{cells, math.MaxUint32} }

// At returns the value of a binding.
func (v Vector) At(binding uint32) facts.Value { return v.Cells[binding&v.Mask] }

// A Cursor pairs each of a batch of bindings with the rows that may match it. Working on a batch keeps
// the loops short, and lets the processor wait for many reads of memory at once.
type Cursor struct {
	// The bindings that have rows left, and where those lie: runs of the list, or chains.
	bindings, from, to []uint32
	list, chains       []uint32
	end                uint32 // of the rows in chains that count
	single             bool   // each binding has one row, at from

	at, requeued int
	quota        uint32
}

// CursorCells is how many cells of memory a cursor needs for each binding.
const CursorCells = 3

func (c *Cursor) start(memory []uint32) {
	n := len(memory) / CursorCells
	*c = Cursor{bindings: memory[:n], from: memory[n : 2*n], to: memory[2*n:], quota: 1}
}

// Scan gives each binding the same run of rows.
func (c *Cursor) Scan(from, to int, memory []uint32) {
	c.start(memory)
	for i := range c.bindings {
		c.bindings[i], c.from[i], c.to[i] = uint32(i), uint32(from), uint32(to)
	}
	if from >= to {
		c.bindings = nil
	}
}

// Probe gives each binding the rows before end in its key's bucket. The key is the vectors at the slots.
func (c *Cursor) Probe(x *Index, vectors []Vector, slots []int, end int, memory []uint32) {
	c.start(memory)
	bindings, from, to := c.bindings, c.from, c.to
	c.list, c.chains, c.end = x.rows, x.next, uint32(end)
	n, first := uint32(0), vectors[slots[0]]
	if values := x.values; values != nil {
		for i := range uint32(len(bindings)) {
			rank, found := values.rank(first.At(i))
			bindings[n], from[n] = i, rank
			n += found
		}
		if c.bindings, c.single = bindings[:n], x.starts == nil; !c.single {
			starts, to := x.starts, to[:n]
			for i, rank := range from[:n] {
				from[i], to[i] = starts[rank], starts[rank+1]
			}
		}
		return
	}
	for i := range from {
		hash := fold(0, first.At(uint32(i)))
		for _, slot := range slots[1:] {
			hash = fold(hash, vectors[slot].At(uint32(i)))
		}
		from[i] = finish(hash) & x.mask
	}
	if x.heads != nil {
		for i, bucket := range from {
			head := x.heads[bucket]
			bindings[n], from[n] = uint32(i), head
			n += min(head, 1)
		}
	} else {
		for i, bucket := range from {
			start, stop := x.starts[bucket], x.starts[bucket+1]
			bindings[n], from[n], to[n] = uint32(i), start, stop
			n += min(stop-start, 1)
		}
	}
	c.bindings = bindings[:n]
}

// Bindings returns, in order, those that have any row. It is for a cursor that has not moved.
func (c *Cursor) Bindings() []uint32 { return c.bindings }

// Pairs estimates the pairs of a cursor that has not moved. It is exact unless the rows are chained.
func (c *Cursor) Pairs() (pairs int) {
	if c.chains != nil {
		return 4 * len(c.bindings)
	}
	if c.single {
		return len(c.bindings)
	}
	for i := range c.bindings {
		pairs += int(c.to[i] - c.from[i])
	}
	return pairs
}

// Single reports whether it is sure that no binding has several rows.
func (c *Cursor) Single() bool { return c.single }

// Done reports whether no pair is left.
func (c *Cursor) Done() bool { return c.at == len(c.bindings) && c.requeued == 0 }

// Next fills the two lists with further pairs, in the order of the bindings, and returns how many.
func (c *Cursor) Next(bindings, rows []uint32) (n int) {
	switch rows = rows[:len(bindings)]; {
	case c.chains != nil:
		return c.nextInChains(bindings, rows)
	case c.single:
		n = copy(bindings, c.bindings[c.at:])
		c.at += copy(rows[:n], c.from[c.at:])
	default:
		n = c.nextInRuns(bindings, rows)
	}
	c.unlist(rows[:n])
	return n
}

func (c *Cursor) nextInRuns(bindings, rows []uint32) (n int) {
	all := c.bindings
	froms, tos, rows := c.from[:len(all)], c.to[:len(all)], rows[:len(bindings)]
	for at := c.at; at < len(all); at++ {
		binding, from, to := all[at], froms[at], tos[at]
		for ; from < to; from, n = from+1, n+1 {
			if uint(n) >= uint(len(bindings)) {
				c.at, froms[at] = at, from
				return n
			}
			bindings[n], rows[n] = binding, from
		}
	}
	c.at = len(all)
	return n
}

func (c *Cursor) nextInChains(bindings, rows []uint32) (n int) {
	for ; c.at < len(c.bindings); c.at++ {
		for binding, from := c.bindings[c.at], c.from[c.at]; from != 0; from = c.chains[from-1] {
			if n == len(bindings) {
				c.from[c.at] = from
				return n
			}
			if from <= c.end {
				bindings[n], rows[n] = binding, from-1
				n++
			}
		}
	}
	return n
}

func (c *Cursor) unlist(rows []uint32) {
	if list := c.list; list != nil {
		for i, at := range rows {
			rows[i] = list[at]
		}
	}
}

// Some is [Cursor.Next] for a caller that wants one good row for each binding, and marks those that
// have found it. It gives each of the others one row, then two, then four, and so on.
func (c *Cursor) Some(bindings, rows []uint32, satisfied []bool) (n int) {
	if c.single {
		return c.Next(bindings, rows)
	}
	for ; c.at < len(c.bindings) && n < len(bindings); c.at++ {
		binding, from, to := c.bindings[c.at], c.from[c.at], c.to[c.at]
		if satisfied[binding] {
			continue
		}
		most := min(n+int(c.quota), len(bindings))
		if c.chains != nil {
			for to = 0; from != 0 && n < most; from = c.chains[from-1] {
				if from <= c.end {
					bindings[n], rows[n] = binding, from-1
					n++
				}
			}
		} else {
			for ; from < to && n < most; from, n = from+1, n+1 {
				bindings[n], rows[n] = binding, from
			}
		}
		if from != to {
			c.bindings[c.requeued], c.from[c.requeued], c.to[c.requeued] = binding, from, to
			c.requeued++
		}
	}
	if c.at == len(c.bindings) {
		c.bindings, c.at, c.requeued, c.quota = c.bindings[:c.requeued], 0, 0, min(2*c.quota, 1<<16)
	}
	c.unlist(rows[:n])
	return n
}
