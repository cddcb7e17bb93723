package engine

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path"

	"github.com/irlog/irlog/engine/internal/lang"
)

// A Library is a set of built-in rules, laid out as docs/architecture.md describes.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Library struct {
	index  *lang.Library
	digest string // of all its text
}

// NewLibrary indexes the files */*.mg. Messages name them as if they lay in the folder root.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func NewLibrary(files fs.FS, root string) (*Library, error) {
	paths, err := fs.Glob(files, "*/*.mg")
	if err != nil {
		return nil, err
	}
	var sources []*lang.File
	hash := sha256.New()
	for _, name := range paths {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		fmt.Fprintln(hash, name, len(text))
		hash.Write(text)
		sources = append(sources, &lang.File{Path: path.Join(root, name), Text: string(text)})
	}
	index, err := lang.NewLibrary(sources)
	return &Library{index, string(hash.Sum(nil))}, err
}

// Check parses and checks every rule. A query does that only for the rules that it needs.
func (l *Library) Check() error {
	_, err := lang.CheckLibrary(l.index)
	return err
}

// Stored returns the stored predicates that queries or rules with the given texts may depend on.
func (l *Library) Stored(texts ...string) map[string]bool {
	var labels []string
	for _, text := range texts {
		labels = append(labels, lang.Mentions(text)...)
	}
	return l.index.StoredBelow(labels)
}
