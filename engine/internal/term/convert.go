// Package term gives Mangle's constants, functions and built-in predicates their meaning on
// [facts.Value]s. The common ones are computed directly, and the rest by Mangle's own code.
package term

import (
	"math"
	"strconv"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
	"github.com/irlog/irlog/facts"
)

// Terms converts between the two forms of constant.
type Terms struct {
	*facts.Symbols
	// Spell gives the text of an entity or a struct, for messages and fn:string:concat.
	Spell   func(facts.Value) string
	Extents *Extents
	// Place, if set, orders entities in place of their numbers.
	Place func(entity facts.Value) int64
	// NumberedEntities makes entities numbers rather than names, so that Mangle's engine can order them.
	NumberedEntities bool
}

const (
	entityPrefix = "/irlog.entity/"
	entityBase   = 0x5a3c96e1 << 32
)

// Value returns the value of a Mangle constant.
func (t Terms) Value(c ast.Constant) facts.Value {
	var parts []facts.Value
	entry := func(key, value ast.Constant) error {
		parts = append(parts, t.Value(key), t.Value(value))
		return nil
	}
	end := func() error { return nil }
	switch c.Type {
	case ast.NameType:
		if digits, found := strings.CutPrefix(c.Symbol, entityPrefix); found {
			if id, err := strconv.ParseInt(digits, 10, 31); err == nil {
				return t.Intern(facts.Constant{Kind: facts.Entity, Bits: id})
			}
		}
		return t.Name(c.Symbol)
	case ast.StringType:
		return t.String(c.Symbol)
	case ast.BytesType:
		return t.Intern(facts.Constant{Kind: facts.Bytes, Text: c.Symbol})
	case ast.Float64Type:
		return t.Intern(facts.Constant{Kind: facts.Float, Bits: c.NumValue})
	case ast.TimeType:
		return t.Intern(facts.Constant{Kind: facts.Time, Bits: c.NumValue})
	case ast.DurationType:
		return t.Intern(facts.Constant{Kind: facts.Duration, Bits: c.NumValue})
	case ast.PairShape:
		first, second, _ := c.PairValue()
		return t.Intern(facts.Constant{Kind: facts.Pair, Parts: []facts.Value{t.Value(first), t.Value(second)}})
	case ast.ListShape:
		items, _ := c.ListSeq()
		for item := range items {
			parts = append(parts, t.Value(item))
		}
		return t.List(parts...)
	case ast.MapShape:
		_, _ = c.MapValues(entry, end)
		return t.Intern(facts.Constant{Kind: facts.Map, Parts: parts})
	case ast.StructShape:
		_, _ = c.StructValues(entry, end)
		return t.Struct(parts...)
	}
	if t.NumberedEntities && c.NumValue>>31 == entityBase>>31 {
		return t.Intern(facts.Constant{Kind: facts.Entity, Bits: c.NumValue - entityBase})
	}
	return t.Number(c.NumValue)
}

// Constant returns the Mangle constant of a value.
func (t Terms) Constant(v facts.Value) ast.Constant {
	c := t.Get(v)
	parts := make([]ast.Constant, len(c.Parts))
	for i, part := range c.Parts {
		parts[i] = t.Constant(part)
	}
	switch c.Kind {
	case facts.Number:
		return ast.Number(c.Bits)
	case facts.Float:
		return ast.Float64(math.Float64frombits(uint64(c.Bits)))
	case facts.Time:
		return ast.Time(c.Bits)
	case facts.Duration:
		return ast.Duration(c.Bits)
	case facts.Entity:
		if t.NumberedEntities {
			return ast.Number(entityBase + c.Bits)
		}
		c.Text = entityPrefix + strconv.FormatInt(c.Bits, 10)
		fallthrough
	case facts.Name:
		if name, err := ast.Name(c.Text); err == nil {
			return name
		}
		return ast.Constant{Type: ast.NameType, Symbol: c.Text}
	case facts.String:
		return ast.String(c.Text)
	case facts.Bytes:
		return ast.Bytes([]byte(c.Text))
	case facts.Pair:
		return ast.Pair(&parts[0], &parts[1])
	case facts.List:
		return ast.List(parts)
	}
	entries := map[*ast.Constant]*ast.Constant{}
	for i := 0; i < len(parts); i += 2 {
		entries[&parts[i]] = &parts[i+1]
	}
	if c.Kind == facts.Map {
		return *ast.Map(entries)
	}
	return *ast.Struct(entries)
}

// Source writes a value as a rule would: an entity, or a struct that has a spelling, as a string.
func (t Terms) Source(v facts.Value) string { return string(t.appendSource(nil, v, math.MaxInt)) }

// Brief is the start of [Terms.Source], for messages.
func (t Terms) Brief(v facts.Value) string {
	const most = 100
	text := t.appendSource(nil, v, most)
	if len(text) > most {
		return strings.ToValidUTF8(string(text[:most]), "") + "..."
	}
	return string(text)
}

// appendSource may stop once the text is longer than enough.
func (t Terms) appendSource(text []byte, v facts.Value, enough int) []byte {
	c := t.Get(v)
	if t.Spell != nil && (c.Kind == facts.Entity || c.Kind == facts.Struct) {
		if spelling := t.Spell(v); spelling != "" {
			return append(text, ast.String(spelling).String()...)
		}
	}
	if c.Kind == facts.String && len(c.Text) > enough {
		return append(text, ast.String(strings.ToValidUTF8(c.Text[:enough], "")).String()...)
	}
	if len(c.Parts) == 0 {
		return append(text, t.Constant(v).String()...)
	}
	opening, closing := "[", "]"
	switch c.Kind {
	case facts.Pair:
		opening, closing = "fn:pair(", ")"
	case facts.Struct:
		opening, closing = "{", "}"
	}
	text = append(text, opening...)
	for i := 0; i < len(c.Parts) && len(text) <= enough; i++ {
		if c.Kind >= facts.Map && i%2 == 1 {
			text = append(text, ": "...)
		} else if i > 0 {
			text = append(text, ", "...)
		}
		text = t.appendSource(text, c.Parts[i], enough)
	}
	return append(text, closing...)
}

// Atom writes a predicate or function with its arguments.
func (t Terms) Atom(name string, args []facts.Value) string {
	texts := make([]string, len(args))
	for i, arg := range args {
		if texts[i] = "_"; arg != facts.None {
			texts[i] = t.Source(arg)
		}
	}
	return name + "(" + strings.Join(texts, ", ") + ")"
}
