package rules_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/irlog/irlog"
)

// rowsOf answers a query on a module, which it names m.ll.
func rowsOf(t *testing.T, module, query string) [][]string {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("m.ll", []byte(module), 0o600); err != nil {
		t.Fatal(err)
	}
	program, err := irlog.Open(t.Context(), irlog.Options{Inputs: []string{"m.ll"}})
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	answer, err := program.Query(t.Context(), query)
	if err != nil {
		t.Fatal(err)
	}
	return answer.Rows
}

// repeated writes a line for each number below count, which the format may use along with the next.
func repeated(count int, format string) string {
	var text strings.Builder
	for n := range count {
		fmt.Fprintf(&text, format+"\n", n, n+1)
	}
	return text.String()
}

// These functions pass a bound of rules/flow or rules/memory. As fixtures, Mangle's engine would take long over them.
func TestRangesInLargeFunctions(t *testing.T) {
	ladder := func(address string) string {
		return "%slot = alloca i8\nstore i8 1, ptr " + address + "\nbr label %t0\n" +
			repeated(100, "t%d: br i1 %%c, label %%e%[1]d, label %%t%d") +
			"t100: store i8 5, ptr " + address + "\nbr i1 %c, label %e100, label %out\nout: ret i8 0\n" +
			repeated(100, "e%d: br label %%e%d") + "e100: %n = load i8, ptr " + address
	}
	for name, test := range map[string]struct{ body, low, high string }{
		"a slot below a wide frontier":  {ladder("%slot"), "1", "5"},
		"a place below a wide frontier": {ladder("%p"), "1", "5"},
		"a block with too many writes": {
			"store i8 1, ptr %p\nbr label %crowded\ncrowded:\n" + strings.Repeat("store i8 2, ptr %p\n", 200) + "br label %done\ndone: %n = load i8, ptr %p",
			"-128", "127",
		},
		"inputs of a phi that lie far apart": {
			"entry: br i1 %c, label %done, label %b0\n" + repeated(100, "b%d: br label %%b%d") + "b100: br label %done\ndone: %n = phi i8 [1, %entry], [2, %b100]",
			"1", "2",
		},
	} {
		t.Run(name, func(t *testing.T) {
			rows := rowsOf(t, "define i8 @f(ptr %p, i1 %c) {\n"+test.body+"\nret i8 %n\n}\n", `value_text(V, "%n"), value_range(V, /signed, Low, High)`)
			if want := []string{test.low, test.high}; len(rows) != 1 || !slices.Equal(rows[0][1:], want) {
				t.Errorf("got %v, want %v", rows, want)
			}
		})
	}
}
