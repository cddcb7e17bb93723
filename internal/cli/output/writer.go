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

// A Writer prints a header and then rows. Add one cell for each column, then call EndRow.
// Nothing is printed before many rows or Close, so a command that fails early prints no header.
// The first failure to write is kept, and returned by Err and Close.
type Writer struct {
	format   Format
	verbatim bool     // the format prints plain text as it is
	before   []string // what precedes each column's cell
	plain    []string // the last long text of each column that needed no escapes
	end      string
	column   int
	data     []byte

	out   io.Writer
	table *aligner
	err   error
}

const bufferBytes = 64 << 10

// NewWriter returns a writer of rows with the given columns.
func NewWriter(out io.Writer, format Format, columns ...string) *Writer {
	w := &Writer{out: out, format: format, verbatim: format != JSON && format != CSV, before: make([]string, len(columns)), plain: make([]string, len(columns)), end: "\n"}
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
			w.before[i] = opening + string(JSON.appendText(nil, column)) + ":"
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

// next starts a cell. Appending to w.data in place stores no pointer, which the collector would have to note.
func (w *Writer) next() {
	if before := w.before[w.column]; len(before) == 1 {
		w.data = append(w.data, before[0]) // a copy would be a call
	} else {
		w.data = append(w.data, before...)
	}
	w.column++
}

// Text adds a cell of text.
func (w *Writer) Text(text string) {
	if w.next(); w.verbatim && w.isPlain(text) {
		w.data = append(w.data, text...)
	} else {
		w.data = w.format.appendText(w.data, text)
	}
}

// isPlain spares a look at long cells, such as paths, which mostly repeat the one above.
func (w *Writer) isPlain(text string) bool {
	if len(text) <= 16 {
		return isPlain(text)
	}
	last := &w.plain[w.column-1]
	if text != *last && isPlain(text) {
		*last = text
	}
	return text == *last
}

// Texts adds several cells of text.
func (w *Writer) Texts(texts ...string) {
	for _, text := range texts {
		w.Text(text)
	}
}

// Count adds a number, or a dash for a negative one, which stands for none.
func (w *Writer) Count(n int) {
	if n < 0 {
		w.Text("-")
	} else {
		w.Int(int64(n))
	}
}

// Int adds a number.
func (w *Writer) Int(n int64) {
	w.next()
	w.data = strconv.AppendInt(w.data, n, 10)
}

// Number adds a number that is already spelled. One that JSON cannot hold, such as NaN, is text.
func (w *Writer) Number(spelling string) {
	if !isNumber(spelling) {
		w.Text(spelling)
		return
	}
	w.next()
	w.data = append(w.data, spelling...)
}

// Row adds cells of text, and finishes the row.
func (w *Writer) Row(cells ...string) {
	w.Texts(cells...)
	w.EndRow()
}

// EndRow finishes a row.
func (w *Writer) EndRow() {
	w.data = append(w.data, w.end...)
	w.column = 0
	if len(w.data) >= bufferBytes {
		w.drain()
	}
}

// Err returns the first failure to write, so that a long answer can stop early.
func (w *Writer) Err() error { return w.err }

// Close prints what is left. It does not close the underlying writer.
func (w *Writer) Close() error {
	w.drain()
	if w.table != nil && w.err == nil {
		w.err = w.table.flush()
	}
	return w.err
}

func (w *Writer) drain() {
	switch {
	case w.err != nil || len(w.data) == 0:
	case w.table != nil:
		w.err = w.table.add(w.data)
	default:
		_, w.err = w.out.Write(w.data)
	}
	w.data = w.data[:0]
}
