package spirv_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/spirv"
)

// The comments give positions.
const declarations = `
OpCapability Kernel                          ; 0
OpCapability Kernel
OpMemoryModel Physical32 OpenCL
OpEntryPoint Kernel %20 "start" %9
%1 = OpString "a.cl"
OpName %20 "f"                               ; 5
OpName %30 "f"
OpName %6 "cell"
OpMemberName %6 0 "size"
OpDecorate %40 LinkageAttributes "far" Import
OpMemberDecorate %6 1 Offset 4               ; 10
%2 = OpTypeInt 8 0
%3 = OpTypeBool
%4 = OpConstant %2 200
%5 = OpTypeArray %2 %4
%6 = OpTypeStruct %2 %5                      ; 15
%7 = OpTypePointer CrossWorkgroup %6
%8 = OpTypeFunction %2 %2
%9 = OpVariable %7 CrossWorkgroup
%10 = OpSpecConstantTrue %3
%40 = OpFunction %2 None %8                  ; 20
%41 = OpFunctionParameter %2
OpFunctionEnd
%20 = OpFunction %2 None %8
%21 = OpFunctionParameter %2
%22 = OpLabel                                ; 25
OpLine %1 7 3
%23 = OpFunctionCall %2 %40 %21
OpBranchConditional %10 %24 %24
OpNoLine
%24 = OpLabel                                ; 30
%25 = OpPhi %2 %23 %22
OpReturnValue %99
OpFunctionEnd
%30 = OpFunction %2 None %8
OpFunctionEnd                                ; 35
`

func rowTexts(t *testing.T, p *facts.Program, relation string) []string {
	var texts []string
	for _, row := range load(t, p, relation) {
		cells := make([]string, len(row))
		for i, v := range row {
			switch c := p.Get(v); c.Kind {
			case facts.Entity:
				name, _ := p.EntityName(v)
				cells[i] = strings.TrimPrefix(name, "m:")
			case facts.Number:
				cells[i] = fmt.Sprint(c.Bits)
			default:
				cells[i] = c.Text
			}
		}
		texts = append(texts, strings.Join(cells, " "))
	}
	return texts
}

func TestFacts(t *testing.T) {
	p := join(t, extract(t, sample{"m", assemble(t, declarations)}))
	for relation, want := range map[string]string{
		"module":              "m m /spirv",
		"module_pointer_size": "m 4",
		"spirv_version":       "m 1 6",
		"spirv_generator":     "m 7 Khronos SPIR-V Tools Assembler 0",
		"spirv_capability":    "m /Kernel",
		"spirv_memory_model":  "m /Physical32 /OpenCL",
		"spirv_entry_point":   "@f /Kernel start",
		"spirv_interface":     "@f #18",
		"spirv_name":          "#15 cell | @f f | @f%30 f",
		"spirv_member_name":   "%6 0 size",
		"spirv_storage_class": "%7 /CrossWorkgroup",
		"function":            "@%40 %40 | @f f | @f%30 f",
		"module_symbol":       "#18 m %9 /internal /defined | @%40 m far /external /declared | @f m f /internal /defined | @f%30 m f /internal /declared",
		"param":               "@f 0 @f:arg0",
		"basic_block":         "@f:#25 @f 0 | @f:#30 @f 1",
		"inst_block":          "@f:#25 @f:#25 | @f:#26 @f:#25 | @f:#27 @f:#25 | @f:#28 @f:#25 | @f:#30 @f:#30 | @f:#31 @f:#30 | @f:#32 @f:#30",
		"operand":             "#14 1 #13 | @f:#27 0 @%40 | @f:#27 1 @f:arg0 | @f:#28 0 #19 | @f:#31 0 @f:#27 | @f:#32 0 %99",
		"successor":           "@f:#28 0 @f:#30 | @f:#28 1 @f:#30",
		"phi_block":           "@f:#31 0 @f:#25",
		"call_site":           "@f:#27 @%40 1 1",
		"constant_kind":       "#13 /int | #19 /other",
		"constant_int":        "#13 -56",
		"source_location":     "@f:#27 a.cl 7 3 | @f:#28 a.cl 7 3",
		"ir_type_text":        "%2 u8 | %3 bool | %5 array<u8, 200> | %6 cell | %7 ptr<CrossWorkgroup, cell> | %8 function_8",
		"ir_type_count":       "%5 200",
		"ir_type_element":     "%5 %2 | %7 %6 | %8 %2",
		"ir_type_part":        "%6 0 %2 | %6 1 %5 | %8 0 %2",
		"ir_type_offset":      "%6 1 4",
		"ir_type_size":        "%2 1 | %7 4",
	} {
		if got := strings.Join(rowTexts(t, p, relation), " | "); got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", relation, got, want)
		}
	}
	if rows := rowTexts(t, p, "inst"); rows[0] != "#0 m /OpCapability" || rows[33] != "@f:#33 @f /OpFunctionEnd" {
		t.Errorf("inst: %q", rows)
	}
}

