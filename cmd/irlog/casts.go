package main

import (
	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
)

func castsCommand() *cli.Command {
	return &cli.Command{
		Name:      "casts",
		Usage:     "print the uses at which a value is converted",
		ArgsUsage: "[INPUT...]",
		Flags:     append(analysisFlags(), formatFlag(), &cli.BoolFlag{Name: "signs", Usage: "keep the casts from signed to unsigned and back"}),
		Action: func(c *cli.Context) error {
			options := irlog.CastOptions{Signs: c.Bool("signs")}
			return withProgram(c, c.Args().Slice(), options, func(program *irlog.Program) error {
				rows := newUseRows(c, "actual", "cast", "used_as", "location")
				return closeRows(rows, program.Casts(c.Context, options, func(cast irlog.Cast) error {
					kind := "explicit"
					if cast.Implicit {
						kind = "implicit"
					}
					addUse(rows, cast.Use)
					rows.Row(cast.Actual, kind, cast.UsedAs, cast.Location)
					return rows.Err()
				}))
			})
		},
	}
}
