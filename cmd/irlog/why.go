package main

import (
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/cli/output"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/explain"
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
			query := analysis.Query{Text: c.Args().First(), Public: true}
			return withAnalysis(c, c.Args().Tail(), []string{query.Text, facts.Listing}, func(a *analysis.Analysis) error {
				holds, err := printWhy(c, a, query)
				if err == nil && !holds {
					return errNegative
				}
				return err
			})
		},
	}
}

func depthFlag() cli.Flag {
	return &cli.UintFlag{Name: "depth", Value: analysis.ProofDepth, Usage: "follow premises `N` rules deep"}
}

func printWhy(c *cli.Context, a *analysis.Analysis, query analysis.Query) (holds bool, err error) {
	if c.Bool("count") {
		count, err := printCount(c, a, query)
		return count > 0, err
	}
	proof, err := a.Explain(c.Context, query, int(min(c.Uint("depth"), 10_000)))
	if err != nil {
		return false, err
	}
	steps, err := explain.Steps(a.Facts, proof)
	if err != nil {
		return false, err
	}
	if output.Format(c.String("format")) == output.Table {
		return proof.Holds, explain.WriteTree(c.App.Writer, steps)
	}
	rows := newRows(c, "depth", "holds", "fact", "rule", "note")
	for _, step := range steps {
		rows.Int(int64(step.Depth))
		rows.Row(strconv.FormatBool(step.Holds), step.Fact, step.Place, step.Note)
	}
	return proof.Holds, rows.Close()
}
