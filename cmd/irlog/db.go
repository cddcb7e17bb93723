package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"
	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/facts/store"
	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/internal/cli/output"
	"github.com/irlog/irlog/internal/core/input"
)

func dbCommand() *cli.Command {
	return &cli.Command{
		Name:  "db",
		Usage: "look after a database",
		Subcommands: []*cli.Command{
			{Name: "info", Usage: "list the stored modules and their sizes", Flags: []cli.Flag{dbFlag(), formatFlag()}, Action: withReader(printInfo)},
			{Name: "remove", Usage: "drop modules, or all those below a folder", ArgsUsage: "PATH...", Flags: []cli.Flag{dbFlag()}, Action: runRemove},
			{Name: "verify", Usage: "check every stored block against its checksum", Flags: []cli.Flag{dbFlag()}, Action: withReader(verifyModules)},
		},
	}
}

func withReader(action func(*cli.Context, *store.Reader) error) cli.ActionFunc {
	return func(c *cli.Context) error {
		if c.Args().Present() {
			return usageError(c, fmt.Sprintf("unexpected argument %q; a database is named with --db", c.Args().First()))
		}
		db, err := store.Open(c.Context, databaseFolder(c))
		if err != nil {
			return err
		}
		return errors.Join(action(c, db), db.Close())
	}
}

func printInfo(c *cli.Context, db *store.Reader) error {
	rows := newRows(c, "module", "functions", "instructions", "facts", "bytes")
	var faults []error
	var instructions, allFacts int64
	for _, path := range db.Paths() {
		manifest, err := db.Manifest(path)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		var facts, bytes int
		for _, block := range manifest.Blocks {
			facts, bytes = facts+block.Rows, bytes+block.Bytes
		}
		rows.Text(path)
		for _, n := range []int{manifest.Rows("function"), manifest.Rows("inst"), facts, bytes} {
			rows.Int(int64(n))
		}
		rows.EndRow()
		instructions, allFacts = instructions+int64(manifest.Rows("inst")), allFacts+int64(facts)
	}
	err := rows.Close()
	if err == nil && rows.Format() == output.Table {
		_, err = fmt.Fprintf(c.App.Writer, "\ndatabase      %s\nformat        %d\nroot          %s\nmodules       %d\ninstructions  %d\nfacts         %d\nsize          %s\n",
			printable.Line(databaseFolder(c)), store.Format, printable.Line(db.Root()), len(db.Paths()), instructions, allFacts, humanize.Bytes(uint64(db.Size())))
	}
	return errors.Join(append(faults, err)...)
}

func verifyModules(c *cli.Context, db *store.Reader) error {
	var faults []error
	paths := db.Paths()
	for _, path := range paths {
		if err := c.Err(); err != nil {
			return err
		}
		if err := db.Verify(path); err != nil {
			faults = append(faults, err)
		}
	}
	_, err := fmt.Fprintf(c.App.Writer, "%d whole, %d damaged\n", len(paths)-len(faults), len(faults))
	if db.TablesDamaged() && len(faults) == 0 {
		faults = append(faults, fmt.Errorf("the index of %s is damaged, though no module is; the next extract mends it", databaseFolder(c)))
	}
	return errors.Join(append(faults, err)...)
}

func runRemove(c *cli.Context) error {
	if !c.Args().Present() {
		return usageError(c, "name the modules to remove, as db info lists them, or a folder")
	}
	db, err := store.Edit(c.Context, databaseFolder(c))
	if err != nil {
		return err
	}
	chosen, err := modulesAt(input.Root(db.Root()), db.Paths(), c.Args().Slice())
	if err == nil {
		_ = db.Remove(chosen...) // Close returns the failure
	}
	if err = errors.Join(err, db.Close()); err == nil {
		_, err = fmt.Fprintf(c.App.Writer, "%d removed\n", len(chosen))
	}
	return err
}

// modulesAt returns the modules that paths name: as files or folders, or else as they are stored.
func modulesAt(root input.Root, stored, paths []string) (chosen []string, err error) {
	for _, path := range paths {
		matches := root.Below(path, stored)
		if len(matches) == 0 && slices.Contains(stored, path) {
			matches = []string{path}
		}
		if len(matches) == 0 {
			return nil, fmt.Errorf("the database holds no module at %q%s, so nothing was removed", path, suggestion(path, stored))
		}
		chosen = append(chosen, matches...)
	}
	slices.Sort(chosen)
	return slices.Compact(chosen), nil
}
