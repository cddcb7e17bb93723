package eval

import (
	"slices"
	"sync/atomic"

	"github.com/irlog/irlog/engine/internal/journal"
	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/kept"
)

// These stand for a round in the name of a table that has none.
const (
	finalRows = -1
	seedRows  = -2 // those that modules have given to a whole table
)

// A recorder writes each whole table of a run to a journal, from which an [updater] starts after an
// edit. A nil one writes nothing.
type recorder struct {
	*keeper
	*journal.Writer
	derived atomic.Int64 // rows
}

func (k *keeper) journalKey() kept.Key {
	return k.Results.LastingKey("journal", k.digests[k.program.Query.ID])
}

func (k *keeper) version() kept.Key { return k.Results.Key("version") }

func (k *keeper) nameOf(p *lang.Predicate, round int) journal.Name {
	digest := k.digests[p.ID][:16]
	for i := 0; round == seedRows && i < len(p.Rules); i++ {
		if k.rules[p.ID][i].local != nil {
			digest += string(rune(i))
		}
	}
	return journal.Name{Digest: digest, Round: round}
}

// openJournal starts to read the query's journal, or else to write it. The passes must be scheduled.
func (s *schedule) openJournal() {
	k := s.keeper
	if k == nil || !s.suitsJournal() {
		return
	}
	var supplied []journal.Name
	for _, p := range s.program.Predicates {
		if s.global.tables[p.ID] != nil {
			supplied = append(supplied, k.nameOf(p, finalRows))
		}
	}
	if !k.History.StartsOver {
		if k.updater = k.newUpdater(supplied); k.updater != nil {
			s.global.team = nil
			return
		}
	}
	if draft := k.Results.Draft(); draft != nil {
		k.recorder = &recorder{keeper: k, Writer: journal.NewWriter(draft, supplied)}
		for _, p := range s.program.Predicates {
			k.recorder.add(p, finalRows, s.global.tables[p.ID], false)
		}
	}
}

// suitsJournal reports whether there are whole tables to derive, and all follow from other tables alone.
func (s *schedule) suitsJournal() (derives bool) {
	namesEntity := func(r *rule) bool {
		return slices.ContainsFunc(r.constants, func(v facts.Value) bool { return v != facts.None && holdsEntity(s.Terms.Symbols, v) })
	}
	needed := s.program.Needed(s.program.Query)
	for _, p := range s.program.Predicates {
		if needed[p.ID] && (p.OnDemand() || p.Merge != nil || slices.ContainsFunc(s.rules[p.ID], namesEntity)) {
			return false
		}
		_, scheduled := s.levels[p.Stratum]
		derives = derives || scheduled && s.placement.Local[p.ID] == nil && !p.Stored && !s.keeper.constant[p.ID] && p != s.program.Query
	}
	return derives && s.Kept == nil && !s.Whole
}

// add writes a table, unless it is nil or the journal has it. Ranked says that a recursion has just derived it.
func (rec *recorder) add(p *lang.Predicate, round int, table *relation.Relation, ranked bool) {
	if rec == nil || table == nil {
		return
	}
	if _, has := rec.Entry(rec.nameOf(p, round)); has {
		return
	}
	var earlier journal.Entry
	if round > 0 && p.Accumulates() {
		earlier, _ = rec.Entry(rec.nameOf(p, round-1))
	} else if q := renamed(p); q != nil && round != seedRows && (round == finalRows || q.Cycle == p.Cycle) {
		if source, _ := rec.Entry(rec.nameOf(q, round)); source.Rows == table.Len() {
			earlier = source
		}
	}
	rec.Add(rec.nameOf(p, round), table, earlier, ranked)
	if !p.Stored && !rec.constant[p.ID] && rec.placement.Local[p.ID] == nil {
		rec.derived.Add(int64(table.Total() - earlier.Rows))
	}
}

// renamed returns the predicate that has the same rows as p in each round, or nil.
func renamed(p *lang.Predicate) *lang.Predicate {
	if len(p.Rules) != 1 || len(p.Rules[0].Body) != 1 || p.Step.Recursive || p.Rules[0].Rounds != lang.EveryRound {
		return nil
	}
	if l := p.Rules[0].Body[0]; l.Positive() && p.Rules[0].IsCopy(l) {
		return l.Predicate
	}
	return nil
}

// addSeeds writes the rows from modules that a whole table starts with.
func (k *keeper) addSeeds(p *lang.Predicate) {
	if k != nil && !k.isOnlyCollected(p) {
		k.recorder.add(p, seedRows, k.collected[p.ID], false)
	}
}

// isOnlyCollected reports whether all rows of a whole table come from the modules.
func (e *Evaluation) isOnlyCollected(p *lang.Predicate) bool {
	return p.Cycle == nil && !p.Stratum.Recursive && len(p.Rules) > 0 && !slices.ContainsFunc(e.rules[p.ID], func(r *rule) bool { return r.local == nil })
}

// closeJournal keeps the journal of a complete run, unless a large program has had little to derive.
func (k *keeper) closeJournal(complete bool) {
	if k == nil {
		return
	}
	if k.updater != nil {
		k.updater.result.Close()
	}
	if rec := k.recorder; rec != nil {
		const fewEntities = 1 << 12
		if complete && 2*rec.derived.Load() > int64(k.entities-fewEntities) {
			rec.Commit(k.journalKey(), k.version(), k.Facts)
		}
		rec.Discard()
	}
}
