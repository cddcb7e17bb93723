package analysis

import (
	"testing"

	"github.com/irlog/irlog/engine"
)

func TestKeptRelationsOutliveRulesThatCannotChangeThem(t *testing.T) {
	a, err := Open(t.Context(), Options{Inputs: []string{"../../../examples/packet.ll"}, Profile: true})
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	a.Keep()
	for _, step := range []struct {
		rules    string
		computed bool
	}{
		{``, true},
		{`mine(1).`, false},
		{`finding(/mine, I, "") :- expected_type(I, _, _).`, false},
		{`override_type(I, 0, "int8_t") :- inst(I, _, /sdiv).`, true},
		{``, true},
	} {
		if err := a.SetRules([]engine.Source{{Path: "a.mg", Text: step.rules}}); err != nil {
			t.Fatal(err)
		}
		if _, err := a.Count(t.Context(), Query{Text: "expected_type(I, N, T)"}); err != nil {
			t.Fatal(err)
		}
		computed := false
		for _, cost := range a.Engine().Costs() {
			computed = computed || cost.Predicate == "expected_type" && cost.Runs > 0
		}
		if computed != step.computed {
			t.Errorf("with the rules %q, expected_type was computed: %v", step.rules, computed)
		}
	}
}
