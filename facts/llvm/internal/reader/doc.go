// Package reader parses the text of LLVM 7 to 23 into llir's ir.Module, and its function bodies into lists.
//
// [Open] reads everything but function bodies, so that every symbol and type is known. Then bodies
// are read one at a time, into memory that each takes over from the one before.
// Attributes, flags and metadata fields that it does not know are passed over. Inside the package, a
// fault unwinds by a panic, as in go/parser.
//
//	lexer.go       tokens, made on demand as slices of the text
//	skip.go        passing over groups and bodies without tokens
//	reader.go      the entry points
//	parser.go      the parser's state and errors
//	storage.go     the tables and memory that one module leaves to the next
//	module.go      top-level entities
//	types.go       types, interned so that equal types are one pointer
//	constants.go   values and constant expressions
//	attributes.go  attributes and flags
//	metadata.go    nodes, attachments and debug records
//	body.go        blocks, statements and operands
//	locals.go      the names of local values
//	arithmetic.go  instructions that compute a value from values
//	memory.go      instructions that address memory or aggregates
//	control.go     calls, terminators and exception pads
package reader
