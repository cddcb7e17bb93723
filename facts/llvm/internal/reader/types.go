package reader

import (
	"encoding/binary"

	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
	"github.com/irlog/irlog/facts/llvm/internal/layout"
)

// LLVM's own limit on the width of an integer.
const maxIntBits = 1 << 23

var amx = &extra.OtherType{Text: "x86_amx"}

type typeTable struct {
	named      map[string]*namedType
	namedOrder []*namedType
	ints       map[string]types.Type              // by their text, as i24 or b8
	pointers   extra.ByAddress[types.PointerType] // in address space 0
	composites map[string]types.Type
	ptr        *types.PointerType
	key        []byte
	typeStack  []types.Type

	keys         extra.Texts
	namedTypes   extra.Slab[namedType]
	pointerTypes extra.Slab[types.PointerType]
	arrayTypes   extra.Slab[types.ArrayType]
	funcTypes    extra.Slab[types.FuncType]
	typeLists    extra.Slab[types.Type]
}

type namedType struct {
	typ      types.Type // record, unless the name stands for a type that is no struct
	record   types.StructType
	firstUse int
	defined  bool
}

func newTypeTable() typeTable {
	return typeTable{
		named: map[string]*namedType{}, ints: map[string]types.Type{},
		composites: map[string]types.Type{}, ptr: types.NewPointer(extra.Opaque),
	}
}

func (t *typeTable) forgetTypes() {
	clear(t.named)
	clear(t.ints)
	clear(t.composites)
	t.pointers.Reset(256)
	t.namedOrder, t.typeStack = t.namedOrder[:0], t.typeStack[:0]
	rewind(&t.keys, &t.namedTypes, &t.pointerTypes, &t.arrayTypes, &t.funcTypes, &t.typeLists)
}

// wordType returns the type that a keyword stands for by itself, or nil.
func wordType(word string) types.Type {
	switch word {
	case "i1":
		return types.I1
	case "i8":
		return types.I8
	case "i16":
		return types.I16
	case "i32":
		return types.I32
	case "i64":
		return types.I64
	case "void":
		return types.Void
	case "label":
		return types.Label
	case "metadata":
		return types.Metadata
	case "token":
		return types.Token
	case "half":
		return types.Half
	case "bfloat":
		return extra.BFloat
	case "float":
		return types.Float
	case "double":
		return types.Double
	case "fp128":
		return types.FP128
	case "x86_fp80":
		return types.X86_FP80
	case "ppc_fp128":
		return types.PPC_FP128
	case "x86_mmx":
		return types.MMX
	case "x86_amx":
		return amx
	}
	return nil
}

func (p *parser) atType() bool {
	if p.kind != tWord {
		return p.kind == tLocal || p.kind == '[' || p.kind == '{' || p.kind == '<'
	}
	if (p.text[0] == 'i' || p.text[0] == 'b') && len(p.text) > 1 && isDigit(p.text[1]) {
		return true
	}
	return p.text == "ptr" || p.text == "target" || wordType(p.text) != nil
}

func (p *parser) typ() types.Type {
	depth := p.depth
	p.descend()
	t := p.baseType()
	for p.atTypeSuffix() {
		if p.accept('(') {
			t = p.signature(t)
		} else {
			space := p.addressSpace()
			if p.style == undecided {
				panic(typed)
			}
			p.expect('*')
			t = p.pointerTo(t, space)
		}
		p.descend()
	}
	p.depth = depth
	return t
}

func (p *parser) atTypeSuffix() bool { return p.kind == '*' || p.kind == '(' || p.at("addrspace") }

// valueType reads a type that a value can have.
func (p *parser) valueType() types.Type {
	start := p.start
	t := p.typ()
	switch t.(type) {
	case *types.VoidType, *types.FuncType:
		p.failAt(start, "no value can have the type %s", spellType(t))
	}
	return t
}

