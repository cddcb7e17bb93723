// Package libc knows which registers the functions of the C library and the C++ runtime take and give
// on 64-bit systems. It knows no types: those are in rules/libc.
package libc

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"

	"github.com/irlog/irlog/internal/base/lifter/ssa"
)

// shapes has lines of a shape and the functions that have it, as glibc 2.36 declares them. In
// "i(lP)" the first letter is the result and the rest are the parameters: c, s, i and l for integers
// or pointers of 8 to 64 bits, f and d for floats, v for no result and n for no return. P and S are
// the formats of printf and scanf, with what follows them; a dot is any other variadic tail.
//
//go:embed shapes.txt
var shapes string

// A Tail is what a function takes after its named parameters.
type Tail byte

// The tails. A format is the last named parameter.
const (
	None    Tail = 0
	Printed Tail = 'P'
	Scanned Tail = 'S'
	Other   Tail = '.'
)

// A Shape is a prototype without its types.
type Shape struct {
	Parameters, Results []ssa.Type
	Tail                Tail
	NeverReturns        bool
}

var (
	word    = ssa.Type{Bits: 64}
	letters = map[rune]ssa.Type{'c': {Bits: 8}, 's': {Bits: 16}, 'i': {Bits: 32}, 'l': word, 'P': word, 'S': word,
		'f': {Form: ssa.Float, Bits: 32}, 'd': {Form: ssa.Float, Bits: 64}}
)

func spelled(text string) (types []ssa.Type) {
	for _, letter := range text {
		if t, known := letters[letter]; known {
			types = append(types, t)
		}
	}
	return types
}

var byName = sync.OnceValue(func() map[string]*Shape {
	all := map[string]*Shape{}
	for line := range strings.Lines(shapes) {
		fields := strings.Fields(line)
		text := fields[0]
		shape := &Shape{Parameters: spelled(text[1:]), Results: spelled(text[:1]), NeverReturns: text[0] == 'n'}
		if last := Tail(text[len(text)-2]); last == Printed || last == Scanned || last == Other {
			shape.Tail = last
		}
		for _, name := range fields[1:] {
			all[name] = shape
		}
	}
	return all
})

// Find returns the shape of a function, or nil.
func Find(name string) *Shape { return byName()[name] }

var thrower = regexp.MustCompile(`^_ZSt\d+__(throw_|glibcxx_assert_fail)`)

// NeverReturns reports whether an imported function is known not to return.
func NeverReturns(name string) bool {
	shape := Find(name)
	return shape != nil && shape.NeverReturns || thrower.MatchString(name)
}

// ExitsOnStatus reports whether a function returns only if its first argument is 0.
func ExitsOnStatus(name string) bool { return name == "error" || name == "error_at_line" }

// Translated returns which argument a function returns in another language, or -1.
func Translated(name string) int {
	if index, known := map[string]int{"gettext": 0, "dgettext": 1, "dcgettext": 1, "ngettext": 0, "dcngettext": 1}[name]; known {
		return index
	}
	return -1
}

// An Extent says how far a function reaches through a pointer argument.
type Extent struct {
	Bytes  int64 // if this is fixed
	Length int   // else the argument that counts the bytes, if not 0
}

// extents has the arguments whose reach is known, by function and index.
var extents = func() map[string]map[int]Extent {
	all := map[string]map[int]Extent{}
	for names, arguments := range map[string]map[int]Extent{
		"memcpy memmove mempcpy memcmp bcmp __memcpy_chk __memmove_chk":                                {0: {Length: 2}, 1: {Length: 2}},
		"memset memchr strncpy __memset_chk __strncpy_chk":                                             {0: {Length: 2}},
		"read write pread pwrite pread64 pwrite64 recv send readlink":                                  {1: {Length: 2}},
		"snprintf vsnprintf __snprintf_chk __vsnprintf_chk fgets getcwd strftime bzero explicit_bzero": {0: {Length: 1}},
		"strtol strtoul strtoll strtoull strtod strtof strtoimax strtoumax":                            {1: {Bytes: 8}},
		"time localtime gmtime ctime asprintf vasprintf __asprintf_chk posix_memalign pipe strsep":     {0: {Bytes: 8}},
		"getline getdelim":                        {0: {Bytes: 8}, 1: {Bytes: 8}},
		"stat lstat fstat stat64 lstat64 fstat64": {1: {Bytes: 144}},
		"gettimeofday":                            {0: {Bytes: 16}},
		"clock_gettime":                           {1: {Bytes: 16}},
		"waitpid":                                 {1: {Bytes: 4}},
	} {
		for name := range strings.FieldsSeq(names) {
			all[name] = arguments
		}
	}
	return all
}()

// Reach returns how far a function reaches through its integer argument of some index.
func Reach(name string, index int) (Extent, bool) {
	extent, known := extents[name][index]
	return extent, known
}

var (
	printed = regexp.MustCompile(`%([-+ #0'I]*[0-9*]*(?:\.[0-9*]*)?)([hlqjztZ]*)(.?)`)
	scanned = regexp.MustCompile(`%(\*?)[0-9']*m?[hlqjztL]*(\[\^?\]?[^\]]*\]|.?)`)
)

// Arguments returns what a format asks for, and whether it is understood.
func (t Tail) Arguments(format string) (types []ssa.Type, ok bool) {
	if t == Scanned {
		for _, match := range scanned.FindAllStringSubmatch(format, -1) {
			if match[2] == "$" {
				return nil, false
			} else if match[1] == "" && match[2] != "%" {
				types = append(types, word)
			}
		}
		return types, true
	}
	for _, match := range printed.FindAllStringSubmatch(format, -1) {
		types = append(types, spelled(strings.Repeat("i", strings.Count(match[1], "*")))...)
		switch conversion := match[3]; {
		case conversion == "%" || conversion == "m":
		case conversion == "":
			return nil, false
		case strings.Contains("aAeEfFgG", conversion):
			types = append(types, letters['d'])
		case strings.Contains("spnS", conversion), strings.Contains("diouxX", conversion) && strings.Trim(match[2], "h") != "":
			types = append(types, word)
		case strings.Contains("diouxXcC", conversion):
			types = append(types, letters['i'])
		default: // numbered arguments, a long double, or the program's own conversion
			return nil, false
		}
	}
	return types, true
}
