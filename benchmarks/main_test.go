package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/irlog/irlog/internal/base/testtool"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == measureFlag {
		main()
	}
	os.Exit(m.Run())
}

func runOnSynthetic(t *testing.T, args ...string) report {
	folder := t.TempDir()
	results := filepath.Join(folder, "results.json")
	if err := writeSynthetic(folder, 2); err != nil {
		t.Fatal(err)
	}
	if err := run(t.Context(), append(args, "-corpus", folder, "-repeats", "1", "-json", results)); err != nil {
		t.Fatal(err)
	}
	return readReport(t, results)
}

func readReport(t *testing.T, path string) (r report) {
	data, _ := os.ReadFile(path)
	if err := json.Unmarshal(data, &r); err != nil {
		t.Fatal(err)
	}
	return r
}

func TestEveryWorkloadRunsAndGrows(t *testing.T) {
	r := runOnSynthetic(t, "-scales", "1,2", "-peers", "", "-extreme-size", "100")
	for _, name := range extremeNames() {
		if x := r.find(name, "infer", "irlog"); x == nil || x.Rows == 0 {
			t.Errorf("%s: got %+v", name, x)
		}
	}
	for _, name := range append(workloadNames(), "infer", "types") {
		if once, twice := r.find(name, "x1", "irlog"), r.find(name, "x2", "irlog"); once == nil || twice == nil || once.Rows == 0 || twice.Rows != 2*once.Rows {
			t.Errorf("%s: one copy gives %+v, and two give %+v", name, once, twice)
		}
	}
	for _, name := range []string{"lookup", "types-again", "annotate-again"} {
		if x := r.find(name, "x1", "irlog"); x == nil || x.Rows == 0 {
			t.Errorf("%s: got %+v", name, x)
		}
	}
	if r.find("extract-edited", "x1", "irlog") == nil || r.find("check-edited", "x1", "irlog") == nil {
		t.Error("the workloads after an edit have not run")
	}
	for _, peer := range []string{"c++", "mangle", "gringo", "souffle"} {
		if r.Skipped[peer] == "" {
			t.Errorf("skipped %v; want %s among them", r.Skipped, peer)
		}
	}
}

func TestPeersAgree(t *testing.T) {
	testtool.Find(t, "gringo")
	r := runOnSynthetic(t, "-scales", "1", "-peers", "mangle,gringo", "-only", "kinds,reach,points-to")
	for _, name := range workloadNames() {
		for _, x := range []*result{r.find(name, "x1", "gringo"), r.find(name, "small", "mangle"), r.find(name, "x1", "irlog, premises reversed")} {
			if x == nil || x.Agrees == nil || !*x.Agrees {
				t.Errorf("%s: got %+v", name, x)
			}
		}
	}
}

func TestARunPastTheMemoryLimitFails(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux enforces the limit")
	}
	allocate := trial{command: []string{testtool.Find(t, "dd"), "if=/dev/zero", "of=/dev/null", "bs=600M", "count=1"}}
	for megabytes, fits := range map[uint64]bool{500: false, 1000: true} {
		h := harness{ctx: t.Context(), scratch: t.TempDir(), timeout: time.Minute, megabytes: megabytes}
		if _, err := h.runOnce(allocate); (err == nil) != fits {
			t.Errorf("600 MB within %d: got %v", megabytes, err)
		}
	}
}

func TestThePassAgreesOnItsPartOfTheTable(t *testing.T) {
	testtool.Find(t, "g++")
	testtool.Find(t, "llvm-config-14")
	folder := t.TempDir()
	path := filepath.Join(folder, "f.ll")
	text := "define double @f(i1 %c, double %x, i32 %n) {\n %q = sdiv i32 %n, 3\n %y = select i1 %c, double %x, double 0.0\n ret double %y\n}\n"
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	results := filepath.Join(folder, "results.json")
	if err := run(t.Context(), []string{"-corpus", folder, "-only", "infer", "-peers", "c++", "-scales", "1", "-repeats", "1", "-json", results}); err != nil {
		t.Fatal(err)
	}
	r := readReport(t, results)
	if pass := r.find("infer", "x1", "c++"); pass == nil && r.Skipped["c++"] != "" && os.Getenv("CI") != "true" {
		t.Skip("the pass does not build:", r.Skipped["c++"])
	} else if pass == nil || pass.Rows != 2 || !*pass.Agrees {
		t.Errorf("got %+v; want the two operands of sdiv, agreed", pass)
	}
}

func TestARowThatIrlogLacksIsADisagreement(t *testing.T) {
	echo := testtool.Find(t, "echo")
	h := harness{ctx: t.Context(), scratch: t.TempDir(), timeout: time.Minute, megabytes: 1000, only: []string{"w"}}
	h.record("w", "x1", "irlog", trial{command: []string{echo, "a\nb"}, read: readRows})
	for rows, agrees := range map[string]bool{"a": true, "a\nc": false} {
		h.record("w", "x1", rows, trial{command: []string{echo, rows}, read: readRows, subsetOf: map[string]bool{"a": true, "b": true}})
		if x := h.report.find("w", "x1", rows); x == nil || *x.Agrees != agrees {
			t.Errorf("%q: got %+v", rows, x)
		}
	}
}
