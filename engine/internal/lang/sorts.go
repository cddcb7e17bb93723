package lang

import (
	"codeberg.org/TauCeti/mangle-go/ast"
)

// A Sort is a set of kinds of value: those that a column or variable can hold.
type Sort uint16

// The sorts. Mangle has no entities or types; they are what irlog adds to a Decl's bounds.
const (
	NumberSort Sort = 1 << iota
	StringSort
	NameSort
	TypeSort
	ModuleSort
	FuncSort
	BlockSort
	InstSort
	otherValueSort
	IRTypeSort
	NodeSort
	otherSort

	ValueSort  = FuncSort | InstSort | otherValueSort
	EntitySort = ModuleSort | BlockSort | ValueSort | IRTypeSort | NodeSort
	AnySort    = otherSort<<1 - 1
)

var sortNames = []struct {
	name string
	sort Sort
}{
	{"/number", NumberSort}, {"/string", StringSort}, {"/name", NameSort}, {"/type", TypeSort},
	{"/module", ModuleSort}, {"/func", FuncSort}, {"/block", BlockSort}, {"/inst", InstSort},
	{"/value", ValueSort}, {"/ir_type", IRTypeSort}, {"/node", NodeSort},
}

// SortOf returns the sort that a bound of a Decl names; any other bound gives [AnySort].
func SortOf(bound ast.BaseTerm) Sort {
	if constant, ok := bound.(ast.Constant); ok && constant.Type == ast.NameType {
		for _, named := range sortNames {
			if named.name == constant.Symbol {
				return named.sort
			}
		}
	}
	return AnySort
}

// String returns the narrowest bound that covers s.
func (s Sort) String() string {
	for _, named := range sortNames {
		if s != 0 && s&^named.sort == 0 {
			return named.name
		}
	}
	return "/any"
}

// IsEntity reports whether only parts of a module have the sort.
func (s Sort) IsEntity() bool { return s != 0 && s&^EntitySort == 0 }

// IsSpelt reports whether a string that stands for a value of this sort must be its printed form.
func (s Sort) IsSpelt() bool { return s != 0 && s&^(EntitySort|TypeSort) == 0 }

// ColumnSort returns what a column can hold.
func (p *Predicate) ColumnSort(column int) Sort {
	if p.Sorts == nil {
		return AnySort
	}
	return p.Sorts[column]
}

// ConstantSort returns the sort of a constant.
func ConstantSort(c *ast.Constant) Sort {
	switch c.Type {
	case ast.NumberType:
		return NumberSort
	case ast.StringType:
		return StringSort
	case ast.NameType:
		return NameSort
	case ast.StructShape:
		return TypeSort | otherSort
	}
	return otherSort
}

// SlotSorts returns what each slot of the rule can hold.
func (r *Rule) SlotSorts() []Sort {
	sorts := make([]Sort, len(r.Slots))
	for i := range sorts {
		sorts[i] = AnySort
	}
	for _, l := range r.Body {
		if l.Positive() {
			for column, slot := range l.Args {
				sorts[slot] &= l.Predicate.ColumnSort(column)
			}
		}
	}
	for i, slot := range r.Slots {
		if slot.Constant != nil {
			sorts[i] = ConstantSort(slot.Constant)
		}
	}
	for range r.Body {
		for _, l := range r.Body {
			for side := 0; l.Kind == Equal && !l.Negated && side < 2; side++ {
				if sorts[l.Args[side]] == AnySort {
					sorts[l.Args[side]] = sorts[l.Args[1-side]]
				}
			}
		}
	}
	return sorts
}

// inferSorts finds the sorts of users' undeclared predicates, and then the strings in their rules
// that stand where only a type or an entity can.
func (program *Program) inferSorts() {
	var inferred []*Predicate
	for _, stratum := range program.Strata {
		for _, p := range stratum.Predicates {
			if !p.Library && p.Sorts == nil && !p.OnDemand() && (p.Decl == nil || len(p.Rules) > 0) {
				p.Sorts, inferred = make([]Sort, p.Arity()), append(inferred, p)
			}
		}
	}
	for changed := true; changed; {
		changed = false
		for _, p := range inferred {
			widen := func(column int, sort Sort) {
				changed = changed || sort&^p.Sorts[column] != 0
				p.Sorts[column] |= sort
			}
			for _, rule := range p.Rules {
				sorts := rule.SlotSorts()
				for column, slot := range rule.Args {
					widen(column, sorts[slot])
				}
			}
			for column := 0; p.Aggregate != nil && column < p.Arity(); column++ {
				if keys := p.Aggregate.Keys; column < len(keys) {
					widen(column, p.Aggregate.Input.ColumnSort(keys[column]))
				} else {
					widen(column, AnySort)
				}
			}
		}
	}
	for _, p := range program.Predicates {
		for _, rule := range p.Rules {
			if rule.ByUser {
				rule.markSpelt()
			}
		}
	}
}

func (r *Rule) markSpelt() {
	sorts := r.SlotSorts()
	mark := func(slot int, wanted Sort) {
		if s := &r.Slots[slot]; s.Constant != nil && s.Constant.Type == ast.StringType && wanted.IsSpelt() {
			s.Spelt = wanted
		}
	}
	for column, slot := range r.Args {
		// A variable that only the head gives a sort, as in override_type(I, 0, T) :- ..., T = "int32_t".
		if mark(slot, r.Head.ColumnSort(column)); sorts[slot] == StringSort {
			sorts[slot] = r.Head.ColumnSort(column)
		}
	}
	for _, l := range r.Body {
		for i, slot := range l.Args {
			switch l.Kind {
			case Atom:
				mark(slot, l.Predicate.ColumnSort(i))
			case Equal:
				mark(slot, sorts[l.Args[1-i]])
			case Apply, Builtin:
			}
		}
	}
}
