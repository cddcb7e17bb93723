package input

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// Stdin is the argument, and the module path, that stands for standard input.
const Stdin = "-"

// A File is one input.
type File struct {
	Module string // the path that names its module
	Source string // the path to open, or Stdin
	Size   int64

	compilation *compilation // set if Source is C or C++, to be compiled
}

// A Root is the folder, with links resolved, that module paths are relative to.
type Root string

// CurrentRoot returns the current folder as a root.
func CurrentRoot() Root { return Root(resolve(".")) }

// resolve returns the one spelling of a path. A part that does not exist is kept as written.
func resolve(path string) string {
	// Links are resolved before the path is cleaned, as link/.. is not the folder that holds link.
	if !filepath.IsAbs(path) {
		if current, err := os.Getwd(); err == nil && os.PathSeparator == '/' {
			path = current + "/" + path
		} else if absolute, err := filepath.Abs(path); err == nil {
			path = absolute
		}
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	path = filepath.Clean(path)
	if parent := filepath.Dir(path); parent != path && filepath.IsAbs(path) {
		return filepath.Join(resolve(parent), filepath.Base(path))
	}
	return path
}

// ModulePath returns the path that names the module of a file, which need not exist: relative to
// the root if the file lies below it, else absolute.
func (root Root) ModulePath(path string) string {
	if path == Stdin {
		return Stdin
	}
	return root.name(resolve(path))
}

func (root Root) name(resolved string) string {
	relative, err := filepath.Rel(string(root), resolved)
	switch {
	case err != nil || !filepath.IsLocal(relative):
		return filepath.ToSlash(resolved)
	case relative == Stdin:
		return "./" + Stdin
	}
	return filepath.ToSlash(relative)
}

// Locate returns the file that a path names, which is relative to the root unless it is absolute.
func (root Root) Locate(module string) string {
	if path := filepath.FromSlash(module); filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(string(root), module)
}

// Below returns the modules whose files lie, or once lay, at path or below it.
func (root Root) Below(path string, modules []string) []string {
	top := resolve(path)
	return slices.DeleteFunc(slices.Clone(modules), func(module string) bool {
		relative, err := filepath.Rel(top, root.Locate(module))
		return path == "" || module == Stdin || err != nil || !filepath.IsLocal(relative)
	})
}

// Gone reports whether a module's file no longer exists under that name. A file that merely
// cannot be reached, for want of permission, has not gone.
func (root Root) Gone(module string) bool {
	path := root.Locate(module)
	info, err := os.Lstat(path)
	if err != nil {
		return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
	}
	return info.IsDir() || resolve(path) != path
}

// ErrNoInputs is the cause of the error about a folder that holds no IR.
var ErrNoInputs = errors.New("no .ll, .bc, .spv or .spvasm file in this folder")

// Find returns the inputs at paths, each once, sorted by module path, and an error for each path
// that gave none. A file that is named is an input whatever it is called; folders are searched by
// extension.
func (root Root) Find(paths []string) ([]File, []error) {
	s := search{root: root}
	for _, path := range paths {
		if path == Stdin {
			s.files = append(s.files, File{Module: Stdin, Source: Stdin})
			continue
		}
		info, err := os.Stat(path)
		switch {
		case err != nil:
			s.faults = append(s.faults, fileError(path, err))
		case info.IsDir():
			before := len(s.files) + len(s.faults)
			s.seen = map[string]bool{}
			if s.folder(resolve(path)); len(s.files)+len(s.faults) == before {
				s.faults = append(s.faults, fileError(path, ErrNoInputs))
			}
		case info.Mode().IsRegular():
			s.add(resolve(path), info)
		default:
			// A pipe, such as /dev/fd/63, has no lasting name to resolve to.
			s.files = append(s.files, File{Module: filepath.ToSlash(path), Source: path})
		}
	}
	slices.SortFunc(s.files, func(a, b File) int { return cmp.Compare(a.Module, b.Module) })
	return slices.CompactFunc(s.files, func(a, b File) bool { return a.Module == b.Module }), s.faults
}

type search struct {
	root   Root
	seen   map[string]bool // folders, so that a cycle of links ends
	files  []File
	faults []error
}

func (s *search) add(resolved string, info fs.FileInfo) {
	s.files = append(s.files, File{Module: s.root.name(resolved), Source: resolved, Size: info.Size()})
}

func (s *search) folder(resolved string) {
	if s.seen[resolved] {
		return
	}
	s.seen[resolved] = true
	entries, err := os.ReadDir(resolved)
	if err != nil {
		s.faults = append(s.faults, fileError(s.root.name(resolved), err))
	}
	for _, entry := range entries {
		path, wanted, link := filepath.Join(resolved, entry.Name()), IsInputName(entry.Name()), entry.Type()&fs.ModeSymlink != 0
		if !wanted && !link && !entry.IsDir() {
			continue
		}
		info, err := os.Stat(path)
		if err == nil && link {
			path = resolve(path)
		}
		switch {
		case err != nil && (wanted || entry.IsDir()):
			s.faults = append(s.faults, fileError(s.root.name(path), err))
		case err != nil:
		case info.IsDir():
			s.folder(path)
		case wanted && info.Mode().IsRegular():
			s.add(path, info)
		}
	}
}

// IsInputName reports whether a search of a folder takes a file of this name.
func IsInputName(name string) bool {
	// macOS keeps a file's attributes in ._NAME, and Emacs its lock in .#NAME.
	if strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".#") {
		return false
	}
	return slices.Contains([]string{".ll", ".bc", ".spv", ".spvasm"}, extension(name))
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// fileError names a file once, without the system call that failed.
func fileError(path string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("%s: %w", path, err)
}
