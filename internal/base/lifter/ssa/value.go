// Package ssa is the lifter's working form of a function. It knows no machine and no types: a value
// is a string of bits, and becomes an integer, a float or a pointer only as it is printed.
//
//	value.go      values, blocks and functions
//	build.go      making values
//	fold.go       algebraic identities, applied as values are made and again by Simplify
//	variables.go  registers and frame slots to SSA values
//	simplify.go   the passes that tidy a function
//	narrow.go     how many bits of each value are used, and dropping the rest
//	switches.go   jump tables to switches
//	fill.go       fills of memory
//	forms.go      which LLVM type holds each value
//	print.go      LLVM text
package ssa

import (
	"cmp"
	"slices"
)

// An Op says how a value is computed from its Args and Aux.
type Op uint8

// Leaves belong to no block, and equal ones are one value.
const (
	Const   Op = iota // Aux, extended by its sign
	Undef             // what a register holds when nothing has set it
	Param             // what the caller left in place Aux
	Saved             // the caller's own value of register Aux, which must be handed back
	Frame             // the stack pointer on entry, plus Aux
	Address           // the virtual address Aux
	Import            // the address of import Aux
	Canary            // the stack protector's secret
	Alias             // Args[0]
)

// Operations without effects. Those that LLVM has mean what they mean there.
const (
	Phi Op = Alias + 1 + iota
	Add
	Sub
	Mul
	And
	Or
	Xor
	Shl
	LShr
	AShr
	UDiv
	SDiv
	URem
	SRem
	ZExt
	SExt
	Extract // the bits of Args[0] from Aux up
	Insert  // Args[0], with Args[1] in place of its bits from Aux up
	Concat  // Args[0] above Args[1], which is as wide
	Select
	ICmp // Aux is a Predicate
	FCmp // Aux is a set of Outcomes
	FAdd
	FSub
	FMul
	FDiv
	FNeg
	IntToFloat
	FloatToInt
	FloatToFloat
	Intrinsic // Aux is a Builtin
	Load
	Alloca  // Args[0] bytes of stack, aligned to Aux
	Result  // result Aux of the call or landing pad Args[0]
	Unknown // a further output of an Opaque instruction
)

// Operations with effects.
const (
	Store       Op = Unknown + 1 + iota // Args[1] to the address Args[0]
	Atomic                              // applies the Op in Aux (Store to exchange) at Args[0], and gives the old content
	CompareSwap                         // stores Args[2] at Args[0] if that holds Args[1], and gives the old content
	Fence
	CopyBytes // Args[2] bytes from Args[1] to Args[0]
	Fill      // Args[2] bytes from Args[0] up, with copies of Args[1]
	StartList // fills the va_list at Args[0]
	Trap
	Call    // Args[0], with the other Args
	Opaque  // an instruction with no semantics
	Landing // where an exception arrives
	Keep    // marks Args[0] as used, and does nothing
)

// A Predicate is a comparison of integers. Flipping its lowest bit negates it.
type Predicate int64

// The predicates.
const (
	Eq Predicate = iota
	Ne
	Ult
	Uge
	Ule
	Ugt
	Slt
	Sge
	Sle
	Sgt
)

var mirrored = [...]Predicate{Eq: Eq, Ne: Ne, Ult: Ugt, Uge: Ule, Ule: Uge, Ugt: Ult, Slt: Sgt, Sge: Sle, Sle: Sge, Sgt: Slt}

// Outcomes are the results of comparing two floats for which an FCmp is true.
type Outcomes int64

// The outcomes, numbered as in LLVM.
const (
	Equal Outcomes = 1 << iota
	Greater
	Less
	Unordered
	AnyOutcome = Equal | Greater | Less | Unordered
)

// A Builtin is one of LLVM's intrinsic functions.
type Builtin int64

// The builtins. Those from Sqrt on work on floats.
const (
	ByteSwap Builtin = iota
	CountOnes
	LeadingZeros
	TrailingZeros
	FunnelLeft
	FunnelRight
	ThreadPointer
	Sqrt
	Abs
	Nearest
	Floor
	Ceil
	Truncate
	FusedMulAdd
)

