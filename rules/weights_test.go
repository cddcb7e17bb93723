package rules_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/ruletest"
)

// TestEveryWeightMatters sets each weight of recovery to zero in turn, and expects a fixture to fail.
func TestEveryWeightMatters(t *testing.T) {
	table, err := os.ReadFile(filepath.Join("recover", "weights.mg"))
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, match := range regexp.MustCompile(`(?m)^(?:evidence|link|habit)_table\(/(\w+)`).FindAllStringSubmatch(string(table), -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	fixtures, err := ruletest.Find(filepath.Join("..", "testdata", "rules", "recover"))
	if err != nil || len(names) == 0 {
		t.Fatalf("%d weights, %v", len(names), err)
	}
	texts := map[string]string{}
	for _, f := range fixtures {
		text, err := os.ReadFile(f.Path)
		if err != nil {
			t.Fatal(err)
		}
		texts[f.Path] = string(text)
	}
	for _, name := range slices.Compact(names) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			zero := engine.Source{Path: "zero.mg", Text: fmt.Sprintf("override_weight(/%s, 0).", name)}
			for _, f := range fixtures {
				// A fixture names what it tests, as evidence or as a function. That spares running the others.
				if !strings.Contains(texts[f.Path], "/"+name) && !strings.Contains(texts[f.Path], "@"+name+"(") {
					continue
				}
				_, differences, err := f.Run(t.Context(), analysis.Options{Sources: []engine.Source{zero}})
				if err != nil {
					t.Fatal(err)
				}
				if len(differences) > 0 {
					return
				}
			}
			t.Errorf("no fixture in testdata/rules/recover fails without /%s", name)
		})
	}
}
