package eval

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/irlog/irlog/engine/internal/journal"
	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/kept"
)

// ErrStartOver says that the journal was of no use, and that no row has been given. The caller must
// evaluate afresh, with [History.StartsOver] set.
var ErrStartOver = errors.New("the journal cannot be brought up to date")

// An updater derives whole tables from the journal of an earlier version of the program. It compares
// what the modules give with what they gave then, and puts only the differences through the rules.
// The journal itself stays as it is, until the differences grow so large that a fresh run replaces it.
type updater struct {
	*keeper
	result  *kept.Result
	journal *journal.Reader

	outcomes      []*outcome // by predicate, as is the following
	readByModules []bool
	changes       atomic.Int64 // rows
	misspelt      atomic.Bool  // a rule has spelt a value that holds an entity which has gone
	mutex         sync.Mutex   // guards the global scope
}

// An outcome is the revisions of the predicates that are derived together.
type outcome struct {
	members []*lang.Predicate
	// given is set if its one table comes from the modules or the shelf.
	given   bool
	share   *share // set if that has only some modules' rows
	sources []*outcome
	readers atomic.Int32 // that have yet to finish

	once      sync.Once
	revisions revisions
	err       error
	finished  atomic.Bool
}

// A fresh run costs less once more than one in so many of the journal's entities or rows have changed.
const (
	mostChanged = 8
	fewChanges  = 1 << 16 // cost little in any program
)

// newUpdater returns nil unless there is a journal that saves work. One whose run was supplied with more
// tables than this one would have them derived in full after every edit, and is better replaced.
func (k *keeper) newUpdater(supplied []journal.Name) *updater {
	result := k.Results.Open(k.journalKey())
	reader := journal.Open(result, k.Facts)
	if reader == nil || reader.Gone > reader.Entities/mostChanged+fewChanges ||
		slices.ContainsFunc(reader.Supplied, func(name journal.Name) bool { return !slices.Contains(supplied, name) }) {
		result.Close()
		return nil
	}
	u := &updater{keeper: k, result: result, journal: reader, outcomes: make([]*outcome, len(k.rules)), readByModules: make([]bool, len(k.rules))}
	k.hasher.countAsEarlier(reader.Moved)
	spell := k.Terms.Spell
	k.Terms.Place, k.Terms.Spell = reader.Place, func(v facts.Value) string {
		if !holdsAny(k.Terms.Symbols, v, reader.HasGone) {
			return spell(v)
		}
		if v.IsEntity() {
			if name, err := reader.NameOf(v); err == nil {
				return name
			}
		}
		u.misspelt.Store(true)
		return ""
	}
	needed := k.program.Needed(k.program.Query)
	for _, stratum := range k.program.Strata {
		if needed[stratum.Predicates[0].ID] {
			u.addOutcomes(stratum)
		}
	}
	u.outcomes[k.program.Query.ID].readers.Add(1)
	for _, r := range slices.Concat(k.rules...) {
		for i, l := range r.Body {
			if needed[r.Head.ID] && l.Kind == lang.Atom && !r.readsLocally(i) && (r.local != nil || k.placement.Local[r.Head.ID] != nil) {
				u.readByModules[l.Predicate.ID] = true
				u.outcomes[l.Predicate.ID].readers.Add(1)
			}
		}
	}
	return u
}

func (u *updater) addOutcomes(stratum *lang.Stratum) {
	derived := &outcome{members: stratum.Predicates}
	for _, p := range stratum.Predicates {
		if u.outcomes[p.ID] = derived; p.Stored || u.placement.Local[p.ID] != nil || u.global.tables[p.ID] != nil || u.isOnlyCollected(p) {
			u.outcomes[p.ID] = &outcome{members: []*lang.Predicate{p}, given: true}
		}
	}
	if !slices.ContainsFunc(stratum.Predicates, func(p *lang.Predicate) bool { return u.outcomes[p.ID] == derived }) {
		return
	}
	read := func(q *lang.Predicate) {
		if source := u.outcomes[q.ID]; q.Stratum != stratum && !slices.Contains(derived.sources, source) {
			derived.sources = append(derived.sources, source)
			source.readers.Add(1)
		}
	}
	for _, p := range stratum.Predicates {
		if p.Aggregate != nil {
			read(p.Aggregate.Input)
		}
		for _, r := range u.rules[p.ID] {
			for _, l := range r.Body {
				if l.Kind == lang.Atom && r.local == nil {
					read(l.Predicate)
				}
			}
		}
	}
}

// updates reports whether a table that the scope lacks is the updater's to supply.
func (s *scope) updates(p *lang.Predicate) bool {
	return s.module == wholeProgram && s.keeper != nil && s.keeper.updater != nil && !s.keeper.updater.outcomes[p.ID].given
}

