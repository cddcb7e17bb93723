package main

import (
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/rules"
)

const smallProgram = `
define void @leaf(i32 %n, i64 %p) {
  %third = udiv i32 %n, 3
  %at = inttoptr i64 %p to ptr
  store i32 %third, ptr %at
  ret void
}
define void @caller(i32 %n, i64 %p) {
  %negative = icmp slt i32 %n, 7
  br i1 %negative, label %call, label %call
call:
  call void @leaf(i32 %n, i64 %p)
  ret void
}`

func smallNetwork(t *testing.T) (*network, *weightTable) {
	text, err := fs.ReadFile(rules.Files, weightsFile)
	if err != nil {
		t.Fatal(err)
	}
	c := testCase{"small", "small.O2", erased, filepath.Join(t.TempDir(), "small.O2.erased.ll")}
	if err := os.WriteFile(c.path, []byte(smallProgram), 0o600); err != nil {
		t.Fatal(err)
	}
	s, err := collectSightings(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	known := truth{slots: map[slot]cType{{"caller", "arg0"}: parseType("uint32_t"), {"caller", "arg1"}: parseType("void *")}}
	table := parseWeights(string(text))
	return newNetwork(c, known, s, table), table
}

func TestWeightsAreRewrittenInPlace(t *testing.T) {
	_, table := smallNetwork(t)
	if table.with(table.values) != table.text {
		t.Error("the same values give another text")
	}
	if facts := strings.Count(table.text, `").`+"\n"); len(table.rows) != facts {
		t.Errorf("%d rows are read of %d", len(table.rows), facts)
	}
	other := slices.Repeat([]float64{123}, len(table.values))
	if got := parseWeights(table.with(other)).values; !slices.Equal(got, other) {
		t.Errorf("written values are read back as %v", got)
	}
}

// The fit is worth nothing if the network drifts from the rules that it stands for.
func TestNetworkFollowsTheRules(t *testing.T) {
	n, table := smallNetwork(t)
	a, err := analysis.Open(t.Context(), analysis.Options{Inputs: []string{n.path}})
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	var p pass
	p.forward(n, table.values)
	compared := 0
	query := analysis.Query{Text: "function(F, Name), slot_subject(F, Slot, S), leaning(S, _, Question, Points)"}
	err = a.EachRow(t.Context(), query, func(r []facts.Value) {
		name := ruleSlot(a.Text(r[1]), a.Text(r[2]))
		e := n.examples[slices.IndexFunc(n.examples, func(e *example) bool { return e.slot == name })]
		// The rules round down at each step.
		if got := p.leaning(e, questions[a.Text(r[4])], table.values); math.Abs(got-number(r[5])) > 4 {
			t.Errorf("%v has %.1f points for %s, and by the rules %v", name, got, a.Text(r[4]), number(r[5]))
		}
		compared++
	})
	if err != nil || compared != 6 {
		t.Fatalf("%d scores compared, %v", compared, err)
	}
}

func TestFitMendsAWrongAnswer(t *testing.T) {
	n, table := smallNetwork(t)
	e := n.examples[slices.IndexFunc(n.examples, func(e *example) bool { return e.slot == slot{"caller", "arg0"} })]
	var p pass
	p.forward(n, table.values)
	before := p.leaning(e, signQuestion, table.values)
	weights := fit([]*network{n}, table)
	p.forward(n, weights)
	if after := p.leaning(e, signQuestion, weights); before <= 0 || after >= 0 {
		t.Errorf("an unsigned parameter has %.0f points for signed before the fit, and %.0f after", before, after)
	}
}
