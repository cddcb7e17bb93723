package model

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

const (
	// currentVersion is the schema that a file without a Version has.
	currentVersion = 7
	// From this version on, StackFrameType: T is written StackFrame: {Type: T}.
	stackFrameVersion = 8
)

// A decoder turns YAML into a model, and finds the faults that one record shows by itself.
type decoder struct {
	*faults
	widestPointer uint64
}

func (d *decoder) model(root *yaml.Node) *Model {
	r := newRecord(d.faults, root, "the model")
	if r.peek("Types") != nil {
		d.fail(r.placeOf("Types"), "this is the Types format that rev.ng wrote before mid-2024, with UnqualifiedType and Qualifiers; "+
			"irlog reads only models with TypeDefinitions")
		return nil
	}
	m := &Model{version: r.number("Version"), architecture: d.architecture(r), byReference: map[reference]*definition{}}
	r.each("TypeDefinitions", "a definition", func(r *record) {
		def := d.definition(r)
		switch {
		case def == nil:
		case m.byReference[def.reference] != nil:
			d.fail(def.at, "%s is already defined on line %d", def.reference, m.byReference[def.reference].at.line)
		default:
			m.byReference[def.reference], m.definitions = def, append(m.definitions, def)
		}
	})
	slices.SortFunc(m.definitions, func(a, b *definition) int { return cmp.Or(cmp.Compare(a.id, b.id), cmp.Compare(a.kind, b.kind)) })

	listed := map[string]place{}
	once := func(at place, what string) {
		if earlier, repeated := listed[what]; repeated {
			d.fail(at, "%s is already listed on line %d", what, earlier.line)
		}
		listed[what] = at
	}
	r.each("Functions", "a function", func(r *record) {
		f := d.function(r)
		if m.functions = append(m.functions, f); f.entry.valid() {
			once(f.at, "the function at "+f.entry.String())
		} else if f.name != "" {
			once(f.at, fmt.Sprintf("the function %q", f.name))
		}
	})
	r.each("ImportedDynamicFunctions", "a dynamic function", func(r *record) {
		f := d.dynamicFunction(r)
		m.imports = append(m.imports, f)
		once(f.at, fmt.Sprintf("the dynamic function %q", f.name))
	})
	r.each("Segments", "a segment", func(r *record) {
		s := d.segment(r)
		m.segments = append(m.segments, s)
		once(s.at, fmt.Sprintf("the segment of %d bytes at %s", s.size, s.start))
	})
	m.defaultPrototype = d.optionalType(r, "DefaultPrototype")
	m.rest = r.finish("DefaultABI", "TargetABI", "EntryPoint", "ExtraCodeAddresses", "ImportedLibraries", "Binaries",
		"Configuration", "AddressSpaces")
	m.pointerSize = cmp.Or(targets[m.architecture].pointerSize, d.widestPointer)
	return m
}

func (d *decoder) architecture(r *record) string {
	at, name := r.placeOf("Architecture"), r.text("Architecture")
	if _, known := targets[name]; known {
		return name
	}
	if name != "" && name != "Invalid" {
		d.fail(at, "unknown Architecture %q; the architectures are %s", name, choices(targets))
	}
	return ""
}

// name reads Name, or the two keys that it replaced in April 2025.
func name(r *record) string {
	return cmp.Or(r.text("Name"), r.text("CustomName"), r.text("OriginalName"))
}

func (d *decoder) address(r *record, key string) address {
	at, text := r.placeOf(key), r.text(key)
	if text == "" {
		return address{}
	}
	a, err := parseAddress(text)
	if err != nil {
		d.fail(at, "%v", err)
	} else if !a.valid() && text != invalidAddress {
		d.warn(at, "the address %s is misaligned or too wide for its kind, so nothing links to it", text)
	}
	return a
}

