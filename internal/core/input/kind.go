package input

import (
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/irlog/irlog/internal/base/lifter/image"
)

type kind int

const (
	llvmText kind = iota
	llvmBitcode
	spirvBinary
	spirvText
	machineCode
)

// headBytes is how much of a file decides its kind.
const headBytes = 4096

const (
	liftAdvice = ", and only ELF files for x86-64 can be lifted; use another lifter, or compile its source with clang -S -emit-llvm (see docs/getting-ir.md)"
	compressed = "this file is compressed; unpack it first"
)

var signatures = []struct {
	magic   string
	kind    kind
	refusal string
}{
	{magic: "BC\xc0\xde", kind: llvmBitcode},
	{magic: "\xde\xc0\x17\x0b", kind: llvmBitcode}, // Apple's wrapper
	{magic: "\x03\x02\x23\x07", kind: spirvBinary},
	{magic: "\x07\x23\x02\x03", kind: spirvBinary},
	{magic: "\x7fELF", kind: machineCode},
	{magic: "\xcf\xfa\xed\xfe", refusal: "this is a Mach-O file" + liftAdvice},
	{magic: "\xce\xfa\xed\xfe", refusal: "this is a Mach-O file" + liftAdvice},
	{magic: "MZ", refusal: "this is a Windows program (PE)" + liftAdvice},
	{magic: "!<arch>\n", refusal: "this is an archive; unpack it with llvm-ar x, and name the members that are bitcode"},
	{magic: "\x1f\x8b", refusal: compressed},
	{magic: "\x28\xb5\x2f\xfd", refusal: compressed},
	{magic: "\xfd7zXZ", refusal: compressed},
	{magic: "BZh", refusal: compressed},
	{magic: "PK\x03\x04", refusal: compressed},
}

var spirvInstruction = regexp.MustCompile(`^(%\S+\s*=\s*)?Op[A-Z]`)

// classify tells the formats apart by content. The name only settles what the content leaves open.
func classify(data []byte, name string) (kind, error) {
	if len(data) == 0 {
		return 0, errors.New("the file is empty")
	}
	head := data[:min(len(data), headBytes)]
	for _, signature := range signatures {
		switch {
		case !bytes.HasPrefix(head, []byte(signature.magic)):
		case signature.refusal != "":
			return 0, errors.New(signature.refusal)
		case signature.kind == machineCode:
			return machineCode, image.CheckELF(head)
		default:
			return signature.kind, nil
		}
	}
	text, err := Text(head)
	if err != nil || strings.Contains(text, "\x00") {
		if extension(name) == ".spv" {
			return spirvBinary, nil // its decoder says what is wrong
		}
		return 0, errors.New("this is not LLVM text, LLVM bitcode, SPIR-V or an ELF file")
	}
	for line := range strings.Lines(text) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == ';':
		case spirvInstruction.MatchString(line):
			return spirvText, nil
		default:
			return llvmText, nil
		}
	}
	if extension(name) == ".spvasm" || strings.HasPrefix(text, "; SPIR-V") {
		return spirvText, nil
	}
	return llvmText, nil
}

var (
	shaderLine = regexp.MustCompile(`(?m)^\s*#\s*version\s+\d`)
	cLine      = regexp.MustCompile(`(?m)^\s*#\s*(include|define|pragma|ifn?def)\b|^(int|void|static|typedef|struct) [^%@]*[;{]\s*$`)
)

// sourceAdvice says what to do with a text that did not read as IR, if it looks like something else.
func sourceAdvice(text, name string) error {
	head := text[:min(len(text), headBytes)]
	named := func(extensions ...string) bool { return slices.Contains(extensions, extension(name)) }
	switch {
	case named(".glsl", ".hlsl", ".vert", ".frag", ".comp", ".geom", ".tesc", ".tese") || shaderLine.MatchString(head):
		return errors.New("this is shader source, not IR; compile it first: glslangValidator -V FILE -o shader.spv")
	case named(".rs"):
		return errors.New("this is Rust source, not IR; compile it first: rustc -g --emit=llvm-ir FILE")
	case named(".c", ".h", ".i", ".cc", ".cpp", ".cxx", ".hpp", ".m", ".mm") || cLine.MatchString(head):
		return errors.New("this is C or C++ source, not IR; compile it first: clang -g -S -emit-llvm FILE")
	case named(".yml", ".yaml"):
		return errors.New("this is not IR; give a model with --model")
	case named(".mg"):
		return errors.New("this is not IR; give rules with --rules")
	case named(".json"):
		return errors.New("this is not IR; give a compilation database with extract --compile-commands")
	}
	return nil
}
