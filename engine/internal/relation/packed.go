package relation

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"sync"

	"github.com/irlog/irlog/facts"
)

// Neighbouring rows mostly speak of neighbouring entities. So a column is packed as the differences
// between its cells, in groups that each take as many bits as their largest: about a quarter of the memory.
const groupRows = 32

// Pack returns a stand-in for a sealed relation, which knows its length and holds its rows in little
// memory. To read them takes [Relation.Unpack]. Those who are reading the relation itself may go on.
func (r *Relation) Pack() *Relation {
	standIn := r.withoutRows()
	standIn.packed = make([][]byte, r.chunkCount())
	r.eachChunk(len(standIn.packed), func(c int) {
		data := packBuffers.Get().(*[]byte)
		defer packBuffers.Put(data)
		*data = PackCells((*data)[:0], r.chunk(c), r.width)
		standIn.packed[c] = slices.Clone(*data)
	})
	return standIn
}

var packBuffers = sync.Pool{New: func() any { return new([]byte) }}

// Packed reports whether r is a stand-in.
func (r *Relation) Packed() bool { return r.packed != nil }

// Unpack returns the relation for which r stands in, without its indexes.
func (r *Relation) Unpack() *Relation {
	if !r.Packed() {
		return r
	}
	whole := r.withoutRows()
	whole.chunks = make([][]facts.Value, len(r.packed))
	r.eachChunk(len(r.packed), func(c int) {
		whole.chunks[c] = r.arena.cells(min(r.rows-c*chunkRows, chunkRows) * r.width)
		UnpackCells(whole.chunks[c], r.packed[c], r.width)
	})
	return whole
}

func (r *Relation) withoutRows() *Relation {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return &Relation{
		View: View{width: r.width}, Distinct: r.Distinct, Candidates: r.Candidates, Helpers: r.Helpers, arity: r.arity, arena: r.arena,
		rows: r.visible, visible: r.visible, rounds: r.rounds, sealed: true, stats: slices.Clone(r.stats), scans: r.scans, usage: r.usage,
	}
}

// A Bundle is the rows of many small relations, packed into one piece of memory that the collector need not scan.
type Bundle []byte

// Add appends a sealed relation of distinct rows, or its stand-in.
func (b Bundle) Add(key int, r *Relation) Bundle {
	for _, n := range []int{key, r.arity, r.visible} {
		b = binary.AppendUvarint(b, uint64(n))
	}
	for i := range r.chunkCount() {
		start := len(b) + 4
		if b = append(b, 0, 0, 0, 0); r.Packed() {
			b = append(b, r.packed[i]...)
		} else {
			b = PackCells(b, r.chunk(i), r.width)
		}
		binary.LittleEndian.PutUint32(b[start-4:], uint32(len(b)-start))
	}
	return b
}

// All yields a stand-in for each relation, with its key.
func (b Bundle) All(yield func(int, *Relation) bool) {
	number := func() int {
		n, size := binary.Uvarint(b)
		b = b[size:]
		return int(n)
	}
	for len(b) > 0 {
		key, r := number(), New(number())
		r.rows, r.sealed = number(), true
		r.visible = r.rows
		for range r.chunkCount() {
			end := 4 + binary.LittleEndian.Uint32(b)
			r.packed, b = append(r.packed, b[4:end]), b[end:]
		}
		if !yield(key, r) {
			return
		}
	}
}

// PackCells appends to data, and leaves 8 bytes at the end so that any cell can be read as a word.
func PackCells(data []byte, cells []facts.Value, width int) []byte {
	var steps [groupRows]uint32
	at := len(data)
	data = slices.Grow(data, 4*len(cells)+len(cells)/groupRows+width+8)
	data = data[:cap(data)]
	for column := range width {
		var previous facts.Value
		for i := column; i < len(cells); {
			n, all := 0, uint32(0)
			for ; n < groupRows && i < len(cells); n, i = n+1, i+width {
				step := int32(cells[i] - previous)
				zigzag := uint32(step<<1 ^ step>>31)
				steps[n], all, previous = zigzag, all|zigzag, cells[i]
			}
			size := uint(bits.Len32(all))
			data[at] = byte(size)
			at++
			word, used, rest := uint64(0), uint(0), steps[:n]
			if size == 0 {
				continue
			}
			for ; size <= 28 && len(rest) >= 2; rest = rest[2:] { // two fit in a word
				word |= (uint64(rest[0]) | uint64(rest[1])<<(size&31)) << (used & 7)
				binary.LittleEndian.PutUint64(data[at:], word)
				used += 2 * size
				at, word, used = at+int(used>>3), word>>(used&56), used&7
			}
			for _, step := range rest {
				word |= uint64(step) << (used & 7)
				binary.LittleEndian.PutUint64(data[at:], word)
				used += size
				at, word, used = at+int(used>>3), word>>(used&56), used&7
			}
			at += int(used+7) >> 3
		}
	}
	return data[:at+8]
}

// UnpackCells fills cells with what [PackCells] wrote.
func UnpackCells(cells []facts.Value, data []byte, width int) {
	for column := range width {
		var cell facts.Value
		for i := column; i < len(cells); {
			size, at := uint(data[0]), uint(8)
			mask := uint32(uint64(1)<<size - 1)
			for end := min(i+groupRows*width, len(cells)); i < end; i, at = i+width, at+size {
				zigzag := uint32(binary.LittleEndian.Uint64(data[at>>3:])>>(at&7)) & mask
				cell += facts.Value(zigzag>>1 ^ -(zigzag & 1))
				cells[i] = cell
			}
			data = data[(at+7)>>3:]
		}
	}
}
