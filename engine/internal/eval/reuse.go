package eval

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/kept"
)

// A passRecord keeps each module's results of one pass, with its reads and a hash of the rows that
// they found. After an edit, a module runs again only if it has changed, or its reads find other rows.
// Tables that it has retained from earlier passes count by the hashes of those. A nil one keeps nothing.
type passRecord struct {
	*slicer
	key   kept.Key
	old   *kept.Result
	draft *kept.Draft

	heads []*lang.Predicate // of the results
	// tables are those that reads may name, in an order that the key fixes, and places their indexes by ID.
	tables   []*lang.Predicate
	places   map[int]int
	required []*lang.Predicate // whole tables without whose rows a rule does not run, and so logs nothing
	seeded   []*lang.Predicate // those that get rows from rules that run once

	// The following are set under an updater. The record then stays that of the journal's version.
	moved   map[int][]facts.Value
	skipped []bool // by result: the journal supplies the rows of the modules that do not run
	ran     []bool // by module

	derived, reused int
}

const versionBlock = "version"

// record starts the record of a pass whose whole tables are ready.
func (s *schedule) record(p pass) *passRecord {
	k := s.keeper
	if k == nil || k.untraceable.Load() {
		return nil
	}
	k.spelt.Store(false)
	rec := &passRecord{slicer: &slicer{keeper: k}, heads: slices.Clone(p.gathered), places: map[int]int{}}
	parts := []string{"pass"}
	for _, q := range p.gathered {
		parts = append(parts, k.digests[q.ID])
	}
	for _, r := range p.collected {
		rec.heads = append(rec.heads, r.Head)
		parts = append(parts, k.digests[r.Head.ID], fmt.Sprint(slices.Index(s.rules[r.Head.ID], r)))
	}
	traceable, derives := true, false
	// Which rows are a module's depends on the placement.
	s.walk(p, make([]bool, len(s.rules)), func(q *lang.Predicate) bool {
		parts, derives = append(parts, k.digests[q.ID], fmt.Sprint(s.placement.Local[q.ID])), derives || !q.Stored && q != s.program.Query
		if q.Cycle != nil {
			rec.add(q.Cycle.Number)
		}
		if slices.ContainsFunc(s.rules[q.ID], func(r *rule) bool { return r.local == nil }) {
			rec.seeded = append(rec.seeded, q)
		}
		return true
	}, func(r *rule) {
		parts = append(parts, fmt.Sprint(r.local))
		for i, l := range r.Body {
			if r.local == nil || l.Kind != lang.Atom || r.local[i] || k.constant[l.Predicate.ID] {
				continue
			}
			if rec.add(l.Predicate); l.Positive() {
				rec.required = append(rec.required, l.Predicate)
			}
			traceable = traceable && !l.Predicate.OnDemand()
		}
	})
	if !traceable {
		k.untraceable.Store(true)
	}
	if !traceable || !derives && len(p.collected) == 0 {
		return nil
	}
	if k.witnesses == nil {
		k.witnesses, k.moduleNames = make([]uint64, s.Facts.Len()), make([]string, s.Facts.Len())
	}
	if k.recorder != nil || k.updater != nil {
		parts = append(parts, string(k.journalKey()))
	}
	rec.key = k.Results.LastingKey(parts...)
	if rec.old = k.Results.Open(rec.key); k.updater != nil {
		return rec.underUpdater(p)
	}
	rec.draft = k.Results.Draft()
	rec.draft.Add(versionBlock, []byte(k.version()))
	return rec
}

// underUpdater returns nil unless the record and the journal are of one version.
func (rec *passRecord) underUpdater(p pass) *passRecord {
	u := rec.updater
	if version, found := rec.old.Block(versionBlock); !found || kept.Key(version) != u.journal.Version {
		rec.old.Close()
		return nil
	}
	rec.moved, rec.skipped, rec.ran = u.journal.Moved, make([]bool, len(rec.heads)), make([]bool, rec.Facts.Len())
	for i, q := range p.gathered {
		if rec.skipped[i] = q != rec.program.Query && !u.readByModules[q.ID] && u.open(q, finalRows).known; rec.skipped[i] {
			u.outcomes[q.ID].share = &share{modules: rec.ran, column: rec.placement.Local[q.ID][0]}
		}
	}
	return rec
}

func (rec *passRecord) add(p *lang.Predicate) {
	if _, known := rec.places[p.ID]; !known {
		rec.places[p.ID], rec.tables = len(rec.tables), append(rec.tables, p)
	}
}

