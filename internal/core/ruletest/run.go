package ruletest

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
)

// A Difference is a row that only the fixture's comments have, or only the rules.
type Difference struct {
	Path    string
	Line    int
	Row     string
	Missing bool
}

func (d Difference) String() string {
	kind, row := "unexpected", ""
	if d.Missing {
		kind = "missing"
	}
	if d.Row != "" {
		row = ": " + d.Row
	}
	return fmt.Sprintf("%s:%d: %s row%s", d.Path, d.Line, kind, row)
}

// Run answers the fixture's query and returns the number of rows, and how they differ from those it
// wants. The fixture's inputs and rules are added to the options, and its model replaces theirs.
func (f *Fixture) Run(ctx context.Context, options analysis.Options) (rows int, differences []Difference, err error) {
	options.Inputs = append([]string{f.Path}, f.Inputs...)
	options.Rules = slices.Concat(options.Rules, f.Rules)
	options.Model = cmp.Or(f.Model, options.Model)
	a, err := analysis.Open(ctx, options)
	if err != nil {
		return 0, nil, err
	}
	defer a.Close()
	// A fixture of the built-in rules alone may look at their private predicates.
	answer, err := a.Rows(ctx, analysis.Query{Text: f.Query, Public: len(options.Rules) > 0})
	if err != nil {
		return 0, nil, fmt.Errorf("%s:%d: %w", f.Path, f.queryLine, err)
	}
	places, err := findPlaces(ctx, a, f, f.moduleIn(a.Facts))
	if err != nil {
		return 0, nil, err
	}
	got := map[int][]string{}
	for i := range answer.Rows {
		line, text := places.place(answer.Row(i))
		got[line] = append(got[line], splitRows(text)...)
	}
	return answer.Rows, f.compare(got), nil
}

func (f *Fixture) moduleIn(program *facts.Program) int {
	own, _ := os.Stat(f.Path)
	return slices.IndexFunc(program.Modules(), func(m facts.Manifest) bool {
		info, err := os.Stat(m.Path)
		return err == nil && os.SameFile(own, info)
	})
}

func (f *Fixture) compare(got map[int][]string) []Difference {
	lines := slices.AppendSeq(slices.Collect(maps.Keys(got)), maps.Keys(f.wants))
	slices.Sort(lines)
	var differences []Difference
	for _, line := range slices.Compact(lines) {
		shown, extra := cmp.Or(line, f.queryLine), got[line]
		for _, row := range f.wants[line] {
			if i := slices.Index(extra, row); i >= 0 {
				extra = slices.Delete(extra, i, i+1)
			} else {
				differences = append(differences, Difference{Path: f.Path, Line: shown, Row: row, Missing: true})
			}
		}
		for _, row := range extra {
			differences = append(differences, Difference{Path: f.Path, Line: shown, Row: row})
		}
	}
	return differences
}
