package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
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
