package irlog_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/base/testtool"
)

var (
	definedFunction = regexp.MustCompile(`(?ms)^(define [^\n]*\n)(.*?)\n}\n`)
	numberedValue   = regexp.MustCompile(`%(\d+)\b`)
	numberedBlock   = regexp.MustCompile(`(?m)^(\d+):`)
)

// shuffled returns a module of clang's with its functions, and all blocks but their entries, in another order.
func shuffled(module string, random *rand.Rand) string {
	shuffle := func(parts []string) {
		random.Shuffle(len(parts), func(i, j int) { parts[i], parts[j] = parts[j], parts[i] })
	}
	var functions []string
	for _, match := range definedFunction.FindAllStringSubmatch(module, -1) {
		// Numbers must rise through a function, so they become names. The entry has the one after the parameters'.
		entry := fmt.Sprintf("%d:\n", len(numberedValue.FindAllString(match[1], -1)))
		blocks := strings.Split(entry+match[2], "\n\n")
		shuffle(blocks[1:])
		text := match[1] + strings.Join(blocks, "\n\n") + "\n}\n"
		functions = append(functions, numberedBlock.ReplaceAllString(numberedValue.ReplaceAllString(text, "%v$1"), "v$1:"))
	}
	shuffle(functions)
	return definedFunction.ReplaceAllString(module, "") + strings.Join(functions, "")
}

// declarations returns the sorted rows of types --guess --globals for a module.
func declarations(t *testing.T, module string) (rows []string) {
	path := filepath.Join(t.TempDir(), "a.ll")
	if err := os.WriteFile(path, []byte(module), 0o600); err != nil {
		t.Fatal(err)
	}
	slots, err := open(t, irlog.Options{Inputs: []string{path}}).Types(t.Context(), irlog.TypeOptions{Guess: true, Globals: true})
	if err != nil {
		t.Fatal(err)
	}
	for _, slot := range slots {
		rows = append(rows, slot.Function+" "+slot.Name+" "+slot.Type)
	}
	slices.Sort(rows)
	return rows
}

func TestTypesDoNotDependOnTheOrderOfFunctionsOrBlocks(t *testing.T) {
	for _, name := range []string{"cjson.O0.erased", "cjson.O2.erased", "cjson.O2.compiled", "stb_image.O2.erased"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(testtool.Corpus(t, "recovery", name+".ll"))
			if err != nil {
				t.Fatal(err)
			}
			want := declarations(t, string(text))
			if len(want) < 300 {
				t.Fatalf("only %d rows", len(want))
			}
			for seed := range uint64(2) {
				got := declarations(t, shuffled(string(text), rand.New(rand.NewPCG(seed, 0))))
				if len(got) != len(want) {
					t.Fatalf("seed %d: %d rows, want %d", seed, len(got), len(want))
				}
				for i := range want {
					if got[i] != want[i] {
						t.Errorf("seed %d: %s, want %s", seed, got[i], want[i])
					}
				}
			}
		})
	}
}
