package irlog

import (
	"context"
	"io"

	"github.com/irlog/irlog/internal/core/input"
)

// LiftOptions steer [Lift]. The zero value is fine.
type LiftOptions struct {
	// Model is the path of a model that names functions by their addresses and gives their prototypes.
	Model string
	// Stdin is read for the path "-"; nil means the process's own.
	Stdin io.Reader
	// Progress shows a progress bar, if it is a terminal.
	Progress io.Writer
}

// Lift writes an x86-64 ELF executable or shared object as LLVM text, and returns the warnings about
// it. [Open] takes such a file as it is, and finds the same types in both.
func Lift(ctx context.Context, out io.Writer, path string, o LiftOptions) (warnings []string, err error) {
	if o.Model != "" {
		stated, err := ReadModel(o.Model)
		if err != nil {
			return nil, err
		}
		warnings = stated.Warnings
	}
	module, err := input.Lift(ctx, path, input.Options{Model: o.Model, Stdin: o.Stdin, Progress: o.Progress})
	if err != nil {
		return nil, err
	}
	for _, warning := range module.Warnings {
		warnings = append(warnings, path+": "+warning)
	}
	_, err = io.WriteString(out, module.Text)
	return warnings, err
}
