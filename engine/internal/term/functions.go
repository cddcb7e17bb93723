package term

import (
	"fmt"
	"slices"

	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/functional"
	"github.com/irlog/irlog/facts"
)

// A Function computes a value. It keeps no reference to its arguments.
type Function func(args []facts.Value) (facts.Value, error)

// Function returns the built-in function of the given name.
func (t Terms) Function(name string) Function {
	general := func(args []facts.Value) (facts.Value, error) { return t.mangleFunction(name, args) }
	switch name {
	case "fn:struct":
		return func(args []facts.Value) (facts.Value, error) { return t.Struct(args...), nil }
	case "fn:list":
		return func(args []facts.Value) (facts.Value, error) { return t.List(args...), nil }
	case "fn:pair":
		return func(args []facts.Value) (facts.Value, error) {
			return t.Intern(facts.Constant{Kind: facts.Pair, Parts: args}), nil
		}
	case "fn:plus", "fn:minus", "fn:mult", "fn:div":
		return t.arithmetic(general, Arithmetic(name))
	case "fn:mod":
		remainder := t.arithmetic(general, Arithmetic(name))
		return func(args []facts.Value) (facts.Value, error) {
			if len(args) != 2 {
				return general(args)
			}
			return remainder(args)
		}
	case "fn:least", "fn:greatest":
		return t.choice(name, name == "fn:greatest")
	case "fn:unsigned:to_string":
		return t.unsignedText
	case "fn:string:concat":
		return t.concat
	case "fn:string:replace":
		return t.replace
	case "fn:string:capture":
		return t.capture
	}
	if op, added := operations[name]; added {
		return t.operation(name, op)
	}
	return general
}

// Arithmetic returns what a function makes of two integers, or nil. Where that does not succeed,
// [Terms.Function] has the result or the error.
func Arithmetic(name string) func(a, b int64) (result int64, succeeds bool) {
	switch name {
	case "fn:plus":
		return func(a, b int64) (int64, bool) { return a + b, true }
	case "fn:minus":
		return func(a, b int64) (int64, bool) { return a - b, true }
	case "fn:mult":
		return func(a, b int64) (int64, bool) { return a * b, true }
	case "fn:div":
		return func(a, b int64) (int64, bool) { return a / max(b, 1), b > 0 }
	case "fn:mod":
		return func(a, b int64) (int64, bool) { return a % max(b, 1), b > 0 }
	case "fn:least":
		return func(a, b int64) (int64, bool) { return min(a, b), true }
	case "fn:greatest":
		return func(a, b int64) (int64, bool) { return max(a, b), true }
	}
	op, added := operations[name]
	if !added {
		return nil
	}
	return func(a, b int64) (int64, bool) {
		result, err := op.apply(a, b)
		return result, err == nil
	}
}

// IsPure reports whether a function's result follows from its arguments.
func IsPure(name string) bool { return name != "fn:time:now" }

// Integer returns the number that a value is, or for an entity its place.
func (t Terms) Integer(v facts.Value) (int64, bool) {
	if n, small := v.Small(); small {
		return n, true
	}
	c := t.Get(v)
	return c.Bits, c.Kind == facts.Number
}

// arithmetic folds integers directly, where operation says that it can. Overflow wraps, as in Mangle.
func (t Terms) arithmetic(general Function, operation func(a, b int64) (int64, bool)) Function {
	return func(args []facts.Value) (facts.Value, error) {
		if len(args) < 2 {
			return general(args)
		}
		result, plain := t.Integer(args[0])
		for i := 1; plain && i < len(args); i++ {
			var next int64
			if next, plain = t.Integer(args[i]); plain {
				result, plain = operation(result, next)
			}
		}
		if !plain {
			return general(args)
		}
		return t.Number(result), nil
	}
}

// spelt replaces entities and types with the strings that they print as.
func (t Terms) spelt(args []facts.Value) []facts.Value {
	args = slices.Clone(args)
	for i, arg := range args {
		if kind := t.Get(arg).Kind; t.Spell != nil && (kind == facts.Entity || kind == facts.Struct) {
			if text := t.Spell(arg); text != "" {
				args[i] = t.String(text)
			}
		}
	}
	return args
}

func (t Terms) mangleFunction(name string, args []facts.Value) (result facts.Value, err error) {
	call := ast.ApplyFn{Function: ast.FunctionSym{Symbol: name, Arity: len(args)}}
	for _, arg := range args {
		call.Args = append(call.Args, t.Constant(arg))
	}
	err = guarded(func() error {
		constant, err := functional.EvalApplyFn(call, nil)
		if err == nil {
			result = t.Value(constant)
		}
		return err
	})
	if err != nil {
		return facts.None, t.failure(name, args, err)
	}
	return result, nil
}

func (t Terms) failure(name string, args []facts.Value, cause error) error {
	if slices.ContainsFunc(args, facts.Value.IsEntity) {
		return fmt.Errorf("%.300s fails: it cannot take a part of a module", t.Atom(name, args))
	}
	return fmt.Errorf("%.300s fails: %.300s", t.Atom(name, args), cause.Error())
}

// guarded turns into an error the panic with which Mangle meets some ill-typed arguments.
func guarded(call func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("unsuitable arguments (%v)", cause)
		}
	}()
	return call()
}
