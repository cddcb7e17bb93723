package lang

import (
	"fmt"
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
)

// A Cycle is a staged recursion: predicates that are computed again in each round, from the round
// before, until a round changes nothing. Rules write the round as the first column. The flat form
// leaves that column out, and marks the premises that read the round before.
type Cycle struct {
	Declared *Predicate   // the first whose Decl says staged
	Members  []*Predicate // all but Number
	// Number has one row, the number of the round. Rules that use a round as a value read it.
	Number *Predicate
	Limit  int
	// Fixed is set if reaching the limit is the intended end.
	Fixed bool
	// Whole is set if modules may not run their rounds apart, since the rules could tell.
	Whole bool

	// Carriers are the members that determine the others: if they repeat, so does the whole round.
	Carriers []*Predicate
	// Remembered are the members that the next round reads, and Exported those that outside rules do.
	Remembered, Exported []*Predicate
}

// Rounds says in which rounds of its cycle a rule applies.
type Rounds uint8

// A rule's head has the round R, 0 or fn:plus(R, 1).
const (
	EveryRound Rounds = iota
	FirstRound
	LaterRounds
)

// AppliesIn reports whether the rule gives rows to a round.
func (r *Rule) AppliesIn(round int) bool {
	return r.Rounds == EveryRound || r.Rounds == FirstRound == (round == 0)
}

// Carries reports whether the rule only keeps its head's rows from one round to the next.
func (r *Rule) Carries() bool {
	return len(r.Body) == 1 && r.Body[0].Positive() && r.Body[0].Previous && r.Body[0].Predicate == r.Head && r.IsCopy(r.Body[0])
}

// Accumulates reports whether each round of p has all the rows of the round before.
func (p *Predicate) Accumulates() bool {
	return p.Cycle != nil && slices.ContainsFunc(p.Rules, (*Rule).Carries)
}

// CountsRounds reports whether p is the [Cycle.Number] of a cycle.
func (p *Predicate) CountsRounds() bool { return p.Cycle != nil && p.Cycle.Number == p }

// HasRound reports whether rules write p with a round before its columns.
func (p *Predicate) HasRound() bool { return p.Cycle != nil && !p.CountsRounds() && !p.generated }

// A staging is what the descriptor staged(Round, Limit) says.
type staging struct {
	limit ast.Constant
	named *Predicate // the one that holds the limit, if that is a string
	fixed bool
}

const stagedUsage = `write staged(Round, Limit) or staged(Round, Limit, /fixed), where Limit is a number or the name of a predicate in quotes`

func (c *compiler) declareStaged(p *Predicate, descr ast.Atom) error {
	if len(descr.Args) < 2 || len(descr.Args) > 3 {
		return p.Decl.Pos.Errorf(stagedUsage)
	}
	limit, _ := descr.Args[1].(ast.Constant)
	fixed := len(descr.Args) == 3
	if limit.Type != ast.NumberType && limit.Type != ast.StringType || fixed && descr.Args[2].String() != "/fixed" {
		return p.Decl.Pos.Errorf(stagedUsage)
	}
	if p.Arity() == 0 || descr.Args[0].String() != p.Columns[0] {
		return p.Decl.Pos.Errorf("the round, %v, must be the first column of %s", descr.Args[0], p.Label)
	}
	p.staging = &staging{limit: limit, fixed: fixed}
	return nil
}

// linkLimit finds the predicate that a staged Decl names as its limit.
func (p *Predicate) linkLimit(names namespace) (err error) {
	if p.staging != nil && p.staging.limit.Type == ast.StringType {
		if p.staging.named, err = names(p.staging.limit.Symbol); err != nil {
			return p.Decl.Pos.locate(err)
		}
	}
	return nil
}

func (p *Predicate) roundLimit() (int, error) {
	limit := &p.staging.limit
	if named := p.staging.named; named != nil {
		if named.Arity() != 1 || len(named.Rules) != 1 || len(named.Rules[0].Body) != 0 {
			return 0, p.Decl.Pos.Errorf("the limit of %s must be given by one fact, such as %s(20)", p.Label, named.Label)
		}
		fact := named.Rules[0]
		limit = fact.Slots[fact.Args[0]].Constant
	}
	if limit == nil || limit.Type != ast.NumberType || limit.NumValue < 0 {
		return 0, p.Decl.Pos.Errorf("the limit of %s must be a number of rounds, not %v", p.Label, limit)
	}
	return int(limit.NumValue), nil
}

// classify fills in the roles of the members of each cycle.
func (program *Program) classify() {
	note := func(list *[]*Predicate, p *Predicate) {
		if !slices.Contains(*list, p) {
			*list = append(*list, p)
		}
	}
	for _, p := range program.Predicates {
		for _, r := range p.Rules {
			if r.Rounds != EveryRound {
				note(&p.Cycle.Carriers, p)
			}
			for _, l := range r.Body {
				if l.Kind != Atom || l.Predicate.Cycle == nil {
					continue
				}
				switch q, cycle := l.Predicate, l.Predicate.Cycle; {
				case cycle != p.Cycle:
					note(&cycle.Exported, q)
					cycle.Whole = cycle.Whole || q.CountsRounds()
				case q.CountsRounds():
					// A module that settles early would miss what a later number changes. Built-in rules take care that none does.
					note(&cycle.Carriers, p)
					cycle.Whole = cycle.Whole || r.ByUser
				case l.Previous:
					note(&cycle.Remembered, q)
				}
			}
		}
	}
}

// Unsettled is the warning for a cycle that reaches its limit.
func (c *Cycle) Unsettled() string {
	return fmt.Sprintf("%s: %s was still changing at its limit of %d %s, so the answer may be incomplete",
		c.Declared.Decl.Pos, c.Declared.Label, c.Limit, plural(c.Limit, "round"))
}
