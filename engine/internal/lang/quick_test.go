package lang

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

// agrees fails unless the quick parser gives up or builds what Mangle's does.
func agrees(t *testing.T, o origin, text string) (sure bool) {
	got, sure := parseQuickly(o, text)
	if !sure {
		return false
	}
	if want, err := parseText(o, text); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("the parsers differ on %q (%v)", text, err)
	}
	return true
}

func TestQuickParserAgreesOnBuiltInRules(t *testing.T) {
	paths, _ := filepath.Glob("../../../rules/*/*.mg")
	all, quick := 0, 0
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range splitChunks(&File{Path: path, Text: string(text)}) {
			if all++; agrees(t, c.origin, c.text) {
				quick++
			} else {
				t.Logf("left to Mangle: %s", c.origin.at(1, 0))
			}
		}
	}
	if all < 1000 || quick < all*98/100 {
		t.Errorf("the quick parser reads %d of %d clauses", quick, all)
	}
}

func FuzzQuickParser(f *testing.F) {
	for _, text := range []string{
		"Decl p(A) descr [sort()] bound [.Struct</a: /b>] bound [fn:List(/c)].\n",
		`p(X, "é\"", [1, -2]) :- !q(_, {/a: X}), X < 1, X != /a.b . # c`,
		"p(N) :- :q(X), X >= fn:plus(1, 2)\n  |> do fn:group_by(), let N = fn:count() |> let M = fn:f(N).",
		"p(1.5).", "p([-1]).", "p(X) :- X = /a.", "p(X) :- X <-1.", "p(7d).", "bound(X).", "p(A_b).", "a.b(1).", `p("\r").`,
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) { agrees(t, origin{file: &File{Text: text}}, text) })
}
