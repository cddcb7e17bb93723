package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/urfave/cli/v2"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/store"
	"github.com/irlog/irlog/internal/input"
)

func extractCommand() *cli.Command {
	return &cli.Command{
		Name:      "extract",
		Usage:     "store the facts of IR files in a database",
		ArgsUsage: "INPUT...",
		Description: "An input is LLVM text or bitcode, a SPIR-V binary, .spvasm, a folder of those, or - for standard input.\n" +
			"Modules that have not changed are skipped, and those whose file has gone from a given folder are dropped.",
		Flags: []cli.Flag{
			dbFlag(),
			&cli.StringFlag{Name: "model", Usage: "store the model in `FILE` too, in place of any other", TakesFile: true},
			&cli.StringFlag{Name: "compile-commands", Usage: "compile each source that `FILE` (compile_commands.json) lists with clang", TakesFile: true},
		},
		Action: runExtract,
	}
}

// An extraction is one run of the extract command.
type extraction struct {
	c    *cli.Context
	db   *store.Writer
	root input.Root

	faults            []error // bad inputs, which do not stop the others
	stored, unchanged atomic.Int64
	dropped           int
}

func runExtract(c *cli.Context) error {
	if !c.IsSet("model") && !c.IsSet("compile-commands") {
		if !c.Args().Present() {
			return usageError(c, "name a file or a folder to extract")
		}
		// A mistyped path should not leave an empty database behind.
		if !slices.ContainsFunc(c.Args().Slice(), exists) {
			_, faults := input.CurrentRoot().Find(c.Args().Slice())
			return errors.Join(faults...)
		}
	}
	db, err := store.Create(c.Context, databaseFolder(c), string(input.CurrentRoot()))
	if err != nil {
		return err
	}
	e := &extraction{c: c, db: db, root: input.Root(db.Root())}
	err = e.run()
	if closeErr := db.Close(); !errors.Is(closeErr, err) || err == nil {
		err = errors.Join(err, closeErr)
	}
	if err == nil {
		_, err = fmt.Fprintf(c.App.Writer, "%d stored, %d unchanged, %d dropped, %d failed\n",
			e.stored.Load(), e.unchanged.Load(), e.dropped, len(e.faults))
	}
	return errors.Join(append(e.faults, err)...)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil || path == input.Stdin
}

func (e *extraction) run() error {
	files, faults := e.root.Find(e.c.Args().Slice())
	if err := e.dropGone(files); err != nil {
		return err
	}
	e.faults = slices.DeleteFunc(faults, func(fault error) bool { return e.dropped > 0 && errors.Is(fault, input.ErrNoInputs) })
	if e.c.IsSet("compile-commands") {
		sources, err := e.root.Compilations(e.c.String("compile-commands"), func(message string) { warn(e.c, message) })
		if files = append(files, sources...); err != nil {
			e.faults = append(e.faults, err)
		}
	}
	if e.c.IsSet("model") {
		if err := e.storeModel(e.c.String("model")); err != nil {
			return err
		}
	}
	before := e.db.Paths()
	options := input.Options{Stdin: e.c.App.Reader, Progress: e.c.App.ErrWriter, Unchanged: e.holds}
	faults, err := input.Each(e.c.Context, files, options, func(_ int, module *facts.Module) error { return e.put(module) })
	for i, fault := range faults {
		if _, kept := slices.BinarySearch(before, files[i].Module); fault != nil && kept {
			fault = fmt.Errorf("%w (the database keeps the earlier version)", fault)
		}
		if fault != nil {
			e.faults = append(e.faults, fault)
		}
	}
	return err
}

func (e *extraction) holds(path, digest string) bool {
	held := e.db.Holds(path, digest)
	if held {
		e.unchanged.Add(1)
	}
	return held
}

func (e *extraction) put(module *facts.Module) error {
	e.stored.Add(1)
	return e.db.Put(module)
}

func (e *extraction) isModel(path string) bool {
	manifest, err := e.db.Manifest(path)
	return err == nil && strings.HasPrefix(manifest.Digest, input.ModelDigest)
}

// dropGone drops the modules whose files have gone from the folders that were given.
func (e *extraction) dropGone(found []input.File) error {
	present := map[string]bool{}
	for _, file := range found {
		present[file.Module] = true
	}
	absent := slices.DeleteFunc(e.db.Paths(), func(module string) bool { return present[module] })
	var gone []string
	for _, path := range e.c.Args().Slice() {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			gone = append(gone, e.root.Below(path, absent)...)
		}
	}
	slices.Sort(gone)
	gone = slices.DeleteFunc(slices.Compact(gone), func(module string) bool { return !e.root.Gone(module) || e.isModel(module) })
	e.dropped = len(gone)
	return e.db.Remove(gone...)
}

func (e *extraction) storeModel(path string) error {
	module, warnings, err := e.root.Model(path)
	for _, warning := range warnings {
		warn(e.c, warning)
	}
	if err != nil {
		e.faults = append(e.faults, err)
		return nil
	}
	// The old model goes first, so that a crash cannot leave two.
	others := slices.DeleteFunc(e.db.Paths(), func(other string) bool { return other == module.Path || !e.isModel(other) })
	e.dropped += len(others)
	if err := e.db.Remove(others...); err != nil || e.holds(module.Path, module.Digest) {
		return err
	}
	return e.put(module)
}
