package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/irlog/irlog/internal/core/analysis"
)

// DescriptionsQuery lists the checks that have a description.
const DescriptionsQuery = "described_check(Check, Severity, Summary, Help, Family)"

const defaultSeverity = "warning"

// A Description says what a check looks for.
type Description struct {
	Name, Severity, Summary string
	// Help says why the fault matters and how to mend it. It may be empty.
	Help string
	// family names the rules that the check shares with others.
	family string
}

// Describe returns the checks that have a description, by name.
func Describe(ctx context.Context, a *analysis.Analysis) ([]Description, error) {
	rows, err := a.Rows(ctx, analysis.Query{Text: DescriptionsQuery, Whole: true})
	if err != nil {
		return nil, err
	}
	var checks []Description
	for i := range rows.Rows {
		row := rows.Row(i)
		check := Description{Name: a.Word(row[0]), Severity: a.Word(row[1]), Summary: a.Text(row[2]), Help: a.Text(row[3]), family: a.Word(row[4])}
		if !slices.Contains([]string{"error", "warning", "note"}, check.Severity) {
			return nil, fmt.Errorf("check_description gives %s the severity %s; use /error, /warning or /note", check.Name, a.Text(row[1]))
		}
		if Find(checks, check.Name) != nil {
			return nil, fmt.Errorf("check_description describes %s twice, as a name and as a string", check.Name)
		}
		checks = append(checks, check)
	}
	slices.SortFunc(checks, func(x, y Description) int { return strings.Compare(x.Name, y.Name) })
	return checks, nil
}

// Find returns the description of a check, or nil.
func Find(checks []Description, name string) *Description {
	if i := slices.IndexFunc(checks, func(d Description) bool { return d.Name == name }); i >= 0 {
		return &checks[i]
	}
	return nil
}
