package facts

import (
	"encoding/binary"
	"slices"
	"strings"
	"unique"
)

// A Module is the packed facts of one input. Data[i] is the block that Blocks[i] describes.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Module struct {
	Manifest
	Data [][]byte
}

// A Manifest lists a module's blocks, so that a missing or changed one is noticed.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Manifest struct {
	Path     string
	Digest   string // identifies the input and the way it was extracted
	Entities int
	Blocks   []BlockInfo // sorted by relation
}

// A BlockInfo describes one block.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type BlockInfo struct {
	Relation string
	Rows     int
	Bytes    int
	Checksum uint32
}

// Matches reports whether data is the block that was written.
func (info BlockInfo) Matches(data []byte) bool {
	return len(data) == info.Bytes && checksum(data) == info.Checksum
}

func (m *Manifest) find(relation string) (int, bool) {
	return slices.BinarySearchFunc(m.Blocks, relation, func(info BlockInfo, name string) int {
		return strings.Compare(info.Relation, name)
	})
}

// Rows returns the number of facts that the module has in a relation.
func (m *Manifest) Rows(relation string) int {
	if i, found := m.find(relation); found {
		return m.Blocks[i].Rows
	}
	return 0
}

// Tally adds the module's rows of each relation, times a factor, to totals.
func (m *Manifest) Tally(totals map[string]int, factor int) {
	for _, info := range m.Blocks {
		totals[info.Relation] += factor * info.Rows
	}
}

// Encode returns the stored form of the manifest, which ends in its own checksum.
func (m *Manifest) Encode() []byte {
	data := appendText(appendText(nil, m.Path), m.Digest)
	data = appendNumber(appendNumber(data, m.Entities), len(m.Blocks))
	for _, info := range m.Blocks {
		data = appendNumber(appendNumber(appendText(data, info.Relation), info.Rows), info.Bytes)
		data = binary.AppendUvarint(data, uint64(info.Checksum))
	}
	return binary.LittleEndian.AppendUint32(data, checksum(data))
}

// DecodeManifest reads what [Manifest.Encode] wrote.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func DecodeManifest(data []byte) (Manifest, error) {
	end := len(data) - 4
	if end < 0 || checksum(data[:end]) != binary.LittleEndian.Uint32(data[end:]) {
		return Manifest{}, ErrDamaged
	}
	r := wireReader{data: string(data[:end])}
	// Thousands of manifests are held at once, so none keeps its encoding alive.
	m := Manifest{Path: strings.Clone(r.text()), Digest: strings.Clone(r.text()), Entities: r.number(), Blocks: make([]BlockInfo, r.count())}
	for i := range m.Blocks {
		m.Blocks[i] = BlockInfo{Relation: unique.Make(r.text()).Value(), Rows: r.number(), Bytes: r.number(), Checksum: uint32(r.bits())}
	}
	if m.Entities == 0 { // the module itself is one
		r.fail()
	}
	return m, r.finish()
}
