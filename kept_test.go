package irlog_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/irlog/irlog"
)

// Each of these reads the rest of the program from a module in another way. N varies.
var crossingRules = []string{
	// By name, and on through a chain of whole tables.
	`q(I, X) :- call_site(I, C, _, _), function(C, Name), function(F, Name), inst(J, F, X), operand(J, N, _).`,
	// Through a negation, and a table that may be empty.
	`divides(Name) :- function(F, Name), inst(_, F, /sdiv).
	 q(F, N) :- function(F, Name), !divides(Name).
	 q(F, "divides") :- function(F, Name), divides(Name).`,
	// Whole, by an aggregate.
	`total(C) :- inst(I, _, /udiv) |> do fn:group_by(), let C = fn:count().
	 q(I, X) :- inst(I, _, /ret), total(C), X = fn:plus(C, N).`,
	// Rows that another module has derived about this one's entities.
	`called(F, Opcode) :- calls(I, F), operand(I, 0, V), inst(V, _, Opcode).
	 some(Name) :- called(F, /udiv), function(F, Name).
	 q(P, X) :- param(F, _, P), called(F, X).
	 q(F, N) :- function(F, Name), some(Name).`,
	// A recursion over the whole program, whose rows hold entities of other modules.
	`edge(F, G) :- calls(I, G), inst(I, F, _).
	 far(F, G) :- edge(F, G).
	 far(F, H) :- far(F, G), far(G, H).
	 q(F, X) :- function(F, _), far(F, G), inst(I, G, /ret), X = fn:pair(I, N).`,
	// A recursion within the module that follows other modules' rows.
	`q(F, G) :- calls(I, G), inst(I, F, _).
	 q(F, H) :- q(F, G), inst(I, G, /call), calls(I, H).
	 q(F, I) :- q(F, G), inst(I, G, /udiv), operand(I, N, _).`,
	// The name of another module's entity.
	`q(I, X) :- calls(I, F), param(F, 0, P), X = fn:string:concat(P, N).`,
	// A deferred predicate.
	`Decl size(Name, Opcode) descr [mode("+", "-"), deferred()].
	 size(Name, Opcode) :- function(F, Name), inst(_, F, Opcode).
	 q(F, X) :- function(F, Name), size(Name, X).`,
	// Rounds that some modules do not finish, which gives a warning.
	`Decl depth(Round, Value) descr [staged(Round, N)].
	 depth(0, P) :- param(_, _, P).
	 depth(Next, V) :- depth(R, V), Next = fn:plus(R, 1).
	 depth(Next, I) :- depth(R, V), operand(I, 0, V), Next = fn:plus(R, 1).
	 last(Opcode) :- depth(_, I), inst(I, _, Opcode).
	 q(I, X) :- inst(I, _, X), last(X).`,
	// Names and order of entities in a table of the whole program.
	`named(Text) :- inst(I, _, /sdiv), Text = fn:string:concat(I, N).
	 ahead(Name) :- calls(I, F), inst(J, F, /udiv), I < J, function(F, Name).
	 first(Name, J) :- ahead(Name), calls(I, F), function(F, Name), inst(K, F, _), J = fn:least(I, K).
	 q(I, X) :- inst(I, _, /ret), named(X).
	 q(J, X) :- first(X, J), inst(J, _, _).`,
	// The same with a name that only a whole table spells, which may be that of an entity that has gone.
	`callee(F, Opcode) :- calls(I, F), inst(I, _, Opcode).
	 last(Most) :- callee(F, _), inst(I, F, _) |> do fn:group_by(), let Most = fn:max(I).
	 spelt(Text) :- last(I), Text = fn:string:concat(I, N).
	 q(F, X) :- function(F, _), spelt(X).`,
	// Changing what the built-in rules conclude.
	`override_type(I, 0, T) :- inst(I, _, /add), operand(I, 1, V), constant_int(V, N), primitive(T, /unsigned, 4).
	 q(I, X) :- expected_type(I, 0, X).`,
}

