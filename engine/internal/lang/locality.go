package lang

import (
	"math"
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/symbols"
)

// A Placement says which predicates and rules can be evaluated a module at a time.
type Placement struct {
	// Local lists, by predicate, the columns whose values all lie in the module that has the row.
	// It is nil for a predicate that exists only as a whole-program table.
	Local [][]int
	rules map[*Rule]RulePlace

	entity [][]bool // the columns that always hold an entity
	weight []float64
	passes []int // that must come before each predicate
}

// A RulePlace says where a rule runs.
type RulePlace struct {
	// Local marks the premises that read the current module's rows; the others read whole tables.
	// It is nil if the rule runs once, on whole tables.
	Local []bool
}

// Rule returns where a rule runs. Each of the four cases occurs: a rule of a whole-program predicate
// may run in each module and have its rows collected, and a rule of a local predicate may run once
// and have its rows sent to their modules, by the first local column.
func (pl *Placement) Rule(r *Rule) RulePlace { return pl.rules[r] }

// Whole returns the placement that evaluates everything on whole-program tables.
func (program *Program) Whole() *Placement {
	return &Placement{Local: make([][]int, len(program.Predicates))}
}

// place makes each stratum local if it can, unless it is confined to the early passes and comes after them.
func (program *Program) place(rows func(*Predicate) int, lead int, confined []bool, early int) *Placement {
	n := len(program.Predicates)
	pl := &Placement{Local: make([][]int, n), rules: map[*Rule]RulePlace{}, entity: make([][]bool, n), weight: make([]float64, n), passes: make([]int, n)}
	for _, stratum := range program.Strata {
		pl.findEntities(stratum)
		pl.weigh(stratum, rows)
		p := stratum.Predicates[0]
		special := func(p *Predicate) bool { return p.OnDemand() || p.Merge != nil || rows(p) < 0 }
		switch {
		case p.Stored:
			pl.Local[p.ID] = marked(pl.entity[p.ID])
		case slices.ContainsFunc(stratum.Predicates, special):
		case p.Cycle != nil && p.Cycle.Whole, slices.ContainsFunc(stratum.Predicates, (*Predicate).declaredWhole):
			pl.placeStratum(stratum, p, nil)
		case p.Cycle != nil:
			pl.placeStratum(stratum, p.Cycle.Declared, marked(pl.entity[p.Cycle.Declared.ID]))
		case p.Aggregate != nil:
			pl.Local[p.ID] = pl.localGroups(p)
		case p == program.Query:
			pl.placeStratum(stratum, p, slices.DeleteFunc(marked(pl.entity[p.ID]), func(column int) bool { return column != lead }))
		default:
			pl.placeStratum(stratum, p, marked(pl.entity[p.ID]))
		}
		if confined != nil && confined[p.ID] {
			pl.endEarly(stratum, early)
		}
		pl.countPasses(stratum)
	}
	return pl
}

// declaredWhole reports whether a built-in Decl says whole(): the table is small and crosses modules, so
// the rules that read only such tables had better run once than wait for another pass.
func (p *Predicate) declaredWhole() bool {
	return p.Library && p.Decl != nil && slices.ContainsFunc(p.Decl.Descr, func(d ast.Atom) bool { return d.Predicate.Symbol == "whole" })
}

// Source returns the column of the input from which a column of the aggregate takes its values, or -1.
func (a *Aggregate) Source(column int) int {
	if column < len(a.Keys) {
		return a.Keys[column]
	}
	if reducer := a.Reducers[column-len(a.Keys)]; reducer.Function == symbols.Min.Symbol || reducer.Function == symbols.Max.Symbol || isChoice(reducer.Function) {
		return reducer.Columns[0]
	}
	return -1
}

// localGroups returns the local columns of an aggregate, which has some if each group lies in one module.
func (pl *Placement) localGroups(p *Predicate) (columns []int) {
	for column := range p.Arity() {
		if slices.Contains(pl.Local[p.Aggregate.Input.ID], p.Aggregate.Source(column)) && (columns != nil || column < len(p.Aggregate.Keys)) {
			columns = append(columns, column)
		}
	}
	return columns
}

