package eval

import (
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// arguments sets a row to what a binding has for a premise's slots, with None for those that it binds.
func (s *step) arguments(row []facts.Value, in batch, binding uint32) {
	for column := range row {
		row[column] = facts.None
	}
	for _, test := range s.tests {
		row[test.column] = in.slots[test.slot].At(binding)
	}
}

// apply runs a step that calls a function.
func (f *frame) apply(i int, s *step, in batch) {
	w, args := f.worker, f.plan.rule.Body[s.literal].Args
	results, picked := w.values.take(in.size), w.numbers.take(in.size)[:0]
	row, tested := w.values.take(len(args)), s.bound[args[0]]
	for j := range uint32(in.size) {
		result := facts.None
		if s.arithmetic != nil {
			result = w.calculate(s.arithmetic, in.slots[args[1]].At(j), in.slots[args[2]].At(j))
		}
		if result == facts.None {
			var err error
			s.arguments(row, in, j)
			if result, err = w.remembered(s, row[1:]); err != nil {
				f.fail(i, in, j, err)
			}
			if f.halted() {
				return
			} else if err != nil {
				continue
			}
		}
		if !tested || result == in.slots[args[0]].At(j) {
			results[len(picked)], picked = result, append(picked, j)
		}
	}
	size := len(picked)
	if size == in.size {
		picked = nil
	}
	out := f.narrow(s, in, picked, size)
	if !tested {
		out.slots[args[0]] = relation.Varying(results)
	}
	f.descend(i, in, out, picked)
}

// calculate returns None unless the arguments are integers on which the operation succeeds.
func (w *worker) calculate(operation func(a, b int64) (int64, bool), x, y facts.Value) facts.Value {
	symbols := w.evaluation.Terms.Symbols
	a, isA := x.Small()
	b, isB := y.Small()
	if !isA {
		a, isA = w.evaluation.Terms.Integer(x)
	}
	if !isB {
		b, isB = w.evaluation.Terms.Integer(y)
	}
	result, succeeds := operation(a, b)
	switch {
	case !isA || !isB || !succeeds:
		return facts.None
	case result > -1<<28 && result < 1<<28:
		return symbols.Number(result)
	}
	// Looking a large number up takes a lock, and programs use the same few over and over.
	known := &w.recent().numbers[uint64(result)*golden>>(64-recentBits)]
	if known.number != result {
		known.number, known.value = result, symbols.Number(result)
	}
	return known.value
}

const (
	golden     = 0x9E3779B97F4A7C15
	recentBits = 11
)

// recentResults spares a worker the functions that it has just computed.
type recentResults struct {
	numbers [1 << recentBits]struct {
		number int64
		value  facts.Value
	}
	calls [1 << recentBits]struct {
		call   recentCall
		result facts.Value
	}
}

type recentCall struct {
	function uint32
	args     [6]facts.Value
}

func (w *worker) recent() *recentResults {
	if w.results == nil {
		w.results = new(recentResults)
	}
	return w.results
}

// remembered calls a step's function, unless it has just done so with the same arguments.
func (w *worker) remembered(s *step, args []facts.Value) (result facts.Value, err error) {
	call := recentCall{function: s.pure}
	if s.pure == 0 || len(args) > len(call.args) {
		return s.function(args)
	}
	hash := uint64(s.pure)
	for i, arg := range args {
		call.args[i], hash = arg, (hash^hash>>32+uint64(arg))*golden
	}
	known := &w.recent().calls[hash>>(64-recentBits)]
	if known.call == call {
		return known.result, nil
	}
	if result, err = s.function(args); err == nil {
		known.call, known.result = call, result
	}
	return result, err
}

// enumerate runs a step that makes rows for each binding: a built-in or an on-demand predicate.
func (f *frame) enumerate(i int, s *step, in batch) {
	w, l := f.worker, f.plan.rule.Body[s.literal]
	width, filters, room := len(l.Args), s.negated || s.first, in.size
	if !filters {
		room = max(min(2*room+2, w.evaluation.batchSize), room)
	}
	args, picked, bound := w.values.take(width), w.numbers.take(room)[:0], w.values.take(room*len(s.binds))
	flush := func() {
		mark := w.mark()
		out := f.narrow(s, in, picked, len(picked))
		for k, bind := range s.binds {
			out.slots[bind.slot] = relation.Varying(bound[k*room:])
		}
		f.descend(i, in, out, picked)
		picked = picked[:0]
		w.release(mark)
	}
	spare := w.values.take(width)
	for j := range uint32(in.size) {
		if s.order != nil {
			if holds, known := s.order(in.slots[l.Args[0]].At(j), in.slots[l.Args[1]].At(j)); known {
				if holds != s.negated {
					picked = append(picked, j)
				}
				continue
			}
		}
		if s.part != nil {
			part, tested := s.part(in.slots[l.Args[0]].At(j), in.slots[l.Args[1]].At(j)), s.bound[l.Args[2]]
			if found := part != facts.None && (!tested || part == in.slots[l.Args[2]].At(j)); found != s.negated {
				if !filters {
					bound[len(picked)] = part
				}
				picked = append(picked, j)
			}
			continue
		}
		var rows []facts.Value
		var err error
		if s.arguments(args, in, j); s.kind == callStep {
			rows, f.err = w.call(l, args)
		} else if rows, err = s.predicate(args, spare[:0]); err != nil {
			f.fail(i, in, j, err)
		} else if cap(rows) > cap(spare) {
			spare = rows
		}
		found := false
		for ; len(rows) > 0 && err == nil && f.err == nil && (!found || !filters); rows = rows[width:] {
			if !s.fits(rows, args) {
				continue
			}
			if found = true; filters {
				continue
			}
			for k, bind := range s.binds {
				bound[k*room+len(picked)] = rows[bind.column]
			}
			if picked = append(picked, j); len(picked) == room {
				flush()
			}
		}
		if f.halted() {
			return
		}
		if filters && err == nil && found != s.negated {
			picked = append(picked, j)
		}
	}
	if filters {
		f.pass(i, in, picked)
	} else {
		flush()
	}
}

func (s *step) fits(row, args []facts.Value) bool {
	for _, test := range s.tests {
		if row[test.column] != args[test.column] {
			return false
		}
	}
	return s.repeatsIn(row)
}

// fail handles a function that fails at step i. That is an error only if the premises that have not
// run yet hold too, so that X != 0 guards fn:div(1, X) wherever it stands.
func (f *frame) fail(i int, in batch, binding uint32, cause error) {
	s, w := &f.plan.steps[i], f.worker
	rest := w.guards[s]
	if rest == nil {
		req := request{rule: f.plan.rule, sources: f.sources, bound: s.bound, delta: -1}
		for _, later := range f.plan.steps[i+1:] {
			req.literals = append(req.literals, later.literal)
		}
		rest = w.evaluation.plan(req)
		w.guards[s] = rest
	}
	mark := w.mark()
	defer w.release(mark)
	slots := w.values.take(len(f.given))
	copy(slots, f.given)
	for _, slot := range s.carried {
		slots[slot] = in.slots[slot].At(binding)
	}
	holds := false
	if f.err = w.solve(rest, f.sources, slots, func([]facts.Value) bool { holds = true; return false }); holds {
		f.err = f.plan.rule.Body[s.literal].Pos.Errorf("%v", cause)
	}
}
