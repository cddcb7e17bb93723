package output

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

func (f Format) appendText(data []byte, text string) []byte {
	plain := isPlain(text)
	switch {
	case f == JSON && plain:
		return append(append(append(data, '"'), text...), '"')
	case f == JSON:
		return appendJSON(data, text)
	case f == CSV:
		return appendCSV(data, text, plain)
	case plain:
		return append(data, text...)
	case f == TSV:
		return append(data, tsvEscapes.Replace(text)...)
	}
	return append(data, Printable(text)...)
}

var tsvEscapes = strings.NewReplacer("\t", `\t`, "\n", `\n`, "\r", `\r`, `\`, `\\`)

// plainBytes are those that no format escapes.
var plainBytes = func() (plain [256]bool) {
	for c := ' '; c <= '~'; c++ {
		plain[c] = c != '"' && c != '\\'
	}
	return plain
}()

func isPlain(text string) bool {
	for i := range len(text) {
		if !plainBytes[text[i]] {
			return false
		}
	}
	return true
}

func isNumber(text string) bool {
	isDigit := func(c byte) bool { return c >= '0' && c <= '9' }
	return text != "" && (text[0] == '-' || isDigit(text[0])) && isDigit(text[len(text)-1]) && json.Valid([]byte(text))
}

// steersTerminal reports whether r can move the cursor, or reorder the text around it.
func steersTerminal(r rune) bool {
	return unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Printable returns text that is safe on a terminal and takes one line. Control characters,
// bidirectional controls and bytes that are not UTF-8 become escapes such as \n, \x1b and \u202e.
func Printable(text string) string { return spellOut(text, steersTerminal) }

// ValidUTF8 spells each byte that is not UTF-8 as \xff, so that different names stay different.
func ValidUTF8(text string) string { return spellOut(text, func(rune) bool { return false }) }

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
			safe = append(safe, tsvEscapes.Replace(text[:1])...)
		case r < utf8.RuneSelf:
			safe = fmt.Appendf(safe, `\x%02x`, r)
		default:
			safe = fmt.Appendf(safe, `\u%04x`, r)
		}
		text = text[size:]
	}
	return string(safe)
}

func appendJSON(data []byte, text string) []byte {
	data = append(data, '"')
	for _, r := range ValidUTF8(text) {
		switch {
		case r == '"' || r == '\\':
			data = append(data, '\\', byte(r))
		case r == '\t' || r == '\n' || r == '\r':
			data = append(data, tsvEscapes.Replace(string(r))...)
		case steersTerminal(r):
			data = fmt.Appendf(data, `\u%04x`, r)
		default:
			data = utf8.AppendRune(data, r)
		}
	}
	return append(data, '"')
}

func appendCSV(data []byte, text string, plain bool) []byte {
	if isFormula(text) {
		text = "'" + text
	}
	// A semicolon separates cells for spreadsheets in much of Europe.
	if plain && text != "" && strings.IndexByte(text, ',') < 0 && strings.IndexByte(text, ';') < 0 {
		return append(data, text...)
	}
	return append(append(append(data, '"'), strings.ReplaceAll(ValidUTF8(text), `"`, `""`)...), '"')
}

// isFormula reports whether a spreadsheet would evaluate text. A lone dash and a negative number are safe.
func isFormula(text string) bool {
	text = strings.TrimLeft(text, " \n")
	return text != "" && strings.IndexByte("=+-@\t\r", text[0]) >= 0 && text != "-" && !isNumber(text)
}
