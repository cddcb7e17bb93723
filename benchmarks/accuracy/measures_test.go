package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTRexScore(t *testing.T) {
	for _, test := range []struct {
		truth, answer string
		want          float64
	}{
		{"int32_t", "int32_t", 6}, {"int32_t", "uint32_t", 5}, {"int32_t", "number32_t", 5}, {"int32_t", "generic32_t", 4},
		{"int32_t", "int64_t", 4}, {"int32_t", "void *", 1}, {"int32_t *", "int32_t *", 9}, {"int32_t *", "uint32_t *", 8},
		{"int32_t *", "int32_t **", 2}, {"int32_t *", "int64_t", 1}, {"int32_t *", "void *", 3}, {"cell *", "node *", 9},
		{"cell *", "int8_t *", 6}, {"void *", "void *", 9},
	} {
		if got := trexScore(parseType(test.answer), parseType(test.truth)); got != test.want {
			t.Errorf("%s for %s scores %v, want %v", test.answer, test.truth, got, test.want)
		}
	}
	if got := trexScore(cType{}, parseType("int32_t")); got != 0 {
		t.Errorf("no answer scores %v, want 0", got)
	}
}

func TestRetypdMeasures(t *testing.T) {
	for answer, want := range map[string]bool{"int32_t": true, "number32_t": true, "generic64_t": true, "uint32_t": false, "number16_t": false} {
		if got := covers(parseType(answer), trueField{bytes: 4, class: signed}); got != want {
			t.Errorf("%s covers int32_t: %v, want %v", answer, got, want)
		}
	}
	for answer, want := range map[string]float64{"int64_t": 0, "void *": 1.0 / 3, "void **": 1, "void ***": 2.0 / 3} {
		if got := pointerAccuracy(parseType(answer), parseType("int8_t **")); got != want {
			t.Errorf("%s for int8_t ** scores %v, want %v", answer, got, want)
		}
	}
}

func TestFieldsAndClasses(t *testing.T) {
	path := filepath.Join(t.TempDir(), "case.truth")
	const text = "field\t0\t0\t4\tsigned\t0\nfield\t0\t4\t2\tunsigned\t4\nfield\t0\t6\t2\tunsigned\t4\nfield\t0\t8\t8\tpointer\t8\n" +
		"field\t0\t16\t8\tpointer\t-1\nslot\tf\targ0\tpointer\t8\t1\tstruct\t24\t0\nslot\tf\treturn\tunsigned\t4\t0\tunsigned\t4\t-1\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	known, err := readTruth(path)
	if err != nil {
		t.Fatal(err)
	}
	guessed := answers{
		slots: map[slot]cType{{"f", "arg0"}: parseType("node *"), {"f", "return"}: parseType("int32_t")},
		fields: map[string][]answerField{"node": {
			{0, parseType("uint32_t")}, {4, parseType("uint16_t[2]")}, {16, parseType("node *")}, {24, parseType("int8_t")},
		}},
	}
	var fields fieldScores
	fields.add(known, guessed)
	if want := (fieldScores{share{2, 4}, share{1, 3}, share{3, 4}, share{2, 3}}); fields != want {
		t.Errorf("fields score %v, want %v", fields, want)
	}
	classes := classScores{}
	classes.add(known, answers{slots: map[slot]cType{{"f", "arg0"}: parseType("void *")}}, guessed, true)
	if want := (classFigures{{1, 2}, {1, 2}, {1, 2}, {1, 1}}); *classes["all"] != want {
		t.Errorf("classes score %v, want %v", *classes["all"], want)
	}
}
