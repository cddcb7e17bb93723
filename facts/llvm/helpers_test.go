package llvm_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm"
	"github.com/irlog/irlog/internal/base/ctype"
)

const path = "a.ll"

// A factSet is rows as text, such as operand(@f:#0, 1, i32 5), by relation.
type factSet map[string][]string

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func read(t testing.TB, text string) factSet {
	t.Helper()
	b := facts.NewBuilder(path, nil)
	if err := llvm.Read(b, text); err != nil {
		t.Fatal(err)
	}
	return finish(b)
}

func finish(b *facts.Builder) factSet {
	module := b.Finish()
	program, set := must(facts.Join(module)), factSet{}
	for _, block := range module.Blocks {
		if block.Relation[0] == '#' {
			continue
		}
		table := must(program.Load(0, block.Relation))
		for i := range table.Rows {
			var cells []string
			for _, v := range table.Row(i) {
				cells = append(cells, spell(program, v))
			}
			set[block.Relation] = append(set[block.Relation], block.Relation+"("+strings.Join(cells, ", ")+")")
		}
		slices.Sort(set[block.Relation])
	}
	for _, line := range must(program.Listing(0)) {
		set["listing"] = append(set["listing"], line.Text)
	}
	return set
}

func spell(program *facts.Program, v facts.Value) string {
	if v.IsEntity() {
		return strings.TrimPrefix(must(program.EntityName(v)), path+":")
	}
	if text, ok := ctype.Spell(&program.Symbols, v); ok {
		return text
	}
	switch c := program.Get(v); c.Kind {
	case facts.Number:
		return strconv.FormatInt(c.Bits, 10)
	case facts.String:
		return strconv.Quote(c.Text)
	default:
		return c.Text
	}
}

// expect checks rows that are separated by semicolons. One after ! is the start of a row that must be absent.
func (set factSet) expect(t *testing.T, rows string) {
	t.Helper()
	for row := range strings.SplitSeq(rows, "; ") {
		row, absent := strings.CutPrefix(row, "!")
		relation, _, _ := strings.Cut(row, "(")
		if absent == slices.ContainsFunc(set[relation], func(have string) bool { return have == row || absent && strings.HasPrefix(have, row) }) {
			t.Errorf("%s: want absent = %v, in\n%s", row, absent, strings.Join(set[relation], "\n"))
		}
	}
}

func (set factSet) expectEqual(t *testing.T, want factSet, except ...string) {
	t.Helper()
	for _, pair := range []struct {
		fault    string
		from, in factSet
	}{{"extra", set, want}, {"missing", want, set}} {
		for relation, rows := range pair.from {
			present := map[string]bool{}
			for _, row := range pair.in[relation] {
				present[row] = true
			}
			if i := slices.IndexFunc(rows, func(row string) bool { return !present[row] }); i >= 0 && !slices.Contains(except, relation) {
				t.Errorf("%s %s", pair.fault, rows[i])
			}
		}
	}
}
