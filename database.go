package irlog

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/irlog/irlog/facts/store"
	"github.com/irlog/irlog/internal/base/kept"
	"github.com/irlog/irlog/internal/base/suggest"
	"github.com/irlog/irlog/internal/core/ingest"
	"github.com/irlog/irlog/internal/core/input"
)

// ErrNoDatabase is in the error for a folder that holds no database.
var ErrNoDatabase = store.ErrNotFound

// DatabaseFormat is the format in which this release writes databases. It opens all earlier ones.
const DatabaseFormat = store.Format

// Extract stores the facts of the inputs in the database in the folder db, which it creates if need
// be. Bad inputs are returned as errors, and the rest are stored.
func Extract(ctx context.Context, db string, inputs ...string) error {
	_, err := Store(ctx, StoreOptions{DB: db, Inputs: inputs})
	return err
}

// StoreOptions are the arguments of irlog extract.
type StoreOptions struct {
	DB     string
	Inputs []string
	// Model is a model file to store, in place of any other.
	Model string
	// CompileCommands is a compile_commands.json, whose sources are compiled with clang.
	CompileCommands string

	// These are as in [Options].
	Stdin    io.Reader
	Progress io.Writer
	Warn     func(message string)

	// So are these. What is kept makes the first lookup quick.
	Fresh     bool
	KeptLimit int64
}

// A StoreSummary counts modules.
type StoreSummary struct{ Stored, Unchanged, Dropped, Failed int }

// Store is [Extract] with options. If only some inputs are bad, it returns both a summary and their errors.
func Store(ctx context.Context, o StoreOptions) (*StoreSummary, error) {
	if len(o.Inputs) == 0 && o.Model == "" && o.CompileCommands == "" {
		return nil, fmt.Errorf("no inputs to store in %s", o.DB)
	}
	if o.Warn == nil {
		o.Warn = func(string) {}
	}
	summary, err := ingest.Run(ctx, ingest.Options(o))
	return (*StoreSummary)(summary), err
}

// A Database is what irlog db info prints.
type Database struct {
	// Root is the folder that the paths of modules are relative to.
	Root    string
	Bytes   int64
	Modules []StoredModule
	// KeptResults is the number of derived results that are kept for later questions, and KeptBytes their size.
	KeptResults int
	KeptBytes   int64
}

// A StoredModule is one input in a database.
type StoredModule struct {
	Path                                  string
	Functions, Instructions, Facts, Bytes int
}

// Inspect lists the modules of a database. If only some cannot be read, it returns both the others and their errors.
func Inspect(ctx context.Context, db string) (*Database, error) {
	reader, err := store.Open(ctx, db)
	if err != nil {
		return nil, err
	}
	usage := kept.Measure(db)
	info := &Database{Root: reader.Root(), Bytes: reader.Size(), KeptResults: usage.Results, KeptBytes: usage.Bytes}
	var faults []error
	for _, path := range reader.Paths() {
		manifest, err := reader.Manifest(path)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		module := StoredModule{Path: path, Functions: manifest.Rows("function"), Instructions: manifest.Rows("inst")}
		for _, block := range manifest.Blocks {
			module.Facts, module.Bytes = module.Facts+block.Rows, module.Bytes+block.Bytes
		}
		info.Modules = append(info.Modules, module)
	}
	return info, errors.Join(append(faults, reader.Close())...)
}

// A Verdict counts the modules of a database.
type Verdict struct{ Whole, Damaged int }

// Verify checks every stored block against its checksum. With a verdict, the error lists the damage.
func Verify(ctx context.Context, db string) (_ *Verdict, err error) {
	reader, err := store.Open(ctx, db)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, reader.Close()) }()
	var faults []error
	for _, path := range reader.Paths() {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		if err := reader.Verify(path); err != nil {
			faults = append(faults, err)
		}
	}
	verdict := &Verdict{Whole: len(reader.Paths()) - len(faults), Damaged: len(faults)}
	if reader.TablesDamaged() && len(faults) == 0 {
		return verdict, fmt.Errorf("the index of %s is damaged, though no module is; the next extract mends it", db)
	}
	return verdict, errors.Join(faults...)
}

// Remove drops the modules at the paths, or below them, and returns their number. If a path names none, none is dropped.
func Remove(ctx context.Context, db string, paths ...string) (int, error) {
	writer, err := store.Edit(ctx, db)
	if err != nil {
		return 0, err
	}
	chosen, err := modulesAt(input.Root(writer.Root()), writer.Paths(), paths)
	if err == nil {
		_ = writer.Remove(chosen...) // Close returns the failure
		err = kept.Forget(db)        // they quote the modules
	}
	if err = errors.Join(err, writer.Close()); err != nil {
		return 0, err
	}
	return len(chosen), nil
}

// Forget deletes the derived results that a database keeps, and returns their number. Readers may be at work meanwhile.
func Forget(ctx context.Context, db string) (int, error) {
	reader, err := store.Open(ctx, db)
	if err != nil {
		return 0, err
	}
	results := kept.Measure(db).Results
	return results, errors.Join(kept.Forget(db), reader.Close())
}

// modulesAt returns the modules that paths name: as files or folders, or else as they are stored.
func modulesAt(root input.Root, stored, paths []string) (chosen []string, err error) {
	for _, path := range paths {
		matches := root.Below(path, stored)
		if len(matches) == 0 && slices.Contains(stored, path) {
			matches = []string{path}
		}
		if len(matches) == 0 {
			return nil, fmt.Errorf("the database holds no module at %q%s, so nothing was removed", path, suggest.Nearest(path, stored))
		}
		chosen = append(chosen, matches...)
	}
	slices.Sort(chosen)
	return slices.Compact(chosen), nil
}
