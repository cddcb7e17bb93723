package relation

import (
	"math"
	"math/bits"
	"slices"

	"github.com/irlog/irlog/facts"
)

type columnStats struct {
	rows     int // when it was measured
	distinct float64
	all      float64 // counted when first asked for
}

// Values estimates how many different values a column has, counting fewer if some fill most rows:
// a value that is looked up is likely to be one of those. It is safe for concurrent use.
func (r *Relation) Values(column int) float64 {
	if r.base != nil {
		return r.base.Values(column)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.stats == nil {
		r.stats = make([]columnStats, r.width)
	}
	s := &r.stats[column]
	if r.visible > 2*s.rows {
		*s = columnStats{rows: r.visible, distinct: r.evenValues(column)}
	}
	return max(1, min(s.distinct, float64(r.visible)))
}

// AllValues estimates how many different values a column has, rare or common. It is safe for concurrent use.
func (r *Relation) AllValues(column int) float64 {
	if r.base != nil {
		return r.base.AllValues(column)
	}
	even := r.Values(column)
	r.mutex.Lock()
	defer r.mutex.Unlock()
	s := &r.stats[column]
	if s.all == 0 {
		s.all = r.countValues(column)
	}
	return max(even, s.all)
}

const sample = 512

// sampled returns the i'th row of a sample without repeats, of at most [sample] rows.
func (r *Relation) sampled(view *View, i int) []facts.Value {
	if r.visible > sample {
		i = i*r.visible/sample + int(mix(uint64(i+1))>>32)%(r.visible/sample)
	}
	return view.Row(i)
}

// evenValues returns the number of equally common values at which two rows would agree as often.
func (r *Relation) evenValues(column int) float64 {
	cells := make([]facts.Value, min(r.visible, sample))
	for i := range cells {
		cells[i] = r.sampled(&r.View, i)[column]
	}
	slices.Sort(cells)
	agreeing, run := 0.0, 0.0
	for i := 1; i < len(cells); i++ {
		if run++; cells[i] != cells[i-1] {
			run = 0
		}
		agreeing += run
	}
	n, rows := float64(len(cells)), float64(r.visible)
	even := rows / (1 + (rows-1)*agreeing/max(n*(n-1)/2, 1))
	if r.visible <= sample || agreeing >= 32 {
		return even
	}
	// The sample is spread too thin to see values that are repeated in neighbouring rows.
	return min(even, r.countValues(column))
}

// countValues is HyperLogLog with 256 registers, which errs by about 7%.
func (r *Relation) countValues(column int) float64 {
	const registers = 256
	var ranks [registers]uint8
	previous := facts.None
	for cells := range r.Chunks {
		for at := column; at < len(cells); at += r.width {
			if cells[at] != previous {
				previous = cells[at]
				hash := mix(uint64(previous))
				ranks[hash>>56] = max(ranks[hash>>56], uint8(bits.LeadingZeros64(hash<<8)+1))
			}
		}
	}
	var sum, empty float64
	for _, rank := range ranks {
		sum += 1 / float64(uint64(1)<<min(rank, 63))
		if rank == 0 {
			empty++
		}
	}
	if estimate := 0.718 * registers * registers / sum; estimate > 2.5*registers || empty == 0 {
		return estimate
	}
	return registers * math.Log(registers/empty)
}

// Share estimates, from a sample, the part of the rows that have the given values in the columns.
func (r *Relation) Share(columns []int, values []facts.Value) float64 {
	matches, seen := 0.3, min(r.visible, sample) // a value that the sample missed may still occur
	view := r.Snapshot()
sampling:
	for i := range seen {
		row := r.sampled(&view, i)
		for j, column := range columns {
			if row[column] != values[j] {
				continue sampling
			}
		}
		matches++
	}
	share := min(1, matches/float64(max(seen, 1)))
	if matches < 1 {
		for _, column := range columns {
			share = min(share, 1/r.Values(column))
		}
	}
	return share
}
