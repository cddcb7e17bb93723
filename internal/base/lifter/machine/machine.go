// Package machine says what the lifter needs to know of an instruction set and of a calling convention.
package machine

import (
	"github.com/irlog/irlog/internal/base/lifter/image"
	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// A Flow says where control goes after an instruction.
type Flow uint8

// The flows.
const (
	Next   Flow = iota
	Call        // to Target and back
	Jump        // to Target
	Branch      // to Target, or on
	Return
	Halt
	Invalid // the bytes are no instruction
)

// An Inst is as much of an instruction as finding functions needs.
type Inst struct {
	At       uint64
	Target   uint64 // of a direct call, jump or branch
	Mentions uint64 // a number that may be an address, or 0
	Len      uint8
	Flow     Flow
	Indirect bool // the target is computed
	Cell     bool // the target is the word at Mentions
	Relative bool // Mentions counts from the instruction, so it is an address for certain
	Padding  bool // does nothing
}

// End returns the address after the instruction.
func (i Inst) End() uint64 { return i.At + uint64(i.Len) }

// A Machine is an instruction set.
type Machine struct {
	Triple, DataLayout string
	// Registers has the width of each register, or part of one, that is a variable of its own.
	Registers []uint8
	// Decode reads the instruction at the start of code. Its Len is at least 1.
	Decode func(code []byte, at uint64) Inst
	// NewTranslator returns one that appends to the builder's current block.
	NewTranslator func(m *image.Image, b *ssa.Builder, registers *ssa.Variables) Translator
}

// A Translator gives the instructions of one function their meaning.
type Translator interface {
	// Translate does all that the instruction at the start of code does, but to transfer control. It
	// returns the condition of a Branch, or the target of an indirect Call or Jump.
	Translate(code []byte) *ssa.Value
	// Finish connects the flags that blocks read to those that earlier blocks set. All edges must be there.
	Finish()
}

// A Register is a variable of a Machine, and its name.
type Register struct {
	Variable int
	Name     string
}

// A Convention says how functions call each other.
type Convention struct {
	Stack, FramePointer int
	Integers, Floats    []Register // for arguments, in order
	// IntegerResults and FloatResults hold a result, and then the second half of a pair.
	IntegerResults, FloatResults [2]int
	Preserved                    []int  // by a callee
	FloatCount                   int    // tells a variadic callee how many Floats are in use
	Exception                    [2]int // hold the exception and its selector at a landing pad
	// FirstStackArgument is its offset from the stack pointer on entry. Each takes a word.
	FirstStackArgument int64
	List               VariadicList
}

// A VariadicList describes va_list, and the area in which a variadic function saves its argument registers.
type VariadicList struct {
	Bytes              int64
	StackAt, SavedAt   int64 // the fields that point to the stack's arguments and to the area
	FloatsAt, PerFloat int64 // in the area; the integers come first, a word each
}
