package x86

import (
	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// A condition is a test of the flags. Each has a negation, which is not listed.
type condition uint8

const (
	overflow condition = iota
	below
	equal
	belowOrEqual
	sign
	parity
	less
	lessOrEqual
	conditionCount
)

// conditionNames has the suffix of each condition's mnemonics, and that of its negation.
var conditionNames = [conditionCount][2]string{{"O", "NO"}, {"B", "AE"}, {"E", "NE"}, {"BE", "A"}, {"S", "NS"}, {"P", "NP"}, {"L", "GE"}, {"LE", "G"}}

// A setter is a way in which an instruction sets the flags.
type setter uint8

const (
	inherited  setter = iota // the block has not set them
	undefined                // by a call
	difference               // x - y - carry
	sum                      // x + y + carry
	logical                  // by the result, with the carry as given or clear
	product                  // as logical, with the overflow equal to the carry
	floats                   // x compared with y
	mystery                  // by an opaque instruction
)

// flags are what the last instruction to set them worked on. No flag is computed until it is tested.
type flags struct {
	setter       setter
	x, y, result value
	carryIn      value
	carry        func() value // in place of what the setter implies; may be nil
	at           uint64
	written      value // the register write that gave the result, or nil
}

type flagState struct {
	byBlock []flags
	// The phis that stand for conditions as blocks are entered, and those still without operands.
	entering map[entryCondition]value
	pending  []entryCondition
}

type entryCondition struct {
	block *ssa.Block
	which condition
}

func (t *translator) flags() *flags {
	if len(t.byBlock) <= t.Block.Index {
		t.byBlock = append(t.byBlock, make([]flags, len(t.Blocks)-len(t.byBlock))...)
	}
	return &t.byBlock[t.Block.Index]
}

func (t *translator) setFlags(f flags) {
	f.at, f.written = t.At, t.written
	*t.flags() = f
}

// test returns a condition of the current flags.
func (t *translator) test(which condition) value { return t.testOf(*t.flags(), which) }

func (t *translator) testOf(f flags, which condition) value {
	if f.setter == inherited {
		return t.onEntry(entryCondition{t.Block, which})
	}
	if f.written != nil {
		f.written.MarkRead()
	}
	at := t.At
	t.At = f.at
	v := t.evaluate(f, which)
	t.At = at
	return v
}

func (t *translator) onEntry(key entryCondition) value {
	if len(key.block.Preds) == 0 && key.block.Index == 0 {
		return t.Undef(1)
	}
	if t.entering[key] == nil {
		if t.entering == nil {
			t.entering = map[entryCondition]value{}
		}
		t.entering[key], t.pending = t.NewPhi(key.block, 1), append(t.pending, key)
	}
	return t.entering[key]
}

func (t *translator) Finish() {
	for ; len(t.pending) > 0; t.pending = t.pending[1:] {
		key := t.pending[0]
		phi := t.entering[key]
		for _, t.Block = range key.block.Preds {
			phi.Args = append(phi.Args, t.test(key.which))
		}
	}
}

var (
	integerTests = [conditionCount]ssa.Predicate{below: ssa.Ult, equal: ssa.Eq, belowOrEqual: ssa.Ule, less: ssa.Slt, lessOrEqual: ssa.Sle}
	floatTests   = [conditionCount]ssa.Outcomes{
		below: ssa.Less | ssa.Unordered, equal: ssa.Equal | ssa.Unordered, belowOrEqual: ssa.Less | ssa.Equal | ssa.Unordered,
		parity: ssa.Unordered, lessOrEqual: ssa.Equal | ssa.Unordered,
	}
)

func (t *translator) evaluate(f flags, which condition) value {
	either := func(a, b condition) value { return t.Binary(ssa.Or, t.evaluate(f, a), t.evaluate(f, b)) }
	plain := f.carryIn == nil && (f.carry == nil || which != belowOrEqual)
	switch {
	case f.setter == undefined:
		return t.Undef(1)
	case f.setter == mystery:
		return t.unknown(ssa.Unknown, "flags."+conditionNames[which][0], 1, f.result)
	case f.setter == floats:
		return t.Op(ssa.FCmp, 1, int64(floatTests[which]), f.x, f.y)
	case f.carry != nil && (which == below || which == overflow && f.setter == product):
		return f.carry()
	case f.setter == difference && plain && which != overflow && which != sign && which != parity:
		return t.Compare(integerTests[which], f.x, f.y)
	case f.setter == difference && f.carryIn != nil && (which == below || which == less):
		return t.Choose(f.carryIn, t.Compare(integerTests[which]+2, f.x, f.y), t.Compare(integerTests[which], f.x, f.y))
	}
	switch which {
	case overflow:
		return t.overflowed(f)
	case below:
		if f.setter != sum {
			return t.Const(1, 0)
		} else if f.carryIn != nil {
			return t.Choose(f.carryIn, t.Compare(ssa.Ule, f.result, f.x), t.Compare(ssa.Ult, f.result, f.x))
		}
		return t.Compare(ssa.Ult, f.result, f.x)
	case equal:
		return t.CompareWith(ssa.Eq, f.result, 0)
	case belowOrEqual:
		return either(below, equal)
	case sign:
		return t.CompareWith(ssa.Slt, f.result, 0)
	case parity:
		return t.Not(t.Part(t.Builtin(ssa.CountOnes, t.Part(f.result, 0, 8)), 0, 1))
	}
	switch {
	case f.setter == logical:
		return t.CompareWith(integerTests[which], f.result, 0)
	case f.setter == sum && plain && f.y.Op == ssa.Const && !f.y.Is(-f.y.Aux):
		return t.CompareWith(integerTests[which], f.x, -f.y.Aux) // y is not the one number that cannot be negated
	case which == less:
		return t.Binary(ssa.Xor, t.evaluate(f, sign), t.evaluate(f, overflow))
	}
	return either(less, equal)
}

func (t *translator) overflowed(f flags) value {
	if f.setter != sum && f.setter != difference {
		return t.Const(1, 0)
	}
	other := f.result // a sum overflows if its sign is that of neither operand
	if f.setter == difference {
		other = f.x
	}
	return t.CompareWith(ssa.Slt, t.Binary(ssa.And, t.Binary(ssa.Xor, f.x, f.result), t.Binary(ssa.Xor, f.y, other)), 0)
}

// conditionals has a row for each condition of jcc, setcc and cmovcc.
func conditionals() table {
	all := table{}
	for which, names := range conditionNames {
		for negated, name := range names {
			holds := func(t *translator) value { return t.With(ssa.Xor, t.test(condition(which)), int64(negated)) }
			all["J"+name] = func(t *translator) { t.outcome = holds(t) }
			all["SET"+name] = func(t *translator) { t.write(0, t.Resize(ssa.ZExt, holds(t), 8)) }
			all["CMOV"+name] = func(t *translator) { t.write(0, t.Choose(holds(t), t.read(1), t.read(0))) }
		}
	}
	return all
}
