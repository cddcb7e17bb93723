package lang

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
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

// Distance counts the insertions, deletions, replacements and swaps of neighbours that turn a into b.
func Distance(a, b string) int {
	before, previous, current := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range current {
		current[j] = j
	}
	for i := 1; i <= len(a); i++ {
		before, previous, current = previous, current, before
		current[0] = i
		for j := 1; j <= len(b); j++ {
			replace := previous[j-1]
			if a[i-1] != b[j-1] {
				replace++
			}
			current[j] = min(replace, previous[j]+1, current[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				current[j] = min(current[j], before[j-2]+1)
			}
		}
	}
	return current[len(b)]
}
