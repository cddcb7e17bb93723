// Package decode turns a SPIR-V binary into instructions with typed operands, by the grammar.
//
//	module.go    the header, the division into instructions, and the order of functions
//	operands.go  the walk over one instruction's operands
//	literal.go   strings, and numbers as wide as their type
//	text.go      an instruction as assembly text
package decode
