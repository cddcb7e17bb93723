// Package shell is the interactive prompt: queries, rules and proofs over a program that stays loaded.
//
//	shell.go     reading entries and running them, one at a time
//	entry.go     where an entry ends, and whether it is a rule or a query
//	commands.go  why, load, reload and the other commands
//	terminal.go  line editing, history and completion
package shell
