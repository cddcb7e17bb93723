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
	number    int64  // what the text stands for if it is digits alone, as in 8, %12 or !7
	start     int
	end       int
}

// noNumber is the number of a token that has none.
const noNumber = -1

// A word or a name may hold escapes.
var nameBytes = func() [256]bool {
	set := extra.NameBytes
	set['\\'] = true
	return set
}()

// A lead is what a byte means at the start of a token.
type lead uint8

const (
	strayLead lead = iota
	blankLead      // or it may start a comment
	wordLead
	digitLead
	signLead
	punctuationLead
	sigilLead
	quoteLead
)

var leads = func() (table [256]lead) {
	for c, inName := range nameBytes {
		if inName {
			table[c] = wordLead
		}
	}
	for meaning, members := range [...]string{
		blankLead: " \t\r\n;/", digitLead: "0123456789", signLead: "+-", punctuationLead: ",=()[]{}<>*|", sigilLead: "%@$!#^", quoteLead: `"`,
	} {
		for _, c := range []byte(members) {
			table[c] = lead(meaning)
		}
	}
	return table
}()

func isDigit(c byte) bool { return c-'0' < 10 }

// seek makes the token at or after an offset the current one.
func (p *parser) seek(offset int) {
	p.end = offset
	p.next()
}

func (p *parser) next() {
	src, i := p.src, p.end
	p.previousEnd, p.quoted, p.startLine, p.number = i, false, false, noNumber
	if i < len(src) && src[i] == ' ' {
		i++
	}
	if i == len(src) || leads[src[i]] == blankLead {
		if i = p.skipBlanks(i); i == len(src) {
			p.kind, p.text, p.start, p.end = tEnd, "", i, i
			return
		}
	}
	p.start = i
	switch c := src[i]; leads[c] {
	case punctuationLead:
		p.kind, p.text, p.end = kind(c), "", i+1
	case wordLead:
		end := nameEnd(src, i+1)
		p.kind, p.text, p.end = tWord, src[i:end], end
		p.colon()
	case sigilLead:
		p.kind = kind(c)
		if p.scanName(i + 1); p.text == "" || c == '$' {
			p.scanOddName()
		}
	case digitLead, signLead:
		p.scanNumber()
	case quoteLead:
		p.kind = tString
		p.scanString(i)
		p.colon()
	default:
		p.fail("unexpected character %q", []rune(src[i:min(len(src), i+4)])[0])
	}
}

// skipBlanks returns the offset after the white space and comments at i.
func (p *parser) skipBlanks(i int) int {
	const padding = "        " // LLVM aligns the comment after a label
	src := p.src
	for i < len(src) {
		switch c := src[i]; {
		case c == ' ' && strings.HasPrefix(src[i:], padding):
			i += len(padding)
		case c == ' ' || c == '\t' || c == '\r':
			i++
		case c == '\n':
			p.startLine = true
			i++
		case c == ';' || c == '/' && strings.HasPrefix(src[i:], "/*"):
			i = p.commentEnd(i)
		default:
			return i
		}
	}
	return i
}

func nameEnd(src string, i int) int {
	for ; uint(i) < uint(len(src)) && nameBytes[src[i]]; i++ {
	}
	return i
}

// scanName ends the token with the name or number that starts at an offset.
func (p *parser) scanName(start int) {
	src, end := p.src, start
	var n int64
	for ; uint(end) < uint(len(src)) && isDigit(src[end]); end++ {
		n = 10*n + int64(src[end]-'0')
	}
	digits := end - start
	if end = nameEnd(src, end); end-start == digits && digits > 0 && digits <= mostDigits {
		p.number = n
	}
	p.text, p.end = src[start:end], end
}

// scanOddName completes a sigil that no plain name follows, or a $, which may start a label.
func (p *parser) scanOddName() {
	switch {
	case p.text == "" && strings.HasPrefix(p.src[p.end:], `"`):
		p.scanString(p.end)
	case p.kind == tComdat && p.colon():
		p.text, p.number = p.src[p.start:p.end-1], noNumber
	case p.text == "" && p.kind != tMetadata:
		p.fail("expected a name after %c", p.kind)
	}
}

func (p *parser) scanNumber() {
	if p.kind = tNumber; isDigit(p.src[p.start]) {
		p.scanName(p.start)
	} else {
		p.end = nameEnd(p.src, p.start+1)
	}
	if p.end < len(p.src) && p.src[p.end] == '+' {
		p.end, p.number = nameEnd(p.src, p.end+1), noNumber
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

// mostDigits is how many always fit in a token's number.
const mostDigits = 18

// decimal parses digits alone.
func decimal(text string) (int64, bool) {
	var n int64
	for i := range len(text) {
		if !isDigit(text[i]) {
			return 0, false
		}
		n = 10*n + int64(text[i]-'0')
	}
	return n, text != "" && len(text) <= mostDigits
}
