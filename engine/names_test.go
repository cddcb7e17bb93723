package engine

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/irlog/irlog/facts"
)

type noNotation struct{}

func (noNotation) Spell(facts.Value) string              { return "" }
func (noNotation) IsType(facts.Value) bool               { return false }
func (noNotation) ParseType(string) (facts.Value, error) { return facts.None, nil }

func libraryOf(files map[string]string) (*Library, error) {
	folder := fstest.MapFS{}
	for path, text := range files {
		folder[path] = &fstest.MapFile{Data: []byte(text)}
	}
	library, err := NewLibrary(folder, "rules")
	if err != nil {
		return nil, err
	}
	return library, library.Check()
}

var twoFolders = map[string]string{
	"a/doc.mg": "# Only comments.\n",
	"a/a.mg": `Decl slot(S) descr [sort()] bound [/number] bound [fn:Singleton(/return)].
Decl closed(X) bound [/slot].
Decl old(X) descr [open()] bound [/slot].
Decl new(X) descr [extensible()] bound [/slot].
Decl total(X) bound [/slot].
Decl own(X) descr [private()].
Decl common(X) descr [private(), shared()].
own(1).
closed(X) :- own(X).
total(X) :- closed(X).
total(X) :- old(X).
total(X) :- new(X).
total(X) :- common(X).
`,
	"b/b.mg": "Decl own(X) descr [private()].\nown(2).\ncommon(X) :- own(X).\n",
}

func TestUsersNames(t *testing.T) {
	library, err := libraryOf(twoFolders)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ rules, query, rows, says string }{
		{"", "total(X)", "1 2", ""},
		{"closed(7, 8).", "closed(X, _), total(2), !total(X)", "7", "hides the built-in"},
		{"old(7).", "total(X)", "1 2 7", ""},
		{"new(7).", "total(X)", "1 2", "write: Decl new(X) descr [extends()]."},
		{"Decl new(X) descr [extends()].\nnew(7).", "total(X)", "1 2 7", ""},
		{"Package p!\nDecl new(X) descr [extends()].\nnew(7).", "total(X)", "1 2 7", ""},
		{"Decl new(X) descr [extends()].\nnew(/other).", "total(X)", "", "X must be a /slot"},
		{"Decl closed(X) descr [extends()].", "total(X)", "", "not open"},
		{"Decl nwe(X) descr [extends()].", "total(X)", "", "did you mean new?"},
		{"common(7).", "total(X)", "1 2", "is private, and takes no rules"},
		{"own(7).\nmine(X) :- own(X).", "mine(X)", "7", ""},
		{"Decl p(X) bound [/slot].\np(3).\np(/slot/first).", "p(X)", "/slot/first 3", ""},
	} {
		for _, mangle := range []bool{false, true} {
			options := Options{Library: library, Notation: noNotation{}, Rules: []Source{{"mine.mg", c.rules}}, Mangle: mangle}
			e, _ := New(options)
			said, _ := e.LintRules(func(string, string) ([]string, bool) { return nil, false }, []string{c.query})
			rows, err := ask(t.Context(), options, c.query)
			if mangle && c.rows == "" {
				continue // Mangle does not check rows
			} else if err != nil {
				said = []string{err.Error()}
			}
			if says := strings.Join(said, "\n"); strings.Join(rows, " ") != c.rows || !strings.Contains(says, c.says) || c.says == "" && says != "" {
				t.Errorf("%q, Mangle %v: got %q and %q; want %q and %q", c.rules, mangle, rows, says, c.rows, c.says)
			}
		}
	}
}

func TestPrivateNamesBelongToTheirFolder(t *testing.T) {
	for text, want := range map[string]string{
		"p(X) :- own(X).":                      "belongs to its folder",
		"own(3).":                              "nothing reads this own",
		"Decl p(X) bound [/solt].":             "unknown sort /solt",
		"Decl p(X) bound [fn:List(/numbers)].": "did you mean /number?",
	} {
		if _, err := libraryOf(map[string]string{"a/a.mg": twoFolders["a/a.mg"], "c/c.mg": text}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v; want %q", text, err, want)
		}
	}
}

func TestRulesLeftOut(t *testing.T) {
	library, err := libraryOf(map[string]string{"a/a.mg": "Decl p(Kind).\nDecl q(Kind).\np(/a).\np(/b).\np(K) :- q(K).\nq(/c).\n"})
	if err != nil {
		t.Fatal(err)
	}
	only := &Selection{Predicates: []string{"p"}, Names: []string{"/a"}}
	for _, c := range []struct {
		rules    string
		withheld []string
		only     *Selection
		want     string
	}{
		{"", []string{"q"}, nil, "/a /b"},
		{"", nil, only, "/a /c"},
		{"mine(K) :- p(K).", nil, only, "/a /b /c"},
	} {
		e, _ := New(Options{Library: library, Notation: noNotation{}, Rules: []Source{{"mine.mg", c.rules}}, Withheld: c.withheld})
		answer, err := e.Rows(t.Context(), Query{Text: "p(K)", Only: c.only})
		if got := strings.Join(e.texts(answer), " "); err != nil || got != c.want {
			t.Errorf("%v: got %q, %v", c, got, err)
		}
	}
}
