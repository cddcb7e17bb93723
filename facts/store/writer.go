package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dgraph-io/badger/v4"
	"golang.org/x/sync/errgroup"

	"github.com/irlog/irlog/facts"
)

// Modules are published in groups, as each group costs two waits for the disk.
const (
	groupBytes = 4 << 20
	groupDelay = time.Second
	// A group grows to this while the one before is on its way, so that a slow disk idles no core.
	mostGroupBytes = 3 * groupBytes
)

// A Writer is a database that is open for writing. It is safe for concurrent use. Until a module is
// put or removed it only reads, so a run that changes nothing is quick and needs no space.
type Writer struct {
	database

	mutex    sync.RWMutex // guards the catalogue, and the opening and closing of Badger
	writing  bool         // Badger is open for writing
	wasteful bool         // it is known to hold data that should be cleared away

	closedCleanly bool // by the last writer

	turn       sync.Mutex // held by Put, Remove and Close; guards what follows
	group      []*facts.Module
	grouped    int64
	published  time.Time
	publishing errgroup.Group // one group at a time goes to disk while the next is gathered
	busy       atomic.Bool    // that is going on
	failure    error
}

// Create opens the database in a folder for writing. If the folder is missing or empty, it makes a
// database whose module paths are relative to root, an absolute path with no symbolic link in it.
func Create(ctx context.Context, path, root string) (*Writer, error) {
	err := folder(path).identify()
	if errors.Is(err, ErrNotFound) {
		err = os.MkdirAll(path, 0o777)
	}
	if err != nil {
		return nil, err
	}
	return openWriter(ctx, folder(path), root)
}

// Edit opens an existing database for writing.
func Edit(ctx context.Context, path string) (*Writer, error) {
	if err := folder(path).identify(); err != nil {
		return nil, err
	}
	return openWriter(ctx, folder(path), "")
}

func openWriter(ctx context.Context, f folder, newRoot string) (*Writer, error) {
	w := &Writer{database: database{folder: f, written: map[moduleID]facts.Manifest{}}, published: time.Now()}
	clean, err := w.attach(ctx, true, newRoot)
	if err != nil {
		return nil, errors.Join(err, w.release())
	}
	_ = os.WriteFile(f.path(writerFile), []byte(describeProcess()), 0o666) // only a courtesy to those who wait
	if w.closedCleanly = clean; !clean {
		err = w.recover()
	} else if err = w.openClean(); err == nil && w.damaged {
		err = w.salvage()
	}
	if err != nil {
		return nil, errors.Join(err, w.leave())
	}
	return w, nil
}

// Paths returns the paths of the published modules, sorted.
func (w *Writer) Paths() []string {
	w.mutex.RLock()
	defer w.mutex.RUnlock()
	return w.paths()
}

// Manifest returns the manifest of one of the modules that [Writer.Paths] lists.
func (w *Writer) Manifest(path string) (facts.Manifest, error) {
	w.mutex.RLock()
	defer w.mutex.RUnlock()
	return w.manifest(path)
}

// Module reads the whole of one of the modules that [Writer.Paths] lists.
func (w *Writer) Module(path string) (*facts.Module, error) {
	w.mutex.RLock()
	defer w.mutex.RUnlock()
	return w.module(path)
}

// Holds reports whether a module is stored with the given digest, and is whole.
func (w *Writer) Holds(path, digest string) bool {
	w.mutex.RLock()
	defer w.mutex.RUnlock()
	if _, listed := w.modules[path]; !listed {
		return false
	}
	manifest, err := w.manifest(path)
	return err == nil && manifest.Digest == digest && w.eachBlock(&manifest, func([]byte) {}) == nil
}

// Put stores a module, in place of any other of its path. It is published soon, and at the latest
// by Close. The module must not be changed afterwards.
func (w *Writer) Put(module *facts.Module) error {
	w.turn.Lock()
	defer w.turn.Unlock()
	w.group = append(w.group, module)
	w.grouped += storedBytes(&module.Manifest)
	if due := w.grouped >= groupBytes || time.Since(w.published) >= groupDelay; due && !w.busy.Load() || w.grouped >= mostGroupBytes {
		w.publishGroup()
	}
	return w.failure
}

