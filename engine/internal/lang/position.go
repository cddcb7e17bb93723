package lang

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/xrash/smetrics"
)

// A File is the text of some rules.
type File struct {
	Path string
	Text string
}

// A Position is a place in a file. Lines and columns count from 1, columns in characters.
type Position struct {
	File         *File
	Line, Column int
}

func (p Position) String() string {
	if p.File == nil {
		return "built-in"
	}
	return fmt.Sprintf("%s:%d:%d", p.File.Path, p.Line, p.Column)
}

// An Error is a fault in a rule. Its text shows the source line.
type Error struct {
	Pos     Position
	Message string
	Cause   error
}

// Errorf returns an [Error] at p.
func (p Position) Errorf(format string, args ...any) *Error {
	return &Error{Pos: p, Message: fmt.Sprintf(format, args...)}
}

// locate gives an error the place p, unless it has one.
func (p Position) locate(err error) *Error {
	if placed, ok := errors.AsType[*Error](err); ok {
		return placed
	}
	return p.Errorf("%v", err)
}

func (e *Error) Unwrap() error { return e.Cause }

func (e *Error) Error() string { return e.Pos.String() + ": " + e.Message + e.Pos.excerpt() }

// excerpt returns the line, cut to the surroundings of the column, over a caret.
func (p Position) excerpt() string {
	if p.File == nil {
		return ""
	}
	lines := strings.Split(p.File.Text, "\n")
	if p.Line < 1 || p.Line > len(lines) {
		return ""
	}
	line := []rune(strings.TrimRight(lines[p.Line-1], "\r"))
	if len(line) == 0 {
		return ""
	}
	const reach = 100
	column := min(max(p.Column-1, 0), len(line))
	start := max(column-reach, 0)
	shown := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, string(line[start:min(column+reach, len(line))]))
	return "\n    " + shown + "\n    " + strings.Repeat(" ", column-start) + "^"
}

// Nearest returns the candidate that name is most likely a misspelling of, or "".
func Nearest(name string, candidates []string) string {
	best, bestDistance := "", min(len(name)/3+1, 3)+1
	for _, candidate := range candidates {
		d := Distance(strings.ToLower(name), strings.ToLower(candidate))
		if candidate != name && (d < bestDistance || d == bestDistance && best != "" && candidate < best) {
			best, bestDistance = candidate, d
		}
	}
	return best
}

func suggest(name string, candidates []string) string {
	if nearest := Nearest(name, candidates); nearest != "" {
		return "; did you mean " + nearest + "?"
	}
	return ""
}

// Distance counts the edits that turn a into b. One swap of neighbours is one edit.
func Distance(a, b string) int {
	for i := 1; len(a) == len(b) && i < len(a); i++ {
		if a[i-1] != b[i-1] && a[:i-1]+a[i:i+1]+a[i-1:i]+a[i+1:] == b {
			return 1
		}
	}
	return smetrics.WagnerFischer(a, b, 1, 1, 1)
}
