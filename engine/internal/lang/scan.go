package lang

import (
	"strings"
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

var wordBytes = func() (table [256]bool) {
	for c := range table {
		table[c] = isAlphanumeric(byte(c)) || c == '_' || c == ':'
	}
	return table
}()

func isWordByte(c byte) bool { return wordBytes[c] }

func scanMentions(text string) (mentions []mention, rules int) {
	negated := false
	mentions = make([]mention, 0, strings.Count(text, "("))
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
			rest := text[end:]
			for len(rest) > 0 && rest[0] <= ' ' {
				rest = rest[1:]
			}
			if strings.HasPrefix(rest, "(") && !strings.Contains(word, ":") {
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
