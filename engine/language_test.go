package engine

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/irlog/irlog/engine/internal/eval"
)

func ask(ctx context.Context, options Options, query string) ([]string, error) {
	e, err := New(options)
	if err != nil {
		return nil, err
	}
	answer, err := e.Rows(ctx, Query{Text: query})
	return e.texts(answer), err
}

func rules(text string) Options { return Options{Rules: []Source{{"test.mg", text}}} }

func readRules(t *testing.T, path string) Options {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return Options{Rules: []Source{{path, string(text)}}}
}

// Each file of testdata has a query, and the rows or the patterns of the error that it must give.
func TestLanguage(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.mg")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			options := readRules(t, path)
			header := func(key string) (values []string) {
				for _, match := range regexp.MustCompile("(?m)^# "+key+": (.*)$").FindAllStringSubmatch(options.Rules[0].Text, -1) {
					values = append(values, match[1])
				}
				slices.Sort(values)
				return values
			}
			// The others show where irlog differs from Mangle, or test no more than Mangle's own code.
			engines := []bool{false}
			if regexp.MustCompile("staged_|function_|components_").MatchString(path) {
				engines = append(engines, true)
			}
			for _, options.Mangle = range engines {
				var warnings []string
				options.Warn = func(message string) { warnings = append(warnings, message) }
				got, err := ask(t.Context(), options, header("query")[0])
				for _, pattern := range header("error") {
					if err == nil || !regexp.MustCompile(pattern).MatchString(err.Error()) {
						t.Errorf("got %v; want an error that matches %s", err, pattern)
					}
				}
				if header("error") == nil && (err != nil || !slices.Equal(got, header("want"))) {
					t.Errorf("Mangle %v: got %q, %v; want %q", options.Mangle, got, err, header("want"))
				}
				if !slices.EqualFunc(warnings, header("warning"), strings.Contains) {
					t.Errorf("Mangle %v: got the warnings %q; want %q", options.Mangle, warnings, header("warning"))
				}
			}
		})
	}
}

func TestManglesOwnExamples(t *testing.T) {
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "codeberg.org/TauCeti/mangle-go").Output()
	paths, _ := filepath.Glob(filepath.Join(strings.TrimSpace(string(folder)), "examples", "*.mg"))
	if err != nil || len(paths) < 10 {
		t.Fatalf("found %d examples: %v", len(paths), err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			ours, theirs := readRules(t, path), readRules(t, path)
			theirs.Mangle = true
			e, err := New(theirs)
			if err != nil {
				t.Fatal(err)
			}
			program, err := e.compile(Query{Text: "1 = 1"}, true)
			if err != nil {
				t.Fatal(err)
			}
			rows := 0
			for _, p := range program.Predicates {
				if p.OnDemand() || strings.HasPrefix(p.Name, "irlog.") {
					continue
				}
				query := p.Name + "(" + strings.Join(strings.Split("ABCDEFGH", "")[:p.Arity()], ", ") + ")"
				got, err := ask(t.Context(), ours, query)
				want, theirErr := ask(t.Context(), theirs, query)
				switch rows += len(want); {
				case strings.Contains(path, "type_error"):
					if rows++; err == nil || !strings.Contains(err.Error(), "breaks the Decl") {
						t.Errorf("%s: got %v; want a broken Decl", query, err)
					}
				case strings.Contains(path, "temporal"):
					if err == nil || !strings.Contains(err.Error(), "--engine mangle") || theirErr != nil || len(want) == 0 {
						t.Errorf("%s: got %v, and %q, %v on Mangle; want a refusal, and rows", query, err, want, theirErr)
					}
				case err != nil || theirErr != nil || !slices.Equal(unordered(got), unordered(want)):
					t.Errorf("%s: got %q, %v; Mangle gives %q, %v", query, got, err, want, theirErr)
				}
			}
			if rows == 0 {
				t.Error("no rows were compared")
			}
		})
	}
}

// unordered sorts the words of each row, since Mangle's fn:collect has no fixed order.
func unordered(rows []string) []string {
	for i, row := range rows {
		if strings.Contains(row, "[") {
			rows[i] = strings.Join(slices.Sorted(slices.Values(strings.FieldsFunc(row, func(r rune) bool { return strings.ContainsRune("[], ", r) }))), " ")
		}
	}
	slices.Sort(rows)
	return rows
}

const (
	endless     = "small(1).\nn(0).\nn(X) :- small(X).\nn(Y) :- n(X), Y = fn:plus(X, 1).\n"
	growingRule = "test.mg:4:1: "
)

