package eval

import (
	"math"
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// A request asks for a plan of some of a rule's premises.
type request struct {
	rule     *rule
	sources  []*relation.Relation // by premise; nil for those that read no table
	literals []int
	bound    []bool // the slots that have a value at the start
	wanted   []int  // the slots whose values the caller reads
	delta    int    // the premise that reads only the last round's rows, or -1
}

// An order is some premises in sequence, with estimates of what running them takes.
type order struct {
	literals []int
	rows     []float64 // the bindings after each premise
	cost     float64

	rest   []int
	bound  []bool
	values []float64 // how many different values each bound slot takes
}

func (o *order) bindings() float64 {
	if len(o.rows) == 0 {
		return 1
	}
	return o.rows[len(o.rows)-1]
}

type orderer struct {
	request
	selected []float64 // by premise: the rows that have its constants
}

// indexCostOf returns the cost of indexing a row of premise i, in probes. It is low because rules
// share indexes, and lower still for a whole-program table, whose index all modules share.
func (c *orderer) indexCostOf(i int) float64 {
	if c.rule.local != nil && !c.rule.local[i] {
		return 0.005
	}
	if p, cycle := c.rule.Body[i].Predicate, c.rule.Head.Cycle; cycle != nil && c.rule.Rounds != lang.FirstRound && (p.Cycle != cycle || p.Accumulates()) {
		return 0.03 // all rounds share it
	}
	return 0.25
}

// chooseOrder tries each table first, goes on greedily, and returns the cheapest order. Premises
// that can never get their inputs are left out.
func chooseOrder(req request) *order {
	c := &orderer{request: req, selected: make([]float64, len(req.sources))}
	var starts []int
	for _, i := range req.literals {
		if req.sources[i] != nil {
			c.selected[i] = c.rowsWithConstants(i)
			if req.rule.Body[i].Positive() && (req.delta < 0 || i == req.delta) {
				starts = append(starts, i)
			}
		}
	}
	if len(starts) == 0 {
		return c.complete(-1)
	}
	var best *order
	for _, start := range starts {
		if o := c.complete(start); best == nil || o.cost < best.cost {
			best = o
		}
	}
	return best
}

func (c *orderer) rowsWithConstants(i int) float64 {
	var columns []int
	var values []facts.Value
	for column, slot := range c.rule.Body[i].Args {
		if v := c.rule.constants[slot]; v != facts.None {
			columns, values = append(columns, column), append(values, v)
		}
	}
	rows := float64(c.sources[i].Len())
	if columns != nil {
		rows *= c.sources[i].Share(columns, values)
	}
	return max(rows, 0.5)
}

func (c *orderer) complete(start int) *order {
	o := &order{rest: slices.Clone(c.literals), bound: slices.Clone(c.bound), values: make([]float64, len(c.bound))}
	if c.delta < 0 {
		c.takeFilters(o)
	}
	for next := start; ; next = -1 {
		if next < 0 || !slices.Contains(o.rest, next) {
			next = c.cheapest(o)
		}
		if next < 0 {
			return o
		}
		c.take(o, next)
		c.takeFilters(o)
	}
}

func (c *orderer) ready(o *order, i int) bool { return c.rule.Waits(c.rule.Body[i], o.bound) < 0 }

// takeFilters takes every premise that is ready and joins no table. A function whose result only the
// head needs waits for the end.
func (c *orderer) takeFilters(o *order) {
	for {
		at := slices.IndexFunc(o.rest, func(i int) bool {
			l := c.rule.Body[i]
			return !l.Positive() && c.ready(o, i) && (l.Kind != lang.Apply || o.bound[l.Args[0]] || c.readLater(o, i, l.Args[0]))
		})
		if at < 0 {
			return
		}
		c.take(o, o.rest[at])
	}
}

func (c *orderer) readLater(o *order, literal, slot int) bool {
	return slices.ContainsFunc(o.rest, func(i int) bool { return i != literal && slices.Contains(c.rule.Body[i].Args, slot) })
}

func (c *orderer) cheapest(o *order) int {
	best, least := -1, math.Inf(1)
	for _, i := range o.rest {
		if !c.ready(o, i) {
			continue
		}
		score := math.MaxFloat64
		if c.rule.Body[i].Positive() {
			score = c.fanout(o, i)
			if !c.joins(o, i) && score > 1 {
				score *= 8 // a product rarely pays, whatever the estimates say
			}
		}
		if best < 0 || score < least {
			best, least = i, score
		}
	}
	return best
}

func (c *orderer) joins(o *order, i int) bool {
	return slices.ContainsFunc(c.rule.Body[i].Args, func(slot int) bool { return o.bound[slot] && c.rule.constants[slot] == facts.None })
}

// fanout estimates the rows that premise i gives for each binding. Columns are seldom independent,
// so each further one selects less.
func (c *orderer) fanout(o *order, i int) float64 {
	l, source := c.rule.Body[i], c.sources[i]
	switch {
	case l.Negated:
		return 0.7
	case l.Kind == lang.Atom && source == nil, l.Function == ":list:member":
		return 2
	case source == nil:
		if slices.ContainsFunc(l.Args, func(slot int) bool { return !o.bound[slot] }) {
			return 1
		}
		return 0.5
	}
	var divisors []float64
	complete := true
	for column, slot := range l.Args {
		if o.bound[slot] && c.rule.constants[slot] == facts.None {
			divisors = append(divisors, max(o.values[slot], min(c.spread(o, i, column), c.selected[i]), 1))
		}
		complete = complete && (o.bound[slot] || !c.readLater(o, i, slot) && !slices.Contains(c.wanted, slot))
	}
	slices.Sort(divisors)
	rows, weight := c.selected[i], 1.0
	for _, divisor := range slices.Backward(divisors) {
		rows /= math.Pow(divisor, weight)
		weight /= 2
	}
	if complete {
		rows = min(rows, 1)
	}
	return max(rows, 0.01)
}

// spread returns among how many values a lookup in a column chooses. A round that looks each of its
// few values up once meets a common one no more often than a rare one, and at worst reads the table once.
func (c *orderer) spread(o *order, i, column int) float64 {
	l, source := c.rule.Body[i], c.sources[i]
	if c.rule.Head.Cycle != nil && c.rule.Rounds != lang.FirstRound && 2*o.values[l.Args[column]] >= o.bindings() && l.Predicate.Accumulates() {
		return source.AllValues(column)
	}
	return source.Values(column)
}

func (c *orderer) take(o *order, i int) {
	l, source := c.rule.Body[i], c.sources[i]
	before := o.bindings()
	after := before * c.fanout(o, i)
	o.cost += before + after
	if source != nil && c.delta < 0 && slices.ContainsFunc(l.Args, func(slot int) bool { return o.bound[slot] }) {
		o.cost += c.indexCostOf(i) * float64(source.Len())
	}
	// A built-in gives no more different results than it has different inputs, however many bindings repeat them.
	results := c.fanout(o, i)
	for _, slot := range l.Args {
		if o.bound[slot] {
			results *= max(o.values[slot], 1)
		}
	}
	for column, slot := range l.Args {
		values := min(after, results)
		if source != nil {
			values = min(source.Values(column), c.selected[i])
		}
		if !l.Negated && (!o.bound[slot] || source != nil && values < o.values[slot]) {
			o.values[slot] = values
		}
	}
	l.Bind(o.bound)
	o.rest = slices.DeleteFunc(o.rest, func(other int) bool { return other == i })
	o.literals, o.rows = append(o.literals, i), append(o.rows, after)
}