// table puts the present rows of a predicate in the global scope.
func (u *updater) table(p *lang.Predicate) (table *relation.Relation, err error) {
	u.workAhead(u.outcomes[p.ID])
	v, err := u.revision(p, u.global.worker)
	if err == nil {
		table, err = v.table()
	}
	if cause := u.stopped(); err != nil && (cause == nil || errors.Is(cause, ErrMemory)) {
		// A fresh run says what is wrong, if anything is, and may need less memory.
		err = fmt.Errorf("%w: %w", ErrStartOver, err)
	}
	if err == nil {
		u.global.tables[p.ID] = table
	}
	return table, err
}

func (u *updater) revision(p *lang.Predicate, w *worker) (*revision, error) {
	o := u.outcomes[p.ID]
	u.finish(o, w)
	return o.revisions[p], o.err
}

// finish derives an outcome, or waits for whoever does, and frees those that nothing else will read.
func (u *updater) finish(o *outcome, w *worker) {
	o.once.Do(func() {
		guard(&o.err, func() { o.revisions, o.err = u.derive(o, w) })
		for _, source := range o.sources {
			if source.readers.Add(-1) == 0 && source.finished.Load() {
				source.revisions = nil
			}
		}
		o.finished.Store(true)
	})
}

func (u *updater) derive(o *outcome, w *worker) (revisions, error) {
	p, r := o.members[0], &reviser{updater: u, worker: w, round: finalRows, current: revisions{}, variants: map[variant]*rule{}}
	switch {
	case o.given:
		var err error
		r.current[p], err = u.compareGiven(p, o.share)
		return r.current, err
	case p.Cycle != nil:
		return r.reviseCycle(p.Cycle)
	}
	return r.current, r.revise(p.Stratum)
}

// open returns a revision that has the journal's rows.
func (u *updater) open(p *lang.Predicate, round int) *revision {
	entry, known := u.journal.Entries[u.nameOf(p, round)]
	return &revision{ledger: &ledger{journal: u.journal, entry: entry, arity: p.Arity()}, ranks: entry.Ranks, known: known, before: entry.Rows, count: entry.Rows}
}

func (u *updater) settle(p *lang.Predicate, v *revision, how string, began time.Time) error {
	if err := v.settle(); err != nil {
		return err
	}
	if how != "" {
		u.noteGather(p, v.changes(), fmt.Sprintf("%s: %d rows added and %d removed, leaving %d", how, lengthOf(v.added), lengthOf(v.removed), v.count), time.Since(began))
	}
	if u.misspelt.Load() {
		return errors.New("a name is no longer known")
	}
	if u.changes.Add(int64(v.changes())) > int64(u.journal.Rows/mostChanged+fewChanges) {
		return errors.New("too many rows have changed")
	}
	return nil
}

// workAhead revises, on all cores, the tables below a goal that the journal's run needed. It leaves
// out users' rules, which might not end where they are no longer needed.
func (u *updater) workAhead(goal *outcome) {
	var pending []*outcome
	planned, byUser := map[*outcome]bool{}, map[*outcome]bool{}
	var visit func(*outcome)
	visit = func(o *outcome) {
		if _, seen := planned[o]; seen || o.finished.Load() {
			return
		}
		planned[o] = false
		for _, source := range o.sources {
			visit(source)
			byUser[o] = byUser[o] || byUser[source]
		}
		for _, p := range o.members {
			byUser[o] = byUser[o] || !o.given && slices.ContainsFunc(p.Rules, func(r *lang.Rule) bool { return r.ByUser })
			planned[o] = planned[o] || u.open(p, finalRows).known
		}
		if planned[o] = planned[o] && !byUser[o]; planned[o] {
			pending = append(pending, o)
		}
	}
	visit(goal)
	isReady := func(o *outcome) bool {
		return !slices.ContainsFunc(o.sources, func(source *outcome) bool { return planned[source] && !source.finished.Load() })
	}
	var working sync.WaitGroup
	changed := sync.NewCond(&sync.Mutex{})
	for range min(u.Workers, mostMembers, len(pending)) {
		working.Go(func() {
			w := u.newWorker(u.Workers - 1)
			changed.L.Lock()
			defer changed.L.Unlock()
			for len(pending) > 0 {
				at := slices.IndexFunc(pending, isReady)
				if at < 0 {
					changed.Wait()
					continue
				}
				o := pending[at]
				pending = slices.Delete(pending, at, at+1)
				changed.L.Unlock()
				u.finish(o, w)
				if changed.L.Lock(); o.err != nil {
					pending = nil
				}
				changed.Broadcast()
			}
		})
	}
	working.Wait()
}
