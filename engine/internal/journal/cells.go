package journal

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/irlog/irlog/facts"
)

// A block is its number of rows, two bits for each cell, and then the cells, column by column. A cell
// is its difference from the one above, in as many bytes as its two bits say. Unlike varints, that
// is written and read without a branch.

const (
	tagShift  = 30 // the bits of a value above these tell numbers, symbols and entities apart
	symbolTag = 1 << tagShift
	entityTag = 2 << tagShift
	padding   = 4 // lets the last cell be read as a whole word
)

var (
	codeOfBytes = [8]uint8{0, 1, 2, 3, 3}
	bytesOfCode = [4]int{0, 1, 2, 4}
	maskOfCode  = [4]uint32{0, 1<<8 - 1, 1<<16 - 1, 1<<32 - 1}
)

func encodeCells(buffer []byte, cells []facts.Value, width int) []byte {
	rows := len(cells) / width
	perColumn := (rows + 3) / 4
	at := 4 + perColumn*width
	data := slices.Grow(buffer[:0], at+4*len(cells)+padding)[:at+4*len(cells)+padding]
	clear(data[:at])
	binary.LittleEndian.PutUint32(data, uint32(rows))
	for column := range width {
		codes, above := data[4+column*perColumn:][:perColumn], facts.Value(0)
		for row := range rows {
			cell := cells[row*width+column]
			step := int32(cell - above)
			zigzag := uint32(step<<1 ^ step>>31)
			code := codeOfBytes[(bits.Len32(zigzag)+7)>>3&7]
			binary.LittleEndian.PutUint32(data[at:], zigzag)
			codes[row>>2] |= code << (row & 3 * 2)
			at, above = at+bytesOfCode[code&3], cell
		}
	}
	return data[:at+padding]
}

func decodeCells(buffer []facts.Value, data []byte, width int, now *renumbering) []facts.Value {
	rows := int(binary.LittleEndian.Uint32(data))
	perColumn := (rows + 3) / 4
	at := 4 + perColumn*width
	cells := slices.Grow(buffer[:0], rows*width)[:rows*width]
	for column := range width {
		codes, cell := data[4+column*perColumn:][:perColumn], facts.Value(0)
		for row := range rows {
			code := codes[row>>2] >> (row & 3 * 2) & 3
			zigzag := binary.LittleEndian.Uint32(data[at:]) & maskOfCode[code]
			cell += facts.Value(zigzag>>1 ^ -(zigzag & 1))
			cells[row*width+column], at = now.of(cell), at+bytesOfCode[code]
		}
	}
	return cells
}

// A renumbering has the present value of each of the journal's symbols and entities.
type renumbering struct{ symbols, entities []facts.Value }

func (now *renumbering) of(v facts.Value) facts.Value {
	switch {
	case v >= entityTag:
		return now.entities[v-entityTag]
	case v >= symbolTag:
		return now.symbols[v-symbolTag]
	}
	return v
}

func appendConstant(data []byte, c facts.Constant) []byte {
	data = binary.AppendVarint(append(data, byte(c.Kind)), c.Bits)
	data = append(binary.AppendUvarint(data, uint64(len(c.Text)+len(c.Parts))), c.Text...)
	for _, part := range c.Parts {
		data = binary.AppendUvarint(data, uint64(bits.RotateLeft32(uint32(part), 32-tagShift)))
	}
	return data
}

// intern adds the constants of a block to the symbols, which follow the entities.
func (now *renumbering) intern(symbols *facts.Symbols, data []byte) {
	var parts []facts.Value
	text := string(data)
	for at := 0; at < len(data); {
		number, n := binary.Varint(data[at+1:])
		length, m := binary.Uvarint(data[at+1+n:])
		c := facts.Constant{Kind: facts.Kind(data[at]), Bits: number}
		if at += 1 + n + m; c.Kind < facts.Pair {
			c.Text, at = text[at:][:length], at+int(length)
		} else {
			for parts = parts[:0]; len(parts) < int(length); at += n {
				var part uint64
				part, n = binary.Uvarint(data[at:])
				// No table has the constants that hold an entity which had gone from a still earlier journal.
				last := entityTag + facts.Value(len(now.entities)-1)
				parts = append(parts, now.of(min(facts.Value(bits.RotateLeft32(uint32(part), tagShift)), last)))
			}
			c.Parts = parts
		}
		now.symbols = append(now.symbols, symbols.Intern(c))
	}
}
