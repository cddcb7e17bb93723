package irlog

import (
	"cmp"
	"context"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/ruletest"
	"github.com/irlog/irlog/internal/core/schema"
)

// A RuleFile is Mangle text, and the path that messages name it by.
type RuleFile struct{ Path, Text string }

// Subject returns the comment that opens the file, on one line.
func (f RuleFile) Subject() string { return schema.Summary(f.Text) }

func ruleFiles(sources []engine.Source) (files []RuleFile) {
	for _, source := range sources {
		files = append(files, RuleFile(source))
	}
	return files
}

// BuiltInRules returns the rules of a predicate, a file, a folder or a check, or every file if name is empty.
func BuiltInRules(name string) ([]RuleFile, error) {
	sources, err := schema.Rules(name)
	return ruleFiles(sources), err
}

// ReadRules reads rule files, and the .mg files in folders.
func ReadRules(paths ...string) ([]RuleFile, error) {
	sources, err := analysis.ReadRules(paths)
	return ruleFiles(sources), err
}

// Rules returns the user's rules.
func (p *Program) Rules() []RuleFile { return ruleFiles(p.analysis.Rules()) }

// SetRules replaces the user's rules, and returns their likely mistakes. After an error the old rules stay.
func (p *Program) SetRules(files []RuleFile) (warnings []string, err error) {
	if err := p.ready(everything{}); err != nil {
		return nil, err
	}
	var sources []engine.Source
	for _, file := range files {
		sources = append(sources, engine.Source(file))
	}
	old := p.analysis.Rules()
	if err := p.analysis.SetRules(sources); err != nil {
		return nil, err
	}
	warnings, err = p.analysis.Lint()
	if err = cmp.Or(err, p.analysis.Engine().Check()); err != nil {
		return nil, cmp.Or(p.analysis.SetRules(old), err)
	}
	return warnings, nil
}

// Lint returns the likely mistakes in the user's rules, which [Open] has passed to [Options.Warn].
func (p *Program) Lint() ([]string, error) { return p.analysis.Lint() }

// nothing is the question that needs no facts.
type nothing struct{}

func (nothing) queries() []string { return []string{} }

// LintRules checks the options' rules together, and returns their likely mistakes. It reads no program.
func LintRules(ctx context.Context, o Options) (warnings []string, err error) {
	o.Only, o.Warn = nothing{}, func(message string) { warnings = append(warnings, message) }
	p, err := Open(ctx, o.withoutProgram())
	if err != nil {
		return warnings, err
	}
	return warnings, cmp.Or(p.analysis.Engine().Check(), p.Close())
}

// A FixtureResult is the outcome of one fixture: an IR file whose comments hold a query and its rows.
type FixtureResult struct {
	Path string
	Rows int
	// Differences name each row that is missing or unexpected.
	Differences []string
	// Err is set if the fixture could not be run.
	Err error
}

// RunFixtures runs the fixtures at paths, or in folders, with the options' rules, and yields each result.
func RunFixtures(ctx context.Context, o Options, paths []string, yield func(FixtureResult) error) error {
	fixtures, err := ruletest.Find(paths...)
	if err != nil {
		return err
	}
	warn, warned := o.Warn, map[string]bool{}
	o.Warn = func(message string) {
		if warn != nil && !warned[message] {
			warned[message] = true
			warn(message)
		}
	}
	for _, f := range fixtures {
		rows, differences, err := f.Run(ctx, o.analysis())
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		result := FixtureResult{Path: f.Path, Rows: rows, Err: err}
		for _, d := range differences {
			result.Differences = append(result.Differences, d.String())
		}
		if err := yield(result); err != nil {
			return err
		}
	}
	return nil
}
