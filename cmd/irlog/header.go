package main

import (
	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
)

func headerCommand() *cli.Command {
	return &cli.Command{
		Name:      "header",
		Usage:     "print the recovered structs and prototypes as C",
		ArgsUsage: "[INPUT...]",
		Description: "The header includes no other file, and keeps every recovered offset.\n" +
			"With --function or --module it holds only what those functions' prototypes lead to.",
		Flags: append(analysisFlags(), guessFlag()),
		Action: func(c *cli.Context) error {
			options := irlog.HeaderOptions{Guess: c.Bool("guess")}
			return withProgram(c, c.Args().Slice(), options, func(program *irlog.Program) error {
				return program.Header(c.Context, c.App.Writer, options)
			})
		},
	}
}
