package lang

import (
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/functional"
	"codeberg.org/TauCeti/mangle-go/symbols"
)

// ParseConstant reads one term without variables, such as [1, 2].
func ParseConstant(text string) (ast.Constant, error) {
	unit, err := Parse(&File{Text: "constant(" + text + "\n)."})
	if err != nil {
		return ast.Constant{}, err
	}
	if len(unit.Clauses) == 1 && len(unit.Clauses[0].Head.Args) == 1 {
		term, err := functional.EvalExpr(unit.Clauses[0].Head.Args[0], ast.ConstSubstList{})
		if constant, ground := term.(ast.Constant); ground || err != nil {
			return constant, err
		}
	}
	return ast.Constant{}, plainError("not one constant")
}

// A Leaf tests a constant against a bound that has no parts, if it knows the bound.
type Leaf func(bound ast.BaseTerm, c ast.Constant) (fits, known bool)

// HasType reports whether a constant lies within a bound of a Decl. Mangle's own test serves only for
// the leaves, since it takes optional fields for required ones and knows no /bytes. Leaf may be nil.
func (scope SortScope) HasType(bound ast.BaseTerm, c ast.Constant, leaf Leaf) bool {
	if named, found := scope.Named(bound); found {
		fits := func(alternative ast.BaseTerm) bool { return named.Scope.HasType(alternative, c, leaf) }
		return slices.ContainsFunc(named.Alternatives(), fits) || named.BelowPrefix(c)
	}
	shape, composite := bound.(ast.ApplyFn)
	if !composite && leaf != nil {
		if fits, known := leaf(bound, c); known {
			return fits
		}
	}
	if !composite && bound.Equals(ast.BytesBound) {
		return c.Type == ast.BytesType
	}
	hasType := func(bound ast.BaseTerm, c ast.Constant) bool { return scope.HasType(bound, c, leaf) }
	switch fits := func(part ast.BaseTerm) bool { return hasType(part, c) }; shape.Function.Symbol {
	case symbols.UnionType.Symbol:
		return slices.ContainsFunc(shape.Args, fits)
	case symbols.SingletonType.Symbol:
		return slices.ContainsFunc(shape.Args, func(only ast.BaseTerm) bool { return c.Equals(only) })
	case symbols.TaggedUnionType.Symbol:
		expanded, err := symbols.ExpandTaggedUnionType(shape)
		return err == nil && fits(expanded)
	case symbols.PairType.Symbol:
		first, second, err := c.PairValue()
		return err == nil && hasType(shape.Args[0], first) && hasType(shape.Args[1], second)
	case symbols.ListType.Symbol:
		items, err := c.ListSeq()
		return err == nil && !slices.ContainsFunc(slices.Collect(items), func(item ast.Constant) bool { return !hasType(shape.Args[0], item) })
	case symbols.MapType.Symbol:
		return allEntries(c.MapValues, func(key, value ast.Constant) bool {
			return hasType(shape.Args[0], key) && hasType(shape.Args[1], value)
		})
	case symbols.StructType.Symbol:
		required, err := symbols.StructTypeRequiredArgs(shape)
		missing := len(required) / 2
		return err == nil && allEntries(c.StructValues, func(label, value ast.Constant) bool {
			for i := 0; i < len(required); i += 2 {
				if required[i].Equals(label) {
					missing--
					return hasType(required[i+1], value)
				}
			}
			return slices.ContainsFunc(shape.Args, func(field ast.BaseTerm) bool {
				optional, _ := field.(ast.ApplyFn)
				return symbols.IsOptional(field) && optional.Args[0].Equals(label) && hasType(optional.Args[1], value)
			})
		}) && missing == 0
	}
	if _, variable := bound.(ast.Variable); variable {
		return true
	}
	handle, err := symbols.NewBoundHandle(bound)
	return err == nil && handle.HasType(c)
}

type entries func(each func(key, value ast.Constant) error, end func() error) (error, error)

func allEntries(of entries, fits func(key, value ast.Constant) bool) bool {
	all := true
	wrongShape, _ := of(func(key, value ast.Constant) error {
		all = all && fits(key, value)
		return nil
	}, func() error { return nil })
	return all && wrongShape == nil
}
