package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/irlog/irlog/internal/base/testtool"
)

// argumentClasses gives the class that each argument of a direct call expects, without typedefs and const.
const argumentClasses = `
argument(I, Name, N) :- calls(I, F), function(F, Name), passes(I, N, _).
bare(T, T) :- argument(I, _, N), expected_type(I, N, T).
bare(T, Inner) :- bare(T, Outer), underlying_type(Outer, Inner).
bare(T, Inner) :- bare(T, Outer), :match_field(Outer, /const, Inner).
class(T, /pointer) :- bare(T, Core), :match_field(Core, /pointer_to, _).
class(T, Kind) :- bare(T, Core), primitive(Core, Kind, _).
classed(I, N, Class) :- expected_type(I, N, T), class(T, Class).
expects(Name, N, Class) :- argument(I, Name, N), classed(I, N, Class).
expects(Name, N, /nothing) :- argument(I, Name, N), !classed(I, N, _).
`

// TestArgumentsExpectTheirDeclaredClass compares with a reading of the debug info by LLVM's own API.
func TestArgumentsExpectTheirDeclaredClass(t *testing.T) {
	modules, _ := filepath.Glob(testtool.Corpus(t, "llvm*", "*.ll"))
	rules := filepath.Join(t.TempDir(), "classes.mg")
	if err := os.WriteFile(rules, []byte(argumentClasses), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, module := range modules {
		t.Run(filepath.Base(filepath.Dir(module))+"/"+filepath.Base(module), func(t *testing.T) {
			t.Parallel()
			truth, err := exec.CommandContext(t.Context(), testtool.Corpus(t, "bin", "truth"), module).Output()
			if err != nil && !strings.Contains(module, "llvm22") {
				t.Skip("LLVM 22 refuses this older text")
			}
			declared := map[string]string{}
			for line := range strings.Lines(string(truth)) {
				cells := strings.Split(line, "\t")
				declared[cells[0]+" "+cells[1]] = "/" + cells[2]
			}
			compared := 0
			for _, row := range rowsOf(t, "query", "--rules", rules, "expects(Name, N, Class)", module) {
				slot := row["Name"] + " arg" + row["N"]
				if want, listed := declared[slot]; listed {
					if compared++; row["Class"] != want {
						t.Errorf("%s expects %s, want %s", slot, row["Class"], want)
					}
				}
			}
			if t.Logf("%d parameters", compared); compared == 0 {
				t.Error("nothing was compared")
			}
		})
	}
}
