package irlog

import (
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/llir/llvm/ir"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm"
	"github.com/irlog/irlog/internal/core/analysis"
)

// Options say what to analyse: Inputs and IR, or else DB. The rest are the command line's flags.
type Options struct {
	// Inputs are files, or folders of them.
	Inputs []string
	// IR holds modules that are in memory, by the path that is to name each.
	IR map[string]*ir.Module
	DB string

	Model string
	// Rules are rule files, or folders of them.
	Rules       []string
	Functions   []string
	Modules     []string
	NoDebugInfo bool
	// Warn, if set, gets what is doubtful but no error.
	Warn func(message string)

	// Origin overrides how every module is taken to have been made: "compiled" by a compiler, "lifted"
	// if addresses are integers in it, or "machine" if it was also lifted from machine code.
	Origin string
	// Quick leaves out what needs the whole program: recovered types, and the findings and structs of the views.
	Quick bool
	// Only, if set, is the one question that will be asked. The inputs are then read faster and
	// in less memory, and a question that needs other facts is an error.
	Only Question
	// Empty opens a program of no modules, for questions about the rules alone.
	Empty bool
	// Bare is Empty without the built-in rules: plain Mangle.
	Bare bool
	// FactsDir holds PREDICATE.facts, tab-separated, for predicates that Rules declare.
	FactsDir string
	// Mangle evaluates on Mangle's own engine, as a second opinion.
	Mangle bool
	// Jobs is the number of threads; 0 means one for each core.
	Jobs int
	// MemoryLimit stops an evaluation once the heap has so many bytes; 0 means no limit.
	MemoryLimit uint64
	// Profile makes [Program.Costs] work.
	Profile bool
	// Fresh derives everything anew, and neither reads nor writes the results that DB keeps.
	Fresh bool
	// KeptLimit bounds the bytes of those results; 0 means 1 GiB, or four times the facts if that is more.
	KeptLimit int64
	// Stdin is read for the input "-"; nil means the process's own.
	Stdin io.Reader
	// Progress shows a progress bar, if it is a terminal.
	Progress io.Writer
}

// A Question is the argument of one of [Program]'s methods, such as a [TypeOptions] or a [Query].
type Question interface {
	// queries returns the texts that answering it will ask, or nil if they may be any.
	queries() []string
}

func (o Options) analysis() analysis.Options {
	options := analysis.Options{
		Inputs: orNil(o.Inputs), DB: o.DB, Model: o.Model, Rules: o.Rules, FactsDir: o.FactsDir,
		Functions: orNil(o.Functions), Modules: orNil(o.Modules), NoDebugInfo: o.NoDebugInfo, Origin: o.Origin, Bare: o.Bare,
		Mangle: o.Mangle, Workers: o.Jobs, MemoryLimit: o.MemoryLimit, Profile: o.Profile,
		NoRecovery: o.Quick, Fresh: o.Fresh, KeptLimit: o.KeptLimit,
		Stdin: o.Stdin, Progress: o.Progress, Warn: o.Warn,
	}
	if o.Only != nil {
		options.Queries = o.Only.queries()
	}
	if o.Empty {
		options.Extracted = []*facts.Module{}
	}
	return options
}

func orNil(items []string) []string { return append([]string(nil), items...) }

// withoutProgram keeps the rules and the limits.
func (o Options) withoutProgram() Options {
	o.Inputs, o.IR, o.DB, o.Functions, o.Modules, o.Empty = nil, nil, "", nil, nil, true
	return o
}

// A Program is ready for questions. It is not safe for concurrent use.
type Program struct {
	analysis *analysis.Analysis
	options  *Options // a pointer, so that Programs can be compared
}

// Open reads a program and the rules.
func Open(ctx context.Context, o Options) (*Program, error) {
	switch hasInputs, hasDB := len(o.Inputs)+len(o.IR) > 0, o.DB != ""; {
	case (o.Empty || o.Bare) && (hasInputs || hasDB):
		return nil, errors.New("an empty or bare program takes neither inputs nor a database")
	case !o.Empty && !o.Bare && hasInputs == hasDB:
		return nil, errors.New("give either inputs or a database")
	}
	options := o.analysis()
	for _, path := range slices.Sorted(maps.Keys(o.IR)) {
		b := facts.NewBuilder(path, nil)
		if err := llvm.Extract(b, o.IR[path]); err != nil {
			return nil, err
		}
		options.Extracted = append(options.Extracted, b.Finish())
	}
	a, err := analysis.Open(ctx, options)
	if err != nil {
		return nil, err
	}
	o.IR = nil // the facts are all that is needed of it
	return &Program{a, &o}, nil
}

// Close releases the database, if there is one.
func (p *Program) Close() error { return p.analysis.Close() }

// Keep makes what one question derives stay for the next, at the price of memory.
func (p *Program) Keep() { p.analysis.Keep() }

// ready fails if the facts that a question needs were not read.
func (p *Program) ready(q Question) error {
	if !p.analysis.CanAnswer(q.queries()) {
		return errors.New("the program was opened for another question only, and lacks the facts for this one; leave Options.Only unset")
	}
	return nil
}

func (p *Program) warn(message string) {
	if p.options.Warn != nil {
		p.options.Warn(message)
	}
}

// A RuleCost is what one rule has cost in one query.
type RuleCost struct {
	Place, Predicate string
	Time             time.Duration // summed over modules that ran side by side
	Rows, Runs       int64
	ByModule         bool
	Plan             string // for the largest tables that it met
}

// Costs returns the rules that have run, the slowest first, if [Options.Profile] is set.
func (p *Program) Costs() (costs []RuleCost) {
	for _, c := range p.analysis.Engine().Costs() {
		costs = append(costs, RuleCost{c.Place, c.Predicate, c.Time, c.Rows, c.Runs, c.ByModule, c.Plan})
	}
	return costs
}
