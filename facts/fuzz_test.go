package facts

import (
	"encoding/binary"
	"errors"
	"reflect"
	"slices"
	"testing"
)

// FuzzBlock gives the same bytes, with a right checksum, to the decoders of relations, names,
// listings and manifests. Each must call them damaged, or return something that can be used.
func FuzzBlock(f *testing.F) {
	seed := example("a.ll", nil)
	for _, data := range seed.Data {
		f.Add(data)
	}
	manifest := seed.Encode()
	f.Add(manifest[:len(manifest)-4])
	f.Add([]byte("\xff\xff\xff\xff\x0f\x00")) // a listing that claims 4 GiB
	f.Add([]byte("\x00\x00\x00\x00"))         // a manifest of no entities
	f.Add([]byte("\x01\r\x00\x010"))          // many entities under one unnumbered name
	f.Fuzz(func(t *testing.T, data []byte) {
		module := &Module{Manifest: Manifest{Path: "fuzz", Entities: seed.Entities}}
		for _, name := range []string{Listing, namesBlock, "pairs"} {
			module.Blocks = append(module.Blocks, BlockInfo{Relation: name, Bytes: len(data), Checksum: checksum(data)})
			module.Data = append(module.Data, data)
		}
		p := join(t, seed, module)
		decoded := func(err error) bool {
			if err != nil && !errors.Is(err, ErrDamaged) {
				t.Fatal(err)
			}
			return err == nil
		}
		wantInside := func(v Value) {
			if v.IsEntity() && (v < p.ModuleEntity(1) || v >= p.ModuleEntity(1)+Value(seed.Entities)) {
				t.Fatalf("the entity %x is not the module's", v)
			}
		}
		if table, err := p.Load(1, "pairs"); decoded(err) && table.Rows > 0 {
			for _, cell := range table.Cells {
				wantInside(cell)
				for _, part := range p.Get(cell).Parts {
					wantInside(part)
				}
			}
			wantRoundTrip(t, p, table)
		}
		if lines, err := p.Listing(1); decoded(err) {
			for _, line := range lines {
				wantInside(line.Entity)
			}
		}
		for entity := range Value(seed.Entities) {
			if name, err := p.EntityName(p.ModuleEntity(1) + entity); decoded(err) && entity > 0 {
				if named, err := p.EntitiesNamed(name); err != nil || !slices.Contains(named, p.ModuleEntity(1)+entity) {
					t.Fatalf("%q does not name its entity: %v", name, err)
				}
			}
		}
		if m, err := DecodeManifest(binary.LittleEndian.AppendUint32(slices.Clone(data), checksum(data))); decoded(err) {
			if again, err := DecodeManifest(m.Encode()); err != nil || !reflect.DeepEqual(again, m) || m.Entities < 1 {
				t.Fatalf("the manifest %v becomes %v, %v", m, again, err)
			}
		}
	})
}

func wantRoundTrip(t *testing.T, p *Program, table Table) {
	t.Helper()
	decoder := blockDecoder{
		wireReader: wireReader{data: string((&blockEncoder{symbols: &p.Symbols, entities: Value(maxEntities)}).encode(table))}, symbols: &p.Symbols, entities: Value(maxEntities),
	}
	if again, err := decoder.decode(); err != nil || !reflect.DeepEqual(again, table) {
		t.Fatalf("the table %v becomes %v, %v", table, again, err)
	}
}
