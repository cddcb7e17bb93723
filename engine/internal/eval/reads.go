package eval

import (
	"iter"
	"slices"
	"sync"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// A module's rows follow from its own facts and from some rows of whole tables. A read describes such
// rows by a test, so that it can be put to a later version of the table: if it finds the same rows
// there, the module's rules would derive the same again.
type read struct {
	table  int // the ID of a predicate
	kind   readKind
	column int
	value  facts.Value // for rowsWithValue
}

type readKind int

const (
	allRows       readKind = iota
	rowsWithValue          // in the column
	rowsAtHome             // whose column holds an entity of the module
	unsettledHere          // no rows: the table's cycle reached its limit in the module
)

// A readLog holds what the rules of one module have read in one pass. A nil one ignores all.
type readLog map[read]struct{}

func (log readLog) noteUnsettled(c *lang.Cycle) {
	if log != nil {
		log[read{table: c.Number.ID, kind: unsettledHere}] = struct{}{}
	}
}

// noteReads logs the rows of whole tables that a rule can join. It follows the joins from the module's
// own tables, one column at a time, which can only overstate them.
func (s *scope) noteReads(r *rule, sources []*relation.Relation) {
	if s.reads == nil {
		return
	}
	var open []int
	for i, l := range r.Body {
		switch {
		case l.Kind != lang.Atom || r.readsLocally(i) || s.keeper.constant[l.Predicate.ID] || sources[i] == nil:
		case s.isVocabulary(sources[i]):
			s.reads[read{table: l.Predicate.ID}] = struct{}{}
		default:
			open = append(open, i)
		}
	}
	if open == nil {
		return
	}
	t := tracer{scope: s, rule: r, sources: sources, found: map[int][]int32{}}
	for len(open) > 0 {
		t.isLast = len(open) == 1
		at := slices.IndexFunc(open, t.narrow)
		if at < 0 {
			at = 0
			s.reads[read{table: r.Body[open[0]].Predicate.ID}] = struct{}{}
		}
		open = slices.Delete(open, at, at+1)
	}
}

// noteRecursiveReads is [scope.noteReads] for the rules of a recursion, once its tables are complete.
func (s *scope) noteRecursiveReads(jobs []job) {
	for _, j := range jobs {
		if s.reads == nil || j.recursive == nil {
			continue
		}
		sources := slices.Clone(j.sources)
		for _, i := range j.recursive {
			sources[i] = s.tables[j.Body[i].Predicate.ID]
		}
		s.noteReads(j.rule, sources)
	}
}

// isVocabulary reports whether a table is small and holds no entities, as those of a library's names.
// Edits seldom change one, and tracing it would cost more than the rules that read it.
func (s *scope) isVocabulary(table *relation.Relation) bool {
	const mostRows = 2048
	isEntity := func(v facts.Value) bool { return holdsEntity(s.Terms.Symbols, v) }
	return table.Len() == 0 || table.Len() <= mostRows && !slices.ContainsFunc(table.Row(0), isEntity)
}

type tracer struct {
	*scope
	rule    *rule
	sources []*relation.Relation
	found   map[int][]int32 // by premise: the rows of a whole table that it can join
	isLast  bool            // no premise is left that found could narrow
}

// narrow logs the reads of a premise, if something bounds one of its columns.
func (t *tracer) narrow(premise int) bool {
	l, table := t.rule.Body[premise], t.sources[premise]
	if column := slices.IndexFunc(l.Args, t.isAtHome); column >= 0 {
		t.found[premise] = t.noteHome(l.Predicate, column)
		return true
	}
	best := -1
	for column, slot := range l.Args {
		if from, _ := t.origin(slot); from >= 0 && (best < 0 || table.Values(column) > table.Values(best)) {
			best = column
		}
	}
	// A cycle may have thousands of rounds, and tables that grow in each.
	const mostTraces = 64
	if t.traces[t.rule]++; best < 0 || t.traces[t.rule] > mostTraces {
		return false
	}
	// The module's own entities are most of the values, and are cheaper to take all together.
	var rows []int32
	others, atHome := t.valuesOf(l.Args[best])
	if atHome {
		rows = slices.Clip(t.noteHome(l.Predicate, best))
	}
	// Following a join that selects little would cost each module as much as the whole table.
	most := len(rows) + 4*len(others) + 1<<10
	for value := range others {
		t.reads[read{l.Predicate.ID, rowsWithValue, best, value}] = struct{}{}
		if t.isLast || len(rows) > most {
			continue
		}
		for row := range rowsWith(table, best, value) {
			if rows = append(rows, int32(row)); len(rows) > most {
				break
			}
		}
	}
	if len(rows) <= most {
		t.found[premise] = rows
	}
	return true
}

func (t *tracer) noteHome(p *lang.Predicate, column int) (rows []int32) {
	if !p.Stored { // only the module itself states facts about its entities
		t.reads[read{table: p.ID, kind: rowsAtHome, column: column}] = struct{}{}
	}
	if t.isLast {
		return nil
	}
	return t.slicer.rowsByModule(p.ID, column)[t.module]
}

func (t *tracer) isAtHome(slot int) bool {
	for i, l := range t.rule.Body {
		atHome := func(column int) bool { return l.Args[column] == slot }
		if l.Positive() && t.rule.readsLocally(i) && slices.ContainsFunc(t.placement.Local[l.Predicate.ID], atHome) {
			return true
		}
	}
	return false
}

// origin returns the premise with the fewest known rows that binds a slot, or -1.
func (t *tracer) origin(slot int) (premise, rows int) {
	premise = -1
	for i, l := range t.rule.Body {
		if !l.Positive() || !slices.Contains(l.Args, slot) {
			continue
		}
		found, known := t.found[i]
		n := len(found)
		if t.rule.readsLocally(i) {
			n, known = t.sources[i].Len(), true
		}
		if known && (premise < 0 || n < rows) {
			premise, rows = i, n
		}
	}
	return premise, rows
}

// valuesOf returns the values that a slot can take, but only says whether the module's entities are among them.
func (t *tracer) valuesOf(slot int) (others map[facts.Value]bool, atHome bool) {
	premise, rows := t.origin(slot)
	source, column := t.sources[premise], slices.Index(t.rule.Body[premise].Args, slot)
	first, entities := t.Facts.ModuleEntity(t.module), facts.Value(t.Facts.Entities(t.module))
	found, isWhole := t.found[premise]
	others = map[facts.Value]bool{}
	for i := range rows {
		if isWhole {
			i = int(found[i])
		}
		if value := source.Row(i)[column]; value-first < entities {
			atHome = true
		} else {
			others[value] = true
		}
	}
	return others, atHome
}

func rowsWith(table *relation.Relation, column int, value facts.Value) iter.Seq[int] {
	key := make([]facts.Value, column+1)
	key[column] = value
	return table.Matches([]int{column}, key)
}

// A slicer finds the rows of reads in the whole tables of one pass. It is safe for concurrent use.
type slicer struct {
	*keeper
	partitions sync.Map // by table and column
}

func once[T any](memo *sync.Map, key read, compute func() T) T {
	known, found := memo.Load(key)
	if !found {
		known, _ = memo.LoadOrStore(key, sync.OnceValue(compute))
	}
	return known.(func() T)()
}

// eachRowAtHome visits the rows that have an entity in the column, with its module.
func (k *keeper) eachRowAtHome(id, column int, visit func(module, number int, row []facts.Value)) {
	var at home
	for i, table := 0, k.global.tables[id]; i < table.Len(); i++ {
		if row := table.Row(i); row[column].IsEntity() {
			at.moveTo(k.Facts, row[column])
			visit(at.module, i, row)
		}
	}
}

func (s *slicer) rowsByModule(id, column int) [][]int32 {
	return once(&s.partitions, read{table: id, column: column}, func() [][]int32 {
		rows := make([][]int32, s.Facts.Len())
		s.eachRowAtHome(id, column, func(module, number int, _ []facts.Value) { rows[module] = append(rows[module], int32(number)) })
		return rows
	})
}

// sum returns the hash of the rows that a module's read finds.
func (k *keeper) sum(r read, module int) (sum uint64) {
	table, at := k.global.tables[r.table], home{}
	switch r.kind {
	case rowsAtHome:
		return once(&k.sums, r, func() []uint64 {
			sums := make([]uint64, k.Facts.Len())
			k.eachRowAtHome(r.table, r.column, func(module, _ int, row []facts.Value) { sums[module] += k.hasher.row(row, &at) })
			return sums
		})[module]
	case allRows:
		return once(&k.sums, r, func() (sum uint64) {
			for i := range table.Len() {
				sum += k.hasher.row(table.Row(i), &at)
			}
			return sum
		})
	case rowsWithValue:
		const manyRows = 32
		rows := 0
		for i := range rowsWith(table, r.column, r.value) {
			if rows++; rows > manyRows {
				return once(&k.sums, r, func() (sum uint64) {
					for i := range rowsWith(table, r.column, r.value) {
						sum += k.hasher.row(table.Row(i), &at)
					}
					return sum
				})
			}
			sum += k.hasher.row(table.Row(i), &at)
		}
	}
	return sum
}
