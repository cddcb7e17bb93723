// Package schema documents the predicates, from the comments on their declarations.
//
//	schema.go    entries, their row counts, and their text for a terminal
//	markdown.go  topics, and docs/predicates.md
//	source.go    the text of built-in rules, by name
package schema

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/vocabulary"
)

// Uncounted is the Rows of an entry that has not been counted.
const Uncounted = -1

// An Entry is the documentation of one predicate.
type Entry struct {
	engine.Predicate
	Meaning, Example string
	Rows             int
	user             bool
}

func newEntry(p engine.Predicate, user bool) Entry {
	meaning, example, _ := strings.Cut("\n"+p.Comment, "\nExample:")
	return Entry{Predicate: p, Meaning: oneLine(meaning), Example: oneLine(example), Rows: Uncounted, user: user}
}

func oneLine(text string) string { return strings.ReplaceAll(strings.TrimSpace(text), "\n", " ") }

// Entries returns the named predicate, or if name is empty all of them. Own are those of the user's rules.
func Entries(name string, own []engine.Predicate) ([]Entry, error) {
	if i := slices.IndexFunc(own, func(p engine.Predicate) bool { return p.Name == name }); i >= 0 {
		return []Entry{newEntry(own[i], true)}, nil
	}
	library, err := analysis.Library()
	if err != nil {
		return nil, err
	}
	names := library.Names()
	if name != "" {
		names, own = []string{name}, nil
	}
	var entries []Entry
	for _, name := range names {
		p, err := library.Describe(name)
		if err != nil {
			return nil, err
		}
		entries = append(entries, newEntry(p, false))
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return topicRank(a.Path) - topicRank(b.Path) })
	for _, p := range own {
		entries = append(entries, newEntry(p, true))
	}
	return entries, nil
}

// Kind returns stored, extensible, open, derived or user.
func (e *Entry) Kind() string {
	switch {
	case e.user:
		return "user"
	case e.Stored:
		return "stored"
	case e.NeedsMark:
		return "extensible"
	case e.Open:
		return "open"
	}
	return "derived"
}

func (e *Entry) joinColumns(text func(i int, c engine.Column) string) string {
	texts := make([]string, len(e.Columns))
	for i, c := range e.Columns {
		texts[i] = text(i, c)
	}
	return strings.Join(texts, ", ")
}

// ColumnNames returns, for example, Inst, Func, Opcode.
func (e *Entry) ColumnNames() string {
	return e.joinColumns(func(_ int, c engine.Column) string { return c.Name })
}

// Sorts returns, for example, /inst, /func, /name.
func (e *Entry) Sorts() string {
	return e.joinColumns(func(_ int, c engine.Column) string { return c.Sort })
}

// Count sets Rows. With a scope, a predicate that has no column for it to judge by is counted whole.
func (e *Entry) Count(ctx context.Context, a *analysis.Analysis) (err error) {
	if e.Stored && a.IsWhole(e.Name) {
		e.Rows = 0
		for _, m := range a.Facts.Modules() {
			e.Rows += m.Rows(e.Name)
		}
		return nil
	}
	variables := e.joinColumns(func(i int, _ engine.Column) string { return fmt.Sprint("C", i) })
	e.Rows, err = a.Count(ctx, analysis.Query{Text: e.Name + "(" + variables + ")", Public: e.user})
	return err
}

const width = 100

// Text returns entries under their topics. A lone entry comes with what its columns hold.
func Text(entries []Entry) string {
	var text strings.Builder
	for i, e := range entries {
		if len(entries) > 1 && (i == 0 || e.Path != entries[i-1].Path) {
			fmt.Fprintf(&text, "== %s\n\n", e.topic())
		}
		fmt.Fprintf(&text, "%s(%s)  [%s", e.Name, e.ColumnNames(), e.Kind())
		switch e.Rows {
		case Uncounted:
		case 1:
			text.WriteString(", 1 row")
		default:
			fmt.Fprintf(&text, ", %d rows", e.Rows)
		}
		text.WriteString("]\n" + wrap(e.Meaning, "    "))
		if e.Example != "" {
			text.WriteString("    Example: " + e.Example + "\n")
		}
		if len(entries) == 1 {
			text.WriteString("\n" + e.columnsText())
		} else if i < len(entries)-1 {
			text.WriteString("\n")
		}
	}
	return text.String()
}

// Names returns only the names of the entries, under their topics.
func Names(entries []Entry) string {
	var text strings.Builder
	var names []string
	for i, e := range entries {
		if names = append(names, e.Name); i == len(entries)-1 || e.Path != entries[i+1].Path {
			text.WriteString(e.topic() + "\n" + wrap(strings.Join(names, " "), "    "))
			names = nil
		}
	}
	return text.String()
}

// mostNames is enough for all of LLVM's opcodes.
const mostNames = 80

func (e *Entry) columnsText() string {
	widest := 0
	for _, c := range e.Columns {
		widest = max(widest, len(c.Name))
	}
	var text strings.Builder
	for _, c := range e.Columns {
		fmt.Fprintf(&text, "    %-*s  %s\n", widest, c.Name, c.Sort)
		names, partial := vocabulary.Of(e.Name, c.Name)
		if partial || len(names) > mostNames {
			names = append(names[:min(len(names), mostNames)], "...")
		}
		indent := strings.Repeat(" ", widest+8)
		text.WriteString(wrap(strings.Join(names, " "), indent))
	}
	return text.String()
}

func wrap(text, indent string) string {
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(word) < width {
			lines[last] = strings.TrimSuffix(lines[last], "\n") + " " + word + "\n"
		} else {
			lines = append(lines, indent+word+"\n")
		}
	}
	return strings.Join(lines, "")
}
