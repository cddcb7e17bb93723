package image

import (
	"bytes"
	"cmp"
	"debug/elf"
	"encoding/binary"
	"slices"
)

// A cursor reads the encodings of DWARF. Past the end of its bytes it gives zeros, and is bad.
type cursor struct {
	rest    []byte
	address uint64
	bad     bool
}

func (c *cursor) take(n uint64) cursor {
	if n > uint64(len(c.rest)) {
		c.rest, c.bad = nil, true
		return cursor{bad: true}
	}
	taken := cursor{rest: c.rest[:n], address: c.address}
	c.rest, c.address = c.rest[n:], c.address+n
	return taken
}

func (c *cursor) fixed(size uint64) uint64 {
	var word [8]byte
	copy(word[:], c.take(size).rest)
	return binary.LittleEndian.Uint64(word[:])
}

func (c *cursor) varying() uint64 {
	n, size := binary.Uvarint(c.rest)
	if size <= 0 {
		size = len(c.rest) + 1
	}
	c.take(uint64(size))
	return n
}

// Encodings of pointers: a format in the low four bits, and what it counts from in the next three.
const (
	relativeToItself = 0x10
	omitted          = 0xff
)

func (c *cursor) pointer(encoding uint64) uint64 {
	var n uint64
	start := c.address
	switch encoding & 0xf {
	case 0x0, 0x4, 0xc:
		n = c.fixed(8)
	case 0x1:
		n = c.varying()
	case 0x2:
		n = c.fixed(2)
	case 0x3:
		n = c.fixed(4)
	case 0xa:
		n = uint64(int16(c.fixed(2)))
	case 0xb:
		n = uint64(int32(c.fixed(4)))
	default:
		c.bad = true
	}
	if encoding&0x70 == relativeToItself && n != 0 {
		n += start
	}
	return n
}

// A commonEntry is what a CIE says of the entries that refer to it.
type commonEntry struct {
	augmented                bool
	addresses, handlerTables uint64 // encodings
}

func readCommonEntry(c *cursor) commonEntry {
	entry := commonEntry{handlerTables: omitted}
	c.fixed(1) // the version
	augmentation := c.take(uint64(bytes.IndexByte(c.rest, 0) + 1)).rest
	for range 3 { // the alignments of code and data, and the return address's column
		c.varying()
	}
	for _, letter := range augmentation {
		switch letter {
		case 'z':
			entry.augmented = true
			c.varying()
		case 'R':
			entry.addresses = c.fixed(1)
		case 'L':
			entry.handlerTables = c.fixed(1)
		case 'P':
			c.pointer(c.fixed(1))
		}
	}
	return entry
}

func (f *elfFile) cursorAt(address, size uint64) cursor {
	return cursor{rest: f.loaded(address, size), address: address}
}

// frameTable finds .eh_frame as the unwinder does, or else by its section.
func (f *elfFile) frameTable() cursor {
	if s := f.section(".eh_frame"); s != nil {
		return f.cursorAt(s.Addr, s.Size)
	}
	p := f.program(elf.PT_GNU_EH_FRAME)
	index := f.cursorAt(p.Vaddr, p.Filesz)
	if start := index.pointer(index.fixed(4) >> 8 & 0xff); !index.bad {
		return f.cursorAt(start, highestAddress)
	}
	return cursor{}
}

func (f *elfFile) readUnwinds() {
	common := map[uint64]commonEntry{}
	for table := f.frameTable(); len(table.rest) >= 4; {
		at := table.address
		entry := table.take(table.fixed(4))
		if len(entry.rest) == 0 && !table.bad {
			break
		}
		if back := entry.fixed(4); back == 0 {
			common[at] = readCommonEntry(&entry)
		} else if shared, known := common[at+4-back]; known {
			f.readUnwind(&entry, shared)
		} else {
			entry.bad = true
		}
		if entry.bad {
			f.damaged("the unwind table is damaged at %#x", at)
		}
	}
	slices.SortStableFunc(f.Unwinds, func(a, b Unwind) int { return cmp.Compare(a.Start, b.Start) })
	free := uint64(0)
	f.Unwinds = slices.DeleteFunc(f.Unwinds, func(u Unwind) bool {
		if u.Start < free {
			f.damaged("two entries of the unwind table overlap at %#x", u.Start)
			return true
		}
		free = u.End
		return false
	})
}

func (f *elfFile) readUnwind(c *cursor, shared commonEntry) {
	start := c.pointer(shared.addresses)
	size := c.pointer(shared.addresses & 0xf)
	var handlers uint64
	if shared.augmented {
		if extra := c.take(c.varying()); shared.handlerTables != omitted {
			handlers = extra.pointer(shared.handlerTables)
		}
	}
	switch {
	case c.bad || size == 0 || start == 0: // a linker leaves entries of functions that it has dropped
	case size > uint64(len(f.Code(start))):
		f.damaged("the unwind table claims %d bytes of code at %#x, which the file does not have", size, start)
	default:
		f.Unwinds = append(f.Unwinds, Unwind{start, start + size, startsMidway(*c), f.readPads(handlers, start)})
	}
}

// startsMidway reports whether an entry's instructions describe a frame before they advance.
func startsMidway(c cursor) bool {
	const (
		nop, defineBase, defineRegister, defineOffset, defineExpression = 0x00, 0x0c, 0x0d, 0x0e, 0x0f
		savedAt                                                         = 0x80 // with the register in the low bits
	)
	for len(c.rest) > 0 {
		switch op := c.fixed(1); op {
		case nop:
		case defineOffset:
			if c.varying() != PointerBytes {
				return true
			}
		case defineBase:
			if c.varying(); c.varying() != PointerBytes {
				return true
			}
		default:
			return op == defineRegister || op == defineExpression || op&0xc0 == savedAt
		}
	}
	return false
}

// readPads reads the call sites of a function's exception table.
func (f *elfFile) readPads(address, function uint64) (pads []Pad) {
	if address == 0 {
		return nil
	}
	c, base := f.cursorAt(address, highestAddress), function
	if encoding := c.fixed(1); encoding != omitted {
		base = c.pointer(encoding)
	}
	if c.fixed(1) != omitted { // the table of types
		c.varying()
	}
	encoding := c.fixed(1)
	sites := c.take(c.varying())
	for ; len(sites.rest) > 0 && !sites.bad && f.padRoom > 0; f.padRoom -= 4 {
		start := function + sites.pointer(encoding)
		end, landing := start+sites.pointer(encoding), sites.pointer(encoding)
		if sites.varying(); landing != 0 {
			pads = append(pads, Pad{start, end, base + landing})
		}
	}
	if sites.bad || len(sites.rest) > 0 {
		f.damaged("the exception table at %#x is damaged", address)
		return nil
	}
	return pads
}
