package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

var badgerName = regexp.MustCompile(`^(\d{5,}\.mem|\d{6,}\.(vlog|sst))$`)

// isStray reports whether a file holds no data, and yet would stop Badger from opening: an empty one
// from a killed writer, a companion such as ._000001.vlog from a copying tool, or the log of a
// table in memory where a clean close has left none.
func isStray(entry fs.DirEntry, closedCleanly bool) bool {
	kind := filepath.Ext(entry.Name())
	if kind != ".mem" && kind != ".vlog" && kind != ".sst" {
		return false
	}
	info, err := entry.Info()
	return !badgerName.MatchString(entry.Name()) || kind == ".mem" && closedCleanly || err == nil && info.Size() == 0
}

func removeStrays(path string, closedCleanly bool) (err error) {
	entries, _ := os.ReadDir(path) // Badger reports any fault
	for _, entry := range entries {
		if isStray(entry, closedCleanly) {
			err = errors.Join(err, os.Remove(filepath.Join(path, entry.Name())))
		}
	}
	return err
}

// viewWithoutStrays returns a temporary folder of links to the other files, or "" if there is no
// stray. A reader may not be allowed to delete one.
func viewWithoutStrays(path string) (view string, err error) {
	if !sharedReading {
		return "", removeStrays(path, true)
	}
	entries, _ := os.ReadDir(path) // Badger reports any fault
	stray := func(entry fs.DirEntry) bool { return isStray(entry, true) }
	if !slices.ContainsFunc(entries, stray) {
		return "", nil
	}
	if path, err = filepath.Abs(path); err != nil {
		return "", err
	}
	if view, err = os.MkdirTemp("", "irlog-view-"); err != nil {
		return "", err
	}
	for _, entry := range slices.DeleteFunc(entries, stray) {
		if err := os.Symlink(filepath.Join(path, entry.Name()), filepath.Join(view, entry.Name())); err != nil {
			return "", errors.Join(err, os.RemoveAll(view))
		}
	}
	return view, nil
}