func (p *parser) baseType() types.Type {
	switch p.kind {
	case tWord:
		return p.keywordType()
	case tLocal:
		return p.starred(p.namedType().typ)
	case '{':
		return p.structOf(p.fields(false), false)
	case '[':
		p.next()
		count := p.unsigned()
		p.expectWord("x")
		element := p.valueType()
		p.expect(']')
		return p.intern('[', count, element, nil, func() types.Type {
			array := p.arrayTypes.New()
			array.Len, array.ElemType = count, element
			return array
		})
	case '<':
		if p.next(); p.kind == '{' {
			return p.structOf(p.fields(true), true)
		}
		scalable := p.acceptWord("vscale")
		if scalable {
			p.expectWord("x")
		}
		count := p.unsigned()
		p.expectWord("x")
		element := p.valueType()
		p.expect('>')
		return p.vectorOf(element, count, scalable)
	}
	p.expected("a type")
	return nil
}

// starred passes the token that stands for t. Most typed pointers have their stars right after it, and those need no tokens.
func (p *parser) starred(t types.Type) types.Type {
	for p.style == typed && p.end < len(p.src) && p.src[p.end] == '*' {
		t = p.pointerTo(t, 0)
		p.end++
		p.descend()
	}
	p.next()
	return t
}

func (p *parser) keywordType() types.Type {
	if t := wordType(p.text); t != nil {
		return p.starred(t)
	}
	switch {
	case p.acceptWord("ptr"):
		if p.style == typed {
			panic(opaque)
		}
		p.style = opaque
		return p.pointerTo(extra.Opaque, p.addressSpace())
	case p.acceptWord("target"):
		text := "target(" + p.parenthesised() + ")"
		if p.composites[text] == nil {
			p.composites[text] = &extra.OtherType{Text: text}
		}
		return p.composites[text]
	}
	bits, ok := decimal(p.text[1:])
	if !ok || p.text[0] != 'i' && p.text[0] != 'b' || p.text[1] == '0' {
		p.expected("a type")
	}
	if bits > maxIntBits {
		p.fail("an integer has at most %d bits", maxIntBits)
	}
	if p.ints[p.text] == nil {
		p.ints[p.text] = types.NewInt(uint64(bits))
		if p.text[0] == 'b' {
			p.ints[p.text] = extra.NewByteType(uint64(bits))
		}
	}
	return p.ints[p.take(tWord, "")]
}

// addressSpace reads addrspace(N) if that is next.
func (p *parser) addressSpace() types.AddrSpace {
	if !p.acceptWord("addrspace") {
		return 0
	}
	p.expect('(')
	var space uint64
	if p.kind != tString {
		space = p.unsigned()
	} else {
		var named bool
		if space, named = layout.Space(p.module.DataLayout, p.text); !named {
			p.fail("the data layout has no address space named %q", p.text)
		}
		p.next()
	}
	p.expect(')')
	return types.AddrSpace(space)
}

func (p *parser) namedType() *namedType {
	named := p.named[p.text]
	if named == nil {
		named = p.namedTypes.New()
		named.typ, named.record.TypeName, named.record.Opaque, named.firstUse = &named.record, p.text, true, p.start
		p.named[p.text], p.namedOrder = named, append(p.namedOrder, named)
		if !p.firstPass {
			p.checkTypesDefined()
		}
	}
	return named
}

func (p *parser) typeDefinition() {
	name, usedBefore := p.token, p.named[p.text] != nil
	named := p.namedType()
	if named.defined {
		p.fail("the type %s is defined twice", p.spell(&name))
	}
	named.defined = true
	p.next()
	p.expect('=')
	p.expectWord("type")
	if !p.acceptWord("opaque") && !p.structBody(&named.record) {
		t := p.typ()
		if usedBefore {
			p.failAt(name.start, "%s is no struct, so it must be defined before its first use", p.spell(&name))
		}
		named.typ = t
		return
	}
	p.module.TypeDefs = append(p.module.TypeDefs, &named.record)
	p.module.TypeStart = append(p.module.TypeStart, name.start)
}

// structBody gives a named struct its fields. If another kind of type follows, it reads nothing and reports false.
func (p *parser) structBody(record *types.StructType) bool {
	start := p.start
	if packed := p.accept('<'); p.kind == '{' {
		if fields := p.fields(packed); !p.atTypeSuffix() {
			record.Opaque, record.Packed, record.Fields = false, packed, p.typeLists.Clone(fields)
			return true
		}
	}
	p.seek(start)
	return false
}

