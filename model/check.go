package model

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
)

// maxSize keeps every size and offset within a fact's numbers.
const maxSize = math.MaxInt64

type checker struct {
	*faults
	*Model
	measured map[*definition]bool // false while the definition is being measured
	open     []*definition        // those, outermost first
}

// checkTypes goes in three steps, each of which needs the one before to have passed: references
// resolve, nothing contains itself, and each definition obeys the rules of its kind.
func checkTypes(f *faults, m *Model) {
	c := &checker{faults: f, Model: m, measured: map[*definition]bool{}}
	c.eachType(c.resolve)
	if f.failed() {
		return
	}
	for _, d := range m.definitions {
		c.measure(d)
	}
	if f.failed() {
		return
	}
	c.eachType(c.array)
	for _, d := range m.definitions {
		c.definition(d)
	}
	for _, fn := range slices.Concat(m.functions, m.imports) {
		c.prototype(fn.prototype, "Prototype")
		c.structure(fn.stackFrame, "a stack frame's type")
	}
	c.prototype(m.defaultPrototype, "DefaultPrototype")
}

// eachType visits every level of every type.
func (m *Model) eachType(visit func(*cType)) {
	all := []*cType{m.defaultPrototype}
	for _, d := range m.definitions {
		all = append(all, d.types()...)
	}
	for _, f := range slices.Concat(m.functions, m.imports) {
		all = append(all, f.prototype, f.stackFrame)
	}
	for _, s := range m.segments {
		all = append(all, s.typ)
	}
	for _, t := range all {
		for ; t != nil; t = t.inner {
			visit(t)
		}
	}
}

func (c *checker) resolve(t *cType) {
	if t.kind != definedType || c.byReference[t.target] != nil {
		return
	}
	for kind := range definitionKinds {
		if other := c.byReference[reference{t.target.id, kind}]; other != nil {
			c.fail(t.at, "dangling reference %s: ID %d, on line %d, is a %s", t.target, other.id, other.at.line, kind)
			return
		}
	}
	c.fail(t.at, "dangling reference %s: TypeDefinitions has no ID %d", t.target, t.target.id)
}

// measure works out a definition's size, after those of the definitions that it holds by value.
func (c *checker) measure(d *definition) {
	if done, started := c.measured[d]; started {
		if !done {
			c.cycle(d)
		}
		return
	}
	c.measured[d], c.open = false, append(c.open, d)
	for _, t := range d.types() {
		inner := t
		for inner.kind == arrayType {
			inner = inner.inner
		}
		if inner.kind == definedType {
			c.measure(c.byReference[inner.target])
		}
		if d.kind != structKind && !d.isPrototype() {
			d.size = max(d.size, c.sizeOf(t))
		}
	}
	c.measured[d], c.open = true, c.open[:len(c.open)-1]
}

func (c *checker) cycle(d *definition) {
	const shown = 8
	var names []string
	for _, step := range c.open[slices.Index(c.open, d):] {
		if len(names) == shown {
			names = append(names, "...")
			break
		}
		names = append(names, step.displayName())
	}
	c.fail(d.at, "cyclic definition: %s -> %s; a cycle must pass through a pointer", strings.Join(names, " -> "), d.displayName())
}

// sizeOf returns 0 for a type that has no size, and more than maxSize for one that is too large.
func (m *Model) sizeOf(t *cType) uint64 {
	switch t.kind {
	case definedType:
		return m.byReference[t.target].size
	case arrayType:
		overflow, size := bits.Mul64(t.count, m.sizeOf(t.inner))
		if overflow != 0 {
			return math.MaxUint64
		}
		return size
	}
	return t.size
}

func (c *checker) array(t *cType) {
	if t.kind == arrayType && c.sized(t.inner, "an array's element") && c.sizeOf(t) > maxSize {
		c.fail(t.at, "the array is larger than 2^63-1 bytes")
	}
}

func (c *checker) sized(t *cType, what string) bool {
	if c.sizeOf(t) == 0 && c.core(t).target.kind != structKind {
		c.fail(t.at, "%s has no size: it cannot be void or a prototype, only a pointer to one", what)
	}
	return c.sizeOf(t) > 0
}

func (c *checker) prototype(t *cType, key string) {
	if t != nil && !c.isPrototype(t) {
		c.fail(t.at, "%s must name a %s or a %s, without const", key, cabiKind, rawKind)
	}
}

func (c *checker) structure(t *cType, what string) {
	if t != nil && c.core(t).target.kind != structKind {
		c.fail(t.at, "%s must be a struct", what)
	}
}

