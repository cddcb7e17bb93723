package model

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/ctype"
	"github.com/irlog/irlog/internal/base/testtool"
)

// shorthand keeps each model of these tests on a line or two.
var shorthand = strings.NewReplacer(
	"$int", "{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4}",
	"$wide", "{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 16}",
	"$float", "{Kind: PrimitiveType, PrimitiveKind: Float, Size: 16}",
	"$void", "{Kind: PrimitiveType, PrimitiveKind: Void}",
	"$array", "Kind: ArrayType, ElementCount: 2, ElementType:",
	"$pointer", "Kind: PointerType, PointerSize: 8, PointeeType:",
	"$cabi", "Kind: CABIFunctionDefinition, ABI: SystemV_x86_64",
	"$raw", "Kind: RawFunctionDefinition, Architecture: x86_64",
	"$typedef", "Kind: TypedefDefinition, UnderlyingType:",
	"<<:", "<<:", "<", `{Kind: DefinedType, Definition: "/TypeDefinitions/`, ">", `Definition"}`,
)

// withDefinitions puts the first definition on line 3.
func withDefinitions(lines ...string) string {
	return shorthand.Replace("Architecture: x86_64\nTypeDefinitions:\n- " + strings.Join(lines, "\n- ") + "\n")
}

// stated returns the rows that a builder holds, sorted, each as its relation and cells.
func stated(t testing.TB, b *facts.Builder) []string {
	t.Helper()
	module := b.Finish()
	p, err := facts.Join(module)
	if err != nil {
		t.Fatal(err)
	}
	var rows []string
	for _, block := range module.Blocks {
		if block.Rows == 0 || block.Relation == "module" || block.Relation == "model_source" {
			continue
		}
		table, err := p.Load(0, block.Relation)
		if err != nil {
			t.Fatal(err)
		}
		for i := range table.Rows {
			row := block.Relation
			for _, v := range table.Row(i) {
				row += " " + cell(&p.Symbols, v)
			}
			rows = append(rows, row)
		}
	}
	slices.Sort(rows)
	return rows
}

func cell(s *facts.Symbols, v facts.Value) string {
	if spelling, isType := ctype.Spell(s, v); isType {
		return spelling
	}
	switch c := s.Get(v); c.Kind {
	case facts.Number:
		return fmt.Sprint(c.Bits)
	case facts.String:
		return fmt.Sprintf("%q", c.Text)
	case facts.Entity:
		return "@"
	default:
		return c.Text
	}
}

func factsOf(t testing.TB, m *Model) []string {
	t.Helper()
	b := facts.NewBuilder("m.yml", nil)
	m.State(b)
	return stated(t, b)
}

func load(t testing.TB, text string) *Model {
	t.Helper()
	m, err := Load("m.yml", text)
	if err != nil {
		t.Fatalf("%v\nin:\n%s", err, text)
	}
	return m
}

