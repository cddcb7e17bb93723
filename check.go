package irlog

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/irlog/irlog/internal/base/suggest"
	"github.com/irlog/irlog/internal/core/check"
)

// A Check is one kind of finding.
type Check struct{ Name, Severity, Summary string }

// Checks lists the built-in checks, and those that the options' rules describe. It reads no program.
func Checks(ctx context.Context, o Options) (checks []Check, err error) {
	o.Only = Query(check.DescriptionsQuery)
	p, err := Open(ctx, o.withoutProgram())
	if err != nil {
		return nil, err
	}
	described, err := check.Describe(ctx, p.analysis)
	for _, d := range described {
		checks = append(checks, Check{d.Name, d.Severity, d.Summary})
	}
	return checks, cmp.Or(err, p.Close())
}

// CheckOptions are the flags of irlog check.
type CheckOptions struct {
	// Only, unless it is empty, names the checks to run. Skip names those to leave out.
	Only, Skip []string
	// Baseline, if set, hides the findings that it holds.
	Baseline *Baseline
	// All adds the findings of low confidence.
	All bool
	// Paths fills [Finding.Path], which [Findings.WriteSARIF] writes as a code flow.
	Paths bool
}

func (CheckOptions) queries() []string { return []string{check.DescriptionsQuery, check.FindingsQuery} }

// A Baseline is a set of known findings.
type Baseline struct{ known check.Baseline }

// ReadBaseline reads what [Findings.WriteBaseline] has written.
func ReadBaseline(path string) (*Baseline, error) {
	known, err := check.ReadBaseline(path)
	if err != nil {
		return nil, err
	}
	return &Baseline{known}, nil
}

// A Finding is one report of one check.
type Finding struct {
	Check, Severity, Message string
	Place
	// Operand is -1 if the finding is about the whole instruction.
	Operand int
	// Variable is the source's name for the value, if that is known.
	Variable string
	// Origins are the instructions that cause the finding, in program order.
	Origins []Place
	// Confidence is "high" if input reaches the fault, "medium" if an outside caller's argument or
	// a parsed number does, and "low" if the analysis merely lost track of the value.
	Confidence string
	// Path leads from the input, through where the value was spoilt, to its use; see [CheckOptions.Paths].
	Path []PathStep
}

// A PathStep is one source line on the path of a finding, and what happens there.
type PathStep struct {
	Place
	Note string
}

// A Place is an instruction.
type Place struct {
	Module string
	// Function is the symbol, and Demangled its name in the source.
	Function, Demangled string
	Inst                int
	// Location is file:line:column in the source, or else in the IR, as far as those are known.
	Location string
}

func placeOf(p check.Place) Place {
	return Place{p.Module, p.Function, p.Demangled(), p.Inst, p.Location()}
}

// Findings are the result of running checks.
type Findings struct {
	// List is in program order.
	List []Finding
	// Doubtful counts the findings of low confidence that were left out.
	Doubtful int

	root   string
	checks []check.Description
	found  []check.Finding
}

// Check runs the built-in checks and the user's.
func (p *Program) Check(ctx context.Context, o CheckOptions) (*Findings, error) {
	if err := p.ready(o); err != nil {
		return nil, err
	}
	checks, result, err := p.chosenFindings(ctx, o)
	if err != nil {
		return nil, err
	}
	findings := &Findings{Doubtful: result.Doubtful, root: p.analysis.Root(), checks: checks, found: result.Findings}
	for _, f := range result.Findings {
		finding := Finding{
			Check: f.Check, Severity: f.Severity, Message: f.Message, Place: placeOf(f.Place), Operand: f.Operand, Variable: f.Variable,
			Confidence: f.Confidence,
		}
		for _, origin := range f.Origins {
			finding.Origins = append(finding.Origins, placeOf(origin))
		}
		for _, step := range f.Path {
			finding.Path = append(finding.Path, PathStep{placeOf(step.Place), step.Note})
		}
		findings.List = append(findings.List, finding)
	}
	return findings, nil
}

func (o CheckOptions) wants(name string) bool {
	return !slices.Contains(o.Skip, name) && (len(o.Only) == 0 || slices.Contains(o.Only, name))
}

func (p *Program) chosenFindings(ctx context.Context, o CheckOptions) (checks []check.Description, result check.Result, err error) {
	if checks, err = check.Describe(ctx, p.analysis); err != nil {
		return nil, result, err
	}
	var known []string
	for _, described := range checks {
		known = append(known, described.Name)
	}
	undescribed := slices.DeleteFunc(slices.Concat(o.Only, o.Skip), func(name string) bool { return slices.Contains(known, name) })
	if len(undescribed) > 0 && len(p.analysis.Rules()) == 0 {
		return nil, result, fmt.Errorf("no check is named %q%s; irlog check --list shows them", undescribed[0], suggest.Nearest(undescribed[0], known))
	}
	request := check.Request{Wanted: o.wants, All: o.All, Paths: o.Paths}
	if o.Baseline != nil {
		if request.Baseline = o.Baseline.known; request.Baseline.Outdated() {
			p.warn("the baseline is from an earlier release, and its entries hide every finding that reaches their call, new ones too; " +
				"write it again with --write-baseline")
		}
	}
	if result, err = request.Read(ctx, p.analysis, checks); err != nil {
		return nil, result, err
	}
	// A user's check needs no description, so only its findings can show that it exists.
	for _, name := range undescribed {
		if !result.Seen[name] {
			p.warn(fmt.Sprintf("no check_description and no finding has the name %q%s", name, suggest.Nearest(name, known)))
		}
	}
	return slices.DeleteFunc(checks, func(d check.Description) bool { return !o.wants(d.Name) }), result, nil
}

// WriteSARIF writes the findings as SARIF 2.1.0, from a tool of the given version.
func (f *Findings) WriteSARIF(out io.Writer, version string) error {
	return check.WriteSARIF(out, version, f.root, f.checks, f.found)
}

// WriteBaseline writes the baseline that hides the findings.
func (f *Findings) WriteBaseline(out io.Writer) error {
	text, err := check.BaselineText(f.found)
	if err == nil {
		_, err = out.Write(text)
	}
	return err
}