func (c *checker) definition(d *definition) {
	switch d.kind {
	case structKind:
		c.layout(d)
	case unionKind:
		if len(d.members) == 0 {
			c.fail(d.at, "the union %s needs at least one field", d.displayName())
		}
		c.indexed(d, "field")
	case enumKind:
		if len(d.members) == 0 {
			c.fail(d.at, "the enum %s needs at least one entry", d.displayName())
		}
		if kind := c.core(d.underlying).primitive; kind != "Signed" && kind != "Unsigned" {
			c.fail(d.underlying.at, "the UnderlyingType of the enum %s must be a Signed or Unsigned primitive", d.displayName())
		}
	case cabiKind:
		c.abi(d)
		c.signature(d)
	case rawKind:
		c.registers(d)
	case typedefKind:
	}
}

func (c *checker) layout(d *definition) {
	if d.size == 0 || d.size > maxSize {
		c.fail(d.at, "the struct %s needs a Size from 1 to 2^63-1, not %d", d.displayName(), d.size)
		return
	}
	label := func(m *member) string {
		return fmt.Sprintf("%s (%d bytes at offset %d)", strings.TrimSpace("field "+m.name), c.sizeOf(m.typ), m.key)
	}
	for i, m := range d.members {
		size := c.sizeOf(m.typ)
		switch {
		case !c.sized(m.typ, "a field of "+d.displayName()):
		case m.key > d.size || size > d.size-m.key:
			c.fail(m.at, "%s ends past the Size of %s, which is %d", label(m), d.displayName(), d.size)
		case i+1 < len(d.members) && d.members[i+1].key < m.key+size:
			next := d.members[i+1]
			c.fail(next.at, "overlapping fields in %s: %s overlaps %s on line %d", d.displayName(), label(next), label(m), m.at.line)
		}
	}
}

func (c *checker) indexed(d *definition, noun string) {
	for i, m := range d.members {
		if m.key != uint64(i) {
			c.fail(m.at, "%s has no %s of Index %d; indices count from 0 without gaps", d.displayName(), noun, i)
			return
		}
		c.sized(m.typ, fmt.Sprintf("%s %d of %s", noun, i, d.displayName()))
	}
}

func (c *checker) abi(d *definition) {
	switch architecture := architectureOfABI(d.abi); {
	case architecture == "" && d.abi != "" && c.version > currentVersion:
		c.warn(d.at, "unknown ABI %q", d.abi)
	case architecture == "" || c.architecture != "" && architecture != c.architecture:
		abis := []string{targets["x86_64"].abis[0], targets["aarch64"].abis[0]}
		if c.architecture != "" {
			abis = targets[c.architecture].abis
		}
		c.fail(d.at, "%s needs an ABI of the model's architecture, such as %s, not %q", d.displayName(), strings.Join(abis, " or "), d.abi)
	}
}

func (c *checker) signature(d *definition) {
	c.indexed(d, "argument")
	for _, t := range d.types() {
		if c.core(t).kind == arrayType {
			c.fail(t.at, "%s cannot take or return an array; use a pointer, or a struct around it", d.displayName())
		}
	}
	switch {
	case d.result == nil:
	case d.result.isVoid():
		c.fail(d.result.at, "%s has void as its ReturnType; leave the key out instead", d.displayName())
	case pointsToArray(d.result):
		c.fail(d.result.at, "%s cannot return a pointer to an array, except through a typedef", d.displayName())
	default:
		c.sized(d.result, "the result of "+d.displayName())
	}
}

func pointsToArray(t *cType) bool {
	return t.kind == pointerType && (t.inner.kind == arrayType || pointsToArray(t.inner))
}

func (c *checker) registers(d *definition) {
	if c.architecture != "" && d.architecture != c.architecture {
		c.fail(d.at, "%s is for %s, but the model is for %s", d.displayName(), d.architecture, c.architecture)
	}
	for _, m := range slices.Concat(d.members, d.returnValues) {
		core, width := c.core(m.typ), targets[d.architecture].registerSize(m.register)
		switch {
		case core.isVoid() || core.kind == arrayType || core.kind == definedType && core.target.kind != enumKind:
			c.fail(m.typ.at, "%s must hold a primitive, a pointer or an enum", m.register)
		case core.primitive != "Float" && c.sizeOf(core) > width:
			c.fail(m.typ.at, "a type of %d bytes does not fit in %s, which has %d", c.sizeOf(core), m.register, width)
		}
	}
	c.structure(d.stackArguments, "StackArgumentsType")
}