func TestLimitsNameTheGrowingRule(t *testing.T) {
	late := errors.New("timed out")
	// On a busy machine, a short time may end before the rule has begun.
	var timedOut error
	for limit := 10 * time.Millisecond; limit < time.Minute && !strings.HasPrefix(fmt.Sprint(timedOut), growingRule); limit *= 2 {
		timed, cancel := context.WithTimeoutCause(t.Context(), limit, late)
		_, timedOut = ask(timed, rules(endless), "n(X)")
		cancel()
	}
	cramped := rules(endless)
	cramped.MemoryLimit = 1
	_, full := ask(t.Context(), cramped, "n(X)")
	for cause, err := range map[error]error{late: timedOut, eval.ErrMemory: full} {
		if !errors.Is(err, cause) || !strings.HasPrefix(err.Error(), growingRule) {
			t.Errorf("got %v; want %v at %s", err, cause, growingRule)
		}
	}
}

func TestAConstantSparesTheRestOfAClosure(t *testing.T) {
	var text strings.Builder
	for i := range 200 {
		fmt.Fprintf(&text, "edge(%d, %d).\n", i, i+1)
	}
	options := rules(text.String() + "path(X, Y) :- edge(X, Y).\npath(X, Z) :- path(X, Y), edge(Y, Z).\n")
	options.Profile = true
	e, _ := New(options)
	count, err := e.Count(t.Context(), Query{Text: "path(190, Y)"})
	var derived int64
	for _, cost := range e.Costs() {
		derived += cost.Rows
	}
	if err != nil || count != 10 || derived > 30 {
		t.Errorf("got %d rows, %v, from %d derived; want 10 from about 20", count, err, derived)
	}
}

func TestFactsFiles(t *testing.T) {
	for _, test := range []struct{ bounds, text, want string }{
		{"", "1\t-2\r\n007\t+3\n\n-0\t9223372036854775808\n1\t-2", `["-0" "9223372036854775808" "007" "+3" 1 -2]`},
		{"bound [/string, /name]", "12\tsdiv\n\t/add\n", `["" /add "12" /sdiv]`},
		{"bound [/float64, .List</number>]", "1.5\t[1, 2]\n", `[1.5 [1, 2]]`},
		{"bound [/number, /number]", "1\t2\n3\tx\n", `p.facts:2:3: B: "x" is not a /number`},
		{"", "1\t2\t3\n", "p.facts:1:4: p has 2 columns, but this line has 3, separated by tabs"},
		{"", "1 2\n", "p.facts:1:4: p has 2 columns, but this line has 1, separated by tabs"},
	} {
		options := rules("Decl p(A, B) " + test.bounds + ".")
		options.FactsFile = func(name string) (string, io.ReadCloser, error) {
			return name + ".facts", io.NopCloser(strings.NewReader(test.text)), nil
		}
		rows, err := ask(t.Context(), options, "p(A, B)")
		got := fmt.Sprint(rows)
		if err != nil {
			got = err.Error()
		}
		if got != test.want {
			t.Errorf("%q: got %s; want %s", test.text, got, test.want)
		}
	}
}

func FuzzRules(f *testing.F) {
	paths, _ := filepath.Glob("testdata/*.mg")
	for _, path := range paths {
		text, _ := os.ReadFile(path)
		f.Add(string(text), regexp.MustCompile("# query: (.*)").FindStringSubmatch(string(text))[1])
	}
	f.Fuzz(func(t *testing.T, text, query string) {
		ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
		defer cancel()
		e, err := New(rules(text))
		if err != nil {
			return
		}
		count, err := e.Count(ctx, Query{Text: query})
		if proof, whyErr := e.Why(ctx, Query{Text: query}, 5); err == nil && whyErr == nil && proof.Holds != (count > 0) {
			t.Errorf("%d rows, but Holds is %v", count, proof.Holds)
		}
	})
}

// The members of a constant list are few, however many bindings come to it, so joining on one is nearly a product.
func TestAListOfConstantsDoesNotLeadAJoin(t *testing.T) {
	options := rules(`n(0). n(Y) :- n(X), X < 3000, Y = fn:plus(X, 1).
		kind(X, /even) :- n(X), 0 = fn:mod(X, 2).
		kind(X, /odd) :- n(X), 1 = fn:mod(X, 2).
		next(X, Y) :- n(X), Y = fn:plus(X, 1).
		p(X) :- n(X).
		p(Y) :- p(X), :list:member(K, [/even, /odd]), kind(Y, K), next(X, Y).`)
	options.Profile = true
	e, err := New(options)
	if err == nil {
		_, err = e.Count(t.Context(), Query{Text: "p(X)"})
	}
	at := slices.IndexFunc(e.Costs(), func(c RuleCost) bool { return strings.Contains(c.Plan, ":list:member") })
	if err != nil || at < 0 || !strings.Contains(e.Costs()[at].Plan, "kind(+Y") {
		t.Errorf("got %v, %v; want kind to be looked up by Y", e.Costs(), err)
	}
}
