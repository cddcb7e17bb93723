// Package emit has one function for each stored predicate, with which extractors state facts.
// It is generated from rules/schema, so a predicate is declared once and a wrong arity does not compile.
package emit

//go:generate go run ./generate ../../../rules/schema .