// A Value is a leaf or an instruction.
type Value struct {
	Op   Op
	Bits uint8 // 0 if there is no result
	Need uint8 // how many of the low bits are used
	Note Notes
	// Origin is set by [Variables.Seal] on what [Variables.Peek] returned.
	Origin Origins
	form   Form  // as it is printed
	wanted uint8 // the other forms in which it is used, as a set
	ID     int32 // below [Func.Values]
	Aux    int64
	At     uint64 // the address of the machine instruction
	Args   []*Value
	Target *Target // of Call, Opaque and Unknown
	inline [2]*Value
}

// Notes record how the machine code came by a value.
type Notes uint8

// The notes.
const (
	Floating Notes = 1 << iota // moved by an instruction for floats
	Pushed                     // a Store that is a push
	assigned                   // an Alias that stands for one write to a variable
	read                       // a write to a variable that an instruction reads
)

// A Target is what a call needs to be printed.
type Target struct {
	Name    string // of an opaque instruction
	Forms   []Form // of the arguments
	Named   int    // how many arguments come before "..."; -1 if there is none
	Results []Type
}

// Resolved returns the value that v stands for.
func (v *Value) Resolved() *Value {
	end := v
	for end.Op == Alias {
		end = end.Args[0]
	}
	for v.Op == Alias {
		v, v.Args[0] = v.Args[0], end
	}
	return end
}

// Arg returns an operand, resolved.
func (v *Value) Arg(i int) *Value { return v.Args[i].Resolved() }

// Become makes v stand for another value.
func (v *Value) Become(other *Value) { v.Reset(Alias, 0, other) }

// Reset gives v another operation, and keeps its width and its users.
func (v *Value) Reset(op Op, aux int64, args ...*Value) {
	v.Op, v.Aux, v.Args = op, aux, append(v.inline[:0], args...)
}

// Is reports whether v is the constant n.
func (v *Value) Is(n int64) bool { return v.Op == Const && v.Aux == extend(n, v.Bits) }

// Unsigned returns a constant of up to 64 bits, extended by zeros.
func (v *Value) Unsigned() uint64 { return uint64(v.Aux) & mask(v.Bits) }

// HasEffect reports whether v must stay although nothing uses it.
func (v *Value) HasEffect() bool { return v.Op >= Store }

func mask(bits uint8) uint64 { return 1<<bits - 1 }

func extend(n int64, bits uint8) int64 {
	unused := 64 - min(bits, 64)
	return n << unused >> unused
}

// An Exit is how a block ends.
type Exit uint8

// The exits.
const (
	Unreachable Exit = iota
	Jump
	Branch // to Succs[0] if Args[0], else Succs[1]
	Switch // by Args[0] and Cases; Succs[0] is the default
	Invoke // the last value is a call, which goes on at Succs[0] or unwinds to Succs[1]
	Return // Args
)

// A Case is one arm of a Switch.
type Case struct {
	Value int64
	To    *Block
}

// A Block is a basic block. No block is listed twice among the Succs or Preds of another.
type Block struct {
	Index        int // in Func.Blocks
	At, ExitAt   uint64
	Phis, Values []*Value
	Preds, Succs []*Block
	Exit         Exit
	Args         []*Value
	Cases        []Case
}

// Link adds an edge, unless it is there.
func (b *Block) Link(to *Block) {
	if !slices.Contains(b.Succs, to) {
		b.Succs, to.Preds = append(b.Succs, to), append(to.Preds, b)
	}
}

// Unlink removes an edge, and the operands that phis take from it.
func (b *Block) Unlink(to *Block) {
	from := slices.Index(to.Preds, b)
	to.Preds = slices.Delete(to.Preds, from, from+1)
	for _, phi := range to.Phis {
		if phi.Op == Phi {
			phi.Args = slices.Delete(phi.Args, from, from+1)
		}
	}
	b.Succs = slices.DeleteFunc(b.Succs, func(s *Block) bool { return s == to })
}

