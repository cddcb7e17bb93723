// Package extra holds, beside an ir.Module, what llir has no field for.
//
//	module.go    places in the text, newer flags, and a call's own signature
//	types.go     opaque pointers and newer types
//	values.go    constants and attributes of any LLVM version
//	metadata.go  metadata nodes, whose fields are parsed on demand
//	tables.go    tables by number and by address
//	adopt.go     the same view of a module that llir itself built
package extra

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"
)

// MaxDepth bounds how deeply types, constants and inline metadata nest.
const MaxDepth = 1000

// A Module is llir's module and the notes beside it. A module that llir built has no notes on its
// functions.
type Module struct {
	*ir.Module
	FuncNotes map[*ir.Func]*FuncNote
	TypeLines map[*types.StructType]int
	HasCR     bool // the text has a carriage return
	Nodes     Numbered[*Node]

	adopted map[Metadata]*Node
}

// A FuncNote is what the text says of a function beyond its ir.Func.
type FuncNote struct {
	Header  string
	Defined bool // its body may not have been read yet
	// Insts has one note for each instruction and terminator, in text order.
	Insts []InstNote
}

// An InstNote is what the text says of an instruction beyond its llir struct.
type InstNote struct {
	Text      string
	Line      int
	Flags     []string        // those for which the instruction has no field, such as nneg
	Signature *types.FuncType // of a call
	Location  *Node           // the !dbg attachment
}

// PtrToAddr is the instruction ptrtoaddr. A new instruction has to embed an old one.
type PtrToAddr struct{ ir.InstPtrToInt }

// AtomicRMW is an atomicrmw with an operation of any LLVM version, such as uinc_wrap.
type AtomicRMW struct {
	ir.InstAtomicRMW
	Operation string
}
