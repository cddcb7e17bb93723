// Package image reads an executable file into what a loader would make of it, whatever its format.
// Files are untrusted: every size is checked against the file before anything is allocated for it.
//
//	image.go    what all formats have in common
//	elf.go      ELF's headers, segments and sections
//	dynamic.go  ELF's symbols and relocations
//	unwind.go   .eh_frame and the exception tables
package image

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"
	"sort"
)

// An Image is a program as it lies in memory. Its lists are sorted by address.
type Image struct {
	Machine  string   // "x86_64"
	Absolute bool     // it is always loaded at these addresses, so any number may be one
	Regions  []Region // disjoint
	Symbols  []Symbol // the best name of an address comes first
	Imports  []Import
	Pointers []Pointer
	Unwinds  []Unwind // disjoint
	Entries  []uint64 // where the loader starts or calls the program
	Damage   []string // what was wrong with the file, and passed over
}

// A Content says what a region holds.
type Content uint8

// The contents.
const (
	Bookkeeping Content = iota // for the loader or the unwinder
	Code
	Stubs // code that only jumps on to imports
	Constants
	Variables
)

// A Region is a range of memory. Beyond its Bytes it holds zeros.
type Region struct {
	Start, End uint64
	Bytes      []byte
	Content    Content
	// Mixed code may have constants in it, since no sections tell them apart.
	Mixed bool
}

// HasData reports whether the program's own data may lie in the region.
func (r *Region) HasData() bool { return r.Content >= Constants || r.Mixed }

// A Symbol names a function or a variable of the image.
type Symbol struct {
	Name          string
	Address, Size uint64
	Function      bool
	Visible       bool // to other modules
	Copied        bool // the loader fills it from another module's variable of this name
}

// An Import is a function or a variable of another module.
type Import struct {
	Name           string
	Weak, Variable bool
}

// A Pointer is a word that holds an address once the image is loaded.
type Pointer struct {
	At     uint64
	To     uint64 // an address, or an offset from the import
	Import int    // in Imports, or -1
	Fixed  bool   // the loader's own, which the program never writes
}

// An Unwind entry covers a function, or a part that the compiler has moved out of one.
type Unwind struct {
	Start, End uint64
	Midway     bool // a frame has already been set up at Start
	Pads       []Pad
}

// A Pad is where exceptions from the calls in a range go.
type Pad struct{ Start, End, Landing uint64 }

func (m *Image) damaged(format string, args ...any) {
	const mostReported = 8
	if text := fmt.Sprintf(format, args...); len(m.Damage) < mostReported && !slices.Contains(m.Damage, text) {
		m.Damage = append(m.Damage, text)
	}
}

// Region returns the region that holds an address, or nil.
func (m *Image) Region(address uint64) *Region { return regionAt(m.Regions, address) }

func regionAt(regions []Region, address uint64) *Region {
	i := sort.Search(len(regions), func(i int) bool { return regions[i].End > address })
	if i < len(regions) && regions[i].Start <= address {
		return &regions[i]
	}
	return nil
}

// From returns the bytes that the file has from an address to the end of the region. r may be nil.
func (r *Region) From(address uint64) []byte {
	if r == nil || address-r.Start >= uint64(len(r.Bytes)) {
		return nil
	}
	return r.Bytes[address-r.Start:]
}

// Code returns the instructions from an address on, or nil if none lie there.
func (m *Image) Code(address uint64) []byte {
	if r := m.Region(address); r != nil && (r.Content == Code || r.Content == Stubs) {
		return r.From(address)
	}
	return nil
}

// Constant returns the bytes from an address on, if the program cannot change them.
func (m *Image) Constant(address uint64) []byte {
	if r := m.Region(address); r != nil && (r.Content == Constants || r.Content == Code) {
		return r.From(address)
	}
	return nil
}

// PointersIn returns the pointers that overlap a range.
func (m *Image) PointersIn(start, end uint64) []Pointer {
	from := sort.Search(len(m.Pointers), func(i int) bool { return m.Pointers[i].At+PointerBytes > start })
	rest := m.Pointers[from:]
	return rest[:sort.Search(len(rest), func(i int) bool { return rest[i].At >= end })]
}

// Pointer returns the pointer at an address.
func (m *Image) Pointer(address uint64) (Pointer, bool) {
	if found := m.PointersIn(address, address+1); len(found) > 0 && found[0].At == address {
		return found[0], true
	}
	return Pointer{}, false
}

// Unwind returns the entry that covers an address, or nil.
func (m *Image) Unwind(address uint64) *Unwind {
	i := sort.Search(len(m.Unwinds), func(i int) bool { return m.Unwinds[i].End > address })
	if i < len(m.Unwinds) && m.Unwinds[i].Start <= address {
		return &m.Unwinds[i]
	}
	return nil
}

// Landing returns where an exception from the instruction at an address goes, or 0.
func (m *Image) Landing(address uint64) uint64 {
	if u := m.Unwind(address); u != nil {
		i := sort.Search(len(u.Pads), func(i int) bool { return u.Pads[i].End > address })
		if i < len(u.Pads) && u.Pads[i].Start <= address {
			return u.Pads[i].Landing
		}
	}
	return 0
}

// MayBeAddress reports whether a plain number in the code or data is taken for an address.
func (m *Image) MayBeAddress(n uint64) bool {
	if !m.Absolute {
		return false
	}
	r := m.Region(n)
	if r == nil { // the end of the last array
		r = m.Region(n - 1)
		return r != nil && r.HasData()
	}
	return r.Content != Bookkeeping
}

// PointerBytes is the size of a pointer.
const PointerBytes = 8

// settlePointers adds those that need no relocation, and leaves all sorted and disjoint.
func (m *Image) settlePointers() {
	for _, r := range m.Regions {
		if !m.Absolute || r.Content < Constants {
			continue
		}
		for at := -r.Start % PointerBytes; at+PointerBytes <= uint64(len(r.Bytes)); at += PointerBytes {
			if n := binary.LittleEndian.Uint64(r.Bytes[at:]); m.MayBeAddress(n) && !endsText(r.Bytes[:at], n) {
				m.Pointers = append(m.Pointers, Pointer{At: r.Start + at, To: n, Import: -1})
			}
		}
	}
	slices.SortStableFunc(m.Pointers, func(a, b Pointer) int { return cmp.Compare(a.At, b.At) })
	free := uint64(0)
	m.Pointers = slices.DeleteFunc(m.Pointers, func(p Pointer) bool {
		r := m.Region(p.At)
		if p.At < free || r == nil || r.End-p.At < PointerBytes {
			return true
		}
		free = p.At + PointerBytes
		return false
	})
}

// endsText reports whether a word that looks like a low address is the last three letters of a string.
func endsText(before []byte, word uint64) bool {
	letter := func(b byte) bool { return b >= ' ' && b <= '~' }
	return len(before) > 0 && letter(before[len(before)-1]) && letter(byte(word)) && letter(byte(word>>8))
}
