package lang

import (
	"cmp"
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/symbols"
)

// A stager finds the cycles of a program, and takes the round out of their predicates.
type stager struct {
	*Program
	// column tells where each staged predicate has its round. An aggregate has it among its keys.
	column map[*Predicate]int
	groups map[*Predicate]*Predicate // the aggregate of each input
}

// A clock is the slots of one rule that hold its head's round, and the one that holds the round before.
type clock struct {
	now    []int
	before int // or -1
}

func (k clock) holds(slot int) bool { return slot == k.before || slices.Contains(k.now, slot) }

func (r *Rule) isNumber(slot int, n int64) bool {
	c := r.Slots[slot].Constant
	return c != nil && c.Type == ast.NumberType && c.NumValue == n
}

// incremented returns R for a premise Next = fn:plus(R, 1), and else -1.
func (r *Rule) incremented(l *Literal) int {
	if l.Kind == Apply && l.Function == symbols.Plus.Symbol && len(l.Args) == 3 {
		for side := 1; side <= 2; side++ {
			if r.isNumber(l.Args[3-side], 1) && r.Slots[l.Args[side]].Constant == nil {
				return l.Args[side]
			}
		}
	}
	return -1
}

func (r *Rule) clockOf(round int) clock {
	k := clock{now: []int{round}, before: -1}
	for _, l := range r.Body {
		if from := r.incremented(l); from >= 0 && l.Args[0] == round && from != round {
			k.before = from
		}
	}
	for _, l := range r.Body {
		if k.before >= 0 && r.incremented(l) == k.before && !k.holds(l.Args[0]) {
			k.now = append(k.now, l.Args[0])
		}
	}
	for slot := range r.Slots {
		if slot != round && r.isNumber(round, 0) && r.isNumber(slot, 0) {
			k.now = append(k.now, slot)
		}
	}
	return k
}

// roundOf returns the slot that holds the round of a staged premise, and else -1.
func (s *stager) roundOf(l *Literal) int {
	if column, staged := s.column[l.Predicate]; staged {
		return l.Args[column]
	}
	return -1
}

// linked returns the staged predicates that a rule reads in the round of its head's column, or the one before.
func (s *stager) linked(r *Rule, column int) (linked []*Predicate) {
	k := r.clockOf(r.Args[column])
	for _, l := range r.Body {
		if slot := s.roundOf(l); slot >= 0 && k.holds(slot) {
			linked = append(linked, l.Predicate)
		}
	}
	return linked
}

func (program *Program) stage() error {
	s := &stager{Program: program, column: map[*Predicate]int{}, groups: map[*Predicate]*Predicate{}}
	for _, p := range program.Predicates {
		if p.staging != nil {
			s.column[p] = 0
		} else if p.Aggregate != nil {
			s.groups[p.Aggregate.Input] = p
		}
	}
	if len(s.column) == 0 {
		return nil
	}
	s.spread()
	if err := s.formCycles(); err != nil {
		return err
	}
	for _, p := range program.Predicates {
		for _, r := range p.Rules {
			if err := s.strip(r); err != nil {
				return err
			}
		}
	}
	for p, column := range s.column {
		if s.groups[p] == nil {
			p.dropColumn(column)
		}
	}
	program.reportLimits()
	program.classify()
	return nil
}

