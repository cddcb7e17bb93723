package reader

import (
	"strings"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// What a byte adds to the depth of a group. One that needs a closer look adds so much that it stops the scan.
const closerLook = 1 << 12

var groupSteps = [256]int16{'(': 1, '{': 1, ')': -1, '}': -1, '"': closerLook, ';': closerLook, '/': closerLook, '!': closerLook}

// parenthesised passes over a group in parentheses, making no tokens on the way, and returns what is between them.
func (p *parser) parenthesised() string {
	src, start := p.src, p.start
	if p.kind != '(' {
		p.expected("(")
	}
	for i, depth := start, 0; i < len(src); i++ {
		if depth += int(groupSteps[src[i]]); uint(depth-1) < extra.MaxDepth {
			continue
		}
		if depth == 0 && src[i] == ')' {
			p.seek(i + 1)
			return src[start+1 : i]
		} else if depth == 0 {
			break
		}
		if depth -= closerLook; depth < 0 {
			p.failTooDeep(i)
		}
		i = p.skipAside(i) - 1
	}
	p.failAt(start, "this ( is never closed; is the file cut off?")
	return ""
}

// skipAside returns the offset after the string, comment or number of a node at i, or else after its byte.
func (p *parser) skipAside(i int) int {
	switch rest := p.src[i:]; {
	case rest[0] == '"':
		return p.stringEnd(i)
	case rest[0] == '!' && len(rest) > 1 && isDigit(rest[1]):
		end := nameEnd(p.src, i+1)
		p.numberedNode(p.src[i+1:end], i)
		return end
	case rest[0] == ';' || strings.HasPrefix(rest, "/*"):
		return p.commentEnd(i)
	}
	return i + 1
}

// bodyStops are the bytes that decide where a body ends. They are rare, so each is searched for by
// itself, many bytes at a time. A semicolon is common, but matters only before one of these.
const bodyStops = `{}"/`

// skipBody passes from the current { to the token after its partner. It reports false if the text ends first.
func (p *parser) skipBody() bool {
	src := p.src
	for i, depth := p.start, 0; ; {
		stop := p.nextBodyStop(i)
		if stop == len(src) {
			return false
		}
		line := i + strings.LastIndexByte(src[i:stop], '\n') + 1
		if comment := strings.IndexByte(src[line:stop], ';'); comment >= 0 {
			stop = line + comment
		}
		if step := int(groupSteps[src[stop]]); step != closerLook {
			depth += step
		}
		if depth > extra.MaxDepth {
			p.failTooDeep(stop)
		}
		if i = p.skipAside(stop); depth == 0 {
			p.seek(i)
			return true
		}
	}
}

// nextBodyStop remembers what it has found ahead, so i must never go back.
func (p *parser) nextBodyStop(i int) int {
	stop := len(p.src)
	for k := range p.stopsAhead {
		if p.stopsAhead[k] < i {
			p.stopsAhead[k] = len(p.src)
			if distance := strings.IndexByte(p.src[i:], bodyStops[k]); distance >= 0 {
				p.stopsAhead[k] = i + distance
			}
		}
		stop = min(stop, p.stopsAhead[k])
	}
	return stop
}
