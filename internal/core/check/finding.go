package check

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/ianlancetaylor/demangle"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/core/analysis"
)

const placesQuery = "finding_place(Inst, Check, Operand, Message, Variable, Confidence, Role, Order, At, Note, Function, Position)"

// FindingsQuery names the facts that reading findings needs.
const FindingsQuery = placesQuery + ", " + analysis.LocationQuery

// The columns of placesQuery. Those before roleColumn identify a finding.
const (
	instColumn = iota
	checkColumn
	operandColumn
	messageColumn
	variableColumn
	confidenceColumn
	roleColumn
	_ // the order of a path's steps
	atColumn
	noteColumn
	functionColumn
	positionColumn
)

// Unknown stands for a position or operand that a finding does not have.
const Unknown = -1

// The confidences, from the best.
const (
	High   = "high"
	Medium = "medium"
	Low    = "low"
)

// A Finding is one report of one check.
type Finding struct {
	Check, Severity, Message, Variable string
	// Confidence is [High], [Medium] or [Low].
	Confidence string
	Place
	Operand int
	// Origins are the instructions that cause the finding, in program order.
	Origins []Place
	// Path leads from the input, through where the value was spoilt, to its use, a source line a step.
	Path []Step
	// sinks are the calls that take the size in the end, each with its callee as the note.
	sinks []Step
}

// A Step is one place on a finding's path, and what happens there.
type Step struct {
	Place
	Note string
}

// A Place is an instruction, and where the source or else the input has it.
type Place struct {
	Entity           facts.Value
	Module, Function string
	Inst             int
	source
}

// source lets a Place have the fields of a location, and still a method of that name.
type source = analysis.Location

// Location returns the place as an editor takes it: file:line:column, as far as those are known.
func (p Place) Location() string { return p.String() }

// Demangled returns the function as its source names it.
func (p Place) Demangled() string { return demangle.Filter(p.Function) }

func (p Place) sameLine(q Place) bool {
	return p.File == q.File && p.Unit == q.Unit && p.Position == q.Position && p.Function == q.Function
}

// A Request says which findings to read, and how much of each.
type Request struct {
	// Wanted chooses checks by name; nil chooses all.
	Wanted func(check string) bool
	// All adds the findings of low confidence.
	All bool
	// Paths fills [Finding.Path].
	Paths bool
	// Baseline hides the findings that it holds.
	Baseline Baseline
}

// A Result holds findings in program order.
type Result struct {
	Findings []Finding
	// Doubtful counts the findings that only [Request.All] shows.
	Doubtful int
	// Seen holds the name of each check that was computed and found something, shown or not.
	Seen map[string]bool
}

// Read evaluates the checks.
func (r Request) Read(ctx context.Context, a *analysis.Analysis, checks []Description) (Result, error) {
	if r.Wanted == nil {
		r.Wanted = func(string) bool { return true }
	}
	rows, err := a.Rows(ctx, analysis.Query{Text: placesQuery, Only: r.selection(checks)})
	if err != nil {
		return Result{}, err
	}
	findings, err := r.findingsOf(a, rows, checks)
	if err != nil {
		return Result{}, err
	}
	result := Result{Seen: map[string]bool{}}
	for _, f := range findings {
		result.Seen[f.Check] = true
	}
	findings = slices.DeleteFunc(findings, func(f Finding) bool { return !r.Wanted(f.Check) })
	for _, f := range r.Baseline.fresh(findings) {
		if f.Confidence == Low && !r.All {
			result.Doubtful++
		} else {
			result.Findings = append(result.Findings, f)
		}
	}
	return result, a.Err()
}

// selection leaves out the rules of unwanted checks, and of what is not shown of a finding.
func (r Request) selection(checks []Description) *engine.Selection {
	names := []string{"/finding", "/origin"}
	if r.Paths {
		names = append(names, "/step")
	}
	if r.Baseline.Outdated() {
		names = append(names, "/sink")
	}
	for _, check := range checks {
		if r.Wanted(check.Name) {
			names = append(names, "/"+check.Name, "/"+check.family)
		}
	}
	return &engine.Selection{
		Predicates: []string{"finding", "use_finding", "finding_origin", "finding_subject", "finding_part", "fault", "fault_step", "member_name"},
		Names:      names,
	}
}

func (r Request) findingsOf(a *analysis.Analysis, rows analysis.Answer, checks []Description) (findings []Finding, err error) {
	locations, err := locate(a, rows)
	if err != nil {
		return nil, err
	}
	for i := range rows.Rows {
		row := rows.Row(i)
		name := a.Word(row[checkColumn])
		if i == 0 || !slices.Equal(row[:roleColumn], rows.Row(i - 1)[:roleColumn]) {
			finding := Finding{
				Check: name, Severity: defaultSeverity, Confidence: a.Word(row[confidenceColumn]), Operand: number(a, row[operandColumn]),
				Variable: a.Text(row[variableColumn]), Message: demangled(a.Text(row[messageColumn])),
			}
			if !slices.Contains([]string{High, Medium, Low}, finding.Confidence) {
				return nil, fmt.Errorf("finding_confidence gives a finding of %s the confidence %s; use /high, /medium or /low", name, a.Text(row[confidenceColumn]))
			}
			if described := Find(checks, name); described != nil {
				finding.Severity = described.Severity
			}
			findings = append(findings, finding)
		}
		f, at := &findings[len(findings)-1], row[atColumn]
		place := Place{at, a.Facts.Modules()[a.Facts.ModuleOf(at)].Path, a.Text(row[functionColumn]), number(a, row[positionColumn]), locations[at]}
		switch role := a.Word(row[roleColumn]); {
		case role == "finding":
			f.Place = place
		case role == "origin":
			f.Origins = append(f.Origins, place)
		case role == "sink":
			f.sinks = append(f.sinks, Step{place, demangled(a.Text(row[noteColumn]))})
		case r.Paths:
			f.Path = extended(f.Path, Step{place, demangled(a.Text(row[noteColumn]))})
		}
	}
	return findings, nil
}

// extended adds a step to a path. What happens on one line is one step.
func extended(path []Step, step Step) []Step {
	if len(path) == 0 || !path[len(path)-1].sameLine(step.Place) {
		return append(path, step)
	}
	path[len(path)-1].Note += "; " + step.Note
	return path
}

// locate visits the places in program order, so that each module's locations are read once.
func locate(a *analysis.Analysis, rows analysis.Answer) (map[facts.Value]analysis.Location, error) {
	locations := map[facts.Value]analysis.Location{}
	for i := range rows.Rows {
		row := rows.Row(i)
		if !row[atColumn].IsEntity() {
			return nil, fmt.Errorf("a finding of %s is placed at %s, which is no instruction", a.Word(row[checkColumn]), a.Text(row[atColumn]))
		}
		locations[row[atColumn]] = analysis.Location{}
	}
	for _, at := range slices.Sorted(maps.Keys(locations)) {
		locations[at] = a.Locate(at)
	}
	return locations, nil
}

var mangledName = regexp.MustCompile(`\b_[ZR][\w$.]*[\w$]`)

func demangled(text string) string {
	return mangledName.ReplaceAllStringFunc(text, func(symbol string) string { return demangle.Filter(symbol) })
}

func number(a *analysis.Analysis, v facts.Value) int { return int(a.Facts.Get(v).Bits) }
