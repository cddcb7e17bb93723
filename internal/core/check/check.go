package check

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/ianlancetaylor/demangle"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
)

// The queries that this package asks.
const (
	DescriptionsQuery = "check_description(Check, Severity, Summary)"
	FindingsQuery     = "finding_place(I, Check, N, Message, Variable, Role, At, Function, Position, File, Line, Column)"
)

// The columns of [FindingsQuery]. Those before roleColumn identify a finding.
const (
	instColumn = iota
	checkColumn
	operandColumn
	messageColumn
	variableColumn
	roleColumn
	atColumn
	functionColumn
	positionColumn
	fileColumn
	lineColumn
	columnColumn
)

// Unknown stands for a position, operand or line that a finding does not have.
const Unknown = -1

const defaultSeverity = "warning"

// A Description says what a check looks for.
type Description struct{ Name, Severity, Summary string }

// A Finding is one report of one check.
type Finding struct {
	Check, Severity, Message, Variable string
	Place
	Operand int
	Entity  facts.Value // the instruction
	// Origins are the instructions that cause the finding, in program order.
	Origins []Place
}

// A Place is an instruction, and where the source or else the IR has it.
type Place struct {
	Module, Function string
	Inst             int
	File             string
	Line, Column     int
	// IsWord says that Line is a word offset in a SPIR-V module.
	IsWord bool
}

// Location returns the place as an editor takes it: file:line:column, as far as those are known.
func (p Place) Location() string {
	switch {
	case p.Line == Unknown:
		return p.File
	case p.IsWord:
		return fmt.Sprintf("%s:word %d", p.File, p.Line)
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Demangled returns the function as its source names it.
func (p Place) Demangled() string { return demangle.Filter(p.Function) }

var mangledName = regexp.MustCompile(`\b_[ZR][\w$.]*[\w$]`)

// Describe returns the checks that have a description, by name.
func Describe(ctx context.Context, a *analysis.Analysis) ([]Description, error) {
	rows, err := a.Rows(ctx, analysis.Query{Text: DescriptionsQuery, Whole: true})
	if err != nil {
		return nil, err
	}
	var checks []Description
	for i := range rows.Rows {
		row := rows.Row(i)
		check := Description{Name: a.Word(row[0]), Severity: a.Word(row[1]), Summary: a.Text(row[2])}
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

// Findings returns every finding, in program order.
func Findings(ctx context.Context, a *analysis.Analysis, checks []Description) ([]Finding, error) {
	rows, err := a.Rows(ctx, analysis.Query{Text: FindingsQuery})
	if err != nil {
		return nil, err
	}
	var findings []Finding
	for i := range rows.Rows {
		row := rows.Row(i)
		name := a.Word(row[checkColumn])
		if !row[atColumn].IsEntity() {
			return nil, fmt.Errorf("a finding of %s is placed at %s, which is no instruction", name, a.Text(row[atColumn]))
		}
		// A finding's own row sorts before those of its origins.
		if i > 0 && slices.Equal(row[:roleColumn], rows.Row(i - 1)[:roleColumn]) {
			last := &findings[len(findings)-1]
			last.Origins = append(last.Origins, placeOf(a, row))
			continue
		}
		finding := Finding{
			Check: name, Severity: defaultSeverity, Place: placeOf(a, row), Entity: row[instColumn],
			Operand: number(a, row[operandColumn]), Variable: a.Text(row[variableColumn]),
			Message: mangledName.ReplaceAllStringFunc(a.Text(row[messageColumn]), func(symbol string) string { return demangle.Filter(symbol) }),
		}
		if described := Find(checks, name); described != nil {
			finding.Severity = described.Severity
		}
		findings = append(findings, finding)
	}
	return findings, a.Err()
}

func number(a *analysis.Analysis, v facts.Value) int { return int(a.Facts.Get(v).Bits) }

func placeOf(a *analysis.Analysis, row []facts.Value) Place {
	module := a.Facts.Modules()[a.Facts.ModuleOf(row[atColumn])]
	place := Place{
		Module: module.Path, Function: a.Text(row[functionColumn]), Inst: number(a, row[positionColumn]),
		File: a.Text(row[fileColumn]), Line: number(a, row[lineColumn]), Column: number(a, row[columnColumn]),
	}
	if place.File == "" {
		place.File, place.IsWord = module.Path, module.Rows("spirv_version") > 0
	}
	return place
}
