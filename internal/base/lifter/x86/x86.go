// Package x86 is the x86-64 instruction set, and the System V calling convention.
//
//	x86.go       registers, and the convention
//	decode.go    x86asm, with its traps mended
//	operands.go  reading and writing operands
//	flags.go     conditions, made only when something tests them
//	integer.go   the table of integer instructions
//	vector.go    the table of SSE and AVX instructions
//	lanes.go     the shapes that its rows share
//	opaque.go    instructions that are in neither table
package x86

import (
	"slices"
	"strings"

	"github.com/irlog/irlog/internal/base/lifter/machine"
)

// The variables: the general registers, and then each vector register as four words.
const (
	rax = iota
	rcx
	rdx
	rbx
	rsp
	rbp
	rsi
	rdi
	r8
	r9
	r10
	r11
	r12
	r13
	r14
	r15
	firstVector

	vectorWords   = 4
	variableCount = firstVector + 32*vectorWords
)

func xmm(n int) int { return firstVector + n*vectorWords }

// Machine is x86-64.
var Machine = &machine.Machine{
	Triple:        "x86_64-pc-linux-gnu",
	DataLayout:    "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128",
	Registers:     slices.Repeat([]uint8{64}, variableCount),
	Decode:        summarise,
	NewTranslator: newTranslator,
}

// SystemV is the calling convention of ELF systems.
var SystemV = &machine.Convention{
	Stack: rsp, FramePointer: rbp,
	Integers:       registers("rdi rsi rdx rcx r8 r9", rdi, rsi, rdx, rcx, r8, r9),
	Floats:         registers("xmm0 xmm1 xmm2 xmm3 xmm4 xmm5 xmm6 xmm7", xmm(0), xmm(1), xmm(2), xmm(3), xmm(4), xmm(5), xmm(6), xmm(7)),
	IntegerResults: [2]int{rax, rdx}, FloatResults: [2]int{xmm(0), xmm(1)},
	Preserved:          []int{rbx, rbp, r12, r13, r14, r15},
	FloatCount:         rax,
	Exception:          [2]int{rax, rdx},
	FirstStackArgument: 8,
	List:               machine.VariadicList{Bytes: 24, StackAt: 8, SavedAt: 16, FloatsAt: 48, PerFloat: 16},
}

func registers(names string, variables ...int) (list []machine.Register) {
	for i, name := range strings.Fields(names) {
		list = append(list, machine.Register{Variable: variables[i], Name: name})
	}
	return list
}
