package lint

import (
	"slices"

	"github.com/irlog/irlog/engine/internal/lang"
)

// descriptors are Mangle's, and then irlog's.
var descriptors = []string{
	"arg", "deferred", "desugared", "doc", "extensional", "external", "fundep", "merge", "mode", "name", "private", "reflects", "synthetic", "temporal",
	"extends", "sort", "staged", "unique",
}

// builtInDescriptors mean something in built-in rules only.
var builtInDescriptors = []string{"extensible", "limits", "open", "shared", "warns", "whole"}

// checkDescriptors finds the descriptors that have no effect, which Mangle allows.
func (l *linter) checkDescriptors(decl *lang.Decl) {
	keys := 0
	for _, descr := range decl.Descr {
		name := descr.Predicate.Symbol
		at := locate(decl.Pos, name)
		switch {
		case slices.Contains(builtInDescriptors, name):
			if !l.BuiltIn {
				l.warn(at, "%s() has no effect outside the built-in rules", name)
			}
		case !slices.Contains(descriptors, name):
			l.warn(at, "the descriptor %s is unknown, and has no effect%s", name, didYouMean(lang.Nearest(name, descriptors)))
		case name == "unique" && len(descr.Args) != 1:
			l.warn(at, "this has no effect; write the key as one list, such as unique([A, B])")
		case name == "unique":
			if keys++; keys > 1 {
				l.warn(at, "only the first unique key of a predicate is checked")
			}
		case name == "mode" && len(decl.Modes()) == 0:
			l.warn(at, `this has no effect; write "+", "-" or "?" for each column`)
		case name == "fundep" && len(decl.FunDeps()) == 0:
			l.warn(at, "this has no effect; write two lists of columns, such as fundep([Key], [Value])")
		case name == "merge":
			if _, with := decl.MergePredicate(); with.Symbol == "" {
				l.warn(at, `this has no effect; write a list of one column and a predicate in quotes, such as merge([Value], "least")`)
			}
		}
	}
}
