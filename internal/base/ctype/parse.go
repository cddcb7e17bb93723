package ctype

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/irlog/irlog/facts"
)

// maxDepth bounds the nesting of a spelling, and with it the parser's stack.
const maxDepth = 200

// Parse is the inverse of [Spell], and is free with spaces. The function named returns the
// definitions that print as a name; an unknown or ambiguous name is an error.
func Parse(s *facts.Symbols, spelling string, named func(name string) []facts.Value) (facts.Value, error) {
	p := &parser{symbols: s, rest: spelling, named: named}
	v := p.typeName()
	if p.skipSpace(); p.rest != "" {
		p.expected("the end")
	}
	if p.err != nil {
		return facts.None, fmt.Errorf("%q is not a type: %w", spelling, p.err)
	}
	return v, nil
}

// A parser keeps its first error, and sees the end of the text from then on.
type parser struct {
	symbols *facts.Symbols
	rest    string
	named   func(string) []facts.Value
	depth   int // of the parser's own calls
	height  int // the levels in the deepest type that has been read inside the current one
	err     error
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err, p.rest = fmt.Errorf(format, args...), ""
	}
}

func (p *parser) expected(what string) {
	if p.rest == "" {
		p.fail("expected %s at its end", what)
	}
	p.fail("expected %s before %q", what, p.rest)
}

func (p *parser) skipSpace() { p.rest = strings.TrimLeft(p.rest, " \t") }

func isWordByte(c byte) bool {
	return c == '_' || c >= '0' && c <= '9' || c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= 0x80
}

// splitsWord reports whether cutting text at i would part two letters.
func splitsWord(text string, i int) bool {
	return i > 0 && i < len(text) && isWordByte(text[i-1]) && isWordByte(text[i])
}

func (p *parser) accept(token string) bool {
	p.skipSpace()
	if !strings.HasPrefix(p.rest, token) || splitsWord(p.rest, len(token)) {
		return false
	}
	p.rest = p.rest[len(token):]
	return true
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.expected(strconv.Quote(token))
	}
}

func (p *parser) word() string {
	p.skipSpace()
	end := 0
	for end < len(p.rest) && isWordByte(p.rest[end]) {
		end++
	}
	return p.rest[:end]
}

func (p *parser) number() int64 {
	word := p.word()
	n, err := strconv.ParseInt(word, 10, 64)
	if err != nil {
		p.expected("a number")
	}
	p.accept(word)
	return n
}

func (p *parser) deeper() {
	p.depth++
	p.limit(p.depth)
}

func (p *parser) limit(levels int) {
	if levels > maxDepth {
		p.fail("it is nested more than %d levels deep", maxDepth)
	}
}

func (p *parser) typeName() facts.Value {
	p.deeper()
	defer func() { p.depth-- }()
	siblings := p.height
	p.height = 0
	isConst := p.accept("const")
	v := p.base()
	var layers []Type
	if p.accept("const") || isConst {
		layers = []Type{{Form: Const}}
	}
	layers = append(layers, p.declarator()...)
	p.height = max(siblings, p.height+1+len(layers))
	p.limit(p.height)
	if p.err != nil {
		return facts.None
	}
	for _, layer := range layers {
		layer.Of = v
		v = Make(p.symbols, layer)
	}
	return v
}

// declarator returns the layers that an abstract declarator puts around a type, innermost first.
func (p *parser) declarator() []Type {
	p.deeper()
	defer func() { p.depth-- }()
	var pointers, enclosed, arrays []Type
	for p.accept("*") {
		pointer := Type{Form: Pointer}
		if bits, sized := strings.CutPrefix(p.word(), "__ptr"); sized {
			p.rest = p.rest[len("__ptr"):]
			if pointer.Bytes = p.number() / 8; pointer.Bytes == 0 || fmt.Sprint(8*pointer.Bytes) != bits {
				p.fail("a pointer cannot have %s bits", bits)
			}
		}
		if pointers = append(pointers, pointer); p.accept("const") {
			pointers = append(pointers, Type{Form: Const})
		}
	}
	if p.accept("(") {
		if enclosed = p.declarator(); enclosed == nil {
			p.expected(`"*"`)
		}
		p.expect(")")
	}
	for p.accept("[") {
		array := Type{Form: Array}
		if !p.accept("]") {
			array.Count = p.number()
			p.expect("]")
		}
		arrays = append(arrays, array)
	}
	slices.Reverse(arrays)
	return append(append(pointers, arrays...), enclosed...)
}

func (p *parser) base() facts.Value {
	word := p.word()
	primitive, isPrimitive := p.primitive(word)
	name, definitions := p.longestName()
	switch {
	// Debug info has typedefs named int32_t. The spelling goes to the primitive, which is always there.
	case isPrimitive && len(name) <= len(word):
		p.accept(word)
		return primitive
	case len(definitions) == 1:
		p.rest = p.rest[len(name):]
		return definitions[0]
	case len(definitions) > 1:
		p.fail("%d different definitions are named %s", len(definitions), name)
	case p.accept("{"):
		return p.values()
	case (word == "vector" || word == "matrix") && p.accept(word):
		return p.lanes(word)
	case word == "":
		p.expected("a type")
	default:
		p.fail("no primitive or definition is named %s", word)
	}
	return facts.None
}

// longestName finds a definition at the start of the text. Those of C++ and Rust can hold any
// character, as in pair<int, char *> and &[u8], so every place where one could end is tried.
func (p *parser) longestName() (string, []facts.Value) {
	for end := len(p.rest); end > 0 && p.named != nil; end-- {
		if !splitsWord(p.rest, end) {
			if definitions := p.named(p.rest[:end]); len(definitions) > 0 {
				return p.rest[:end], definitions
			}
		}
	}
	return "", nil
}

var sizedPrimitive = regexp.MustCompile(`^([a-z_]+)([1-9][0-9]{0,8})_t$`)

func (p *parser) primitive(word string) (facts.Value, bool) {
	switch word {
	case "void":
		return MakePrimitive(p.symbols, "/void", 0), true
	case "bool":
		return MakePrimitive(p.symbols, "/bool", 1), true
	}
	if parts := sizedPrimitive.FindStringSubmatch(word); parts != nil {
		bits, _ := strconv.ParseInt(parts[2], 10, 64)
		for kind, stem := range primitiveStems {
			x87 := (bits == 80 || bits == 96) && (kind == "/float" || kind == "/generic")
			if stem == parts[1] && (bits >= 8 && bits&(bits-1) == 0 || x87) {
				return MakePrimitive(p.symbols, kind, bits/8), true
			}
		}
	}
	return facts.None, false
}

func (p *parser) values() facts.Value {
	var items []facts.Value
	for p.err == nil && !p.accept("}") {
		if items != nil {
			p.expect(",")
		}
		items = append(items, p.typeName())
	}
	if p.err != nil {
		return facts.None
	}
	return Make(p.symbols, Type{Form: Values, Of: p.symbols.List(items...)})
}

// lanes parses what follows the word vector or matrix.
func (p *parser) lanes(word string) facts.Value {
	if p.expect("<"); p.err != nil {
		return facts.None
	}
	t := Type{Form: Vector, Of: p.typeName()}
	if p.expect(","); word == "vector" && p.accept("vscale") {
		t.Form = Scalable
		p.expect("*")
	}
	if t.Count = p.number(); word == "matrix" {
		p.expect(",")
		t.Form, t.Rows = Matrix, p.number()
	}
	if p.expect(">"); p.err != nil {
		return facts.None
	}
	return Make(p.symbols, t)
}
