package view

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/irlog/irlog/internal/base/printable"
	"github.com/irlog/irlog/internal/core/analysis"
)

// A style is the parameter of an ANSI escape.
type style string

const (
	plain  style = ""
	bold   style = "1"
	faint  style = "2"
	red    style = "1;31"
	green  style = "32"
	yellow style = "33"
	cyan   style = "36"
)

// widestText is the longest line that has its notes beside it. A longer one has them below.
const widestText = 56

type printer struct {
	*bufio.Writer
	*answers
	colour bool
}

// Annotate prints each defined function, with its types in comments.
func Annotate(ctx context.Context, out io.Writer, source *analysis.Analysis, o Options, colour bool) error {
	a, err := ask(ctx, source, o)
	if err != nil {
		return err
	}
	p := printer{bufio.NewWriter(out), a, colour}
	gap := ""
	for module := range a.Facts.Len() {
		functions, err := a.listing(module)
		if err != nil {
			return err
		}
		for _, f := range functions {
			p.write(plain, gap)
			p.function(f)
			gap = "\n"
		}
		if err := errors.Join(p.Flush(), ctx.Err(), source.Err()); err != nil {
			return err
		}
	}
	return nil
}

// write leaves errors to Flush, which keeps the first.
func (p printer) write(s style, text string) {
	if p.colour && s != plain && text != "" {
		text = "\x1b[" + string(s) + "m" + text + "\x1b[0m"
	}
	_, _ = p.WriteString(text)
}

func (p printer) function(f *function) {
	p.write(faint, "; "+printable.Line(f.module)+": "+f.name())
	p.write(plain, "\n")
	margin, column := 0, 0
	for _, l := range f.lines {
		margin = max(margin, len(l.address))
		if width := lastLineWidth(l.text) + 2; len(l.notes) > 0 && l.kind == instruction && width <= widestText {
			column = max(column, width)
		}
	}
	for _, l := range f.lines {
		p.line(l, margin, column)
	}
}

func lastLineWidth(text string) int {
	return utf8.RuneCountInString(text[strings.LastIndexByte(text, '\n')+1:])
}

// line prints an instruction's address in the margin, and its notes from the column after that.
func (p printer) line(l line, margin, column int) {
	text, look, newline := l.text, bold, "\n"+strings.Repeat(" ", margin)
	if l.kind == instruction {
		p.write(faint, fmt.Sprintf("%*s", margin, l.address))
		text, look = "  "+strings.ReplaceAll(text, "\n", "\n  "), plain
	}
	p.write(look, strings.ReplaceAll(text, "\n", newline))
	if len(l.notes) > 0 {
		switch room := column - lastLineWidth(text); {
		case l.kind == header:
			p.write(plain, newline+"  ")
		case room < 0:
			p.write(plain, newline+strings.Repeat(" ", column+2))
		default:
			p.write(plain, strings.Repeat(" ", room+2))
		}
		p.notes(l.notes)
	}
	for _, f := range l.findings {
		p.write(plain, newline+"  ")
		p.write(red, printable.Line("; ^ "+f.Severity+": "+f.Check+": "+f.Message))
	}
	p.write(plain, "\n")
}

// notes prints, for example: ; %q: int32_t | %a as int32_t, %b as int32_t (implicit cast from uint32_t)
func (p printer) notes(notes []note) {
	for i, n := range notes {
		switch {
		case i == 0:
			p.write(faint, "; ")
		case n.role == useRole && notes[i-1].role != useRole:
			p.write(faint, " | ")
		default:
			p.write(faint, ", ")
		}
		switch {
		case n.role == valueRole:
			p.write(green, n.subject+": "+p.text(n.typ))
		case n.cast != "":
			p.write(yellow, n.subject+" as "+p.text(n.typ)+" ("+n.cast+" cast from "+p.text(n.actual)+")")
		default:
			p.write(cyan, n.subject+" as "+p.text(n.typ))
		}
	}
}
