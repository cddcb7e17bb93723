// Package lang turns Mangle text into checked rules in a flat form that is easy to evaluate.
//
//	program.go    the flat form: predicates, rules, literals and slots
//	position.go   places in rule files, and errors that show them
//	parse.go      Mangle's parser, with positions
//	quick.go      a faster parser for the built-in rules
//	library.go    the built-in rules, parsed only as far as a query needs
//	scan.go       dividing built-in files into clauses, without parsing them
//	compile.go    gathering what a query depends on
//	declare.go    declarations and packages
//	flatten.go    one clause to flat rules
//	builtins.go   the built-in functions and predicates, and their modes
//	order.go      whether every variable gets a value, in some order of premises
//	strata.go     recursion and stratification
//	cycle.go      staged recursion: cycles that run in rounds
//	stage.go      finding cycles, and taking the round out of their predicates
//	limits.go     telling rules which cycles ran to their limits
//	locality.go   what can be evaluated a module at a time
//	passes.go     how much of it is worth evaluating so
//	sorts.go      what kinds of value a column or variable can hold
//	bounds.go     named sorts
//	demand.go     pushing a query's constants into recursive rules
//	inspect.go    what the linter and the schema ask of a library
package lang
