package eval

import (
	"encoding/binary"
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// MaxCallDepth is how deeply on-demand predicates may call each other.
const MaxCallDepth = 10_000

// A call is an on-demand predicate and its inputs.
type call struct {
	predicate *lang.Predicate
	inputs    string
}

type answers struct {
	cells    []facts.Value
	complete bool
}

func cellsKey(row []facts.Value, columns []int) string {
	key := make([]byte, 0, 64)
	for _, column := range columns {
		key = binary.LittleEndian.AppendUint32(key, uint32(row[column]))
	}
	return string(key)
}

// prepareCalls computes the tables that an on-demand predicate reads, so that any worker can call it.
func (s *scope) prepareCalls(p *lang.Predicate) error {
	for _, q := range p.Stratum.Predicates {
		if !q.OnDemand() {
			_, err := s.table(q)
			return err
		}
	}
	for _, q := range p.Stratum.Predicates {
		if err := s.prepareRules(q); err != nil {
			return err
		}
	}
	return nil
}

func (s *scope) prepareRules(p *lang.Predicate) error {
	for _, q := range p.Reads() {
		if q.Stratum != p.Stratum {
			if _, err := s.table(q); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *worker) forgetCalls() {
	if len(w.calls) > 0 {
		clear(w.calls)
	}
	for _, helper := range w.helpers {
		helper.forgetCalls()
	}
}

// call returns the rows of an on-demand predicate that have the inputs in args.
func (w *worker) call(l *lang.Literal, args []facts.Value) ([]facts.Value, error) {
	p, e := l.Predicate, w.evaluation
	key := call{p, cellsKey(args, p.Inputs)}
	switch known := w.calls[key]; {
	case known != nil && known.complete:
		return known.cells, nil
	case known != nil:
		return nil, l.Pos.Errorf("the deferred predicate %s calls itself with the same inputs, and would never end", p.Label)
	case w.depth > MaxCallDepth:
		return nil, l.Pos.Errorf("calls of the deferred predicate %s are nested more than %d deep", p.Label, MaxCallDepth)
	}
	result := &answers{}
	w.calls[key] = result
	rows := relation.New(p.Arity())
	for _, r := range e.rules[p.ID] {
		slots, fits := r.withHead(args, p.Inputs)
		if !fits {
			continue
		}
		sources := e.globalSources(r)
		err := w.solve(e.callPlan(r, sources), sources, slots, func(slots []facts.Value) bool {
			rows.Insert(r.headRow(slots))
			return true
		})
		if err != nil {
			delete(w.calls, key)
			return nil, err
		}
	}
	rows.Commit(0)
	result.cells, result.complete = rows.Table().Cells, true
	return result.cells, nil
}

// withHead returns the rule's slots once some columns of its head have the values in row.
func (r *rule) withHead(row []facts.Value, columns []int) (slots []facts.Value, fits bool) {
	slots = slices.Clone(r.constants)
	for _, column := range columns {
		slot := r.Args[column]
		if slots[slot] != facts.None && slots[slot] != row[column] {
			return nil, false
		}
		slots[slot] = row[column]
	}
	return slots, true
}

func (e *Evaluation) globalSources(r *rule) []*relation.Relation {
	sources := make([]*relation.Relation, len(r.Body))
	for i, l := range r.Body {
		if l.Kind == lang.Atom {
			sources[i] = e.global.tables[l.Predicate.ID]
		}
	}
	return sources
}

func (e *Evaluation) callPlan(r *rule, sources []*relation.Relation) *plan {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.plans == nil {
		req := request{rule: r, sources: sources, delta: -1, bound: r.Given(), literals: r.allLiterals(), wanted: r.Args}
		r.plans = map[uint64]*plan{0: e.plan(req)}
	}
	return r.plans[0]
}
