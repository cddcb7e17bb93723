package facts

import (
	"slices"
	"sort"
)

// Names returns the stored names of a module's entities, for a later [Program.Align].
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func (p *Program) Names(module int) (string, error) { return p.block(module, namesBlock) }

// Align takes the names that an earlier version of a module had, and sets each of its entities to the
// one that has the same name now, or leaves it. It pairs only entities that are still in the same order.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func (p *Program) Align(module int, names string, entities []Value) error {
	earlier, err := decodeNames(names, len(entities))
	if err != nil {
		return err
	}
	later, err := p.namesOf(module)
	if err != nil {
		return err
	}
	byPrefix := map[string][]nameRun{}
	for run := range later.runs {
		byPrefix[run.prefix] = append(byPrefix[run.prefix], run)
	}
	// The longest ascending chain of pairs, by patience sorting.
	type pair struct {
		earlier, later nameRun
		before         *pair
	}
	var ends []*pair
	for run := range earlier.runs {
		namesakes := byPrefix[run.prefix]
		if len(namesakes) == 0 {
			continue
		}
		next := &pair{earlier: run, later: namesakes[0]}
		if byPrefix[run.prefix] = namesakes[1:]; min(run.count, next.later.count) == 0 || run.ordinal != next.later.ordinal {
			continue
		}
		at := sort.Search(len(ends), func(i int) bool { return ends[i].later.first > next.later.first })
		if at > 0 {
			next.before = ends[at-1]
		}
		ends = slices.Replace(ends, at, min(at+1, len(ends)), next)
	}
	entities[0] = p.ModuleEntity(module)
	if len(ends) == 0 {
		return nil
	}
	for each := ends[len(ends)-1]; each != nil; each = each.before {
		for i := range min(each.earlier.count, each.later.count) {
			entities[each.earlier.first+i] = entities[0] + Value(each.later.first+i)
		}
	}
	return nil
}

// Interned yields the constants that have been interned so far, each after its parts.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func (s *Symbols) Interned(yield func(Constant) bool) {
	s.mutex.Lock()
	count := s.count
	s.mutex.Unlock()
	for i := 0; i < count && yield(s.Get(symbolTag+Value(i))); {
		i++
	}
}

// EntityNames reads what [Program.Names] returned. The result gives the name, after the module's path, of an entity but the first.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func EntityNames(names string, entities int) (func(number int) string, error) {
	index, err := decodeNames(names, entities)
	return index.name, err
}
