package view

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/irlog/irlog/internal/core/analysis"
)

// A style is the parameter of an ANSI escape.
type style string

const (
	plain   style = ""
	bold    style = "1"
	faint   style = "2"
	red     style = "1;31"
	green   style = "32"
	yellow  style = "33"
	magenta style = "35"
	cyan    style = "36"
)

// widestText is the longest line that has its notes beside it. A longer one has them below.
const widestText = 56

type printer struct {
	*bufio.Writer
	colour bool
}

// Annotate prints each defined function, with its types in comments.
func Annotate(ctx context.Context, out io.Writer, source *analysis.Analysis, o Options, colour bool) error {
	a, err := ask(ctx, source, o)
	if err != nil {
		return err
	}
	p := printer{bufio.NewWriter(out), colour}
	gap := ""
	for module := range a.Facts.Modules() {
		functions, err := a.listing(module)
		if err != nil {
			return err
		}
		for _, f := range functions {
			p.write(plain, gap)
			p.function(f)
			gap = "\n"
		}
		if err := errors.Join(p.Flush(), ctx.Err()); err != nil {
			return err
		}
	}
	return nil
}

// write leaves errors to Flush, which keeps the first.
func (p printer) write(s style, text string) {
	if p.colour && s != plain {
		text = "\x1b[" + string(s) + "m" + text + "\x1b[0m"
	}
	_, _ = p.WriteString(text)
}

func (p printer) function(f *function) {
	p.write(faint, "; "+f.module+": "+f.name())
	p.write(plain, "\n")
	column := 0
	for _, l := range f.lines {
		if width := lastLineWidth(l.text) + 2; len(l.notes) > 0 && l.kind == instruction && width <= widestText {
			column = max(column, width)
		}
	}
	for _, l := range f.lines {
		p.line(l, column)
	}
}

func lastLineWidth(text string) int {
	return utf8.RuneCountInString(text[strings.LastIndexByte(text, '\n')+1:])
}

func (p printer) line(l line, column int) {
	text, look := l.text, bold
	if l.kind == instruction {
		text, look = "  "+strings.ReplaceAll(text, "\n", "\n  "), plain
	}
	p.write(look, text)
	if len(l.notes) > 0 {
		switch room := column - lastLineWidth(text); {
		case l.kind == header:
			p.write(plain, "\n  ")
		case room < 0:
			p.write(plain, "\n"+strings.Repeat(" ", column+2))
		default:
			p.write(plain, strings.Repeat(" ", room+2))
		}
		p.notes(l.notes)
	}
	p.write(plain, "\n")
	for _, f := range l.findings {
		p.write(plain, "  ")
		p.write(red, "; ^ "+f.Severity+": "+f.Check+": "+f.Message)
		p.write(plain, "\n")
	}
}

// notes prints, for example: ; %q: int32_t | %a as int32_t, %b as int32_t (implicit cast from uint32_t)
func (p printer) notes(notes []note) {
	for i, n := range notes {
		switch {
		case i == 0:
			p.write(faint, "; ")
		case n.role == recoveredRole && n.value == notes[i-1].value:
			p.write(magenta, " ~ "+n.typ)
			continue
		case n.role == useRole && notes[i-1].role != useRole:
			p.write(faint, " | ")
		default:
			p.write(faint, ", ")
		}
		switch {
		case n.role == valueRole:
			p.write(green, n.subject+": "+n.typ)
		case n.role == recoveredRole:
			p.write(magenta, n.subject+" ~ "+n.typ)
		case n.cast != "":
			p.write(yellow, n.subject+" as "+n.typ+" ("+n.cast+" cast from "+n.actual+")")
		default:
			p.write(cyan, n.subject+" as "+n.typ)
		}
	}
}
