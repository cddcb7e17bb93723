package vocabulary

import (
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/testtool"
	"github.com/irlog/irlog/internal/core/input"
	"github.com/irlog/irlog/rules"
)

func columnIndex(t *testing.T, library *engine.Library, key [2]string) int {
	t.Helper()
	p, err := library.Describe(key[0])
	i := slices.IndexFunc(p.Columns, func(c engine.Column) bool { return c.Name == key[1] })
	if i < 0 || !p.Stored && !p.Open {
		t.Fatalf("%v is no column of a stored or open predicate: %v", key, err)
	}
	return i
}

func builtInRules(t *testing.T) *engine.Library {
	t.Helper()
	library, err := engine.NewLibrary(rules.Files, "rules")
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func TestEveryStoredColumnOfNamesIsListed(t *testing.T) {
	library := builtInRules(t)
	for _, name := range library.Names() {
		p, err := library.Describe(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range p.Columns {
			if names, _ := Of(name, c.Name); p.Stored && c.Sort == "/name" && len(names) == 0 {
				t.Errorf("column %s of %s has no vocabulary", c.Name, name)
			}
		}
	}
}

// checkInputs fails for a name that the inputs have and a complete vocabulary lacks.
func checkInputs(t *testing.T, paths ...string) {
	t.Helper()
	modules, err := input.Load(t.Context(), paths, input.Options{})
	if err != nil {
		t.Fatal(err)
	}
	program, err := facts.Join(modules...)
	if err != nil {
		t.Fatal(err)
	}
	library := builtInRules(t)
	for key := range sources {
		if key[0] == "model_definition" {
			continue // private, and a model's alone
		}
		column := columnIndex(t, library, key)
		names, partial := Of(key[0], key[1])
		unknown := map[string]bool{}
		for module := range modules {
			table, err := program.Load(module, key[0])
			if err != nil {
				t.Fatal(err)
			}
			for i := range table.Rows {
				if c := program.Get(table.Row(i)[column]); c.Kind == facts.Name && !slices.Contains(names, c.Text) {
					unknown[c.Text] = true
				}
			}
		}
		if len(unknown) > 0 && !partial {
			t.Errorf("%v lacks %v", key, slices.Sorted(maps.Keys(unknown)))
		}
	}
}

func TestFixturesKeepToIt(t *testing.T) {
	paths, _ := filepath.Glob("../../../testdata/rules/*/*.ll")
	if _, err := exec.LookPath("spirv-as"); err == nil {
		shaders, _ := filepath.Glob("../../../testdata/rules/*/*.spvasm")
		paths = append(paths, shaders...)
	}
	checkInputs(t, append(paths, "../../../examples/packet.ll")...)
}

// LLVM's own compatibility tests have every construct of their version.
func TestOtherProjectsFilesKeepToIt(t *testing.T) {
	testtool.Find(t, "llvm-dis-22", "llvm-dis")
	testtool.Find(t, "spirv-as")
	paths, _ := filepath.Glob(testtool.Shared(t, "data", "llvm-bitcode", "compatibility*.bc"))
	checkInputs(t, append(paths, testtool.Shared(t, "data", "spirv-valid"))...)
}
