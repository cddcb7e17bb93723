package header

import (
	"fmt"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/ctype"
)

// declare returns the declaration that gives declarator the type v, and writes the definitions that
// it needs. A complete type is one whose size the compiler must know.
func (w *writer) declare(v facts.Value, declarator string, complete bool) string {
	qualifier := ""
	for {
		t, _ := ctype.Split(w.Symbols, v)
		switch {
		case t.Form == ctype.Const:
			qualifier = "const "
		case t.Form == ctype.Pointer && (t.Bytes == 0 || t.Bytes == w.PointerBytes):
			declarator, qualifier, complete = "*"+qualifier+declarator, "", false
		case t.Form == ctype.Array:
			if strings.HasPrefix(declarator, "*") {
				declarator = "(" + declarator + ")"
			}
			declarator, complete = fmt.Sprintf("%s[%d]", declarator, t.Count), true
			if w.size(t.Of) == 0 {
				t.Of = ctype.MakePrimitive(w.Symbols, "/generic", 1)
			}
		default:
			if w.core(v).Form == ctype.Defined && !w.isRecord(v) {
				qualifier = "" // a function type takes no qualifier
			}
			return strings.TrimSpace(qualifier + w.base(v, t, complete) + " " + declarator)
		}
		v = t.Of
	}
}

func (w *writer) base(v facts.Value, t ctype.Type, complete bool) string {
	switch t.Form {
	case ctype.Defined:
		return w.defined(v, t, complete)
	case ctype.Primitive:
		return w.primitive(v, t)
	case ctype.Pointer: // of a size that is not the target's
		return w.declare(ctype.MakePrimitive(w.Symbols, "/pointer_or_number", t.Bytes), "", true)
	}
	// Vectors, matrices and lists of values become structs.
	if w.names[v] == "" {
		spelling, _ := ctype.Spell(w.Symbols, v)
		var members string
		if t.Form == ctype.Values {
			for i, part := range w.Symbols.Get(t.Of).Parts {
				members += w.declare(part, fmt.Sprint("value", i), true) + "; "
			}
			spelling = "values " + spelling
		} else {
			members = w.declare(t.Of, fmt.Sprintf("lanes[%d]", t.Count*max(t.Rows, 1)), true) + "; "
		}
		w.names[v] = w.identifiers.add(strings.Trim(spelling, "<>{}"))
		fmt.Fprintf(&w.definitions, "typedef struct { %s} %s;\n\n", members, w.names[v])
	}
	return w.names[v]
}

func (w *writer) primitive(v facts.Value, t ctype.Type) string {
	kind := w.Symbols.Get(t.Of).Text
	switch kind {
	case "/void":
		return "void"
	case "/bool":
		return "_Bool"
	}
	if w.names[v] == "" {
		w.names[v], _ = ctype.Spell(w.Symbols, v)
		underlying := fmt.Sprintf("struct { unsigned char bytes[%d]; }", t.Bytes)
		switch {
		case kind == "/float" && t.Bytes == 4:
			underlying = "float"
		case kind == "/float" && t.Bytes == 8:
			underlying = "double"
		case kind == "/signed" && t.Bytes <= 8:
			underlying = fmt.Sprintf("__INT%d_TYPE__", 8*t.Bytes)
		case kind != "/float" && t.Bytes <= 8:
			underlying = fmt.Sprintf("__UINT%d_TYPE__", 8*t.Bytes)
		}
		fmt.Fprintf(&w.primitives, "typedef %s %s;\n", underlying, w.names[v])
	}
	return w.names[v]
}

// strip removes const, typedefs and enums from the outside of a type.
func (w *writer) strip(v facts.Value) facts.Value {
	for {
		t, _ := ctype.Split(w.Symbols, v)
		switch d := w.Definitions[v]; {
		case t.Form == ctype.Const:
			v = t.Of
		case d != nil && (d.Kind == "/typedef" || d.Kind == "/enum"):
			v = d.Underlying
		default:
			return v
		}
	}
}

func (w *writer) core(v facts.Value) ctype.Type {
	t, _ := ctype.Split(w.Symbols, w.strip(v))
	return t
}

func (w *writer) isVoid(v facts.Value) bool {
	t := w.core(v)
	return t.Form == ctype.Primitive && t.Bytes == 0
}

func (w *writer) isRecord(v facts.Value) bool {
	d := w.Definitions[w.strip(v)]
	return d == nil || d.Kind == "/struct" || d.Kind == "/union"
}

// size returns the bytes that a type takes, or 0 if it cannot be a member.
func (w *writer) size(v facts.Value) int64 {
	switch t := w.core(v); t.Form {
	case ctype.Primitive:
		return t.Bytes
	case ctype.Pointer:
		if t.Bytes != 0 {
			return t.Bytes
		}
		return w.PointerBytes
	case ctype.Array, ctype.Vector, ctype.Matrix:
		return w.size(t.Of) * t.Count * max(t.Rows, 1)
	case ctype.Defined:
		if d := w.Definitions[w.strip(v)]; d != nil && w.progress[w.strip(v)] != underWay {
			return d.Bytes
		}
	}
	return 0
}

// byValue returns a type that a function can take or return in place of v.
func (w *writer) byValue(v facts.Value) facts.Value {
	switch t := w.core(v); {
	case w.isVoid(v), t.Form == ctype.Defined && !w.isRecord(v):
		return ctype.Make(w.Symbols, ctype.Type{Form: ctype.Pointer, Of: v})
	case t.Form == ctype.Array:
		return w.values(v)
	}
	return v
}

// storable returns a type that a variable can have in place of v.
func (w *writer) storable(v facts.Value) facts.Value {
	if w.isVoid(v) || w.core(v).Form == ctype.Defined && !w.isRecord(v) {
		return ctype.Make(w.Symbols, ctype.Type{Form: ctype.Array, Of: ctype.MakePrimitive(w.Symbols, "/generic", 1)})
	}
	return v
}

// isFlexible reports whether v is an array of no length, of elements that have a size.
func (w *writer) isFlexible(v facts.Value) bool {
	t := w.core(v)
	return t.Form == ctype.Array && t.Count == 0 && w.size(t.Of) > 0
}

func (w *writer) values(parts ...facts.Value) facts.Value {
	return ctype.Make(w.Symbols, ctype.Type{Form: ctype.Values, Of: w.Symbols.List(parts...)})
}
