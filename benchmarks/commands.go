package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
)

var commandNames = []string{"infer", "extract", "unchanged", "lookup", "types", "check", "library-points-to"}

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
	input, db := fmt.Sprint("x", n), h.path("db")
	irlog := func(args ...string) []string { return append([]string{h.irlog}, args...) }
	h.runInfer(c, files, n)
	extract := append(irlog("extract", "--db", db), files...)
	if err := os.RemoveAll(db); err != nil {
		return err
	}
	h.record("extract", input, "irlog", trial{command: extract, before: func() error { return os.RemoveAll(db) }})
	function, err := firstFunction(c.files)
	if err = cmp.Or(err, h.build(extract[0], extract[1:]...)); err != nil {
		return err
	}
	stored := func(header string, args ...string) trial {
		return trial{command: append(irlog(args...), "--db", db, "--format", "tsv"), read: afterHeader(header, readRows), findings: args[0] == "check"}
	}
	h.record("unchanged", input, "irlog", trial{command: extract})
	h.record("lookup", input, "irlog", stored("module\t", "infer", "--function", function))
	h.record("types", input, "irlog", stored("module\t", "types"))
	if n == 1 {
		h.record("check", input, "irlog", stored("check\t", "check"))
		h.record("library-points-to", "single", "irlog", trial{command: irlog("query", "--count", "points_to(V, Object, Offset)", c.single), read: readCount})
	}
	return nil
}

func firstFunction(files []string) (string, error) {
	for _, path := range files {
		text, err := os.ReadFile(path)
		if err != nil {
			return "", err
		}
		if match := regexp.MustCompile(`(?m)^define [^@\n]*@([-\w.$]+)\(`).FindSubmatch(text); match != nil {
			return string(match[1]), nil
		}
	}
	return "", fmt.Errorf("%s and the rest define no function", files[0])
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
