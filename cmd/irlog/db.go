package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"

	"github.com/dustin/go-humanize"
	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog"
	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/internal/cli/output"
)

func dbCommand() *cli.Command {
	return &cli.Command{
		Name:  "db",
		Usage: "look after a database",
		Subcommands: []*cli.Command{
			{Name: "info", Usage: "list the stored modules and their sizes", Flags: []cli.Flag{dbFlag(), formatFlag()}, Action: withoutArguments(printInfo)},
			{Name: "remove", Usage: "drop modules, or all those below a folder", ArgsUsage: "PATH...", Flags: []cli.Flag{dbFlag()}, Action: runRemove},
			{Name: "forget", Usage: "delete the derived results that are kept for later commands", Flags: []cli.Flag{dbFlag()}, Action: withoutArguments(forgetResults)},
			{Name: "verify", Usage: "check every stored block against its checksum", Flags: []cli.Flag{dbFlag()}, Action: withoutArguments(verifyModules)},
		},
	}
}

func withoutArguments(action cli.ActionFunc) cli.ActionFunc {
	return func(c *cli.Context) error {
		if c.Args().Present() {
			return usageError(c, fmt.Sprintf("unexpected argument %q; a database is named with --db", c.Args().First()))
		}
		return action(c)
	}
}

func printInfo(c *cli.Context) error {
	db, damage := irlog.Inspect(c.Context, databaseFolder(c))
	if db == nil {
		return damage
	}
	rows := newRows(c, "module", "functions", "instructions", "facts", "bytes")
	instructions, facts := 0, 0
	for _, m := range db.Modules {
		rows.Text(m.Path)
		for _, n := range []int{m.Functions, m.Instructions, m.Facts, m.Bytes} {
			rows.Int(int64(n))
		}
		rows.EndRow()
		instructions, facts = instructions+m.Instructions, facts+m.Facts
	}
	err := rows.Close()
	if err == nil && rows.Format() == output.Table {
		fmt.Fprintf(c.App.Writer, "\ndatabase      %s\nformat        %d\nroot          %s\nmodules       %d\ninstructions  %d\nfacts         %d\nsize          %s\n",
			printable.Line(databaseFolder(c)), irlog.DatabaseFormat, printable.Line(db.Root), len(db.Modules), instructions, facts, humanize.Bytes(uint64(db.Bytes)))
		fmt.Fprintf(c.App.Writer, "kept results  %d, %s\n", db.KeptResults, humanize.Bytes(uint64(db.KeptBytes)))
	}
	return errors.Join(damage, err)
}

func verifyModules(c *cli.Context) error {
	verdict, err := irlog.Verify(c.Context, databaseFolder(c))
	if verdict != nil {
		fmt.Fprintf(c.App.Writer, "%d whole, %d damaged\n", verdict.Whole, verdict.Damaged)
	}
	return err
}

func forgetResults(c *cli.Context) error {
	forgotten, err := irlog.Forget(c.Context, databaseFolder(c))
	if err == nil {
		fmt.Fprintf(c.App.Writer, "%d forgotten\n", forgotten)
	}
	return err
}

// keeping reads --fresh and $IRLOG_KEEP.
func keeping(c *cli.Context) (fresh bool, keptLimit int64, err error) {
	size := os.Getenv("IRLOG_KEEP")
	limit, err := parseSize(cmp.Or(size, "0"))
	if err != nil {
		return false, 0, fmt.Errorf("$IRLOG_KEEP: %q is not a size such as 500M, 4G or 0", size)
	}
	return c.Bool("fresh") || size != "" && limit == 0, int64(min(limit, math.MaxInt64)), nil
}

func runRemove(c *cli.Context) error {
	if !c.Args().Present() {
		return usageError(c, "name the modules to remove, as db info lists them, or a folder")
	}
	removed, err := irlog.Remove(c.Context, databaseFolder(c), c.Args().Slice()...)
	if err == nil {
		fmt.Fprintf(c.App.Writer, "%d removed\n", removed)
	}
	return err
}
