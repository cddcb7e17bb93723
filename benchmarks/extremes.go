package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
)

// An extreme is one module of a shape that real programs seldom reach.
type extreme struct {
	name  string
	write func(text *strings.Builder, size int)
}

var extremes = []extreme{{"huge-module", writeHugeModule}, {"many-blocks", writeManyBlocks}, {"phi-chain", writePhiChain}}

func extremeNames() (names []string) {
	for _, e := range extremes {
		names = append(names, e.name)
	}
	return names
}

func (h *harness) runExtremes(size int) error {
	for _, e := range extremes {
		if !slices.Contains(h.only, e.name) {
			continue
		}
		var text strings.Builder
		e.write(&text, size)
		path := h.path(e.name + ".ll")
		if err := os.WriteFile(path, []byte(text.String()), 0o644); err != nil {
			return err
		}
		for _, command := range []string{"infer", "types", "check"} {
			header := map[bool]string{false: "module\t", true: "check\t"}[command == "check"]
			h.record(e.name, command, "irlog", trial{
				command: []string{h.irlog, command, "--format", "tsv", path}, read: afterHeader(header, readRows), findings: command == "check",
			})
		}
	}
	return nil
}

// writeHugeModule writes ten times size instructions, in functions of about a hundred.
func writeHugeModule(text *strings.Builder, size int) {
	random, called := rand.New(rand.NewPCG(1, 1)), make([]bool, size/10+1)
	for number := range called {
		writeFunction(text, random, number, called)
	}
}

// writeManyBlocks writes a ladder of tests, each of which may skip the next, and whose variable ends as a size.
func writeManyBlocks(text *strings.Builder, size int) {
	text.WriteString("declare ptr @malloc(i64)\ndefine ptr @f(i32 %n) {\n")
	for i := range size {
		fmt.Fprintf(text, "b%d:\n  %%c%d = icmp ne i32 %%n, %d\n  br i1 %%c%d, label %%b%d, label %%b%d\n", i, i, i, i, i+1, min(i+2, size))
	}
	fmt.Fprintf(text, "b%d:\n  %%size = sext i32 %%n to i64\n  %%p = call ptr @malloc(i64 %%size)\n  ret ptr %%p\n}\n", size)
}

// writePhiChain hands a parameter through a phi in each block, to a signed division and a size.
func writePhiChain(text *strings.Builder, size int) {
	text.WriteString("declare ptr @malloc(i64)\ndefine i32 @f(i32 %v0) {\nb0:\n")
	for i := 1; i <= size; i++ {
		fmt.Fprintf(text, "  br label %%b%d\nb%d:\n  %%v%d = phi i32 [ %%v%d, %%b%d ]\n", i, i, i, i-1, i-1)
	}
	fmt.Fprintf(text, "  %%size = sext i32 %%v%d to i64\n  call ptr @malloc(i64 %%size)\n  %%half = sdiv i32 %%v%d, 2\n  ret i32 %%half\n}\n", size, size)
}
