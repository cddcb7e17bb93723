package main

import (
	"cmp"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// A workload is a file of rules over flat facts, and the relation that it is asked for.
type workload struct {
	name, goal, variables string
	// counted is set if the answer is too large to print, so that only its size is compared.
	counted bool
}

var workloads = []workload{
	{"kinds", "conflict", "V", false},
	{"reach", "reaches", "F, G", true},
	{"points-to", "points", "V, O", true},
}

func workloadNames() (names []string) {
	for _, w := range workloads {
		names = append(names, w.name)
	}
	return names
}

func (h *harness) runEngines(c corpus, n int) error {
	chosen := slices.DeleteFunc(slices.Clone(workloads), func(w workload) bool { return !slices.Contains(h.only, w.name) })
	if len(chosen) == 0 {
		return nil
	}
	input, folder, small := fmt.Sprint("x", n), h.path("facts"), h.path("small-facts")
	if err := h.writeFlatFacts(folder, c.files, n); err != nil {
		return err
	}
	_, withMangle := h.peer("mangle", h.irlog)
	if withMangle = withMangle && n == 1 && c.small != nil; withMangle {
		if err := h.writeFlatFacts(small, c.small, 1); err != nil {
			return err
		}
	}
	for _, w := range chosen {
		data, _ := bundled.ReadFile("workloads/" + w.name + ".mg")
		rules, path, reversed := parseRules(string(data)), h.path(w.name+".mg"), h.path(w.name+"-reversed.mg")
		if err := cmp.Or(os.WriteFile(path, data, 0o644), os.WriteFile(reversed, []byte(rules.reversed()), 0o644)); err != nil {
			return err
		}
		h.record(w.name, input, "irlog", h.query(w, "irlog", path, folder))
		if n > 1 {
			continue
		}
		h.record(w.name, input, "irlog, premises reversed", h.query(w, "irlog", reversed, folder))
		if err := cmp.Or(h.runSouffle(w, rules, folder), h.runGringo(w, rules, folder)); err != nil {
			return err
		}
		if withMangle {
			h.record(w.name, "small", "irlog", h.query(w, "irlog", path, small))
			h.record(w.name, "small", "mangle", h.query(w, "mangle", path, small))
		}
	}
	return nil
}

func (h *harness) query(w workload, engine, rules, folder string) trial {
	command := []string{h.irlog, "query", "--bare", "--format", "tsv", "--engine", engine, "--rules", rules, "--facts", folder, w.goal + "(" + w.variables + ")"}
	if w.counted {
		return trial{command: append(command, "--count"), read: readCount}
	}
	return trial{command: command, read: afterHeader(w.variables[:1], readRows)}
}

// runSouffle times the compiled program, and not its compilation.
func (h *harness) runSouffle(w workload, rules ruleFile, folder string) error {
	souffle, usable := h.peer("souffle", "souffle")
	if !usable {
		return nil
	}
	source, program, threads := h.path(w.name+".dl"), h.path(w.name+"-souffle"), strconv.Itoa(runtime.NumCPU())
	if err := os.WriteFile(source, []byte(rules.souffle(w)), 0o644); err != nil {
		return err
	}
	if err := h.build(souffle, "--no-preprocessor", "-j", threads, "-o", program, source); err != nil {
		h.report.skip("souffle", err.Error())
		return nil
	}
	t := trial{command: []string{program, "-j", threads, "-F", folder}, read: readRows}
	if w.counted {
		t.read = readCount
	}
	h.record(w.name, "x1", "souffle", t)
	return nil
}

// runGringo times the grounding of a program that holds its facts. Gringo prints every atom.
func (h *harness) runGringo(w workload, rules ruleFile, folder string) error {
	gringo, usable := h.peer("gringo", "gringo")
	if !usable {
		return nil
	}
	source := h.path(w.name + ".lp")
	if err := rules.writeGringo(source, folder); err != nil {
		return err
	}
	h.record(w.name, "x1", "gringo", trial{command: []string{gringo, "--text", source}, read: func(a *answer, line string) {
		if row, found := strings.CutPrefix(line, w.goal+"("); found && w.counted {
			a.Rows++
		} else if found {
			a.add(strings.ReplaceAll(strings.TrimSuffix(row, ")."), ",", "\t"))
		}
	}})
	return nil
}