// takeExit moves the end of another block, with its edges, to this one.
func (b *Block) takeExit(from *Block) {
	b.Exit, b.ExitAt, b.Args, b.Cases, b.Succs = from.Exit, from.ExitAt, from.Args, from.Cases, from.Succs
	for _, s := range b.Succs {
		s.Preds[slices.Index(s.Preds, from)] = b
	}
	from.Exit, from.Args, from.Cases, from.Succs = Unreachable, nil, nil, nil
}

// A Func is the body of a function. Blocks[0] is the entry, to which nothing jumps.
type Func struct {
	Blocks []*Block
	Values int32 // how many have been made
	// Constant gives the content of memory that never changes, or nil. It may be nil.
	Constant func(f *Func, address uint64, bits uint8) *Value
	// Absolute says that addresses are the same on every run, so that a part of one is a constant.
	Absolute bool
	// Partial says that edges are still missing, so that no branch is folded.
	Partial bool

	leaves       map[leaf]*Value
	room, budget int
}

type leaf struct {
	aux  int64
	kind uint64 // op and bits, without padding so that it hashes fast
}

// TooComplex is what a function panics with when it has used up its budget.
type TooComplex struct{}

// NewFunc returns an empty function. Its size, in machine instructions, bounds its values and the
// steps of those passes that are not linear.
func NewFunc(size int) *Func {
	const values, valuesEach, steps, stepsEach = 1 << 20, 32, 200_000, 2000
	return &Func{leaves: map[leaf]*Value{}, room: values + valuesEach*size, budget: steps + stepsEach*size}
}

// Spend takes steps from the budget.
func (f *Func) Spend(steps int) {
	if f.budget -= steps; f.budget < 0 {
		panic(TooComplex{})
	}
}

// NewBlock adds an empty block.
func (f *Func) NewBlock(at uint64) *Block {
	b := &Block{Index: len(f.Blocks), At: at, ExitAt: at}
	f.Blocks = append(f.Blocks, b)
	return b
}

func (f *Func) newValue(op Op, bits uint8, aux int64, at uint64, args ...*Value) *Value {
	if f.Spend(1 + len(args)); int(f.Values) > f.room {
		panic(TooComplex{})
	}
	v := &Value{Bits: bits, At: at, ID: f.Values}
	v.Reset(op, aux, args...)
	f.Values++
	return v
}

// NewPhi adds a phi, as yet without operands.
func (f *Func) NewPhi(b *Block, bits uint8) *Value {
	f.Spend(4 * len(b.Preds))
	phi := f.newValue(Phi, bits, 0, b.At)
	b.Phis = append(b.Phis, phi)
	return phi
}

// Leaf returns the leaf with these fields.
func (f *Func) Leaf(op Op, bits uint8, aux int64) *Value {
	key := leaf{aux, uint64(op)<<8 | uint64(bits)}
	v := f.leaves[key]
	if v == nil || v.Op != op {
		v = f.newValue(op, bits, aux, 0)
		f.leaves[key] = v
	}
	return v
}

// Leaves returns the leaves of one kind that have been made, in the order of their Aux.
func (f *Func) Leaves(op Op) []*Value {
	var found []*Value
	for _, v := range f.leaves {
		if v.Op == op {
			found = append(found, v)
		}
	}
	slices.SortFunc(found, func(a, b *Value) int { return cmp.Or(cmp.Compare(a.Aux, b.Aux), cmp.Compare(a.Bits, b.Bits)) })
	return found
}

// Const returns the low bits of n.
func (f *Func) Const(bits uint8, n int64) *Value { return f.Leaf(Const, bits, extend(n, bits)) }

// Undef returns a value that may be anything.
func (f *Func) Undef(bits uint8) *Value { return f.Leaf(Undef, bits, 0) }

// All yields each instruction, phis included, with its block.
func (f *Func) All(yield func(*Block, *Value) bool) {
	for _, b := range f.Blocks {
		for _, list := range [...][]*Value{b.Phis, b.Values} {
			for _, v := range list {
				if v.Op != Alias && !yield(b, v) {
					return
				}
			}
		}
	}
}
