package extra

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/metadata"
)

// Metadata is a node, a *metadata.String, a value, or null.
type Metadata = metadata.Field

// Inline is the ID of a node that is written where it is used.
const Inline = -1

// A Node is a metadata tuple, such as !{!"a", i32 1}, or a specialised node, such as
// !DIFile(filename: "a.c"). Most specialised nodes are never looked at, so they stay text.
type Node struct {
	ID     int64
	Kind   string     // "DIFile"; empty for a tuple
	Body   string     // the text between a specialised node's parentheses
	Fields []Metadata // of a tuple
}

func (n *Node) String() string { return n.Ident() }

// Ident returns how a use writes the node.
func (n *Node) Ident() string {
	if n.ID == Inline {
		return n.LLString()
	}
	return "!" + strconv.FormatInt(n.ID, 10)
}

// LLString returns the node's definition; that of a tuple is abbreviated.
func (n *Node) LLString() string {
	switch {
	case n.Kind != "":
		return fmt.Sprintf("!%s(%s)", n.Kind, n.Body)
	case len(n.Fields) == 0:
		return "!{}"
	}
	return "!{...}"
}

// Labelled yields the label and the text of each field of a specialised node.
func (n *Node) Labelled() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for rest := n.Body; rest != ""; {
			var field string
			field, rest = cutField(rest)
			label, text, _ := strings.Cut(field, ":")
			if !yield(strings.TrimSpace(label), strings.TrimSpace(text)) {
				return
			}
		}
	}
}

// Field returns the text of one field of a specialised node, or "" if the node or field is absent.
func (n *Node) Field(wanted string) string {
	if n != nil {
		for label, text := range n.Labelled() {
			if label == wanted {
				return text
			}
		}
	}
	return ""
}

// cutField cuts text at its first comma outside quotes and brackets.
func cutField(text string) (field, rest string) {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			i += 1 + strings.IndexByte(text[i+1:], '"')
		case '(', '{':
			depth++
		case ')', '}':
			depth--
		case ',':
			if depth == 0 {
				return text[:i], text[i+1:]
			}
		}
	}
	return text, ""
}

// Text returns the string that a field's text quotes, or "".
func Text(field string) string {
	if len(field) < 2 || field[0] != '"' {
		return ""
	}
	return Unescape(field[1 : len(field)-1])
}

// Resolve returns the node that a field's text refers to or spells out, or nil.
func (m *Module) Resolve(field string) *Node {
	field, found := strings.CutPrefix(strings.TrimPrefix(field, "distinct "), "!")
	if !found || field == "" {
		return nil
	}
	if field[0] == '{' {
		tuple := &Node{ID: Inline}
		for rest := strings.TrimSuffix(field[1:], "}"); strings.TrimSpace(rest) != ""; {
			field, rest = cutField(rest)
			var item Metadata = metadata.Null
			if node := m.Resolve(strings.TrimSpace(field)); node != nil {
				item = node
			}
			tuple.Fields = append(tuple.Fields, item)
		}
		return tuple
	}
	if field[0] <= '9' {
		if id, err := strconv.ParseInt(field, 10, 64); err == nil {
			return m.Nodes.Get(id)
		}
		return nil
	}
	kind, body, _ := strings.Cut(field, "(")
	return &Node{ID: Inline, Kind: kind, Body: strings.TrimSuffix(body, ")")}
}
