package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/dgraph-io/badger/v4"
	"github.com/gofrs/flock"

	"github.com/irlog/irlog/facts"
)

// A database is what readers and writers have in common.
type database struct {
	catalogue

	folder     folder
	root       string
	lock       *flock.Flock
	generation int
	badger     *handle // nil if there is none, or it is too damaged to open
	damaged    bool    // Badger's tables fail their checksum
	// written holds what this process has published, so that closing need not read it back.
	written map[moduleID]facts.Manifest
}

// Root returns the folder that the paths of modules are relative to.
func (d *database) Root() string { return d.root }

func (d *database) data() string { return d.folder.path(generationName(d.generation)) }

// attach locks a database and reads its own files. It reports whether the last writer finished.
func (d *database) attach(ctx context.Context, exclusive bool, newRoot string) (clean bool, err error) {
	if d.lock, err = d.folder.lock(ctx, exclusive); err != nil {
		return false, err
	}
	if newRoot != "" && !d.folder.has(markerFile) {
		if err := d.folder.mark(newRoot); err != nil {
			return false, err
		}
	}
	if d.root, err = d.folder.root(); err != nil {
		return false, err
	}
	if d.generation, err = d.folder.generation(); err != nil {
		return false, err
	}
	d.catalogue, err = d.folder.readCatalogue()
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, facts.ErrDamaged) {
		return false, nil // recovery makes it again
	}
	return !d.folder.has(dirtyFile), err
}

// openClean opens Badger for reading, as the last writer left it.
func (d *database) openClean() error {
	sum, err := tableChecksum(d.data())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if d.damaged = err != nil || sum != d.tables; d.damaged {
		d.badger = openUnchecked(d.data())
		return nil
	}
	if d.badger, err = openForReading(d.data()); err != nil {
		return fmt.Errorf("opening the database %s: %w", d.folder, err)
	}
	return nil
}

func (d *database) release() (err error) {
	if d.badger != nil {
		err = d.badger.close()
	}
	if d.lock != nil {
		err = errors.Join(err, d.lock.Close())
	}
	d.badger, d.lock = nil, nil
	return err
}

func damage(path, part string) error {
	return fmt.Errorf("module %s: %w in %s; extract it again to mend it", path, facts.ErrDamaged, part)
}

func (d *database) manifest(path string) (m facts.Manifest, err error) {
	if d.badger == nil {
		return m, damage(path, "its manifest")
	}
	if m, found := d.written[d.modules[path]]; found {
		return m, nil
	}
	err = d.badger.view(mappedPerSeek, func(txn *badger.Txn) error {
		data, err := appendValue(txn, nil, manifestKey(path))
		if err != nil || identify(data) != d.modules[path] {
			return damage(path, "its manifest")
		}
		m, err = facts.DecodeManifest(data)
		return err
	})
	return m, err
}

func appendBlock(txn *badger.Txn, data []byte, id moduleID, block int, info facts.BlockInfo) (_ []byte, err error) {
	for piece := 0; piece*pieceBytes < info.Bytes && err == nil; piece++ {
		data, err = appendValue(txn, data, pieceKey(id, block, piece))
	}
	return data, err
}

// eachBlock reads and checks every block of a module. The bytes are valid only during the visit.
func (d *database) eachBlock(m *facts.Manifest, visit func(data []byte)) error {
	return d.badger.view(storedBytes(m), func(txn *badger.Txn) (err error) {
		var data []byte
		for block, info := range m.Blocks {
			if data, err = appendBlock(txn, data[:0], d.modules[m.Path], block, info); err != nil || !info.Matches(data) {
				return damage(m.Path, info.Relation)
			}
			visit(data)
		}
		return nil
	})
}

func (d *database) module(path string) (*facts.Module, error) {
	manifest, err := d.manifest(path)
	if err != nil {
		return nil, err
	}
	module := &facts.Module{Manifest: manifest}
	return module, d.eachBlock(&manifest, func(data []byte) { module.Data = append(module.Data, bytes.Clone(data)) })
}

// A Reader is a database that is open for reading. It is safe for concurrent use.
type Reader struct{ database }

// Open opens the database in a folder, first recovering it if its last writer did not finish.
// Beside a writer it waits for a few seconds, and then returns an error that names the writer.
func Open(ctx context.Context, path string) (*Reader, error) {
	if err := folder(path).identify(); err != nil {
		return nil, err
	}
	for {
		r := &Reader{database: database{folder: folder(path)}}
		clean, err := r.attach(ctx, !sharedReading, "")
		if err == nil && clean {
			// The checksum of the tables takes time in proportion to the database, and each block has its own.
			if r.badger = openUnchecked(r.data()); r.badger == nil {
				err = r.openClean()
			}
			if err == nil {
				return r, nil
			}
		}
		if err = errors.Join(err, r.release()); err != nil {
			return nil, err
		}
		if err := recoverDatabase(ctx, r.folder); err != nil {
			return nil, err
		}
	}
}

// Paths returns the paths of the modules, sorted.
func (r *Reader) Paths() []string { return r.paths() }

// Manifest returns the manifest of one of the modules that [Reader.Paths] lists.
func (r *Reader) Manifest(path string) (facts.Manifest, error) { return r.manifest(path) }

// Modules returns the manifests, sorted by path, and the reader of their blocks, for
// [facts.NewProgram]. The reader works until Close. A database with no module is an error.
func (r *Reader) Modules() ([]facts.Manifest, facts.BlockReader, error) {
	outline, err := r.Outline()
	if err != nil {
		return nil, nil, err
	}
	manifests := make([]facts.Manifest, len(outline.Parts))
	for i, part := range outline.Parts {
		manifests[i] = *part.Manifest()
	}
	return manifests, func(module, block int) ([]byte, error) { return outline.Parts[module].Read(block) }, nil
}

// Verify reads every block of a module, and returns an error that names the first damaged one.
func (r *Reader) Verify(path string) error {
	manifest, err := r.manifest(path)
	if err != nil {
		return err
	}
	return r.eachBlock(&manifest, func([]byte) {})
}

// TablesDamaged reports whether Badger's own files have changed since they were written. That may
// have harmed no module yet; the next writer copies what is whole into new files.
func (r *Reader) TablesDamaged() bool {
	sum, err := tableChecksum(r.data())
	return err != nil || sum != r.tables
}

// Size returns the number of bytes that the database takes on disk.
func (r *Reader) Size() int64 { return dataBytes(r.data()) }

func dataBytes(generation string) int64 {
	return bytesIn(generation, ".sst") + bytesIn(generation, ".vlog")
}

// Close releases the database.
func (r *Reader) Close() error { return r.release() }
