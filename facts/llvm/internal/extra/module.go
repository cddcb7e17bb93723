// Package extra holds, beside an ir.Module, what llir has no field for.
//
//	module.go    places in the text
//	body.go      the code of a function, with every instruction in one form
//	types.go     opaque pointers and newer types
//	values.go    constants and attributes of any LLVM version
//	metadata.go  metadata nodes, whose fields are parsed on demand
//	tables.go    tables by number and by address
//	slab.go      memory that passes from one module to the next
//	adopt.go     the same view of a module that llir itself built
package extra

import "github.com/llir/llvm/ir"

// MaxDepth bounds how deeply types, constants and inline metadata nest.
const MaxDepth = 1000

// A Module is llir's module and the notes beside it.
type Module struct {
	*ir.Module
	Nodes Numbered[*Node]

	// Text is what the module was read from. The rest is unset if llir built it.
	Text      string
	FromText  bool
	HasCR     bool       // the text has a carriage return
	FuncNotes []FuncNote // for each of Funcs
	TypeStart []int      // the offset in the text of each of TypeDefs

	adopted map[Metadata]*Node
}

// A FuncNote is what the text says of a function beyond its ir.Func.
type FuncNote struct {
	Header  string
	Defined bool
}
