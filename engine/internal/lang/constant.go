package lang

import (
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

// HasType reports whether a constant lies within a bound of a Decl.
func HasType(bound ast.BaseTerm, c ast.Constant) bool {
	handle, err := symbols.NewBoundHandle(bound)
	return err == nil && handle.HasType(c)
}
