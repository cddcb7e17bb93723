package eval

import (
	"slices"

	"github.com/irlog/irlog/engine/internal/relation"
)

// A retainer keeps the derived tables of a module that later passes would otherwise compute again.
// It names predicates by their IDs.
type retainer struct {
	wanted []int // by the later passes, the last aside
	query  int
	reads  [][]int // by predicate: the derived local ones that it reads
}

func (s *schedule) newRetainer(level int) *retainer {
	t := &retainer{query: s.program.Query.ID, reads: make([][]int, len(s.rules))}
	for _, p := range s.passes[level+1:] {
		for _, q := range p.gathered {
			t.wanted = append(t.wanted, q.ID)
		}
		for _, r := range p.collected {
			t.wanted = r.appendDerivedLocals(t.wanted)
		}
	}
	for id, p := range s.program.Predicates {
		for _, r := range s.rules[id] {
			t.reads[id] = r.appendDerivedLocals(t.reads[id])
		}
		// The members of a cycle are derived together, and so all read its counter, which reads them all.
		if p.CountsRounds() {
			for _, q := range p.Cycle.Members {
				t.reads[id] = append(t.reads[id], q.ID)
			}
		} else if p.Cycle != nil {
			t.reads[id] = append(t.reads[id], p.Cycle.Number.ID)
		}
		if p.Aggregate != nil {
			t.reads[id] = append(t.reads[id], p.Aggregate.Input.ID)
		}
	}
	return t
}

func (r *rule) appendDerivedLocals(ids []int) []int {
	for _, each := range r.atoms {
		if each.local && !each.stored {
			ids = append(ids, each.id)
		}
	}
	return ids
}

func (t *retainer) retain(local *scope, queried bool) (kept relation.Bundle) {
	pending, seen := slices.Clone(t.wanted), make([]bool, len(t.reads))
	if queried {
		pending = append(pending, t.query)
	}
	kept = local.worker.bundle[:0]
	for len(pending) > 0 {
		id := pending[len(pending)-1]
		switch pending = pending[:len(pending)-1]; {
		case seen[id]:
		case local.tables[id] != nil:
			kept = kept.Add(id, local.tables[id])
		default:
			pending = append(pending, t.reads[id]...)
		}
		seen[id] = true
	}
	local.worker.bundle = kept
	return slices.Clone(kept)
}
