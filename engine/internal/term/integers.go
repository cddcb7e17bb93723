package term

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/irlog/irlog/facts"
)

// AnyArity is the arity of a function that takes any number of arguments.
const AnyArity = -1

// An operation is a function on 64-bit integers that Mangle lacks. One of any arity folds from the left.
type operation struct {
	arity int
	apply func(a, b int64) (int64, error)
}

var (
	errZeroDivisor   = errors.New("division by zero; add a premise that the divisor is not 0")
	errNegativeCount = errors.New("a count of bits cannot be negative")
)

func unary(f func(a int64) int64) operation {
	return operation{1, func(a, _ int64) (int64, error) { return f(a), nil }}
}

func total(arity int, f func(a, b int64) int64) operation {
	return operation{arity, func(a, b int64) (int64, error) { return f(a, b), nil }}
}

func unsigned(arity int, f func(a, b uint64) uint64) operation {
	return total(arity, func(a, b int64) int64 { return int64(f(uint64(a), uint64(b))) })
}

// counted is an operation whose second argument is a count of bits. More than 64 count as 64.
func counted(f func(a int64, count uint) int64) operation {
	return operation{2, func(a, count int64) (int64, error) {
		if count < 0 {
			return 0, errNegativeCount
		}
		return f(a, uint(min(count, 64))), nil
	}}
}

func dividing(f func(a, b uint64) uint64) operation {
	return operation{2, func(a, b int64) (int64, error) {
		if b == 0 {
			return 0, errZeroDivisor
		}
		return int64(f(uint64(a), uint64(b))), nil
	}}
}

// saturate returns the result if it is exact, and else the end of the range that it passed.
func saturate(result int64, exact, negative bool) int64 {
	switch {
	case exact:
		return result
	case negative:
		return math.MinInt64
	}
	return math.MaxInt64
}

func magnitude(a int64) uint64 { return uint64(max(a, -a)) }

var operations = map[string]operation{
	"fn:bit:and":  total(AnyArity, func(a, b int64) int64 { return a & b }),
	"fn:bit:or":   total(AnyArity, func(a, b int64) int64 { return a | b }),
	"fn:bit:xor":  total(AnyArity, func(a, b int64) int64 { return a ^ b }),
	"fn:bit:not":  unary(func(a int64) int64 { return ^a }),
	"fn:bit:shl":  counted(func(a int64, n uint) int64 { return a << n }),
	"fn:bit:lshr": counted(func(a int64, n uint) int64 { return int64(uint64(a) >> n) }),
	"fn:bit:ashr": counted(func(a int64, n uint) int64 { return a >> n }),
	"fn:bit:zext": counted(func(a int64, n uint) int64 { return a & (1<<n - 1) }),
	"fn:bit:sext": counted(func(a int64, n uint) int64 { return a << (64 - n) >> (64 - n) }),
	"fn:bit:mask": {1, func(count, _ int64) (int64, error) {
		if count < 0 {
			return 0, errNegativeCount
		}
		return 1<<count - 1, nil
	}},
	"fn:bit:count":          unary(func(a int64) int64 { return int64(bits.OnesCount64(uint64(a))) }),
	"fn:bit:length":         unary(func(a int64) int64 { return int64(bits.Len64(uint64(a))) }),
	"fn:bit:trailing_zeros": unary(func(a int64) int64 { return int64(bits.TrailingZeros64(uint64(a))) }),

	"fn:abs": unary(func(a int64) int64 { return int64(magnitude(a)) }),
	"fn:gcd": total(AnyArity, func(a, b int64) int64 {
		x, y := magnitude(a), magnitude(b)
		for y != 0 {
			x, y = y, x%y
		}
		return int64(x)
	}),

	"fn:saturating:plus":  total(2, func(a, b int64) int64 { return saturate(a+b, a+b > a == (b > 0), b < 0) }),
	"fn:saturating:minus": total(2, func(a, b int64) int64 { return saturate(a-b, a-b < a == (b > 0), b > 0) }),
	"fn:saturating:mult": total(2, func(a, b int64) int64 {
		high, low := bits.Mul64(magnitude(a), magnitude(b))
		return saturate(a*b, high == 0 && low <= math.MaxInt64, a < 0 != (b < 0))
	}),
	"fn:saturating:shl": counted(func(a int64, n uint) int64 { return saturate(a<<n, a<<n>>n == a, a < 0) }),

	"fn:unsigned:div":      dividing(func(a, b uint64) uint64 { return a / b }),
	"fn:unsigned:mod":      dividing(func(a, b uint64) uint64 { return a % b }),
	"fn:unsigned:least":    unsigned(AnyArity, func(a, b uint64) uint64 { return min(a, b) }),
	"fn:unsigned:greatest": unsigned(AnyArity, func(a, b uint64) uint64 { return max(a, b) }),
	"fn:unsigned:mult_high": unsigned(2, func(a, b uint64) uint64 {
		high, _ := bits.Mul64(a, b)
		return high
	}),
	"fn:unsigned:saturating:plus":  unsigned(2, func(a, b uint64) uint64 { return a + min(b, math.MaxUint64-a) }),
	"fn:unsigned:saturating:minus": unsigned(2, func(a, b uint64) uint64 { return a - min(a, b) }),
	"fn:unsigned:saturating:mult": unsigned(2, func(a, b uint64) uint64 {
		if high, low := bits.Mul64(a, b); high == 0 {
			return low
		}
		return math.MaxUint64
	}),
}

