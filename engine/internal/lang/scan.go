package lang

import (
	"strings"
	"sync"
)

func splitChunks(file *File) []*chunk {
	var chunks []*chunk
	var comment strings.Builder
	start, offset, number := 0, 0, 0
	for line := range strings.Lines(file.Text) {
		switch first := line[0]; {
		case first == '#':
			comment.WriteString(line)
		case first == 'D' || first >= 'a' && first <= 'z':
			chunks = append(chunks, &chunk{origin: origin{file: file, lines: number}, comment: comment.String()})
			start = offset
			fallthrough
		default:
			comment.Reset()
			if len(chunks) > 0 {
				chunks[len(chunks)-1].text = file.Text[start : offset+len(line)]
			}
		}
		offset += len(line)
		number++
	}
	for _, c := range chunks {
		c.isDecl = strings.HasPrefix(c.text, "Decl ")
		c.mentions, c.rules = scanMentions(c.text)
		if len(c.mentions) > 0 {
			c.head, c.mentions = c.mentions[0].label, c.mentions[1:]
		}
		for i := 0; c.isDecl && i < len(c.mentions); i++ {
			c.descriptors = append(c.descriptors, c.mentions[i].label)
		}
		if c.isDecl || c.rules == 0 {
			c.mentions = nil
		}
		c.parsed = sync.OnceValues(func() (*Unit, error) { return parseBuiltIn(c.origin, c.text) })
	}
	return chunks
}

// Mentions returns every word of the text that is used like a predicate.
func Mentions(text string) []string {
	mentions, _ := scanMentions(text)
	labels := make([]string, len(mentions))
	for i, m := range mentions {
		labels[i] = m.label
	}
	return labels
}

func isWordByte(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || c == '_' || c == ':'
}

func scanMentions(text string) (mentions []mention, rules int) {
	negated := false
	for i := 0; i < len(text); {
		end := skipInert(text, i)
		switch {
		case end > i:
		case strings.HasPrefix(text[i:], ":-"):
			rules++
			end += 2
		case isWordByte(text[i]):
			for end < len(text) && isWordByte(text[end]) {
				end++
			}
			word := text[i:end]
			if rest := strings.TrimLeft(text[end:], " \t\r\n"); strings.HasPrefix(rest, "(") && !strings.Contains(word, ":") {
				mentions = append(mentions, mention{label: word, negated: negated, anyFirst: strings.HasPrefix(rest, "(_")})
			}
			negated = false
		default:
			negated = text[i] == '!' || negated && text[i] == ' '
			end++
		}
		i = end
	}
	return mentions, rules
}
