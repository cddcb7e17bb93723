// Package analysis joins a program's facts, the built-in rules and the user's into one thing to ask.
//
//	analysis.go    the questions
//	open.go        gathering the rules, and choosing the facts to read
//	modules.go     gathering the modules from files or a database
//	functions.go   finding functions by name
//	warnings.go    what the rules have to say about the input
//	overflow.go    a temporary file for the facts of a large input
//	uses.go        rows about uses of values
//	location.go    where an instruction comes from
//	scope.go       --function and --module
//	lint.go        warnings about the user's rules and queries
//	text.go        how values are printed
//	type_names.go  reading a type back from its spelling
package analysis
