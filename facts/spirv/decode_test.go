package spirv_test

import (
	"regexp"
	"runtime"
	"slices"
	"testing"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/spirv"
)

const (
	opSource        = 3
	opName          = 5
	opExtInstImport = 11
	opExtInst       = 12
	opEntryPoint    = 15
	opCapability    = 17
	opTypeVoid      = 19
	opTypeInt       = 21
	opTypeFloat     = 22
	opTypeStruct    = 30
	opTypePointer   = 32
	opConstant      = 43
	opSpecOp        = 52
	opFunction      = 54
	opFunctionEnd   = 56
	opLoad          = 61
	opDecorate      = 71
	opIAdd          = 128
	opPhi           = 245
	opLabel         = 248
	opSwitch        = 251
)

// text encodes a string.
func text(s string) []uint32 {
	words := make([]uint32, len(s)/4+1)
	for i := range len(s) {
		words[i/4] |= uint32(s[i]) << (8 * (i % 4))
	}
	return words
}

func importing(set string) []uint32 { return op(opExtInstImport, append([]uint32{1}, text(set)...)...) }

var malformed = []struct {
	data []byte
	want string
}{
	{nil, "word 0: the file has 0 bytes, and a SPIR-V header alone takes 20"},
	{encode()[:16], "word 4: the file has 16 bytes, and a SPIR-V header alone takes 20"},
	{append(encode(), 0, 0), "word 5: the file ends inside a word: its 22 bytes are not a multiple of 4"},
	{[]byte("#version 450\nvoid main() {}\n"), "word 0: not a SPIR-V binary: it starts with 23 76 65 72, not the magic number 03 02 23 07"},
	{toBytes(0x07230203, 0x00020000, 0, 9, 0), "word 1: the SPIR-V version is 2.0; irlog reads version 1"},
	{encode([]uint32{opCapability}), "word 5: OpCapability has a length of 0 words"},
	{encode(op(opCapability, 1), []uint32{0xffff<<16 | opName, 1}), "word 7: OpName has a length of 65535 words, but the file ends after 2"},
	{encode(op(opName, 1, 0x64636261)), "word 7: OpName has a string with no terminating zero"},
	{encode(op(opName, 1)), "word 5: OpName ends before its string"},
	{encode(op(opTypeVoid)), "word 5: OpTypeVoid ends before its result id"},
	{encode(op(opIAdd, 1, 2, 3)), "word 5: OpIAdd ends before its IdRef operand"},
	{encode(op(opPhi, 1, 2, 3, 4, 5)), "word 5: OpPhi ends before its IdRef operand"},
	{encode(op(opDecorate, 1, 30)), "word 5: OpDecorate ends before its LiteralInteger operand"},
	{encode(op(opSpecOp, 1, 2, opIAdd, 3)), "word 5: OpSpecConstantOp ends before its IdRef operand"},
	{encode(importing("GLSL.std.450"), op(opExtInst, 2, 3, 1, 38, 4)), "word 11: OpExtInst ends before its IdRef operand"},
	{encode(op(opTypeInt, 1, 64, 0), op(opConstant, 1, 2, 7)), "word 9: OpConstant ends before its LiteralContextDependentNumber operand"},
	{encode(op(opTypeInt, 1, 0xffffffff, 0), op(opConstant, 1, 2, 7)), "word 9: OpConstant ends before its LiteralContextDependentNumber operand"},
	{encode(op(opTypeVoid, 0)), "word 6: OpTypeVoid has the id 0, but ids must be above 0 and below the header's bound of 100"},
	{encode(op(opIAdd, 1, 2, 3, 100)), "word 9: OpIAdd has the id 100, but ids must be above 0 and below the header's bound of 100"},
	{encode(op(opTypeVoid, 1), op(opTypeInt, 1, 32, 0)), "word 7: OpTypeInt defines %1, which the OpTypeVoid at word 5 has defined already"},
	{encode(op(opLabel, 1)), "word 5: OpLabel is outside any function"},
	{encode(op(opFunction, 1, 2, 0, 3)), "word 10: the file ends before the OpFunctionEnd of %2"},
	{encode(op(opFunction, 1, 2, 0, 3), op(opFunction, 1, 4, 0, 3)), "word 10: function %4 starts before the OpFunctionEnd of %2"},
}

func TestMalformedModulesNameTheWord(t *testing.T) {
	for _, c := range malformed {
		err := spirv.Extract(facts.NewBuilder("a.spv", nil), c.data)
		if err == nil || err.Error() != "a.spv: "+c.want {
			t.Errorf("got  %v\nwant a.spv: %s", err, c.want)
		}
	}
}

