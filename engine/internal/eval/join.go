package eval

import (
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// join runs a step that reads a table.
func (f *frame) join(i int, s *step, in batch) {
	var cursor relation.Cursor
	w, state := f.worker, &f.states[i]
	tests, pairs := f.open(&cursor, s, state, in)
	blanks := s.kind == scanStep && f.sources[s.literal].HasRetracted() || f.sources[s.literal].Only != nil
	filters := s.negated || s.first
	if filters && len(tests) == 0 && len(s.repeats) == 0 && !blanks {
		if !s.negated {
			f.pass(i, in, cursor.Bindings())
			return
		}
		found := w.flags.takeZeroed(in.size)
		for _, binding := range cursor.Bindings() {
			found[binding] = true
		}
		f.pass(i, in, f.marked(found, false))
		return
	}
	satisfied := in.holds
	if filters {
		satisfied = w.flags.takeZeroed(in.size)
	}
	room := min(pairs, w.evaluation.batchSize)
	for !cursor.Done() && !f.halted() {
		mark := w.mark()
		bindings, rows := w.numbers.take(room), w.numbers.take(room)
		var n int
		if satisfied != nil {
			n = cursor.Some(bindings, rows, satisfied)
		} else {
			n = cursor.Next(bindings, rows)
		}
		bindings, rows = f.sift(s, state, tests, blanks, in, bindings[:n], rows[:n])
		if filters {
			for _, binding := range bindings {
				satisfied[binding] = true
			}
		} else if len(rows) > 0 {
			if cursor.Single() && len(rows) == in.size {
				bindings = nil // all go on as they are
			}
			out := f.narrow(s, in, bindings, len(rows))
			for _, bind := range s.binds {
				cells := w.values.take(len(rows))
				state.view.Column(bind.column, rows, cells)
				out.slots[bind.slot] = relation.Varying(cells)
			}
			if in.holds != nil || cursor.Done() || !f.share(i, out) {
				f.descend(i, in, out, bindings)
			}
		}
		w.release(mark)
		room = min(2*room, w.evaluation.batchSize) // the estimate was too low
	}
	if filters {
		f.pass(i, in, f.marked(satisfied, !s.negated))
	}
}

// open aims a cursor at the rows that may match, and returns the tests that they have yet to pass.
func (f *frame) open(cursor *relation.Cursor, s *step, state *stepState, in batch) (tests []pairing, pairs int) {
	source, memory := f.sources[s.literal], f.worker.numbers.take(relation.CursorCells*in.size)
	if s.kind == scanStep || s.once && f.head != nil && source.Scannable(s.narrow.columns) {
		cursor.Scan(state.from, state.end, memory)
		return s.tests, cursor.Pairs()
	}
	if state.index == nil && cursor.Seek(source, s.full.columns, in.slots, s.full.slots, memory) {
		return s.tests, cursor.Pairs()
	} else if state.index == nil {
		state.key = f.firstKey(s, source)
	}
	for {
		if state.index == nil && (s.negated || s.first) && len(s.tests) == 1 && len(s.repeats) == 0 {
			state.index = source.Keys(state.key.columns)
		} else if state.index == nil {
			state.index = source.Index(state.key.columns)
		}
		cursor.Probe(state.index, in.slots, state.key.slots, state.end, memory)
		pairs = cursor.Pairs()
		if len(state.key.columns) == len(s.full.columns) {
			break
		}
		// Once the narrow key has cost as much as the full key's index would, that is built.
		if state.wasted += pairs - narrowRows*in.size; state.wasted <= f.plan.rule.indexWorth(s.literal, source.Len()) {
			state.wasted = max(state.wasted, 0)
			break
		}
		state.key, state.index = &s.full, nil
	}
	if state.index.Exact() {
		return state.key.rest, pairs
	}
	return s.tests, pairs
}

// firstKey chooses the key that a step starts with, and prefers one that has its index.
func (f *frame) firstKey(s *step, source *relation.Relation) *key {
	switch {
	case len(s.tests) == 1 || !source.Sealed() || s.wide && !f.plan.rule.readsOnce(s.literal):
		return &s.full
	case s.wide && (source.Indexed(s.full.columns) || !source.Indexed(s.narrow.columns)):
		return &s.full
	}
	return &s.narrow
}

// sift keeps the pairs of a binding and a row that pass the tests.
func (f *frame) sift(s *step, state *stepState, tests []pairing, blanks bool, in batch, bindings, rows []uint32) (_, _ []uint32) {
	if len(tests) == 0 && len(s.repeats) == 0 && !blanks {
		return bindings, rows
	}
	cells := f.worker.values.take(len(rows))
	for _, test := range tests {
		state.view.Column(test.column, rows, cells)
		wanted, n := in.slots[test.slot], 0
		for j, binding := range bindings {
			if bindings[n], rows[n] = binding, rows[j]; cells[j] == wanted.At(binding) {
				n++
			}
		}
		bindings, rows = bindings[:n], rows[:n]
	}
	if len(s.repeats) == 0 && !blanks {
		return bindings, rows
	}
	n, only := 0, f.sources[s.literal].Only
	for j, binding := range bindings {
		row := state.view.Row(int(rows[j]))
		if bindings[n], rows[n] = binding, rows[j]; s.repeatsIn(row) && row[0] != facts.None && (only == nil || only.Has(int(rows[j]))) {
			n++
		}
	}
	return bindings[:n], rows[:n]
}

// repeatsIn reports whether a row has one value wherever the premise has one variable.
func (s *step) repeatsIn(row []facts.Value) bool {
	for _, repeat := range s.repeats {
		if row[repeat[0]] != row[repeat[1]] {
			return false
		}
	}
	return true
}
