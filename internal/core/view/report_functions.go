package view

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/internal/core/analysis"
)

type functionEntry struct {
	Name              string   `json:"name"`
	Symbol            string   `json:"symbol"`
	Module            string   `json:"module"`
	Instructions      int      `json:"instructions"`
	Casts             int      `json:"casts"`
	InstructionPrefix string   `json:"instructionPrefix"` // with a position, an instruction's printed name
	Parameters        []string `json:"parameters,omitempty"`
}

// A body holds a function's lines, in lists and maps by line. They are most of the file.
type body struct {
	Texts     []string           `json:"texts"`
	Kinds     []int              `json:"kinds"`
	Positions []int              `json:"positions"`
	Locations []int              `json:"locations"`
	Notes     [][]noteEntry      `json:"notes"`
	Addresses map[int]string     `json:"addresses"`
	Sources   map[int]sourceLine `json:"sources"`
	Callees   map[int][]int      `json:"callees"`
	Callers   []place            `json:"callers"`
}

type sourceLine struct {
	Place string `json:"place"`
	Text  string `json:"text"`
}

// A noteEntry starts with a shape, a subject and a slot. The reasons follow.
type noteEntry [][]int

// A shape is what many notes have in common.
type shape struct {
	Role   role   `json:"role"`
	Type   int    `json:"type"`
	Actual int    `json:"actual"`
	Cast   string `json:"cast,omitempty"`
	Rule   string `json:"rule,omitempty"`
}

func (r *reporter) addFunction(f *function) {
	entry := functionEntry{Name: f.name(), Symbol: printable.Line(f.symbol), Module: printable.Line(f.module)}
	for row := range r.parameters.of(f.entity) {
		r.places[row[2]] = place{len(r.Functions), 0}
		entry.Parameters = append(entry.Parameters, r.Text(row[2]))
	}
	for i, l := range f.lines {
		r.places[l.entity] = place{len(r.Functions), i}
		if l.kind == instruction {
			entry.Instructions++
		}
		if l.kind == instruction && i == len(f.lines)-1 {
			entry.InstructionPrefix = strings.TrimSuffix(r.Text(l.entity), strconv.Itoa(l.position))
		}
		for _, n := range l.notes {
			if n.cast != "" {
				entry.Casts++
			}
		}
	}
	r.Functions = append(r.Functions, entry)
}

// fillBody writes one function's body, and enters it among the callers in the others.
func (r *reporter) fillBody(bodies []body, number int, f *function) {
	b := &bodies[number]
	b.Addresses, b.Sources, b.Callees = map[int]string{}, map[int]sourceLine{}, map[int][]int{}
	var last sourceLine
	for i, l := range f.lines {
		at := r.Locate(l.entity)
		b.Texts, b.Kinds, b.Positions = append(b.Texts, l.text), append(b.Kinds, r.strings.of(string(l.kind))), append(b.Positions, l.position)
		b.Locations, b.Notes = append(b.Locations, r.strings.of(shownLocation(at))), append(b.Notes, r.noteEntries(l))
		if l.address != "" {
			b.Addresses[i] = l.address
		}
		source := sourceLine{printable.Line(fmt.Sprint(path.Base(at.File), ":", at.Position)), r.sources.line(f.module, at)}
		if source.Text != "" && source != last || l.kind == label {
			if last = source; source.Text != "" {
				b.Sources[i] = source
			}
		}
		for row := range r.callees.of(l.entity) {
			if callee, shown := r.places[row[1]]; shown {
				b.Callees[i] = append(b.Callees[i], callee[0])
				bodies[callee[0]].Callers = append(bodies[callee[0]].Callers, place{number, i})
			}
		}
	}
}

// shownLocation leaves out a line of the IR, which is the text at hand.
func shownLocation(at analysis.Location) string {
	if at.Unit < analysis.Address {
		return ""
	}
	return printable.Line(at.String())
}

func (r *reporter) noteEntries(l line) (entries []noteEntry) {
	for _, n := range l.notes {
		s := shape{Role: n.role, Type: r.typeNumber(n.typ), Cast: n.cast, Rule: n.rule}
		var reasons [][]int
		if n.role == valueRole {
			reasons = r.messages(&r.valueReasons, n.value)
		} else {
			reasons = r.messages(&r.useReasons, l.entity, r.Facts.Int(n.slot))
		}
		if n.actual != facts.None {
			s.Actual = r.typeNumber(n.actual)
		}
		entries = append(entries, append(noteEntry{{r.shapes.of(s), r.strings.of(n.subject), n.slot}}, reasons...))
	}
	return entries
}
