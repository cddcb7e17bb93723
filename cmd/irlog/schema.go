package main

import (
	"cmp"
	"errors"
	"os"
	"regexp"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/store"
	"github.com/irlog/irlog/internal/cli/output"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/schema"
)

func schemaCommand() *cli.Command {
	return &cli.Command{
		Name:      "schema",
		Usage:     "describe the predicates that queries and rules can name",
		ArgsUsage: "[PREDICATE] [INPUT...]",
		Description: "Rows are counted if there are inputs or a database. In the whole list only stored predicates are\n" +
			"counted, since the others have to be computed.",
		Flags: slices.Concat(analysisFlags(), []cli.Flag{
			formatFlag(), &cli.BoolFlag{Name: "derived", Usage: "count the rows of derived predicates too"},
		}),
		Action: runSchema,
	}
}

var predicateName = regexp.MustCompile(`^[a-zA-Z]\w*$`)

// splitSchemaArguments takes the first argument for a predicate unless it can only be a path.
func splitSchemaArguments(args []string) (name string, inputs []string) {
	if len(args) == 0 {
		return "", nil
	}
	_, unknown := schema.Entries(args[0], nil)
	_, absent := os.Stat(args[0])
	if unknown == nil || absent != nil && predicateName.MatchString(args[0]) {
		return args[0], args[1:]
	}
	return "", args
}

func runSchema(c *cli.Context) error {
	name, inputs := splitSchemaArguments(c.Args().Slice())
	options, err := analysisOptions(c, inputs, nil)
	if err != nil {
		return err
	}
	ctx, cancel := withTimeout(c.Context, c)
	defer cancel()
	a, err := analysis.Open(ctx, options)
	noProgram := errors.Is(err, store.ErrNotFound) && !c.IsSet("db")
	if noProgram {
		options.Extracted = []*facts.Module{}
		a, err = analysis.Open(ctx, options)
	}
	if err != nil {
		return err
	}
	if name == "" {
		a.Keep()
	}
	entries, err := schema.Entries(name, a.Engine().Defined())
	for i := 0; i < len(entries) && err == nil && !noProgram; i++ {
		if entries[i].Stored || name != "" || c.Bool("derived") {
			err = entries[i].Count(ctx, a)
		}
	}
	if err = cmp.Or(a.Close(), err); err != nil {
		return err
	}
	return printSchema(c, entries)
}

func printSchema(c *cli.Context, entries []schema.Entry) error {
	if output.Format(c.String("format")) == output.Table {
		printMessage(c.App.Writer, schema.Text(entries))
		return nil
	}
	rows := newRows(c, "predicate", "columns", "sorts", "kind", "rows", "meaning", "example")
	for _, e := range entries {
		for _, cell := range []string{e.Name, e.ColumnNames(), e.Sorts(), e.Kind()} {
			rows.Text(cell)
		}
		if e.Rows == schema.Uncounted {
			rows.Text("-")
		} else {
			rows.Int(int64(e.Rows))
		}
		rows.Row(e.Meaning, e.Example)
	}
	return rows.Close()
}
