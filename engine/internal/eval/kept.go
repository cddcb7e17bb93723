package eval

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// A keeper saves whole tables under the digests of their rules, and supplies them to later
// evaluations, which then skip all that lies below. A nil one keeps nothing.
type keeper struct {
	*Evaluation
	hasher   *hasher
	digests  []string // by predicate, as are the following
	constant []bool   // it depends on no stored predicate
	worthy   []bool
	sought   []bool

	// At most one of these is set.
	recorder *recorder
	updater  *updater

	witnesses   []uint64 // by module: the hash of what it has read in the passes so far
	moduleNames []string
	sums        sync.Map // by read, of those that find many rows
	// untraceable is set once a module's rule has used what no read describes: the name of an entity, or
	// an on-demand predicate over the program's tables.
	untraceable atomic.Bool
	spelt       atomic.Bool // an entity has been named since the pass began
}

// A History is what one engine's evaluations have found so far.
type History struct {
	// Unsettled names the cycles that have reached their limits. [Options.Kept] may hold tables that follow from them.
	Unsettled []string
	// StartsOver is set for the evaluation after one that has ended with [ErrStartOver].
	StartsOver bool
	// passed is set once all modules have had to be visited.
	passed bool
}

const unsettledBlock = "unsettled"

func (e *Evaluation) newKeeper() *keeper {
	if e.Results == nil {
		return nil
	}
	n := len(e.program.Predicates)
	k := &keeper{Evaluation: e, hasher: &hasher{program: e.Facts}, constant: make([]bool, n), worthy: make([]bool, n), sought: make([]bool, n)}
	constants := map[*lang.Rule][]facts.Value{}
	for _, r := range slices.Concat(e.rules...) {
		constants[r.Rule] = r.constants
		for i, l := range r.Body {
			if l.Kind == lang.Atom && !r.readsLocally(i) && (r.ByUser || r.local != nil || e.placement.Local[r.Head.ID] != nil) {
				k.worthy[l.Predicate.ID] = true
			}
		}
	}
	k.digests = e.program.Digests(e.Declarations,
		func(r *lang.Rule, slot int) uint64 { return k.hasher.value(constants[r][slot]) },
		func(p *lang.Predicate) bool { return p.Stored && e.Facts.TotalRows(p.Label) == 0 || e.Hidden(p.Label) })
	for _, stratum := range e.program.Strata {
		k.judge(stratum)
	}
	for _, c := range e.program.Cycles {
		if slices.Contains(e.History.Unsettled, c.Declared.Name) && e.program.Needed(e.program.Query)[c.Declared.ID] {
			e.unsettled.Store(c, true)
		}
	}
	spell := e.Terms.Spell
	e.Terms.Spell = func(v facts.Value) string {
		if holdsEntity(e.Terms.Symbols, v) {
			k.spelt.Store(true)
		}
		return spell(v)
	}
	return k
}

func (k *keeper) end() {
	for i := 0; k != nil && i < len(k.program.Cycles); i++ {
		c := k.program.Cycles[i]
		if _, found := k.unsettled.Load(c); found && !slices.Contains(k.History.Unsettled, c.Declared.Name) {
			k.History.Unsettled = append(k.History.Unsettled, c.Declared.Name)
		}
	}
}

// isWorthWidening reports whether a question about a few modules should be answered for all, to be kept.
// That is so if the wait has been for the whole program already, and the next module would have to
// load tables in proportion to it.
func (s *schedule) isWorthWidening(last pass) bool {
	rows, entities, seen := 0, 0, map[*lang.Predicate]bool{}
	s.walk(last, make([]bool, len(s.rules)), func(*lang.Predicate) bool { return true }, func(r *rule) {
		for i, l := range r.Body {
			if l.Kind == lang.Atom && !r.readsLocally(i) && !seen[l.Predicate] && !s.keeper.constant[l.Predicate.ID] && s.global.tables[l.Predicate.ID] != nil {
				rows, seen[l.Predicate] = rows+s.global.tables[l.Predicate.ID].Len(), true
			}
		}
	})
	for module := range s.Facts.Len() {
		entities += s.Facts.Entities(module)
	}
	const entitiesForEachRow = 16
	return s.History.passed && rows*entitiesForEachRow > entities
}

// judge finds the tables that are worth keeping: those that modules, queries and users' rules start
// from, or may do so next time. The steps between them are many, and are never asked for.
func (k *keeper) judge(stratum *lang.Stratum) {
	varies := func(q *lang.Predicate) bool { return q.Stratum != stratum && !k.constant[q.ID] }
	constant := !slices.ContainsFunc(stratum.Predicates, func(p *lang.Predicate) bool { return p.Stored || slices.ContainsFunc(p.Reads(), varies) })
	for _, p := range stratum.Predicates {
		k.constant[p.ID] = constant
		k.worthy[p.ID] = (k.worthy[p.ID] || p.IsPublic() || p.Decl != nil && stratum.Recursive) && k.mayKeep(p)
	}
}

