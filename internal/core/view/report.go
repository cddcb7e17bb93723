package view

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/input"
)

// ReportOptions say what a report holds besides the listing.
type ReportOptions struct {
	Options
	// Arguments make irlog why read the same program.
	Arguments []string
	// NoSource leaves out the lines of source files.
	NoSource bool
	Warn     func(message string)
}

// An index is what the page parses as it loads. The rest refers to its lists by number.
type index struct {
	Quick     bool              `json:"quick"`
	Functions []functionEntry   `json:"functions"`
	Findings  []findingEntry    `json:"findings"`
	Checks    map[string]string `json:"checks"` // what each looks for
	Structs   []structEntry     `json:"structs"`
	Rules     map[string]string `json:"rules"` // the source of each rule of expected_by
	Arguments []string          `json:"arguments"`
	Strings   []string          `json:"strings"`
	Types     []typeEntry       `json:"types"`
	Shapes    []shape           `json:"shapes"`
}

// A place is a function of the index, and a line of its listing.
type place [2]int

// A numbering lists each item once.
type numbering[T comparable] struct {
	numbers map[T]int
	items   []T
}

func (n *numbering[T]) of(item T) int {
	number, known := n.numbers[item]
	if !known {
		if n.numbers == nil {
			n.numbers = map[T]int{}
		}
		number, n.items = len(n.items), append(n.items, item)
		n.numbers[item] = number
	}
	return number
}

type reporter struct {
	*answers
	*explanations
	index
	strings       numbering[string]
	types         numbering[typeEntry]
	shapes        numbering[shape]
	places        map[facts.Value]place
	structNumbers map[facts.Value]int
	sources       *sources
}

// Report writes one HTML file that needs no other.
func Report(ctx context.Context, out io.Writer, source *analysis.Analysis, o ReportOptions) error {
	r := &reporter{
		explanations: &explanations{}, places: map[facts.Value]place{}, structNumbers: map[facts.Value]int{},
		index: index{
			Quick: o.Quick, Functions: []functionEntry{}, Findings: []findingEntry{}, Checks: map[string]string{},
			Structs: []structEntry{}, Arguments: append([]string{}, o.Arguments...),
		},
	}
	o.paths = true
	var err error
	if r.answers, err = ask(ctx, source, o.Options, r.explanations.questions(o.Options)...); err != nil {
		return err
	}
	if !o.NoSource {
		r.sources = &sources{root: input.Root(source.Root()), warn: o.Warn, lines: map[sourceFile][]string{}}
	}
	var functions []*function
	for module := range source.Facts.Len() {
		some, err := r.listing(module)
		if err != nil {
			return err
		}
		functions = append(functions, some...)
	}
	// A reason may lead to any function or struct, so all have their numbers before any is written.
	structs := r.numberStructs()
	for _, f := range functions {
		r.addFunction(f)
	}
	c := content{Title: r.title(), Bodies: make([]body, len(functions))}
	for i, f := range functions {
		if err := ctx.Err(); err != nil {
			return err
		}
		r.fillBody(c.Bodies, i, f)
		r.addFindings(f)
	}
	c.Uses = r.addStructs(structs)
	r.Rules = r.ruleSources()
	r.Strings, r.Types, r.Shapes = r.strings.items, r.types.items, r.shapes.items
	c.Index = r.index
	if err := source.Err(); err != nil {
		return err
	}
	return c.write(out)
}

func (r *reporter) title() string {
	var modules []string
	for _, f := range r.Functions {
		modules = append(modules, f.Module)
	}
	switch modules = slices.Compact(modules); len(modules) {
	case 0:
		return "no functions"
	case 1:
		return modules[0]
	}
	return fmt.Sprintf("%s and %d more", modules[0], len(modules)-1)
}
