// Package analysis joins a program's facts, the built-in rules and the user's into one thing to ask.
//
//	analysis.go  the questions
//	open.go      gathering facts and rules from files or a database
//	uses.go      rows about uses of values
//	scope.go     --function and --module
//	text.go      how values are printed and read back
package analysis
