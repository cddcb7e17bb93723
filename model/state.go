package model

import (
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/ctype"
	"github.com/irlog/irlog/internal/base/emit"
)

// State states the model's facts, as a module of its own.
//
// Deprecated: This is irlog's own plumbing. It keeps working, but use irlog.Options.Model.
func (m *Model) State(b *facts.Builder) {
	s := stater{m, b}
	emit.Module(b, b.Module(), b.String(b.Path()), b.Name("/model"))
	if b.Wants(emit.ModelSourceRelation) {
		emit.ModelSource(b, b.String(m.source))
	}
	if m.architecture != "" {
		emit.ModelArchitecture(b, b.String(m.architecture))
	}
	if m.pointerSize != 0 {
		emit.ModelPointerSize(b, s.number(m.pointerSize))
	}
	for _, d := range m.definitions {
		s.definition(d)
	}
	for _, f := range m.functions {
		if f.entry.valid() {
			s.function(b.String(f.entry.String()), f)
		} else {
			s.function(b.Name("/none"), f)
		}
	}
	for _, f := range m.imports {
		s.function(b.Name("/imported"), f)
	}
	for _, segment := range m.segments {
		start, size := b.String(segment.start.String()), s.number(segment.size)
		emit.ModelSegment(b, start, size, b.String(segment.name))
		if segment.typ != nil {
			emit.ModelSegmentType(b, start, size, s.cType(segment.typ))
		}
	}
	if m.defaultPrototype != nil {
		emit.ModelDefaultPrototype(b, s.cType(m.defaultPrototype))
	}
}

type stater struct {
	*Model
	b *facts.Builder
}

func (s stater) number(n uint64) facts.Value { return s.b.Number(int64(n)) }

func definedValue(s *facts.Symbols, r reference, name string) facts.Value {
	return ctype.Make(s, ctype.Type{Form: ctype.Defined, Of: s.String(r.String()), Name: name})
}

func primitiveValue(s *facts.Symbols, t *cType) facts.Value {
	return ctype.MakePrimitive(s, primitiveKinds[t.primitive].fact, int64(t.size))
}

func (s stater) cType(t *cType) facts.Value {
	symbols := &s.b.Symbols
	var v facts.Value
	switch t.kind {
	case primitiveType:
		v = primitiveValue(symbols, t)
	case pointerType:
		pointer := ctype.Type{Form: ctype.Pointer, Of: s.cType(t.inner)}
		if t.size != s.pointerSize {
			pointer.Bytes = int64(t.size)
		}
		v = ctype.Make(symbols, pointer)
	case arrayType:
		v = ctype.Make(symbols, ctype.Type{Form: ctype.Array, Of: s.cType(t.inner), Count: int64(t.count)})
	case definedType:
		v = definedValue(symbols, t.target, s.byReference[t.target].displayName())
	}
	if t.isConst {
		return ctype.Make(symbols, ctype.Type{Form: ctype.Const, Of: v})
	}
	return v
}

func (s stater) function(entry facts.Value, f *function) {
	name := s.b.String(f.name)
	emit.ModelFunction(s.b, entry, name)
	if f.prototype != nil {
		emit.ModelPrototype(s.b, entry, name, s.cType(f.prototype))
	}
	if f.stackFrame != nil {
		emit.ModelStackFrame(s.b, entry, name, s.cType(f.stackFrame))
	}
}

func (s stater) definition(d *definition) {
	b := s.b
	t := definedValue(&b.Symbols, d.reference, d.displayName())
	emit.ModelDefinition(b, t, b.Name(definitionKinds[d.kind]))
	if d.isPrototype() {
		s.prototype(t, d)
		return
	}
	if d.kind != typedefKind {
		emit.ModelSize(b, t, s.number(d.size))
	}
	if d.underlying != nil {
		emit.ModelUnderlying(b, t, s.cType(d.underlying))
	}
	for i, m := range d.members {
		switch d.kind {
		case structKind:
			emit.ModelField(b, t, b.Int(i), s.number(m.key), b.String(m.name), s.cType(m.typ))
		case unionKind:
			emit.ModelField(b, t, b.Int(i), b.Int(0), b.String(m.name), s.cType(m.typ))
		default:
			emit.ModelEnumEntry(b, t, s.number(m.key), b.String(m.name))
		}
	}
}

func (s stater) prototype(p facts.Value, d *definition) {
	b := s.b
	if d.kind == cabiKind {
		emit.PrototypeAbi(b, p, b.String(d.abi))
	}
	for i, m := range d.members {
		emit.ModelArgument(b, p, b.Int(i), b.String(m.name), s.cType(m.typ))
		if m.register != "" {
			emit.PrototypeRegister(b, p, b.Name("/argument"), b.Int(i), b.String(m.register))
		}
	}
	if d.stackArguments != nil {
		emit.ModelArgument(b, p, b.Int(len(d.members)), b.String(""), s.cType(d.stackArguments))
	}
	if d.result != nil {
		emit.ModelResult(b, p, b.Int(0), s.cType(d.result))
	}
	for i, m := range d.returnValues {
		emit.ModelResult(b, p, b.Int(i), s.cType(m.typ))
		emit.PrototypeRegister(b, p, b.Name("/result"), b.Int(i), b.String(m.register))
	}
}
