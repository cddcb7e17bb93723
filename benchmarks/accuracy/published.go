package main

import (
	"fmt"
	"io"
)

// publishedScores holds the measures of two papers, over parameters and results.
type publishedScores struct {
	trex, trexSizeOnly, conservative, pointerAccuracy share
	unanswered                                        int
}

// trexScore gives a point for each step that an answer passes, up to the first that it fails.
func trexScore(got, want cType) float64 {
	switch {
	case got.leaf == "" || got.class() == void && want.class() != void:
		return 0
	case (got.depth > 0) != (want.depth > 0):
		return 1
	case got.depth != want.depth:
		return 2
	case got.depth > 0:
		got.depth, want.depth = 0, 0
		return 3 + trexScore(got, want)
	case (got.leaf == record) != (want.leaf == record):
		return 3
	case got.leaf.isInteger() && want.leaf.isInteger() && got.bytes == want.bytes:
		if got.leaf == want.leaf || want.leaf == integer && got.leaf != integer {
			return 6
		}
		return 5
	case got.leaf == want.leaf && (got.leaf != float && !got.leaf.isInteger() || got.bytes == want.bytes):
		return 6
	}
	return 4
}

// covers reports whether an answer is the truth, or a vaguer type that includes it.
func covers(got cType, want trueField) bool {
	switch got.class() {
	case generic:
		return got.bytes >= want.bytes
	case integer:
		return want.class.isInteger() && got.bytes >= want.bytes
	}
	return fits(got, want, true)
}

// pointerAccuracy is the share of levels matched, where ending at the true depth is one more level.
func pointerAccuracy(got, want cType) float64 {
	matched := min(got.depth, want.depth)
	if got.depth == want.depth {
		matched++
	}
	return float64(matched) / float64(want.depth+1)
}

func (scores *publishedScores) add(t truth, sure, guessed answers) {
	for s, want := range t.slots {
		scores.trex.addScore(trexScore(guessed.slots[s], want))
		scores.trexSizeOnly.addScore(trexScore(cType{leaf: generic, bytes: want.size()}, want))
		got, answered := sure.slots[s]
		if !answered {
			scores.unanswered++
			continue
		}
		// No slot is a struct by value, and any pointer covers a pointer.
		scores.conservative.add(covers(got, trueField{bytes: want.size(), class: want.class()}))
		if want.depth > 0 {
			scores.pointerAccuracy.addScore(pointerAccuracy(got, want))
		}
	}
}

const publishedHeading = "                        slots      TRex size only  conserv.  pointers unanswered"

func (scores *publishedScores) print(out io.Writer, name string) {
	fmt.Fprintf(out, "%-22s%7.0f%10.2f%10.2f%10.1f%10.1f%11d\n", name, scores.trex.trials, scores.trex.mean(), scores.trexSizeOnly.mean(),
		100*scores.conservative.mean(), 100*scores.pointerAccuracy.mean(), scores.unanswered)
}
