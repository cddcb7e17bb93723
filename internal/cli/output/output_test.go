package output

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/irlog/irlog/internal/base/printable"
)

func TestEscape(t *testing.T) {
	for _, c := range []struct{ text, table, tsv, csv, json string }{
		{"int32_t *", "int32_t *", "int32_t *", "int32_t *", `"int32_t *"`},
		{"", "", "", `""`, `""`},
		{"a\tb\nc\r\\", `a\tb\nc\r\`, `a\tb\nc\r\\`, "\"a\tb\nc\\r\\\"", `"a\tb\nc\r\\"`},
		{`c"x", 1`, `c"x", 1`, `c"x", 1`, `"c""x"", 1"`, `"c\"x\", 1"`},
		{"\x1b[2J\u009b", `\x1b[2J\u009b`, "\x1b[2J\u009b", `"\x1b[2J\u009b"`, `"\u001b[2J\u009b"`},
		{"a\u202eb", `a\u202eb`, "a\u202eb", `"a\u202eb"`, `"a\u202eb"`},
		{"é\xff", `é\xff`, "é\xff", `"é\xff"`, `"é\\xff"`},
		{"=1+1", "=1+1", "=1+1", "'=1+1", `"=1+1"`},
		{" @f", " @f", " @f", "' @f", `" @f"`},
		{"-2+3", "-2+3", "-2+3", "'-2+3", `"-2+3"`},
		{"a;=1", "a;=1", "a;=1", `"a;=1"`, `"a;=1"`},
		{"-", "-", "-", "-", `"-"`},
		{"-1", "-1", "-1", "-1", `"-1"`},
	} {
		for format, want := range map[Format]string{Table: c.table, TSV: c.tsv, CSV: c.csv, JSON: c.json} {
			if got := format.appendText(nil, c.text); string(got) != want {
				t.Errorf("%q as %s is %q, want %q", c.text, format, got, want)
			}
		}
	}
}

func TestFormats(t *testing.T) {
	for format, want := range map[Format]string{
		Table: "name    n   x\n日本語  -7  1.5\na       12  NaN\n",
		TSV:   "name\tn\tx\n日本語\t-7\t1.5\na\t12\tNaN\n",
		CSV:   "name,n,x\n\"日本語\",-7,1.5\na,12,NaN\n",
		JSON:  `{"name":"日本語","n":-7,"x":1.5}` + "\n" + `{"name":"a","n":12,"x":"NaN"}` + "\n",
	} {
		var out bytes.Buffer
		w := NewWriter(&out, format, "name", "n", "x")
		w.Text("日本語")
		w.Int(-7)
		w.Number("1.5")
		w.EndRow()
		w.Text("a")
		w.Number("12")
		w.Number("NaN")
		w.EndRow()
		if err := w.Close(); err != nil || out.String() != want {
			t.Errorf("%s gives %q, %v; want %q", format, out.String(), err, want)
		}
	}
}

func TestOtherReadersGetTheTextBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := "x" + rapid.String().Draw(t, "text")
		var decoded string
		if err := json.Unmarshal(JSON.appendText(nil, text), &decoded); err != nil || decoded != text {
			t.Fatalf("JSON gives %q, %v", decoded, err)
		}
		record, err := csv.NewReader(strings.NewReader(string(CSV.appendText(nil, text)))).Read()
		if err != nil || len(record) != 1 || record[0] != printable.Lines(text) {
			t.Fatalf("CSV gives %q, %v", record, err)
		}
		raw := printable.Line(string(rapid.SliceOf(rapid.Byte()).Draw(t, "bytes")))
		if !utf8.ValidString(raw) || strings.ContainsFunc(raw, printable.SteersTerminal) {
			t.Fatalf("a table gets %q", raw)
		}
	})
}

func TestALargeTableKeepsItsOrder(t *testing.T) {
	var out bytes.Buffer
	w := NewWriter(&out, Table, "n", "text")
	const n = 170_000
	for i := range n {
		w.Int(int64(i))
		w.Row("text")
	}
	if out.Len() == 0 {
		t.Error("the table waits for its last row")
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	fields := strings.Fields(out.String())[2:]
	for i := range n {
		if fields[2*i] != fmt.Sprint(i) {
			t.Fatalf("row %d is %s", i, fields[2*i])
		}
	}
}

func TestFailureToWriteIsReported(t *testing.T) {
	for _, format := range []Format{Table, TSV} {
		reader, closed := io.Pipe()
		reader.CloseWithError(os.ErrClosed)
		if err := NewWriter(closed, format, "a").Close(); !errors.Is(err, os.ErrClosed) {
			t.Errorf("%s gives %v", format, err)
		}
	}
}

func BenchmarkRow(b *testing.B) {
	for _, format := range []Format{Table, TSV, CSV, JSON} {
		b.Run(string(format), func(b *testing.B) {
			w := NewWriter(io.Discard, format, "module", "function", "inst", "expected")
			for b.Loop() {
				w.Text("postgres/utils_adt_int.ll")
				w.Text("int4div")
				w.Int(12)
				w.Text("int32_t")
				w.EndRow()
			}
		})
	}
}
