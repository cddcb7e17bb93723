package store

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/irlog/irlog/facts"
)

// Format is the version of the stored form. A database of a later format is refused.
const Format = 1

const (
	markerFile = "IRLOG"
	lockFile   = "irlog.lock"
	writerFile = "writer"
	dirtyFile  = "dirty"
	unfinished = ".new" // the suffix of a file or folder until it is renamed into place

	markerHeading = "irlog database\nformat %d\n"
	lockPatience  = 3 * time.Second
)

// ErrNotFound is the cause of the error about a database that has not been created.
var ErrNotFound = errors.New("no database")

// A folder is the path of a database.
type folder string

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

func (f folder) has(name string) bool {
	_, err := os.Lstat(f.path(name))
	return err == nil
}

// identify returns nil for a database of this format, ErrNotFound where one may be created, and
// another error for anything else, which must then be left alone.
func (f folder) identify() error {
	entries, err := os.ReadDir(string(f))
	if info, statErr := os.Stat(string(f)); statErr == nil && !info.IsDir() {
		return fmt.Errorf("%s is a file, not an irlog database", f)
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	marker, err := os.ReadFile(f.path(markerFile))
	if errors.Is(err, fs.ErrPermission) {
		return err
	}
	var format int
	if _, err := fmt.Sscanf(string(marker), markerHeading, &format); err == nil {
		if format != Format {
			return fmt.Errorf("%s is a database of format %d, and this irlog reads format %d; upgrade irlog, or extract into another folder", f, format, Format)
		}
		return nil
	}
	for _, entry := range entries {
		if name := entry.Name(); name != lockFile && name != markerFile+unfinished {
			return fmt.Errorf("%s is not an irlog database (it holds %s, and no valid %s file); name a new or empty folder", f, name, markerFile)
		}
	}
	return fmt.Errorf("%w at %s", ErrNotFound, f)
}

func (f folder) resolved() (string, error) {
	path, err := filepath.Abs(string(f))
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(path)
}

// mark makes the folder a database. One that lies below its root refers to the root by a relative
// path, so that the two can be moved together.
func (f folder) mark(root string) error {
	here, err := f.resolved()
	if err != nil {
		return err
	}
	if down, err := filepath.Rel(root, here); err == nil && filepath.IsLocal(down) {
		if root, err = filepath.Rel(here, root); err != nil {
			return err
		}
	}
	return f.writeChecked(markerFile, fmt.Sprintf(markerHeading+"root %q\n", Format, filepath.ToSlash(root)))
}

func (f folder) root() (string, error) {
	marker, err := f.readChecked(markerFile)
	if err != nil {
		return "", err
	}
	var root string
	if _, err := fmt.Sscanf(string(marker), markerHeading+"root %q\n", new(int), &root); err != nil {
		return "", fmt.Errorf("%s: %w", f.path(markerFile), facts.ErrDamaged)
	}
	if root = filepath.FromSlash(root); filepath.IsAbs(root) {
		return root, nil
	}
	here, err := f.resolved()
	return filepath.Join(here, root), err
}

func checksumLine(text []byte) string {
	return fmt.Sprintf("checksum %08x\n", crc32.ChecksumIEEE(text))
}

// writeChecked replaces a small file, durably and all at once.
func (f folder) writeChecked(name, text string) error {
	file, err := os.Create(f.path(name + unfinished))
	if err != nil {
		return err
	}
	_, err = file.WriteString(text + checksumLine([]byte(text)))
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return f.commit(name+unfinished, name)
}

func (f folder) commit(from, to string) error {
	if err := os.Rename(f.path(from), f.path(to)); err != nil || runtime.GOOS == "windows" {
		return err
	}
	entries, err := os.Open(string(f))
	if err != nil {
		return err
	}
	return errors.Join(entries.Sync(), entries.Close())
}

func (f folder) readChecked(name string) ([]byte, error) {
	data, err := os.ReadFile(f.path(name))
	if err != nil {
		return nil, err
	}
	if end := max(len(data)-len(checksumLine(nil)), 0); string(data[end:]) == checksumLine(data[:end]) {
		return data[:end], nil
	}
	return nil, fmt.Errorf("%s: %w", f.path(name), facts.ErrDamaged)
}

// lock waits briefly for its turn, and then says who holds the database.
func (f folder) lock(ctx context.Context, exclusive bool) (*flock.Flock, error) {
	lock := flock.New(f.path(lockFile), flock.SetPermissions(0o666))
	try := lock.TryRLockContext
	if exclusive {
		try = lock.TryLockContext
	}
	patience, cancel := context.WithTimeout(ctx, lockPatience)
	defer cancel()
	_, err := try(patience, 20*time.Millisecond)
	if err == nil || ctx.Err() != nil || !errors.Is(err, context.DeadlineExceeded) {
		return lock, err
	}
	holder := "being read by another irlog process"
	if onlyReaders, _ := lock.TryRLock(); onlyReaders {
		_ = lock.Close() // any name of a writer is then left from one that was killed
	} else if writer, err := os.ReadFile(f.path(writerFile)); err == nil {
		holder = "being written by " + strings.TrimSpace(string(writer))
	}
	return nil, fmt.Errorf("the database %s is %s; try again when it has finished", f, holder)
}

func describeProcess() string {
	const longest = 120
	command := strings.Join(append([]string{filepath.Base(os.Args[0])}, os.Args[1:]...), " ")
	if len(command) > longest {
		command = command[:longest] + "..."
	}
	return fmt.Sprintf("process %d (%s)\n", os.Getpid(), command)
}

const generationPrefix = "data-"

func generationName(n int) string { return generationPrefix + strconv.Itoa(n) }

// generation returns the number of the newest Badger folder, or 0 if there is none.
func (f folder) generation() (newest int, err error) {
	entries, err := os.ReadDir(string(f))
	for _, entry := range entries {
		suffix, matches := strings.CutPrefix(entry.Name(), generationPrefix)
		if n, err := strconv.Atoi(suffix); matches && err == nil {
			newest = max(newest, n)
		}
	}
	return newest, err
}

// bytesIn returns the size of the files in a folder whose names end in suffix.
func bytesIn(path, suffix string) (total int64) {
	entries, _ := os.ReadDir(path)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && strings.HasSuffix(entry.Name(), suffix) {
			total += info.Size()
		}
	}
	return total
}
