package rules_test

import (
	"testing"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/vocabulary"
)

// TestLinterIsQuiet shows both that the built-in rules have no slips and that the linter raises no false alarm on them.
func TestLinterIsQuiet(t *testing.T) {
	library, err := analysis.Library()
	if err != nil {
		t.Fatal(err)
	}
	warnings, err := library.Lint(vocabulary.Of)
	if err != nil {
		t.Fatal(err)
	}
	for _, warning := range warnings {
		t.Error(warning)
	}
}

func TestEveryRankedRuleHasAReason(t *testing.T) {
	a, err := analysis.Open(t.Context(), analysis.Options{Extracted: []*facts.Module{}})
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	silent, err := a.Rows(t.Context(), analysis.Query{Text: "rule_rank(Rule, _), !rule_reason(Rule, _)"})
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range silent.Cells {
		t.Errorf("rules/views/use_reasons.mg has no rule_reason for %s", a.Text(rule))
	}
}
