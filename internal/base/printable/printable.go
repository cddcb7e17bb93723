// Package printable makes the names in an input safe to show.
package printable

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// SteersTerminal reports whether r can move the cursor, or reorder the text around it.
func SteersTerminal(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Line returns text that is safe on a terminal and takes one line. Control characters,
// bidirectional controls and bytes that are not UTF-8 become escapes such as \n, \x1b and \u202e.
func Line(text string) string { return spellOut(text, SteersTerminal) }

// Lines is like Line, but keeps tabs and newlines.
func Lines(text string) string {
	return spellOut(text, func(r rune) bool { return r != '\t' && r != '\n' && SteersTerminal(r) })
}

// UTF8 spells each byte that is not UTF-8 as \xff, so that different names stay different.
func UTF8(text string) string { return spellOut(text, func(rune) bool { return false }) }

func spellOut(text string, unsafe func(rune) bool) string {
	if utf8.ValidString(text) && !strings.ContainsFunc(text, unsafe) {
		return text
	}
	var safe []byte
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			safe = fmt.Appendf(safe, `\x%02x`, text[0])
		case !unsafe(r):
			safe = append(safe, text[:size]...)
		case r == '\t' || r == '\n' || r == '\r':
			safe = append(safe, strings.Trim(strconv.QuoteRune(r), "'")...)
		case r < utf8.RuneSelf:
			safe = fmt.Appendf(safe, `\x%02x`, r)
		default:
			safe = fmt.Appendf(safe, `\u%04x`, r)
		}
		text = text[size:]
	}
	return string(safe)
}
