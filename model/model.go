package model

import (
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A Model is a set of definitions, functions and segments that has passed its checks.
type Model struct {
	// Warnings are faults that change no type, and unknown keys. Each starts with its place.
	Warnings []string

	source           string
	version          uint64
	architecture     string
	definitions      []*definition // by rising ID
	functions        []*function
	imports          []*function
	segments         []*segment
	defaultPrototype *cType
	rest             extras

	byReference map[reference]*definition
	// The size of the pointers that need no qualifier, or 0 if nothing in the model tells.
	pointerSize uint64
}

// Load reads and checks the text of a model. Each line of an error starts with path:line:column.
func Load(path, text string) (*Model, error) {
	f := &faults{path: path}
	root := parseDocument(f, text)
	if root == nil {
		return nil, f.err()
	}
	m := (&decoder{faults: f}).model(root)
	if !f.failed() {
		checkTypes(f, m)
	}
	if f.failed() {
		return nil, f.err()
	}
	checkPlacement(f, m)
	m.source, m.Warnings = text, f.describe(f.warnings, "warnings")
	return m, nil
}

// extras are the keys and values, in turn, that typing ignores. They are kept for saving.
type extras []*yaml.Node

// A typeKind is the Kind of a type.
type typeKind string

const (
	primitiveType typeKind = "PrimitiveType"
	pointerType   typeKind = "PointerType"
	arrayType     typeKind = "ArrayType"
	definedType   typeKind = "DefinedType"
)

// A cType is a type as the model writes it at each use.
type cType struct {
	at        place
	kind      typeKind
	isConst   bool
	primitive string // a key of primitiveKinds
	size      uint64 // of a primitive or pointer
	count     uint64
	inner     *cType
	target    reference
}

func (t *cType) isVoid() bool { return t.kind == primitiveType && t.primitive == "Void" }

var (
	integerSizes = []uint64{1, 2, 4, 8, 16}

	primitiveKinds = map[string]struct {
		fact  string
		sizes []uint64
	}{
		"Void":            {"/void", []uint64{0}},
		"Generic":         {"/generic", []uint64{1, 2, 4, 8, 10, 12, 16}},
		"PointerOrNumber": {"/pointer_or_number", integerSizes},
		"Number":          {"/number", integerSizes},
		"Unsigned":        {"/unsigned", integerSizes},
		"Signed":          {"/signed", integerSizes},
		"Float":           {"/float", []uint64{2, 4, 8, 10, 12, 16}},
	}
)

// A definitionKind is the Kind of a definition.
type definitionKind string

const (
	structKind  definitionKind = "StructDefinition"
	unionKind   definitionKind = "UnionDefinition"
	enumKind    definitionKind = "EnumDefinition"
	typedefKind definitionKind = "TypedefDefinition"
	cabiKind    definitionKind = "CABIFunctionDefinition"
	rawKind     definitionKind = "RawFunctionDefinition"
)

// definitionKinds gives each kind's name in type_definition.
var definitionKinds = map[definitionKind]string{
	structKind: "/struct", unionKind: "/union", enumKind: "/enum", typedefKind: "/typedef",
	cabiKind: "/prototype", rawKind: "/raw_prototype",
}

// A reference is the key of a definition.
type reference struct {
	id   uint64
	kind definitionKind
}

const referencePrefix = "/TypeDefinitions/"

func (r reference) String() string { return fmt.Sprintf("%s%d-%s", referencePrefix, r.id, r.kind) }

// automaticName is the name of a definition that has none, such as struct_7.
func (r reference) automaticName() string {
	return fmt.Sprintf("%s_%d", strings.ToLower(strings.TrimSuffix(string(r.kind), "Definition")), r.id)
}

func (r reference) isPrototype() bool { return r.kind == cabiKind || r.kind == rawKind }

type definition struct {
	reference
	at   place
	name string
	// Stated for a struct, and worked out by the checks for other kinds. 0 means that it has none.
	size           uint64
	members        []*member // fields, entries or arguments, sorted by key
	underlying     *cType
	abi            string
	result         *cType
	architecture   string
	returnValues   []*member
	stackArguments *cType
	rest           extras
}

func (d *definition) displayName() string {
	if d.name == "" {
		return d.automaticName()
	}
	return d.name
}

// types returns every type that the definition mentions.
func (d *definition) types() []*cType {
	var all []*cType
	for _, t := range []*cType{d.underlying, d.result, d.stackArguments} {
		if t != nil {
			all = append(all, t)
		}
	}
	for _, members := range [][]*member{d.members, d.returnValues} {
		for _, m := range members {
			if m.typ != nil {
				all = append(all, m.typ)
			}
		}
	}
	return all
}

// A member is a field, an enum's entry, an argument or a returned register.
type member struct {
	at       place
	key      uint64 // the offset, index or value, or the register's position in rev.ng's order
	register string
	name     string
	typ      *cType
	rest     extras
}

type function struct {
	at         place
	entry      address // invalid if the file leaves it out
	name       string
	prototype  *cType
	stackFrame *cType
	rest       extras
}

type segment struct {
	at             place
	start          address
	size, fileSize uint64
	executable     bool
	name           string
	typ            *cType
	rest           extras
}

// core expands the outermost typedefs of a checked type.
func (m *Model) core(t *cType) *cType {
	for t.kind == definedType && t.target.kind == typedefKind {
		t = m.byReference[t.target].underlying
	}
	return t
}

// isPrototype reports whether t names a prototype, through typedefs but not through const.
func (m *Model) isPrototype(t *cType) bool {
	for !t.isConst && t.kind == definedType && t.target.kind == typedefKind {
		t = m.byReference[t.target].underlying
	}
	return !t.isConst && t.target.isPrototype()
}