func (d *decoder) function(r *record) *function {
	hasEntry := r.peek("Entry") != nil
	f := &function{
		at: r.at, entry: d.address(r, "Entry"), name: name(r),
		prototype: d.optionalType(r, "Prototype"), stackFrame: d.optionalType(r, "StackFrameType"),
	}
	if n := r.take("StackFrame"); n != nil {
		frame := newRecord(d.faults, n, "a StackFrame")
		f.stackFrame = cmp.Or(d.optionalType(frame, "Type"), f.stackFrame)
		frame.finish("Name", "Comment")
	}
	if !hasEntry && f.name == "" {
		d.fail(f.at, "a function needs an Entry or a Name")
	}
	f.rest = r.finish("Comment", "Comments", "Attributes", "ExportedNames", "LocalVariables", "GotoLabels", "CallSitePrototypes")
	return f
}

func (d *decoder) dynamicFunction(r *record) *function {
	// In older files the symbol is OriginalName, and CustomName only renames it for display.
	f := &function{at: r.at, name: cmp.Or(r.text("OriginalName"), name(r)), prototype: d.optionalType(r, "Prototype")}
	if f.name == "" {
		d.fail(f.at, "a dynamic function needs a Name")
	}
	f.rest = r.finish("Comment", "Attributes", "Relocations")
	return f
}

func (d *decoder) segment(r *record) *segment {
	r.require("StartAddress")
	r.require("VirtualSize")
	return &segment{
		at: r.at, start: d.address(r, "StartAddress"), size: r.number("VirtualSize"), fileSize: r.number("FileSize"),
		executable: r.flag("IsExecutable"), name: name(r), typ: d.optionalType(r, "Type"),
		rest: r.finish("Binary", "StartOffset", "IsReadable", "IsWriteable", "Comment", "CanonicalRegisterValues", "Relocations"),
	}
}

func (d *decoder) definition(r *record) *definition {
	if !r.require("Kind") || !r.require("ID") {
		return nil
	}
	kindAt := r.placeOf("Kind")
	def := &definition{at: r.at, reference: reference{r.number("ID"), definitionKind(r.text("Kind"))}, name: name(r)}
	if def.id == math.MaxUint64 {
		d.fail(def.at, "the ID 2^64-1 is reserved")
	}
	ignored := []string{"Comment"}
	switch def.kind {
	case structKind:
		def.size, def.members = r.number("Size"), d.members(r, "Fields", "a field", "Offset")
		ignored = append(ignored, "CanContainCode", "IsSingleton")
	case unionKind:
		def.members = d.members(r, "Fields", "a field", "Index")
	case enumKind:
		def.underlying, def.members = d.requiredType(r, "UnderlyingType"), d.members(r, "Entries", "an entry", "Value")
	case typedefKind:
		def.underlying = d.requiredType(r, "UnderlyingType")
	case cabiKind:
		def.abi, def.result = r.text("ABI"), d.optionalType(r, "ReturnType")
		def.members = d.members(r, "Arguments", "an argument", "Index")
		ignored = append(ignored, "ReturnValueComment")
	case rawKind:
		if def.architecture = d.architecture(r); def.architecture == "" {
			d.fail(def.at, "%s needs an Architecture", def.displayName())
			return nil
		}
		def.members = d.registers(r, "Arguments", def.architecture)
		def.returnValues = d.registers(r, "ReturnValues", def.architecture)
		def.stackArguments = d.optionalType(r, "StackArgumentsType")
		ignored = append(ignored, "ReturnValueComment", "PreservedRegisters", "FinalStackOffset")
	default:
		d.fail(kindAt, "unknown Kind of definition %q; the kinds are %s", def.kind, choices(definitionKinds))
		return nil
	}
	def.rest = r.finish(ignored...)
	return def
}

func (d *decoder) members(r *record, list, noun, key string) []*member {
	var members []*member
	r.each(list, noun, func(r *record) {
		if !r.require(key) {
			return
		}
		m := &member{at: r.at, key: r.number(key), name: name(r)}
		if key != "Value" {
			m.typ = d.requiredType(r, "Type")
		}
		m.rest, members = r.finish("Comment"), append(members, m)
	})
	return d.sortedSet(members, key)
}

