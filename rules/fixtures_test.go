package rules_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/irlog/irlog/internal/base/testtool"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/ruletest"
)

// TestFixtures runs testdata/rules on both engines. One alone: go test ./rules -run Fixtures/TOPIC/FILE/irlog
func TestFixtures(t *testing.T) {
	root := filepath.Join("..", "testdata", "rules")
	fixtures, err := ruletest.Find(root)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range fixtures {
		for _, engine := range []string{"irlog", "mangle"} {
			t.Run(filepath.ToSlash(f.Path[len(root)+1:])+"/"+engine, func(t *testing.T) {
				t.Parallel()
				if strings.HasSuffix(f.Path, ".spvasm") {
					testtool.Find(t, "spirv-as")
				}
				_, differences, err := f.Run(t.Context(), analysis.Options{Mangle: engine == "mangle"})
				if err != nil {
					t.Fatal(err)
				}
				for _, d := range differences {
					t.Error(d)
				}
			})
		}
	}
}
