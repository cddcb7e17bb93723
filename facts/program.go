package facts

import (
	"errors"
	"fmt"
	"sort"
	"strings"
	"sync/atomic"
)

// A BlockReader returns one block of one module, both by index. It must be safe for concurrent
// use, and the bytes must not change afterwards.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type BlockReader func(module, block int) ([]byte, error)

// A Program is a list of modules whose entities share one numbering. It is safe for concurrent use.
type Program struct {
	Symbols

	manifests []Manifest
	read      BlockReader
	bases     []int
	names     []atomic.Pointer[[]nameRun]
}

// NewProgram joins modules, in the order given, whose blocks come from read.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func NewProgram(manifests []Manifest, read BlockReader) (*Program, error) {
	p := &Program{manifests: manifests, read: read, names: make([]atomic.Pointer[[]nameRun], len(manifests))}
	total := 0
	for _, m := range manifests {
		p.bases = append(p.bases, total)
		if total += m.Entities; total > maxEntities {
			return nil, fmt.Errorf("%s: the program has more than %d values; analyse it in parts", m.Path, maxEntities)
		}
	}
	return p, nil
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

// Modules returns the manifests, which the caller must not change.
func (p *Program) Modules() []Manifest { return p.manifests }

// ModuleOf returns the index of the module that an entity belongs to.
func (p *Program) ModuleOf(entity Value) int {
	return sort.SearchInts(p.bases, int(entity-entityTag)+1) - 1
}

// ModuleEntity returns the entity of the module itself.
func (p *Program) ModuleEntity(module int) Value { return entityTag + Value(p.bases[module]) }

func (p *Program) blame(module int, relation string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, ErrDamaged):
		return fmt.Errorf("module %s: %w in %s; extract it again to mend it", p.manifests[module].Path, err, relation)
	}
	return fmt.Errorf("module %s: reading %s: %w", p.manifests[module].Path, relation, err)
}

// block returns the checked bytes of a block, or nothing if the module has none of that name.
func (p *Program) block(module int, relation string) (string, error) {
	m := &p.manifests[module]
	i, found := m.find(relation)
	if !found {
		return "", nil
	}
	data, err := p.read(module, i)
	if err == nil && !m.Blocks[i].Matches(data) {
		err = ErrDamaged
	}
	if err != nil {
		return "", p.blame(module, relation, err)
	}
	return string(data), nil
}

// Load returns one module's rows of a relation. A relation that it lacks gives an empty table.
func (p *Program) Load(module int, relation string) (Table, error) {
	data, err := p.block(module, relation)
	if data == "" {
		return Table{}, err
	}
	decoder := blockDecoder{
		wireReader: wireReader{data: data}, symbols: &p.Symbols,
		base: Value(p.bases[module]), entities: Value(p.manifests[module].Entities),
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
	lines, err := decodeListing(data, p.ModuleEntity(module), p.manifests[module].Entities)
	return lines, p.blame(module, Listing, err)
}

func (p *Program) nameRuns(module int) ([]nameRun, error) {
	if runs := p.names[module].Load(); runs != nil {
		return *runs, nil
	}
	data, err := p.block(module, namesBlock)
	if err != nil {
		return nil, err
	}
	runs, err := decodeNames(data, p.manifests[module].Entities)
	if err != nil {
		return nil, p.blame(module, namesBlock, err)
	}
	p.names[module].Store(&runs)
	return runs, nil
}

// EntityName returns the printed name of an entity, such as src/a.ll:@main:#12.
func (p *Program) EntityName(entity Value) (string, error) {
	module := p.ModuleOf(entity)
	path, id := p.manifests[module].Path, int(entity-p.ModuleEntity(module))
	if id == 0 {
		return path, nil
	}
	runs, err := p.nameRuns(module)
	if err != nil {
		return "", err
	}
	return path + ":" + nameIn(runs, id), nil
}

// EntitiesNamed returns every entity that prints as name.
func (p *Program) EntitiesNamed(name string) ([]Value, error) {
	var found []Value
	for module, m := range p.manifests {
		if name == m.Path {
			found = append(found, p.ModuleEntity(module))
		}
		rest, inside := strings.CutPrefix(name, m.Path+":")
		if !inside {
			continue
		}
		runs, err := p.nameRuns(module)
		if err != nil {
			return nil, err
		}
		for _, run := range runs {
			if id, matches := run.lookup(rest); matches {
				found = append(found, p.ModuleEntity(module)+Value(id))
			}
		}
	}
	return found, nil
}
