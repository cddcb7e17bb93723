// Package irlog infers types in LLVM IR and SPIR-V, by Mangle rules over facts about the program.
//
// [Open] gives a [Program] from files, from modules built with llir, or from a database that
// [Extract] has filled. [Program.Infer] then lists the type that each use of a value expects, and
// [Program.Query] answers any question over the predicates in docs/predicates.md.
package irlog

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/llir/llvm/ir"

	"github.com/irlog/irlog/engine"
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm"
	"github.com/irlog/irlog/internal/core/analysis"
	"github.com/irlog/irlog/internal/core/ingest"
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
}

// A Program is ready for questions. It is not safe for concurrent use.
type Program struct{ analysis *analysis.Analysis }

// Open reads a program and the rules.
func Open(ctx context.Context, o Options) (*Program, error) {
	if len(o.Inputs)+len(o.IR) > 0 == (o.DB != "") {
		return nil, errors.New("give either inputs or a database")
	}
	options := analysis.Options{
		Inputs: orNil(o.Inputs), DB: o.DB, Model: o.Model, Rules: o.Rules,
		Functions: orNil(o.Functions), Modules: orNil(o.Modules), NoDebugInfo: o.NoDebugInfo, Warn: o.Warn,
	}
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
	return &Program{a}, nil
}

func orNil(items []string) []string { return append([]string(nil), items...) }

// Close releases the database, if there is one.
func (p *Program) Close() error { return p.analysis.Close() }

// A Use is one operand of one instruction, with the columns of irlog infer.
type Use struct {
	Module, Function string
	Inst, Operand    int
	Opcode, Value    string
	Expected, Rule   string
}

// Infer yields, in program order, each use that has an expected type. An error from yield ends it.
func (p *Program) Infer(ctx context.Context, yield func(Use) error) error {
	text := p.analysis.Word
	return p.analysis.EachUse(ctx, analysis.ExpectedTypes(false), func(use analysis.Use) error {
		position, _ := use.Position.Small()
		index, _ := use.Index.Small()
		return yield(Use{
			Module: text(use.Module), Function: text(use.Function), Inst: int(position), Operand: int(index),
			Opcode: text(use.Opcode), Value: text(use.Value), Expected: text(use.Rest[0]), Rule: text(use.Rest[1]),
		})
	})
}

// An Answer is the rows of a query, as irlog query prints them.
type Answer struct {
	Columns []string
	Rows    [][]string
}

// Query answers an atom or a conjunction, such as `inst(I, F, /sdiv), function(F, Name)`.
func (p *Program) Query(ctx context.Context, query string) (answer Answer, err error) {
	err = p.analysis.Stream(ctx, analysis.Query{Text: query, Public: true}, func(part analysis.Answer) error {
		answer.Columns = part.Columns
		for i := range part.Rows {
			row := make([]string, part.Arity)
			for column, v := range part.Row(i) {
				row[column] = p.analysis.Text(v)
			}
			answer.Rows = append(answer.Rows, row)
		}
		return nil
	})
	return answer, err
}

// Why proves a fact, or shows why it does not hold.
func (p *Program) Why(ctx context.Context, fact string) (*engine.Proof, error) {
	return p.analysis.Why(ctx, fact)
}

// Extract stores the facts of the inputs in the database in the folder db, which it creates if need
// be. Bad inputs are returned as errors, and the rest are stored.
func Extract(ctx context.Context, db string, inputs ...string) error {
	if len(inputs) == 0 {
		return fmt.Errorf("no inputs to store in %s", db)
	}
	_, err := ingest.Run(ctx, ingest.Options{DB: db, Inputs: inputs})
	return err
}
