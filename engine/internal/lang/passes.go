package lang

import "slices"

// Each pass over the modules reads their facts again, and keeps what later passes need. That pays for a
// few passes. Rules that cross between modules more often run twice as fast on whole tables.
const (
	mostPasses  = 8
	earlyPasses = 3 // that stay by module if there would be more than the most
)

// Place divides the work by module. Rows gives the size of a stored predicate, and is negative for a
// predicate that has rows from elsewhere. The query is local only by its column lead.
// Eager confines even the fewest passes, so that tests reach that code.
func (program *Program) Place(rows func(*Predicate) int, lead int, eager bool) *Placement {
	pl, most, early := program.place(rows, lead, nil, 0), mostPasses, earlyPasses
	if eager {
		most, early = 1, 1
	}
	if pl.passes[program.Query.ID] <= most {
		return pl
	}
	// What only the last pass reads stays by module too, and so streams.
	var readWhole []*Predicate
	needed := program.Needed(program.Query)
	for _, p := range program.Predicates {
		if needed[p.ID] && pl.Local[p.ID] == nil && p != program.Query {
			readWhole = append(readWhole, p)
		}
		for _, r := range p.Rules {
			for i, l := range r.Body {
				if local := pl.rules[r].Local; needed[p.ID] && l.Kind == Atom && (local == nil || !local[i]) {
					readWhole = append(readWhole, l.Predicate)
				}
			}
		}
	}
	return program.place(rows, lead, program.Needed(readWhole...), early)
}

// passesBefore returns the number of passes that must come before a rule can run.
func (pl *Placement) passesBefore(r *Rule) (passes int) {
	local := pl.rules[r].Local
	for i, l := range r.Body {
		if l.Kind == Atom && l.Predicate.Stratum != r.Head.Stratum {
			passes = max(passes, pl.passesFor(l.Predicate, local == nil || !local[i]))
		}
	}
	return passes
}

func (pl *Placement) passesFor(p *Predicate, whole bool) int {
	if whole && pl.Local[p.ID] != nil && !p.Stored {
		return pl.passes[p.ID] + 1
	}
	return pl.passes[p.ID]
}

// countPasses finds how many passes must come before a stratum.
func (pl *Placement) countPasses(stratum *Stratum) (passes int) {
	for _, p := range stratum.Predicates {
		whole := pl.Local[p.ID] == nil
		if p.Aggregate != nil && p.Cycle == nil {
			passes = pl.passesFor(p.Aggregate.Input, whole)
		}
		for _, r := range p.Rules {
			if passes = max(passes, pl.passesBefore(r)); whole && pl.rules[r].Local != nil {
				passes = max(passes, pl.passesBefore(r)+1)
			}
		}
	}
	for _, p := range stratum.Predicates {
		pl.passes[p.ID] = passes
	}
	return passes
}

// endEarly makes a stratum whole if it comes after the early passes. Those of its rules that can run in them still do.
func (pl *Placement) endEarly(stratum *Stratum, early int) {
	if pl.countPasses(stratum) < early || stratum.Predicates[0].Stored {
		return
	}
	for _, p := range stratum.Predicates {
		pl.Local[p.ID] = nil
		for _, r := range p.Rules {
			readsRound := slices.ContainsFunc(r.Body, func(l *Literal) bool { return l.Kind == Atom && l.Predicate.CountsRounds() })
			if r.Recurses() || readsRound || p.Cycle != nil && r.Rounds != FirstRound || pl.passesBefore(r) >= early {
				delete(pl.rules, r)
			}
		}
	}
}
