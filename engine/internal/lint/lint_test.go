package lint

import (
	"fmt"
	"strings"
	"testing"

	"github.com/irlog/irlog/engine/internal/lang"
)

const schema = `
Decl function(Func, Name) descr [extensional()] bound [/func, /string].
Decl inst(Inst, Func, Opcode) descr [extensional()] bound [/inst, /func, /name].
Decl inst_flag(Inst, Flag) descr [extensional()] bound [/inst, /name].
Decl inst_predicate(Inst, Predicate) descr [extensional()] bound [/inst, /name].
Decl operand(Inst, Index, Value) descr [extensional()] bound [/inst, /number, /value].
Decl pointer_size(Module, Bytes) descr [extensional()] bound [/module, /number].
Decl calls(Inst, Func) descr [extensional()] bound [/inst, /func].
Decl finding(Check, Inst, Message) descr [open()] bound [/any, /inst, /any].
Decl override_type(Inst, Index, Type) descr [open()] bound [/inst, /number, /type].
Decl check_description(Check, Severity) descr [open()] bound [/any, /name].
Decl sign(Inst, Kind) bound [/inst, /name].
opcode_sign(/sdiv, /signed).
opcode_sign(/udiv, /unsigned).
sign(I, Kind) :- inst(I, _, Opcode), opcode_sign(Opcode, Kind).
`

var vocabularies = map[string]Vocabulary{
	"inst":              {Names: strings.Fields("/add /sub /mul /shl /sdiv /udiv /srem /urem /call /load /store /icmp /freeze /OpFunction")},
	"inst_flag":         {Names: []string{"/nsw", "/volatile"}, Partial: true},
	"inst_predicate":    {Names: []string{"/slt", "/ult"}},
	"check_description": {Names: []string{"/error", "/warning"}},
}

func check(t *testing.T, text string) string {
	t.Helper()
	library, err := lang.NewLibrary([]*lang.File{{Path: "schema.mg", Text: schema}})
	if err != nil {
		t.Fatal(err)
	}
	unit, err := lang.Parse(&lang.File{Path: "a.mg", Text: text})
	if err != nil {
		t.Fatal(err)
	}
	run := func(withRules bool) (string, bool) {
		program, err := lang.Compile(lang.Request{Library: library, Units: []*lang.Unit{unit}, HasRows: func(string) bool { return withRules }})
		if err != nil {
			t.Fatal(err)
		}
		subject := Subject{
			Program: program, Library: library, Rules: func(r *lang.Rule) bool { return r.ByUser }, Clauses: unit.Clauses,
			Vocabulary: func(predicate, column string) Vocabulary {
				if column == "Check" {
					return Vocabulary{}
				}
				return vocabularies[predicate]
			},
			Holds: func(_ string, _ int, name string) bool { return name == "/nuw" },
		}
		var lines []string
		for _, w := range Check(subject) {
			lines = append(lines, fmt.Sprintf("%d:%d: %s", w.Pos.Line, w.Pos.Column, w.Message))
		}
		return strings.Join(lines, "\n"), NeedsRules(program, subject.Rules)
	}
	full, _ := run(true)
	if quick, needsRules := run(false); !needsRules && quick != full {
		t.Errorf("%s\nwithout built-in rules: %s\nwith them: %s", text, quick, full)
	}
	return full
}

