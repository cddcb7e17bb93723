package irlog_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// mayImport gives each layer the others that it may import, as in docs/architecture.md. A package
// belongs to the layer with the longest matching path, and "." is the root package.
var mayImport = map[string][]string{
	"facts":         {},
	"rules":         {},
	"engine":        {"facts", "internal/base"},
	"facts/store":   {"facts"},
	"internal/base": {"facts"},
	"model":         {"facts", "internal/base"},
	"facts/spirv":   {"facts", "internal/base"},
	"facts/llvm":    {"facts", "internal/base", "model"},
	"internal/core": {"facts", "internal/base", "model", "facts/llvm", "facts/spirv", "facts/store", "engine", "rules"},
	".":             {"facts", "internal/base", "model", "facts/llvm", "facts/store", "engine", "internal/core"},
	"internal/cli":  {"internal/base", "internal/core", "."},
	"cmd":           {"internal/base", "internal/core", "internal/cli", "model", "."},
	"benchmarks":    {"facts", "internal/base", "engine", "rules", "internal/core", "internal/cli", "."},
}

func layerOf(folder string) string {
	for ; folder != ""; folder = folder[:max(strings.LastIndexByte(folder, '/'), 0)] {
		if _, isLayer := mayImport[folder]; isLayer {
			return folder
		}
	}
	return ""
}

func TestImportsGoDownTheLayers(t *testing.T) {
	checked := 0
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") || strings.Contains(path, "testdata") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		from := layerOf(filepath.ToSlash(filepath.Dir(path)))
		if from == "" {
			t.Errorf("%s lies in no layer", path)
		}
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if rest, ours := strings.CutPrefix(imported, "github.com/irlog/irlog"); ours {
				checked++
				if to := layerOf(filepath.ToSlash(filepath.Clean("." + rest))); to != from && !slices.Contains(mayImport[from], to) {
					t.Errorf("%s imports %s, but the layer %s may not import %s", path, imported, from, to)
				}
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}
