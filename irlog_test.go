package irlog_test

import (
	"io/fs"
	"path/filepath"
	"slices"
	"testing"

	"github.com/irlog/irlog"
)

func open(t *testing.T, options irlog.Options) *irlog.Program {
	t.Helper()
	program, err := irlog.Open(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { program.Close() })
	return program
}

func infer(t *testing.T, options irlog.Options) (uses []irlog.Use) {
	t.Helper()
	err := open(t, options).Infer(t.Context(), func(use irlog.Use) error {
		uses = append(uses, use)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return uses
}

// fixtures returns the rule fixtures, which together make a program of many modules.
func fixtures(t *testing.T) (paths []string) {
	err := filepath.WalkDir("testdata/rules", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".ll" {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return append(paths, "examples/packet.ll")
}

func TestEveryWayOfAskingGivesTheSameRows(t *testing.T) {
	inputs, db := fixtures(t), filepath.Join(t.TempDir(), "db")
	if err := irlog.Extract(t.Context(), db, inputs...); err != nil {
		t.Fatal(err)
	}
	all := infer(t, irlog.Options{Inputs: inputs})
	if stored := infer(t, irlog.Options{DB: db}); len(all) < 200 || !slices.Equal(stored, all) {
		t.Fatalf("a direct run gives %d rows, and the database %d or others", len(all), len(stored))
	}
	for i := 0; i < len(all); i += len(all) / 8 {
		module, function := all[i].Module, all[i].Function
		for _, scope := range []irlog.Options{
			{DB: db, Modules: []string{module}},
			{DB: db, Functions: []string{function}},
			{Inputs: inputs, Modules: []string{"./" + module}, Functions: []string{function}},
		} {
			want := slices.DeleteFunc(slices.Clone(all), func(use irlog.Use) bool {
				return scope.Modules != nil && use.Module != module || scope.Functions != nil && use.Function != function
			})
			if got := infer(t, scope); !slices.Equal(got, want) {
				t.Errorf("%v %v: got %v; want %v", scope.Modules, scope.Functions, got, want)
			}
		}
	}
}

// After a proof the engine keeps whole-program tables, so the same query takes the other way.
func TestModuleByModuleEqualsTheWholeProgram(t *testing.T) {
	byModule, whole := open(t, irlog.Options{Inputs: fixtures(t)}), open(t, irlog.Options{Inputs: fixtures(t)})
	if proof, err := whole.Why(t.Context(), "function(F, Name)"); err != nil || !proof.Holds {
		t.Fatalf("got %v, %v", proof, err)
	}
	for _, query := range []string{
		"expected_type(I, N, T)", "calls(I, F)", "value_type(V, T)", "use_cast(I, N, From, To, Cast)", "diagnostic(Kind, Place, Message)",
		"finding(Check, I, Message)", "points_to(P, Object, Offset)", "recovered_type(F, Slot, T)",
	} {
		got, err := byModule.Query(t.Context(), query)
		want, wholeErr := whole.Query(t.Context(), query)
		if err != nil || wholeErr != nil || len(want.Rows) == 0 || !slices.EqualFunc(got.Rows, want.Rows, slices.Equal) {
			t.Errorf("%s: %d rows by module (%v), and %d or others at once (%v)", query, len(got.Rows), err, len(want.Rows), wholeErr)
		}
	}
}

func TestAProgramOpenedForOneQuestionRefusesAnother(t *testing.T) {
	program := open(t, irlog.Options{Inputs: []string{"examples/packet.ll"}, Only: irlog.Query("function(F, Name)")})
	if answer, err := program.Query(t.Context(), "function(F, Name)"); err != nil || len(answer.Rows) == 0 {
		t.Errorf("its own question gives %v, %v", answer, err)
	}
	if slots, err := program.Types(t.Context(), irlog.TypeOptions{}); err == nil {
		t.Errorf("Types gives %v, from facts that were not read", slots)
	}
}
