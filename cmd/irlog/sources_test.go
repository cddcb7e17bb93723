package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/irlog/irlog/internal/base/testtool"
)

// printed runs a program and returns its output. Status 1 is irlog's for findings, and no failure.
func printed(t *testing.T, program string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), program, args...)
	command.Stderr = &stderr
	out, err := command.Output()
	if err != nil && (program != "irlog" || command.ProcessState.ExitCode() != 1) {
		t.Fatalf("%s %v: %v\n%s", program, args, err, &stderr)
	}
	return string(out)
}

// rowsOf runs irlog, and returns the cells of each row by column.
func rowsOf(t *testing.T, args ...string) (rows []map[string]string) {
	t.Helper()
	lines := strings.Split(strings.TrimSuffix(printed(t, "irlog", append(args, "--format", "tsv")...), "\n"), "\n")
	columns := strings.Split(lines[0], "\t")
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range strings.Split(line, "\t") {
			row[columns[i]] = cell
		}
		rows = append(rows, row)
	}
	return rows
}

// compiled returns the file of a C source's IR.
func compiled(t *testing.T, version, source string, flags ...string) string {
	t.Helper()
	ir := filepath.Join(t.TempDir(), "program.ll")
	printed(t, testtool.Find(t, "clang-"+version), append(flags, "-w", "-S", "-emit-llvm", "-o", ir, source)...)
	return ir
}

var markedLine = regexp.MustCompile(`; +// ([a-z]+-[a-z]+)$`)

// TestChecksReportTheMarkedLines compiles testdata/checks. Optimised code may hide a finding, but adds none.
func TestChecksReportTheMarkedLines(t *testing.T) {
	sources, _ := filepath.Glob("../../testdata/checks/*.c")
	if len(sources) == 0 {
		t.Fatal("no sources")
	}
	for _, source := range sources {
		text, err := os.ReadFile(source)
		if err != nil {
			t.Fatal(err)
		}
		var marked []string
		for i, line := range strings.Split(string(text), "\n") {
			if match := markedLine.FindStringSubmatch(strings.TrimSpace(line)); match != nil {
				marked = append(marked, strconv.Itoa(i+1)+" "+match[1])
			}
		}
		for _, version := range []string{"14", "22"} {
			for _, level := range []string{"O0", "mem2reg", "O2"} {
				t.Run(filepath.Base(source)+"/"+version+"/"+level, func(t *testing.T) {
					t.Parallel()
					found := reportedLines(t, version, level, source)
					for _, line := range found {
						if !slices.Contains(marked, line) {
							t.Errorf("unexpected finding at line %s", line)
						}
					}
					for _, line := range marked {
						if level != "O2" && !slices.Contains(found, line) {
							t.Errorf("missing finding at line %s", line)
						}
					}
				})
			}
		}
	}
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
	for _, row := range rowsOf(t, "check", ir) {
		_, place, _ := strings.Cut(row["location"], ".c:")
		line, _, _ := strings.Cut(place, ":")
		found = append(found, line+" "+row["check"])
	}
	return found
}

// TestDecompilerReports holds irlog to the comments of testdata/recovery/reports.c.
func TestDecompilerReports(t *testing.T) {
	const pointer, notPointer = `\*$`, `^(u?int|number)64_t$`
	wanted := map[string]string{
		"name_length arg0": pointer,
		"clear_slot arg0":  pointer, "clear_slot arg1": notPointer,
		"span arg0": `^(const )?[a-z]+8_t \*$`, "span return": notPointer,
		"add_both arg0": `^(u?int|number)32_t \*$`, "add_both arg1": `^(u?int|number)32_t \*$`,
		"direction return": `^int32_t$`,
		"heavy arg0":       `^struct_heavy_arg0 \*$`,
		"first arg0":       pointer, "tenth arg0": `^uint64_t$`,
	}
	for _, level := range []string{"-O0", "-O1"} {
		t.Run(level, func(t *testing.T) {
			t.Parallel()
			ir := compiled(t, "22", "../../testdata/recovery/reports.c", level, "-fno-inline", "-fno-builtin")
			if err := os.WriteFile(ir, []byte(printed(t, testtool.Corpus(t, "bin", "erase"), ir)), 0o644); err != nil {
				t.Fatal(err)
			}
			types := map[string]string{}
			for _, row := range rowsOf(t, "types", ir) {
				types[row["function"]+" "+row["slot"]] = row["type"]
			}
			for slot, pattern := range wanted {
				if !regexp.MustCompile(pattern).MatchString(types[slot]) {
					t.Errorf("%s is %q, want %s", slot, types[slot], pattern)
				}
			}
			var fields []string
			for _, row := range rowsOf(t, "query", `recovered_type(F, 0, P), function(F, "heavy"), :match_field(P, /pointer_to, S), recovered_field(S, Offset, T)`, ir) {
				fields = append(fields, row["Offset"]+" "+row["T"])
			}
			if want := []string{"0 int32_t", "4 uint16_t", "8 struct_heavy_arg0 *"}; !slices.Equal(fields, want) {
				t.Errorf("heavy's struct has %q, want %q", fields, want)
			}
		})
	}
}

func TestFindingsNameTheirVariable(t *testing.T) {
	for level, want := range map[string][]string{"-O0": {"length", "length", "rows", "x"}, "-O1": {"rows", "x"}} {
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
