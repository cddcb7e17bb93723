package eval

import (
	"fmt"
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// A pass visits every module once. It ends with whole tables that later passes read.
type pass struct {
	gathered  []*lang.Predicate // local predicates that something reads whole
	collected []*rule           // rules of whole-program predicates that run in each module
}

// A schedule orders the passes. A predicate's level is the first pass that can compute it.
type schedule struct {
	*Evaluation
	passes   []pass
	levels   map[*lang.Stratum]int
	gathered []bool
	retained []relation.Bundle // by module: local tables that a later pass reads
}

// Local reports whether the query's rows come a module at a time.
func (e *Evaluation) Local() bool { return e.placement.Local[e.program.Query.ID] != nil }

// Run evaluates the query. If it is [Evaluation.Local], prepare gets the rows of each of the given
// modules (nil for all), on any goroutine, and what it returns is called in order. Otherwise it gets
// all rows at once.
func (e *Evaluation) Run(modules []int, prepare func(*relation.Relation) func() error) (err error) {
	query := e.program.Query
	s := e.newSchedule()
	defer e.keeper.end()
	if s.level(query); e.keeper != nil && len(s.passes) > 0 {
		e.History.passed = true
	}
	if modules == nil || len(modules) > 0 { // a run for no module is there to leave its tables on the shelf
		s.openJournal()
	}
	defer func() { e.keeper.closeJournal(err == nil) }()
	if e.Local() {
		modules = e.modulesOfQuery(modules)
	}
	if err := s.runPasses(len(s.passes), modules); err != nil {
		return err
	}
	if !e.Local() {
		var table *relation.Relation
		err := e.global.lead([]*lang.Predicate{query}, func() (err error) {
			table, err = e.global.table(query)
			return err
		})
		if err != nil {
			return err
		}
		return prepare(table)()
	}
	return s.runLastPass(modules, prepare)
}

func (e *Evaluation) newSchedule() *schedule {
	s := &schedule{Evaluation: e, levels: map[*lang.Stratum]int{}, gathered: make([]bool, len(e.rules))}
	if e.keeper = e.newKeeper(); e.Facts != nil {
		s.retained = make([]relation.Bundle, e.Facts.Len())
	}
	if !e.Whole {
		e.sweeper = &sweeper{schedule: s, running: make([]bool, len(e.rules))}
		e.global.team = e.newTeam()
	}
	return s
}

func (s *schedule) runPasses(count int, queried []int) error {
	for i := range count {
		if err := s.runPass(i, queried); err != nil {
			return err
		}
		s.sweeper.next++
		s.sweeper.sweep()
	}
	return nil
}

func (s *schedule) runLastPass(modules []int, prepare func(*relation.Relation) func() error) (err error) {
	last := pass{gathered: []*lang.Predicate{s.program.Query}}
	if err := s.prepareLocal(last); err != nil {
		return err
	}
	if s.Widened = s.MayWiden && len(modules) > 0 && s.isWorthWidening(last); s.Widened {
		modules = s.modulesOfQuery(nil)
	}
	var rec *passRecord
	if len(modules) == s.Facts.Len() {
		rec = s.record(last)
	}
	defer func() { rec.end(err == nil) }()
	return s.eachModule(modules, func(w *worker, module int) (func() error, error) {
		enter := func() *scope { return s.enter(w, module) }
		parts, recorded, err := rec.moduleResults(module, enter, func(local *scope) ([]*relation.Relation, error) { return local.runPass(last) })
		if err != nil {
			return nil, err
		}
		finish := prepare(parts[0])
		return func() error {
			recorded()
			return finish()
		}, nil
	})
}

// modulesOfQuery narrows some modules, or all if they are nil, to those that can have rows of the query.
func (e *Evaluation) modulesOfQuery(modules []int) []int {
	if modules == nil {
		modules = e.allModules()
	}
	only, tied := e.moduleOfQuery()
	return slices.DeleteFunc(slices.Clone(modules), func(module int) bool { return tied && module != only })
}

// moduleOfQuery returns the module to which a constant ties the query.
func (e *Evaluation) moduleOfQuery() (module int, tied bool) {
	r := e.rules[e.program.Query.ID][0]
	for i, l := range r.Body {
		if !l.Positive() || !r.readsLocally(i) {
			continue
		}
		for _, column := range e.placement.Local[l.Predicate.ID] {
			if v := r.constants[l.Args[column]]; v != facts.None && v.IsEntity() {
				return e.Facts.ModuleOf(v), true
			}
		}
	}
	return 0, false
}

func (s *schedule) pass(level int) *pass {
	for len(s.passes) <= level {
		s.passes = append(s.passes, pass{})
	}
	return &s.passes[level]
}

// whole schedules a predicate's whole table, and returns the number of passes that must come first.
func (s *schedule) whole(p *lang.Predicate) int {
	if s.keeper.supply(p) || s.global.tables[p.ID] != nil {
		return 0
	}
	level := s.level(p)
	if p.Stored || s.placement.Local[p.ID] == nil {
		return level
	}
	if !s.gathered[p.ID] {
		s.gathered[p.ID] = true
		s.pass(level).gathered = append(s.pass(level).gathered, p)
	}
	return level + 1
}

func (s *schedule) level(p *lang.Predicate) int {
	level, known := s.levels[p.Stratum]
	if known {
		return level
	}
	local := s.placement.Local[p.ID] != nil
	for _, q := range p.Stratum.Predicates {
		switch {
		case q.Cycle != nil:
		case q.Aggregate != nil && local:
			level = s.level(q.Aggregate.Input)
		case q.Aggregate != nil:
			level = s.whole(q.Aggregate.Input)
		case q.Merge != nil && q.Merge.With.Stratum != p.Stratum:
			level = max(level, s.whole(q.Merge.With))
		}
		for _, r := range s.rules[q.ID] {
			ready := s.ruleLevel(r)
			if r.local != nil && !local {
				s.pass(ready).collected = append(s.pass(ready).collected, r)
				ready++
			}
			level = max(level, ready)
		}
	}
	s.levels[p.Stratum] = level
	return level
}

func (s *schedule) ruleLevel(r *rule) (level int) {
	for i, l := range r.Body {
		switch {
		case l.Kind != lang.Atom || l.Predicate.Stratum == r.Head.Stratum:
		case r.readsLocally(i):
			level = max(level, s.level(l.Predicate))
		default:
			level = max(level, s.whole(l.Predicate))
		}
	}
	return level
}

// walk visits the local predicates that a pass reads, and the rules of those for which enter is true.
func (s *schedule) walk(p pass, seen []bool, enter func(*lang.Predicate) bool, visit func(*rule)) {
	var predicate func(*lang.Predicate)
	each := func(r *rule) {
		visit(r)
		for i, l := range r.Body {
			if r.readsLocally(i) {
				predicate(l.Predicate)
			}
		}
	}
	predicate = func(q *lang.Predicate) {
		if seen[q.ID] {
			return
		}
		if seen[q.ID] = true; !enter(q) {
			return
		}
		if q.Aggregate != nil {
			predicate(q.Aggregate.Input)
		}
		if q.Cycle != nil {
			for _, member := range q.Cycle.Members {
				predicate(member)
			}
		}
		for _, r := range s.rules[q.ID] {
			each(r)
		}
	}
	for _, q := range p.gathered {
		predicate(q)
	}
	for _, r := range p.collected {
		each(r)
	}
}

// prepareLocal computes the whole tables that a pass reads, and the rows that it sends to modules.
func (s *schedule) prepareLocal(p pass) error {
	var rules []*rule
	s.walk(p, make([]bool, len(s.rules)), func(*lang.Predicate) bool { return true }, func(r *rule) { rules = append(rules, r) })
	var goals []*lang.Predicate
	for _, r := range rules {
		for _, each := range r.atoms {
			if !each.local && !r.spent {
				goals = append(goals, each.predicate)
			}
		}
	}
	if err := s.global.lead(goals, func() error { return s.supply(rules) }); err != nil {
		return err
	}
	s.sweeper.sweep()
	for _, r := range rules {
		for _, each := range r.atoms {
			if r.local != nil && !each.local && s.global.isPacked(each.id) {
				s.global.replace(each.predicate, s.global.tables[each.id].Unpack())
			}
		}
	}
	return nil
}

func (s *schedule) supply(rules []*rule) error {
	for _, r := range rules {
		if r.local == nil {
			if err := s.scatter(r); err != nil {
				return err
			}
			continue
		}
		for _, each := range r.atoms {
			if !each.local && !s.global.isPacked(each.id) {
				if _, err := s.global.table(each.predicate); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (s *schedule) scatter(r *rule) error {
	if r.scattered {
		return nil
	}
	r.scattered = true
	sources, fertile, err := s.global.sources(r)
	if r.spent = true; !fertile {
		return err
	}
	p := r.Head
	rows := relation.New(p.Arity())
	if err := s.global.worker.derive(r, sources, -1, rows); err != nil {
		return err
	}
	if s.scattered[p.ID] == nil {
		s.scattered[p.ID] = make([][]facts.Value, len(s.retained))
	}
	home := s.placement.Local[p.ID][0]
	for i := range rows.Total() {
		row := rows.Row(i)
		if !row[home].IsEntity() {
			return r.Pos.Errorf("%s: %s must be a part of a module", s.Terms.Atom(p.Label, row), p.Columns[home])
		}
		cells := &s.scattered[p.ID][s.Facts.ModuleOf(row[home])]
		*cells = append(*cells, row...)
	}
	return nil
}

// enter ends the tables of the module that the worker was on before.
func (s *schedule) enter(w *worker, module int) *scope {
	w.arena.Reset()
	tables := make([]*relation.Relation, len(s.rules))
	for id, table := range s.retained[module].All {
		tables[id] = w.arena.Adopt(table)
	}
	s.retained[module] = nil
	return &scope{Evaluation: s.Evaluation, worker: w, module: module, tables: tables, arena: &w.arena}
}

func (s *schedule) runPass(level int, queried []int) error {
	p := s.passes[level]
	if err := s.prepareLocal(p); err != nil {
		return err
	}
	whole := make([]*relation.Relation, len(p.gathered))
	for i, q := range p.gathered {
		whole[i] = s.newWholeTable(q)
	}
	for _, r := range p.collected {
		if s.collected[r.Head.ID] == nil {
			s.collected[r.Head.ID] = s.newWholeTable(r.Head)
			if h := r.Head; !h.Stratum.Recursive && h.Merge == nil {
				s.loosen(h, s.collected[h.ID])
			}
		}
		whole = append(whole, s.collected[r.Head.ID])
	}
	rec, retainer := s.record(p), s.newRetainer(level)
	err := s.eachModule(s.allModules(), func(w *worker, module int) (func() error, error) {
		enter := func() *scope { return s.enter(w, module) }
		parts, recorded, err := rec.moduleResults(module, enter, func(local *scope) ([]*relation.Relation, error) {
			_, isQueried := slices.BinarySearch(queried, module)
			defer func() { s.retained[module] = retainer.retain(local, s.Local() && isQueried) }()
			return local.runPass(p)
		})
		return func() error {
			recorded()
			for i, part := range parts {
				for cells := range part.Chunks {
					if i < len(p.gathered) {
						whole[i].Append(cells)
					} else {
						whole[i].InsertAll(cells)
					}
				}
			}
			return nil
		}, err
	})
	if rec.end(err == nil); err != nil {
		return err
	}
	for i, q := range p.gathered {
		whole[i].Commit(0)
		whole[i].Seal()
		s.global.tables[q.ID] = whole[i]
		if !q.Stratum.Recursive { // a proof would miss the rounds of its rows
			s.keep(q)
		}
		s.noteGather(q, whole[i].Len(), fmt.Sprint("gathered in pass ", level+1), 0)
	}
	s.keeper.saveGathered(p.gathered, whole)
	return nil
}

// runPass returns a module's rows for each gathered predicate, and then for each collected rule.
func (s *scope) runPass(p pass) ([]*relation.Relation, error) {
	var parts []*relation.Relation
	for _, q := range p.gathered {
		table, err := s.table(q)
		if err != nil {
			return nil, err
		}
		parts = append(parts, table.Copy())
	}
	for _, r := range p.collected {
		rows := s.newTable(r.Head).Loosen()
		sources, fertile, err := s.sources(r)
		if fertile {
			err = s.worker.derive(r, sources, -1, rows)
		}
		if err != nil {
			return nil, err
		}
		rows.Commit(0)
		parts = append(parts, rows.Copy())
	}
	return parts, nil
}
