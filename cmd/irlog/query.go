package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/cli/output"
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
			query := irlog.Query(c.Args().First())
			return withProgram(c, c.Args().Tail(), query, func(program *irlog.Program) (err error) {
				if c.Bool("count") {
					_, err = printCount(c, program, query)
				} else {
					_, err = printAnswer(c.Context, c, program, query, 0)
				}
				return err
			})
		},
	}
}

func printCount(c *cli.Context, program *irlog.Program, query irlog.Query) (int, error) {
	count, err := program.Count(c.Context, query)
	if err == nil {
		_, err = fmt.Fprintln(c.App.Writer, count)
	}
	return count, err
}

// printAnswer prints the rows of a query, at most limit unless that is 0, and returns how many it has.
// One without variables has the single column holds.
func printAnswer(ctx context.Context, c *cli.Context, program *irlog.Program, query irlog.Query, limit int) (total int, err error) {
	var rows *output.Writer
	err = program.Rows(ctx, query, func(batch irlog.Batch) error {
		if len(batch.Columns) == 0 {
			batch.Columns, batch.Rows = []string{"holds"}, slices.Repeat([][]irlog.Cell{{{Text: "true"}}}, len(batch.Rows))
		}
		if rows == nil {
			rows = newRows(c, batch.Columns...)
		}
		for _, row := range batch.Rows {
			if total++; limit == 0 || total <= limit {
				addCells(rows, row)
			}
		}
		return rows.Err()
	})
	return total, closeRows(rows, err)
}

func addCells(rows *output.Writer, row []irlog.Cell) {
	for _, cell := range row {
		if cell.IsNumber {
			rows.Number(cell.Text)
		} else {
			rows.Text(cell.Text)
		}
	}
	rows.EndRow()
}
