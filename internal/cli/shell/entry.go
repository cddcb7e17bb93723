package shell

import (
	"regexp"
	"strings"
)

var (
	commentOrString = regexp.MustCompile("(?s)#[^\n]*|\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|`[^`]*`")
	commandLine     = regexp.MustCompile(`(?s)^:*([a-z]+)(?:\s+([^(\s].*))?$`)
	singleAtom      = regexp.MustCompile(`^([a-z][\w.]*)\s*\(`)
	variable        = regexp.MustCompile(`(?:^|[\s(,\[{:])[A-Z_]`)
)

// An entry is what has been typed since the last full prompt.
type entry string

// code returns the entry without comments, and with its strings emptied.
func (e entry) code() string {
	return strings.TrimSpace(commentOrString.ReplaceAllStringFunc(string(e), func(match string) string {
		if match[0] == '#' {
			return ""
		}
		return `""`
	}))
}

// command splits an entry such as "load my.mg". No rule or query starts with a word that no bracket follows.
func (e entry) command() (name, argument string, ok bool) {
	match := commandLine.FindStringSubmatch(strings.TrimSpace(string(e)))
	if match == nil {
		return "", "", false
	}
	return match[1], match[2], true
}

func (e entry) isRule() bool {
	code := e.code()
	return strings.Contains(code, ":-") || strings.Contains(code, "⟸") || strings.HasPrefix(code, "Decl ")
}

// isFact reports whether the entry is an atom of constants with a full stop.
func (e entry) isFact() bool {
	code := e.code()
	return singleAtom.MatchString(code) && strings.HasSuffix(code, ".") && !variable.MatchString(code)
}

// head returns the predicate that a rule, fact or declaration is about.
func (e entry) head() string {
	if match := singleAtom.FindStringSubmatch(strings.TrimSpace(strings.TrimPrefix(e.code(), "Decl "))); match != nil {
		return match[1]
	}
	return ""
}

// isComplete reports whether the entry can run. A rule goes on to its full stop, and a query while a
// bracket is open or it ends in a comma.
func (e entry) isComplete() bool {
	if _, _, isCommand := e.command(); isCommand {
		return true
	}
	code, open := e.code(), 0
	for _, pair := range []string{"()", "[]", "{}"} {
		open += strings.Count(code, pair[:1]) - strings.Count(code, pair[1:])
	}
	switch {
	case strings.HasSuffix(code, "."):
		return true
	case e.isRule():
		return false
	}
	return open <= 0 && !strings.HasSuffix(code, ",") && !strings.HasSuffix(code, "|>")
}

// oneLine returns the entry as the history keeps it.
func (e entry) oneLine() string {
	text := commentOrString.ReplaceAllStringFunc(string(e), func(match string) string {
		if match[0] == '#' && strings.Contains(string(e), "\n") {
			return ""
		}
		return match
	})
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.TrimSpace(strings.Join(lines, " "))
}
