package main

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/cli/output"
)

func whyCommand() *cli.Command {
	return &cli.Command{
		Name:      "why",
		Usage:     "prove a fact, or show why it does not hold",
		ArgsUsage: "FACT [INPUT...]",
		Description: `Example: irlog why 'expected_type("a.ll:@main:#3", 0, T)' a.ll` +
			"\nOf several answers it proves the first. The exit status is 1 if there is none.",
		Flags: slices.Concat(analysisFlags(), engineFlags(), []cli.Flag{formatFlag(), depthFlag()}),
		Action: func(c *cli.Context) error {
			if !c.Args().Present() {
				return usageError(c, `give a fact, such as 'expected_type("a.ll:@main:#3", 0, T)'`)
			}
			fact := irlog.Query(c.Args().First())
			return withProgram(c, c.Args().Tail(), irlog.ExplainOptions{Fact: fact}, func(program *irlog.Program) error {
				holds, err := printWhy(c.Context, c, program, fact)
				if err == nil && !holds {
					return errNegative
				}
				return err
			})
		},
	}
}

func depthFlag() cli.Flag {
	return &cli.UintFlag{Name: "depth", Value: irlog.ProofDepth, Usage: "follow premises `N` rules deep"}
}

func printWhy(ctx context.Context, c *cli.Context, program *irlog.Program, fact irlog.Query) (holds bool, err error) {
	if c.Bool("count") {
		count, err := printCount(c, program, fact)
		return count > 0, err
	}
	proof, err := program.Explain(ctx, irlog.ExplainOptions{Fact: fact, Depth: cmp.Or(int(min(c.Uint("depth"), 10_000)), -1)})
	if err != nil {
		return false, err
	}
	if output.Format(c.String("format")) == output.Table {
		return proof.Holds, proof.WriteTree(c.App.Writer)
	}
	rows := newRows(c, "depth", "holds", "fact", "rule", "note")
	for _, step := range proof.Steps {
		rows.Int(int64(step.Depth))
		rows.Row(strconv.FormatBool(step.Holds), step.Fact, step.Rule, step.Note)
	}
	return proof.Holds, rows.Close()
}
