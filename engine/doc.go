// Package engine answers queries over facts by Mangle rules, and says why. It knows nothing of IR.
// Other programs need only its [Proof]; the root package has the rest of the API, also for plain Mangle.
//
//	engine.go     an engine: its rules, facts and limits
//	library.go    built-in rules
//	query.go      running a query, and ordering its rows
//	kept.go       answers that are kept from one process to the next
//	warnings.go   the warnings that bear on a query
//	columns.go    the columns of a predicate
//	why.go        proofs
//	factsfile.go  rows from tab-separated files
//	lint.go       warnings about rules
//	schema.go     the columns, comments and source of predicates
//
// The work is done by the packages below it:
//
//	internal/lang      parses and checks rules, and puts them in a normal form
//	internal/eval      evaluates them
//	internal/relation  stores their rows
//	internal/term      built-in functions and predicates
//	internal/proof     explains a row, or the want of one
//	internal/oracle    evaluates them on Mangle's own engine instead
//	internal/lint      finds likely mistakes
package engine
