package relation

import (
	"math/bits"

	"github.com/irlog/irlog/facts"
)

// A bitmap is the set of the values in a column, and gives each its rank among them. Entities and
// symbols are numbered without gaps, so that it mostly fits in the cache, where a hash table would not.
type bitmap struct {
	// Numbers, symbols and entities differ in their top two bits, and each have a stretch of the bits.
	stretches [4]stretch
	// A word has 32 bits of the set in its lower half, and the number of earlier values in its upper.
	words []uint64
	count int
}

type stretch struct{ least, length, start uint32 }

// An extent is the least and the greatest of some values of each kind, and whether any is less than the one before.
type extent struct {
	least, most [4]facts.Value
	descends    bool
}

func (r *Relation) extentOf(column int) extent {
	if r.visible > 0 && r.visible <= chunkRows {
		return extentOf(r.chunk(0)[column:], r.width)
	}
	parts := make([]extent, r.chunkCount())
	r.eachChunk(len(parts), func(c int) { parts[c] = extentOf(r.chunk(c)[column:], r.width) })
	all := extent{least: [4]facts.Value{facts.None, facts.None, facts.None, facts.None}}
	for c, part := range parts {
		for tag := range all.least {
			all.least[tag], all.most[tag] = min(all.least[tag], part.least[tag]), max(all.most[tag], part.most[tag])
		}
		all.descends = all.descends || part.descends || c > 0 && r.Row(c * chunkRows)[column] < r.Row(c*chunkRows - 1)[column]
	}
	return all
}

// extentOf takes every width'th cell, of which there is at least one.
func extentOf(cells []facts.Value, width int) extent {
	low, high, at := cells[0], cells[0], width
	for ; at < len(cells) && cells[at] >= high; at += width {
		high = cells[at]
	}
	e := extent{least: [4]facts.Value{facts.None, facts.None, facts.None, facts.None}, descends: at < len(cells)}
	for ; at < len(cells); at += width {
		low, high = min(low, cells[at]), max(high, cells[at])
	}
	e.least[low>>30], e.most[high>>30] = low, high
	for at := 0; low>>30 != high>>30 && at < len(cells); at += width {
		v := cells[at]
		e.least[v>>30], e.most[v>>30] = min(e.least[v>>30], v), max(e.most[v>>30], v)
	}
	return e
}

// bitmapOf returns nil if the values lie too far apart. It also tells whether the rows are in their order.
func (r *Relation) bitmapOf(column int) (b *bitmap, ordered bool) {
	all, width := r.extentOf(column), r.width
	least, most := all.least, all.most
	var stretches [4]stretch
	length := 0
	for tag := range stretches {
		if least[tag] <= most[tag] {
			stretches[tag] = stretch{uint32(least[tag]), uint32(most[tag]-least[tag]) + 1, uint32(length)}
			length += int(stretches[tag].length)
		}
	}
	if length/32 > 3*r.visible+32 || length >= 1<<31 {
		return nil, false
	}
	b = &bitmap{stretches: stretches, words: r.arena.bits(length/32 + 1)}
	words := b.words
	for c := range r.chunkCount() {
		cells := r.chunk(c)
		for at := column; at < len(cells); at += width {
			place := b.place(cells[at])
			words[place>>5] |= 1 << (place & 31)
		}
	}
	for i, word := range words {
		words[i] = word | uint64(b.count)<<32
		b.count += bits.OnesCount64(word)
	}
	return b, !all.descends
}

// place returns the bit of a value that lies within its stretch.
func (b *bitmap) place(v facts.Value) uint32 {
	s := &b.stretches[v>>30]
	return uint32(v) - s.least + s.start
}

// rank returns the number of lesser values in the set, and 1 if it has v itself.
func (b *bitmap) rank(v facts.Value) (rank, found uint32) {
	s := &b.stretches[v>>30]
	place := uint32(v) - s.least
	if place >= s.length {
		return 0, 0
	}
	place += s.start
	word := b.words[place>>5]
	upTo := uint32(word) << (^place & 31)
	return uint32(word>>32) + uint32(bits.OnesCount32(upTo<<1)), upTo >> 31
}
