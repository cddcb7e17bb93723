package irlog

import (
	"context"
	"fmt"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
)

// TypeOptions are the flags of irlog types.
type TypeOptions struct {
	// Guess rounds each vague type to the likeliest C type.
	Guess bool
	// Values adds the result of every instruction.
	Values bool
	// Reasons fills in [Slot.Reasons].
	Reasons bool
	// Globals adds the global variables that the program defines.
	Globals bool
}

// A Slot is a place that has a type.
type Slot struct {
	// Function is the symbol of the function, or of the global variable.
	Module, Function string
	// Name is arg0, arg1, ... for a parameter, return for the result, #12 for the value of instruction 12,
	// and global for a global variable.
	Name string
	Type string
	// Reasons name the evidence for an integer's type.
	Reasons []string
}

// A slotSource gives one group of a function's slots. Its queries bind F, Slot and X.
type slotSource struct {
	prefix         string // of the names of numbered slots
	types, reasons string
}

var slotColumns = []string{"F", "Slot", "X"}

func (o TypeOptions) sources() []slotSource {
	mode := analysis.RecoveryMode(o.Guess)
	sources := []slotSource{{"arg", "mode_slot_type(F, Slot, " + mode + ", X)", "slot_reason(F, Slot, X)"}}
	if o.Values {
		const place = ", inst(I, F, _), inst_position(I, Slot)"
		sources = append(sources, slotSource{"#", "printed_type(I, " + mode + ", X)" + place, "subject_of(I, S), deciding_reason(S, X)" + place})
	}
	return sources
}

func (o TypeOptions) globalsQuery() string {
	return "found_global(G, " + analysis.RecoveryMode(o.Guess) + ", X), module_symbol(G, M, Name, _, _)"
}

func (o TypeOptions) queries() []string {
	texts := []string{analysis.DefinedFunctions, analysis.WarningsQuery}
	for _, source := range o.sources() {
		texts = append(texts, source.types, source.reasons)
	}
	if o.Globals {
		texts = append(texts, o.globalsQuery())
	}
	return texts
}

// Types returns the type of each defined function's parameters and result, in program order.
// Global variables come last.
func (p *Program) Types(ctx context.Context, o TypeOptions) ([]Slot, error) {
	a := p.analysis
	if err := p.ready(o); err != nil {
		return nil, err
	}
	if err := a.WarnOfInput(ctx); err != nil {
		return nil, err
	}
	if o.Reasons || o.Values || o.Globals {
		a.Keep()
	}
	byFunction := map[facts.Value][]Slot{}
	for _, source := range o.sources() {
		if err := p.addSlots(ctx, source, o.Reasons, byFunction); err != nil {
			return nil, err
		}
	}
	var slots []Slot
	err := a.EachRow(ctx, analysis.Query{Text: analysis.DefinedFunctions, Columns: []string{"F", "M", "Name"}}, func(row []facts.Value) {
		module, function := a.Text(row[1]), a.Text(row[2])
		for _, slot := range byFunction[row[0]] {
			slot.Module, slot.Function = module, function
			slots = append(slots, slot)
		}
		delete(byFunction, row[0])
	})
	if err != nil || !o.Globals {
		return slots, err
	}
	spell := newSpeller(a.Text).spell
	err = a.EachRow(ctx, analysis.Query{Text: o.globalsQuery(), Columns: []string{"G", "M", "Name", "X"}}, func(row []facts.Value) {
		slots = append(slots, Slot{Module: a.Text(row[1]), Function: a.Text(row[2]), Name: "global", Type: spell(row[3])})
	})
	return slots, err
}

func (p *Program) addSlots(ctx context.Context, source slotSource, withReasons bool, byFunction map[facts.Value][]Slot) error {
	a := p.analysis
	type key struct{ function, slot facts.Value }
	reasons := map[key][]string{}
	if withReasons {
		err := a.EachRow(ctx, analysis.Query{Text: source.reasons, Columns: slotColumns}, func(row []facts.Value) {
			reasons[key{row[0], row[1]}] = append(reasons[key{row[0], row[1]}], a.Word(row[2]))
		})
		if err != nil {
			return err
		}
	}
	spell := newSpeller(a.Text).spell
	return a.EachRow(ctx, analysis.Query{Text: source.types, Columns: slotColumns}, func(row []facts.Value) {
		slot := Slot{Name: "return", Type: spell(row[2]), Reasons: reasons[key{row[0], row[1]}]}
		if index, numbered := row[1].Small(); numbered {
			slot.Name = fmt.Sprint(source.prefix, index)
		}
		byFunction[row[0]] = append(byFunction[row[0]], slot)
	})
}
