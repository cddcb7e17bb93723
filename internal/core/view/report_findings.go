package view

import (
	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/internal/core/check"
)

type findingEntry struct {
	Check      string      `json:"check"`
	Severity   string      `json:"severity"`
	Confidence string      `json:"confidence"`
	Message    string      `json:"message"`
	Location   string      `json:"location"`
	Place      place       `json:"place"`
	Path       []stepEntry `json:"path"`
}

type stepEntry struct {
	Text     string `json:"text"`
	Location string `json:"location"`
	Source   string `json:"source,omitempty"`
	Place    *place `json:"place,omitempty"` // nil outside the functions that are shown
}

func (r *reporter) addFindings(f *function) {
	for _, l := range f.lines {
		for _, found := range l.findings {
			entry := findingEntry{
				Check: printable.Line(found.Check), Severity: found.Severity, Confidence: found.Confidence, Message: printable.Line(found.Message),
				Location: printable.Line(found.Location()), Place: r.places[l.entity], Path: []stepEntry{},
			}
			for _, step := range found.Path {
				entry.Path = append(entry.Path, r.stepEntry(step))
			}
			if described := check.Find(r.checks, found.Check); described != nil {
				r.Checks[entry.Check] = printable.Line(described.Summary)
			}
			r.Findings = append(r.Findings, entry)
		}
	}
}

func (r *reporter) stepEntry(step check.Step) stepEntry {
	at := r.Locate(step.Entity)
	entry := stepEntry{Text: printable.Line(step.Note), Location: printable.Line(at.String())}
	entry.Source = r.sources.line(step.Module, at)
	if shown, ok := r.places[step.Entity]; ok {
		entry.Place = &shown
	}
	return entry
}