// storedBytes estimates the space that a module takes, with its keys.
func storedBytes(m *facts.Manifest) int64 {
	const perBlock = 80
	total := int64(perBlock + 3*len(m.Path))
	for _, info := range m.Blocks {
		total += int64(perBlock + info.Bytes)
	}
	return total
}

func (w *Writer) publishGroup() {
	group, bytes := w.group, w.grouped
	if w.await(); w.failure == nil && len(group) > 0 {
		w.busy.Store(true)
		w.publishing.Go(func() error {
			defer w.busy.Store(false)
			w.mutex.Lock()
			err := w.prepare(2 * bytes)
			w.mutex.Unlock()
			if err != nil {
				return err
			}
			ids, err := w.badger.publish(group, bytes)
			w.mutex.Lock()
			defer w.mutex.Unlock()
			for _, module := range group {
				if id, published := ids[module.Path]; published {
					w.modules[module.Path], w.written[id] = id, module.Manifest
				}
			}
			return err
		})
	}
	w.group, w.grouped, w.published = nil, 0, time.Now()
}

func (w *Writer) await() {
	if err := w.publishing.Wait(); w.failure == nil {
		w.failure = err
	}
}

// flush publishes every module that has been put, and then locks the writer for its caller alone.
func (w *Writer) flush() (unlock func()) {
	w.turn.Lock()
	w.publishGroup()
	w.await()
	w.mutex.Lock()
	return func() {
		w.mutex.Unlock()
		w.turn.Unlock()
	}
}

// prepare makes Badger ready to take the given number of bytes.
func (w *Writer) prepare(bytes int64) error {
	if err := needRoom(w.folder, w.data(), bytes); err != nil || w.writing {
		return err
	}
	if err := w.closeBadger(); err != nil {
		return err
	}
	if err := errors.Join(removeStrays(w.data(), w.closedCleanly), w.folder.writeChecked(dirtyFile, "")); err != nil {
		return err
	}
	db, err := openForWriting(w.data())
	if err != nil {
		return fmt.Errorf("opening the database %s: %w", w.folder, err)
	}
	w.badger, w.writing = db, true
	return nil
}

func (w *Writer) closeBadger() error {
	db, writing := w.badger, w.writing
	w.badger, w.writing = nil, false
	switch {
	case db == nil:
		return nil
	case writing:
		return closeWritten(db, w.data())
	}
	return db.close()
}

// Remove drops modules. Close clears their facts from the disk.
func (w *Writer) Remove(paths ...string) error {
	unlock := w.flush()
	defer unlock()
	if w.failure == nil && len(paths) > 0 {
		w.failure = w.remove(paths)
	}
	return w.failure
}

func (w *Writer) remove(paths []string) error {
	if err := w.prepare(0); err != nil {
		return err
	}
	for _, path := range paths {
		delete(w.modules, path)
	}
	// The catalogue goes first: recovery takes a module that only it lists for a damaged one.
	if err := w.folder.writeCatalogue(&w.catalogue); err != nil {
		return err
	}
	w.wasteful = true
	return w.badger.use(0, func(db *badger.DB) error {
		batch := db.NewWriteBatch()
		defer batch.Cancel()
		for _, path := range paths {
			if err := batch.Delete(manifestKey(path)); err != nil {
				return err
			}
		}
		return batch.Flush()
	})
}

// Close publishes what is left and releases the database. It returns the first failure to write,
// even if Put has returned it already.
func (w *Writer) Close() error {
	unlock := w.flush()
	defer unlock()
	var err error
	if w.writing {
		err = w.settle()
	} else if w.badger != nil && w.readOutline(w.identity(w.paths())) == nil {
		w.writeOutline()
	}
	return errors.Join(w.failure, err, w.leave())
}

func (w *Writer) leave() error {
	_ = os.Remove(w.folder.path(writerFile))
	return w.release()
}
