package term

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"codeberg.org/TauCeti/mangle-go/ast"
	"codeberg.org/TauCeti/mangle-go/functional"
	"github.com/irlog/irlog/facts"
)

// A Function computes a value. It keeps no reference to its arguments.
type Function func(args []facts.Value) (facts.Value, error)

// Function returns the built-in function of the given name.
func (t Terms) Function(name string) Function {
	if Arithmetic(name) != nil {
		return t.function(name)
	}
	return t.bounded(name, t.function(name))
}

func (t Terms) function(name string) Function {
	general := func(args []facts.Value) (facts.Value, error) { return t.mangleFunction(name, args) }
	switch name {
	case "fn:struct":
		return func(args []facts.Value) (facts.Value, error) { return t.Struct(args...), nil }
	case "fn:list":
		return func(args []facts.Value) (facts.Value, error) { return t.List(args...), nil }
	case "fn:list:cons", "fn:list:append", "fn:list:len":
		return t.listFunction(name, general)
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
	case "fn:string:byte":
		return t.byteAt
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

func (t Terms) listFunction(name string, general Function) Function {
	return func(args []facts.Value) (facts.Value, error) {
		list := t.Get(args[0])
		if name == "fn:list:cons" {
			list = t.Get(args[1])
		}
		switch {
		case list.Kind != facts.List:
			return general(args)
		case name == "fn:list:cons":
			return t.List(slices.Concat(args[:1], list.Parts)...), nil
		case name == "fn:list:append":
			return t.List(slices.Concat(list.Parts, args[1:])...), nil
		}
		return t.Int(len(list.Parts)), nil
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

// integerFunctions take integers only, and have these counterparts for floats.
var integerFunctions = map[string]string{
	"fn:plus": "fn:float:plus", "fn:minus": "fn:float:plus and fn:float:mult", "fn:mult": "fn:float:mult", "fn:div": "fn:float:div", "fn:mod": "",
	"fn:sum": "fn:float:sum", "fn:min": "fn:float:min", "fn:max": "fn:float:max",
}

var kindNames = map[facts.Kind]string{
	facts.Number: "an integer", facts.Float: "a float", facts.Time: "a time", facts.Duration: "a duration", facts.Name: "a name",
	facts.String: "a string", facts.Bytes: "a byte string", facts.Entity: "a part of a program", facts.Pair: "a pair",
	facts.List: "a list", facts.Map: "a map", facts.Struct: "a struct",
}

// misfit says in plain words why a function cannot take one of the values, or returns nil.
func (t Terms) misfit(name string, values []facts.Value) error {
	forFloats, onIntegers := integerFunctions[name]
	wanted := facts.Number
	switch {
	case onIntegers:
	case strings.HasPrefix(name, "fn:float:"), strings.HasPrefix(name, ":float:"), name == "fn:avg", name == "fn:sqrt":
		wanted = facts.Float
	case strings.HasPrefix(name, ":time:"), name == "fn:time:min", name == "fn:time:max":
		wanted = facts.Time
	case strings.HasPrefix(name, ":duration:"), name == "fn:duration:min", name == "fn:duration:max", name == "fn:duration:sum":
		wanted = facts.Duration
	default:
		return nil
	}
	// Where a float is wanted, most functions take an integer too, so another kind is the likelier cause.
	at := slices.IndexFunc(values, func(v facts.Value) bool { kind := t.Get(v).Kind; return kind != wanted && kind != facts.Number })
	if at < 0 {
		at = slices.IndexFunc(values, func(v facts.Value) bool { return t.Get(v).Kind != wanted })
	}
	if at < 0 || t.Get(values[at]).Kind == facts.Number && (name == "fn:float:div" || name == "fn:sqrt") {
		return nil
	}
	kind, remedy := t.Get(values[at]).Kind, ""
	switch {
	case kind == facts.Float && forFloats != "":
		remedy = "; use " + forFloats
	case name == "fn:min" || name == "fn:max":
		remedy = "; fn:least and fn:greatest take values of any one kind"
	case kind == facts.Number && wanted == facts.Float:
		remedy = "; fn:float:plus(X, 0.0) makes a float of it"
	}
	return fmt.Errorf("%s is %s, not %s%s", t.Brief(values[at]), kindNames[kind], kindNames[wanted], remedy)
}

func (t Terms) failure(name string, args []facts.Value, cause error) error {
	values := args
	if len(args) == 1 && t.Get(args[0]).Kind == facts.List {
		values = t.Get(args[0]).Parts // a reducer may be given a list
	}
	if plain := t.misfit(name, values); plain != nil {
		cause = plain
	} else if slices.ContainsFunc(args, facts.Value.IsEntity) {
		cause = errors.New("it cannot take a part of a module")
	}
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = t.Brief(arg)
	}
	return fmt.Errorf("%s(%.300s) fails: %.300s", name, strings.Join(texts, ", "), cause.Error())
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
