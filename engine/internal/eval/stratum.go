package eval

import (
	"fmt"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
)

// A scope is where rules run: one module, or the whole program. It computes tables when asked.
type scope struct {
	*Evaluation
	worker *worker
	module int                    // or wholeProgram
	tables []*relation.Relation   // by predicate
	stages map[*lang.Cycle]*stage // of the cycles that are running
	team   *team
	arena  *relation.Arena // nil if the tables must last
	reads  readLog
	slicer *slicer
	traces map[*rule]int // how often each rule's reads have been followed row by row
}

const wholeProgram = -1

func (s *scope) newTable(p *lang.Predicate) *relation.Relation {
	if s.module == wholeProgram {
		return s.newWholeTable(p)
	}
	return s.arena.New(p.Arity())
}

func (e *Evaluation) newWholeTable(p *lang.Predicate) *relation.Relation {
	table := relation.New(p.Arity())
	table.Helpers = e.Workers - 1
	return table
}

// loosen lets a table take duplicates for a while, in proportion to the program.
func (e *Evaluation) loosen(p *lang.Predicate, table *relation.Relation) {
	table.Loosen().Expect(e.entities/2, e.groupKeys[p.ID])
}

// table returns a predicate's rows in the scope, or nil for an on-demand predicate.
func (s *scope) table(p *lang.Predicate) (*relation.Relation, error) {
	if err := s.await(p); err != nil {
		return nil, err
	}
	if known := s.tables[p.ID]; known != nil {
		if known.Packed() {
			known = known.Unpack()
			s.replace(p, known)
		}
		known.Touch()
		return known, nil
	}
	if s.updates(p) {
		return s.keeper.updater.table(p)
	}
	var err error
	step, inRound := p.Stratum, s.stages[p.Cycle] != nil
	if inRound {
		step = p.Step
	}
	if p.Cycle == nil || inRound {
		s.team.own(step, s)
		defer s.team.own(step, nil)
	}
	switch {
	case p.Cycle != nil && !inRound && s.team != nil && s != s.global:
		// It would wait for itself to halt.
		err = fmt.Errorf("internal error: %s was started out of turn; please report this, and use -j 1 meanwhile", p.Label)
	case p.Cycle != nil && !inRound:
		_, err = s.runCycle(p.Cycle, false)
	case p.Stored && s.module == wholeProgram:
		var all *relation.Relation
		err = s.labour(step, 0, func() (err error) {
			all, err = s.loadAll(p)
			return err
		})
		s.tables[p.ID] = all
	case p.Stored:
		s.tables[p.ID], err = s.load(s.module, p)
		s.arena.Adopt(s.tables[p.ID])
	case p.Aggregate != nil:
		err = s.aggregate(p)
	case p.OnDemand():
		err = s.prepareCalls(p)
	default:
		err = s.evaluate(p.Step)
	}
	if err != nil {
		// Only a proof goes on after an error.
		for i := 0; s.Whole && i < len(p.Stratum.Predicates); i++ {
			s.tables[p.Stratum.Predicates[i].ID] = nil
		}
		return nil, err
	}
	table := s.tables[p.ID]
	if p.Aggregate != nil && !s.Whole && (inRound || p.Cycle == nil) {
		s.tables[p.Aggregate.Input.ID] = nil
	}
	s.finished(step, inRound)
	return table, nil
}

// source returns the table that a premise reads.
func (s *scope) source(premise atom) (*relation.Relation, error) {
	switch {
	case premise.previous:
		return s.stages[premise.predicate.Cycle].previous[premise.predicate], nil
	case s.module != wholeProgram && !premise.local:
		return s.global.tables[premise.id], nil
	}
	if known := s.tables[premise.id]; known != nil && s.module != wholeProgram && !known.Packed() {
		return known, nil
	}
	return s.table(premise.predicate)
}

// sources returns the tables of a rule's premises, or false if one that must have rows has none.
func (s *scope) sources(r *rule) (sources []*relation.Relation, fertile bool, err error) {
	if fertile, err := s.deriveSources(r); !fertile {
		return nil, false, err
	}
	sources = make([]*relation.Relation, len(r.Body))
	for _, each := range r.atoms {
		if each.hasTable {
			if sources[each.literal], err = s.source(each); err != nil || each.needed && sources[each.literal].Len() == 0 {
				return nil, false, err
			}
		}
	}
	if r.recursive == nil {
		s.noteReads(r, sources)
	}
	return sources, true, nil
}

// deriveSources completes the derived tables that a rule reads, and holds on to none, since one may wait
// long for the next. It starts with those that must have rows, and so often spares computing the rest.
func (s *scope) deriveSources(r *rule) (fertile bool, err error) {
	if s.isBarren(r) {
		return false, nil
	}
	for _, each := range r.atoms {
		if each.hasTable && !each.stored && !s.isPacked(each.id) {
			if source, err := s.source(each); err != nil || each.needed && source.Len() == 0 {
				return false, err
			}
		}
	}
	return true, nil
}

// isBarren reports whether a table that the rule needs rows of is already known to have none.
func (s *scope) isBarren(r *rule) bool {
	for _, each := range r.atoms {
		if each.needed && !each.previous && s.knownEmpty(each) {
			return true
		}
	}
	return false
}

