package store

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/dgraph-io/badger/v4"
	"github.com/dgraph-io/badger/v4/options"
	"github.com/dgraph-io/badger/v4/table"
	"github.com/dgraph-io/ristretto/v2/z"

	"github.com/irlog/irlog/facts"
)

const (
	// Badger refuses ReadOnly on Windows, so readers take turns there.
	sharedReading = runtime.GOOS != "windows"

	// A value must fit in one log file, so a larger block is stored in pieces.
	pieceBytes = 4 << 20

	manifestPrefix = "m"
)

func manifestKey(path string) []byte { return []byte(manifestPrefix + path) }

func pieceKey(id moduleID, block, piece int) []byte {
	key := append(append(make([]byte, 0, 1+len(id)+4), 'b'), id[:]...)
	return binary.BigEndian.AppendUint16(binary.BigEndian.AppendUint16(key, uint16(block)), uint16(piece))
}

func settings(path string) badger.Options {
	return badger.DefaultOptions(path).
		WithMemTableSize(8 << 20). // never lower it: recovering a larger one ends the process
		WithNumMemtables(2).WithNumCompactors(2).WithValueThreshold(512).WithValueLogFileSize(16 << 20).
		WithCompression(options.None).WithBlockCacheSize(0).WithSyncWrites(true).
		WithDetectConflicts(false).WithMetricsEnabled(false).WithLogger(nil).
		// Badger trusts the lengths in what it does not check, and panics with locks held.
		WithChecksumVerificationMode(options.OnBlockRead).WithVerifyValueChecksum(true).
		WithBypassLockGuard(true) // the folder's own lock covers every generation
}

// openForReading opens a Badger that was closed cleanly.
func openForReading(path string) (*handle, error) {
	view, err := viewWithoutStrays(path)
	if err != nil {
		return nil, err
	}
	h, err := open(settings(cmp.Or(view, path)).WithReadOnly(sharedReading).WithNumCompactors(0))
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(view))
	}
	h.links = view
	return h, nil
}

func openForWriting(path string) (*handle, error) { return open(settings(path)) }

func openBadger(o badger.Options) (*badger.DB, error) {
	if o.ReadOnly {
		return badger.Open(o)
	}
	if err := os.MkdirAll(o.Dir, 0o777); err != nil { // Badger would make it private
		return nil, err
	}
	if err := removeStrays(o.Dir, false); err != nil {
		return nil, err
	}
	return badger.Open(o)
}

// closeWritten closes Badger, then opens and closes it again. Opening for writing cuts the newest
// log off at its first damaged byte; after this the newest is empty, so damage never spreads.
func closeWritten(h *handle, path string) error {
	if err := h.close(); err != nil {
		return err
	}
	db, err := openBadger(settings(path).WithCompactL0OnClose(true))
	if err != nil {
		return err
	}
	if err := db.Close(); err != nil {
		return err
	}
	return tidy(path)
}

// tidy lets whoever may read the folder read the two files that Badger makes private, and deletes
// a megabyte of statistics for its collector of garbage, which is never run.
func tidy(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	for _, name := range []string{badger.ManifestFilename, badger.KeyRegistryFileName} {
		_ = os.Chmod(filepath.Join(path, name), info.Mode()&0o666) // only its owner can, and has done so
	}
	return os.Remove(filepath.Join(path, "DISCARD"))
}

// appendValue appends the value of a key. Every way in which that can fail means damage.
func appendValue(txn *badger.Txn, data, key []byte) (extended []byte, err error) {
	defer func() {
		if recover() != nil || err != nil {
			extended, err = nil, facts.ErrDamaged
		}
	}()
	item, err := txn.Get(key)
	if err != nil {
		return nil, err
	}
	err = item.Value(func(value []byte) error {
		data = append(data, value...)
		return nil
	})
	return data, err
}

