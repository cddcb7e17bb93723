// Package ingest brings a database up to date with some inputs.
package ingest

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/store"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/input"
)

// Options say what to store, and where.
type Options struct {
	DB              string
	Inputs          []string
	Model           string
	CompileCommands string

	Stdin    io.Reader
	Progress io.Writer
	Warn     func(message string)

	Fresh     bool
	KeptLimit int64
}

// A Summary counts modules.
type Summary struct{ Stored, Unchanged, Dropped, Failed int }

type extraction struct {
	Options
	db   *store.Writer
	root input.Root

	faults            []error // bad inputs, which do not stop the others
	stored, unchanged atomic.Int64
	dropped           int
}

// Run stores the inputs. If only some of them are bad, it returns both a summary and their errors.
func Run(ctx context.Context, o Options) (*Summary, error) {
	// A mistyped path should not leave an empty database behind.
	if o.Model == "" && o.CompileCommands == "" && !slices.ContainsFunc(o.Inputs, exists) {
		_, faults := input.CurrentRoot().Find(o.Inputs)
		return nil, errors.Join(faults...)
	}
	db, err := store.Create(ctx, o.DB, string(input.CurrentRoot()))
	if err != nil {
		return nil, err
	}
	e := &extraction{Options: o, db: db, root: input.Root(db.Root())}
	err = e.run(ctx)
	// Closing leaves a core idle, which gets ready to prepare lookups. That needs the rules, and maps
	// much of the database, so the memory of extraction goes back first.
	var readying sync.WaitGroup
	if e.stored.Load() > 0 && !o.Fresh {
		readying.Go(func() {
			debug.FreeOSMemory()
			_, _ = analysis.Library()
		})
	}
	closeErr := db.Close()
	if readying.Wait(); !errors.Is(closeErr, err) || err == nil {
		err = errors.Join(err, closeErr)
	}
	if err != nil {
		return nil, errors.Join(append(e.faults, err)...)
	}
	if !o.Fresh {
		analysis.PrepareLookups(ctx, o.DB, o.KeptLimit)
	}
	return &Summary{int(e.stored.Load()), int(e.unchanged.Load()), e.dropped, len(e.faults)}, errors.Join(e.faults...)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil || path == input.Stdin
}

func (e *extraction) run(ctx context.Context) error {
	files, faults := e.root.Find(e.Inputs)
	if err := e.dropGone(files); err != nil {
		return err
	}
	e.faults = slices.DeleteFunc(faults, func(fault error) bool { return e.dropped > 0 && errors.Is(fault, input.ErrNoInputs) })
	if e.CompileCommands != "" {
		sources, err := e.root.Compilations(e.CompileCommands, e.Warn)
		if err != nil {
			e.faults = append(e.faults, err)
		} else if sources, err = e.dropUnlisted(sources); err != nil {
			return err
		}
		files = append(files, sources...)
	}
	if e.Model != "" {
		if err := e.storeModel(e.Model); err != nil {
			return err
		}
	}
	e.nameOrphans(files)
	before := e.db.Paths()
	options := input.Options{Stdin: e.Stdin, Progress: e.Progress, Unchanged: e.holds, Included: e.included, Model: e.Model}
	if e.Model == "" {
		options.Model, options.StoredModel = e.storedModel()
	}
	faults, err := input.Each(ctx, files, options, func(_ int, module *facts.Module) error { return e.put(module) })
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

func (e *extraction) included(path string) []string {
	module, err := e.db.Module(path)
	if err != nil {
		return nil
	}
	return input.Included(module)
}

func (e *extraction) put(module *facts.Module) error {
	e.stored.Add(1)
	return e.db.Put(module)
}

func (e *extraction) digestStarts(path, prefix string) bool {
	manifest, err := e.db.Manifest(path)
	return err == nil && strings.HasPrefix(manifest.Digest, prefix)
}

func (e *extraction) isModel(path string) bool { return e.digestStarts(path, input.ModelDigest) }

// dropUnlisted drops the modules from the compilation database whose entries or sources have gone, and returns the sources that are left.
func (e *extraction) dropUnlisted(sources []input.File) ([]input.File, error) {
	prefix := e.root.CompiledDigest(e.CompileCommands)
	sources = slices.DeleteFunc(sources, func(source input.File) bool {
		gone := e.root.Gone(source.Module) && e.digestStarts(source.Module, prefix)
		if gone {
			e.Warn(source.Module + ": dropped, as the file has gone, though it is still listed")
		}
		return gone
	})
	gone := slices.DeleteFunc(e.absent(sources), func(module string) bool { return !e.digestStarts(module, prefix) })
	e.dropped += len(gone)
	return sources, e.db.Remove(gone...)
}

// dropGone drops the modules whose files have gone from the folders that were given.
func (e *extraction) dropGone(found []input.File) error {
	absent := e.absent(found)
	var gone []string
	for _, path := range e.Inputs {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			gone = append(gone, e.root.Below(path, absent)...)
		}
	}
	slices.Sort(gone)
	gone = slices.DeleteFunc(slices.Compact(gone), func(module string) bool { return !e.root.Gone(module) || e.isModel(module) })
	e.dropped = len(gone)
	return e.db.Remove(gone...)
}

// nameOrphans warns of the modules that stay though their files have gone, as they still take part in linking.
func (e *extraction) nameOrphans(found []input.File) {
	const mostNamed = 10
	orphans := slices.DeleteFunc(e.absent(found), func(module string) bool { return module == input.Stdin || !e.root.Gone(module) })
	for _, module := range orphans[:min(len(orphans), mostNamed)] {
		e.Warn(module + ": the file has gone, but its module is still stored; irlog db remove drops it")
	}
	if more := len(orphans) - mostNamed; more > 0 {
		e.Warn(fmt.Sprintf("the files of %d more modules have gone", more))
	}
}

// absent returns the stored modules that are not among the files.
func (e *extraction) absent(found []input.File) []string {
	present := map[string]bool{}
	for _, file := range found {
		present[file.Module] = true
	}
	return slices.DeleteFunc(e.db.Paths(), func(module string) bool { return present[module] })
}

// storedModel returns the file and the digest of the database's model, or nothing.
func (e *extraction) storedModel() (file, digest string) {
	for _, path := range e.db.Paths() {
		if manifest, err := e.db.Manifest(path); err == nil && strings.HasPrefix(manifest.Digest, input.ModelDigest) {
			return e.root.Locate(path), manifest.Digest
		}
	}
	return "", ""
}

func (e *extraction) storeModel(path string) error {
	module, warnings, err := e.root.Model(path)
	for _, warning := range warnings {
		e.Warn(warning)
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