func (d *decoder) registers(r *record, list, architecture string) []*member {
	var members []*member
	t := targets[architecture]
	r.each(list, "a register", func(r *record) {
		if !r.require("Location") {
			return
		}
		m := &member{at: r.at, register: r.text("Location"), name: name(r), typ: d.requiredType(r, "Type"), rest: r.finish("Comment")}
		if position := t.registerPosition(m.register); position >= 0 {
			m.key, members = uint64(position), append(members, m)
		} else {
			d.fail(m.at, "%q is not a register of %s, such as %s%s", m.register, architecture, t.registers[0], t.suffix)
		}
	})
	return d.sortedSet(members, "Location")
}

func (d *decoder) sortedSet(members []*member, key string) []*member {
	slices.SortStableFunc(members, func(a, b *member) int { return cmp.Compare(a.key, b.key) })
	for i := 1; i < len(members); i++ {
		if earlier, m := members[i-1], members[i]; earlier.key == m.key {
			d.fail(m.at, "%s %s is already listed on line %d", key, cmp.Or(m.register, strconv.FormatUint(m.key, 10)), earlier.at.line)
		}
	}
	return members
}

func (d *decoder) requiredType(r *record, key string) *cType {
	if !r.require(key) {
		return nil
	}
	return d.cType(r.take(key))
}

// optionalType also takes {} for no type, which is how rev.ng can write an empty one.
func (d *decoder) optionalType(r *record, key string) *cType {
	n := r.take(key)
	if n == nil || n.Kind == yaml.MappingNode && len(n.Content) == 0 {
		return nil
	}
	return d.cType(n)
}

// cType may return nil, or a type with holes, after a fault.
func (d *decoder) cType(n *yaml.Node) *cType {
	r := newRecord(d.faults, n, "a type")
	if n.Kind != yaml.MappingNode || !r.require("Kind") {
		return nil
	}
	t := &cType{at: r.at, kind: typeKind(r.text("Kind")), isConst: r.flag("IsConst")}
	switch t.kind {
	case primitiveType:
		t.primitive, t.size = r.text("PrimitiveKind"), r.number("Size")
		if kind, known := primitiveKinds[t.primitive]; !known {
			d.fail(t.at, "unknown PrimitiveKind %q; the kinds are %s", t.primitive, choices(primitiveKinds))
		} else if !slices.Contains(kind.sizes, t.size) {
			d.fail(t.at, "a %s primitive cannot have Size %d; its sizes in bytes are %v", t.primitive, t.size, kind.sizes)
		}
	case pointerType:
		if t.size, t.inner = r.number("PointerSize"), d.requiredType(r, "PointeeType"); t.size != 4 && t.size != 8 {
			d.fail(t.at, "a pointer needs a PointerSize of 4 or 8, not %d", t.size)
		}
		d.widestPointer = max(d.widestPointer, t.size)
	case arrayType:
		if t.count, t.inner = r.number("ElementCount"), d.requiredType(r, "ElementType"); t.count == 0 || t.count > math.MaxInt64 {
			d.fail(t.at, "an array needs an ElementCount from 1 to 2^63-1, not %d", t.count)
		}
		if t.isConst {
			d.fail(t.at, "an array cannot be const; make its ElementType const")
		}
	case definedType:
		var err error
		if t.at = r.placeOf("Definition"); r.require("Definition") {
			if t.target, err = parseReference(r.text("Definition")); err != nil {
				d.fail(t.at, "%v", err)
			}
		}
	default:
		d.fail(t.at, "unknown Kind of type %q; the kinds are %s, %s, %s, %s", t.kind, arrayType, definedType, pointerType, primitiveType)
		return nil
	}
	r.finish()
	return t
}

func parseReference(text string) (reference, error) {
	key, prefixed := strings.CutPrefix(text, referencePrefix)
	number, kind, _ := strings.Cut(key, "-")
	id, err := strconv.ParseUint(number, 0, 64)
	if _, known := definitionKinds[definitionKind(kind)]; !prefixed || !known || err != nil {
		return reference{}, fmt.Errorf("%q is not a reference such as \"/TypeDefinitions/7-StructDefinition\"", text)
	}
	return reference{id, definitionKind(kind)}, nil
}
