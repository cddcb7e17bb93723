package eval

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/irlog/irlog/engine/internal/lang"
	"github.com/irlog/irlog/engine/internal/relation"
	"github.com/irlog/irlog/engine/internal/term"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/kept"
)

// Options are the surroundings of an evaluation.
type Options struct {
	Terms term.Terms
	// Facts holds the stored predicates; it is nil for plain Mangle.
	Facts *facts.Program
	// Hidden reports whether a stored predicate is to be taken as empty.
	Hidden func(stored string) bool
	// Given holds further rows of users' predicates, by name.
	Given map[string]*relation.Relation
	// Resolve returns the entity or type that prints as text.
	Resolve func(text string, sort lang.Sort) (facts.Value, error)
	IsType  func(facts.Value) bool
	// Kept, if not nil, holds whole tables from one evaluation to the next, by predicate.
	Kept map[string]*relation.Relation
	// Whole derives everything as whole tables, and frees none, as proofs need. It needs Kept.
	Whole bool
	// Results, if not nil, holds tables from one process to the next. Declarations is the text of the user's Decls.
	Results      *kept.Shelf
	Declarations string
	History      *History // set with Results

	Workers     int
	MemoryLimit uint64
	Profile     bool
	// Eager divides even the smallest joins into batches and shares them out, so that tests reach that code.
	Eager bool
	// Undivided places nothing by module, as if one module were most of the program. It too is for tests.
	Undivided bool
}

// An Evaluation computes the tables of one program. It is not safe for concurrent use.
type Evaluation struct {
	Options

	// MayWiden lets the last pass visit more modules than were asked for, and Widened says that it has.
	MayWiden, Widened bool

	program   *lang.Program
	placement *lang.Placement
	rules     [][]*rule            // by predicate, as are the following
	collected []*relation.Relation // the rows from modules that a whole table starts with
	scattered [][][]facts.Value    // for each module, the rows that its table starts with
	groupKeys [][]int              // the columns by which an aggregate groups it

	entities  int // of the whole program
	batchSize int
	pureSteps atomic.Uint32
	global    *scope
	focus     *scope // where proofs look: global, or one module
	sweeper   *sweeper
	keeper    *keeper
	noting    sync.Mutex // guards gathers
	gathers   []RuleCost
	checking  map[string]bool
	stop      atomic.Pointer[stop]
	unsettled sync.Map // the cycles that reached their limits
}

// New prepares an evaluation of the program's query. Lead is the column that its rows are ordered by first.
func New(program *lang.Program, options Options, lead int) (*Evaluation, error) {
	n := len(program.Predicates)
	e := &Evaluation{
		Options: options, program: program, placement: program.Whole(), rules: make([][]*rule, n),
		collected: make([]*relation.Relation, n), scattered: make([][][]facts.Value, n), groupKeys: make([][]int, n), checking: map[string]bool{},
	}
	for module := 0; e.Facts != nil && module < e.Facts.Len(); module++ {
		e.entities += e.Facts.Entities(module)
	}
	if e.batchSize = batchSize; e.Eager {
		e.batchSize = 2
	}
	e.global = &scope{Evaluation: e, worker: e.newWorker(options.Workers - 1), module: wholeProgram, tables: make([]*relation.Relation, n), stages: map[*lang.Cycle]*stage{}}
	e.focus = e.global
	if !e.Whole && !e.Undivided && e.Facts != nil && e.largestShare() < 0.6 {
		e.placement = program.Place(e.storedRows, lead, e.Eager && e.Workers > 1)
	}
	for _, p := range program.Predicates {
		if !p.Transient {
			e.global.tables[p.ID] = e.Kept[p.Name]
		}
		if p.Aggregate != nil {
			e.groupKeys[p.Aggregate.Input.ID] = p.Aggregate.Keys
		}
		for _, source := range p.Rules {
			r, err := e.compile(source)
			if err != nil {
				return nil, err
			}
			e.rules[p.ID] = append(e.rules[p.ID], r)
		}
	}
	return e, e.checkFacts()
}

// largestShare returns the part of the program that lies in its largest module. Where that is most
// of it, whole tables take little more memory than that module's, and keep all cores busy.
func (e *Evaluation) largestShare() float64 {
	largest := 0
	for module := range e.Facts.Len() {
		largest = max(largest, e.Facts.Entities(module))
	}
	return float64(largest) / float64(e.entities+1)
}

func (e *Evaluation) storedRows(p *lang.Predicate) (rows int) {
	if _, given := e.Given[p.Name]; given {
		return -1
	}
	if p.Stored {
		rows = e.Facts.TotalRows(p.Label)
	}
	return rows
}

func (e *Evaluation) hasRows(module int, p *lang.Predicate) bool {
	return e.Facts.TotalRows(p.Label) > 0 && e.Facts.Rows(module, p.Label) > 0 && !e.Hidden(p.Label)
}

func (e *Evaluation) loadTable(module int, p *lang.Predicate) (facts.Table, error) {
	if !e.hasRows(module, p) {
		return facts.Table{}, nil
	}
	table, err := e.Facts.Load(module, p.Label)
	if err == nil && table.Arity != p.Arity() {
		err = fmt.Errorf("module %s: %s is stored with %d columns, not %d; extract it again", e.Facts.Path(module), p.Label, table.Arity, p.Arity())
	}
	return table, err
}

func (e *Evaluation) load(module int, p *lang.Predicate) (*relation.Relation, error) {
	table, err := e.loadTable(module, p)
	return relation.Of(p.Arity(), table), err
}

func (e *Evaluation) loadAll(p *lang.Predicate) (*relation.Relation, error) {
	modules := slices.DeleteFunc(e.allModules(), func(module int) bool { return !e.hasRows(module, p) })
	if len(modules) == 1 {
		return e.load(modules[0], p)
	}
	// Modules repeat each other's rows only where no column holds a part of a module.
	repeats := !slices.ContainsFunc(p.Sorts, lang.Sort.IsEntity)
	all, began := e.newWholeTable(p), time.Now()
	if all.Distinct = repeats; repeats {
		all.Loosen()
	}
	err := e.eachModule(modules, func(_ *worker, module int) (func() error, error) {
		table, err := e.loadTable(module, p)
		return func() error {
			if repeats {
				all.InsertAll(table.Cells)
			} else {
				all.Append(table.Cells)
			}
			return nil
		}, err
	})
	all.Commit(0)
	all.Seal()
	e.noteGather(p, all.Len(), "loaded from every module", time.Since(began))
	return all, err
}

func (e *Evaluation) allModules() []int {
	modules := make([]int, e.Facts.Len())
	for i := range modules {
		modules[i] = i
	}
	return modules
}

// Table returns the whole table of a predicate, or nil for an on-demand one. Unless Whole is set,
// only the query's may be asked for, and only if it is not [Evaluation.Local].
func (e *Evaluation) Table(p *lang.Predicate) (*relation.Relation, error) { return e.focus.table(p) }
