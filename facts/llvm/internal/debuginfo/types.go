package debuginfo

import (
	"fmt"
	"math"
	"slices"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/ctype"
	"github.com/irlog/irlog/internal/base/emit"
)

// How many pointers, arrays and qualifiers may wrap a primitive or a definition.
const maxLayers = 24

// A sourceType is a C type that has been stated.
type sourceType struct {
	value      facts.Value
	identity   uint64 // equal in all modules that agree on the type
	outline    uint64 // as identity, but a struct counts by its name alone
	bytes      int64  // 0 if unknown
	layers     int
	incomplete bool
	primitive  *sourceType // what it is without typedefs, if that is a primitive
}

// under starts a type that is made of t and of what d holds.
func (t *sourceType) under(d digest) *sourceType {
	return &sourceType{identity: d.number(t.identity).sum(), outline: d.number(t.outline).sum(), incomplete: t.incomplete}
}

var unknown = &sourceType{value: facts.None}

// state gives a type its value, and states it if it is new.
func (r *Reader) state(t *sourceType, shape ctype.Type, form string) *sourceType {
	b := r.b
	t.value = ctype.Make(&b.Symbols, shape)
	if earlier := r.types[t.value]; earlier != nil {
		return earlier
	}
	r.types[t.value] = t
	emit.DebugType(b, t.value, b.Name(form))
	if t.bytes > 0 {
		emit.DebugSize(b, t.value, b.Number(t.bytes))
	}
	return t
}

func (r *Reader) primitive(kind string, bytes int64) *sourceType {
	t := &sourceType{identity: digest(nil).text(kind).number(uint64(bytes)).sum(), bytes: bytes}
	t.primitive, t.outline = t, t.identity
	return r.state(t, ctype.Type{Form: ctype.Primitive, Of: r.b.Name(kind), Bytes: bytes}, "/primitive")
}

func (r *Reader) void() *sourceType { return r.primitive("/void", 0) }

func (r *Reader) wrap(inner *sourceType, shape ctype.Type, form string, bytes int64) *sourceType {
	if inner == unknown || inner.layers >= maxLayers {
		return unknown
	}
	shape.Of = inner.value
	t := inner.under(digest(nil).text(form).number(uint64(shape.Count)).number(uint64(shape.Bytes)))
	t.bytes, t.layers = bytes, inner.layers+1
	return r.state(t, shape, form)
}

func (r *Reader) arrayOf(element *sourceType, count int64) *sourceType {
	var bytes int64
	if count > 0 && element.bytes <= math.MaxInt64/2/count {
		bytes = element.bytes * count
	}
	return r.wrap(element, ctype.Type{Form: ctype.Array, Count: count}, "/array", bytes)
}

func (r *Reader) pointerTo(pointee *sourceType, bytes int64) *sourceType {
	if pointee == unknown || pointee.layers >= maxLayers {
		pointee = r.void()
	}
	shape := ctype.Type{Form: ctype.Pointer}
	if bytes == 0 {
		bytes = r.pointerBytes
	} else if bytes != r.pointerBytes {
		shape.Bytes = bytes
	}
	return r.wrap(pointee, shape, "/pointer", bytes)
}

// scalar returns a primitive if there is one of the size, and else as many bytes.
func (r *Reader) scalar(kind string, bytes int64) *sourceType {
	switch {
	case bytes == 0:
		return r.void() // Rust's () and !
	case bytes <= 16 && bytes&(bytes-1) == 0, kind == "/float" && (bytes == 10 || bytes == 12):
		return r.primitive(kind, bytes)
	}
	return r.arrayOf(r.primitive("/generic", 1), bytes)
}

// convert returns the type that an entry describes; nil is void.
func (r *Reader) convert(e *entry) *sourceType {
	if e == nil {
		return r.void()
	}
	if !e.visited[converting] {
		if !r.enter(e, converting) {
			return unknown
		}
		e.typ = r.build(e)
		r.leave(e, converting)
	}
	return e.typ
}

