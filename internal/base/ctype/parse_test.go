package ctype

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/irlog/irlog/facts"
)

var testNames = []string{"cell", "cell_list", "constant", "vector<int, std::allocator<int> >", "&[u8]", "(i32, u8)", "{closure_env#0}"}

func testDefinitions(s *facts.Symbols) func(string) []facts.Value {
	table := map[string][]facts.Value{}
	for i, name := range append([]string{"twin", "twin", "uint8_t"}, testNames...) {
		table[name] = append(table[name], Make(s, Type{Form: Defined, Of: s.String(fmt.Sprint(i)), Name: name}))
	}
	return func(name string) []facts.Value { return table[name] }
}

func drawType(t *rapid.T, s *facts.Symbols, depth int) facts.Value {
	forms := []Form{Primitive, Defined, Pointer, Pointer, Array, Array, Vector, Scalable, Matrix, Values}
	if depth == 0 {
		forms = forms[:2]
	}
	level := Type{Form: rapid.SampledFrom(forms).Draw(t, "form"), Count: rapid.Int64Range(0, 3).Draw(t, "count"), Rows: 3}
	switch level.Form {
	case Primitive:
		level.Of = s.Name(rapid.SampledFrom([]string{"/generic", "/pointer_or_number", "/number", "/signed", "/unsigned", "/float"}).Draw(t, "kind"))
		level.Bytes = 1 << level.Count
	case Defined:
		level, _ = Split(s, testDefinitions(s)(rapid.SampledFrom(testNames).Draw(t, "name"))[0])
	case Values:
		level.Of = s.List(drawType(t, s, depth-1), drawType(t, s, depth-1))
	default:
		level.Of, level.Bytes = drawType(t, s, depth-1), rapid.SampledFrom([]int64{0, 0, 4}).Draw(t, "bytes")
	}
	// As in C, const on an array is const on its element.
	if level.Form != Array && rapid.Bool().Draw(t, "const") {
		level = Type{Form: Const, Of: Make(s, level)}
	}
	return Make(s, level)
}

func TestParseInvertsSpell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := &facts.Symbols{}
		want := drawType(t, s, 5)
		spelling, _ := Spell(s, want)
		if got, err := Parse(s, spelling, testDefinitions(s)); err != nil || got != want {
			t.Fatalf("%s parses as another type: %v", spelling, err)
		}
	})
}

func TestParse(t *testing.T) {
	for spelling, want := range map[string]string{
		"void":                              "void",
		" bool ":                            "bool",
		"cell*const":                        "cell *const",
		"int8_t const*":                     "const int8_t *",
		"float80_t ( * ) [ 4 ]":             "float80_t (*)[4]",
		"vector<int32_t,4>":                 "vector<int32_t, 4>",
		"":                                  "expected a type at its end",
		"int":                               "no primitive or definition is named int",
		"int24_t":                           "no primitive or definition is named int24_t",
		"cells *":                           "no primitive or definition is named cells",
		"twin *":                            "2 different definitions are named twin",
		"cell x":                            `expected the end before "x"`,
		"cell[x]":                           `expected a number before "x]"`,
		"cell ()":                           `expected "*" before ")"`,
		"cell *__ptr7":                      "a pointer cannot have 7 bits",
		"{cell cell}":                       `expected "," before "cell}"`,
		"vector<cell, 4":                    `expected ">" at its end`,
		"void" + strings.Repeat("*", 201):   "it is nested more than 200 levels deep",
		"cell" + strings.Repeat("[1]", 201): "it is nested more than 200 levels deep",
		"{cell" + strings.Repeat("*", 150) + ", cell}" + strings.Repeat("*", 150): "it is nested more than 200 levels deep",
		"{cell *" + strings.Repeat(", cell *", 300) + "}":                         "{cell *" + strings.Repeat(", cell *", 300) + "}",
		strings.Repeat("{", 500):                                                  "it is nested more than 200 levels deep",
	} {
		s := &facts.Symbols{}
		var got string
		if v, err := Parse(s, spelling, testDefinitions(s)); err != nil {
			_, got, _ = strings.Cut(err.Error(), " is not a type: ")
		} else {
			got, _ = Spell(s, v)
		}
		if got != want {
			t.Errorf("Parse(%q) gives %q, want %q", spelling, got, want)
		}
	}
}

func TestPrimitiveWinsOverTypedefOfItsName(t *testing.T) {
	s := &facts.Symbols{}
	if got, err := Parse(s, "uint8_t", testDefinitions(s)); err != nil || got != MakePrimitive(s, "/unsigned", 1) {
		t.Errorf("uint8_t is not the primitive: %v", err)
	}
}
