// Package lint finds rules that are legal Mangle but probably not what their author meant. Nearly
// all such slips give an empty answer, which looks like a clean program.
//
//	lint.go       running the checks, and placing warnings
//	variables.go  variables that are used once
//	heads.go      heads that are one letter from another predicate
//	sorts.go      constants of the wrong kind, and joins of unlike columns
//	flow.go       the names that each column can hold
//	names.go      names that a column never holds
//	products.go   premises that share no variable
package lint
