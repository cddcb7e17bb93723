package facts

import (
	"encoding/binary"
	"slices"
)

// A block is one relation of one module, in varints: the arity, the number of rows, a dictionary of
// the symbols that the rows use, and then each column as differences between neighbouring cells.
// Each block has a dictionary of its own, so loading one relation interns no other's strings.

type blockEncoder struct {
	symbols    *Symbols
	renumbered []Value // a symbol's value in the current dictionary, or 0
	used       []Value
	dictionary []byte
	columns    []byte

	// These are set for [Program.Pack], whose tables hold a program's entities and not a module's.
	program        *Program
	base, entities Value
	foreign        map[Value]Value // the dictionary's entries for entities of other modules
}

func newBlockEncoder(symbols *Symbols) *blockEncoder {
	return &blockEncoder{symbols: symbols, renumbered: make([]Value, symbols.count), entities: Value(maxEntities)}
}

func (e *blockEncoder) encode(table Table) []byte {
	e.used, e.dictionary = e.used[:0], e.dictionary[:0]
	columns := withRoom(e.columns[:0], 2*len(table.Cells))
	for column := range table.Arity {
		var previous Value
		for i := column; i < len(table.Cells); i += table.Arity {
			cell := table.Cells[i]
			if cell >= entityTag && cell-entityTag-e.base < e.entities {
				cell -= e.base
			} else if at := int(cell - symbolTag); at < len(e.renumbered) && e.renumbered[at] != 0 {
				cell = e.renumbered[at]
			} else if cell >= symbolTag {
				cell = e.renumber(cell)
			}
			step := int32(cell - previous)
			if zigzag := uint32(step<<1 ^ step>>31); zigzag < 0x80 {
				columns = append(columns, byte(zigzag))
			} else {
				columns = binary.AppendUvarint(columns, uint64(zigzag))
			}
			previous = cell
		}
	}
	e.columns = columns
	for _, symbol := range e.used {
		if symbol.isSymbol() {
			e.renumbered[symbol-symbolTag] = 0
		}
	}
	clear(e.foreign)
	header := appendNumber(appendNumber(appendNumber(nil, table.Arity), table.Rows), len(e.used))
	return slices.Concat(header, e.dictionary, columns)
}

func (e *blockEncoder) renumber(v Value) Value {
	switch {
	case v < symbolTag:
		return v
	case v.IsEntity() && v-entityTag-e.base < e.entities:
		return v - e.base
	case v.IsEntity():
		return e.renumberForeign(v)
	case int(v-symbolTag) >= len(e.renumbered):
		e.renumbered = append(e.renumbered, make([]Value, int(v-symbolTag)+1-len(e.renumbered))...)
	}
	if known := e.renumbered[v-symbolTag]; known != 0 {
		return known
	}
	c := e.symbols.Get(v)
	for _, part := range c.Parts {
		e.renumber(part)
	}
	e.dictionary = append(e.dictionary, byte(c.Kind))
	switch {
	case c.Kind.hasText():
		e.dictionary = appendText(e.dictionary, c.Text)
	case c.Kind.hasParts():
		e.dictionary = appendNumber(e.dictionary, len(c.Parts))
		for _, part := range c.Parts {
			e.dictionary = binary.AppendUvarint(e.dictionary, uint64(e.renumber(part)))
		}
	default:
		e.dictionary = binary.AppendUvarint(e.dictionary, uint64(c.Bits))
	}
	e.renumbered[v-symbolTag] = symbolTag + Value(len(e.used))
	e.used = append(e.used, v)
	return e.renumbered[v-symbolTag]
}

// A blockDecoder moves a module's values into a program's numbering.
type blockDecoder struct {
	wireReader
	symbols    *Symbols
	base       Value // the module's first entity in the program, untagged
	entities   Value
	dictionary []Value
	program    *Program // set if entities of other modules may occur
}

func (d *blockDecoder) relocate(v Value) Value {
	switch {
	case v < symbolTag:
		return v
	case v >= entityTag && v-entityTag < d.entities:
		return v + d.base
	case int(v-symbolTag) < len(d.dictionary):
		return d.dictionary[v-symbolTag]
	}
	d.failed = true
	return 0
}

func (d *blockDecoder) readDictionary() {
	for range d.count() {
		c := Constant{Kind: Kind(d.atMost(int(Struct)))}
		switch {
		case c.Kind == Entity:
			c.Bits = d.readForeign()
		case c.Kind.hasText():
			c.Text = d.text()
		case c.Kind.hasParts():
			c.Parts = make([]Value, d.count())
			for i := range c.Parts {
				c.Parts[i] = d.relocate(Value(d.bits()))
			}
		default:
			c.Bits = int64(d.bits())
		}
		misshapen := c.Kind == Pair && len(c.Parts) != 2 || c.Kind >= Map && len(c.Parts)%2 != 0
		if d.failed || misshapen {
			d.fail()
			return
		}
		d.dictionary = append(d.dictionary, d.symbols.Intern(c))
	}
}

func (d *blockDecoder) decode() (Table, error) {
	table := Table{Arity: d.number(), Rows: d.count()}
	d.readDictionary()
	if d.failed || table.Arity == 0 || table.Rows == 0 || table.Arity*table.Rows > len(d.data) {
		return Table{}, ErrDamaged
	}
	table.Cells = make([]Value, table.Arity*table.Rows)
	data, at := d.data, 0
	for column := range table.Arity {
		var cell Value
		for i := column; i < len(table.Cells); i += table.Arity {
			var zigzag uint32
			for shift := uint(0); ; shift += 7 {
				if at == len(data) {
					return Table{}, ErrDamaged
				}
				next := data[at]
				at++
				zigzag |= uint32(next&0x7f) << (shift & 31)
				if next < 0x80 {
					break
				}
			}
			cell += Value(zigzag>>1 ^ -(zigzag & 1))
			table.Cells[i] = d.relocate(cell)
		}
	}
	d.data = data[at:]
	return table, d.finish()
}
