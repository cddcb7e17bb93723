package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/dgraph-io/badger/v4"

	"github.com/irlog/irlog/facts"
)

// Replaced blocks stay on disk until they are half as large as the live ones, and this much more.
const toleratedWaste = 1 << 20

// recoverDatabase lets a reader recover a database, unless another has got there first.
func recoverDatabase(ctx context.Context, f folder) error {
	w, err := openWriter(ctx, f, "")
	if err == nil {
		return w.Close()
	}
	if _, unread := f.readCatalogue(); unread == nil && !f.has(dirtyFile) && ctx.Err() == nil {
		return nil
	}
	return fmt.Errorf("recovering from an unfinished write: %w", err)
}

// recover lists the modules that were published before the last writer stopped.
func (w *Writer) recover() error {
	if err := w.clearLeftovers(); err != nil {
		return err
	}
	if w.generation == 0 {
		if err := errors.Join(needRoom(w.folder, w.data(), 0), w.folder.writeChecked(dirtyFile, "")); err != nil {
			return err
		}
		if err := w.rewrite(); err != nil {
			return err
		}
		return w.prepare(0)
	}
	if err := w.prepare(0); err != nil {
		return err
	}
	w.wasteful = true
	return w.badger.view(0, func(txn *badger.Txn) error {
		manifests := txn.NewIterator(badger.IteratorOptions{Prefix: []byte(manifestPrefix)})
		defer manifests.Close()
		for manifests.Rewind(); manifests.Valid(); manifests.Next() {
			key := manifests.Item().KeyCopy(nil)
			data, _ := appendValue(txn, nil, key) // if it is damaged, reading the module says so
			w.modules[string(key[len(manifestPrefix):])] = identify(data)
		}
		return nil
	})
}

// salvage copies what is whole out of damaged tables, which Badger must never compact. If they
// cannot even be opened, they are set aside and not deleted.
func (w *Writer) salvage() error {
	if err := needRoom(w.folder, w.data(), w.liveBytes()); err != nil {
		return err
	}
	if name := generationName(w.generation); w.badger == nil && w.folder.has(name) {
		aside, err := os.MkdirTemp(string(w.folder), "damaged-")
		if err != nil {
			return err
		}
		if err := os.Rename(w.data(), folder(aside).path(name)); err != nil {
			return err
		}
	}
	if err := w.rewrite(); err != nil {
		return err
	}
	return w.prepare(0)
}

// settle ends a period of writing, and leaves the database ready for readers.
func (w *Writer) settle() error {
	live := w.liveBytes()
	w.writeOutline()
	if err := w.closeBadger(); err != nil {
		return err
	}
	var err error
	wasteful := w.wasteful || dataBytes(w.data()) > live+live/2+toleratedWaste
	if wasteful && needRoom(w.folder, w.data(), live) == nil {
		if w.badger, err = openForReading(w.data()); err != nil {
			return err
		}
		if err := w.rewrite(); err != nil {
			return err
		}
	}
	if w.tables, err = tableChecksum(w.data()); err != nil {
		return err
	}
	if err := w.folder.writeCatalogue(&w.catalogue); err != nil {
		return err
	}
	return os.Remove(w.folder.path(dirtyFile))
}

func (w *Writer) liveBytes() (total int64) {
	for path := range w.modules {
		if manifest, err := w.manifest(path); err == nil {
			total += storedBytes(&manifest)
		}
	}
	return total
}

// rewrite copies the live modules into the next generation, and leaves Badger closed. Badger's own
// collection of garbage is a matter of chance, and never finds the blocks of an unpublished module.
func (w *Writer) rewrite() error {
	next := generationName(w.generation + 1)
	if err := os.RemoveAll(w.folder.path(next + unfinished)); err != nil {
		return err
	}
	db, err := openForWriting(w.folder.path(next + unfinished))
	if err != nil {
		return err
	}
	if err := errors.Join(w.copyModules(db), closeWritten(db, w.folder.path(next+unfinished)), w.closeBadger()); err != nil {
		return err
	}
	if err := w.folder.commit(next+unfinished, next); err != nil {
		return err
	}
	w.generation++
	w.damaged, w.wasteful = false, false
	return w.clearLeftovers()
}

// copyModules leaves out a damaged module. It stays in the catalogue, so it is still reported.
func (w *Writer) copyModules(db *handle) error {
	var group []*facts.Module
	var grouped int64
	for _, path := range w.paths() {
		module, err := w.module(path)
		if errors.Is(err, facts.ErrDamaged) {
			continue
		} else if err != nil {
			return err
		}
		group = append(group, module)
		if grouped += storedBytes(&module.Manifest); grouped >= groupBytes {
			if _, err := db.publish(group, grouped); err != nil {
				return err
			}
			group, grouped = nil, 0
		}
	}
	_, err := db.publish(group, grouped)
	return err
}

// clearLeftovers deletes every generation but the current one, finished or not.
func (w *Writer) clearLeftovers() error {
	entries, err := os.ReadDir(string(w.folder))
	for _, entry := range entries {
		if isGeneration(entry) && entry.Name() != generationName(w.generation) {
			err = errors.Join(err, os.RemoveAll(w.folder.path(entry.Name())))
		}
	}
	return err
}

func isGeneration(entry fs.DirEntry) bool {
	number, matches := strings.CutPrefix(strings.TrimSuffix(entry.Name(), unfinished), generationPrefix)
	return matches && entry.IsDir() && number != "" && strings.Trim(number, "0123456789") == ""
}
