package model

import (
	"io"
	"strconv"

	"go.yaml.in/yaml/v3"
)

// Save writes the model as YAML that loads to the same facts. Keys that typing ignores are kept.
func (m *Model) Save(w io.Writer) error {
	var root mapping
	if m.version != 0 {
		root.number("Version", m.version)
	}
	root.text("Architecture", m.architecture)
	root = append(root, m.rest...)
	root.cType("DefaultPrototype", m.defaultPrototype)
	list(&root, "Segments", m.segments, saveSegment)
	list(&root, "Functions", m.functions, m.saveFunction)
	list(&root, "ImportedDynamicFunctions", m.imports, m.saveFunction)
	list(&root, "TypeDefinitions", m.definitions, saveDefinition)
	encoder := yaml.NewEncoder(w)
	encoder.SetIndent(2)
	if err := encoder.Encode(root.node()); err != nil {
		return err
	}
	return encoder.Close()
}

// A mapping is keys and values in turn. Like rev.ng, it leaves out empty values.
type mapping []*yaml.Node

func (p mapping) node() *yaml.Node { return &yaml.Node{Kind: yaml.MappingNode, Content: p} }

func plain(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

func (p *mapping) add(key string, value *yaml.Node) { *p = append(*p, plain(key), value) }

func (p *mapping) number(key string, n uint64) { p.add(key, plain(strconv.FormatUint(n, 10))) }

func (p *mapping) flag(key string, set bool) {
	if set {
		p.add(key, plain("true"))
	}
}

func (p *mapping) text(key, text string) {
	if text != "" {
		p.add(key, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text})
	}
}

func (p *mapping) quoted(key, text string) {
	if text != "" {
		p.add(key, &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: text})
	}
}

func list[T any](p *mapping, key string, items []T, save func(T) mapping) {
	if len(items) == 0 {
		return
	}
	sequence := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		sequence.Content = append(sequence.Content, save(item).node())
	}
	p.add(key, sequence)
}

func (p *mapping) cType(key string, t *cType) {
	if t == nil {
		return
	}
	var q mapping
	q.text("Kind", string(t.kind))
	q.flag("IsConst", t.isConst)
	switch t.kind {
	case primitiveType:
		if q.text("PrimitiveKind", t.primitive); t.size != 0 {
			q.number("Size", t.size)
		}
	case pointerType:
		q.number("PointerSize", t.size)
		q.cType("PointeeType", t.inner)
	case arrayType:
		q.number("ElementCount", t.count)
		q.cType("ElementType", t.inner)
	case definedType:
		q.quoted("Definition", t.target.String())
	}
	p.add(key, q.node())
}

func saveSegment(s *segment) (p mapping) {
	p.quoted("StartAddress", s.start.String())
	p.number("VirtualSize", s.size)
	p.number("FileSize", s.fileSize)
	p.flag("IsExecutable", s.executable)
	p.quoted("Name", s.name)
	p.cType("Type", s.typ)
	return append(p, s.rest...)
}

func (m *Model) saveFunction(f *function) (p mapping) {
	if f.entry.valid() || f.name == "" {
		p.quoted("Entry", f.entry.String())
	}
	p.quoted("Name", f.name)
	p.cType("Prototype", f.prototype)
	if m.version < stackFrameVersion {
		p.cType("StackFrameType", f.stackFrame)
	} else if f.stackFrame != nil {
		var frame mapping
		frame.cType("Type", f.stackFrame)
		p.add("StackFrame", frame.node())
	}
	return append(p, f.rest...)
}

func saveDefinition(d *definition) (p mapping) {
	p.number("ID", d.id)
	p.text("Kind", string(d.kind))
	p.quoted("Name", d.name)
	p.cType("UnderlyingType", d.underlying)
	switch d.kind {
	case structKind:
		p.number("Size", d.size)
		list(&p, "Fields", d.members, memberKeyedBy("Offset"))
	case unionKind:
		list(&p, "Fields", d.members, memberKeyedBy("Index"))
	case enumKind:
		list(&p, "Entries", d.members, memberKeyedBy("Value"))
	case cabiKind:
		p.text("ABI", d.abi)
		p.cType("ReturnType", d.result)
		list(&p, "Arguments", d.members, memberKeyedBy("Index"))
	case rawKind:
		p.text("Architecture", d.architecture)
		list(&p, "Arguments", d.members, memberKeyedBy("Location"))
		list(&p, "ReturnValues", d.returnValues, memberKeyedBy("Location"))
		p.cType("StackArgumentsType", d.stackArguments)
	case typedefKind:
	}
	return append(p, d.rest...)
}

func memberKeyedBy(key string) func(*member) mapping {
	return func(m *member) (p mapping) {
		if m.register != "" {
			p.text(key, m.register)
		} else {
			p.number(key, m.key)
		}
		p.quoted("Name", m.name)
		p.cType("Type", m.typ)
		return append(p, m.rest...)
	}
}
