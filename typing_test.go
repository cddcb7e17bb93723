package irlog_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/base/testtool"
)

// TestCastsOfSources compiles each file of testdata/typing with the flags on its first line. A line
// lists its casts after "// want", separated by " | ", and both a missing and an extra one fail.
func TestCastsOfSources(t *testing.T) {
	clang := testtool.Find(t, "clang-22", "clang")
	sources, err := filepath.Glob(filepath.Join("testdata", "typing", "*"))
	if err != nil || len(sources) == 0 {
		t.Fatal("no sources", err)
	}
	for _, source := range sources {
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(source)
			if err != nil {
				t.Fatal(err)
			}
			lines, module := strings.Split(string(text), "\n"), filepath.Join(t.TempDir(), "a.ll")
			flags := append(strings.Fields(strings.TrimPrefix(lines[0], "//")), "-w", "-S", "-emit-llvm", "-o", module, source)
			if out, err := exec.CommandContext(t.Context(), clang, flags...).CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			got := castsByLine(t, module)
			for i, line := range lines {
				var want []string
				if _, list, found := strings.Cut(line, "// want "); found {
					want = strings.Split(list, " | ")
				}
				if !slices.Equal(got[i+1], want) {
					t.Errorf("%s:%d: got %s", source, i+1, strings.Join(got[i+1], " | "))
				}
			}
		})
	}
}

// castsByLine spells each cast as "int32_t to uint32_t", with "cast" before it if it is explicit and "sign" if it turns one.
func castsByLine(t *testing.T, module string) map[int][]string {
	t.Helper()
	program, signs, lines := open(t, irlog.Options{Inputs: []string{module}}), map[irlog.Use]bool{}, map[int][]string{}
	err := program.Casts(t.Context(), irlog.CastOptions{Signs: true}, func(cast irlog.Cast) error {
		signs[cast.Use] = true
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	err = program.Casts(t.Context(), irlog.CastOptions{}, func(cast irlog.Cast) error {
		place := strings.Split(cast.Location, ":")
		if len(place) < 3 {
			return fmt.Errorf("a cast at %s has no place in the source", cast.Location)
		}
		text := cast.Actual + " to " + cast.UsedAs
		if signs[cast.Use] {
			text = "sign " + text
		}
		if !cast.Implicit {
			text = "cast " + text
		}
		line, err := strconv.Atoi(place[len(place)-2])
		lines[line] = append(lines[line], text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return lines
}