// Each module's last instruction reads as want.
var unusual = []struct {
	data []byte
	want string
}{
	{encode(op(7001, 1, 2)), "Op7001 !0x1 !0x2"},
	{encode(op(opSource, 9999, 450)), "OpSource !0x270f 450"},
	{encode(op(opDecorate, 1, 9999, 0, 500)), "OpDecorate %1 !0x270f !0x0 !0x1f4"},
	{encode(op(opEntryPoint, 9999, 1, 'f', 2)), `OpEntryPoint !0x270f %1 "f" %2`},
	{encode(op(opLoad, 1, 2, 3, 0x12, 16, 4)), "%2 = OpLoad %1 %3 Aligned|MakePointerVisible 16 %4"},
	{encode(op(opLoad, 1, 2, 3, 0x40000002, 16, 500)), "%2 = OpLoad %1 %3 !0x40000002 16 !0x1f4"},
	{encode(op(opTypeVoid, 1, 5)), "%1 = OpTypeVoid !0x5"},
	{encode(op(opName, 1, 0xff0a22)), `OpName %1 "\"\n` + "\uFFFD" + `"`},
	{encode(op(opTypeInt, 1, 8, 1), op(opConstant, 1, 2, 0xffffff80)), "%2 = OpConstant %1 -128"},
	{encode(op(opTypeInt, 1, 16, 0), op(opConstant, 1, 2, 0xffff)), "%2 = OpConstant %1 65535"},
	{encode(op(opTypeInt, 1, 128, 0), op(opConstant, 1, 2, 1, 0, 0, 2)), "%2 = OpConstant %1 0x2000000000000000000000001"},
	{encode(op(opTypeFloat, 1, 16), op(opConstant, 1, 2, 0xc100)), "%2 = OpConstant %1 -2.5"},
	{encode(op(opTypeFloat, 1, 16, 0), op(opConstant, 1, 2, 0x3f80)), "%2 = OpConstant %1 !0x3f80"},
	{encode(op(7001, 1), op(opConstant, 1, 2, 3, 4)), "%2 = OpConstant %1 !0x3 !0x4"},
	{encode(op(opSwitch, 1, 2, 0, 3)), "OpSwitch %1 %2 !0x0 !0x3"},
	{encode(op(opTypeInt, 1, 64, 0), op(opConstant, 1, 2, 0, 0), op(opSwitch, 2, 3, 0, 1, 4)), "OpSwitch %2 %3 4294967296 %4"},
	{encode(op(opSpecOp, 1, 2, 79, 3, 4, 0, 500)), "%2 = OpSpecConstantOp %1 VectorShuffle %3 %4 0 500"},
	{encode(op(opSpecOp, 1, 2, opSpecOp, 500)), "%2 = OpSpecConstantOp %1 52 !0x1f4"},
	{encode(importing("OpenCL.std"), op(opExtInst, 2, 3, 1, 176, 4, 5, 6, 1)), "%3 = OpExtInst %2 %1 vstore_half_r %4 %5 %6 RTZ"},
	{encode(importing("NonSemantic.Mine"), op(opExtInst, 2, 3, 1, 7, 4)), "%3 = OpExtInst %2 %1 7 %4"},
	{encode(importing("Vendor.Set"), op(opExtInst, 2, 3, 1, 7, 0)), "%3 = OpExtInst %2 %1 7 !0x0"},
	{encode(importing("GLSL.std.450"), op(opExtInst, 2, 3, 1, 999, 0)), "%3 = OpExtInst %2 %1 999 !0x0"},
	{encode(op(opTypePointer, 1, 7, 1), op(opTypeStruct, 2, 2)), "%2 = OpTypeStruct %2"},
	{encode(op(opFunction, 1, 2, 3, 4), op(opFunctionEnd)), "OpFunctionEnd"},
}

func listing(t *testing.T, data []byte) []string {
	t.Helper()
	lines, err := join(t, extract(t, sample{"a.spv", data})).Listing(0)
	if err != nil {
		t.Fatal(err)
	}
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.Text
	}
	return texts
}

func TestUnusualInstructionsAreKept(t *testing.T) {
	for _, c := range unusual {
		if lines := listing(t, c.data); lines[len(lines)-1] != c.want {
			t.Errorf("got  %s\nwant %s", lines[len(lines)-1], c.want)
		}
	}
}

func TestSwitchBeforeItsSelector(t *testing.T) {
	lines := listing(t, encode(op(opTypeInt, 1, 64, 1), op(opSwitch, 2, 3, 0xffffffff, 0xffffffff, 4), op(opConstant, 1, 2, 0, 0)))
	if !slices.Contains(lines, "OpSwitch %2 %3 -1 %4") {
		t.Errorf("got %q", lines)
	}
}

func TestNumbersInTheFileSizeNoAllocation(t *testing.T) {
	const huge = 0xfffffffe
	data := slices.Concat(toBytes(0x07230203, 0x00010000, 0, huge+1, 0),
		toBytes(op(opTypeInt, huge, huge, 0)...), toBytes(op(23, huge-1, huge, huge)...), toBytes(op(24, huge-2, huge-1, huge)...))
	extract(t, sample{"a.spv", data}) // reads the grammar
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	extract(t, sample{"a.spv", data})
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 1<<20 {
		t.Errorf("a module of %d bytes took %d", len(data), used)
	}
}

// FuzzExtract checks that any bytes give either an error with a place, or facts that can be read back.
func FuzzExtract(f *testing.F) {
	for _, c := range slices.Concat(malformed, unusual) {
		f.Add(c.data)
	}
	for _, s := range append(tableSamples(f), sample{"linked", assemble(f, declarations)}) {
		f.Add(s.data)
	}
	placed := regexp.MustCompile(`^a\.spv: word \d+: .`)
	f.Fuzz(func(t *testing.T, data []byte) {
		b := facts.NewBuilder("a.spv", nil)
		if err := spirv.Extract(b, data); err != nil {
			if !placed.MatchString(err.Error()) {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		module := b.Finish()
		p := join(t, module)
		for _, block := range module.Blocks {
			if block.Rows > 0 {
				load(t, p, block.Relation)
			}
		}
		if lines, err := p.Listing(0); err != nil || len(lines) != module.Rows("inst") {
			t.Fatalf("%d lines for %d instructions: %v", len(lines), module.Rows("inst"), err)
		}
	})
}

func BenchmarkExtract(b *testing.B) {
	s := tableSamples(b)[0]
	b.SetBytes(int64(len(s.data)))
	for b.Loop() {
		extract(b, s)
	}
}
