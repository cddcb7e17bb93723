package facts

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"
	"sync"
	"sync/atomic"
	"unsafe"
)

// A BlockReader returns one block of one module, both by index. It must be safe for concurrent
// use, and the bytes must not change afterwards.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type BlockReader func(module, block int) ([]byte, error)

// A Part is one module of a program. Its manifest and blocks are read when they are needed, so that
// a question about one module costs the same in a program of any size.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Part struct {
	Path, Digest string
	Entities     int
	Manifest     func() *Manifest
	Read         func(block int) ([]byte, error) // the bytes must not change afterwards
}

// Part returns the part that has this manifest, and whose blocks come from read.
func (m *Manifest) Part(read func(block int) ([]byte, error)) Part {
	return Part{Path: m.Path, Digest: m.Digest, Entities: m.Entities, Manifest: func() *Manifest { return m }, Read: read}
}

// A Program is a list of modules whose entities share one numbering. It is safe for concurrent use.
type Program struct {
	Symbols

	parts     []Part
	totals    map[string]int
	bases     []int // of each module's entities, and then their number
	manifests []atomic.Pointer[Manifest]
	names     []atomic.Pointer[nameIndex]

	listing, indexing sync.Once
	listed            []Manifest
	byPath            map[string]int
	packers           sync.Pool
}

// Assemble joins parts in the order given. Totals has the number of rows that they have of each relation.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func Assemble(parts []Part, totals map[string]int) (*Program, error) {
	n := len(parts)
	p := &Program{
		parts: parts, totals: totals, bases: make([]int, n+1),
		manifests: make([]atomic.Pointer[Manifest], n), names: make([]atomic.Pointer[nameIndex], n),
	}
	for i, part := range parts {
		if p.bases[i+1] = p.bases[i] + part.Entities; p.bases[i+1] > maxEntities {
			return nil, fmt.Errorf("%s: the program has more than %d values; analyse it in parts", part.Path, maxEntities)
		}
	}
	return p, nil
}

// NewProgram joins modules, in the order given, whose blocks come from read.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func NewProgram(manifests []Manifest, read BlockReader) (*Program, error) {
	parts, totals := make([]Part, len(manifests)), map[string]int{}
	for i := range manifests {
		parts[i] = manifests[i].Part(func(block int) ([]byte, error) { return read(i, block) })
		manifests[i].Tally(totals, 1)
	}
	return Assemble(parts, totals)
}

// Join makes a program of modules that are in memory.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func Join(modules ...*Module) (*Program, error) {
	manifests := make([]Manifest, len(modules))
	for i, m := range modules {
		manifests[i] = m.Manifest
	}
	return NewProgram(manifests, func(module, block int) ([]byte, error) { return modules[module].Data[block], nil })
}

// Len returns the number of modules.
func (p *Program) Len() int { return len(p.parts) }

// Path returns the path of a module.
func (p *Program) Path(module int) string { return p.parts[module].Path }

// Entities returns the number of a module's entities.
func (p *Program) Entities(module int) int { return p.parts[module].Entities }

// Rows returns the number of facts that a module has in a relation.
func (p *Program) Rows(module int, relation string) int { return p.manifest(module).Rows(relation) }

// TotalRows returns the number of facts that all modules have in a relation.
func (p *Program) TotalRows(relation string) int { return p.totals[relation] }

// Relations returns the relations that have facts, sorted.
func (p *Program) Relations() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.totals)), func(relation string) bool { return p.totals[relation] == 0 })
}

func (p *Program) manifest(module int) *Manifest {
	m := p.manifests[module].Load()
	if m == nil {
		m = p.parts[module].Manifest()
		p.manifests[module].Store(m)
	}
	return m
}

// Modules reads and returns all the manifests, which the caller must not change.
func (p *Program) Modules() []Manifest {
	p.listing.Do(func() {
		for module := range p.parts {
			p.listed = append(p.listed, *p.manifest(module))
		}
	})
	return p.listed
}

