package eval

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// A rule is a [lang.Rule] with the values of its constants, its plans and what it has cost.
type rule struct {
	*lang.Rule
	constants []facts.Value // by slot; None for a variable
	local     []bool        // see [lang.RulePlace]
	atoms     []atom        // the needed ones first
	recursive []int         // the premises that are [lang.Rule.IsRecursive]
	spent     bool          // it has run on whole tables, and will not again
	scattered bool          // its rows have been sent to their modules
	marked    int           // the last sweep that found it has yet to run
	check     func(row []facts.Value) error

	mutex   sync.RWMutex
	plans   map[uint64]*plan
	solving map[string]*plan // for proofs, by premises and given slots

	nanoseconds, rows, runs atomic.Int64
}

// An atom is a premise that names a predicate. It has in one place what is asked of it in every module.
type atom struct {
	predicate               *lang.Predicate
	id, literal             int
	local, stored, previous bool
	needed                  bool // the rule derives nothing unless its table has rows
	hasTable                bool // or calls a predicate whose tables can be made beforehand
}

func (r *rule) atomAt(literal int) atom {
	l := r.Body[literal]
	p := l.Predicate
	return atom{
		predicate: p, id: p.ID, literal: literal, local: r.readsLocally(literal), stored: p.Stored, previous: l.Previous,
		needed: l.Positive() && !p.OnDemand() && !r.IsRecursive(l), hasTable: !p.OnDemand() || p.Stratum != r.Head.Stratum,
	}
}

func (e *Evaluation) compile(source *lang.Rule) (*rule, error) {
	r := &rule{Rule: source, constants: make([]facts.Value, len(source.Slots)), local: e.placement.Rule(source).Local}
	for i, slot := range source.Slots {
		var err error
		if r.constants[i], err = e.Constant(slot); err != nil {
			return nil, err
		}
	}
	for i, l := range source.Body {
		if source.IsRecursive(l) && !l.Predicate.OnDemand() {
			r.recursive = append(r.recursive, i)
		}
	}
	for _, needed := range []bool{true, false} {
		for i, l := range source.Body {
			if l.Kind == lang.Atom && r.atomAt(i).needed == needed {
				r.atoms = append(r.atoms, r.atomAt(i))
			}
		}
	}
	if source.ByUser {
		var err error
		if r.check, err = e.rowCheck(source.Head); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// Constant returns the value of a slot, or None for a variable.
func (o *Options) Constant(slot lang.Slot) (facts.Value, error) {
	switch {
	case slot.Constant == nil:
		return facts.None, nil
	case slot.Spelt == 0:
		return o.Terms.Value(*slot.Constant), nil
	}
	v, err := o.Resolve(slot.Constant.Symbol, slot.Spelt)
	if err != nil {
		return facts.None, slot.Pos.Errorf("%v", err)
	}
	return v, nil
}

func (r *rule) readsLocally(literal int) bool { return r.local != nil && r.local[literal] }

// isFact reports whether the head holds whatever the tables are.
func (r *rule) isFact() bool { return len(r.Body) == 0 && !r.Head.OnDemand() }

func (r *rule) headRow(slots []facts.Value) []facts.Value {
	row := make([]facts.Value, max(len(r.Args), 1))
	for i, slot := range r.Args {
		row[i] = slots[slot]
	}
	return row
}

// planFor returns a plan that suits the sizes of the sources. Planning costs more than running a
// rule on a small module, so a plan serves for all sizes within a factor of about eight.
func (e *Evaluation) planFor(r *rule, sources []*relation.Relation, delta int) *plan {
	key := uint64(delta + 1)
	for _, source := range sources {
		if source != nil {
			key = (key ^ sizeClass(source.Len())) * 0x100000001b3
		}
	}
	key = key<<16 | uint64(delta+1)&0xffff
	r.mutex.RLock()
	known := r.plans[key]
	r.mutex.RUnlock()
	if known != nil {
		return known
	}
	p := e.plan(request{rule: r, sources: sources, delta: delta, bound: r.Constants(), literals: r.allLiterals(), wanted: r.Args})
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.plans == nil {
		r.plans = map[uint64]*plan{}
	}
	// Most sizes lead to the same few plans. A profile shows the estimates of each.
	for _, other := range r.plans {
		if !e.Profile && other.runsLike(p) {
			p = other
			break
		}
	}
	r.plans[key] = p
	return p
}

func sizeClass(rows int) (class uint64) {
	for ; rows >= 64; rows >>= 3 {
		class++
	}
	return class
}

func (r *rule) allLiterals() []int {
	literals := make([]int, len(r.Body))
	for i := range literals {
		literals[i] = i
	}
	return literals
}

// callsOwnStratum reports whether the rule calls an on-demand predicate that may read its results.
func (r *rule) callsOwnStratum() bool {
	return slices.ContainsFunc(r.Body, func(l *lang.Literal) bool {
		return l.Kind == lang.Atom && l.Predicate.OnDemand() && l.Predicate.Stratum == r.Head.Stratum
	})
}

// indexWorth returns how many rows a run may read in vain before it had better index a premise's table.
func (r *rule) indexWorth(literal, rows int) int {
	switch {
	case r.readsOnce(literal):
		return 4 * rows
	case r.local != nil && !r.local[literal]:
		return rows / 16 // all modules share the index
	}
	return min(rows/16, 1<<10) // and so do all rounds
}

// readsOnce reports whether a premise meets its table in one run only, and not in each module or round.
func (r *rule) readsOnce(literal int) bool {
	return (r.local == nil || r.local[literal]) && !r.Head.Step.Recursive && r.Head.Cycle == nil
}