func (r *Reader) build(e *entry) *sourceType {
	switch {
	case e.indirect:
		return unknown
	case e.kind == "DIBasicType":
		return r.basic(e)
	case e.kind == "DISubroutineType":
		return r.prototype(e)
	case e.definitionKind() != "":
		return r.composite(e)
	case e.tag == "ptr_to_member_type":
		return r.scalar("/generic", max(e.bits/8, r.pointerBytes))
	}
	base := r.convert(r.entry(e.base))
	switch {
	case e.isPointer():
		return r.pointerTo(base, e.bits/8)
	case base == unknown, e.isTransparent(), r.repeatsName(e):
		return base
	case e.tag == "const_type":
		if inner, _ := ctype.Split(&r.b.Symbols, base.value); inner.Form == ctype.Const {
			return base
		}
		return r.wrap(base, ctype.Type{Form: ctype.Const}, "/const", base.bytes)
	case e.tag == "array_type":
		return r.array(e, base)
	case e.tag == "typedef", e.tag == "template_alias":
		return r.typedef(e, base)
	}
	return unknown
}

func (r *Reader) basic(e *entry) *sourceType {
	bytes := (e.bits + 7) / 8
	switch e.encoding {
	case "signed", "signed_char":
		return r.scalar("/signed", bytes)
	case "unsigned", "unsigned_char", "boolean", "UTF":
		return r.scalar("/unsigned", bytes)
	case "float":
		return r.scalar("/float", bytes)
	case "complex_float":
		return r.arrayOf(r.scalar("/float", bytes/2), 2)
	}
	if e.name == "decltype(nullptr)" {
		return r.pointerTo(r.void(), 0)
	}
	return r.scalar("/generic", bytes)
}

func (r *Reader) array(e *entry, element *sourceType) *sourceType {
	ranges := r.items(e.list)
	if len(ranges) == 0 || slices.Contains(ranges, nil) {
		return unknown
	}
	if e.has("DIFlagVector") {
		count := natural(ranges[0].number)
		if count == 0 {
			return unknown
		}
		return r.wrap(element, ctype.Type{Form: ctype.Vector, Count: count}, "/vector", e.bits/8)
	}
	for _, dimension := range slices.Backward(ranges) {
		element = r.arrayOf(element, natural(dimension.number))
	}
	return element
}

// define states a definition, and reports whether it is new. One without a name is named by its hash.
func (r *Reader) define(e *entry, kind string, t *sourceType) (stated *sourceType, fresh bool) {
	b, name, state := r.b, e.name, "/complete"
	if name == "" {
		name = fmt.Sprintf("%s_%08x", kind, t.identity>>32)
	}
	if t.incomplete {
		state = "/incomplete"
	}
	key := b.String(fmt.Sprintf("debug:%016x", t.identity))
	if stated = r.state(t, ctype.Type{Form: ctype.Defined, Of: key, Name: name}, "/defined"); stated == t {
		emit.DebugDefinition(b, t.value, b.Name("/"+kind), b.Number(int64(t.outline)), b.Name(state))
	}
	return stated, stated == t
}

func (r *Reader) typedef(e *entry, base *sourceType) *sourceType {
	// stdint.h's uint32_t is the primitive of that name.
	if base.primitive != nil {
		if spelling, _ := ctype.Spell(&r.b.Symbols, base.primitive.value); spelling == e.name {
			return base.primitive
		}
	}
	t := base.under(r.qualified(digest(nil).text("typedef"), e))
	t.bytes, t.primitive = base.bytes, base.primitive
	t, fresh := r.define(e, "typedef", t)
	if fresh {
		emit.DebugUnderlying(r.b, t.value, base.value)
	}
	return t
}

// prototype converts a list of the result and the arguments, in which a final null is "...". With
// -gline-tables-only the list is empty.
func (r *Reader) prototype(e *entry) *sourceType {
	b, items, rest := r.b, r.items(e.list), "/fixed"
	if len(items) == 0 {
		return unknown
	}
	if last := len(items) - 1; last > 0 && items[last] == nil {
		items, rest = items[:last], "/variadic"
	}
	t, d, names := &sourceType{}, digest(nil).text(rest), digest(nil).text(rest)
	parts := make([]*sourceType, len(items))
	for i, item := range items {
		if parts[i] = r.convert(item); parts[i] == unknown {
			return unknown
		}
		d, names, t.incomplete = d.number(parts[i].identity), names.number(parts[i].outline), t.incomplete || parts[i].incomplete
	}
	t.identity, t.outline = d.sum(), names.sum()
	t, fresh := r.define(e, "prototype", t)
	if fresh {
		emit.DebugArity(b, t.value, b.Int(len(parts)-1), b.Name(rest))
		if parts[0] != r.void() {
			emit.DebugResult(b, t.value, parts[0].value)
		}
		for i, part := range parts[1:] {
			emit.DebugArgument(b, t.value, b.Int(i), part.value)
		}
	}
	return t
}
