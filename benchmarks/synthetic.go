package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
)

const functionsPerModule = 30

// writeSynthetic writes a seeded random program of loops, arithmetic, memory accesses and calls.
// It needs no compiler, but is more regular than real code.
func writeSynthetic(folder string, modules int) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(1, 1))
	for module := range modules {
		var text strings.Builder
		called := make([]bool, modules*functionsPerModule)
		for i := range functionsPerModule {
			writeFunction(&text, random, module*functionsPerModule+i, called)
		}
		for callee, isCalled := range called {
			if isCalled && callee/functionsPerModule != module {
				fmt.Fprintf(&text, "declare i32 @f%d(i32*, i32)\n", callee)
			}
		}
		if err := os.WriteFile(filepath.Join(folder, fmt.Sprintf("m%d.ll", module)), []byte(text.String()), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func writeFunction(text *strings.Builder, random *rand.Rand, number int, called []bool) {
	operations := strings.Fields("add add add sub mul and or xor shl lshr ashr sdiv udiv srem")
	fmt.Fprintf(text, "define i32 @f%d(i32* %%p, i32 %%n) {\nentry:\n  %%slot = alloca i32\n  br label %%loop\nloop:\n", number)
	const length = 60
	fmt.Fprintf(text, "  %%v0 = phi i32 [ %%n, %%entry ], [ %%v%d, %%loop ]\n", length)
	for i := 1; i <= length; i++ {
		a, b := random.IntN(i), random.IntN(i)
		switch choice := random.IntN(30); {
		case choice == 0:
			callee := random.IntN(min(number+20, len(called))) // mostly earlier ones, as in layered code
			called[callee] = true
			fmt.Fprintf(text, "  %%v%d = call i32 @f%d(i32* %s, i32 %%v%d)\n", i, callee, []string{"%slot", "%p"}[a%2], b)
		case choice < 10:
			fmt.Fprintf(text, "  %%a%d = getelementptr i32, i32* %%p, i32 %%v%d\n  %%v%d = load i32, i32* %%a%d\n", i, a, i, i)
			fmt.Fprintf(text, "  store i32 %%v%d, i32* %%slot\n", b)
		default:
			fmt.Fprintf(text, "  %%v%d = %s i32 %%v%d, %%v%d\n", i, operations[random.IntN(len(operations))], a, b)
		}
	}
	fmt.Fprintf(text, "  %%more = icmp %s i32 %%v%d, %%n\n", []string{"slt", "ult", "ne"}[random.IntN(3)], length)
	text.WriteString("  br i1 %more, label %loop, label %done\ndone:\n  ret i32 %v0\n}\n")
}