// ModuleAt returns the index of the module that has a path.
func (p *Program) ModuleAt(path string) (module int, found bool) {
	p.indexing.Do(func() {
		p.byPath = make(map[string]int, len(p.parts))
		for i, part := range p.parts {
			p.byPath[part.Path] = i
		}
	})
	module, found = p.byPath[path]
	return module, found
}

// ModuleOf returns the index of the module that an entity belongs to.
func (p *Program) ModuleOf(entity Value) int {
	return sort.SearchInts(p.bases[:len(p.parts)], int(entity-entityTag)+1) - 1
}

// ModuleEntity returns the entity of the module itself.
func (p *Program) ModuleEntity(module int) Value { return entityTag + Value(p.bases[module]) }

func (p *Program) blame(module int, relation string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, ErrDamaged):
		return fmt.Errorf("module %s: %w in %s; extract it again to mend it", p.Path(module), err, relation)
	}
	return fmt.Errorf("module %s: reading %s: %w", p.Path(module), relation, err)
}

// block returns the checked bytes of a block, or nothing if the module has none of that name.
func (p *Program) block(module int, relation string) (string, error) {
	m := p.manifest(module)
	i, found := m.find(relation)
	if !found {
		return "", nil
	}
	data, err := p.parts[module].Read(i)
	if err == nil && !m.Blocks[i].Matches(data) {
		err = ErrDamaged
	}
	if err != nil {
		return "", p.blame(module, relation, err)
	}
	return unsafe.String(unsafe.SliceData(data), len(data)), nil // a BlockReader's bytes do not change
}

// Load returns one module's rows of a relation. A relation that it lacks gives an empty table.
func (p *Program) Load(module int, relation string) (Table, error) {
	data, err := p.block(module, relation)
	if data == "" {
		return Table{}, err
	}
	decoder := blockDecoder{
		wireReader: wireReader{data: data}, symbols: &p.Symbols,
		base: Value(p.bases[module]), entities: Value(p.Entities(module)),
	}
	table, err := decoder.decode()
	return table, p.blame(module, relation, err)
}

// Listing returns the text of a module's functions, labels and instructions, in order.
func (p *Program) Listing(module int) ([]Line, error) {
	data, err := p.block(module, Listing)
	if data == "" {
		return nil, err
	}
	lines, err := decodeListing(data, p.ModuleEntity(module), p.Entities(module))
	return lines, p.blame(module, Listing, err)
}

func (p *Program) namesOf(module int) (*nameIndex, error) {
	if names := p.names[module].Load(); names != nil {
		return names, nil
	}
	data, err := p.block(module, namesBlock)
	if err != nil {
		return nil, err
	}
	names, err := decodeNames(data, p.Entities(module))
	if err != nil {
		return nil, p.blame(module, namesBlock, err)
	}
	p.names[module].Store(names)
	return names, nil
}

// EntityName returns the printed name of an entity, such as src/a.ll:@main:#12.
func (p *Program) EntityName(entity Value) (string, error) {
	module := p.ModuleOf(entity)
	path, id := p.Path(module), int(entity-p.ModuleEntity(module))
	if id == 0 {
		return path, nil
	}
	names, err := p.namesOf(module)
	if err != nil {
		return "", err
	}
	return path + ":" + names.name(id), nil
}

// EntitiesNamed returns every entity that prints as name.
func (p *Program) EntitiesNamed(name string) ([]Value, error) {
	var found []Value
	for module, m := range p.parts {
		if name == m.Path {
			found = append(found, p.ModuleEntity(module))
		}
		rest, inside := strings.CutPrefix(name, m.Path+":")
		if !inside {
			continue
		}
		names, err := p.namesOf(module)
		if err != nil {
			return nil, err
		}
		for run := range names.runs {
			if id, matches := run.lookup(rest); matches {
				found = append(found, p.ModuleEntity(module)+Value(id))
			}
		}
	}
	return found, nil
}
