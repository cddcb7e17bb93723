package main

import (
	"errors"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/cli/output"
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
	options, err := programOptions(c, inputs)
	if err != nil {
		return err
	}
	err = printSchema(c, options, irlog.SchemaOptions{Name: name, CountStored: true, CountDerived: name != "" || c.Bool("derived")})
	if errors.Is(err, irlog.ErrNoDatabase) && !c.IsSet("db") {
		options.DB, options.Empty = "", true
		return printSchema(c, options, irlog.SchemaOptions{Name: name})
	}
	return err
}

func printSchema(c *cli.Context, options irlog.Options, wanted irlog.SchemaOptions) error {
	return withOptions(c, options, func(program *irlog.Program) error {
		described, err := program.Schema(c.Context, wanted)
		if err != nil {
			return err
		}
		if output.Format(c.String("format")) == output.Table {
			printMessage(c.App.Writer, described.String())
			return nil
		}
		rows := newRows(c, "predicate", "columns", "sorts", "kind", "rows", "meaning", "example")
		for _, p := range described.Predicates {
			var names, sorts []string
			for _, column := range p.Columns {
				names, sorts = append(names, column.Name), append(sorts, column.Sort)
			}
			rows.Texts(p.Name, strings.Join(names, ", "), strings.Join(sorts, ", "), p.Kind)
			rows.Count(p.Rows)
			rows.Row(p.Meaning, p.Example)
		}
		return rows.Close()
	})
}
