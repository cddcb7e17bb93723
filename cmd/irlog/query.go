package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/internal/core/analysis"
)

func queryCommand() *cli.Command {
	return &cli.Command{
		Name:        "query",
		Usage:       "answer an atom or a conjunction",
		ArgsUsage:   "QUERY [INPUT...]",
		Description: "Example: irlog query 'inst(I, F, /sdiv), function(F, Name)' a.ll\nirlog schema lists the predicates.",
		Flags:       slices.Concat(analysisFlags(), engineFlags(), []cli.Flag{formatFlag()}),
		Action: func(c *cli.Context) error {
			if !c.Args().Present() {
				return usageError(c, "give a query, such as 'inst(I, F, /sdiv)'")
			}
			query := analysis.Query{Text: c.Args().First(), Public: true}
			return withAnalysis(c, c.Args().Tail(), []string{query.Text}, func(a *analysis.Analysis) error {
				if c.Bool("count") {
					_, err := printCount(c, a, query)
					return err
				}
				_, err := printAnswer(c.Context, c, a, query, 0)
				return err
			})
		},
	}
}

func printCount(c *cli.Context, a *analysis.Analysis, query analysis.Query) (int, error) {
	count, err := a.Count(c.Context, query)
	if err == nil {
		_, err = fmt.Fprintln(c.App.Writer, count)
	}
	return count, err
}

// printAnswer prints the rows of a query, at most limit unless that is 0, and returns how many it has.
// One without variables has the single column holds.
func printAnswer(ctx context.Context, c *cli.Context, a *analysis.Analysis, query analysis.Query, limit int) (total int, err error) {
	var rows *cellWriter
	err = a.Stream(ctx, query, func(part analysis.Answer) error {
		if total += part.Rows; limit > 0 && total > limit {
			part.Rows = max(part.Rows-(total-limit), 0)
		}
		if part.Arity == 0 {
			rows = newCellWriter(newRows(c, "holds"), a, a.Text)
			if part.Rows > 0 {
				rows.Row("true")
			}
			return nil
		}
		if rows == nil {
			rows = newCellWriter(newRows(c, part.Columns...), a, a.Text)
		}
		for i := range part.Rows {
			rows.Values(part.Row(i)...)
			rows.EndRow()
		}
		return rows.Write(rows.NewBatch()) // stops the query once the output has failed
	})
	if err != nil {
		return total, err
	}
	return total, rows.Close()
}
