package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A corpus is the modules of one program.
type corpus struct {
	files []string
	// small is some of them, few enough for Mangle's engine.
	small []string
	// single is the input of the built-in points-to analysis.
	single string
}

const smallBytes = 1 << 20

func (h *harness) findCorpus(folder, single string) (corpus, error) {
	cache, _ := os.UserCacheDir() // without one, nothing is found below it
	reference := cmp.Or(os.Getenv("IRLOG_CORPUS"), filepath.Join(cache, "irlog-reference"))
	h.report.Corpus = filepath.Base(folder)
	if _, err := os.Stat(filepath.Join(reference, "postgres")); folder == "" && err == nil {
		folder, h.report.Corpus = filepath.Join(reference, "postgres"), "PostgreSQL"
		if found, _ := filepath.Glob(filepath.Join(reference, "llvm22", "duktape*O2*.ll")); single == "" && found != nil {
			single = found[0]
		}
	} else if folder == "" {
		folder, h.report.Corpus = h.path("synthetic"), "synthetic"
		if err := writeSynthetic(folder, 200); err != nil {
			return corpus{}, err
		}
	}
	c := corpus{single: single}
	var small, largest int64
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.EqualFold(filepath.Ext(name), ".ll") {
			return err
		}
		path := filepath.Join(folder, name)
		info, err := os.Stat(path)
		if err != nil {
			return err
		}
		if c.files = append(c.files, path); small+info.Size() <= smallBytes {
			c.small, small = append(c.small, path), small+info.Size()
		}
		if single == "" && info.Size() > largest {
			c.single, largest = path, info.Size()
		}
		return nil
	})
	if err != nil || c.files == nil {
		return c, fmt.Errorf("%s: %w", folder, cmp.Or(err, fmt.Errorf("no .ll files")))
	}
	h.report.Modules = len(c.files)
	return c, nil
}

var (
	definition = regexp.MustCompile(`(?m)^(?:define [^@\n]*@([-\w.$]+)\(|@([-\w.$]+) = (external )?)`)
	symbol     = regexp.MustCompile(`"[^"\n]*"|[@$][-\w.$]+`)
)

// copies returns the files of n copies of the program. Each has its own names for what it defines,
// so that it links to itself alone.
func (h *harness) copies(c corpus, n int) ([]string, error) {
	files, defined := slices.Clone(c.files), map[string]bool{}
	for i := 0; n > 1 && i < len(c.files); i++ {
		text, err := os.ReadFile(c.files[i])
		if err != nil {
			return nil, err
		}
		for _, match := range definition.FindAllSubmatch(text, -1) {
			name := string(match[1]) + string(match[2])
			defined[name] = defined[name] || match[3] == nil && !strings.HasPrefix(name, "llvm.") && name[0] > '9'
		}
	}
	for i := 0; n > 1 && i < len(c.files); i++ {
		text, err := os.ReadFile(c.files[i])
		if err != nil {
			return nil, err
		}
		var pieces []string // the text, cut after each name to change
		start := 0
		for _, at := range symbol.FindAllIndex(text, -1) {
			if text[at[0]] != '"' && defined[string(text[at[0]+1:at[1]])] {
				pieces, start = append(pieces, string(text[start:at[1]])), at[1]
			}
		}
		for k := 1; k < n; k++ {
			path := h.path(fmt.Sprintf("copy-%d-%d.ll", k, i))
			if err := os.WriteFile(path, []byte(strings.Join(append(pieces, string(text[start:])), fmt.Sprint(".copy", k))), 0o644); err != nil {
				return nil, err
			}
			files = append(files, path)
		}
	}
	return files, nil
}
