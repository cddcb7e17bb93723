package main

import (
	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/internal/core/analysis"
)

func inferCommand() *cli.Command {
	return &cli.Command{
		Name:      "infer",
		Usage:     "print the type that each use of a value expects",
		ArgsUsage: "[INPUT...]",
		Flags:     append(analysisFlags(), formatFlag(), &cli.BoolFlag{Name: "all", Usage: "add the uses that have no expected type, with -"}),
		Action: func(c *cli.Context) error {
			return printUses(c, analysis.ExpectedTypes(c.Bool("all")))
		},
	}
}

// printUses runs a command that prints a row for each of some uses.
func printUses(c *cli.Context, uses analysis.Uses) error {
	query := uses.Query()
	return withAnalysis(c, c.Args().Slice(), []string{query.Text, analysis.WarningsQuery}, func(a *analysis.Analysis) error {
		if err := a.WarnOfInput(c.Context); err != nil {
			return err
		}
		rows := newCellWriter(newRows(c, uses.Header()...), a, a.Word)
		err := a.EachUse(c.Context, uses, func(use analysis.Use) error {
			rows.Values(use.Module, use.Function, use.Position, use.Index, use.Opcode, use.Value)
			rows.Values(use.Rest...)
			rows.EndRow()
			return nil
		})
		if err != nil {
			return err
		}
		return rows.Close()
	})
}