func (k *keeper) mayKeep(p *lang.Predicate) bool {
	return !k.constant[p.ID] && !p.Stored && !p.OnDemand() && !p.Transient
}

func holdsEntity(symbols *facts.Symbols, v facts.Value) bool {
	return holdsAny(symbols, v, facts.Value.IsEntity)
}

// holdsAny reports whether a value or a part of it, at any depth, passes a test.
func holdsAny(symbols *facts.Symbols, v facts.Value, test func(facts.Value) bool) bool {
	return test(v) || slices.ContainsFunc(symbols.Get(v).Parts, func(part facts.Value) bool { return holdsAny(symbols, part, test) })
}

// saveStep keeps the whole tables of a step that has just been derived.
func (s *scope) saveStep(step *lang.Stratum, inRound bool) {
	k, round := s.keeper, finalRows
	if k == nil || inRound && k.recorder == nil {
		return
	}
	if inRound {
		round = s.stages[step.Predicates[0].Cycle].round
	}
	tables, rows := make([]*relation.Relation, len(step.Predicates)), 0
	for i, p := range step.Predicates {
		tables[i] = s.tables[p.ID]
		rows += lengthOf(tables[i])
	}
	s.team.own(step, nil) // or the others would take its sources, which may have been freed, for work to do
	_ = s.labour(step, rows, func() error {
		for i, p := range step.Predicates {
			if k.recorder.add(p, round, tables[i], step.Recursive && (inRound || p.Cycle == nil)); !inRound {
				k.save(p, tables[i])
			}
		}
		return nil
	})
}

// saveGathered keeps the tables that a pass has gathered.
func (k *keeper) saveGathered(gathered []*lang.Predicate, tables []*relation.Relation) {
	if k == nil {
		return
	}
	var saving errgroup.Group
	saving.SetLimit(k.Workers)
	for i, p := range gathered {
		saving.Go(func() error {
			k.recorder.add(p, finalRows, tables[i], false)
			k.save(p, tables[i])
			return nil
		})
	}
	_ = saving.Wait() // a table that cannot be kept is no fault
}

// save keeps a whole table for other queries, if it is worth that. An updater has only parts of
// some tables, and a run that starts over must not be supplied with the others.
func (k *keeper) save(p *lang.Predicate, table *relation.Relation) {
	if !k.worthy[p.ID] || table == nil || k.updater != nil {
		return
	}
	draft := k.Results.Draft()
	if draft == nil {
		return
	}
	var unsettled []string
	for _, c := range k.program.Cycles {
		if _, found := k.unsettled.Load(c); found && k.program.Needed(p)[c.Declared.ID] {
			unsettled = append(unsettled, k.cycleName(c))
		}
	}
	draft.Add(unsettledBlock, []byte(strings.Join(unsettled, "")))
	for i, data := range k.pack(table, facts.NoHome) {
		draft.Add(fmt.Sprint(i), data)
	}
	draft.Commit(k.Results.Key("table", k.digests[p.ID]))
}

func (k *keeper) cycleName(c *lang.Cycle) string { return k.digests[c.Number.ID] }

func (k *keeper) pack(table *relation.Relation, home int) (blocks [][]byte) {
	for cells := range table.Chunks {
		blocks = append(blocks, k.Facts.Pack(facts.Table{Arity: table.Width(), Rows: len(cells) / table.Width(), Cells: cells}, home))
	}
	return blocks
}

// supply reports whether a whole table is at hand, having looked for it on the shelf.
func (k *keeper) supply(p *lang.Predicate) bool {
	if k == nil || !k.mayKeep(p) {
		return false
	}
	if !k.sought[p.ID] && k.global.tables[p.ID] == nil {
		k.sought[p.ID], k.global.tables[p.ID] = true, k.read(p)
	}
	return k.global.tables[p.ID] != nil
}

func (k *keeper) read(p *lang.Predicate) *relation.Relation {
	result, began := k.Results.Open(k.Results.Key("table", k.digests[p.ID])), time.Now()
	defer result.Close()
	unsettled, found := result.Block(unsettledBlock)
	if !found {
		return nil
	}
	table := relation.New(p.Arity())
	for _, name := range result.Names()[1:] {
		data, found := result.Block(name)
		if !found {
			return nil
		}
		part, err := k.Facts.Unpack(string(data), facts.NoHome)
		if err != nil {
			return nil
		}
		table.Append(part.Cells)
	}
	table.Commit(0)
	table.Seal()
	for _, c := range k.program.Cycles {
		if strings.Contains(string(unsettled), k.cycleName(c)) {
			k.unsettled.Store(c, true)
		}
	}
	k.noteGather(p, table.Len(), "kept", time.Since(began))
	return table
}
