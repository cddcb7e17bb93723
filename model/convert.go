package model

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/ctype"
)

// A source is a definition as the rules give it.
type source struct {
	kind       string // as in type_definition
	size       uint64
	underlying facts.Value
	members    []sourceMember
	results    []facts.Value
	converted  *definition
	measuring  bool
}

type sourceMember struct {
	key  uint64
	name string
	typ  facts.Value
}

// A converter adds the rules' types to a model. The model's format is the poorer: it has no bool,
// vector, flexible array or incomplete struct, so each becomes the nearest thing that it does have.
type converter struct {
	*Model
	symbols    *facts.Symbols
	abi        string
	sources    map[facts.Value]*source
	pending    []facts.Value
	own        map[string][]*definition // the model file's, by name without the suffix that an export gave it
	usedIDs    map[uint64]bool
	lastID     uint64
	lostFields []string
}

func newConverter(m *Model, symbols *facts.Symbols, each eachRow) *converter {
	c := &converter{Model: m, symbols: symbols, sources: map[facts.Value]*source{}, own: map[string][]*definition{}, usedIDs: map[uint64]bool{}}
	for _, d := range m.definitions {
		name := clashSuffix.ReplaceAllString(d.name, "")
		c.own[name], c.usedIDs[d.id] = append(c.own[name], d), true
	}
	add := func(to, key, name, typ facts.Value) {
		s := c.sourceOf(to)
		s.members = append(s.members, sourceMember{c.number(key), symbols.Get(name).Text, typ})
	}
	each("exported_definition(Type, Kind)", func(row []facts.Value) { c.sourceOf(row[0]).kind = symbols.Get(row[1]).Text })
	each("exported_size(Type, Bytes)", func(row []facts.Value) { c.sourceOf(row[0]).size = c.number(row[1]) })
	each("underlying_type(Type, Underlying)", func(row []facts.Value) { c.sourceOf(row[0]).underlying = row[1] })
	each("exported_field(Type, Index, Offset, Name, Field)", func(row []facts.Value) { add(row[0], row[2], row[3], row[4]) })
	each("enum_entry(Type, Number, Name)", func(row []facts.Value) { add(row[0], row[1], row[2], facts.None) })
	each("exported_argument(Type, Index, Name, Argument)", func(row []facts.Value) { add(row[0], row[1], row[2], row[3]) })
	each("exported_result(Type, Index, Result)", func(row []facts.Value) {
		if s := c.sourceOf(row[0]); !c.isVoid(row[2]) {
			s.results = append(s.results, row[2])
		}
	})
	return c
}

func (c *converter) number(v facts.Value) uint64 { return uint64(c.symbols.Get(v).Bits) }

func (c *converter) sourceOf(v facts.Value) *source {
	if c.sources[v] == nil {
		c.sources[v] = &source{underlying: facts.None}
	}
	return c.sources[v]
}

func (c *converter) split(v facts.Value) ctype.Type {
	if v == facts.None {
		return ctype.Type{}
	}
	t, _ := ctype.Split(c.symbols, v)
	return t
}

// coreOf removes outer const and typedefs. The bound ends a cycle, which bad debug info can hold.
func (c *converter) coreOf(v facts.Value) ctype.Type {
	t := c.split(v)
	for range 2*len(c.sources) + 2 {
		switch {
		case t.Form == ctype.Const:
			v = t.Of
		case t.Form == ctype.Defined && c.sourceOf(v).kind == "/typedef":
			v = c.sourceOf(v).underlying
		default:
			return t
		}
		t = c.split(v)
	}
	return ctype.Type{}
}

func (c *converter) isVoid(v facts.Value) bool {
	t := c.coreOf(v)
	return t.Form == ctype.Primitive && t.Bytes == 0
}

