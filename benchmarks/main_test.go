package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/irlog/irlog/internal/testtool"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 2 && os.Args[1] == measureFlag {
		main()
	}
	os.Exit(m.Run())
}

func runOnSynthetic(t *testing.T, args ...string) (r report) {
	folder := t.TempDir()
	results := filepath.Join(folder, "results.json")
	if err := writeSynthetic(folder, 2); err != nil {
		t.Fatal(err)
	}
	if err := run(t.Context(), append(args, "-corpus", folder, "-repeats", "1", "-json", results)); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(results)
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
	if len(r.Skipped) != 4 {
		t.Errorf("skipped %v; want all four peers", r.Skipped)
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