// A history is a database and the random things that happen to it.
type history struct {
	*testing.T
	*rand.Rand
	folder  string
	options irlog.Options
	query   string
	steps   []string
}

const functionsInHistory = 6

func (h *history) must(err error) {
	if h.Helper(); err != nil {
		h.Fatalf("%v, after:\n%s", err, strings.Join(h.steps, "\n"))
	}
}

func pick[T any](h *history, items ...T) T { return items[h.IntN(len(items))] }

func (h *history) module() string {
	var text strings.Builder
	for _, f := range h.Perm(functionsInHistory) {
		if h.IntN(4) > 0 {
			fmt.Fprintf(&text, "declare i32 @f%d(i32)\n", f)
			continue
		}
		fmt.Fprintf(&text, "define %s i32 @f%d(i32 %%v0) {\n", pick(h, "", "", "internal", "weak"), f)
		length := h.IntN(4)
		for i := range length {
			if h.IntN(3) == 0 {
				fmt.Fprintf(&text, "  %%v%d = call i32 @f%d(i32 %%v%d)\n", i+1, h.IntN(functionsInHistory), i)
			} else {
				fmt.Fprintf(&text, "  %%v%d = %s i32 %%v%d, %d\n", i+1, pick(h, "add", "sdiv", "udiv"), i, h.IntN(3))
			}
		}
		fmt.Fprintf(&text, "  ret i32 %%v%d\n}\n", length)
	}
	return text.String()
}

func (h *history) write(name, text string) string {
	h.steps = append(h.steps, "write "+name+"\n"+text)
	path := filepath.Join(h.folder, name)
	h.must(os.WriteFile(path, []byte(text), 0o644))
	return path
}

// edit replaces, adds, removes or slightly changes a module. The first always stays.
func (h *history) edit() {
	name := fmt.Sprintf("src/m%d.ll", h.IntN(6))
	old, err := os.ReadFile(filepath.Join(h.folder, name))
	switch choice := h.IntN(5); {
	case err != nil || choice == 0:
		h.write(name, h.module())
	case choice == 1 && name != "src/m0.ll":
		h.steps = append(h.steps, "remove "+name)
		h.must(os.Remove(filepath.Join(h.folder, name)))
	default:
		change := pick(h, [2]string{"sdiv", "udiv"}, [2]string{"udiv", "add"}, [2]string{"add", "sdiv"}, [2]string{"@f1", "@g"},
			[2]string{"  ret ", fmt.Sprintf("  %%e%d = sdiv i32 7, 3\n  ret ", len(h.steps))})
		h.write(name, strings.ReplaceAll(string(old), change[0], change[1]))
	}
	h.must(irlog.Extract(h.Context(), h.options.DB, filepath.Join(h.folder, "src")))
}

func (h *history) setRules(which int) {
	rules := strings.NewReplacer("N)", fmt.Sprint(h.IntN(2)+1, ")"), "N, _", fmt.Sprint(h.IntN(2), ", _")).Replace(crossingRules[which])
	h.options.Rules = []string{h.write("rules.mg", strings.ReplaceAll(rules, "\t ", ""))}
}

// harm does to a kept result what a crash, a bad disk or a user might.
func (h *history) harm() {
	files, _ := filepath.Glob(filepath.Join(h.options.DB, "kept", "*"))
	for range min(len(files), 3) {
		path := pick(h, files...)
		data, err := os.ReadFile(path)
		if err != nil || len(data) == 0 {
			continue
		}
		switch h.IntN(4) {
		case 0:
			h.must(os.Remove(path))
		case 1:
			h.must(os.WriteFile(path, data[:h.IntN(len(data))], 0o644))
		case 2:
			h.must(os.WriteFile(pick(h, files...), data, 0o644))
		default:
			data[h.IntN(len(data))] ^= 1
			h.must(os.WriteFile(path, data, 0o644))
		}
	}
}