// spread stages each predicate with a rule that passes a round on to its head.
func (s *stager) spread() {
	passes := func(p *Predicate, column int) bool {
		return slices.ContainsFunc(p.Rules, func(r *Rule) bool {
			return r.Slots[r.Args[column]].Constant == nil && s.linked(r, column) != nil
		})
	}
	// Only what reads a staged predicate can become one.
	readers := make([][]*Predicate, len(s.Predicates))
	var queue []*Predicate
	for _, p := range s.Predicates {
		for _, r := range p.Rules {
			for _, l := range r.Body {
				if l.Kind == Atom {
					readers[l.Predicate.ID] = append(readers[l.Predicate.ID], cmp.Or(s.groups[p], p))
				}
			}
		}
		if p.staging != nil {
			queue = append(queue, p)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, p := range readers[queue[0].ID] {
			if _, staged := s.column[p]; staged || p.Transient || p.Open || p.Arity() == 0 || s.groups[p] != nil {
				continue
			}
			if passes(p, 0) {
				s.column[p] = 0
			}
			for i := 0; p.Aggregate != nil && i < len(p.Aggregate.Keys); i++ {
				input, key := p.Aggregate.Input, p.Aggregate.Keys[i]
				// Of the keys R and Next, the group belongs to the later.
				if _, staged := s.column[p]; passes(input, key) && (!staged || input.Rules[0].clockOf(input.Rules[0].Args[key]).before >= 0) {
					s.column[p], s.column[input] = i, key
				}
			}
			if _, staged := s.column[p]; staged {
				queue = append(queue, p)
			}
		}
	}
}

// formCycles puts predicates that share their rounds in one cycle.
func (s *stager) formCycles() error {
	neighbours := map[*Predicate][]*Predicate{}
	for p, column := range s.column {
		var linked []*Predicate
		if p.Aggregate != nil {
			linked = append(linked, p.Aggregate.Input)
		}
		for _, r := range p.Rules {
			linked = append(linked, s.linked(r, column)...)
		}
		for _, q := range linked {
			neighbours[p], neighbours[q] = append(neighbours[p], q), append(neighbours[q], p)
		}
	}
	for _, p := range s.Predicates {
		if p.staging == nil {
			continue
		}
		limit, err := p.roundLimit()
		if err != nil {
			return err
		}
		if c := p.Cycle; c != nil {
			if c.Limit != limit || c.Fixed != p.staging.fixed {
				return p.Decl.Pos.Errorf("%s shares its rounds with %s, which is declared at %s with another limit", p.Label, c.Declared.Label, c.Declared.Decl.Pos)
			}
			continue
		}
		cycle := &Cycle{Declared: p, Limit: limit, Fixed: p.staging.fixed}
		cycle.Number = s.add(&Predicate{
			Name: helperPrefix + p.Name + ":round", Label: p.Label + ":round", Columns: []string{"Round"},
			Sorts: []Sort{NumberSort}, Library: p.Library, Cycle: cycle,
		})
		for queue := []*Predicate{p}; len(queue) > 0; queue = queue[1:] {
			if q := queue[0]; q.Cycle == nil {
				q.Cycle, queue = cycle, append(queue, neighbours[q]...)
			}
		}
		s.Cycles = append(s.Cycles, cycle)
	}
	for _, p := range s.Predicates {
		if p.Cycle == nil || p.CountsRounds() {
			continue
		}
		if p.OnDemand() || p.Merge != nil {
			return p.Decl.Pos.Errorf("%s shares the rounds of %s, and so can be neither deferred nor merged", p.Label, p.Cycle.Declared.Label)
		}
		p.Cycle.Members = append(p.Cycle.Members, p)
	}
	return nil
}

// strip takes the rounds out of a rule's head and premises.
func (s *stager) strip(r *Rule) error {
	cycle, k := r.Head.Cycle, clock{before: -1}
	if cycle != nil {
		round := r.Args[s.column[r.Head]]
		switch k = r.clockOf(round); {
		case r.isNumber(round, 0):
			r.Rounds = FirstRound
		case r.Slots[round].Constant != nil:
			return r.Pos.Errorf("the first column of %s is its round: write 0, a premise's round R, or fn:plus(R, 1), not %s", r.Head.Label, r.SlotText(round))
		case k.before >= 0:
			r.Rounds = LaterRounds
		}
	}
	rounds := map[int]*Cycle{} // by slot
	for _, l := range r.Body {
		if slot := s.roundOf(l); slot >= 0 && !l.Negated {
			rounds[slot] = l.Predicate.Cycle
		}
	}
	for _, l := range r.Body {
		slot := s.roundOf(l)
		if slot < 0 {
			continue
		}
		switch q := l.Predicate; {
		case q.Cycle == cycle && !k.holds(slot):
			return l.Pos.Errorf("a rule for %s can read %s only in its head's round, or in R if that is fn:plus(R, 1); under an aggregate, the round must be a key", r.Head.Label, q.Label)
		case q.Cycle == cycle, r.Slots[slot].Name == "_":
		case r.Slots[slot].Constant != nil && !r.Head.Transient, l.Negated && rounds[slot] != q.Cycle:
			return l.Pos.Errorf("outside its cycle, %s has only its last round; write _ for the round", q.Label)
		}
		column := s.column[l.Predicate]
		l.Round, l.Previous, l.Args = slot, slot == k.before, slices.Delete(slices.Clone(l.Args), column, column+1)
	}
	for slot := range r.Slots {
		if k.holds(slot) {
			rounds[slot] = cycle
		}
	}
	r.Body = slices.DeleteFunc(r.Body, func(l *Literal) bool { return k.before >= 0 && r.incremented(l) == k.before })
	if groups := s.groups[r.Head]; groups != nil {
		s.stripInput(r, groups, rounds)
	} else if cycle != nil {
		r.Args = r.Args[1:]
	}
	for slot, written := range r.Slots {
		used := slices.Contains(r.Args, slot) || slices.ContainsFunc(r.Body, func(l *Literal) bool { return slices.Contains(l.Args, slot) })
		if of := rounds[slot]; of != nil && (written.Constant == nil && used || written.Constant != nil && of != cycle) {
			r.Body = append(r.Body, &Literal{Kind: Atom, Predicate: of.Number, Args: []int{slot}, Previous: slot == k.before, Pos: r.Pos})
		}
	}
	return nil
}

// stripInput takes out of an aggregate's input the rounds that are there only as variables of the body.
func (s *stager) stripInput(r *Rule, groups *Predicate, rounds map[int]*Cycle) {
	aggregate := groups.Aggregate
	if key, staged := s.column[groups]; staged {
		aggregate.Keys = slices.Delete(aggregate.Keys, key, key+1)
	}
	read := [][]int{aggregate.Keys}
	for _, reducer := range aggregate.Reducers {
		read = append(read, reducer.Columns)
	}
	for column := len(r.Args) - 1; column >= 0; column-- {
		if rounds[r.Args[column]] == nil || slices.Contains(slices.Concat(read...), column) {
			continue
		}
		r.Args = slices.Delete(r.Args, column, column+1)
		r.Head.dropColumn(column)
		for _, columns := range read {
			closeGap(columns, column)
		}
	}
}

func (p *Predicate) dropColumn(column int) {
	p.Columns = slices.Delete(p.Columns, column, column+1)
	if p.Sorts != nil {
		p.Sorts = slices.Delete(p.Sorts, column, column+1)
	}
	p.Unique = slices.DeleteFunc(p.Unique, func(key int) bool { return key == column })
	closeGap(p.Unique, column)
}

// closeGap renumbers columns after one has gone.
func closeGap(columns []int, gone int) {
	for i := range columns {
		if columns[i] > gone {
			columns[i]--
		}
	}
}
