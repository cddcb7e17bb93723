package facts

import "encoding/binary"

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

func (e *blockEncoder) encode(table Table) []byte {
	e.used, e.dictionary, e.columns = e.used[:0], e.dictionary[:0], e.columns[:0]
	for column := 0; column < table.Arity && table.Rows > 0; column++ {
		e.columns = withRoom(e.columns, binary.MaxVarintLen32*table.Rows)
		e.columns = e.columns[:e.encodeColumn(e.columns[:cap(e.columns)], len(e.columns), table.Cells[column:], table.Arity)]
	}
	for _, symbol := range e.used {
		if symbol.isSymbol() {
			e.renumbered[symbol-symbolTag] = 0
		}
	}
	clear(e.foreign)
	header := appendNumber(appendNumber(appendNumber(nil, table.Arity), table.Rows), len(e.used))
	return concat(header, e.dictionary, e.columns)
}

// encodeColumn writes the cells that lie a stride apart to out, from an offset on, and returns where they end.
func (e *blockEncoder) encodeColumn(out []byte, at int, cells []Value, stride int) int {
	var previous Value
	for i := 0; uint(i) < uint(len(cells)); i += stride {
		cell := cells[i]
		if cell >= entityTag && cell-entityTag-e.base < e.entities {
			cell -= e.base
		} else if symbol := uint(cell - symbolTag); symbol < uint(len(e.renumbered)) && e.renumbered[symbol] != 0 {
			cell = e.renumbered[symbol]
		} else if cell >= symbolTag {
			cell = e.renumber(cell)
		}
		step := int32(cell - previous)
		previous = cell
		// Whether a step takes one byte or two is a coin toss, so there is no branch for that.
		if zigzag := uint32(step<<1 ^ step>>31); zigzag < 1<<14 {
			second := (zigzag + 1<<14 - 1<<7) >> 14
			binary.LittleEndian.PutUint16(out[at:at+2], uint16(zigzag&0x7f|second<<7|zigzag>>7<<8))
			at += 1 + int(second)
		} else {
			at += binary.PutUvarint(out[at:], uint64(zigzag))
		}
	}
	return at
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
		missing := int(v-symbolTag) + 1 - len(e.renumbered)
		e.renumbered = append(withRoom(e.renumbered, missing), make([]Value, missing)...)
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
	moved      map[int][]Value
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
	count := d.count()
	d.dictionary = make([]Value, 0, count)
	var room [textBatch]Constant
	texts, parts := room[:0], make([]Value, 0, 16)
	for i := range count {
		c := Constant{Kind: Kind(d.atMost(int(Struct)))}
		if c.Kind.hasText() {
			c.Text = d.text()
			texts = append(texts, c)
		}
		if len(texts) == textBatch || len(texts) > 0 && (i == count-1 || !c.Kind.hasText()) {
			d.dictionary, texts = d.symbols.internTexts(d.dictionary, texts), room[:0]
		}
		switch {
		case c.Kind == Entity:
			c.Bits = d.readForeign()
		case c.Kind.hasText():
			continue
		case c.Kind.hasParts():
			parts = parts[:0]
			for range d.count() {
				parts = append(parts, d.relocate(Value(d.bits())))
			}
			c.Parts = parts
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
	for column := range table.Arity {
		d.decodeColumn(table.Cells[column:], table.Arity)
	}
	return table, d.finish()
}

// decodeColumn fills the cells that lie a stride apart.
func (d *blockDecoder) decodeColumn(cells []Value, stride int) {
	data, at := d.data, 0
	var cell Value
	for i := 0; uint(i) < uint(len(cells)); i += stride {
		var zigzag uint32
		if at+1 < len(data) && data[at]&data[at+1] < 0x80 {
			// One byte or two, without a branch.
			first, second := uint32(data[at]), uint32(data[at+1])
			zigzag = first&0x7f | second<<7&-(first>>7)
			at += 1 + int(first>>7)
		} else {
			for shift, more := uint(0), true; more; shift, at = shift+7, at+1 {
				if at == len(data) {
					d.fail()
					return
				}
				zigzag, more = zigzag|uint32(data[at]&0x7f)<<(shift&31), data[at] >= 0x80
			}
		}
		cell += Value(zigzag>>1 ^ -(zigzag & 1))
		cells[i] = d.relocate(cell)
	}
	d.data = data[at:]
}
