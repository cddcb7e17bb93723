package schema

import (
	"os"
	"strings"
	"testing"

	"github.com/irlog/irlog/internal/core/analysis"
)

func allEntries(t *testing.T) []Entry {
	t.Helper()
	entries, err := Entries("", nil)
	if err != nil || len(entries) == 0 {
		t.Fatal(len(entries), err)
	}
	return entries
}

func TestReferenceIsCurrent(t *testing.T) {
	const path = "../../../docs/predicates.md"
	want := Markdown(allEntries(t))
	if os.Getenv("UPDATE_DOCS") != "" {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); strings.ReplaceAll(string(got), "\r", "") != want {
		t.Errorf("docs/predicates.md is not current (%v); run UPDATE_DOCS=1 go test ./internal/core/schema", err)
	}
}

func TestEveryExampleRuns(t *testing.T) {
	var warnings []string
	a, err := analysis.Open(t.Context(), analysis.Options{
		Inputs: []string{"../../../examples/packet.ll"}, Warn: func(message string) { warnings = append(warnings, message) },
	})
	if err != nil {
		t.Fatal(err)
	}
	defer a.Close()
	a.Keep()
	for _, e := range allEntries(t) {
		if e.Meaning == "" || !strings.Contains(e.Example, e.Name+"(") {
			t.Errorf("%s needs a comment that ends in an example of it", e.Name)
			continue
		}
		warnings = nil
		if _, err := a.Count(t.Context(), analysis.Query{Text: e.Example, Public: true}); err != nil || warnings != nil {
			t.Errorf("the example of %s: %v %s", e.Name, err, warnings)
		}
		if err := e.Count(t.Context(), a); err != nil {
			t.Errorf("counting %s: %v", e.Name, err)
		}
	}
}
