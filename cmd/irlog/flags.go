package main

import (
	"cmp"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/internal/cli/output"
)

func dbFlag() cli.Flag {
	return &cli.StringFlag{Name: "db", Usage: "use the database in `DIR`", DefaultText: "$IRLOG_DB, else ./irlog.db", TakesFile: true}
}

// databaseFolder returns the folder of the database to use. Only the flag makes c.IsSet("db") true.
func databaseFolder(c *cli.Context) string {
	return cmp.Or(c.String("db"), os.Getenv("IRLOG_DB"), "irlog.db")
}

// formatFlag is checked as it is parsed, so that a mistake costs no analysis.
func formatFlag() cli.Flag {
	return &cli.StringFlag{
		Name: "format", Value: string(output.Table), Usage: "print rows as `FORMAT`: table, tsv, csv or json",
		Action: func(_ *cli.Context, name string) error {
			_, err := output.ParseFormat(name)
			return err
		},
	}
}

// newRows returns a writer of rows to standard output, in the format that --format has chosen.
func newRows(c *cli.Context, columns ...string) *output.Writer {
	return output.NewWriter(c.App.Writer, output.Format(c.String("format")), columns...)
}

// closeRows prints the remaining rows, unless making them has failed.
func closeRows(rows *output.Writer, err error) error {
	if err != nil {
		return err
	}
	return rows.Close()
}
