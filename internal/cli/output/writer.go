package output

import (
	"fmt"
	"io"
	"strconv"
)

// A Format is a way to print rows.
type Format string

// The formats.
const (
	Table Format = "table"
	TSV   Format = "tsv"
	CSV   Format = "csv"
	JSON  Format = "json"
)

// ParseFormat returns the format of the given name.
func ParseFormat(name string) (Format, error) {
	switch format := Format(name); format {
	case Table, TSV, CSV, JSON:
		return format, nil
	}
	return "", fmt.Errorf("unknown format %q; use table, tsv, csv or json", name)
}

// A Cell is text that [Format.Escape] has made ready, for a value that many rows repeat.
type Cell string

// Escape returns text as one cell of the format.
func (f Format) Escape(text string) Cell { return Cell(f.appendText(nil, text)) }

// A Batch holds formatted rows. Add one cell for each column, then call EndRow.
type Batch struct {
	format Format
	before []string // what precedes each column's cell
	end    string
	column int
	data   []byte
}

func (b *Batch) next() []byte {
	b.column++
	return append(b.data, b.before[b.column-1]...)
}

// Text adds a cell of text.
func (b *Batch) Text(text string) { b.data = b.format.appendText(b.next(), text) }

// Int adds a number.
func (b *Batch) Int(n int64) { b.data = strconv.AppendInt(b.next(), n, 10) }

// Number adds a number that is already spelled. One that JSON cannot hold, such as NaN, is text.
func (b *Batch) Number(spelling string) {
	if !isNumber(spelling) {
		b.Text(spelling)
		return
	}
	b.data = append(b.next(), spelling...)
}

// Cell adds a cell that was escaped for this batch's format.
func (b *Batch) Cell(cell Cell) { b.data = append(b.next(), cell...) }

// EndRow finishes a row.
func (b *Batch) EndRow() { b.data, b.column = append(b.data, b.end...), 0 }

// A Writer prints a header and then rows. It is itself a batch, which prints whenever it is full.
// Nothing is printed before the first rows or Close, so a command that fails early prints no header.
// The first failure to write is kept, and returned by Write and Close.
type Writer struct {
	Batch

	out   io.Writer
	table *aligner
	err   error
}

const bufferBytes = 64 << 10

// NewWriter returns a writer of rows with the given columns.
func NewWriter(out io.Writer, format Format, columns ...string) *Writer {
	w := &Writer{out: out, Batch: Batch{format: format, before: make([]string, len(columns)), end: "\n"}}
	for i := 1; i < len(columns); i++ {
		w.before[i] = "\t"
		if format == CSV {
			w.before[i] = ","
		}
	}
	if format == JSON {
		opening := "{"
		w.end = "{}\n"
		for i, column := range columns {
			w.before[i] = opening + string(JSON.Escape(column)) + ":"
			opening, w.end = ",", "}\n"
		}
		return w
	}
	if format == Table {
		w.table = &aligner{out: out, widths: make([]int, len(columns))}
	}
	w.Row(columns...)
	return w
}

// Format returns the writer's format.
func (w *Writer) Format() Format { return w.format }

// NewBatch returns an empty batch for this writer. It may be called from any goroutine.
func (w *Writer) NewBatch() *Batch { return &Batch{format: w.format, before: w.before, end: w.end} }

// Row adds a whole row of text.
func (w *Writer) Row(cells ...string) {
	for _, cell := range cells {
		w.Text(cell)
	}
	w.EndRow()
}

// EndRow finishes a row.
func (w *Writer) EndRow() {
	w.Batch.EndRow()
	if len(w.data) >= bufferBytes {
		w.drain(&w.Batch)
	}
}

// Write prints the rows of a batch, and empties it so that it can be used again.
func (w *Writer) Write(b *Batch) error {
	if len(b.data) < bufferBytes && len(w.data) < bufferBytes {
		w.data, b.data = append(w.data, b.data...), b.data[:0]
		return w.err
	}
	w.drain(&w.Batch)
	w.drain(b)
	return w.err
}

// Close prints what is left. It does not close the underlying writer.
func (w *Writer) Close() error {
	w.drain(&w.Batch)
	if w.table != nil && w.err == nil {
		w.err = w.table.flush()
	}
	return w.err
}

func (w *Writer) drain(b *Batch) {
	switch {
	case w.err != nil || len(b.data) == 0:
	case w.table != nil:
		w.err = w.table.add(b.data)
	default:
		_, w.err = w.out.Write(b.data)
	}
	b.data = b.data[:0]
}
