package irlog

import (
	"context"
	"fmt"
	"io"

	"github.com/irlog/irlog/internal/core/view"
)

// AnnotateOptions are the flags of irlog annotate, besides [Options.Quick].
type AnnotateOptions struct {
	// Colour adds a terminal's escapes.
	Colour bool
}

func (AnnotateOptions) queries() []string { return view.Queries() }

// Annotate prints each defined function, with its types, casts and findings in comments.
func (p *Program) Annotate(ctx context.Context, out io.Writer, o AnnotateOptions) error {
	if err := p.startView(ctx, o); err != nil {
		return err
	}
	return view.Annotate(ctx, out, p.analysis, view.Options{Quick: p.options.Quick}, o.Colour)
}

// ReportOptions are the flags of irlog report, besides [Options.Quick].
type ReportOptions struct {
	// NoSource leaves out the lines of the source files that debug info names.
	NoSource bool
	// Arguments make irlog why read the same program. The page shows commands that end in them.
	Arguments []string
}

// Report writes the annotated program, its findings and its structs as one HTML file that needs no other.
func (p *Program) Report(ctx context.Context, out io.Writer, o ReportOptions) error {
	if err := p.startView(ctx, everything{}); err != nil {
		return err
	}
	return view.Report(ctx, out, p.analysis, view.ReportOptions{
		Options: view.Options{Quick: p.options.Quick}, Arguments: o.Arguments, NoSource: o.NoSource, Warn: p.warn,
	})
}

// largeProgram is the number of instructions from which a view of the whole program is a long wait.
const largeProgram = 500_000

func (p *Program) startView(ctx context.Context, q Question) error {
	if err := p.ready(q); err != nil {
		return err
	}
	instructions := 0
	for _, m := range p.analysis.Facts.Modules() {
		instructions += m.Rows("inst")
	}
	if instructions >= largeProgram && !p.options.Quick {
		p.warn(fmt.Sprintf("recovering types and running checks over %d instructions; --quick leaves both out", instructions))
	}
	return p.analysis.WarnOfInput(ctx)
}
