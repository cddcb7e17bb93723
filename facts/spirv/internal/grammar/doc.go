// Package grammar is Khronos's machine-readable description of SPIR-V: opcodes, their operands,
// enumerants, extended instruction sets and generator ids.
//
//	grammar.go   the table's types, and reading it on first use
//	grammar.tsv  the table, with its licence
//	generate/    the program that makes the table
//
// To move to a newer release, install conda-forge's spirv-headers, set SPIRV_HEADERS to its
// include/spirv folder and run go generate.
package grammar

//go:generate go run ./generate $SPIRV_HEADERS grammar.tsv
