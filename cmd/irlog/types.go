package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
)

func typesCommand() *cli.Command {
	return &cli.Command{
		Name:      "types",
		Usage:     "print the recovered type of each parameter and result",
		ArgsUsage: "[INPUT...]",
		Description: "Types come from how the whole program uses each value; the model's and debug info's win.\n" +
			"Where evidence is lacking or conflicts, a type stays vague, such as number32_t.",
		Flags: append(analysisFlags(), formatFlag(), guessFlag(),
			&cli.BoolFlag{Name: "values", Usage: "add the result of every instruction, as slot #POSITION"},
			&cli.BoolFlag{Name: "reasons", Usage: "add a column that names the evidence for each integer"},
		),
		Action: printTypes,
	}
}

func guessFlag() cli.Flag {
	return &cli.BoolFlag{Name: "guess", Usage: "round each vague type to the likeliest C type"}
}

// recoveryMode returns the name by which the rules know the choice of --guess.
func recoveryMode(c *cli.Context) string {
	if c.Bool("guess") {
		return "/guess"
	}
	return "/sure"
}

// The groups of rows within a function, in the order in which they print.
const (
	parameterRow = iota
	resultRow
	valueRow
)

// A slot is a place in a function that has a type.
type slot struct {
	function facts.Value
	group    int
	index    int64
}

func (s slot) String() string {
	switch s.group {
	case parameterRow:
		return fmt.Sprint("arg", s.index)
	case valueRow:
		return fmt.Sprint("#", s.index)
	}
	return "return"
}

// slotOf reads the start of a row: a function, then /return or an index in the given group.
func slotOf(row []facts.Value, group int) slot {
	if index, isNumber := row[1].Small(); isNumber {
		return slot{row[0], group, index}
	}
	return slot{row[0], resultRow, 0}
}

// A slotSource gives the types of one group of slots, and the reasons for them.
type slotSource struct {
	group          int
	types, reasons analysis.Query
}

func slotSources(c *cli.Context) []slotSource {
	columns := []string{"F", "Slot", "X"}
	sources := []slotSource{{
		parameterRow,
		analysis.Query{Text: "mode_slot_type(F, Slot, " + recoveryMode(c) + ", X)", Columns: columns},
		analysis.Query{Text: "slot_reason(F, Slot, X)", Columns: columns},
	}}
	if c.Bool("values") {
		const place = ", inst(I, F, _), inst_position(I, Slot)"
		sources = append(sources, slotSource{
			valueRow,
			analysis.Query{Text: "mode_value_type(I, " + recoveryMode(c) + ", X)" + place, Columns: columns},
			analysis.Query{Text: "subject_of(I, S), deciding_reason(S, X)" + place, Columns: columns},
		})
	}
	return sources
}

var functionsQuery = analysis.Query{
	Text:    "function(F, Name), basic_block(_, F, 0), function_ir_type(F, Signature), ir_type(Signature, M, _)",
	Columns: []string{"F", "M", "Name"},
}

func printTypes(c *cli.Context) error {
	sources, explain := slotSources(c), c.Bool("reasons")
	texts := []string{functionsQuery.Text, analysis.WarningsQuery}
	for _, source := range sources {
		texts = append(texts, source.types.Text, source.reasons.Text)
	}
	return withAnalysis(c, c.Args().Slice(), texts, func(a *analysis.Analysis) error {
		if err := a.WarnOfInput(c.Context); err != nil {
			return err
		}
		if explain || len(sources) > 1 {
			a.Keep()
		}
		var types []analysis.Answer
		reasons := map[slot][]string{}
		for _, source := range sources {
			answer, err := a.Rows(c.Context, source.types)
			if err != nil {
				return err
			}
			types = append(types, answer)
			if !explain {
				continue
			}
			if err := eachRow(c, a, source.reasons, func(row []facts.Value) {
				s := slotOf(row, source.group)
				reasons[s] = append(reasons[s], strings.TrimPrefix(a.Text(row[2]), "/"))
			}); err != nil {
				return err
			}
		}

		columns := []string{"module", "function", "slot", "type"}
		if explain {
			columns = append(columns, "reasons")
		}
		out, next := newRows(c, columns...), make([]int, len(sources))
		// Every answer is sorted by function, so one pass merges them.
		if err := eachRow(c, a, functionsQuery, func(function []facts.Value) {
			module, name := a.Text(function[1]), a.Text(function[2])
			for i, answer := range types {
				for ; next[i] < answer.Rows && answer.Row(next[i])[0] <= function[0]; next[i]++ {
					row := answer.Row(next[i])
					s := slotOf(row, sources[i].group)
					cells := []string{module, name, s.String(), a.Text(row[2]), strings.Join(reasons[s], " ")}
					out.Row(cells[:len(columns)]...)
				}
			}
		}); err != nil {
			return err
		}
		return out.Close()
	})
}

// eachRow visits the rows of a query's answer, in order.
func eachRow(c *cli.Context, a *analysis.Analysis, query analysis.Query, visit func(row []facts.Value)) error {
	answer, err := a.Rows(c.Context, query)
	for i := 0; err == nil && i < answer.Rows; i++ {
		visit(answer.Row(i))
	}
	return err
}