func TestSlips(t *testing.T) {
	for _, c := range [][2]string{
		{`p(I) :- inst(I, F, /sdiv).`, `1:17: F is used only once; write _ if any value will do`},
		{"p(I, Func) :- inst(I, Func, _), # Fnuc\n  function(Fnuc, \"main\").", "2:3: cross product: nothing joins function(Fnuc, \"main\") to inst(I, Func, _), so every row of one is paired with every row of the other\n2:12: Fnuc is used only once; did you mean Func?"},
		{`p(I) :- inst(I, _, /sdvi).`, `1:20: column Opcode of inst never holds /sdvi; did you mean /sdiv?`},
		{`p(I) :- inst(I, _, /SDIV).`, `1:20: column Opcode of inst never holds /SDIV; did you mean /sdiv?`},
		{`p(I) :- inst(I, _, /division).`, `1:20: column Opcode of inst never holds /division`},
		{`p(I) :- inst(I, _, _), !inst(I, _, /cal).`, `1:36: column Opcode of inst never holds /cal; did you mean /call?`},
		{`p(I) :- inst(I, _, Op), Op = /sdvi .`, `1:30: column Opcode of inst never holds /sdvi; did you mean /sdiv?`},
		{`p(I) :- inst(I, _, Op), Op != /sdvi .`, `1:31: column Opcode of inst never holds /sdvi; did you mean /sdiv?`},
		{`p(I) :- inst(I, _, Op), :list:member(Op, [/sdiv, /udvi]).`, `1:50: column Opcode of inst never holds /udvi; did you mean /udiv?`},
		{"d(/sdiv).\nd(/udvi).\ne(X) :- d(X).\np(I) :- inst(I, _, Op), e(Op).", `2:3: column Opcode of inst never holds /udvi; did you mean /udiv?`},
		{"op(I, Op) :- inst(I, _, Op).\np(I) :- op(I, /sdvi).", `2:15: column Op of op never holds /sdvi; did you mean /sdiv?`},
		{`p(I) :- sign(I, /singed).`, `1:17: column Kind of sign never holds /singed; did you mean /signed?`},
		{`p(I) :- sign(I, /float).`, `1:17: column Kind of sign never holds /float; its names are /signed, /unsigned`},
		{`p(I) :- inst_flag(I, /volatil).`, `1:22: column Flag of inst_flag is not known to hold /volatil; did you mean /volatile?`},
		{`check_description(/mine, /eror).`, `1:26: column Severity of check_description never holds /eror; did you mean /error?`},
		{`p(I) :- inst(I, _, "sdiv").`, `1:20: column Opcode of inst holds names, never the string "sdiv"; did you mean /sdiv?`},
		{`p(F) :- function(F, /main).`, `1:21: column Name of function holds strings, never the name /main; did you mean "main"?`},
		{`p(V) :- operand(_, "1", V).`, `1:20: column Index of operand holds numbers, never the string "1"; did you mean 1?`},
		{`p(I) :- calls(I, "malloc").`, `1:18: column Func of calls holds functions, and "malloc" is the printed name of none, as those start with a module's path; to go by a symbol, join with function(F, "malloc")`},
		{`p(I) :- inst(I, _, /sdiv.).`, `1:20: the name /sdiv. has swallowed a full stop; write /sdiv, with a space before a full stop that ends the rule`},
		{`p(I) :- inst(I, _, _), function(I, _).`, `1:33: I joins unlike columns, which never match: column Inst of inst holds instructions, and column Func of function holds functions`},
		{`p(I) :- inst(I, _, Op), !function(_, Op).`, `1:38: Op joins unlike columns, which never match: column Opcode of inst holds names, and column Name of function holds strings`},
		{`p(I) :- operand(I, N, V), N = V.`, `1:27: this comparison joins unlike columns, which never match: column Index of operand holds numbers, and column Value of operand holds values`},
		{`p(I) :- inst(I, _, X), inst_predicate(I, X).`, `1:42: X joins unlike columns, which never match: column Opcode of inst and column Predicate of inst_predicate have no name in common`},
		{`finding(/mine, F, "no") :- function(F, _).`, `1:16: column Inst of finding holds instructions, but F comes from where column Func of function holds functions`},
		{`findings(/mine, I, "no") :- inst(I, _, _).`, `1:1: findings is a new predicate, which nothing reads; did you mean finding?`},
		{`overide_type(I, 0, "int32_t") :- inst(I, _, _).`, `1:1: overide_type is a new predicate, which nothing reads; did you mean override_type?`},
		{`call(I, F) :- inst(I, F, _).`, `1:1: call is one letter from the built-in calls, and does not add to it; choose another name, or declare it with Decl`},
		{"reach(F) :- function(F, _).\nrech(G) :- reach(F), inst(I, F, _), calls(I, G).", `2:1: rech is a new predicate, which nothing reads; did you mean reach?`},
		{`p(A, B) :- inst(A, _, /add), inst(B, _, /mul), A != B.`, `1:30: cross product: nothing joins inst(B, _, /mul) to inst(A, _, /add), so every row of one is paired with every row of the other`},
	} {
		if got := check(t, c[0]); got != c[1] {
			t.Errorf("%s\ngot  %s\nwant %s", c[0], got, c[1])
		}
	}
}

func TestCorrectRulesAreQuiet(t *testing.T) {
	for _, text := range []string{
		`p(I) :- inst(I, _, /freeze).`,
		`p(I) :- inst_flag(I, /nuw).`,
		`p(Name) :- inst(F, _, /OpFunction), function(F, Name).`,
		`p(I) :- inst_flag(I, /brand_new).`,
		`p(I) :- sign(I, /signed).`,
		`p(I) :- calls(I, "a.ll:@malloc").`,
		`n(F, C) :- inst(I, F, Op) |> do fn:group_by(F), let C = fn:count().`,
		`p(I, M) :- operand(I, N, _) |> let M = fn:plus(N, 1).`,
		`override_type(I, 0, "int32_t") :- inst(I, _, /add).`,
		`override_type(I, 0, T) :- inst(I, _, /add), T = {/primitive: /signed, /bytes: 4}.`,
		`finding("mine", I, {/text: ["operand ", N]}) :- operand(I, N, _).`,
		`finding(/mine, V, "loaded") :- operand(_, 0, V), inst(V, _, /load).`,
		"limit(4).\np(I) :- limit(Most), operand(I, N, _), N > Most.",
		`p(I, B) :- pointer_size(_, B), inst(I, _, /load).`,
		"root(F) :- function(F, \"main\").\nothers(G) :- root(F), function(G, _), F != G.",
		"edge(F, G) :- inst(I, F, _), calls(I, G).\napart(F, G) :- function(F, _), function(G, _), !edge(F, G).",
		"is_sdiv(I) :- inst(I, _, /sdiv).\nis_udiv(I) :- inst(I, _, /udiv).\nis_div(I) :- is_sdiv(I).",
		"caller(F) :- inst(_, F, /call).\ncallee(G) :- caller(F), inst(I, F, _), calls(I, G).",
		"call(I) :- inst(I, _, /call).\np(I) :- call(I).",
		"Decl call(I).\ncall(I) :- inst(I, _, /call).",
		"s(/sdiv).\ns(/slt).\np(I) :- s(X), inst(I, _, X).\np(I) :- s(X), inst_predicate(I, X).",
		"Decl given(Name).\np(1) :- given(/anything).",
	} {
		if got := check(t, text); got != "" {
			t.Errorf("%s\ngot %s", text, got)
		}
	}
}
