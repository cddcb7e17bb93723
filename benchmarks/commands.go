package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
)

var commandNames = []string{
	"infer", "extract", "unchanged", "lookup", "types", "types-again", "annotate-again", "check", "extract-edited", "check-edited", "library-points-to",
}

// runInfer times infer and, on one copy, its peers.
func (h *harness) runInfer(c corpus, files []string, n int) {
	input, ours := fmt.Sprint("x", n), map[string]bool{}
	h.record("infer", input, "irlog", trial{
		command: append([]string{h.irlog, "infer", "--format", "tsv"}, files...),
		read: afterHeader("module\tfunction\t", func(a *answer, line string) {
			a.add(line)
			if cells := strings.Split(line, "\t"); n == 1 && len(cells) == 8 {
				ours[strings.Join([]string{cells[1], cells[2], cells[3], cells[6]}, "\t")] = true
			}
		}),
	})
	if n > 1 || !slices.Contains(h.only, "infer") {
		return
	}
	if pass, built := h.buildPass(c.files[0]); built {
		// The pass knows only the opcode table, for integers of C's widths and pointers.
		h.record("infer", input, "c++", trial{command: append([]string{pass}, files...), read: readRows, subsetOf: ours})
	}
	if _, wanted := h.peer("mangle", h.irlog); wanted && c.small != nil {
		for _, engine := range []string{"irlog", "mangle"} {
			query := []string{h.irlog, "query", "--format", "tsv", "--engine", engine, "expected_type(I, N, T)"}
			h.record("infer", "small", engine, trial{command: append(query, c.small...), read: afterHeader("I\t", readRows)})
		}
	}
}

func (h *harness) runCommands(c corpus, n int) error {
	if !slices.ContainsFunc(commandNames, func(name string) bool { return slices.Contains(h.only, name) }) {
		return nil
	}
	files, err := h.copies(c, n)
	if err != nil {
		return err
	}
	h.runInfer(c, files, n)
	if n == 1 {
		query := []string{h.irlog, "query", "--count", "points_to(V, Object, Offset)", c.single}
		h.record("library-points-to", "single", "irlog", trial{command: query, read: readCount})
	}
	return h.runStored(c, files, n)
}

// buildPass compiles the C++ pass against the oldest installed LLVM that reads the corpus, since a
// newer one rewrites what it reads.
func (h *harness) buildPass(sample string) (program string, built bool) {
	compiler, usable := h.peer("c++", "clang++", "g++")
	if !usable {
		return "", false
	}
	source, _ := bundled.ReadFile("peers/uses.cpp")
	reason := "no llvm-config is installed"
	for version := 13; version <= 30; version++ {
		config := fmt.Sprint("llvm-config-", version)
		if version == 30 {
			config = "llvm-config"
		}
		flags, err := exec.CommandContext(h.ctx, config, "--cxxflags", "--ldflags", "--libs").Output()
		if err != nil {
			continue
		}
		program = h.path("uses")
		args := slices.Concat([]string{"-O2", "-w", h.path("uses.cpp"), "-o", program}, strings.Fields(string(flags)), []string{"-std=c++17"})
		if err = cmp.Or(os.WriteFile(h.path("uses.cpp"), source, 0o644), h.build(compiler, args...), h.build(program, sample)); err == nil {
			return program, true
		}
		reason, _, _ = strings.Cut(err.Error(), "\n")
	}
	h.report.skip("c++", reason)
	return "", false
}
