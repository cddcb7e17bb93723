package reader

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/llir/llvm/ir/constant"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// An Error is a fault in the text. It prints as "line:column: cause".
type Error struct {
	Line, Column int
	Cause        string
}

func (e *Error) Error() string { return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Cause) }

// A pointerStyle says whether an alloca of i32 has the type ptr or i32*. The first pointer type in
// the text decides, and a text with both is read as LLVM 15 and later read it.
type pointerStyle int

const (
	undecided pointerStyle = iota
	typed
	opaque
)

type parser struct {
	token
	src         string
	previousEnd int
	depth       int
	lineOffset  int // the last offset whose line was asked for
	linesBefore int
	stopsAhead  [len(bodyStops)]int

	*storage
	module          *extra.Module
	style           pointerStyle
	numberedSymbols extra.Numbered[constant.Constant]
	annotations     *annotations
	recentParam     *attribute

	// The first pass notes a use of a symbol that it has not met, and leaves work for the second.
	firstPass  bool
	missed     bool
	secondPass []func()

	inst       *extra.Inst // the one that is being read
	terminated bool        // it ends its block
}

func (p *parser) lineAt(offset int) int {
	if offset >= p.lineOffset {
		p.linesBefore += strings.Count(p.src[p.lineOffset:offset], "\n")
	} else {
		p.linesBefore -= strings.Count(p.src[offset:p.lineOffset], "\n")
	}
	p.lineOffset = offset
	return p.linesBefore + 1
}

func (p *parser) failAt(offset int, format string, args ...any) {
	before := p.src[strings.LastIndexByte(p.src[:offset], '\n')+1 : offset]
	panic(&Error{Line: p.lineAt(offset), Column: utf8.RuneCountInString(before) + 1, Cause: fmt.Sprintf(format, args...)})
}

func (p *parser) fail(format string, args ...any) { p.failAt(p.start, format, args...) }

func (p *parser) failTooDeep(offset int) {
	p.failAt(offset, "nested more than %d levels deep", extra.MaxDepth)
}

func (p *parser) expected(what string) {
	if p.kind == tEnd {
		p.fail("expected %s, found the end of the file; is it cut off?", what)
	}
	p.fail("expected %s, found %s", what, p.spell(&p.token))
}

// spell returns a token as it is written, made safe and short for a message.
func (p *parser) spell(t *token) string {
	text := p.src[t.start:t.end]
	if len(text) > 80 {
		text = text[:80] + "..."
	}
	quoted := strconv.Quote(text)
	return strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
}

// spellAt returns the token at an offset, for a message.
func (p *parser) spellAt(offset int) string {
	p.seek(offset)
	return p.spell(&p.token)
}

// descend guards a recursive call; the caller lowers p.depth afterwards.
func (p *parser) descend() {
	if p.depth++; p.depth > extra.MaxDepth {
		p.failTooDeep(p.start)
	}
}

func (p *parser) accept(k kind) bool {
	if p.kind != k {
		return false
	}
	p.next()
	return true
}

// expect passes over punctuation.
func (p *parser) expect(k kind) {
	if p.kind != k {
		p.expected("'" + string(rune(k)) + "'")
	}
	p.next()
}

func (p *parser) at(word string) bool { return p.kind == tWord && p.text == word }

func (p *parser) acceptWord(word string) bool { return p.at(word) && p.accept(tWord) }

func (p *parser) expectWord(word string) {
	if !p.acceptWord(word) {
		p.expected("'" + word + "'")
	}
}

// take returns the text of the current token, which must be of the given kind.
func (p *parser) take(k kind, what string) string {
	if p.kind != k {
		p.expected(what)
	}
	text := p.text
	p.next()
	return text
}

func (p *parser) unsigned() uint64 {
	n, err := uint64(p.number), error(nil)
	if p.number == noNumber {
		n, err = strconv.ParseUint(p.text, 10, 64)
	}
	if p.kind != tNumber || err != nil {
		p.expected("a number")
	}
	p.next()
	return n
}

// more is the condition of a loop over a list with commas, of which count items have been read.
// It passes over the comma or the closing bracket.
func (p *parser) more(count int, closer kind) bool {
	if p.accept(closer) {
		return false
	}
	if count > 0 && !p.accept(',') {
		p.expected("',' or '" + string(rune(closer)) + "'")
	}
	return true
}

// operandComma passes over a comma, unless attachments or options follow it.
func (p *parser) operandComma() bool {
	if p.kind != ',' {
		return false
	}
	comma, previousEnd := p.token, p.previousEnd
	p.next()
	if p.kind == tMetadata || p.at("align") || p.at("addrspace") {
		p.token, p.previousEnd = comma, previousEnd
		return false
	}
	return true
}

// since returns the text from an offset to the end of the last token that was passed.
func (p *parser) since(start int) string { return p.src[start:p.previousEnd] }
