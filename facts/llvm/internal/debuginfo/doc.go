// Package debuginfo states the relations of rules/schema/debug.mg from DI* metadata.
//
// It reads only the nodes that a function, variable or compile unit leads to. Debug info is advice:
// a type that is malformed, cyclic or too deep counts as unknown, and what has it gets no row.
//
//	entry.go        the fields of a node, parsed once
//	identity.go     the hashes by which modules agree that two types are one
//	types.go        nodes as C types
//	definitions.go  the members of structs, unions and enums
//	variables.go    functions, globals and variable records
package debuginfo
