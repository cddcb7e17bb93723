package output

import (
	"bytes"
	"io"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

const (
	// Columns are measured over this much text at a time, and only ever widen.
	windowBytes = 1 << 20
	// A wider cell is printed whole, but pushes only its own row out of line.
	widestColumn = 60
	gutter       = 2
)

var spaces = bytes.Repeat([]byte{' '}, widestColumn+gutter)

// An aligner turns rows of printable, tab-separated cells into columns.
type aligner struct {
	out     io.Writer
	widths  []int
	pending []byte
	cells   []cellExtent
	aligned []byte
}

type cellExtent struct{ bytes, width int }

func (a *aligner) add(rows []byte) error {
	if a.pending = append(a.pending, rows...); len(a.pending) < windowBytes {
		return nil
	}
	return a.flush()
}

func (a *aligner) measure() {
	a.cells = a.cells[:0]
	start, column, ascii := 0, 0, true
	for i, c := range a.pending {
		if c > '\n' {
			ascii = ascii && c < utf8.RuneSelf
			continue
		}
		cell := cellExtent{bytes: i - start, width: i - start}
		if !ascii {
			cell.width = uniseg.StringWidth(string(a.pending[start:i]))
		}
		a.cells, start, ascii = append(a.cells, cell), i+1, true
		if c == '\n' {
			column = 0
			continue
		}
		if cell.width <= widestColumn {
			a.widths[column] = max(a.widths[column], cell.width)
		}
		column++
	}
}

func (a *aligner) flush() error {
	a.measure()
	text, aligned, column := a.pending, a.aligned[:0], 0
	for _, cell := range a.cells {
		aligned = append(aligned, text[:cell.bytes]...)
		if text[cell.bytes] == '\n' {
			aligned, column = append(bytes.TrimRight(aligned, " "), '\n'), 0
		} else {
			aligned = append(aligned, spaces[:max(a.widths[column]-cell.width, 0)+gutter]...)
			column++
		}
		text = text[cell.bytes+1:]
	}
	a.pending, a.aligned = a.pending[:0], aligned
	_, err := a.out.Write(aligned)
	return err
}