// bytes returns the size that v has once converted, or 0 if it has none.
func (c *converter) bytes(v facts.Value) uint64 {
	switch t := c.split(v); t.Form {
	case ctype.Primitive:
		return uint64(t.Bytes)
	case ctype.Pointer:
		return cmp.Or(uint64(t.Bytes), c.pointerSize)
	case ctype.Const:
		return c.bytes(t.Of)
	case ctype.Array, ctype.Vector:
		if overflow, size := bits.Mul64(uint64(t.Count), c.bytes(t.Of)); overflow == 0 && size <= maxSize {
			return size
		}
	case ctype.Defined:
		s := c.sourceOf(v)
		if s.size == 0 && !s.measuring {
			s.measuring = true
			s.size = c.bytes(s.underlying)
			s.measuring = false
		}
		return s.size
	}
	return 0
}

func primitive(kind string, size uint64) *cType {
	return &cType{kind: primitiveType, primitive: kind, size: size}
}

func void() *cType { return primitive("Void", 0) }

// opaqueBytes is a generic primitive of the size, or else an array of bytes.
func opaqueBytes(size uint64) *cType {
	if slices.Contains(primitiveKinds["Generic"].sizes, size) {
		return primitive("Generic", size)
	}
	return &cType{kind: arrayType, count: size, inner: primitive("Generic", 1)}
}

// cType converts a type. One that has no size and is no definition becomes void.
func (c *converter) cType(v facts.Value) *cType {
	t, size := c.split(v), c.bytes(v)
	switch {
	case t.Form == ctype.Defined:
		return &cType{kind: definedType, target: c.definitionOf(v, t).reference}
	case t.Form == ctype.Const:
		whole := c.cType(t.Of)
		element := whole
		for element.kind == arrayType {
			element = element.inner
		}
		element.isConst = true
		return whole
	case size == 0:
		return void()
	case t.Form == ctype.Pointer && (size == 4 || size == 8):
		return &cType{kind: pointerType, size: size, inner: c.cType(t.Of)}
	case t.Form == ctype.Array || t.Form == ctype.Vector:
		return &cType{kind: arrayType, count: uint64(t.Count), inner: c.cType(t.Of)}
	case t.Form == ctype.Primitive:
		fact := strings.Replace(c.symbols.Get(t.Of).Text, "/bool", "/unsigned", 1)
		for name, kind := range primitiveKinds {
			if kind.fact == fact && slices.Contains(kind.sizes, size) {
				return primitive(name, size)
			}
		}
	}
	return opaqueBytes(size)
}

// becomesArray reports whether v converts to an array, which no prototype may take or return.
func (c *converter) becomesArray(v facts.Value) bool {
	core := c.coreOf(v)
	if core.Form == ctype.Primitive || core.Form == ctype.Pointer {
		return c.bytes(v) > 0 && opaqueBytes(c.bytes(v)).kind == arrayType
	}
	return core.Form == ctype.Array || core.Form == ctype.Vector
}

// kindOf returns the kind that a definition takes. What cannot be its own kind is a typedef, if only of void.
func (c *converter) kindOf(v facts.Value) definitionKind {
	s, size := c.sourceOf(v), c.bytes(v)
	passable := func(v facts.Value) bool {
		return c.bytes(v) > 0 && (!c.becomesArray(v) || opaqueBytes(c.bytes(v)).kind != arrayType)
	}
	switch s.kind {
	case "/prototype":
		if len(s.results) <= 1 && (len(s.results) == 0 || passable(s.results[0])) &&
			!slices.ContainsFunc(s.members, func(m sourceMember) bool { return !passable(m.typ) }) {
			return cabiKind
		}
	case "/struct", "/union":
		if size > 0 && s.kind == "/union" {
			return unionKind
		} else if size > 0 {
			return structKind
		}
	case "/enum":
		if len(s.members) > 0 && slices.Contains(integerSizes, size) {
			return enumKind
		}
	}
	return typedefKind
}

