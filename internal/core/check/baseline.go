package check

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/internal/core/input"
)

// An identity is what stays the same of a finding when lines move.
type identity struct {
	Check    string `json:"check"`
	Module   string `json:"module"`
	Function string `json:"function"`
	Message  string `json:"message"`
}

// An entry is a line of a baseline. The rows of --format json are entries too.
type entry struct {
	identity
	Location   string `json:"location"`
	Confidence string `json:"confidence"`
}

func entryOf(f Finding) entry {
	valid := printable.UTF8
	return entry{identity{valid(f.Check), valid(f.Module), valid(f.Function), valid(f.Message)}, valid(f.Location()), f.Confidence}
}

// A Baseline is a set of known findings. Each of its entries hides one finding.
type Baseline struct {
	entries []entry
	// ungraded holds the entries that have no confidence.
	ungraded map[identity]bool
}

// ReadBaseline reads a file of JSON lines.
func ReadBaseline(file string) (Baseline, error) {
	text, err := input.ReadText(file)
	if err != nil {
		return Baseline{}, err
	}
	baseline := Baseline{ungraded: map[identity]bool{}}
	for i, line := range strings.Split(text, "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		var e entry
		if err := json.Unmarshal([]byte(line), &e); err != nil || e.Check == "" || e.Module == "" {
			return Baseline{}, fmt.Errorf("%s:%d: a baseline has one JSON object a line, with check, module, function and message; "+
				"--write-baseline makes one", file, i+1)
		}
		baseline.entries = append(baseline.entries, e)
		if e.Confidence == "" {
			baseline.ungraded[e.identity] = true
		}
	}
	return baseline, nil
}

// BaselineText returns the baseline that hides the findings.
func BaselineText(findings []Finding) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, f := range findings {
		if err := encoder.Encode(entryOf(f)); err != nil {
			return nil, err
		}
	}
	return text.Bytes(), nil
}

// fresh returns the findings that the baseline does not hide. Of several that are alike, those that
// have not moved are hidden first, so that the new one is the one reported.
func (b Baseline) fresh(findings []Finding) []Finding {
	findings = b.withoutKnownSinks(findings)
	inPlace, alike := map[entry]int{}, map[entry]int{}
	for _, e := range b.entries {
		if !e.namesSink() {
			inPlace[e.graded()]++
			alike[e.graded().anywhere()]++
		}
	}
	var moved, fresh []Finding
	for _, f := range findings {
		if e := b.entryOf(f); inPlace[e] > 0 {
			inPlace[e]--
			alike[e.anywhere()]--
		} else {
			moved = append(moved, f)
		}
	}
	for _, f := range moved {
		if e := b.entryOf(f).anywhere(); alike[e] > 0 {
			alike[e]--
		} else {
			fresh = append(fresh, f)
		}
	}
	return fresh
}

// graded keeps only whether the confidence is low. An entry for a finding that was not shown must not
// hide one that is, nor be spent on one that is not.
func (e entry) graded() entry {
	if e.Confidence != Low {
		e.Confidence = High
	}
	return e
}

func (e entry) anywhere() entry {
	e.Location = ""
	return e
}

// entryOf returns the entry that would hide a finding. Entries without a confidence hide any.
func (b Baseline) entryOf(f Finding) entry {
	e := entryOf(f)
	if b.ungraded[e.identity] {
		e.Confidence = High
	}
	return e.graded()
}

// Outdated reports whether the baseline was written before findings had a confidence.
func (b Baseline) Outdated() bool { return len(b.ungraded) > 0 }

// sinkPhrase comes before the callee in the messages of the checks that used to report the call that takes a size.
const sinkPhrase = " the size of "

// namesSink reports whether an entry is from a release that put these findings at their sinks.
func (e entry) namesSink() bool {
	return e.Confidence == "" && slices.Contains([]string{"negative-size", "truncated-size", "narrow-multiply"}, e.Check)
}

// withoutKnownSinks drops each finding that reaches the sink of an outdated entry. An entry stands
// for one call: that at its line and column or, if lines have moved, the next like it in its function.
func (b Baseline) withoutKnownSinks(findings []Finding) []Finding {
	type call struct{ module, function, callee string }
	sinks := map[call]map[facts.Value]Place{}
	for _, f := range findings {
		for _, sink := range f.sinks {
			key := call{printable.UTF8(sink.Module), printable.UTF8(sink.Function), printable.UTF8(sink.Note)}
			if sinks[key] == nil {
				sinks[key] = map[facts.Value]Place{}
			}
			sinks[key][sink.Entity] = sink.Place
		}
	}
	// The location is compared without its folder, which those releases left out.
	known := map[call]map[string]bool{}
	for _, e := range b.entries {
		if _, callee, _ := strings.Cut(e.Message, sinkPhrase); e.namesSink() {
			key := call{e.Module, e.Function, callee}
			if known[key] == nil {
				known[key] = map[string]bool{}
			}
			known[key][path.Base(e.Location)] = true
		}
	}
	hidden := map[facts.Value]bool{}
	for key, locations := range known {
		var moved []facts.Value
		unmatched := maps.Clone(locations)
		for _, sink := range slices.Sorted(maps.Keys(sinks[key])) {
			if location := path.Base(sinks[key][sink].Location()); locations[location] {
				hidden[sink] = true
				delete(unmatched, location)
			} else {
				moved = append(moved, sink)
			}
		}
		for _, sink := range moved[:min(len(moved), len(unmatched))] {
			hidden[sink] = true
		}
	}
	return slices.DeleteFunc(findings, func(f Finding) bool {
		return slices.ContainsFunc(f.sinks, func(sink Step) bool { return hidden[sink.Entity] })
	})
}
