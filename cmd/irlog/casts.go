package main

import (
	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/internal/core/analysis"
)

func castsCommand() *cli.Command {
	return &cli.Command{
		Name:      "casts",
		Usage:     "print the uses whose value does not have the expected type",
		ArgsUsage: "[INPUT...]",
		Flags:     append(analysisFlags(), formatFlag(), &cli.BoolFlag{Name: "signs", Usage: "keep the casts from signed to unsigned and back"}),
		Action: func(c *cli.Context) error {
			uses := analysis.Uses{
				Premises:  "use_cast(I, N, Actual, Expected, Cast), expected_by(I, N, Rule)",
				Variables: []string{"Expected", "Rule", "Actual", "Cast"},
				Columns:   []string{"expected", "rule", "actual", "cast"},
			}
			if c.Bool("signs") {
				uses.Premises += ", sign_cast(I, N)"
			}
			return printUses(c, uses)
		},
	}
}
