package debuginfo

import (
	"strconv"
	"strings"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// An entry is the fields of a specialised node that matter here, and what has been made of it.
type entry struct {
	kind, tag                string // DIDerivedType, pointer_type
	name, encoding, flags    string
	number                   string // an enumerator's value, or a subrange's count
	bits, offset             int64
	argument                 int64 // a parameter's position, from 1
	base, scope, list        *extra.Node
	mangled, rewritten, uniq bool // it has a linkageName; DW_CC_nocall; an identifier
	indirect                 bool // an object of the type is a descriptor that says where the data lies

	outline  uint64
	typ      *sourceType
	visiting [walks]bool
	visited  [walks]bool
}

// The walks over types, each of which must notice a cycle.
const (
	outlining = iota
	converting
	walks
)

func (r *Reader) entry(node *extra.Node) *entry {
	if node == nil {
		return nil
	}
	e := r.entries[node]
	if e != nil {
		return e
	}
	e = &entry{kind: node.Kind}
	r.entries[node] = e
	for label, text := range node.Labelled() {
		switch label {
		case "tag":
			e.tag = strings.TrimPrefix(text, "DW_TAG_")
		case "name":
			e.name = extra.Text(text)
		case "encoding":
			e.encoding = strings.TrimPrefix(text, "DW_ATE_")
		case "flags":
			e.flags = text
		case "value", "count":
			e.number = text
		case "size":
			e.bits = natural(text)
		case "offset":
			e.offset = natural(text)
		case "arg":
			e.argument = natural(text)
		case "baseType", "type":
			e.base = r.module.Resolve(text)
		case "scope":
			e.scope = r.module.Resolve(text)
		case "elements", "types":
			e.list = r.module.Resolve(text)
		case "linkageName":
			e.mangled = true
		case "cc":
			e.rewritten = text == "DW_CC_nocall"
		case "dataLocation", "stringLocationExpression":
			e.indirect = true
		case "identifier":
			e.uniq = true
		}
	}
	return e
}

// natural returns 0 for what is no plain number, such as a size that an expression computes.
func natural(text string) int64 {
	if n, err := strconv.ParseUint(text, 10, 60); err == nil {
		return int64(n)
	}
	return 0
}

func (e *entry) has(flag string) bool { return strings.Contains(e.flags, flag) }

// items returns the entries of a tuple; null is nil.
func (r *Reader) items(tuple *extra.Node) []*entry {
	if tuple == nil {
		return nil
	}
	items := make([]*entry, len(tuple.Fields))
	for i, field := range tuple.Fields {
		node, _ := field.(*extra.Node)
		items[i] = r.entry(node)
	}
	return items
}

// definitionKind returns "struct", "union" or "enum", or "" for another entry.
func (e *entry) definitionKind() string {
	switch e.tag {
	case "structure_type", "class_type":
		return "struct"
	case "union_type":
		return "union"
	case "enumeration_type":
		return "enum"
	}
	return ""
}

func (e *entry) isPointer() bool {
	return e.tag == "pointer_type" || e.tag == "reference_type" || e.tag == "rvalue_reference_type"
}

// isTransparent reports whether an entry is a qualifier that the model lacks.
func (e *entry) isTransparent() bool {
	switch e.tag {
	case "volatile_type", "restrict_type", "atomic_type", "immutable_type", "LLVM_ptrauth_type":
		return true
	}
	return false
}

// enter starts a walk's visit to an entry, unless that would close a cycle or go too deep.
func (r *Reader) enter(e *entry, walk int) bool {
	if e.visiting[walk] || r.depth >= extra.MaxDepth {
		return false
	}
	e.visiting[walk] = true
	r.depth++
	return true
}

func (r *Reader) leave(e *entry, walk int) {
	e.visiting[walk], e.visited[walk] = false, true
	r.depth--
}
