package irlog

import (
	"context"
	"io"

	"github.com/irlog/irlog/internal/core/header"
)

// HeaderOptions are the flags of irlog header.
type HeaderOptions struct {
	// Guess rounds each vague type to the likeliest C type.
	Guess bool
}

func (o HeaderOptions) queries() []string { return header.Queries(o.Guess) }

// Header writes the structs and prototypes as C that includes no other file. With [Options.Functions]
// or [Options.Modules] it holds only what those functions' prototypes lead to.
func (p *Program) Header(ctx context.Context, out io.Writer, o HeaderOptions) error {
	if err := p.ready(o); err != nil {
		return err
	}
	h, err := header.Gather(ctx, p.analysis, o.Guess)
	if err != nil {
		return err
	}
	return h.Write(out)
}
