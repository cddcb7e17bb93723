package eval

import (
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/facts"
)

// A variant is a rule with a first premise that reads some given rows: those of one of its premises,
// or of its head.
type variant struct {
	rule *rule
	from int
}

// These stand for a premise as the start of a join.
const (
	headRows   = -1
	everything = -2
)

func (r *rule) argsOf(from int) []int {
	if from == headRows {
		return r.Args
	}
	return r.Body[from].Args
}

// mayJoin reports whether any of the rows has the constants of a premise, or of the head.
func (r *rule) mayJoin(from int, rows *relation.Relation) bool {
rows:
	for i := range rows.Len() {
		for column, slot := range r.argsOf(from) {
			if v := r.constants[slot]; v != facts.None && v != rows.Row(i)[column] {
				continue rows
			}
		}
		return true
	}
	return false
}

// variant returns a rule whose premises are the given rows, the original's but for a positive one that
// those replace, and some that read no table. The example is one of the given rows.
func (r *reviser) variant(original *rule, from int, example []facts.Value) *rule {
	key := variant{original, from}
	if r.variants[key] != nil {
		return r.variants[key]
	}
	source, constants := *original.Rule, slices.Clone(original.constants)
	first := &lang.Literal{Kind: lang.Atom, Predicate: source.Head, Args: slices.Clone(original.argsOf(from)), Pos: source.Pos}
	source.Body, source.Slots = slices.Clone(source.Body), slices.Clone(source.Slots)
	if from != headRows {
		if first.Predicate = source.Body[from].Predicate; source.Body[from].Positive() {
			source.Body = slices.Delete(source.Body, from, from+1)
		}
	}
	for column, slot := range first.Args {
		// The wildcards of a negated premise must stay open. A head's numbers are common ones, which would
		// lure the plan away from its entity; the further rows that come without them are true too.
		if from == headRows && r.Terms.Get(example[column]).Kind == facts.Number && slices.ContainsFunc(example, facts.Value.IsEntity) ||
			from != headRows && original.Body[from].Negated && source.Slots[slot].Name == "_" {
			first.Args[column], source.Slots, constants = len(source.Slots), append(source.Slots, lang.Slot{Name: "_"}), append(constants, facts.None)
		}
	}
	source.Body = slices.Insert(source.Body, 0, first)
	for _, l := range original.Body {
		isRead := func(atom *lang.Literal) bool { return atom.Positive() && slices.Contains(atom.Args, l.Args[0]) }
		if l.Kind == lang.Apply && !l.Negated && slices.ContainsFunc(source.Body, isRead) {
			source.Body = append(source.Body, inverseOf(l, constants)...)
		}
	}
	r.variants[key] = &rule{Rule: &source, constants: constants, check: original.check}
	return r.variants[key]
}

// startsWell reports whether a variant should start from its given rows. They may join the rest only by a product.
func (e *Evaluation) startsWell(r *rule, sources []*relation.Relation) bool {
	const cheap = 1 << 16
	cost := e.planFor(r, sources, 0).cost
	return cost < cheap || cost < e.planFor(r, sources, -1).cost
}

// inverseOf returns premises that take apart what a function has built, so that a join can start from that.
func inverseOf(l *lang.Literal, constants []facts.Value) (premises []*lang.Literal) {
	if l.Function == "fn:pair" {
		return []*lang.Literal{{Kind: lang.Builtin, Function: ":match_pair", Args: l.Args, Pos: l.Pos}}
	}
	var labels []facts.Value
	for i := 1; l.Function == "fn:struct" && i+1 < len(l.Args); i += 2 {
		label := constants[l.Args[i]]
		if label == facts.None || slices.Contains(labels, label) {
			return nil
		}
		labels = append(labels, label)
		premises = append(premises, &lang.Literal{Kind: lang.Builtin, Function: ":match_field", Args: []int{l.Args[0], l.Args[i], l.Args[i+1]}, Pos: l.Pos})
	}
	return premises
}

// copyingRule returns a rule that gives a predicate the rows of its one premise.
func copyingRule(p *lang.Predicate) *rule {
	source := &lang.Rule{Head: p, Slots: make([]lang.Slot, p.Arity()), Pos: p.Rules[0].Pos}
	for slot := range p.Arity() {
		source.Args = append(source.Args, slot)
	}
	source.Body = []*lang.Literal{{Kind: lang.Atom, Predicate: p, Args: source.Args, Pos: source.Pos}}
	return &rule{Rule: source, constants: slices.Repeat([]facts.Value{facts.None}, p.Arity())}
}
