// Package kept stores derived results beside a database, a file each, under keys that cover all that
// they depend on. It takes no locks: a file appears whole, by renaming, and never changes. Any may
// vanish or be damaged at any time, and a failure to read or write one only costs the time to derive it.
//
//	shelf.go   the folder, its keys and its bound
//	result.go  one file of named blocks
package kept

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

const (
	folderName = "kept"
	// lasting starts the names of results that outlast a change of modules. The others start with the version.
	lasting = "any"
	// mostFiles keeps the folder quick to list.
	mostFiles = 4000
	// abandonedAfter is how long a draft may lie untouched before it is taken for that of a killed process.
	abandonedAfter = time.Hour
)

// Options say where results are kept, and what all of them depend on.
type Options struct {
	Database string
	// Version names the stored modules. Results of other versions are cleared away.
	Version string
	// Program identifies all modules, also those that are not stored, and Build the code that derives.
	Program, Build string
	// Limit is the number of bytes beyond which the results that were used longest ago are deleted.
	Limit int64
}

// A Shelf holds the results of one database. It is safe for concurrent use, also by many processes.
type Shelf struct {
	Options

	mutex  sync.Mutex
	usage  Usage
	listed bool // usage is known
}

// New returns a shelf. Its folder is made with the first result.
func New(options Options) *Shelf { return &Shelf{Options: options} }

// A Key names a result.
type Key string

func (s *Shelf) key(prefix string, parts []string) Key {
	hash := sha256.New()
	for _, part := range parts {
		fmt.Fprintf(hash, "%d:%s", len(part), part)
	}
	return Key(prefix + "-" + hex.EncodeToString(hash.Sum(nil)[:20]))
}

// Key names a result that follows from the parts and the whole program.
func (s *Shelf) Key(parts ...string) Key {
	return s.key(s.Version, append([]string{s.Build, s.Program}, parts...))
}

// LastingKey names a result that outlasts a change to the program. Its reader must judge which blocks still hold.
func (s *Shelf) LastingKey(parts ...string) Key {
	return s.key(lasting, append([]string{s.Build}, parts...))
}

func (s *Shelf) path(name string) string { return filepath.Join(s.Database, folderName, name) }

// Usage is what results take on the disk.
type Usage struct {
	Results int
	Bytes   int64
}

func list(database string) (files []fs.FileInfo, usage Usage) {
	entries, _ := os.ReadDir(filepath.Join(database, folderName)) // a missing folder is an empty one
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files, usage.Bytes = append(files, info), usage.Bytes+info.Size()
		}
	}
	usage.Results = len(files)
	return files, usage
}

// Measure returns what the results of a database take.
func Measure(database string) Usage {
	_, usage := list(database)
	return usage
}

// Forget deletes the results that a database has. Readers may be adding others meanwhile.
func Forget(database string) (err error) {
	files, _ := list(database)
	for _, file := range files {
		err = cmp.Or(err, os.RemoveAll(filepath.Join(database, folderName, file.Name())))
	}
	_ = os.Remove(filepath.Join(database, folderName)) // unless it has filled again
	return err
}

func (s *Shelf) fits(usage Usage) bool { return usage.Bytes <= s.Limit && usage.Results <= mostFiles }

// added keeps the bound after a file has been added.
func (s *Shelf) added(bytes int64) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.usage = (Usage{s.usage.Results + 1, s.usage.Bytes + bytes}); s.listed && s.fits(s.usage) {
		return
	}
	var files []fs.FileInfo
	files, s.usage = list(s.Database)
	s.listed = true
	remove := func(file fs.FileInfo) {
		_ = os.Remove(s.path(file.Name())) // another process may have been first
		s.usage = Usage{s.usage.Results - 1, s.usage.Bytes - file.Size()}
	}
	files = slices.DeleteFunc(files, func(file fs.FileInfo) bool {
		useless := s.isUseless(file)
		if useless {
			remove(file)
		}
		return useless
	})
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return a.ModTime().Compare(b.ModTime()) })
	for ; len(files) > 0 && !s.fits(s.usage); files = files[1:] {
		remove(files[0])
	}
}

func (s *Shelf) isUseless(file fs.FileInfo) bool {
	prefix, rest, _ := strings.Cut(file.Name(), "-")
	return prefix != s.Version && prefix != lasting || strings.HasSuffix(rest, draftSuffix) && time.Since(file.ModTime()) > abandonedAfter
}
