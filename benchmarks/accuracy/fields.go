package main

import (
	"fmt"
	"io"
	"slices"
)

// fieldScores counts each field once for every pointer parameter that it lies behind.
type fieldScores struct {
	precision, recall             share
	placedPrecision, placedRecall share // of offset and size alone
}

// fits reports whether an answer has a field's size and, if exact is set, its class.
func fits(got cType, want trueField, exact bool) bool {
	sameClass := got.class() == want.class || want.class == integer && got.class().isInteger()
	return got.size() == want.bytes && (sameClass || !exact)
}

// at returns what truly lies at an offset behind a pointer. Any other pointee than a struct may be an array.
func (t truth) at(p cType, offset int) []trueField {
	p.depth--
	switch {
	case p.class() == record:
		return t.layouts[p.record][offset]
	case p.size() > 0 && offset%p.size() == 0:
		return []trueField{{p.size(), p.class(), notAccessed}}
	}
	return nil
}

func (scores *fieldScores) add(t truth, guessed answers) {
	for s, want := range t.slots {
		// The source says nothing of what lies behind a void *.
		if s.name == "return" || want.depth == 0 || want.depth == 1 && want.leaf == void {
			continue
		}
		got := guessed.slots[s]
		isStruct := func(c cType) bool { return c.depth == 1 && c.leaf == record }
		if isStruct(want) || isStruct(got) {
			scoreFields(t, want, guessed.behind(got), true, &scores.precision, &scores.recall)
			scoreFields(t, want, guessed.behind(got), false, &scores.placedPrecision, &scores.placedRecall)
		}
	}
}

func scoreFields(t truth, want cType, claims []answerField, exact bool, precision, recall *share) {
	found := map[int]bool{}
	if want.depth == 1 {
		for _, fields := range t.layouts[want.record] {
			for _, f := range fields {
				found[f.group] = false
			}
		}
	}
	for _, claim := range claims {
		there, right := t.at(want, claim.offset), false
		if slices.ContainsFunc(there, func(f trueField) bool { return f.class == bitField }) {
			continue // the size of a bit field's storage is the compiler's choice
		}
		for _, f := range there {
			if fits(claim.cType, f, exact) {
				right, found[f.group] = true, true
			}
		}
		precision.add(right)
	}
	delete(found, notAccessed)
	for _, hit := range found {
		recall.add(hit)
	}
}

const fieldsHeading = "                       fields precision    recall   offset and size alone"

func (scores *fieldScores) print(out io.Writer, name string) {
	fmt.Fprintf(out, "%-22s%7.0f%10.1f%10.1f%10.1f%10.1f\n", name, scores.recall.trials,
		100*scores.precision.mean(), 100*scores.recall.mean(), 100*scores.placedPrecision.mean(), 100*scores.placedRecall.mean())
}
