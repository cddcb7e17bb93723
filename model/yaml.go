package model

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	maxNesting = 200
	// Aliases may expand a document to this many nodes, and one more for each of its bytes.
	aliasAllowance = 1_000_000
)

var syntaxError = regexp.MustCompile(`(?s)^yaml: (?:line (\d+): )?(.*)$`)

// parseDocument returns the one mapping that text holds, with its aliases resolved, or nil after a fault.
func parseDocument(f *faults, text string) *yaml.Node {
	var root *yaml.Node
	for documents := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		err := documents.Decode(&document)
		switch {
		case errors.Is(err, io.EOF):
			return resolveDocument(f, root, len(text)+aliasAllowance)
		case err != nil:
			failSyntax(f, text, err)
			return nil
		case len(document.Content) == 0 || isNull(document.Content[0]):
			// Some of rev.ng's own files end in a second "---".
		case root != nil:
			f.fail(placeOf(document.Content[0]), "a second YAML document starts here; a model is one document")
			return nil
		default:
			root = document.Content[0]
		}
	}
}

// failSyntax takes the line from the parser's message, which leaves out line 1.
func failSyntax(f *faults, text string, err error) {
	line, cause := 1, err.Error()
	if parts := syntaxError.FindStringSubmatch(cause); parts != nil {
		line, _ = strconv.Atoi(parts[1])
		line, cause = max(line, 1), parts[2]
	}
	if lines := strings.SplitN(text, "\n", line+1); line <= len(lines) && strings.HasPrefix(strings.TrimLeft(lines[line-1], " "), "\t") {
		cause = "the line is indented with a tab; use spaces"
	}
	f.fail(place{line: line}, "not valid YAML: %s", cause)
}

func resolveDocument(f *faults, root *yaml.Node, budget int) *yaml.Node {
	switch {
	case root == nil:
		f.fail(place{1, 1}, "the YAML document is empty")
	case root.Kind != yaml.MappingNode:
		f.fail(placeOf(root), "expected a YAML mapping, with keys such as Architecture or Kind")
	case resolveAliases(f, root, 0, &budget):
		return root
	}
	return nil
}

// resolveAliases replaces each alias by its target, and walks every path to see that the result is
// of bounded depth and size. An alias of an enclosing node exceeds the depth.
func resolveAliases(f *faults, n *yaml.Node, depth int, budget *int) bool {
	if depth > maxNesting {
		f.fail(placeOf(n), "nested more than %d levels deep, or an alias contains itself", maxNesting)
		return false
	}
	if *budget--; *budget < 0 {
		f.fail(placeOf(n), "YAML aliases expand to more than %d nodes; use typedefs instead", aliasAllowance)
		return false
	}
	n.Anchor, n.HeadComment, n.LineComment, n.FootComment = "", "", "", ""
	for i, child := range n.Content {
		if child.Kind == yaml.AliasNode {
			n.Content[i] = child.Alias
		}
		if !resolveAliases(f, n.Content[i], depth+1, budget) {
			return false
		}
	}
	return true
}

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

// A record is a mapping whose keys are taken one by one. A key that is absent gives a zero value.
type record struct {
	*faults
	at    place
	noun  string
	pairs []*yaml.Node // the keys not yet taken and their values, in turn
}

func newRecord(f *faults, n *yaml.Node, noun string) *record {
	r := &record{faults: f, at: placeOf(n), noun: noun}
	r.include(n, map[string]*yaml.Node{})
	return r
}

// include adds the pairs of n whose keys are not yet seen, and then those of the mappings that it merges with <<.
func (r *record) include(n *yaml.Node, seenIn map[string]*yaml.Node) {
	if n.Kind != yaml.MappingNode {
		r.fail(placeOf(n), "%s must be a mapping of keys to values", r.noun)
		return
	}
	var merged []*yaml.Node
	for pair := range slices.Chunk(n.Content, 2) {
		switch key, value := pair[0], pair[1]; {
		case key.Tag == "!!merge" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.Tag == "!!merge":
			merged = append(merged, value)
		case key.Kind != yaml.ScalarNode:
			r.fail(placeOf(key), "a key must be a word")
		case seenIn[key.Value] == n:
			r.fail(placeOf(key), "%s has the key %s twice", r.noun, key.Value)
		case seenIn[key.Value] == nil:
			seenIn[key.Value], r.pairs = n, append(r.pairs, key, value)
		}
	}
	for _, other := range merged {
		r.include(other, seenIn)
	}
}

// peek returns the value of a key, or nil.
func (r *record) peek(key string) *yaml.Node {
	for i := 0; i < len(r.pairs); i += 2 {
		if r.pairs[i].Value == key {
			return r.pairs[i+1]
		}
	}
	return nil
}

// placeOf returns the place of a key that is not yet taken, or else of the record.
func (r *record) placeOf(key string) place {
	if n := r.peek(key); n != nil {
		return placeOf(n)
	}
	return r.at
}

// take removes a key and returns its value, or nil if that is absent or null.
func (r *record) take(key string) *yaml.Node {
	for i := 0; i < len(r.pairs); i += 2 {
		if value := r.pairs[i+1]; r.pairs[i].Value == key {
			if r.pairs = slices.Delete(r.pairs, i, i+2); !isNull(value) {
				return value
			}
			break
		}
	}
	return nil
}

func (r *record) require(key string) bool {
	n := r.peek(key)
	if n == nil || isNull(n) {
		r.fail(r.at, "%s needs the key %s", r.noun, key)
		return false
	}
	return true
}

func (r *record) text(key string) string {
	// To YAML the word NULL is no value, but it is a fine name for an enum's entry.
	if n := r.peek(key); n != nil && isNull(n) && strings.EqualFold(n.Value, "null") {
		r.take(key)
		return n.Value
	}
	n := r.take(key)
	if n == nil {
		return ""
	}
	text := n.Value
	// A name that is not UTF-8 is saved as !!binary.
	if n.Kind != yaml.ScalarNode || n.Tag == "!!binary" && n.Decode(&text) != nil {
		r.fail(placeOf(n), "%s must be a single value", key)
	}
	return text
}

func (r *record) number(key string) uint64 {
	n := r.take(key)
	if n == nil {
		return 0
	}
	number, err := strconv.ParseUint(n.Value, 0, 64)
	if err != nil {
		r.fail(placeOf(n), "%s must be a whole number from 0 to 2^64-1, not %q", key, n.Value)
	}
	return number
}

func (r *record) flag(key string) (set bool) {
	if n := r.take(key); n != nil && n.Decode(&set) != nil {
		r.fail(placeOf(n), "%s must be true or false, not %q", key, n.Value)
	}
	return set
}

// each calls visit with the record of each item of a list.
func (r *record) each(key, noun string, visit func(*record)) {
	n := r.take(key)
	if n == nil {
		return
	}
	if n.Kind != yaml.SequenceNode {
		r.fail(placeOf(n), "%s must be a list", key)
		return
	}
	for _, item := range n.Content {
		if one := newRecord(r.faults, item, noun); item.Kind == yaml.MappingNode {
			visit(one)
		}
	}
}

// finish returns the pairs that were not taken, with a warning for each key that is not in ignored.
func (r *record) finish(ignored ...string) extras {
	for i := 0; i < len(r.pairs); i += 2 {
		if key := r.pairs[i]; !slices.Contains(ignored, key.Value) {
			r.warn(placeOf(key), "unknown key %q in %s is ignored", key.Value, r.noun)
		}
	}
	if len(r.pairs) == 0 {
		return nil
	}
	return r.pairs
}
