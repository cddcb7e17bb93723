package main

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
)

// A shape is unoptimised C on which check must stay linear. Its line is repeated, with a new number for each N.
type shape struct{ name, start, line, end string }

var shapes = []shape{
	{"shape-tests", "void *f(int n) {", "if (n < N) n++;", "return malloc(n); }"},
	{"shape-global", "int g;", "void *fN(int n) { int old = g; g = n; return malloc(old); }", ""},
	{"shape-mixed", "void f(int n, int *out) {", "out[N] = n / N + n / Nu;", "}"},
	{"shape-cases", "void *f(int n) { for (;;) switch (n) {", "case N: n += N; break;", "default: return malloc(n); } }"},
	{"shape-chain", "void *f(int n) {", "n = (n + N) / 3 ^ N;", "return malloc(n); }"},
}

// Ten times the lines may take this many times as long.
const mostShapeGrowth = 15

func shapeNames() (names []string) {
	for _, s := range shapes {
		names = append(names, s.name)
	}
	return names
}

func (s shape) source(lines int) []byte {
	text := []string{"#include <stdlib.h>", s.start}
	for n := range lines {
		text = append(text, strings.ReplaceAll(s.line, "N", strconv.Itoa(n+2)))
	}
	return []byte(strings.Join(append(text, s.end, ""), "\n"))
}

// runShapes runs check on each shape at some number of lines, and at ten times that.
func (h *harness) runShapes(clang string, lines int) error {
	for _, s := range shapes {
		if !slices.Contains(h.only, s.name) {
			continue
		}
		if _, err := exec.LookPath(clang); err != nil {
			h.report.skip(s.name, clang+" is not installed")
			continue
		}
		source, module := h.path(s.name+".c"), h.path(s.name+".ll")
		for _, times := range []int{1, 10} {
			if err := os.WriteFile(source, s.source(lines*times), 0o644); err != nil {
				return err
			}
			if err := h.build(clang, "-w", "-O0", "-g", "-S", "-emit-llvm", source, "-o", module); err != nil {
				return err
			}
			h.record(s.name, "x"+strconv.Itoa(times), "irlog", trial{
				command: []string{h.irlog, "check", "--format", "tsv", module}, read: afterHeader("check\t", readRows), findings: true,
			})
		}
		if x := h.report.find(s.name, "x10", "irlog"); x != nil && x.Growth > mostShapeGrowth {
			x.Fault = fmt.Sprintf("ten times the lines take over %d times as long", mostShapeGrowth)
		}
	}
	return nil
}
