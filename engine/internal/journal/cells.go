package journal

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

const (
	tagShift  = 30 // the bits of a value above these tell numbers, symbols and entities apart
	symbolTag = 1 << tagShift
	entityTag = 2 << tagShift
)

// encodeCells writes the number of cells, and then the cells as they are numbered in this process.
func encodeCells(buffer []byte, cells []facts.Value, width int) []byte {
	return relation.PackCells(binary.AppendUvarint(buffer[:0], uint64(len(cells))), cells, width)
}

func decodeCells(buffer []facts.Value, data []byte, width int, now *renumbering) []facts.Value {
	count, n := binary.Uvarint(data)
	cells := slices.Grow(buffer[:0], int(count))[:count]
	relation.UnpackCells(cells, data[n:], width)
	for i, cell := range cells {
		cells[i] = now.of(cell)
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