func (s *scope) knownEmpty(premise atom) bool {
	known := s.global.tables[premise.id]
	if premise.local && s.module != wholeProgram {
		if known = s.tables[premise.id]; known == nil && premise.stored {
			return !s.hasRows(s.module, premise.predicate)
		}
	}
	return known != nil && (s.team == nil || s.team.owners[premise.id] == nil) && known.Len() == 0
}

// A job is a rule and the tables that it reads.
type job struct {
	*rule
	sources   []*relation.Relation
	recursive []int // the premises whose tables grow with the head's
	// naive is set if it calls an on-demand predicate that may read its results, and so runs whole in each round.
	naive bool
}

func (s *scope) evaluate(stratum *lang.Stratum) error {
	if aliased, err := s.alias(stratum); aliased || err != nil {
		return err
	}
	if s.module == wholeProgram {
		s.sweeper.setRunning(stratum, true)
		defer s.sweeper.setRunning(stratum, false)
	}
	var stored []*lang.Predicate
	for _, p := range stratum.Predicates {
		if !p.OnDemand() {
			stored, s.tables[p.ID] = append(stored, p), s.start(p)
		}
	}
	mergers := s.mergers(stored)
	// Where no rule reads the table, each can run as soon as it has its sources, which can then be freed.
	first := stratum.Predicates[0]
	atOnce := !stratum.Recursive && first.Merge == nil && !s.tables[first.ID].Sealed()
	if atOnce && !s.stages[first.Cycle].grows(first) {
		s.loosen(first, s.tables[first.ID])
	}
	if !atOnce && s.module == wholeProgram {
		if err := s.deriveAllSources(stored); err != nil {
			return err
		}
	}
	var jobs []job
	rows := 0 // of the largest source
	for _, p := range stratum.Predicates {
		if p.Merge != nil && p.Merge.With.Stratum != stratum {
			if _, err := s.table(p.Merge.With); err != nil {
				return err
			}
		}
		if p.OnDemand() {
			if err := s.prepareRules(p); err != nil {
				return err
			}
			continue
		}
		for _, r := range s.rules[p.ID] {
			if !s.runsHere(r) || s.stages[p.Cycle].skips(r) {
				continue
			}
			sources, fertile, err := s.sources(r)
			for _, source := range sources {
				if source != nil {
					rows = max(rows, source.Len())
				}
			}
			if fertile && atOnce {
				head := s.tables[p.ID]
				err = s.labour(stratum, rows, func() error { return s.worker.derive(r, sources, -1, head) })
			} else if fertile {
				jobs = append(jobs, job{r, sources, r.recursive, r.callsOwnStratum()})
			}
			if err != nil {
				return err
			}
			if atOnce && s.module == wholeProgram && p.Cycle == nil && p.Unique == nil {
				r.spent = true
			}
		}
	}
	table := s.tables[stored[0].ID]
	err := s.labour(stratum, rows, func() (err error) {
		if pivot := s.pivot(stratum); pivot >= 0 && len(jobs) > 0 {
			table, err = s.iterateInSlices(first, pivot, jobs)
			return err
		}
		return s.iterate(stored, jobs, mergers)
	})
	s.tables[stored[0].ID] = table
	if err != nil {
		return err
	}
	for _, p := range stored {
		if !s.stages[p.Cycle].grows(p) {
			s.tables[p.ID].Seal()
		}
		if err := s.checkUnique(p); err != nil {
			return err
		}
	}
	s.noteRecursiveReads(jobs)
	return nil
}

// deriveAllSources is [scope.deriveSources] for rules that run together.
func (s *scope) deriveAllSources(heads []*lang.Predicate) error {
	for _, p := range heads {
		for _, r := range s.rules[p.ID] {
			if s.runsHere(r) && !s.stages[p.Cycle].skips(r) {
				if _, err := s.deriveSources(r); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// runsHere reports whether a rule runs in the same scope as its head's table.
func (s *scope) runsHere(r *rule) bool { return r.local == nil == (s.module == wholeProgram) }

// alias shares the table of a predicate that only renames another.
func (s *scope) alias(stratum *lang.Stratum) (bool, error) {
	p := stratum.Predicates[0]
	if stratum.Recursive || p.Cycle != nil || len(p.Rules) != 1 || p.Merge != nil || p.Unique != nil || s.Given[p.Name] != nil {
		return false, nil
	}
	r := s.rules[p.ID][0]
	if len(r.Body) != 1 || !r.Body[0].Positive() || !r.IsCopy(r.Body[0]) || r.check != nil || !s.runsHere(r) {
		return false, nil
	}
	source, err := s.source(r.atoms[0])
	if err != nil || source == nil || !source.Distinct {
		return false, err
	}
	s.tables[p.ID] = source
	return true, nil
}

// seed returns a table of the rows that reach a predicate from outside the scope's own rules.
func (s *scope) seed(p *lang.Predicate) *relation.Relation {
	if s.module != wholeProgram {
		table := s.newTable(p)
		if scattered := s.scattered[p.ID]; scattered != nil {
			table.InsertAll(scattered[s.module])
		}
		return table
	}
	s.keeper.addSeeds(p)
	given, table := s.Given[p.Name], s.collected[p.ID]
	if given != nil && len(p.Rules) == 0 && p.Merge == nil && p.Unique == nil {
		return given
	}
	if table == nil {
		table = s.newTable(p)
	}
	if given != nil {
		for cells := range given.Chunks {
			table.InsertAll(cells)
		}
	}
	return table
}
