package main

import (
	"fmt"
	"os"
	"regexp"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/cli/output"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/input"
)

func exportCommand() *cli.Command {
	return &cli.Command{
		Name:      "export",
		Usage:     "write relations as Soufflé's .facts, or as Parquet",
		ArgsUsage: "--out DIR [PREDICATE...] [INPUT...]",
		Description: "Without a predicate, every stored one is written. An argument that could be a predicate is taken\n" +
			"for one, unless it is the name of a file or folder and of no built-in predicate.",
		Flags: append(analysisFlags(),
			&cli.StringFlag{Name: "out", Aliases: []string{"o"}, Usage: "write into the folder `DIR`", TakesFile: true},
			&cli.StringFlag{Name: "format", Value: "facts", Usage: "write `FORMAT`: facts, or parquet partitioned by module"},
		),
		Action: runExport,
	}
}

var couldBePredicate = regexp.MustCompile(`^[a-z][\w.]*$`)

// predicatesAndInputs tells the two apart. A mistyped a.ll stays an input, though a predicate of a
// package has a dot too.
func predicatesAndInputs(c *cli.Context) (predicates, inputs []string, err error) {
	library, err := analysis.Library()
	if err != nil {
		return nil, nil, err
	}
	for _, arg := range c.Args().Slice() {
		if slices.Contains(library.Names(), arg) || couldBePredicate.MatchString(arg) && !exists(arg) && !input.IsInputName(arg) {
			predicates = append(predicates, arg)
		} else {
			inputs = append(inputs, arg)
		}
	}
	return predicates, inputs, nil
}

func runExport(c *cli.Context) error {
	switch format := c.String("format"); {
	case c.String("out") == "":
		return usageError(c, "name a folder with --out")
	case format != "facts" && format != "parquet":
		return usageError(c, fmt.Sprintf("unknown format %q; use facts or parquet", format))
	}
	predicates, inputs, err := predicatesAndInputs(c)
	if err != nil {
		return err
	}
	options := irlog.ExportOptions{Folder: c.String("out"), Predicates: predicates, Parquet: c.String("format") == "parquet"}
	return withProgram(c, inputs, options, func(program *irlog.Program) error {
		written, err := program.Export(c.Context, options)
		rows := output.NewWriter(c.App.Writer, output.Table, "predicate", "rows")
		for _, relation := range written {
			rows.Text(relation.Predicate)
			rows.Int(int64(relation.Rows))
			rows.EndRow()
		}
		return closeRows(rows, err)
	})
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
