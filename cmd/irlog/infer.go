package main

import (
	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/cli/output"
)

func inferCommand() *cli.Command {
	return &cli.Command{
		Name:      "infer",
		Usage:     "print the type that each use of a value expects",
		ArgsUsage: "[INPUT...]",
		Flags: append(analysisFlags(), formatFlag(),
			&cli.BoolFlag{Name: "all", Usage: "add the uses that have no expected type, with -"},
			&cli.BoolFlag{Name: "actual", Usage: "add the value's type, the type that it is used as, and the location"},
		),
		Action: func(c *cli.Context) error {
			options := irlog.UseOptions{All: c.Bool("all"), Actual: c.Bool("actual")}
			return withProgram(c, c.Args().Slice(), options, func(program *irlog.Program) error {
				var more []string
				if options.Actual {
					more = []string{"actual", "used_as", "location"}
				}
				rows := newUseRows(c, more...)
				return closeRows(rows, program.Uses(c.Context, options, func(use irlog.TypedUse) error {
					addUse(rows, use.Use)
					if options.Actual {
						rows.Texts(use.Actual, use.UsedAs, use.Location)
					}
					rows.EndRow()
					return rows.Err()
				}))
			})
		},
	}
}

// newUseRows returns a writer of the columns that [addUse] fills, and more.
func newUseRows(c *cli.Context, more ...string) *output.Writer {
	return newRows(c, append([]string{"module", "function", "inst", "operand", "opcode", "value", "expected", "rule"}, more...)...)
}

func addUse(rows *output.Writer, use irlog.Use) {
	rows.Texts(use.Module, use.Function)
	rows.Int(int64(use.Inst))
	rows.Int(int64(use.Operand))
	rows.Texts(use.Opcode, use.Value, use.Expected, use.Rule)
}
