package lifter

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/sys/cpu"

	"github.com/irlog/irlog/internal/base/testtool"
)

// compiler returns gcc or clang, where they make x86-64 ELF files that this machine can run.
func compiler(t testing.TB, name string) string {
	t.Helper()
	if runtime.GOOS != "linux" || runtime.GOARCH != "amd64" {
		t.Skip("needs Linux on x86-64")
	}
	if name == "clang" {
		return testtool.Find(t, "clang-22", "clang-19", "clang-16", "clang")
	}
	return testtool.Find(t, name)
}

func run(t testing.TB, program string, args ...string) {
	t.Helper()
	if output, err := exec.Command(program, args...).CombinedOutput(); err != nil {
		t.Fatalf("%s %s: %v\n%s", filepath.Base(program), strings.Join(args, " "), err, output)
	}
}

func write(t testing.TB, path, content string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func lift(t testing.TB, file []byte) *Module {
	t.Helper()
	module, err := Lift(t.Context(), file, Options{})
	if err != nil {
		t.Fatal(err)
	}
	return module
}

var (
	definition = regexp.MustCompile(`(?m)^((?:struct )?\w+ \*?)(\w+)\((.*?)\) \{`)
	declarator = regexp.MustCompile(`\w+$`)
)

// comparisons returns a line of compare.c for each function of the source that is not static.
func comparisons(source string) (lines []string) {
	for _, match := range definition.FindAllStringSubmatch(source, -1) {
		result, name, parameters := match[1], match[2], match[3]
		var arguments []string
		for parameter := range strings.SplitSeq(parameters, ", ") {
			typ, maker := strings.TrimSpace(declarator.ReplaceAllString(parameter, "")), "INTEGER"
			switch {
			case strings.HasSuffix(typ, "*"):
				maker = "POINTER"
			case strings.HasPrefix(typ, "struct"):
				maker = "RECORD"
			case typ == "float" || typ == "double":
				maker = "REAL"
			case typ == "_Bool":
				maker = "BOOL"
			}
			arguments = append(arguments, maker+"("+typ+")")
		}
		kept, call := result, "f("+strings.Join(arguments, ", ")+")"
		if result == "void " {
			kept, call = "int", "("+call+", 0)"
		}
		lines = append(lines, fmt.Sprintf("COMPARE(%s, %s, %s(*f)(%s), %s)\n", kept, name, result, parameters, call))
	}
	return lines
}

func TestLiftedCodeDoesTheSame(t *testing.T) {
	const source = "testdata/functions.c"
	clang, folder := compiler(t, "clang"), t.TempDir()
	cases := comparisons(string(read(t, source)))
	if len(cases) < 140 {
		t.Fatalf("only %d functions were found", len(cases))
	}
	write(t, filepath.Join(folder, "cases.h"), strings.Join(cases, ""))
	compare := filepath.Join(folder, "compare")
	run(t, clang, "-w", "-I", folder, "testdata/compare.c", "-o", compare)

	builds := []string{
		"gcc -O0", "gcc -O2", "clang -O0", "clang -O2",
		"gcc -Os -fstack-protector-all -fcf-protection -fstack-clash-protection -fno-plt",
		"gcc -O1 -fno-pie -no-pie -fno-asynchronous-unwind-tables",
		"gcc -O3 -fno-omit-frame-pointer",
		"clang -O2 -march=haswell -fno-vectorize -ffp-contract=fast",
	}
	if more := os.Getenv("IRLOG_LIFT_BUILDS"); more != "" {
		builds = strings.Split(more, ",")
	}
	for _, build := range builds {
		t.Run(build, func(t *testing.T) {
			t.Parallel()
			if strings.Contains(build, "haswell") && (!cpu.X86.HasAVX2 || !cpu.X86.HasBMI2 || !cpu.X86.HasFMA) {
				t.Skip("this processor cannot run the original")
			}
			words, folder := strings.Fields(build), t.TempDir()
			original, lifted := filepath.Join(folder, "original.so"), filepath.Join(folder, "lifted.so")
			flags := append(words[1:], "-w", "-s", source, "-lm")
			input := original
			if strings.Contains(build, "-no-pie") { // such a file cannot be loaded beside another, so a library stands in for it
				input = filepath.Join(folder, "program")
				run(t, compiler(t, words[0]), append(flags, "-rdynamic", "-nostartfiles", "-Wl,-e,count", "-o", input)...)
				flags = []string{"-w", source, "-lm"}
			}
			run(t, compiler(t, words[0]), append(flags, "-shared", "-fPIC", "-o", original)...)
			module := lift(t, read(t, input))
			if faults := regexp.MustCompile(`(?m)^.*!"at 0x.*`).FindAllString(module.Text, 10); faults != nil {
				t.Errorf("not all was lifted:\n%s", strings.Join(faults, "\n"))
			}
			text := write(t, filepath.Join(folder, "lifted.ll"), module.Text)
			run(t, clang, "-w", "-O1", "-shared", "-fPIC", "-Wl,-Bsymbolic", text, "-lm", "-o", lifted)
			run(t, compare, original, lifted)
		})
	}
}