// ask returns the rows and then the warnings, and whether anything came from kept results.
func (h *history) ask(ctx context.Context, o irlog.Options) (rows [][]string, plans string, err error) {
	var warnings []string
	o.Warn, o.Profile = func(message string) { warnings = append(warnings, message) }, true
	program, err := irlog.Open(ctx, o)
	if err != nil {
		return nil, "", err
	}
	defer program.Close()
	answer, err := program.Query(ctx, h.query)
	for _, cost := range program.Costs() {
		plans += cost.Plan + "\n"
	}
	slices.Sort(warnings)
	return append(answer.Rows, warnings), plans, err
}

// compare asks with and without kept results, in some scope.
func (h *history) compare() (plans string) {
	o := h.options
	switch h.IntN(6) {
	case 0:
		o.Functions = []string{fmt.Sprint("f", h.IntN(functionsInHistory))}
	case 1:
		o.Modules = []string{filepath.Join(h.folder, fmt.Sprintf("src/m%d.ll", h.IntN(6)))}
	}
	h.steps = append(h.steps, fmt.Sprint("ask ", h.query, o.Functions, o.Modules, o.Origin, o.KeptLimit))
	got, plans, err := h.ask(h.Context(), o)
	h.must(err)
	o.Fresh = true
	want, _, err := h.ask(h.Context(), o)
	if h.must(err); !reflect.DeepEqual(got, want) {
		h.must(fmt.Errorf("got %q\nwant %q", got, want))
	}
	return plans
}

func newHistory(t *testing.T, seed uint64) *history {
	h := &history{T: t, Rand: rand.New(rand.NewPCG(seed, 0)), folder: t.TempDir(), query: "q(A, B)"}
	h.options.DB = filepath.Join(h.folder, "db")
	h.must(os.Mkdir(filepath.Join(h.folder, "src"), 0o755))
	for i := range 5 {
		h.write(fmt.Sprintf("src/m%d.ll", i), h.module())
	}
	h.edit()
	return h
}

func (h *history) step(rules int) {
	switch h.IntN(12) {
	case 0:
		h.setRules(rules)
	case 1:
		h.harm()
	case 2:
		h.options.Origin, h.options.KeptLimit = pick(h, "", "", "lifted"), pick[int64](h, 0, 0, 2000)
	case 3: // a run that is stopped half way
		h.edit()
		ctx, cancel := context.WithTimeout(h.Context(), time.Duration(h.IntN(20_000))*time.Microsecond)
		defer cancel()
		_, _, _ = h.ask(ctx, h.options)
	case 4:
	default:
		h.edit()
	}
}

// Whatever happens to a database, it gives the rows and warnings of a fresh run. IRLOG_HISTORIES=N tries more.
func TestKeptResultsAreNeverStale(t *testing.T) {
	builtIn := []string{"calls(I, F)", "value_type(V, T)", "value_range(V, Sign, Low, High)"}
	histories := len(crossingRules) + len(builtIn)
	_, _ = fmt.Sscan(os.Getenv("IRLOG_HISTORIES"), &histories)
	var plans strings.Builder
	for seed := range histories {
		h, steps := newHistory(t, uint64(seed)), 10
		rules := seed % (len(crossingRules) + len(builtIn))
		if rules >= len(crossingRules) {
			h.query, rules, steps = builtIn[rules-len(crossingRules)], len(crossingRules)-1, 3
		}
		h.setRules(rules)
		for range steps {
			plans.WriteString(h.compare())
			h.step(rules)
		}
	}
	for _, kind := range []string{"kept, in ", "kept\n", "its pass was kept", "revised: "} {
		if !strings.Contains(plans.String(), kind) {
			t.Errorf("no plan says %q, so that way of reuse is untested", kind)
		}
	}
}
