// Package layout reads LLVM's data layout strings, which give scalars their sizes and alignments.
package layout

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// A Pointer describes the pointers of one address space.
type Pointer struct {
	Bits      int64
	Align     int64 // in bytes, as every alignment here
	IndexBits int64 // the width in which getelementptr computes
}

// A Layout is a parsed data layout.
type Layout struct {
	// StructAlign is the least alignment of a struct that is not packed.
	StructAlign int64

	laneAligned bool    // a vector that is not listed has the alignment of its lanes
	ordinary    Pointer // of address space 0, and of those that are not listed
	pointers    map[uint64]Pointer
	aligns      map[byte]map[int64]int64 // by the letter i, f or v, then by width
}

// Unstable, with external state, null is all zeros, null is all ones.
const pointerFlags = "uezo"

// Space returns the address space that a data layout gives a name, as p1(global):64:64 does.
// "A", "G" and "P" are those of allocas, globals and code.
func Space(text, name string) (space uint64, named bool) {
	standard := name == "A" || name == "G" || name == "P"
	for part := range strings.SplitSeq(text, "-") {
		number, found := strings.CutPrefix(part, name)
		if !standard {
			number, _, found = strings.Cut(part, "("+name+")")
		}
		if found {
			space, _ = strconv.ParseUint(strings.TrimLeft(number, "p"+pointerFlags), 10, 24)
			return space, true
		}
	}
	return 0, standard
}

// Parse reads a data layout such as "e-p:32:32-i64:64". It passes over parts that give no size.
func Parse(text string) (*Layout, error) {
	l := &Layout{
		StructAlign: 1,
		ordinary:    Pointer{Bits: 64, Align: 8, IndexBits: 64},
		pointers:    map[uint64]Pointer{},
		aligns:      map[byte]map[int64]int64{'i': {1: 1, 8: 1, 16: 2, 32: 4, 64: 4}, 'f': {}, 'v': {}},
	}
	for part := range strings.SplitSeq(text, "-") {
		if part == "ve" {
			l.laneAligned = true
		} else if part != "" && strings.IndexByte("pifva", part[0]) >= 0 && !l.add(part) {
			return nil, fmt.Errorf("malformed part %q of the data layout", part)
		}
	}
	return l, nil
}

func (l *Layout) add(part string) bool {
	var numbers []int64
	// Letters after a p are the pointer's flags, or name its address space.
	for i, field := range strings.Split(part[1:], ":") {
		if i == 0 {
			field, _, _ = strings.Cut(field, "(")
			field = "0" + strings.TrimLeft(field, pointerFlags)
		}
		n, err := strconv.ParseUint(field, 10, 24)
		if err != nil {
			return false
		}
		numbers = append(numbers, int64(n))
	}
	switch {
	case len(numbers) < 2:
		return false
	case part[0] == 'a':
		l.StructAlign = max(1, numbers[1]/8)
	case part[0] != 'p':
		l.aligns[part[0]][numbers[0]] = max(1, numbers[1]/8)
	case len(numbers) < 3 || numbers[1] == 0:
		return false
	default:
		p := Pointer{Bits: numbers[1], Align: max(1, numbers[2]/8), IndexBits: numbers[1]}
		if len(numbers) > 4 && numbers[4] > 0 {
			p.IndexBits = numbers[4]
		}
		if l.pointers[uint64(numbers[0])] = p; numbers[0] == 0 {
			l.ordinary = p
		}
	}
	return true
}

// Pointer describes the pointers of an address space.
func (l *Layout) Pointer(space uint64) Pointer {
	if space != 0 {
		if p, listed := l.pointers[space]; listed {
			return p
		}
	}
	return l.ordinary
}

// IntAlign is the alignment of the narrowest listed integer that holds width bits, or of the widest.
func (l *Layout) IntAlign(width int64) int64 {
	var above, widest int64
	for listed := range l.aligns['i'] {
		if listed >= width && (above == 0 || listed < above) {
			above = listed
		}
		widest = max(widest, listed)
	}
	if above == 0 {
		above = widest
	}
	return l.aligns['i'][above]
}

// FloatAlign is the alignment of a float of a width.
func (l *Layout) FloatAlign(width int64) int64 { return l.listedOrNatural('f', width) }

// VectorAlign is the alignment of a vector whose lanes together have a width.
func (l *Layout) VectorAlign(width, laneAlign int64) int64 {
	if _, listed := l.aligns['v'][width]; l.laneAligned && !listed {
		return laneAlign
	}
	return l.listedOrNatural('v', width)
}

func (l *Layout) listedOrNatural(letter byte, width int64) int64 {
	if align, ok := l.aligns[letter][width]; ok {
		return align
	}
	return 1 << bits.Len64(uint64(max(1, (width+7)/8)-1))
}
