package lang

import (
	"slices"
	"sync"

	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/builtin"
	"codeberg.org/TauCeti/mangle-go/symbols"
	"github.com/irlog/irlog/engine/internal/term"
)

const anyArity = term.AnyArity

type builtinTable struct {
	functions, reducers, predicates map[string]int // arities
	modes                           map[string]ast.Mode
	added                           map[string]bool
}

var builtins = sync.OnceValue(func() builtinTable {
	// Mangle evaluates these two, though its analysis does not list them.
	t := builtinTable{
		functions:  map[string]int{symbols.MapGet.Symbol: symbols.MapGet.Arity},
		reducers:   map[string]int{symbols.CountDistinct.Symbol: symbols.CountDistinct.Arity},
		predicates: map[string]int{}, modes: map[string]ast.Mode{}, added: map[string]bool{},
	}
	for symbol := range builtin.Functions {
		t.functions[symbol.Symbol] = symbol.Arity
	}
	for symbol := range builtin.ReducerFunctions {
		t.reducers[symbol.Symbol] = symbol.Arity
	}
	for symbol, mode := range builtin.Predicates {
		t.predicates[symbol.Symbol], t.modes[symbol.Symbol] = symbol.Arity, mode
	}
	for name, arity := range term.AddedFunctions() {
		t.functions[name], t.added[name] = arity, true
	}
	for _, name := range term.AddedTests() {
		t.predicates[name], t.modes[name], t.added[name] = 2, ast.Mode{ast.ArgModeInput, ast.ArgModeInput}, true
	}
	return t
})

// IsAdded reports whether a built-in function or predicate is irlog's own, and unknown to Mangle.
func IsAdded(name string) bool { return builtins().added[name] }

// isChoice reports whether a function is also a reducer, when it has one argument.
func isChoice(name string) bool { return name == "fn:least" || name == "fn:greatest" }

// IsInput reports whether a built-in predicate needs a value for its argument i.
func IsInput(predicate string, i int) bool { return builtins().modes[predicate][i] == ast.ArgModeInput }

func checkBuiltin(kind string, arities map[string]int, name string, given int, at Position) error {
	arity, known := arities[name]
	if !known {
		var names []string
		for other := range arities {
			names = append(names, other)
		}
		return at.Errorf("unknown %s %s%s", kind, name, suggest(name, names))
	}
	if arity != anyArity && arity != given {
		return at.Errorf("%s takes %d %s, not %d", name, arity, plural(arity, "argument"), given)
	}
	if arity == anyArity && given < 2 && IsAdded(name) && (given == 0 || !isChoice(name)) {
		return at.Errorf("%s takes two or more arguments", name)
	}
	if (name == symbols.Struct.Symbol || name == symbols.Map.Symbol) && given%2 != 0 {
		return at.Errorf("%s takes keys and values in pairs", name)
	}
	return nil
}

// isConstructor reports whether a function only builds a value, and so can be applied ahead of time.
func isConstructor(function string) bool {
	return function == symbols.List.Symbol || function == symbols.Struct.Symbol || function == symbols.Pair.Symbol
}

// IsTest reports whether a built-in predicate has no outputs.
func IsTest(predicate string) bool {
	return !slices.ContainsFunc(builtins().modes[predicate], func(mode ast.ArgMode) bool { return mode != ast.ArgModeInput })
}