// moduleResults returns a module's results of a pass: those on record if they still hold, and else
// those that derive gives in the scope from enter. Finish must be called in the order of the modules.
func (rec *passRecord) moduleResults(module int, enter func() *scope, derive func(*scope) ([]*relation.Relation, error)) (parts []*relation.Relation, finish func(), err error) {
	if rec == nil {
		parts, err = derive(enter())
		return parts, func() {}, err
	}
	name := rec.moduleName(module)
	_, changed := rec.moved[module]
	if data, found := rec.old.Block(name); found && !changed {
		if parts = rec.decode(module, data); parts != nil {
			return parts, func() { rec.reused++; rec.draft.Add(name, data) }, nil
		}
	}
	local := enter()
	if rec.ran != nil {
		rec.ran[module] = true
	}
	if rec.draft != nil {
		local.reads, local.slicer, local.traces = readLog{}, rec.slicer, map[*rule]int{}
	}
	if parts, err = derive(local); rec.spelt.Load() {
		rec.untraceable.Store(true)
	}
	if err != nil || rec.draft == nil || rec.untraceable.Load() {
		rec.witnesses[module] = rand.Uint64() // so that no later block seems to follow from this one
		return parts, func() {}, err
	}
	data := rec.encode(module, local.reads, parts)
	return parts, func() { rec.derived++; rec.draft.Add(name, data) }, nil
}

func (k *keeper) moduleName(module int) string {
	if k.moduleNames[module] == "" {
		sum := sha256.Sum256(k.Facts.Modules()[module].Encode())
		k.moduleNames[module] = string(sum[:16])
	}
	return k.moduleNames[module]
}

// end keeps the record, if the pass is complete and has added to it.
func (rec *passRecord) end(complete bool) {
	if rec == nil {
		return
	}
	rec.old.Close()
	if complete && (rec.derived > 0 || rec.recorder != nil) {
		rec.draft.Commit(rec.key)
	}
	rec.draft.Discard()
	if rec.reused > 0 {
		rec.noteGather(rec.heads[0], 0, fmt.Sprintf("its pass was kept for %d of %d modules", rec.reused, rec.Facts.Len()), 0)
	}
}

// witness hashes all that a module takes from the rest of the program.
func (rec *passRecord) witness(module int, reads []read) (hash uint64) {
	hash = combine(rec.witnesses[module], xxhash.Sum64String(string(rec.key)))
	for _, r := range reads {
		hash = combine(hash, rec.sum(r, module))
	}
	for _, p := range rec.required {
		hash = combine(hash, uint64(min(rec.global.tables[p.ID].Len(), 1)))
	}
	for _, p := range rec.seeded {
		var sum uint64
		var at home
		if scattered := rec.scattered[p.ID]; scattered != nil {
			for row := range slices.Chunk(scattered[module], p.Arity()) {
				sum += rec.hasher.row(row, &at)
			}
		}
		hash = combine(hash, sum)
	}
	return hash
}

// A block is the witness, and then packed tables: the reads, and the pieces of each result. Each has
// the number of its result and its length before it.
func (rec *passRecord) encode(module int, log readLog, parts []*relation.Relation) []byte {
	reads := slices.SortedFunc(maps.Keys(log), func(a, b read) int {
		return cmp.Or(a.table-b.table, int(a.kind-b.kind), a.column-b.column, cmp.Compare(a.value, b.value))
	})
	table := facts.Table{Arity: 4}
	for _, r := range reads {
		table.Add(rec.Terms.Int(rec.places[r.table]), rec.Terms.Int(int(r.kind)), rec.Terms.Int(r.column), r.value)
	}
	rec.witnesses[module] = rec.witness(module, reads)
	pieces := [][]byte{binary.LittleEndian.AppendUint64(nil, rec.witnesses[module])}
	add := func(result int, packed []byte) {
		pieces = append(pieces, binary.AppendUvarint(binary.AppendUvarint(nil, uint64(result)), uint64(len(packed))), packed)
	}
	add(0, rec.Facts.Pack(table, module))
	for i, part := range parts {
		for _, packed := range rec.pack(part, module) {
			add(i, packed)
		}
	}
	return slices.Concat(pieces...)
}

// decode returns nil if the results no longer hold.
func (rec *passRecord) decode(module int, data []byte) []*relation.Relation {
	witness, data := binary.LittleEndian.Uint64(data), data[8:]
	next := func(areResults bool) (result int, table facts.Table, err error) {
		number, n := binary.Uvarint(data)
		size, m := binary.Uvarint(data[n:])
		if !areResults || rec.skipped == nil || !rec.skipped[number] {
			table, err = rec.Facts.UnpackMoved(string(data[n+m:][:size]), module, rec.moved)
		}
		data = data[n+m+int(size):]
		return int(number), table, err
	}
	_, table, err := next(false)
	if err != nil {
		return nil
	}
	reads := make([]read, table.Rows)
	for i := range reads {
		row := table.Row(i)
		number := func(column int) int { return int(rec.Terms.Get(row[column]).Bits) }
		reads[i] = read{rec.tables[number(0)].ID, readKind(number(1)), number(2), row[3]}
	}
	if rec.witness(module, reads) != witness {
		return nil
	}
	parts := make([]*relation.Relation, len(rec.heads))
	for i, p := range rec.heads {
		parts[i] = relation.New(p.Arity())
	}
	for len(data) > 0 {
		result, table, err := next(true)
		if err != nil {
			return nil
		}
		parts[result].Append(table.Cells)
	}
	for _, part := range parts {
		part.Commit(0)
	}
	for _, r := range reads {
		if r.kind == unsettledHere {
			rec.unsettled.Store(rec.program.Predicates[r.table].Cycle, true)
		}
	}
	rec.witnesses[module] = witness
	return parts
}
