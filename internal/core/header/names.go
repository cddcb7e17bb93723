package header

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	notIdentifier = regexp.MustCompile(`[^A-Za-z0-9_]+`)
	primitiveName = regexp.MustCompile(`^(u?int|float|generic|number|pointer_or_number)\d+_t$`)
	// The compiler's own keywords and macros lie in the space that C reserves, but mangled names
	// (_Z, _R) do not collide with them. The header names its parameters arg0, arg1, ...
	reservedShape = regexp.MustCompile(`^(\d|__|_[A-QS-Y]|arg\d+$|$)`)
)

// reservedWords are C's keywords, the macros of GNU C, and functions whose type compilers dictate.
var reservedWords = strings.Fields(`alignas alignof asm auto bool break case char const constexpr continue default
	do double else enum extern false float for goto if inline int long nullptr register restrict return short signed
	sizeof static static_assert struct switch thread_local true typedef typeof typeof_unqual union unsigned void
	volatile while linux unix i386 mips sparc sun WIN32 WIN64 WINNT main va_start va_end va_copy`)

// A scope holds the identifiers in use, each with the last suffix that its namesakes were given.
type scope map[string]int

// add returns an unused identifier that is as close to name as is safe.
func (s scope) add(name string) string {
	name = notIdentifier.ReplaceAllString(name, "_")
	switch {
	case reservedShape.MatchString(name):
		name = "x" + name
	case primitiveName.MatchString(name), slices.Contains(reservedWords, name):
		name += "_"
	}
	unique := name
	for s[unique] != 0 {
		s[name]++
		unique = fmt.Sprint(name, "_", s[name])
	}
	s[unique] = 1
	return unique
}

// quote returns a C string literal that holds nothing but identifier characters and octal escapes.
func quote(symbol string) string {
	text := []byte{'"'}
	for _, c := range []byte(symbol) {
		if c == '.' || c < 128 && !notIdentifier.Match([]byte{c}) {
			text = append(text, c)
		} else if c != 0 {
			text = fmt.Appendf(text, `\%03o`, c)
		}
	}
	if len(text) == 1 {
		text = append(text, '_')
	}
	return string(text) + `"`
}
