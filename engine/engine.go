package engine

import (
	"cmp"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/irlog/irlog/engine/internal/eval"
	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/engine/internal/term"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/kept"
)

// A Source is the text of a rule file.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Source struct {
	Path string
	Text string
}

// A Notation is how the values that Mangle has no syntax for are written: entities and types.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Notation interface {
	// Spell returns the text of an entity, a type or a message, and "" for any other value.
	Spell(facts.Value) string
	IsType(facts.Value) bool
	ParseType(spelling string) (facts.Value, error)
}

// Options say what an engine evaluates, and within what limits.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Options struct {
	// Library is nil for plain Mangle; then Facts and Notation may be nil too.
	Library  *Library
	Facts    *facts.Program
	Notation Notation
	Rules    []Source
	// Hidden reports whether a stored predicate is to be taken as empty. It may be nil.
	Hidden func(stored string) bool
	// Withheld lists built-in predicates whose built-in rules are left out.
	Withheld []string
	// FactsFile, if set, opens the tab-separated rows of a predicate that Rules declare, or returns
	// no file if there are none. It is called from several goroutines.
	FactsFile func(predicate string) (path string, file io.ReadCloser, err error)
	// Results, if set, keeps what is derived for later engines. It is for irlog's own use.
	Results *kept.Shelf
	// Warn, if set, gets what is doubtful but no error.
	Warn func(message string)

	// Mangle evaluates on Mangle's own engine.
	Mangle bool
	// Workers is the number of goroutines; 0 means one for each core.
	Workers int
	// MemoryLimit stops an evaluation once the heap has so many bytes; 0 means no limit.
	MemoryLimit uint64
	// Profile makes [Engine.Costs] work.
	Profile bool
}

// An Engine answers queries. It is not safe for concurrent use.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type Engine struct {
	options                 Options
	terms                   term.Terms
	library                 *lang.Library
	units                   []*lang.Unit
	stored                  map[string]bool // whether each has rows, as far as that has been asked
	given                   map[string]*relation.Relation
	kept                    map[string]*relation.Relation
	costs                   []RuleCost
	eager, whole, undivided bool // for tests
	warned                  map[string]bool
	said                    []string // every warning so far, repeats too
	history                 eval.History
}

// New parses the rules. Their other faults come to light with the first query.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
func New(options Options) (*Engine, error) {
	e := &Engine{options: options, stored: map[string]bool{}, given: map[string]*relation.Relation{}, warned: map[string]bool{}}
	if options.Facts == nil {
		e.options.Facts = &facts.Program{}
	}
	if options.Hidden == nil {
		e.options.Hidden = func(string) bool { return false }
	}
	e.terms.Symbols, e.terms.Extents = &e.options.Facts.Symbols, &term.Extents{}
	if options.Library != nil {
		e.library, e.terms.Spell = options.Library.index, options.Notation.Spell
	}
	for _, source := range options.Rules {
		unit, err := lang.Parse(&lang.File{Path: source.Path, Text: source.Text})
		if err != nil {
			return nil, err
		}
		e.units = append(e.units, unit)
	}
	return e, nil
}

// Keep makes whole-program tables stay from one query to the next.
func (e *Engine) Keep() {
	if e.kept == nil {
		e.kept = map[string]*relation.Relation{}
	}
}

// Inherit is [Engine.Keep], starting with those of an earlier engine's kept relations on which
// neither engine's rules have a bearing. The two must differ in their rules alone.
func (e *Engine) Inherit(earlier *Engine) {
	if e.Keep(); e.library == nil {
		return
	}
	untouched := e.library.Untouched(slices.Concat(e.units, earlier.units))
	e.history.Unsettled = slices.DeleteFunc(slices.Clone(earlier.history.Unsettled), func(name string) bool { return !untouched[name] })
	for name, rows := range earlier.kept {
		if untouched[name] {
			e.kept[name] = rows
		}
	}
}

// Symbols returns the table of the values in answers.
func (e *Engine) Symbols() *facts.Symbols { return e.terms.Symbols }

// Source writes a value as a rule would.
func (e *Engine) Source(v facts.Value) string { return e.terms.Source(v) }

// warn says each warning once, however many queries meet it.
func (e *Engine) warn(warnings []string) {
	e.said = append(e.said, warnings...)
	for _, warning := range warnings {
		if e.options.Warn != nil && !e.warned[warning] {
			e.warned[warning] = true
			e.options.Warn(warning)
		}
	}
}

func (e *Engine) hasRows(stored string) bool {
	has, known := e.stored[stored]
	if !known {
		has = !e.options.Hidden(stored) && e.options.Facts.TotalRows(stored) > 0
		e.stored[stored] = has
	}
	return has
}

func (e *Engine) evaluation(program *lang.Program, lead int, whole bool) (*eval.Evaluation, error) {
	if err := e.loadFactsFiles(program); err != nil {
		return nil, err
	}
	options := eval.Options{
		Terms: e.terms, Hidden: e.options.Hidden, Given: e.given, Resolve: e.resolve, Kept: e.kept, Whole: whole || e.whole,
		Workers: cmp.Or(e.options.Workers, runtime.GOMAXPROCS(0)), MemoryLimit: e.options.MemoryLimit,
		Profile: e.options.Profile, Eager: e.eager, Undivided: e.undivided, Results: e.shelf(), History: &e.history, Declarations: e.declarations(),
	}
	if e.library != nil {
		options.Facts, options.IsType = e.options.Facts, e.options.Notation.IsType
	}
	if e.options.Mangle {
		options.Kept, options.Whole = map[string]*relation.Relation{}, true // it takes whole tables
	}
	return eval.New(program, options, lead)
}

// resolve returns the entity or the type that prints as text.
func (e *Engine) resolve(text string, sort lang.Sort) (facts.Value, error) {
	var found []facts.Value
	var err error
	if sort&lang.EntitySort != 0 {
		found, err = e.options.Facts.EntitiesNamed(text)
	}
	switch {
	case err != nil:
		return facts.None, err
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return facts.None, fmt.Errorf("%q is ambiguous: %d things print so", text, len(found))
	case sort&lang.TypeSort != 0:
		return e.options.Notation.ParseType(text)
	}
	hint := ""
	if e.options.Facts.Len() > 0 && !strings.Contains(text, ":") {
		hint = fmt.Sprintf("; a function is written as %q, or found by function(F, \"main\")", e.options.Facts.Path(0)+":@main")
	}
	return facts.None, fmt.Errorf("a %v belongs here, and the program has none that prints as %q%s", sort, text, hint)
}

// A RuleCost is what one rule has cost in one query.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Open.
type RuleCost struct {
	Place     string
	Predicate string
	Time      time.Duration // summed over modules that ran side by side
	Rows      int64
	Runs      int64
	ByModule  bool
	Plan      string // for the largest tables that it met
}

// Costs returns the rules that have run, the slowest first.
func (e *Engine) Costs() []RuleCost {
	slices.SortStableFunc(e.costs, func(a, b RuleCost) int { return cmp.Compare(b.Time, a.Time) })
	return e.costs
}