func marked(marks []bool) []int {
	var indexes []int
	for i, mark := range marks {
		if mark {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (pl *Placement) findEntities(stratum *Stratum) {
	for _, p := range stratum.Predicates {
		pl.entity[p.ID] = make([]bool, p.Arity())
		for column := range p.Arity() {
			pl.entity[p.ID][column] = p.Library && p.ColumnSort(column).IsEntity() || len(p.Rules) > 0 && !p.OnDemand() ||
				p.Aggregate != nil && p.Aggregate.Source(column) >= 0
		}
	}
	for changed := true; changed; {
		changed = false
		for _, p := range stratum.Predicates {
			for _, column := range marked(pl.entity[p.ID]) {
				other := func(r *Rule) bool { return !pl.entitySlots(r)[r.Args[column]] }
				if (!p.Library || !p.ColumnSort(column).IsEntity()) && slices.ContainsFunc(p.Rules, other) ||
					p.Aggregate != nil && !pl.entity[p.Aggregate.Input.ID][p.Aggregate.Source(column)] {
					pl.entity[p.ID][column], changed = false, true
				}
			}
		}
	}
}

func (pl *Placement) entitySlots(r *Rule) []bool {
	slots := make([]bool, len(r.Slots))
	for _, l := range r.Body {
		for column, slot := range l.Args {
			slots[slot] = slots[slot] || l.Positive() && pl.entity[l.Predicate.ID][column]
		}
	}
	spreadEqual(r, slots)
	return slots
}

// spreadEqual marks the slots that equal a marked one, and reports whether there were any.
func spreadEqual(r *Rule, slots []bool) (changed bool) {
	for _, l := range r.Body {
		if l.Kind == Equal && !l.Negated && slots[l.Args[0]] != slots[l.Args[1]] {
			slots[l.Args[0]], slots[l.Args[1]], changed = true, true, true
		}
	}
	return changed
}

// weigh guesses the size of each predicate: a rule gives about as many rows as its smallest local premise.
func (pl *Placement) weigh(stratum *Stratum, rows func(*Predicate) int) {
	for _, p := range stratum.Predicates {
		weight := float64(max(rows(p), 1))
		if p.Aggregate != nil {
			weight = pl.weight[p.Aggregate.Input.ID]
		}
		for _, r := range p.Rules {
			least := math.Inf(1)
			for _, l := range r.Body {
				if l.Positive() && l.Predicate.Stratum != stratum && slices.Contains(pl.entity[l.Predicate.ID], true) {
					least = min(least, pl.weight[l.Predicate.ID])
				}
			}
			if !math.IsInf(least, 1) {
				weight += least
			}
		}
		pl.weight[p.ID] = weight
	}
}

// anchor finds what lies in the same module as one slot. It returns no premises if none of them
// ties the slot to a module, and the weight of the tables that must then be gathered.
func (pl *Placement) anchor(r *Rule, slot int) (premises, slots []bool, gathered float64) {
	premises, slots = make([]bool, len(r.Body)), make([]bool, len(r.Slots))
	slots[slot] = true
	anchored := false
	for changed := true; changed; {
		changed = spreadEqual(r, slots)
		for i, l := range r.Body {
			if l.Kind != Atom || premises[i] {
				continue
			}
			if l.Predicate.CountsRounds() && l.Predicate.Cycle == r.Head.Cycle {
				premises[i] = true // each module counts its own
				continue
			}
			columns := pl.Local[l.Predicate.ID]
			if !slices.ContainsFunc(columns, func(column int) bool { return slots[l.Args[column]] }) {
				continue
			}
			if premises[i] = true; !l.Negated {
				anchored, changed = true, true
				for _, column := range columns {
					slots[l.Args[column]] = true
				}
			}
		}
	}
	for i, l := range r.Body {
		if l.Kind == Atom && (!anchored || !premises[i]) && pl.Local[l.Predicate.ID] != nil {
			gathered += pl.weight[l.Predicate.ID]
		}
	}
	if !anchored {
		premises = nil
	}
	return premises, slots, gathered
}

// placeStratum makes a stratum local by the column of its lead predicate that gathers least.
func (pl *Placement) placeStratum(stratum *Stratum, lead *Predicate, homes []int) {
	best, least := -1, math.Inf(1)
	for _, home := range homes {
		if gathered, local := pl.tryLocal(stratum, lead, home); local && gathered < least {
			best, least = home, gathered
		}
	}
	if best >= 0 {
		pl.tryLocal(stratum, lead, best)
		return
	}
	for _, p := range stratum.Predicates {
		pl.Local[p.ID] = nil
	}
	for _, p := range stratum.Predicates {
		for _, r := range p.Rules {
			delete(pl.rules, r)
			least := math.Inf(1)
			for slot := 0; slot < len(r.Slots) && !r.Recurses(); slot++ {
				if premises, _, gathered := pl.anchor(r, slot); premises != nil && gathered < least {
					pl.rules[r], least = RulePlace{Local: premises}, gathered
				}
			}
		}
	}
}

func (pl *Placement) tryLocal(stratum *Stratum, lead *Predicate, home int) (gathered float64, local bool) {
	for _, p := range stratum.Predicates {
		if p.CountsRounds() {
			pl.Local[p.ID] = []int{}
			continue
		}
		columns := marked(pl.entity[p.ID])
		if p == lead {
			columns = slices.Insert(slices.DeleteFunc(columns, func(column int) bool { return column == home }), 0, home)
		}
		if pl.Local[p.ID] = columns; len(columns) == 0 {
			return 0, false
		}
	}
	for changed := true; changed; {
		changed, gathered, local = false, 0, false
		for _, p := range stratum.Predicates {
			if p.Aggregate != nil {
				before := len(pl.Local[p.ID])
				if pl.Local[p.ID] = pl.localGroups(p); pl.Local[p.ID] == nil {
					return 0, false
				}
				changed = changed || len(pl.Local[p.ID]) < before
			}
			for _, r := range p.Rules {
				columns := pl.Local[p.ID]
				premises, slots, weight := pl.anchor(r, r.Args[columns[0]])
				for i, l := range r.Body {
					if l.Kind == Atom && l.Predicate.Stratum == stratum && (premises == nil || !premises[i]) {
						return 0, false
					}
				}
				pl.Local[p.ID] = slices.DeleteFunc(columns, func(column int) bool { return !slots[r.Args[column]] })
				changed = changed || len(pl.Local[p.ID]) < len(columns)
				pl.rules[r], gathered, local = RulePlace{Local: premises}, gathered+weight, local || premises != nil
			}
		}
	}
	return gathered, local
}
