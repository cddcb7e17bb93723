package main

import (
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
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
			&cli.BoolFlag{Name: "globals", Usage: "add each global variable, with its symbol as the function and the slot global"},
			&cli.BoolFlag{Name: "reasons", Usage: "add a column that names the evidence for each integer"},
		),
		Action: printTypes,
	}
}

func guessFlag() cli.Flag {
	return &cli.BoolFlag{Name: "guess", Usage: "round each vague type to the likeliest C type"}
}

func printTypes(c *cli.Context) error {
	options := irlog.TypeOptions{Guess: c.Bool("guess"), Values: c.Bool("values"), Reasons: c.Bool("reasons"), Globals: c.Bool("globals")}
	return withProgram(c, c.Args().Slice(), options, func(program *irlog.Program) error {
		slots, err := program.Types(c.Context, options)
		columns := []string{"module", "function", "slot", "type"}
		if options.Reasons {
			columns = append(columns, "reasons")
		}
		rows := newRows(c, columns...)
		for _, slot := range slots {
			cells := []string{slot.Module, slot.Function, slot.Name, slot.Type, strings.Join(slot.Reasons, " ")}
			rows.Row(cells[:len(columns)]...)
		}
		return closeRows(rows, err)
	})
}