// The figures are those of sizeof and offsetof in OpenCL C.
func TestKernelLayout(t *testing.T) {
	p := join(t, extract(t, sample{"m", assemble(t, `
		OpMemoryModel Physical64 OpenCL
		OpDecorate %7 CPacked
		OpTypeForwardPointer %9 CrossWorkgroup
		%1 = OpTypeInt 8 0
		%2 = OpTypeInt 32 0
		%3 = OpConstant %2 3
		%4 = OpTypeVector %2 3
		%5 = OpTypeArray %1 %3
		%6 = OpTypeStruct %5 %4 %1 %9 %1
		%7 = OpTypeStruct %1 %2
		%8 = OpTypeEvent
		%9 = OpTypePointer CrossWorkgroup %6
		%10 = OpTypeStruct %2 %8`)}))
	for relation, want := range map[string]string{
		"ir_type_size":   "%1 1 | %2 4 | %9 8 | %4 16 | %5 3 | %6 64 | %7 5",
		"ir_type_offset": "%6 0 0 | %6 1 16 | %6 2 32 | %6 3 40 | %6 4 48 | %7 0 0 | %7 1 1",
	} {
		if got := strings.Join(rowTexts(t, p, relation), " | "); got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", relation, got, want)
		}
	}
}

func TestLinesFromEveryVersionOfTheDebugSet(t *testing.T) {
	module := assemble(t, `OpCapability Shader
OpExtension "SPV_KHR_non_semantic_info"
%1 = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
%2 = OpString "a.frag"
%3 = OpTypeVoid
%4 = OpTypeInt 32 0
%5 = OpConstant %4 7
%6 = OpExtInst %3 %1 DebugSource %2
%7 = OpExtInst %3 %1 DebugLine %6 %5 %5 %5 %5
OpNop
`)
	for _, version := range []string{"100", "102", "200"} {
		p := join(t, extract(t, sample{"m", bytes.Replace(module, []byte("Info.100"), []byte("Info."+version), 1)}))
		if got := rowTexts(t, p, "source_location"); len(got) != 1 || !strings.HasSuffix(got[0], "a.frag 7 7") {
			t.Errorf("version %s gives %q", version, got)
		}
	}
}

func TestUnlistedGenerator(t *testing.T) {
	p := join(t, extract(t, sample{"m", toBytes(0x07230203, 0x00010000, 0xfff00002, 1, 0)}))
	if got := rowTexts(t, p, "spirv_generator"); got[0] != "m 65520 Unknown 2" {
		t.Errorf("got %q", got)
	}
}

func TestGrammar(t *testing.T) {
	b := facts.NewBuilder("m", nil)
	spirv.Grammar(b)
	p := join(t, b.Finish())
	for _, c := range [][2]string{
		{"opcode", "/OpSDiv 135"},
		{"alias", "/OpSDot /OpSDotKHR"},
		{"result", "/OpLabel /IdResult"},
		{"operand", "/OpLoad 1 /MemoryAccess /optional"},
		{"operand", "/OpPhi 0 /PairIdRefIdRef /repeated"},
		{"operand", "/OpenCL/vloadn 2 /LiteralInteger /once"},
		{"capability", "/OpSatConvertSToU /Kernel"},
		{"capability", "/GLSL/PackDouble2x32 /Float64"},
		{"extended", "/GLSL/UMin GLSL.std.450 38"},
		{"enumerant", "/MemoryAccess /Nontemporal 4"},
	} {
		if !slices.Contains(rowTexts(t, p, "spirv_grammar_"+c[0]), c[1]) {
			t.Errorf("spirv_grammar_%s lacks %s", c[0], c[1])
		}
	}
}
