package main

import (
	"errors"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
)

func liftCommand() *cli.Command {
	return &cli.Command{
		Name:      "lift",
		Usage:     "print a binary as LLVM text",
		ArgsUsage: "FILE",
		Description: "FILE is an x86-64 ELF executable or shared object. It is never run.\n" +
			"The other commands take it as it is, so this is for reading the code or passing it to LLVM's tools.",
		Flags: []cli.Flag{&cli.StringFlag{Name: "model", Usage: "name functions and give their prototypes by the model in `FILE`", TakesFile: true}},
		Action: func(c *cli.Context) error {
			if c.NArg() != 1 {
				return errors.New("lift takes one binary: irlog lift FILE")
			}
			warnings, err := irlog.Lift(c.Context, c.App.Writer, c.Args().First(), irlog.LiftOptions{Model: c.String("model"), Stdin: c.App.Reader, Progress: c.App.ErrWriter})
			for _, warning := range warnings {
				warn(c, warning)
			}
			return err
		},
	}
}
