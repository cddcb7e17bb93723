// Package lifter turns machine code into LLVM text. It says what the code does: its functions, what
// each takes and gives, and its frame. It never says what a value is, and it never runs anything.
//
//	lift.go        the stages, in order
//	discover.go    where functions start, and which parts belong to them
//	explore.go     a function's instructions and jump tables
//	calls.go       which functions return, what they overwrite, and callees before callers
//	translate.go   instructions to SSA
//	noreturn.go    calls that return elsewhere, but not here
//	reach.go       how far the code reaches through a pointer
//	frame.go       stack slots to values, and the rest to allocas
//	arguments.go   arguments on the stack, and variadic functions
//	liveness.go    which bits of which registers cross each call
//	prototypes.go  parameters and their widths
//	results.go     results and their widths
//	finish.go      applying the prototypes
//	data.go        global variables
//	module.go      names, faults and the text
//	image          the file format
//	machine        what an instruction set and a calling convention must supply
//	x86            x86-64 and System V
//	libc           the registers that the C library's functions use
//	ssa            the form in which functions are worked on
package lifter
