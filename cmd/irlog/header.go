package main

import (
	"cmp"
	"errors"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/header"
)

func headerCommand() *cli.Command {
	return &cli.Command{
		Name:      "header",
		Usage:     "print the recovered structs and prototypes as C",
		ArgsUsage: "[INPUT...]",
		Description: "The header includes no other file, and keeps every recovered offset.\n" +
			"With --function or --module it holds only what those functions' prototypes lead to.",
		Flags:  append(analysisFlags(), guessFlag()),
		Action: printHeader,
	}
}

// A headerPart adds the rows of one query to a header.
type headerPart struct {
	query, columns string
	add            func(row []facts.Value)
}

// A headerBuilder gathers a header from the rules' answers.
type headerBuilder struct {
	header.Header
	functions    map[facts.Value]*header.Function
	pointerSizes map[int64]bool
}

func (b *headerBuilder) number(v facts.Value) int64 { return b.Symbols.Get(v).Bits }
func (b *headerBuilder) text(v facts.Value) string  { return b.Symbols.Get(v).Text }

func (b *headerBuilder) definition(v facts.Value) *header.Definition {
	if b.Definitions[v] == nil {
		b.Definitions[v] = &header.Definition{Kind: "/struct"}
	}
	return b.Definitions[v]
}

// addSlot adds a row of owner, slot and type to a prototype. Rows come in the order of their slots.
func addSlot(p *header.Prototype, row []facts.Value) {
	if slotOf(row, parameterRow).group == resultRow {
		p.Results = append(p.Results, row[2])
	} else {
		p.Parameters = append(p.Parameters, row[2])
	}
}

func (b *headerBuilder) parts(mode string, everyStruct bool) []headerPart {
	kind := func(row []facts.Value) { b.definition(row[0]).Kind = b.text(row[1]) }
	size := func(row []facts.Value) { b.definition(row[0]).Bytes = b.number(row[1]) }
	variadic := func(row []facts.Value) { b.definition(row[0]).Variadic = true }
	parameter := func(row []facts.Value) { addSlot(&b.definition(row[0]).Prototype, row) }
	member := func(row []facts.Value) {
		d := b.definition(row[0])
		d.Members = append(d.Members, header.Member{Offset: b.number(row[1]), Name: b.text(row[2]), Type: row[3]})
	}
	return []headerPart{
		{"type_definition(T, Kind)", "T Kind", kind},
		{"definition_size(T, Bytes)", "T Bytes", size},
		{"definition_field(T, _, Offset, Name, Field)", "T Offset Name Field", member},
		{"underlying_type(T, U)", "T U", func(row []facts.Value) { b.definition(row[0]).Underlying = row[1] }},
		{"prototype_argument(T, N, _, Type)", "T N Type", parameter},
		{"prototype_result(T, N, Type)", "T N Type", func(row []facts.Value) {
			d := b.definition(row[0])
			d.Results = append(d.Results, row[2])
		}},
		{"prototype_variadic(T)", "T", variadic},

		{"found_definition(T, Kind, _)", "T Kind", func(row []facts.Value) {
			if kind(row); everyStruct && b.text(row[1]) == "/struct" {
				b.Roots = append(b.Roots, row[0])
			}
		}},
		{"found_definition(T, _, Bytes)", "T Bytes", size},
		{"found_member(T, " + mode + ", Offset, Name, Field)", "T Offset Name Field", member},
		{"found_slot(T, " + mode + ", Slot, Type)", "T Slot Type", parameter},
		{"found_variadic(T)", "T", variadic},

		{functionsQuery.Text, "F Name", func(row []facts.Value) { b.functions[row[0]] = &header.Function{Name: b.text(row[1])} }},
		{"mode_slot_type(F, Slot, " + mode + ", Type)", "F Slot Type", func(row []facts.Value) { addSlot(&b.functions[row[0]].Prototype, row) }},
		{functionsQuery.Text + ", ir_type_flag(Signature, /variadic)", "F", func(row []facts.Value) { b.functions[row[0]].Variadic = true }},
		{functionsQuery.Text, "F", func(row []facts.Value) { b.Functions = append(b.Functions, *b.functions[row[0]]) }},
		{functionsQuery.Text + ", pointer_bytes(M, Bytes)", "Bytes", func(row []facts.Value) {
			b.PointerBytes = b.number(row[0])
			b.pointerSizes[b.PointerBytes] = true
		}},
	}
}

func printHeader(c *cli.Context) error {
	b := &headerBuilder{functions: map[facts.Value]*header.Function{}, pointerSizes: map[int64]bool{}}
	b.Definitions = map[facts.Value]*header.Definition{}
	parts := b.parts(recoveryMode(c), !c.IsSet("function") && !c.IsSet("module"))
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = part.query
	}
	return withAnalysis(c, c.Args().Slice(), texts, func(a *analysis.Analysis) error {
		a.Keep()
		b.Symbols = &a.Facts.Symbols
		for _, part := range parts {
			if err := eachRow(c, a, analysis.Query{Text: part.query, Columns: strings.Fields(part.columns)}, part.add); err != nil {
				return err
			}
		}
		if len(b.pointerSizes) > 1 {
			return errors.New("the modules differ in the size of a pointer, so no one header fits them; choose one with --module")
		}
		b.PointerBytes = cmp.Or(b.PointerBytes, 8) // SPIR-V's logical pointers have no size
		return b.Write(c.App.Writer)
	})
}