// publish writes the blocks of modules, and only when those are on disk, their manifests.
func (h *handle) publish(modules []*facts.Module, bytes int64) (ids map[string]moduleID, err error) {
	err = h.use(bytes, func(db *badger.DB) error {
		ids, err = writeModules(db, modules)
		return err
	})
	return ids, err
}

func writeModules(db *badger.DB, modules []*facts.Module) (map[string]moduleID, error) {
	blocks, manifests := db.NewWriteBatch(), db.NewWriteBatch()
	defer blocks.Cancel()
	defer manifests.Cancel()
	encoded, ids := make([][]byte, len(modules)), map[string]moduleID{}
	for i, module := range modules {
		encoded[i] = module.Encode()
		id := identify(encoded[i])
		ids[module.Path] = id
		for block, data := range module.Data {
			for piece, bytes := range slices.Collect(slices.Chunk(data, pieceBytes)) {
				if err := blocks.Set(pieceKey(id, block, piece), bytes); err != nil {
					return nil, err
				}
			}
		}
	}
	if err := blocks.Flush(); err != nil {
		return nil, err
	}
	for i, module := range modules {
		if err := manifests.Set(manifestKey(module.Path), encoded[i]); err != nil {
			return nil, err
		}
	}
	if err := manifests.Flush(); err != nil {
		return nil, err
	}
	return ids, nil
}

// tableChecksum covers what Badger needs in order to open and to compact: its tables, its list of
// them, and the key number that starts each log, which is always zero.
func tableChecksum(path string) (uint32, error) {
	entries, err := os.ReadDir(path)
	if err != nil {
		return 0, err
	}
	sum := crc32.NewIEEE()
	for _, entry := range entries {
		name := entry.Name()
		isLog := filepath.Ext(name) == ".vlog"
		if isStray(entry, true) || !isLog && filepath.Ext(name) != ".sst" && name != badger.ManifestFilename && name != badger.KeyRegistryFileName {
			continue
		}
		file, err := os.Open(filepath.Join(path, name))
		if err != nil {
			return 0, err
		}
		var header [20]byte
		if !isLog {
			_, err = io.Copy(sum, file)
		} else if _, short := io.ReadFull(file, header[:]); short != nil || binary.BigEndian.Uint64(header[:]) != 0 {
			sum.Write([]byte(name))
		}
		if err = errors.Join(err, file.Close()); err != nil {
			return 0, err
		}
	}
	return sum.Sum32(), nil
}

// openUnchecked opens what may fail its checksum, or returns nil. It tries each table first, because
// Badger opens them on goroutines of its own, where a panic cannot be caught.
func openUnchecked(path string) (db *handle) {
	defer func() {
		if recover() != nil {
			db = nil
		}
	}()
	entries, _ := os.ReadDir(path)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".sst" && !isStray(entry, true) && probeTable(filepath.Join(path, entry.Name())) != nil {
			return nil
		}
	}
	db, err := openForReading(path)
	if err != nil {
		return nil
	}
	return db
}

func probeTable(path string) error {
	file, err := z.OpenMmapFile(path, os.O_RDONLY, 0)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close(-1) }()
	o := settings("")
	_, err = table.OpenTable(file, table.Options{ReadOnly: true, BlockSize: o.BlockSize, ChkMode: o.ChecksumVerificationMode})
	return err
}

// reserveBytes is what Badger may write beyond the data that it is given: its tables in memory,
// and their logs.
const reserveBytes = 32 << 20

// needRoom refuses to go on near the end of the disk, where Badger's mapped files end the process.
func needRoom(f folder, generation string, bytes int64) error {
	free, err := freeBytes(string(f))
	if err != nil {
		return fmt.Errorf("finding the free space at %s: %w", f, err)
	}
	// Compaction holds two copies of the tables for a while.
	if needed := uint64(reserveBytes + bytes + bytesIn(generation, ".sst")); free < needed {
		return fmt.Errorf("the disk that holds %s is nearly full (%d MB free, %d MB needed); make room and run the command again", f, free>>20, needed>>20+1)
	}
	return nil
}
