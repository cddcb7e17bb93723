package input

import (
	"slices"
	"strings"
	"testing"
)

func TestText(t *testing.T) {
	for data, want := range map[string]string{
		"":                        "",
		"; a\rb\r":                "; a\nb\n",
		"a\r\n\xff":               "a\r\n\xff",
		"\xef\xbb\xbfé":           "é",
		"\xff\xfea\x00\xe9\x00":   "aé",
		"\xfe\xff\x00a\x00\xe9":   "aé",
		strings.Repeat("é", 9000): strings.Repeat("é", 9000),
	} {
		if got, err := Text([]byte(data)); got != want || err != nil {
			t.Errorf("Text(%q) = %q, %v", data, got, err)
		}
	}
}

func TestContentDecidesTheKind(t *testing.T) {
	for _, c := range []struct {
		name, data string
		want       kind
	}{
		{"a.spv", "BC\xc0\xde", llvmBitcode},
		{"a.ll", "\x03\x02\x23\x07", spirvBinary},
		{"a", "\x07\x23\x02\x03", spirvBinary},
		{"a.bc", "; ModuleID = 'a'\ndeclare void @f()", llvmText},
		{"a.ll", "%OpCode = type { i8 }", llvmText},
		{"-", "\xef\xbb\xbf; a comment\r\n  OpCapability Shader", spirvText},
		{"-", "%1 = OpTypeVoid", spirvText},
		{"a.SPVASM", strings.Repeat("; a long licence\n", 500), spirvText},
	} {
		if got, err := classify([]byte(c.data), c.name); got != c.want || err != nil {
			t.Errorf("%s holding %.30q is of kind %d, %v; want %d", c.name, c.data, got, err, c.want)
		}
	}
}

func TestCompileFlags(t *testing.T) {
	for command, want := range map[string][]string{
		`cc -c a.c -o a.o -O2 -Wall -Werror -Iinc -I "my dir" -DA=\"b\" -MD -MF a.d -MT a.o`: {"-O2", "-Iinc", "-I", "my dir", `-DA="b"`},
		`ccache /usr/bin/g++ -std=c++17 -fno-exceptions -flto=thin -fsanitize=address`:       {"--driver-mode=g++", "-std=c++17", "-fno-exceptions"},
		`arm-none-eabi-gcc -mthumb -fshort-enums -Wp,-D_X=2 -Wp,-MMD,a.d`:                    {"--target=arm-none-eabi", "-mthumb", "-fshort-enums", "-Wp,-D_X=2"},
		`clang -fplugin=p.so -fpass-plugin=p.so -Xclang -load -Xclang p.so -mllvm -x -B. -S`: nil,
		`clang -Xclang -include-pch -Xclang p.pch -Xclang -include -Xclang p.h`:              {"-include", "p.h"},
		`cc '-DA=$(date)' -D $HOME`: {"-DA=$(date)", "-D", "$HOME"},
	} {
		if got, err := (compileCommand{File: "a.c", Command: command}).flags("."); !slices.Equal(got, want) || err != nil {
			t.Errorf("%s\ngives %q, %v\nwant  %q", command, got, err, want)
		}
	}
}
