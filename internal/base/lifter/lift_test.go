package lifter

import (
	"bytes"
	"context"
	"debug/elf"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm" //nolint:staticcheck // the text is for this reader
	"github.com/irlog/irlog/internal/base/lifter/image"
	"github.com/irlog/irlog/internal/base/lifter/x86"
	"github.com/irlog/irlog/internal/base/testtool"
)

func build(t testing.TB, source, command string) []byte {
	t.Helper()
	words, output := strings.Fields(command), filepath.Join(t.TempDir(), "out")
	run(t, compiler(t, words[0]), append(words[1:], "-w", "-shared", "-fPIC", "-o", output, source)...)
	return read(t, output)
}

var wanted = regexp.MustCompile(`(?m)^// want (!?)(.*)`)

func TestTheTextShowsWhatTheSourceDoes(t *testing.T) {
	assembler := testtool.Find(t, "llvm-as-22", "llvm-as-19", "llvm-as-16", "llvm-as")
	for _, source := range []string{"testdata/shapes.c", "testdata/catch.cc"} {
		for _, command := range []string{"gcc -O0", "gcc -O2", "clang -O0", "clang -O2"} {
			t.Run(filepath.Base(source)+" "+command, func(t *testing.T) {
				t.Parallel()
				flags := " -s -fstack-protector-strong -fcf-protection -nostartfiles"
				if strings.HasSuffix(source, ".cc") {
					flags += " -O2" // so that the destructor is inlined
				}
				text := lift(t, build(t, source, command+flags)).Text
				for _, want := range wanted.FindAllStringSubmatch(string(read(t, source)), -1) {
					if regexp.MustCompile(want[2]).MatchString(text) == (want[1] == "!") {
						t.Errorf("fails: %s", want[0])
					}
				}
				run(t, assembler, write(t, filepath.Join(t.TempDir(), "lifted.ll"), text), "-disable-output")
			})
		}
	}
}

func TestTheTextIsTheSameOnEveryRun(t *testing.T) {
	file := build(t, "testdata/functions.c", "gcc -O1 -s")
	first := lift(t, file).Text
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	if lift(t, file).Text != first {
		t.Error("two runs differ")
	}
}

func TestLiftingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Lift(ctx, executable([]byte{0xc3}), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

const (
	loadAddress = 0x400000
	headerBytes = 64 + 56
)

// executable returns the smallest ELF file that starts with some code. It has no sections and no unwind table.
func executable(code []byte) []byte {
	size := uint64(headerBytes + len(code))
	header := elf.Header64{
		Ident: [16]byte{0x7f, 'E', 'L', 'F', 2, 1, 1}, Type: uint16(elf.ET_EXEC), Machine: uint16(elf.EM_X86_64), Version: 1,
		Entry: loadAddress + headerBytes, Phoff: 64, Ehsize: 64, Phentsize: 56, Phnum: 1,
	}
	segment := elf.Prog64{Type: uint32(elf.PT_LOAD), Flags: uint32(elf.PF_R | elf.PF_X), Vaddr: loadAddress, Filesz: size, Memsz: size}
	file, _ := binary.Append(nil, binary.LittleEndian, header)
	file, _ = binary.Append(file, binary.LittleEndian, segment)
	return append(file, code...)
}

func patched(file []byte, offset int, value uint64, size int) []byte {
	file = slices.Clone(file)
	copy(file[offset:], binary.LittleEndian.AppendUint64(nil, value)[:size])
	return file
}

func TestDamageIsNamed(t *testing.T) {
	small, library := executable([]byte{0xc3}), build(t, "testdata/shapes.c", "gcc -O2 -s")
	parsed, err := elf.NewFile(bytes.NewReader(library))
	if err != nil {
		t.Fatal(err)
	}
	sectionField := func(name string, field int) int {
		return int(binary.LittleEndian.Uint64(library[40:])) + 64*slices.Index(parsed.Sections, parsed.Section(name)) + field
	}
	for _, c := range []struct {
		file           []byte
		error, warning string
	}{
		{file: small[:40], error: "truncated: it ends after 40 bytes"},
		{file: small[:100], error: "its table of segments at offset 0x40 ends beyond its 100 bytes"},
		{file: library[:5000], error: "truncated or damaged: segment \\d claims .* the file has 5000"},
		{file: patched(small, 18, uint64(elf.EM_AARCH64), 2), error: "an ELF file for AArch64"},
		{file: patched(small, 16, uint64(elf.ET_REL), 2), error: "object file.*link it first"},
		{file: patched(small, 64+40, 1<<60, 8), error: "segment 0 claims 1152921504606846976 bytes of memory"},
		{file: patched(library, 64+56+16, 0, 8), error: "two segments overlap at 0x0"},
		{file: patched(small, 24, 5, 8), warning: "no function was found"},
		{file: executable(bytes.Repeat([]byte{0xc3}, 2000)), warning: "no unwind table.*if the file is packed"},
		{file: library[:len(library)-100], warning: "table of sections .* is truncated or damaged, so the sections are ignored"},
		{file: patched(library, sectionField(".fini", 16), parsed.Section(".text").Addr+1, 8), warning: "two sections overlap"},
		{file: patched(library, sectionField(".data", 32), 1<<50, 8), warning: "claims 1125899906842624 bytes"},
		{file: patched(library, int(parsed.Section(".eh_frame").Offset), 1<<30, 4), warning: "the unwind table is damaged"},
	} {
		module, err := Lift(t.Context(), c.file, Options{})
		switch {
		case c.error != "":
			if err == nil || !regexp.MustCompile(c.error).MatchString(err.Error()) {
				t.Errorf("got %v, want %s", err, c.error)
			}
		case err != nil:
			t.Errorf("got %v, want the warning %s", err, c.warning)
		case !slices.ContainsFunc(module.Warnings, regexp.MustCompile(c.warning).MatchString):
			t.Errorf("got %q, want %s", module.Warnings, c.warning)
		case len(c.file) > 5000 && !strings.Contains(module.Text, "define i32 @wrapper(i64 %rdi, i64 %rsi)"):
			t.Errorf("after %q, an exported function is missing", c.warning)
		}
	}
}

// checkUntrusted fails unless a file is refused, or lifted to text that reads back.
func checkUntrusted(t *testing.T, file []byte) {
	module, err := Lift(t.Context(), file, Options{})
	if err != nil {
		return
	}
	if fault := regexp.MustCompile(`.*"lifter_error".*`).FindString(module.Text); fault != "" {
		t.Fatal(fault)
	}
	if err := llvm.Read(facts.NewBuilder("lifted", nil), module.Text); err != nil {
		t.Fatal(err)
	}
}

func TestRandomDamageIsSurvived(t *testing.T) {
	library, random := build(t, "testdata/shapes.c", "gcc -O2 -Wl,-z,noseparate-code,-z,norelro"), rand.New(rand.NewPCG(1, 2))
	for range 400 {
		file := slices.Clone(library)
		for range 1 + random.IntN(40) {
			file[random.IntN(len(file))] = byte(random.Uint32())
		}
		checkUntrusted(t, file)
	}
}

// randomCode returns instructions that decode, with short jumps among them.
func randomCode(random *rand.Rand, count int) (code []byte) {
	prefixes := [][]byte{nil, nil, nil, {0x48}, {0x48}, {0x0f}, {0x66}, {0x66, 0x0f}, {0xf2, 0x0f}, {0xf3, 0x0f}, {0x66, 0x0f, 0x38}, {0x66, 0x0f, 0x3a}, {0xc5}, {0xc4, 0xe2}, {0xc4, 0xe3}}
	for count > 0 {
		bytes := slices.Clone(prefixes[random.IntN(len(prefixes))])
		bytes = binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(bytes, random.Uint64()), random.Uint64())
		if inst := x86.Machine.Decode(bytes, 0); inst.Flow == 0 {
			code, count = append(code, bytes[:inst.Len]...), count-1
			if random.IntN(4) == 0 { // to the next instruction but one, or back to this one
				code = append(code, 0x70+byte(random.IntN(16)), [...]byte{1, -inst.Len - 2}[random.IntN(2)], 0x50+byte(random.IntN(16)))
			}
		}
	}
	return append(code, 0xc3)
}

func TestRandomCodeIsSurvived(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		checkUntrusted(t, executable(randomCode(random, 12)))
	}
}

func FuzzLoader(f *testing.F) {
	f.Add(executable([]byte{0xc3}))
	f.Add(build(f, "testdata/catch.cc", "gcc -O2 -nostdlib -Wl,-z,noseparate-code,-z,norelro"))
	f.Fuzz(func(t *testing.T, file []byte) {
		if m, err := image.ReadELF(file); err == nil && len(m.Pointers)+len(m.Symbols)+len(m.Unwinds) > 2*len(file) {
			t.Fatal("the image is out of proportion to the file")
		}
		checkUntrusted(t, file)
	})
}

func FuzzCode(f *testing.F) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 20 {
		f.Add(randomCode(random, 10))
	}
	// A call, a frame with an array, and a jump table.
	f.Add([]byte("\x55\x48\x89\xe5\x48\x83\xec\x20\x48\x8d\x7d\xe0\xe8\x02\x00\x00\x00\xc9\xc3\x89\x37\xc3"))
	f.Add([]byte("\x83\xff\x01\x77\x09\xff\x24\xfd\x87\x00\x40\x00\x31\xc0\xc3\x84\x00\x40\x00\x00\x00\x00\x00\x86\x00\x40\x00\x00\x00\x00\x00"))
	f.Fuzz(func(t *testing.T, code []byte) { checkUntrusted(t, executable(code)) })
}
