package analysis

import (
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/ctype"
)

// Text returns a value as commands print it: a string as it is, an entity by name, a type as C
// spells it, a message as its parts joined, and anything else as Mangle writes it.
func (a *Analysis) Text(v facts.Value) string {
	switch c := a.Facts.Get(v); c.Kind {
	case facts.String, facts.Name:
		return c.Text
	case facts.Entity, facts.Struct:
		if text := (notation{a}).Spell(v); text != "" {
			return text
		}
	}
	return a.engine.Source(v)
}

// Word is [Analysis.Text] without the slash of a name, for columns such as opcode.
func (a *Analysis) Word(v facts.Value) string {
	if c := a.Facts.Get(v); c.Kind == facts.Name {
		return strings.TrimPrefix(c.Text, "/")
	}
	return a.Text(v)
}

// A notation writes and reads the values of an analysis for its engine.
type notation struct{ *Analysis }

func (n notation) Spell(v facts.Value) string {
	if v.IsEntity() {
		name, err := n.Facts.EntityName(v)
		if err != nil {
			n.fault.CompareAndSwap(nil, &err)
		}
		return name
	}
	if n.options.Bare {
		return ""
	}
	if spelling, isType := ctype.Spell(&n.Facts.Symbols, v); isType {
		return spelling
	}
	var message strings.Builder
	if parts, isMessage := n.Facts.Field(v, n.Facts.Name("/text")); isMessage && len(n.Facts.Get(v).Parts) == 2 {
		for _, part := range n.Facts.Get(parts).Parts {
			message.WriteString(n.Word(part))
		}
	}
	return message.String()
}

func (n notation) IsType(v facts.Value) bool {
	_, isType := ctype.Spell(&n.Facts.Symbols, v)
	return isType
}