func (p *parser) checkTypesDefined() {
	for _, named := range p.namedOrder {
		if !named.defined {
			p.failAt(named.firstUse, "the type %s is not defined", p.spellAt(named.firstUse))
		}
	}
}

// fields reads from a { to the end of a struct type. The list lasts until the next type is read.
func (p *parser) fields(packed bool) []types.Type {
	base := len(p.typeStack)
	for p.next(); p.more(len(p.typeStack)-base, '}'); {
		field := p.valueType()
		p.typeStack = append(p.typeStack, field)
	}
	if packed {
		p.expect('>')
	}
	fields := p.typeStack[base:]
	p.typeStack = p.typeStack[:base]
	return fields
}

func (p *parser) signature(result types.Type) types.Type {
	base, variadic := len(p.typeStack), false
	for p.more(len(p.typeStack)-base, ')') {
		if variadic = p.acceptWord("..."); variadic {
			p.expect(')')
			break
		}
		param := p.valueType()
		p.typeStack = append(p.typeStack, param)
	}
	t := p.funcType(result, p.typeStack[base:], variadic)
	p.typeStack = p.typeStack[:base]
	return t
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}

// intern returns the one type of a form that has the given number and parts.
func (p *parser) intern(form byte, number uint64, first types.Type, rest []types.Type, build func() types.Type) types.Type {
	key := binary.AppendUvarint(append(p.key[:0], form), number)
	key = binary.LittleEndian.AppendUint64(key, uint64(uintptr(extra.Address(first))))
	for _, part := range rest {
		key = binary.LittleEndian.AppendUint64(key, uint64(uintptr(extra.Address(part))))
	}
	p.key = key
	t := p.composites[string(key)]
	if t == nil {
		t = build()
		p.composites[p.keys.Keep(key)] = t
	}
	return t
}

func (p *parser) structOf(fields []types.Type, packed bool) *types.StructType {
	return p.intern('{', bit(packed), types.Void, fields, func() types.Type {
		return &types.StructType{Packed: packed, Fields: p.typeLists.Clone(fields)}
	}).(*types.StructType)
}

func (p *parser) funcType(result types.Type, params []types.Type, variadic bool) *types.FuncType {
	return p.intern('(', bit(variadic), result, params, func() types.Type {
		signature := p.funcTypes.New()
		signature.RetType, signature.Params, signature.Variadic = result, p.typeLists.Clone(params), variadic
		return signature
	}).(*types.FuncType)
}

func (p *parser) vectorOf(element types.Type, count uint64, scalable bool) *types.VectorType {
	return p.intern('<'+byte(bit(scalable)), count, element, nil, func() types.Type {
		return &types.VectorType{ElemType: element, Len: count, Scalable: scalable}
	}).(*types.VectorType)
}

// withLanesOf returns element, or a vector of it if shape is a vector.
func (p *parser) withLanesOf(shape, element types.Type) types.Type {
	if vector, ok := shape.(*types.VectorType); ok {
		return p.vectorOf(element, vector.Len, vector.Scalable)
	}
	return element
}

func laneOf(t types.Type) types.Type {
	if vector, ok := t.(*types.VectorType); ok {
		return vector.ElemType
	}
	return t
}

func (p *parser) pointerTo(element types.Type, space types.AddrSpace) *types.PointerType {
	if p.style != typed {
		element = extra.Opaque
	}
	switch {
	case space != 0:
		return p.intern('*', uint64(space), element, nil, func() types.Type {
			return &types.PointerType{ElemType: element, AddrSpace: space}
		}).(*types.PointerType)
	case p.style != typed:
		return p.ptr
	}
	pointer := p.pointers.Get(element)
	if pointer == nil {
		pointer = p.pointerTypes.New()
		pointer.ElemType = element
		p.pointers.Set(element, pointer)
	}
	return pointer
}

func spellType(t types.Type) string { return extra.SpellType(t, 80) }
