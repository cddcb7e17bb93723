// Package extra holds, beside an ir.Module, what llir has no field for.
//
//	module.go    places in the text, newer flags, and a call's own signature
//	types.go     opaque pointers and newer types
//	values.go    constants and attributes of any LLVM version
//	metadata.go  metadata nodes, whose fields are parsed on demand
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
	Nodes     Numbered[*Node]

	adopted map[Metadata]*Node
}

// A FuncNote is what the text says of a function beyond its ir.Func.
type FuncNote struct {
	Header string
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

// Numbered maps the numbers that a text gives things, which are mostly dense, to those things.
// Its zero value is empty.
type Numbered[T comparable] struct {
	dense  []T
	sparse map[int64]T
	count  int64
}

// Get returns the item of a number, or the zero T.
func (n *Numbered[T]) Get(id int64) T {
	var zero T
	if uint64(id) < uint64(len(n.dense)) && n.dense[id] != zero {
		return n.dense[id]
	}
	return n.sparse[id]
}

// Set gives a number its item.
func (n *Numbered[T]) Set(id int64, item T) {
	n.count++
	// A lone %4000000000 must not cost gigabytes.
	if id >= int64(len(n.dense)) && id > 4096+8*n.count {
		if n.sparse == nil {
			n.sparse = map[int64]T{}
		}
		n.sparse[id] = item
		return
	}
	if missing := int(id) + 1 - len(n.dense); missing > 0 {
		n.dense = append(n.dense, make([]T, missing)...)
	}
	n.dense[id] = item
}

// Clear removes every item.
func (n *Numbered[T]) Clear() { *n = Numbered[T]{dense: n.dense[:0]} }
