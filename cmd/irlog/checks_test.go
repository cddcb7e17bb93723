package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/irlog/irlog/internal/base/testtool"
)

var markedLine = regexp.MustCompile(`; +// ([a-z]+-[a-z]+ (?:high|medium|low))$`)

// TestChecksReportTheMarkedLines compiles testdata/checks. Optimised code may hide a finding or move it
// into a caller, so there it is only held to the lines that are marked with any check.
func TestChecksReportTheMarkedLines(t *testing.T) {
	sources, _ := filepath.Glob("../../testdata/checks/*.c*")
	if len(sources) == 0 {
		t.Fatal("no sources")
	}
	for _, source := range sources {
		marked := markedLines(t, source)
		for _, build := range []struct{ version, level string }{{"22", "O0"}, {"22", "mem2reg"}, {"22", "O2"}, {"14", "O0"}} {
			if filepath.Ext(source) == ".cpp" && (build.version != "22" || build.level != "O0") {
				continue
			}
			t.Run(filepath.Base(source)+"/"+build.version+"/"+build.level, func(t *testing.T) {
				t.Parallel()
				found := reportedLines(t, build.version, build.level, source)
				if build.level != "O2" {
					if !slices.Equal(found, marked) {
						t.Errorf("missing findings: %q\nunexpected findings: %q", without(marked, found), without(found, marked))
					}
					return
				}
				for _, finding := range found {
					line, _, _ := strings.Cut(finding, " ")
					if !strings.HasSuffix(finding, " low") && !slices.ContainsFunc(marked, func(m string) bool { return strings.HasPrefix(m, line+" ") }) {
						t.Errorf("unexpected finding at line %s", finding)
					}
				}
			})
		}
	}
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(s string) bool { return slices.Contains(some, s) })
}

// markedLines returns "line check confidence" for each mark, sorted.
func markedLines(t *testing.T, source string) (marked []string) {
	t.Helper()
	text, err := os.ReadFile(source)
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Split(string(text), "\n") {
		if match := markedLine.FindStringSubmatch(strings.TrimSpace(line)); match != nil {
			marked = append(marked, strconv.Itoa(i+1)+" "+match[1])
		}
	}
	slices.Sort(marked)
	return marked
}

func reportedLines(t *testing.T, version, level, source string) (found []string) {
	t.Helper()
	var ir string
	if level == "mem2reg" {
		ir = compiled(t, version, source, "-g", "-O0", "-Xclang", "-disable-O0-optnone")
		printed(t, testtool.Find(t, "opt-"+version), "-S", "-passes=mem2reg", "-o", ir, ir)
	} else {
		ir = compiled(t, version, source, "-g", "-"+level)
	}
	for _, row := range rowsOf(t, "check", "--all", ir) {
		_, place, _ := strings.Cut(row["location"], filepath.Base(source)+":")
		line, _, _ := strings.Cut(place, ":")
		found = append(found, line+" "+row["check"]+" "+row["confidence"])
	}
	slices.Sort(found)
	return found
}

func TestFindingsNameTheirVariable(t *testing.T) {
	for level, want := range map[string][]string{"-O0": {"length", "length", "rows", "x"}, "-O1": {"length", "rows", "x"}} {
		var names []string
		for _, row := range rowsOf(t, "check", compiled(t, "22", "../../testdata/checks/sizes.c", "-g", level)) {
			names = append(names, row["variable"])
		}
		if !slices.Equal(names, want) {
			t.Errorf("at %s the variables are %q, want %q", level, names, want)
		}
	}
}

func TestAnInlinedFaultIsReportedOnce(t *testing.T) {
	source := filepath.Join(t.TempDir(), "inlined.c")
	text := "#include <stdlib.h>\nstatic void *get(int n) { return malloc(n); }\nvoid *a(int n) { return get(n); }\nvoid *b(int *n) { return get(*n); }\n"
	if err := os.WriteFile(source, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	if rows := rowsOf(t, "check", compiled(t, "22", source, "-g", "-O2")); len(rows) != 1 || rows[0]["function"] != "a" {
		t.Errorf("got %v, want one finding in a", rows)
	}
}
