package reader

import (
	"strings"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// A kind of token. Punctuation is its own character.
type kind byte

const (
	tEnd      kind = 0
	tWord     kind = 'w' // add, i32, ...
	tNumber   kind = '0' // -1, 1.5e+00, 0xK4000
	tLabel    kind = ':' // entry:
	tString   kind = '"'
	tLocal    kind = '%'
	tGlobal   kind = '@'
	tComdat   kind = '$'
	tMetadata kind = '!' // !dbg, !7, or a bare !
	tHash     kind = '#' // #0, #dbg_value
	tSummary  kind = '^'
)

type token struct {
	kind      kind
	quoted    bool
	startLine bool   // it is the first on its line
	text      string // without sigil, quotes or colon, and unescaped
	start     int
	end       int
}

var (
	nameBytes = byteSet("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-$._\\")
	// What skipGroup has to look at.
	groupBytes = byteSet("(){}\";!/")
	bodyBytes  = byteSet("{}\";/")
)

func byteSet(members string) (set [256]bool) {
	for i := range len(members) {
		set[members[i]] = true
	}
	return set
}

func isDigit(c byte) bool { return c-'0' < 10 }

// seek makes the token at or after an offset the current one.
func (p *parser) seek(offset int) {
	p.end = offset
	p.next()
}

func (p *parser) next() {
	src, i := p.src, p.end
	p.previousEnd, p.quoted, p.startLine = i, false, false
	for ; i < len(src); i++ {
		c := src[i]
		if c == ' ' {
			continue
		}
		if c == '\n' {
			p.startLine = true
		} else if c == ';' || c == '/' && strings.HasPrefix(src[i:], "/*") {
			i = p.commentEnd(i) - 1
		} else if c != '\t' && c != '\r' {
			break
		}
	}
	p.start = i
	if i == len(src) {
		p.kind, p.text, p.end = tEnd, "", i
		return
	}
	switch c := src[i]; c {
	case ',', '=', '(', ')', '[', ']', '{', '}', '<', '>', '*', '|':
		p.kind, p.text, p.end = kind(c), "", i+1
	case '%', '@', '$', '!', '#', '^':
		p.kind = kind(c)
		if i+1 < len(src) && src[i+1] == '"' {
			p.scanString(i + 1)
			return
		}
		p.end = nameEnd(src, i+1)
		p.text = src[i+1 : p.end]
		if c == '$' && p.colon() {
			p.text = src[i : p.end-1]
		} else if p.text == "" && c != '!' {
			p.fail("expected a name after %c", c)
		}
	case '"':
		p.kind = tString
		p.scanString(i)
		p.colon()
	default:
		p.scanWord(c)
	}
}

func nameEnd(src string, i int) int {
	for i < len(src) && nameBytes[src[i]] {
		i++
	}
	return i
}

func (p *parser) scanWord(first byte) {
	if !nameBytes[first] && first != '+' {
		p.fail("unexpected character %q", []rune(p.src[p.start:min(len(p.src), p.start+4)])[0])
	}
	p.kind, p.end = tWord, nameEnd(p.src, p.start+1)
	if isDigit(first) || first == '-' || first == '+' {
		p.kind = tNumber
		if p.end < len(p.src) && p.src[p.end] == '+' {
			p.end = nameEnd(p.src, p.end+1)
		}
	}
	p.text = p.src[p.start:p.end]
	p.colon()
}

// colon makes the current token a label if a colon follows it.
func (p *parser) colon() bool {
	if p.end < len(p.src) && p.src[p.end] == ':' {
		p.kind = tLabel
		p.end++
		return true
	}
	return false
}

func (p *parser) scanString(quote int) {
	p.quoted, p.end = true, p.stringEnd(quote)
	p.text = extra.Unescape(p.src[quote+1 : p.end-1])
}

func (p *parser) stringEnd(quote int) int {
	length := strings.IndexByte(p.src[quote+1:], '"')
	if length < 0 {
		p.failAt(quote, "the string has no closing quote; is the file cut off?")
	}
	return quote + length + 2
}

// commentEnd returns the offset after the comment at start, not counting a final newline.
func (p *parser) commentEnd(start int) int {
	if p.src[start] == ';' {
		if length := strings.IndexByte(p.src[start:], '\n'); length >= 0 {
			return start + length
		}
		return len(p.src)
	}
	length := strings.Index(p.src[start+2:], "*/")
	if length < 0 {
		p.failAt(start, "the comment has no closing */")
	}
	return start + length + 4
}

// skipGroup passes from the current ( or { to the token after its partner, making no tokens on
// the way. It stops only at the given bytes. It reports false if the text ends first.
func (p *parser) skipGroup(stops *[256]bool) bool {
	src, depth := p.src, 0
	for i := p.start; i < len(src); i++ {
		if !stops[src[i]] {
			continue
		}
		switch src[i] {
		case '(', '{':
			if depth++; depth > extra.MaxDepth {
				p.failTooDeep(i)
			}
		case ')', '}':
			if depth--; depth == 0 {
				p.seek(i + 1)
				return true
			}
		case '"':
			i = p.stringEnd(i) - 1
		case '!':
			if i+1 < len(src) && isDigit(src[i+1]) {
				end := nameEnd(src, i+1)
				p.numberedNode(src[i+1:end], i)
				i = end - 1
			}
		default:
			if src[i] == ';' || strings.HasPrefix(src[i:], "/*") {
				i = p.commentEnd(i) - 1
			}
		}
	}
	return false
}

// parenthesised passes over a group in parentheses and returns what is between them.
func (p *parser) parenthesised() string {
	start := p.start
	if p.kind != '(' {
		p.expected("(")
	}
	if !p.skipGroup(&groupBytes) || p.src[p.previousEnd-1] != ')' {
		p.failAt(start, "this ( is never closed; is the file cut off?")
	}
	return p.src[start+1 : p.previousEnd-1]
}

// decimal parses digits alone, as in %12 or !7.
func decimal(text string) (int64, bool) {
	var n int64
	for i := range len(text) {
		if !isDigit(text[i]) {
			return 0, false
		}
		n = 10*n + int64(text[i]-'0')
	}
	return n, text != "" && len(text) <= 18
}

// id returns the number of an unnamed value or block.
func (t *token) id() (int64, bool) {
	if t.quoted {
		return 0, false
	}
	return decimal(t.text)
}
