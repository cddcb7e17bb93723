package model

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// maxShown bounds the errors, and the warnings, that are spelt out: one cause can make thousands.
const maxShown = 20

type place struct{ line, column int }

func placeOf(n *yaml.Node) place { return place{n.Line, n.Column} }

type fault struct {
	at    place
	cause string
}

// faults collects what is wrong with one file.
type faults struct {
	path             string
	errors, warnings []fault
}

func (f *faults) fail(at place, format string, args ...any) {
	f.errors = append(f.errors, fault{at, fmt.Sprintf(format, args...)})
}

func (f *faults) warn(at place, format string, args ...any) {
	f.warnings = append(f.warnings, fault{at, fmt.Sprintf(format, args...)})
}

func (f *faults) failed() bool { return len(f.errors) > 0 }

func (f *faults) err() error { return errors.New(strings.Join(f.describe(f.errors, "errors"), "\n")) }

// describe returns a line for each fault, in the order of the file.
func (f *faults) describe(list []fault, noun string) []string {
	slices.SortStableFunc(list, func(a, b fault) int {
		return cmp.Or(cmp.Compare(a.at.line, b.at.line), cmp.Compare(a.at.column, b.at.column))
	})
	// A fault under an anchor is met once for each alias.
	list = slices.Compact(list)
	var lines []string
	for _, one := range list[:min(len(list), maxShown)] {
		where := f.path
		for _, n := range []int{one.at.line, one.at.column} {
			if n > 0 {
				where += fmt.Sprint(":", n)
			}
		}
		lines = append(lines, where+": "+one.cause)
	}
	if len(list) > maxShown {
		lines = append(lines, fmt.Sprintf("%s: and %d more %s", f.path, len(list)-maxShown, noun))
	}
	return lines
}

// choices lists the keys of a table, for a message.
func choices[K ~string, V any](table map[K]V) string {
	var names []string
	for _, key := range slices.Sorted(maps.Keys(table)) {
		names = append(names, string(key))
	}
	return strings.Join(names, ", ")
}
