package relation

import (
	"iter"
	"math"
	"math/bits"
	"slices"
	"sort"

	"github.com/irlog/irlog/facts"
)

// Marks is a set of the numbers of rows.
type Marks []uint64

// Has reports whether a row is marked.
func (m Marks) Has(row int) bool { return row>>6 < len(m) && m[row>>6]>>(row&63)&1 != 0 }

// With marks the rows from one number up to another, in place if there is room.
func (m Marks) With(from, to int) Marks {
	m = append(m, make(Marks, max(to>>6+1-len(m), 0))...)
	for from < to {
		n := min(to-from, 64-from&63)
		m[from>>6] |= math.MaxUint64 >> (64 - n) << (from & 63)
		from += n
	}
	return m
}

// Clear unmarks a marked row.
func (m Marks) Clear(row int) { m[row>>6] &^= 1 << (row & 63) }

// Intersect unmarks the rows that other lacks, among some and their neighbours.
func (m Marks) Intersect(other Marks, from, to int) {
	for i := from >> 6; i <= to>>6; i++ {
		m[i] &= other[i]
	}
}

// Count returns the number of marked rows.
func (m Marks) Count() (count int) {
	for _, word := range m {
		count += bits.OnesCount64(word)
	}
	return count
}

// Without yields the marked rows that other lacks.
func (m Marks) Without(other Marks) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range m {
			if i < len(other) {
				word &^= other[i]
			}
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// A Span is some rows that one round of a recursion has added. They follow from rows of lower rank.
type Span struct{ From, To, Rank int }

// Spans divides the rows from one on by their rounds. It returns at least one span.
func (r *Relation) Spans(from int) (spans []Span) {
	for _, each := range r.rounds[sort.Search(len(r.rounds), func(i int) bool { return r.rounds[i].end > from }):] {
		spans, from = append(spans, Span{from, each.end, each.number}), each.end
	}
	return append(spans, Span{From: from, To: r.visible})
}

// RankOf returns that of the span which has a row, or 0.
func RankOf(spans []Span, row int) int {
	if i := sort.Search(len(spans), func(i int) bool { return spans[i].To > row }); i < len(spans) {
		return spans[i].Rank
	}
	return 0
}

// Subset returns a source for joins that has only the marked rows. It shares r's numbers and indexes.
func (r *Relation) Subset(marks Marks) *Relation {
	subset := r.Prefix()
	subset.sealed, subset.Only, subset.scans = r.sealed, marks, math.MaxInt/2
	return subset
}

// Pick returns a copy of some rows.
func (r *Relation) Pick(rows iter.Seq[int]) *Relation {
	picked := New(r.arity)
	for row := range rows {
		picked.appendRow(r.Row(row))
	}
	picked.Commit(0)
	picked.Seal()
	return picked
}

// From yields the rows from one on, committed or not, many at a time.
func (r *Relation) From(row int) iter.Seq[[]facts.Value] {
	return func(yield func([]facts.Value) bool) {
		for row < r.rows {
			at := row & (chunkRows - 1)
			n := min(r.rows-row, chunkRows-at)
			if !yield(r.chunks[row>>chunkShift][at*r.width:][:n*r.width]) {
				return
			}
			row += n
		}
	}
}

// Diff compares all rows, committed or not. It returns the numbers of those that later lacks, and
// the rows that only later has. Where rows are repeated, it may list some that both have.
func (r *Relation) Diff(later *Relation) (gone []int, come *Relation) {
	start, end := 0, 0 // of the rows that both begin and end with
	for shorter := min(r.rows, later.rows); start+end < shorter; {
		if start+chunkRows <= shorter && start&(chunkRows-1) == 0 && slices.Equal(r.chunks[start>>chunkShift], later.chunks[start>>chunkShift]) {
			start += chunkRows
		} else if end == 0 && same(r.Row(start), later.Row(start)) {
			start++
		} else if same(r.Row(r.rows-1-end), later.Row(later.rows-1-end)) {
			end++
		} else {
			break
		}
	}
	// Rows are summed by their hashes into buckets, and only those of buckets that differ are looked up.
	sums := make([]uint64, 1<<min(bits.Len(uint(r.rows+later.rows-2*(start+end))), 17))
	each := func(table *Relation, visit func(row int, hash uint64, sum *uint64)) {
		for row := start; row < table.rows-end; row++ {
			var hash uint64
			for _, cell := range table.Row(row) {
				hash = mix(hash + uint64(cell) + golden)
			}
			visit(row, hash, &sums[int(hash>>40)&(len(sums)-1)])
		}
	}
	each(r, func(_ int, hash uint64, sum *uint64) { *sum += hash })
	each(later, func(_ int, hash uint64, sum *uint64) { *sum -= hash })
	var suspects []int
	candidates := New(r.arity)
	each(r, func(row int, _ uint64, sum *uint64) {
		if *sum != 0 {
			suspects = append(suspects, row)
		}
	})
	each(later, func(row int, _ uint64, sum *uint64) {
		if *sum != 0 {
			candidates.Insert(later.Row(row))
		}
	})
	candidates.Commit(0)
	x, fresh := candidates.Index(counting(r.width)), Marks{}.With(0, candidates.visible)
	gone = slices.DeleteFunc(suspects, func(row int) (stays bool) {
		candidates.matches(x, r.Row(row), func(at int) bool { fresh.Clear(at); stays = true; return false })
		return stays
	})
	return gone, candidates.Pick(fresh.Without(nil))
}
