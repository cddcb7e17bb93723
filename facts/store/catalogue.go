package store

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/irlog/irlog/facts"
)

const catalogueFile = "catalogue"

// A moduleID is a hash of a manifest. Blocks are keyed by it, so a new version of a module never
// touches the blocks of the old.
type moduleID [12]byte

func identify(manifest []byte) moduleID {
	sum := sha256.Sum256(manifest)
	return moduleID(sum[:])
}

// A catalogue says what Badger should hold. Badger answers damage with "key not found" or an older
// value, so without it a module could vanish, or go back in time, in silence.
type catalogue struct {
	tables  uint32 // see tableChecksum
	modules map[string]moduleID
	listed  []string // the paths in the file, sorted
}

func (c *catalogue) paths() []string { return slices.Sorted(maps.Keys(c.modules)) }

func (f folder) writeCatalogue(c *catalogue) error {
	text := fmt.Appendf(nil, "tables %08x\n", c.tables)
	for _, path := range c.paths() {
		text = fmt.Appendf(text, "%x %q\n", c.modules[path], path)
	}
	return f.writeChecked(catalogueFile, string(text))
}

// readCatalogue returns an empty catalogue with any error.
func (f folder) readCatalogue() (catalogue, error) {
	c := catalogue{modules: map[string]moduleID{}}
	text, err := f.readChecked(catalogueFile)
	if err != nil {
		return c, err
	}
	heading, entries, _ := strings.Cut(string(text), "\n")
	if _, err := fmt.Sscanf(heading, "tables %x", &c.tables); err != nil {
		return c, facts.ErrDamaged
	}
	c.modules = make(map[string]moduleID, strings.Count(entries, "\n"))
	for line := range strings.Lines(entries) {
		digits, quoted, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		id, _ := hex.DecodeString(digits)
		path, err := strconv.Unquote(quoted)
		if err != nil || len(id) != len(moduleID{}) {
			return catalogue{modules: map[string]moduleID{}}, facts.ErrDamaged
		}
		c.modules[path], c.listed = moduleID(id), append(c.listed, path)
	}
	return c, nil
}
