package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"

	"github.com/dgraph-io/badger/v4"

	"github.com/irlog/irlog/facts"
)

const outlineFile = "outline"

// An Outline is what [facts.Assemble] needs. Its parts are sorted by path, and work until Close.
type Outline struct {
	// Identity changes whenever a module is stored anew or dropped.
	Identity string
	Parts    []facts.Part
	Totals   map[string]int
}

func (c *catalogue) identity(paths []string) string {
	hash := sha256.New()
	for _, path := range paths {
		id := c.modules[path]
		hash.Write(id[:])
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}

// An outline is stored as the identity, the totals, and each module's digest, entities and manifest.
type outlineText []byte

func appendNumber(text []byte, n int) []byte {
	return binary.LittleEndian.AppendUint64(text, uint64(n))
}

func appendField(text []byte, field string) []byte {
	return append(appendNumber(text, len(field)), field...)
}

func (t *outlineText) number() int {
	n := binary.LittleEndian.Uint64(*t)
	*t = (*t)[8:]
	return int(n)
}

func (t *outlineText) field() []byte {
	n := t.number()
	field := (*t)[:n]
	*t = (*t)[n:]
	return field
}

// makeOutline reads every manifest from Badger.
func (d *database) makeOutline() (outlineText, error) {
	var modules []byte
	paths, totals := d.paths(), map[string]int{}
	for _, path := range paths {
		m, err := d.manifest(path)
		if err != nil {
			return nil, err
		}
		m.Tally(totals, 1)
		modules = appendField(appendNumber(appendField(modules, m.Digest), m.Entities), string(m.Encode()))
	}
	text := appendNumber([]byte(d.identity(paths)), len(totals))
	for _, relation := range slices.Sorted(maps.Keys(totals)) {
		text = appendNumber(appendField(text, relation), totals[relation])
	}
	return append(text, modules...), nil
}

// writeOutline may fail, since readers can do without.
func (d *database) writeOutline() {
	if text, err := d.makeOutline(); err != nil || d.folder.writeChecked(outlineFile, string(text)) != nil {
		_, _ = os.Remove(d.folder.path(outlineFile)), os.Remove(d.folder.path(outlineFile+unfinished))
	}
}

// readOutline returns nil unless the file is whole, and is about the modules of the catalogue.
func (d *database) readOutline(identity string) outlineText {
	if text, _ := d.folder.readChecked(outlineFile); bytes.HasPrefix(text, []byte(identity)) {
		return text
	}
	return nil
}

// Outline returns the modules without reading their manifests. A database with none is an error.
func (r *Reader) Outline() (outline Outline, err error) {
	paths := r.listed
	if len(paths) == 0 {
		return outline, fmt.Errorf("the database %s holds no module; fill it with irlog extract", r.folder)
	}
	outline = Outline{Identity: r.identity(paths), Parts: make([]facts.Part, len(paths)), Totals: map[string]int{}}
	text := r.readOutline(outline.Identity)
	if text == nil || r.badger == nil {
		if text, err = r.makeOutline(); err != nil {
			return outline, err
		}
	}
	text = text[len(outline.Identity):]
	for range text.number() {
		relation := string(text.field())
		outline.Totals[relation] = text.number()
	}
	for i, path := range paths {
		digest, entities := string(text.field()), text.number()
		module := &storedModule{source: r.badger, id: r.modules[path], encoded: text.field()}
		outline.Parts[i] = facts.Part{Path: path, Digest: digest, Entities: entities, Manifest: module.manifest, Read: module.read}
	}
	return outline, nil
}

type storedModule struct {
	source   *handle
	id       moduleID
	encoded  []byte
	decoding sync.Once
	decoded  facts.Manifest
}

func (m *storedModule) manifest() *facts.Manifest {
	m.decoding.Do(func() { m.decoded, _ = facts.DecodeManifest(m.encoded) }) // the outline's checksum has covered it
	return &m.decoded
}

func (m *storedModule) read(block int) (data []byte, err error) {
	info := m.manifest().Blocks[block]
	err = m.source.view(mappedPerSeek+int64(info.Bytes), func(txn *badger.Txn) error {
		data, err = appendBlock(txn, nil, m.id, block, info)
		return err
	})
	return data, err
}
