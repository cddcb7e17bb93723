package header

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
)

// A part adds the rows of one query to a header.
type part struct {
	query, columns string
	add            func(row []facts.Value)
}

// A builder gathers a header from the rules' answers.
type builder struct {
	Header
	functions    map[facts.Value]*Function
	pointerSizes map[int64]bool
}

func (b *builder) number(v facts.Value) int64 { return b.Symbols.Get(v).Bits }
func (b *builder) text(v facts.Value) string  { return b.Symbols.Get(v).Text }

func (b *builder) definition(v facts.Value) *Definition {
	if b.Definitions[v] == nil {
		b.Definitions[v] = &Definition{Kind: "/struct"}
	}
	return b.Definitions[v]
}

// addSlot adds a row of owner, slot and type to a prototype. Rows come in the order of their slots.
func addSlot(p *Prototype, row []facts.Value) {
	if _, numbered := row[1].Small(); !numbered {
		p.Results = append(p.Results, row[2])
	} else {
		p.Parameters = append(p.Parameters, row[2])
	}
}

func (b *builder) parts(mode string, everyStruct bool) []part {
	kind := func(row []facts.Value) { b.definition(row[0]).Kind = b.text(row[1]) }
	size := func(row []facts.Value) { b.definition(row[0]).Bytes = b.number(row[1]) }
	variadic := func(row []facts.Value) { b.definition(row[0]).Variadic = true }
	parameter := func(row []facts.Value) { addSlot(&b.definition(row[0]).Prototype, row) }
	member := func(row []facts.Value) {
		d := b.definition(row[0])
		d.Members = append(d.Members, Member{Offset: b.number(row[1]), Name: b.text(row[2]), Type: row[3]})
	}
	return []part{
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

		{"found_definition(T, Kind, _)", "T Kind", kind},
		{"found_definition(T, /struct, _), !found_fragment(T)", "T", func(row []facts.Value) {
			if everyStruct {
				b.Roots = append(b.Roots, row[0])
			}
		}},
		{"found_definition(T, _, Bytes)", "T Bytes", size},
		{"found_definition(T, /struct, _), !found_size_known(T)", "T", func(row []facts.Value) { b.definition(row[0]).MayGoOn = true }},
		{"found_member(T, " + mode + ", Offset, Name, Field)", "T Offset Name Field", member},
		{"found_slot(T, " + mode + ", Slot, Type)", "T Slot Type", parameter},
		{"found_variadic(T)", "T", variadic},

		{"found_global(G, " + mode + ", Type), module_symbol(G, M, Name, _, _)", "G M Name Type", func(row []facts.Value) {
			b.Globals = append(b.Globals, Global{Name: b.text(row[2]), Type: row[3]})
		}},

		{analysis.DefinedFunctions, "F Name", func(row []facts.Value) { b.functions[row[0]] = &Function{Name: b.text(row[1])} }},
		{"mode_slot_type(F, Slot, " + mode + ", Type)", "F Slot Type", func(row []facts.Value) { addSlot(&b.functions[row[0]].Prototype, row) }},
		{analysis.DefinedFunctions + ", ir_type_flag(Signature, /variadic)", "F", func(row []facts.Value) { b.functions[row[0]].Variadic = true }},
		{analysis.DefinedFunctions, "F", func(row []facts.Value) { b.Functions = append(b.Functions, *b.functions[row[0]]) }},
		{analysis.DefinedFunctions + ", pointer_bytes(M, Bytes)", "Bytes", func(row []facts.Value) {
			b.PointerBytes = b.number(row[0])
			b.pointerSizes[b.PointerBytes] = true
		}},
	}
}

// Queries returns what [Gather] asks.
func Queries(guess bool) (texts []string) {
	for _, part := range new(builder).parts(analysis.RecoveryMode(guess), true) {
		texts = append(texts, part.query)
	}
	return texts
}

// Gather asks the rules for the definitions and prototypes in scope.
func Gather(ctx context.Context, a *analysis.Analysis, guess bool) (*Header, error) {
	b := &builder{functions: map[facts.Value]*Function{}, pointerSizes: map[int64]bool{}}
	b.Symbols, b.Definitions = &a.Facts.Symbols, map[facts.Value]*Definition{}
	a.Keep()
	for _, part := range b.parts(analysis.RecoveryMode(guess), !a.IsScoped()) {
		if err := a.EachRow(ctx, analysis.Query{Text: part.query, Columns: strings.Fields(part.columns)}, part.add); err != nil {
			return nil, err
		}
	}
	if len(b.pointerSizes) > 1 {
		return nil, errors.New("the modules differ in the size of a pointer, so no one header fits them; choose one with --module")
	}
	b.PointerBytes = cmp.Or(b.PointerBytes, 8) // SPIR-V's logical pointers have no size
	return &b.Header, nil
}
