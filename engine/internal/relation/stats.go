package relation

import (
	"math"
	"math/bits"

	"github.com/irlog/irlog/facts"
)

type columnStats struct {
	rows     int // when it was measured
	distinct float64
}

// Values estimates how many different values a column has. It is safe for concurrent use.
func (r *Relation) Values(column int) float64 {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.stats == nil {
		r.stats = make([]columnStats, r.width)
	}
	s := &r.stats[column]
	if r.visible > 2*s.rows {
		*s = columnStats{rows: r.visible, distinct: r.countValues(column)}
	}
	return max(1, min(s.distinct, float64(r.visible)))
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
	const sample = 1024
	matches, seen := 0.3, min(r.visible, sample) // a value that the sample missed may still occur
sampling:
	for i := range seen {
		if r.visible > sample {
			i = int(mix(uint64(i)) >> 32 * uint64(r.visible) >> 32)
		}
		row := r.Row(i)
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
