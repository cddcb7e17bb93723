package rules_test

import (
	"testing"

	"github.com/irlog/irlog/internal/analysis"
	"github.com/irlog/irlog/internal/vocabulary"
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
