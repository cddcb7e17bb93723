// Package spirv states the facts of a SPIR-V binary, in the core predicates that LLVM IR uses and
// in those of rules/schema/spirv.mg.
//
// Every instruction is an entity, which also stands for the id that it defines: an OpFunction is the
// function, an OpLabel the block, an OpFunctionParameter the parameter. Types have entities of their own.
//
//	extract.go         Extract, and the entities
//	instructions.go    what every instruction has: its place, operands and result
//	declarations.go    capabilities, entry points, names, linkage and constants
//	types.go           types and their text
//	layout.go          sizes and offsets
//	locations.go       places in the source
//	grammar.go         Grammar, the opcode table as facts
//	internal/decode    the binary as instructions
//	internal/grammar   Khronos's grammar
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
package spirv