var unsignedTests = map[string]func(a, b uint64) bool{
	":unsigned:lt": func(a, b uint64) bool { return a < b },
	":unsigned:le": func(a, b uint64) bool { return a <= b },
	":unsigned:gt": func(a, b uint64) bool { return a > b },
	":unsigned:ge": func(a, b uint64) bool { return a >= b },
}

// AddedFunctions returns the arities of the functions that irlog adds to Mangle's.
func AddedFunctions() map[string]int {
	arities := map[string]int{"fn:least": AnyArity, "fn:greatest": AnyArity, "fn:unsigned:to_string": 1, "fn:string:capture": 2, "fn:string:byte": 2}
	for name, op := range operations {
		arities[name] = op.arity
	}
	return arities
}

// AddedTests returns the built-in predicates that irlog adds to Mangle's. Each compares two numbers.
func AddedTests() (names []string) {
	for name := range unsignedTests {
		names = append(names, name)
	}
	return names
}

func (t Terms) notInteger(name string, args []facts.Value, arg facts.Value) error {
	return t.failure(name, args, fmt.Errorf("%s is not an integer", t.Brief(arg)))
}

func (t Terms) operation(name string, op operation) Function {
	return func(args []facts.Value) (facts.Value, error) {
		var result int64
		for i, arg := range args {
			n, isInteger := t.Integer(arg)
			var err error
			switch {
			case !isInteger:
				return facts.None, t.notInteger(name, args, arg)
			case op.arity == 1:
				result, err = op.apply(n, 0)
			case i == 0:
				result = n
			default:
				result, err = op.apply(result, n)
			}
			if err != nil {
				return facts.None, t.failure(name, args, err)
			}
		}
		return t.Number(result), nil
	}
}

func (t Terms) unsignedTest(name string, holds func(a, b uint64) bool) Predicate {
	return func(args, rows []facts.Value) ([]facts.Value, error) {
		var numbers [2]uint64
		for i, arg := range args {
			n, isInteger := t.Integer(arg)
			if numbers[i] = uint64(n); !isInteger {
				return rows, t.notInteger(name, args, arg)
			}
		}
		return appendIf(holds(numbers[0], numbers[1]), rows, args...), nil
	}
}

func (t Terms) unsignedText(args []facts.Value) (facts.Value, error) {
	n, isInteger := t.Integer(args[0])
	if !isInteger {
		return facts.None, t.notInteger("fn:unsigned:to_string", args, args[0])
	}
	return t.String(fmt.Sprint(uint64(n))), nil
}

// choice returns the first or the last of values of one kind, in the order in which answers are sorted.
func (t Terms) choice(name string, last bool) Function {
	return func(args []facts.Value) (facts.Value, error) {
		values := args
		if len(args) == 1 {
			list := t.Get(args[0])
			if values = list.Parts; list.Kind != facts.List || len(values) == 0 {
				return facts.None, t.failure(name, args, errors.New("it takes several values, or a list that is not empty"))
			}
		}
		for _, v := range values[1:] {
			if t.Get(v).Kind != t.Get(values[0]).Kind {
				return facts.None, fmt.Errorf("%s fails: %s and %s are not of one kind", name, t.Brief(values[0]), t.Brief(v))
			}
		}
		if last {
			return slices.MaxFunc(values, t.compare), nil
		}
		return slices.MinFunc(values, t.compare), nil
	}
}

// compare is [facts.Symbols.Compare], with entities in the order of [Terms.Place].
func (t Terms) compare(a, b facts.Value) int {
	if t.Place != nil && a.IsEntity() && b.IsEntity() {
		return cmp.Compare(t.Place(a), t.Place(b))
	}
	if x, y := t.Get(a), t.Get(b); t.Place != nil && x.Kind == y.Kind && x.Parts != nil {
		return slices.CompareFunc(x.Parts, y.Parts, t.compare)
	}
	return t.Compare(a, b)
}
