package eval

import (
	"maps"
	"slices"

	"github.com/irlog/irlog/engine/internal/relation"
)

// In a recursion, one row that loses a derivation could take most of the table with it. But the journal
// has the rank of each row: the iteration that found it. A row that still follows from rows of lower
// rank cannot rest on itself, and so stays.

// A withdrawal takes out the rows of a step that may no longer hold, rank by rank.
type withdrawal struct {
	*repair
	rank     int
	suspects map[int]map[*revision][]int   // rows, by their rank
	spans    map[*revision][]relation.Span // by rank, from the present one on
	lower    map[*revision]relation.Marks  // the rows that are present and of lower rank
}

// withdraw returns the rows that it has taken out, or nil if they are too many.
func (work *repair) withdraw() (map[*revision]*relation.Relation, error) {
	w := &withdrawal{repair: work, rank: -1, suspects: map[int]map[*revision][]int{}}
	if err := w.joinChanges(then); err != nil {
		return nil, err
	}
	changes, rows := 0, 0
	for _, p := range w.step.Predicates {
		rows += w.current[p].before
	}
	for {
		if err := w.suspect(); err != nil {
			return nil, err
		} else if len(w.suspects) == 0 {
			return w.withdrawn()
		}
		taken, err := w.takeLowest()
		for _, table := range taken {
			changes += table.Len()
		}
		if err == nil {
			err = w.follow(taken, then)
		}
		if err != nil || !isWorthRevising(changes, rows) {
			return nil, err
		}
	}
}

// suspect notes the rows that the rules have found. Those of a rank that is past have a derivation that stands.
func (w *withdrawal) suspect() error {
	for _, p := range w.step.Predicates {
		v, found := w.current[p], w.collect(p)
		if found.Len() == 0 {
			continue
		}
		rows, err := v.edit()
		if err != nil {
			return err
		}
		rows.Among(nil, found, func(row, _ int) {
			if rank := relation.RankOf(v.ranks, row); rank > w.rank && v.now.Has(row) && !v.carries(row) {
				if w.suspects[rank] == nil {
					w.suspects[rank] = map[*revision][]int{}
				}
				w.suspects[rank][v] = append(w.suspects[rank][v], row)
			}
		})
	}
	return nil
}

// takeLowest takes out the suspects of the lowest rank that do not follow from rows below them.
func (w *withdrawal) takeLowest() (taken map[*revision]*relation.Relation, err error) {
	w.rank, taken = slices.Min(slices.Collect(maps.Keys(w.suspects))), map[*revision]*relation.Relation{}
	suspects := w.suspects[w.rank]
	delete(w.suspects, w.rank)
	for v, rows := range suspects {
		slices.Sort(rows)
		suspects[v] = slices.Compact(rows)
		taken[v] = v.rows.Pick(slices.Values(suspects[v]))
	}
	if w.step.Recursive {
		w.markLower()
		w.limits = w.lower
		for i := 0; err == nil && i < len(w.tasks); i++ {
			err = w.join(w.tasks[i], headRows, taken[w.current[w.tasks[i].Head]], now)
		}
		w.limits = nil
	}
	for _, p := range w.step.Predicates {
		v, upheld := w.current[p], w.collect(p)
		if rows := suspects[v]; rows != nil {
			taken[v].Among(nil, upheld, func(at, _ int) { rows[at] = -1 })
			rows = slices.DeleteFunc(rows, func(row int) bool { return row < 0 })
			for _, row := range rows {
				v.now.Clear(row)
			}
			v.count, taken[v] = v.count-len(rows), v.rows.Pick(slices.Values(rows))
		}
	}
	return taken, err
}

// markLower brings the rows of lower rank up to date.
func (w *withdrawal) markLower() {
	if w.lower == nil {
		w.lower, w.spans = map[*revision]relation.Marks{}, map[*revision][]relation.Span{}
		for _, p := range w.step.Predicates {
			v := w.current[p]
			w.lower[v], w.spans[v] = v.carriedMarks(), slices.SortedFunc(slices.Values(v.ranks), func(a, b relation.Span) int { return a.Rank - b.Rank })
		}
	}
	for v, spans := range w.spans {
		for ; len(spans) > 0 && spans[0].Rank < w.rank; spans = spans[1:] {
			if w.lower[v] = w.lower[v].With(spans[0].From, spans[0].To); v.now != nil {
				w.lower[v].Intersect(v.now, spans[0].From, spans[0].To)
			}
		}
		w.spans[v] = spans
	}
}

// withdrawn returns the rows that have been taken out, now or in earlier rounds.
func (w *withdrawal) withdrawn() (map[*revision]*relation.Relation, error) {
	withdrawn := map[*revision]*relation.Relation{}
	for _, p := range w.step.Predicates {
		v := w.current[p]
		if v.now != nil {
			rows, err := v.load()
			if err != nil {
				return nil, err
			}
			withdrawn[v] = rows.Pick(v.marks(then).Without(v.now))
		}
	}
	return withdrawn, nil
}
