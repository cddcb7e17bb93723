package engine

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/irlog/irlog/internal/base/kept"
)

// edit changes a few stored rows, and may rename an entity, which makes it another.
func (program *randomProgram) edit(t *rapid.T) {
	program.stored = maps.Clone(program.stored)
	for range rapid.IntRange(1, 3).Draw(t, "changes") {
		p := rapid.SampledFrom(storedPredicates).Draw(t, "relation")
		rows := slices.Clone(program.stored[p.name])
		if len(rows) > 1 && rapid.Bool().Draw(t, "removes") {
			at := rapid.IntRange(0, len(rows)-1).Draw(t, "row")
			rows = slices.Delete(rows, at, at+1)
		}
		if len(rows) > 0 && rapid.Bool().Draw(t, "adds") {
			rows = append(rows, p.drawRow(t))
		}
		program.stored[p.name] = rows
	}
	program.renamed = rapid.SliceOfN(rapid.IntRange(0, modules*entitiesPerModule-1), 0, 2).Draw(t, "renamed")
}

func TestRandomProgramsAgreeAfterEdits(t *testing.T) {
	ways, folder := map[string]bool{}, t.TempDir
	rapid.Check(t, func(t *rapid.T) {
		program, database := drawProgram(t, plain, staged, plain), folder()
		undivided, workers := rapid.Bool().Draw(t, "undivided"), rapid.IntRange(1, 2).Draw(t, "workers")
		for version := range 4 {
			want, options := program.naive(), program.options(t, func(body []premise) []premise { return body })
			options.Results = kept.New(kept.Options{Database: database, Version: fmt.Sprint("v", version), Limit: 1 << 30})
			options.Workers, options.Profile = workers, true
			e, err := New(options)
			if err != nil {
				t.Fatal(err)
			}
			e.eager, e.undivided = true, undivided
			for _, p := range slices.Backward(program.derived[max(len(program.derived)-2, 0):]) {
				expect(t, fmt.Sprint("version ", version), e, p, nil, want[p.name])
			}
			for _, cost := range e.Costs() {
				way, _, _ := strings.Cut(cost.Plan, ":")
				ways[way] = true
			}
			program.edit(t)
		}
	})
	for _, way := range []string{"compared", "revised", "derived again"} {
		if !ways[way] {
			t.Errorf("no table was %s, so that is untested", way)
		}
	}
	if ways["the journal cannot be brought up to date"] {
		t.Error("a run started over, which hides a fault of the updater")
	}
}

// Chance seldom draws these.
func TestRevisingWhatRestsOnOrderOrOnEarlierRounds(t *testing.T) {
	e := func(i int) int { return entityBase + i }
	stored := map[string][][]int{"a": {{e(1), 1}, {e(3), 3}}, "b": {{e(0), e(1)}, {e(2), e(3)}}, "u": {{e(0)}}}
	for rules, want := range map[string][][]int{
		`q(F) :- u(E), a(F, _), E < F.`:              {{e(3)}},
		`q(F) :- u(E), a(F, _), E = fn:least(E, F).`: {{e(3)}},
		`Decl r(R, E) descr [staged(R, 2, /fixed)].
open(Next, F) :- r(R, _), a(F, _), Next = fn:plus(R, 1).
r(0, E) :- u(E).
r(Next, E) :- r(R, E), Next = fn:plus(R, 1).
r(R, F) :- r(R, E), b(E, F), open(R, F).
q(E) :- r(_, E).`: {{e(2)}, {e(3)}},
	} {
		program, database := &randomProgram{stored: maps.Clone(stored)}, t.TempDir()
		open := func(version string) *Engine {
			options := program.options(t, nil)
			options.Rules[0].Text, options.Results = rules, kept.New(kept.Options{Database: database, Version: version, Limit: 1 << 30})
			options.Profile = true
			engine, err := New(options)
			if err != nil {
				t.Fatal(err)
			}
			engine.undivided = true
			return engine
		}
		if _, err := open("before").Rows(t.Context(), Query{Text: "q(X0)"}); err != nil {
			t.Fatal(err)
		}
		program.stored["u"], program.renamed = [][]int{{e(2)}}, []int{0}
		after := open("after")
		expect(t, "after the edit", after, predicate{name: "q", signature: "e"}, nil, want)
		isRevised := func(cost RuleCost) bool { return cost.Predicate == "q" && strings.HasPrefix(cost.Plan, "revised") }
		if !slices.ContainsFunc(after.Costs(), isRevised) {
			t.Errorf("q was not revised: %v", after.Costs())
		}
	}
}
