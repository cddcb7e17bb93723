// Package llvm states the facts of an LLVM module: those of rules/schema/program.mg, ir_types.mg,
// llvm.mg and debug.mg. [Read] takes text, and [Extract] a module that was built with llir.
//
//	extract.go       the entry points, and a module's symbols
//	function.go      parameters, blocks and instructions
//	flatten.go       the body of one of llir's functions, in the form that the reader gives
//	shape.go         the opcode, operands and flags of each of llir's instructions
//	types.go         IR types, their sizes, and the offsets of getelementptr
//	constants.go     constants and constant expressions
//	metadata.go      attachments and source locations
//	revng.go         rev.ng's tags, links to its model, and type strings
//	lifted.go        the addresses and faults in the text that irlog lift prints
//	debug.go         debug records and attachments, passed on to internal/debuginfo
//	internal/reader  text to llir's ir.Module, and a body at a time
//	internal/extra   what llir has no field for
//	internal/layout  data layout strings
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open, which takes files and llir modules.
package llvm
