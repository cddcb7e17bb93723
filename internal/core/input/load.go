package input

import (
	"context"
	"errors"
	"io"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"github.com/irlog/irlog/facts"
)

// Options steer extraction. The zero value extracts everything, in silence.
type Options struct {
	// Wanted chooses the relations to keep; nil keeps all.
	Wanted func(relation string) bool
	// Loaded sees each module of [Load] as soon as it is ready, on any goroutine. It may be nil.
	Loaded func(module *facts.Module) error
	// Unchanged reports whether a module with this digest is already at hand, and so can be skipped.
	// Digests are computed only if it is set. It is called from several goroutines.
	Unchanged func(modulePath, digest string) bool
	// Included returns what [Included] gives for the module at hand, so that a source can be skipped uncompiled.
	Included func(modulePath string) []string
	// Model is the path of a model that names the functions of binaries and gives their prototypes, or "".
	Model string
	// StoredModel is set if Model is the file from which a database has its model, and is the digest that it had then.
	StoredModel string
	// Stdin is read for the path "-"; nil means [os.Stdin].
	Stdin io.Reader
	// Progress shows a progress bar, if it is a terminal.
	Progress io.Writer
}

// bytesInFlight bounds the input being read at once, however many cores there are. A larger file
// is read alone.
const bytesInFlight = 256 << 20

// Load extracts the inputs at paths into memory, and returns their modules sorted by path. If any
// input is bad, the error lists every one that is.
func Load(ctx context.Context, paths []string, o Options) ([]*facts.Module, error) {
	files, faults := CurrentRoot().Find(paths)
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	modules := make([]*facts.Module, len(files))
	faults, err := Each(ctx, files, o, func(index int, module *facts.Module) error {
		if modules[index] = module; o.Loaded != nil {
			return o.Loaded(module)
		}
		return nil
	})
	if err == nil {
		err = errors.Join(faults...)
	}
	if err != nil {
		return nil, err
	}
	return modules, nil
}

// Each extracts files in parallel, and calls deliver, from several goroutines, with each module
// and the index of its file. A bad file does not stop the others: faults[i] is what is wrong with
// files[i], or nil. An error from deliver, or the end of ctx, stops them all.
func Each(ctx context.Context, files []File, o Options, deliver func(index int, module *facts.Module) error) (faults []error, err error) {
	faults = make([]error, len(files))
	bar := startProgress(o.Progress, "reading", len(files))
	defer bar.finish()
	var next atomic.Int64
	memory, disassembler := semaphore.NewWeighted(bytesInFlight), findDisassembler()
	group, ctx := errgroup.WithContext(ctx)
	for range min(runtime.GOMAXPROCS(0), len(files)) {
		group.Go(func() error {
			worker := extractor{Options: o, disassembler: disassembler}
			for i := int(next.Add(1)) - 1; i < len(files); i = int(next.Add(1)) - 1 {
				weight := min(files[i].Size, bytesInFlight)
				if err := memory.Acquire(ctx, weight); err != nil {
					return err
				}
				module, fault := worker.extract(ctx, files[i])
				if weight > bytesInFlight/16 {
					worker = extractor{Options: o, disassembler: disassembler} // lets go of its buffer
				}
				memory.Release(weight)
				if err := ctx.Err(); err != nil {
					return err
				}
				if faults[i] = fault; module != nil {
					if err := deliver(i, module); err != nil {
						return err
					}
				}
				bar.step()
			}
			return nil
		})
	}
	return faults, group.Wait()
}
