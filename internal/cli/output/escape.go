package output

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/irlog/irlog/internal/base/printable"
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
	return append(data, printable.Line(text)...)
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

func appendJSON(data []byte, text string) []byte {
	data = append(data, '"')
	for _, r := range printable.UTF8(text) {
		switch {
		case r == '"' || r == '\\':
			data = append(data, '\\', byte(r))
		case r == '\t' || r == '\n' || r == '\r':
			data = append(data, tsvEscapes.Replace(string(r))...)
		case printable.SteersTerminal(r):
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
	return append(append(append(data, '"'), strings.ReplaceAll(printable.Lines(text), `"`, `""`)...), '"')
}

// isFormula reports whether a spreadsheet would evaluate text. A lone dash and a negative number are safe.
func isFormula(text string) bool {
	text = strings.TrimLeft(text, " \n")
	return text != "" && strings.IndexByte("=+-@\t\r", text[0]) >= 0 && text != "-" && !isNumber(text)
}