func saved(t testing.TB, m *Model) string {
	t.Helper()
	var text strings.Builder
	if err := m.Save(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func checkSurvivesSaving(t testing.TB, m *Model) {
	t.Helper()
	text := saved(t, m)
	if before, after := factsOf(t, m), factsOf(t, load(t, text)); !slices.Equal(before, after) {
		t.Errorf("saving changed the facts from\n%s\nto\n%s", strings.Join(before, "\n"), strings.Join(after, "\n"))
	}
}

var everything = withDefinitions(
	`{ID: 0x10, Kind: StructDefinition, Name: cell, Size: 24, Comment: kept, Fields: [
   {Offset: 8, Name: next, Type: {$pointer <16-Struct>}}, {Offset: 0, Type: {$array $int}},
   {Offset: 16, Type: {Kind: PointerType, PointerSize: 4, IsConst: true, PointeeType: $void}}]}`,
	`{ID: 0, Kind: UnionDefinition, Fields: [{Index: 1, Type: <16-Struct>}, {Index: 0, Name: "true", Type: $int}]}`,
	`{ID: 18446744073709551614, Kind: EnumDefinition, UnderlyingType: $int, Entries: [{Value: 0xffffffffffffffff, Name: NULL}]}`,
	`{ID: 3, OriginalName: old, CustomName: handler, $typedef <4-CABIFunction>}`,
	`{ID: 4, $cabi, ReturnType: $int, Arguments: [{Index: 0, Name: a, Type: <0-Union>}]}`,
	`{ID: 5, $raw, StackArgumentsType: <16-Struct>, ReturnValues: [{Location: zmm0_x86_64, Type: $float}, {Location: rax_x86_64, Type: $int}],
   Arguments: [{Location: rdi_x86_64, Type: $int}, {Location: rcx_x86_64, Name: c, Type: $int}]}`,
) + shorthand.Replace(`Version: 8
DefaultPrototype: <5-RawFunction>
Segments: [{StartAddress: "4096:Generic64:0:0", VirtualSize: 24, FileSize: 24, IsExecutable: true, Name: text, Type: <16-Struct>}]
ImportedDynamicFunctions: [{OriginalName: puts, CustomName: say}]
Functions:
- {Entry: "0x01000:Code_x86_64:1", Prototype: <3-Typedef>, StackFrame: {Type: <16-Struct>}}
- {Name: main}
`)

func TestFacts(t *testing.T) {
	want := `model_architecture "x86_64"
model_argument cabifunction_4 0 "a" union_0
model_argument rawfunction_5 0 "c" int32_t
model_argument rawfunction_5 1 "" int32_t
model_argument rawfunction_5 2 "" cell
model_default_prototype rawfunction_5
model_definition cabifunction_4 /prototype
model_definition cell /struct
model_definition enum_18446744073709551614 /enum
model_definition handler /typedef
model_definition rawfunction_5 /raw_prototype
model_definition union_0 /union
model_enum_entry enum_18446744073709551614 -1 "NULL"
model_field cell 0 0 "" int32_t[2]
model_field cell 1 8 "next" cell *
model_field cell 2 16 "" void *__ptr32 const
model_field union_0 0 0 "true" int32_t
model_field union_0 1 0 "" cell
model_function "0x1000:Code_x86_64:1" ""
model_function /imported "puts"
model_function /none "main"
model_pointer_size 8
model_prototype "0x1000:Code_x86_64:1" "" handler
model_result cabifunction_4 0 int32_t
model_result rawfunction_5 0 int32_t
model_result rawfunction_5 1 float128_t
model_segment "0x1000:Generic64" 24 "text"
model_segment_type "0x1000:Generic64" 24 cell
model_size cell 24
model_size enum_18446744073709551614 4
model_size union_0 24
model_stack_frame "0x1000:Code_x86_64:1" "" cell
model_underlying enum_18446744073709551614 int32_t
model_underlying handler cabifunction_4
prototype_abi cabifunction_4 "SystemV_x86_64"
prototype_register rawfunction_5 /argument 0 "rcx_x86_64"
prototype_register rawfunction_5 /argument 1 "rdi_x86_64"
prototype_register rawfunction_5 /result 0 "rax_x86_64"
prototype_register rawfunction_5 /result 1 "zmm0_x86_64"`
	m := load(t, everything)
	if got := strings.Join(factsOf(t, m), "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	checkSurvivesSaving(t, m)
	if text := saved(t, m); !strings.Contains(text, "Comment: kept") {
		t.Errorf("saving lost a key that typing ignores:\n%s", text)
	}
}

func TestAliasesAndMerges(t *testing.T) {
	short := withDefinitions(`{ID: 1, $typedef &int $int}`, `{ID: 2, $typedef *int}`, `{ID: 3, $typedef {Size: 16, <<: *int}}`)
	long := withDefinitions(`{ID: 1, $typedef $int}`, `{ID: 2, $typedef $int}`, `{ID: 3, $typedef $wide}`)
	if got, want := factsOf(t, load(t, short)), factsOf(t, load(t, long)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func aliasBomb() string {
	text := "a0: &a0 [x, x]\n"
	for i := 1; i < 40; i++ {
		text += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i, i-1)
	}
	return text
}

var rejected = []struct{ text, line, cause string }{
	{"", "1", "the YAML document is empty"},
	{"define void @f()", "1", "expected a YAML mapping"},
	{"A:\n\tB: 2", "2", "not valid YAML: the line is indented with a tab"},
	{"```yaml", "1", "not valid YAML"},
	{"Version: 7\n---\nVersion: 7", "3", "a second YAML document"},
	{"Version: 7\nVersion: 7", "2", "has the key Version twice"},
	{"Version: -1", "1", "Version must be a whole number"},
	{"A: &a [*a]", "1", "an alias contains itself"},
	{"A: " + strings.Repeat("[", 300) + strings.Repeat("]", 300), "1", "nested more than 200 levels"},
	{aliasBomb(), "1", "aliases expand to more than"},
	{"Types: []", "1", "the Types format"},
	{"Architecture: riscv", "1", `unknown Architecture "riscv"`},
	{"Functions: main", "1", "Functions must be a list"},
	{"Functions: [main]", "1", "a function must be a mapping"},
	{"Functions: [{Comment: x}]", "1", "needs an Entry or a Name"},
	{"Functions: [{Entry: 0x1000}]", "1", "is not an address"},
	{"Functions: [{Entry: '1:Code_z80'}]", "1", "unknown kind of address"},
	{"Functions:\n- Entry: 16:Code_x86\n- Entry: 0x10:Code_x86:0", "3", "already listed on line 2"},
	{"Functions:\n- Name: f\n- Name: f", "3", "already listed on line 2"},
	{"ImportedDynamicFunctions: [{}]", "1", "needs a Name"},
	{"Segments: [{VirtualSize: 1}]", "1", "needs the key StartAddress"},
	{shorthand.Replace("Functions: [{Name: f, Prototype: $int}]"), "1", "Prototype must name a"},
	{shorthand.Replace("Functions: [{Name: f, StackFrameType: $int}]"), "1", "must be a struct"},
	{shorthand.Replace("DefaultPrototype: <1-RawFunction>"), "1", "dangling reference /TypeDefinitions/1-RawFunctionDefinition"},
	{withDefinitions(`{ID: 1}`), "3", "needs the key Kind"},
	{withDefinitions(`{ID: 1, Kind: StructType}`), "3", `unknown Kind of definition "StructType"`},
	{withDefinitions(`{ID: 0xffffffffffffffff, $typedef $int}`), "3", "reserved"},
	{withDefinitions(`{ID: 1, $typedef $int}`, `{ID: 1, $typedef $int}`), "4", "already defined on line 3"},
	{withDefinitions(`{ID: 1, $typedef <2-Typedef>}`, `{ID: 2, Name: b, $typedef <1-Typedef>}`), "3", "cyclic definition: typedef_1 -> b -> typedef_1"},
	{withDefinitions(`{ID: 1, Kind: StructDefinition, Size: 8, Fields: [{Offset: 0, Type: {$array <1-Struct>}}]}`), "3", "cyclic definition"},
	{withDefinitions(`{ID: 1, $typedef {$pointer <1-Struct>}}`), "3", "ID 1, on line 3, is a TypedefDefinition"},
	{withDefinitions(`{ID: 1, $typedef {Kind: DefinedType, Definition: cell}}`), "3", "is not a reference"},
	{withDefinitions(`{ID: 1, $typedef {Kind: Struct}}`), "3", "unknown Kind of type"},
	{withDefinitions(`{ID: 1, $typedef {Kind: PrimitiveType, PrimitiveKind: Bool}}`), "3", "unknown PrimitiveKind"},
	{withDefinitions(`{ID: 1, $typedef {Kind: PrimitiveType, PrimitiveKind: Signed, Size: 32}}`), "3", "cannot have Size 32"},
	{withDefinitions(`{ID: 1, $typedef {Kind: PointerType, PointeeType: $int}}`), "3", "PointerSize of 4 or 8"},
	{withDefinitions(`{ID: 1, $typedef {Kind: PointerType, PointerSize: 8}}`), "3", "needs the key PointeeType"},
	{withDefinitions(`{ID: 1, $typedef {IsConst: 2, $pointer $int}}`), "3", "must be true or false"},
	{withDefinitions(`{ID: 1, $typedef {Kind: ArrayType, ElementType: $int}}`), "3", "needs an ElementCount"},
	{withDefinitions(`{ID: 1, $typedef {IsConst: true, $array $int}}`), "3", "cannot be const"},
	{withDefinitions(`{ID: 1, $typedef {$pointer {$array $void}}}`), "3", "element has no size"},
	{withDefinitions(`{ID: 1, $typedef {Kind: ArrayType, ElementCount: 0x4000000000000000, ElementType: $int}}`), "3", "larger than"},
	{withDefinitions(`{ID: 1, Kind: StructDefinition}`), "3", "needs a Size"},
	{withDefinitions(`{ID: 1, Kind: StructDefinition, Size: 8, Fields: [{Offset: 0, Type: $void}]}`), "3", "has no size"},
	{withDefinitions(`{ID: 1, Kind: StructDefinition, Size: 8, Fields: [{Offset: 0xffffffffffffffff, Type: $int}]}`), "3", "ends past the Size"},
	{
		withDefinitions("{ID: 1, Kind: StructDefinition, Size: 8, Fields: [{Offset: 0, Name: a, Type: $int},\n {Offset: 2, Name: b, Type: $int}]}"), "4",
		"overlapping fields in struct_1: field b (4 bytes at offset 2) overlaps field a (4 bytes at offset 0) on line 3",
	},
	{withDefinitions(`{ID: 1, Kind: StructDefinition, Size: 8, Fields: [{Offset: 0, Type: $int}, {Offset: 0, Type: $int}]}`), "3", "Offset 0 is already listed"},
	{withDefinitions(`{ID: 1, Kind: UnionDefinition}`), "3", "at least one field"},
	{withDefinitions(`{ID: 1, Kind: UnionDefinition, Fields: [{Index: 1, Type: $int}]}`), "3", "no field of Index 0"},
	{withDefinitions(`{ID: 1, Kind: EnumDefinition, UnderlyingType: $int}`), "3", "at least one entry"},
	{withDefinitions(`{ID: 1, Kind: EnumDefinition, UnderlyingType: $float, Entries: [{Value: 0}]}`), "3", "Signed or Unsigned"},
	{withDefinitions(`{ID: 1, Kind: CABIFunctionDefinition}`), "3", "needs an ABI"},
	{withDefinitions(`{ID: 1, Kind: CABIFunctionDefinition, ABI: AAPCS}`), "3", "such as SystemV_x86_64"},
	{withDefinitions(`{ID: 1, $cabi, ReturnType: $void}`), "3", "leave the key out"},
	{withDefinitions(`{ID: 1, $cabi, ReturnType: {$pointer {$pointer {$array $int}}}}`), "3", "pointer to an array"},
	{withDefinitions(`{ID: 1, $cabi, Arguments: [{Index: 0, Type: {$array $int}}]}`), "3", "take or return an array"},
	{withDefinitions(`{ID: 1, $cabi, Arguments: [{Index: 0, Type: $void}]}`), "3", "argument 0 of cabifunction_1 has no size"},
	{withDefinitions(`{ID: 1, Kind: RawFunctionDefinition}`), "3", "needs an Architecture"},
	{withDefinitions(`{ID: 1, Kind: RawFunctionDefinition, Architecture: arm}`), "3", "the model is for x86_64"},
	{withDefinitions(`{ID: 1, $raw, Arguments: [{Location: eax_x86, Type: $int}]}`), "3", "not a register of x86_64"},
	{withDefinitions(`{ID: 1, $raw, Arguments: [{Location: rax_x86_64, Type: $wide}]}`), "3", "does not fit in rax_x86_64"},
	{withDefinitions(`{ID: 1, $raw, ReturnValues: [{Location: rax_x86_64, Type: {$array $int}}]}`), "3", "must hold a primitive"},
	{withDefinitions(`{ID: 1, $raw, StackArgumentsType: $int}`), "3", "StackArgumentsType must be a struct"},
}

func TestRejected(t *testing.T) {
	for _, c := range rejected {
		_, err := Load("m.yml", c.text)
		if err == nil || !strings.HasPrefix(err.Error(), "m.yml:"+c.line+":") || !strings.Contains(err.Error(), c.cause) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%.300s\ngives %v\nwant one error, on line %s: %s", c.text, err, c.line, c.cause)
		}
	}
}

func TestWarnings(t *testing.T) {
	const text = `Segments: [{StartAddress: "0:Generic64", VirtualSize: 8, FileSize: 4, IsExecutable: true`
	for _, c := range []struct{ text, want string }{
		{"Colour: red", `m.yml:1:1: unknown key "Colour" in the model is ignored`},
		{"Functions: [{Entry: '2:Code_arm'}]", "misaligned or too wide"},
		{"Functions: [{Entry: '0x100000000:Code_x86'}]", "misaligned or too wide"},
		{"Functions: [{Entry: '2:Generic64'}]", "not a code address"},
		{text + "}]\nFunctions: [{Entry: '4:Code_x86_64'}]", "not in the file-backed part"},
		{text + `}, {StartAddress: "7:Generic64", VirtualSize: 1}]`, "overlaps the one on line 1"},
		{`Segments: [{StartAddress: "0:Code_x86", VirtualSize: 1}]`, "Generic32 or Generic64"},
		{`Segments: [{StartAddress: "0:Generic32", VirtualSize: 1, FileSize: 2}]`, "at least its FileSize"},
		{withDefinitions(`{ID: 1, Kind: StructDefinition, Size: 4}`) + shorthand.Replace(text+", Type: <1-Struct>}]"), "a struct of its VirtualSize"},
		{withDefinitions(`{ID: 1, Kind: StructDefinition, Size: 8}`) + shorthand.Replace(text+", Type: <1-Struct>}]"), "CanContainCode"},
		{withDefinitions(`{ID: 1, Name: a, $typedef $int}`, `{ID: 2, Name: a, $typedef $int}`), `"a" is also used on line 3`},
		{withDefinitions(`{ID: 1, Name: a, $cabi, Arguments: [{Index: 0, Name: a, Type: $int}, {Index: 1, Name: a, Type: $int}]}`), "2 names clash"},
		{withDefinitions(`{ID: 1, Kind: CABIFunctionDefinition, ABI: Future}`) + "Version: 15", `unknown ABI "Future"`},
	} {
		if got := load(t, c.text).Warnings; len(got) != 1 || !strings.Contains(got[0], c.want) {
			t.Errorf("%s\nwarns %q, want %s", c.text, got, c.want)
		}
	}
}

func TestTypeStrings(t *testing.T) {
	for text, want := range map[string]string{
		"---\nKind:   PrimitiveType\nPrimitiveKind: Void\n...\n": "revng_type_base @ void 0",
		"{IsConst: true, $pointer {$array <7-Struct>}}": "revng_type_base @ struct_7 3|revng_type_layer @ 1 /array 2|" +
			"revng_type_layer @ 2 /pointer 8|revng_type_layer @ 3 /const 0",
		"{$array $void}": `revng_type_error @ "an array's element has no size"`,
		"{}":             `revng_type_error @ "a type needs the key Kind"`,
	} {
		b := facts.NewBuilder("a.ll", nil)
		StateTypeString(b, b.Entity("@g"), shorthand.Replace(text))
		if got := strings.Join(stated(t, b), "|"); got != want {
			t.Errorf("%s\ngives %s, want %s", text, got, want)
		}
	}
}

func TestRevngsOwnModels(t *testing.T) {
	for folder, count := range map[string]int{"valid": 28, "old-version": 4, "double-name": 4, "qualified-type": 3} {
		paths, _ := filepath.Glob(testtool.Shared(t, "data", "revng", folder, "*.yml"))
		if len(paths) < count {
			t.Fatalf("%s has %d models, not %d", folder, len(paths), count)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			switch m, err := Load(path, string(text)); {
			case folder == "qualified-type":
				if err == nil || !strings.Contains(err.Error(), "the Types format") {
					t.Errorf("%s is not refused by name: %v", path, err)
				}
			case err != nil:
				t.Error(err)
			default:
				checkSurvivesSaving(t, m)
				if slices.ContainsFunc(m.Warnings, func(w string) bool { return strings.Contains(w, "unknown") }) {
					t.Errorf("%q", m.Warnings)
				}
			}
		}
	}
}

// FuzzLoad checks that any text gets an error with its place, or is a model that survives saving.
func FuzzLoad(f *testing.F) {
	f.Add(everything)
	for _, c := range rejected {
		if len(c.text) < 600 {
			f.Add(c.text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		b := facts.NewBuilder("a.ll", nil)
		if StateTypeString(b, b.Entity("@g"), text); len(stated(t, b)) == 0 {
			t.Error("a type string gave neither a type nor an error")
		}
		if m, err := Load("m.yml", text); err == nil {
			checkSurvivesSaving(t, m)
		} else if !strings.HasPrefix(err.Error(), "m.yml:") {
			t.Errorf("the error has no place: %v", err)
		}
	})
}
