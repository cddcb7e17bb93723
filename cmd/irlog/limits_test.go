//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func nested(opening, core, closing string) string {
	const depth = 300_000
	return strings.Repeat(opening, depth) + core + strings.Repeat(closing, depth)
}

// chain returns lines that each refer to the one before, by the verbs [1] and [2].
func chain(line string, length int) string {
	var text []byte
	for i := range length {
		text = fmt.Appendf(text, line+"\n", i+1, i)
	}
	return string(text)
}

// Past each limit of docs/limits.md, the command names the place and the limit, in little memory.
func TestLimits(t *testing.T) {
	t.Parallel()
	commands := map[string]string{".ll": "infer", ".yml": "model verify", ".mg": "query --bare 'p(X)' --rules", ".facts": "query --bare 'p(X)' --rules p.mg --facts . #"}
	for _, c := range []struct{ file, text, want string }{
		{"array.ll", "@g = external global " + nested("[1 x ", "i8", "]"), "1000 levels"},
		{"pointer.ll", "@g = external global " + nested("", "i8", "*"), "1000 levels"},
		{"named.ll", "%t0 = type { i8 }\n" + chain("%%t%d = type { %%t%d }", 50_000) + "@g = external global %t50000", "1000 levels"},
		{"constant.ll", "@g = global i64 " + nested("add (i64 1, i64 ", "1", ")"), "1000 levels"},
		{"metadata.ll", "!0 = " + nested("!{", "", "}"), "1000 levels"},
		{"attribute.ll", "declare void @f() unheard_of" + nested("(", "", ")"), "1000 levels"},
		{"digits.ll", "@g = global i8000000 " + strings.Repeat("9", 2_000_000), "digits"},
		{"width.ll", "@g = external global i9000000", "8388608|wide|width"},
		{"nesting.yml", "Unknown: " + strings.Repeat("[", 5000) + strings.Repeat("]", 5000), "200 levels"},
		{"flow.yml", "Unknown: " + nested("[", "", "]"), "depth"},
		{"aliases.yml", "a0: &a0 [x, x]\n" + chain("a%[1]d: &a%[1]d [*a%[2]d, *a%[2]d]", 60), "aliases expand"},
		{"list.mg", "p(" + nested("[", "1", "]") + ").", "64 deep"},
		{"call.mg", "p(X) :- X = " + nested("fn:plus(1, ", "1", ")") + ".", "64 deep"},
		{"p.facts", strings.Repeat("x", 64<<20+1), "64 M"},
	} {
		t.Run(c.file, func(t *testing.T) {
			const oneGiB = "ulimit -d 1048576; "
			command := exec.CommandContext(t.Context(), "sh", "-c", oneGiB+"exec irlog "+commands[filepath.Ext(c.file)]+" "+c.file)
			command.Dir = t.TempDir()
			for name, text := range map[string]string{c.file: c.text, "p.mg": "Decl p(X)."} {
				if err := os.WriteFile(filepath.Join(command.Dir, name), []byte(text), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			printed, _ := command.CombinedOutput()
			want := regexp.MustCompile(`^irlog: ` + regexp.QuoteMeta(c.file) + `:.*(` + c.want + `)`)
			if command.ProcessState.ExitCode() != 2 || !want.Match(printed) || len(printed) > 2000 {
				t.Errorf("want status 2 and %v; got %v and %d bytes: %.400s", want, command.ProcessState, len(printed), printed)
			}
		})
	}
}