// definitionOf returns the model's definition for v. A new one is filled in later, so that cycles end.
func (c *converter) definitionOf(v facts.Value, t ctype.Type) *definition {
	s := c.sourceOf(v)
	if s.converted != nil {
		return s.converted
	}
	if r, err := parseReference(c.symbols.Get(t.Of).Text); err == nil && c.byReference[r] != nil {
		s.converted = c.byReference[r]
		return s.converted
	}
	// C's typedef struct cell cell needs only the struct.
	if inner := c.split(s.underlying); s.kind == "/typedef" && inner.Form == ctype.Defined && inner.Name == t.Name && c.sourceOf(s.underlying).kind != "/typedef" {
		s.converted = c.definitionOf(s.underlying, inner)
		return s.converted
	}
	kind := c.kindOf(v)
	// The model file's own definition of a name wins, as it does for a function.
	for _, d := range c.own[clashSuffix.ReplaceAllString(t.Name, "")] {
		if t.Name != "" && kind != cabiKind && d.kind == kind && d.size == c.bytes(v) && c.isArray(d) == c.becomesArray(v) {
			s.converted = d
			return d
		}
	}
	for c.lastID++; c.usedIDs[c.lastID]; c.lastID++ {
	}
	s.converted = &definition{reference: reference{c.lastID, kind}, name: t.Name}
	c.definitions, c.pending = append(c.definitions, s.converted), append(c.pending, v)
	return s.converted
}

func (c *converter) isArray(d *definition) bool {
	return d.kind == typedefKind && c.core(d.underlying).kind == arrayType
}

func (c *converter) fill(v facts.Value) {
	s := c.sourceOf(v)
	switch d := s.converted; d.kind {
	case structKind, unionKind:
		c.fillFields(d, s)
	case enumKind:
		d.underlying = primitive("Unsigned", s.size)
		if core := c.coreOf(s.underlying); core.Form == ctype.Primitive && c.symbols.Get(core.Of).Text == "/signed" {
			d.underlying.primitive = "Signed"
		}
		taken := map[uint64]bool{}
		for _, m := range s.members {
			if !taken[m.key] {
				taken[m.key], d.members = true, append(d.members, &member{key: m.key, name: m.name})
			}
		}
	case cabiKind:
		d.abi = c.abi
		for i, m := range s.members {
			d.members = append(d.members, &member{key: uint64(i), name: m.name, typ: c.passed(m.typ)})
		}
		if len(s.results) > 0 {
			if d.result = c.passed(s.results[0]); pointsToArray(d.result) {
				d.result.inner = void()
			}
		}
	default:
		if d.underlying = c.cType(s.underlying); s.underlying == facts.None && s.size > 0 {
			d.underlying = opaqueBytes(s.size)
		}
	}
}

func (c *converter) passed(v facts.Value) *cType {
	if c.becomesArray(v) {
		return opaqueBytes(c.bytes(v))
	}
	return c.cType(v)
}

func (c *converter) fillFields(d *definition, s *source) {
	d.size = s.size
	slices.SortStableFunc(s.members, func(a, b sourceMember) int { return cmp.Compare(a.key, b.key) })
	var end uint64
	for _, m := range s.members {
		size := c.bytes(m.typ)
		if size == 0 || m.key > d.size || size > d.size-m.key || d.kind == structKind && m.key < end || d.kind == unionKind && m.key > 0 {
			c.lostFields = append(c.lostFields, d.displayName()+"."+cmp.Or(m.name, "(unnamed)"))
			continue
		}
		field := &member{key: m.key, name: m.name, typ: c.cType(m.typ)}
		if end = max(end, m.key+size); d.kind == unionKind {
			field.key = uint64(len(d.members))
		}
		d.members = append(d.members, field)
	}
	// A union is as large as its largest field, so its padding must be one.
	if d.kind == unionKind && end < d.size {
		d.members = append(d.members, &member{key: uint64(len(d.members)), typ: opaqueBytes(d.size)})
	}
}
