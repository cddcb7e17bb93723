package llvm

import (
	"encoding/binary"
	"math"

	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm/internal/extra"
	"github.com/irlog/irlog/internal/base/emit"
)

const (
	maxTypeText = 1024
	// The size of a type that has none, or none that is known before the program runs.
	unsized = -1
	// Sizes stay below this, so that adding two cannot overflow.
	maxSize = math.MaxInt64 / 4
)

// A typeInfo is an IR type that has been stated. Sizes are in bytes.
type typeInfo struct {
	entity      facts.Value
	text        string
	bits        int64 // of a scalar
	size, align int64
	element     *typeInfo   // of an array or vector
	members     []*typeInfo // of a struct
	offsets     []int64
	depth       int
	pending     bool // it is a named struct whose members are being stated
}

type typeTable struct {
	typesByPointer extra.ByAddress[typeInfo]
	// llir's constructors make many objects for one type. Our reader makes one, and then this is nil.
	typesByText map[string]*typeInfo
	// Pointees wait, so that a struct that points to itself is complete before it is needed.
	pointers []typedPointer

	typeInfos extra.Slab[typeInfo]
	members   extra.Slab[*typeInfo]
	offsets   extra.Slab[int64]
}

type typedPointer struct {
	pointer facts.Value
	pointee types.Type
}

func (x *extractor) resetTypes() {
	x.typesByPointer.Reset(3*len(x.module.TypeDefs) + 2*len(x.module.Funcs) + 64)
	if x.typesByText, x.pointers = nil, x.pointers[:0]; !x.module.FromText {
		x.typesByText = map[string]*typeInfo{}
	}
	x.typeInfos.Rewind()
	x.members.Rewind()
	x.offsets.Rewind()
}

var floatBits = map[types.FloatKind]int64{
	types.FloatKindHalf: 16, types.FloatKindFloat: 32, types.FloatKindDouble: 64,
	types.FloatKindX86_FP80: 80, types.FloatKindFP128: 128, types.FloatKindPPC_FP128: 128,
}

func (x *extractor) irType(t types.Type) *typeInfo {
	if info := x.typesByPointer.Get(t); info != nil {
		return info
	}
	return x.newType(t)
}

func (x *extractor) newType(t types.Type) *typeInfo {
	const prefix = "type "
	x.text = extra.AppendType(append(x.text[:0], prefix...), t, maxTypeText)
	b, name := x.b, x.texts.Keep(x.text)
	text := name[len(prefix):]
	if info := x.typesByText[text]; info != nil {
		x.typesByPointer.Set(t, info)
		return info
	}
	info := x.typeInfos.New()
	info.entity, info.text, info.size, info.align, info.pending = x.entity(name), text, unsized, 1, true
	x.typesByPointer.Set(t, info)
	if x.typesByText != nil && len(text) <= maxTypeText {
		x.typesByText[text] = info
	}
	x.descend()
	kind := x.shapeType(info, t)
	x.depth--
	info.pending = false
	emit.IRType(b, info.entity, b.Module(), x.name(kind))
	if x.wantsTypeText {
		emit.IRTypeText(b, info.entity, b.String(text))
	}
	if info.bits > 0 {
		emit.IRTypeBits(b, info.entity, b.Number(info.bits))
		info.size = alignUp((info.bits+7)/8, info.align)
	}
	if info.size != unsized {
		emit.IRTypeSize(b, info.entity, b.Number(info.size))
	}
	return info
}

// descend guards a recursive call; the caller lowers x.depth afterwards. A constant and its type
// may each be as deep as the limit.
func (x *extractor) descend() {
	if x.depth++; x.depth > 2*extra.MaxDepth {
		x.fail("nested more than %d levels deep", extra.MaxDepth)
	}
}

// part returns a type that outer holds by value.
func (x *extractor) part(outer *typeInfo, t types.Type) *typeInfo {
	inner := x.irType(t)
	if inner.pending {
		x.fail("the type %s contains itself", inner.text)
	}
	if outer.depth = max(outer.depth, inner.depth+1); outer.depth > extra.MaxDepth {
		x.fail("nested more than %d levels deep", extra.MaxDepth)
	}
	return inner
}

// shapeType states what is particular to a kind of type, and returns the kind.
func (x *extractor) shapeType(info *typeInfo, t types.Type) string {
	switch t := t.(type) {
	case *types.VoidType:
		return "void"
	case *types.IntType:
		info.bits, info.align = int64(t.BitSize), x.layout.IntAlign(int64(t.BitSize))
		x.typeFlag(info, "byte", extra.IsByteType(t))
		return "int"
	case *types.FloatType:
		info.bits, info.align = floatBits[t.Kind], x.layout.FloatAlign(floatBits[t.Kind])
		return "float"
	case *types.PointerType:
		pointer := x.layout.Pointer(uint64(t.AddrSpace))
		info.bits, info.align = pointer.Bits, pointer.Align
		if t.ElemType != extra.Opaque {
			x.pointers = append(x.pointers, typedPointer{info.entity, t.ElemType})
		}
		return "pointer"
	case *types.ArrayType:
		x.sequence(info, t.ElemType, t.Len)
		info.size, info.align = product(info.element.size, t.Len), info.element.align
		return "array"
	case *types.VectorType:
		x.sequence(info, t.ElemType, t.Len)
		if bits := product(info.element.bits, t.Len); bits > 0 && !t.Scalable {
			info.align = x.layout.VectorAlign(bits, info.element.align)
			info.size = alignUp((bits+7)/8, info.align)
		}
		x.typeFlag(info, "scalable", t.Scalable)
		return "vector"
	case *types.StructType:
		x.structure(info, t)
		return "struct"
	case *types.FuncType:
		emit.IRTypeElement(x.b, info.entity, x.part(info, t.RetType).entity)
		for i, param := range t.Params {
			emit.IRTypePart(x.b, info.entity, x.b.Int(i), x.part(info, param).entity)
		}
		x.typeFlag(info, "variadic", t.Variadic)
		return "function"
	case *types.MMXType:
		info.size, info.align = 8, x.layout.VectorAlign(64, 8)
	}
	if t == extra.BFloat {
		info.bits, info.align = 16, x.layout.FloatAlign(16)
		return "float"
	}
	return "other"
}

func (x *extractor) typeFlag(info *typeInfo, flag string, holds bool) {
	if holds {
		emit.IRTypeFlag(x.b, info.entity, x.name(flag))
	}
}

func (x *extractor) sequence(info *typeInfo, element types.Type, count uint64) {
	info.element = x.part(info, element)
	emit.IRTypeElement(x.b, info.entity, info.element.entity)
	if count <= math.MaxInt64 {
		emit.IRTypeCount(x.b, info.entity, x.b.Number(int64(count)))
	}
}

func (x *extractor) structure(info *typeInfo, t *types.StructType) {
	b, outer := x.b, x.defining
	if t.TypeName != "" {
		x.defining = t
	}
	x.typeFlag(info, "packed", t.Packed)
	x.typeFlag(info, "opaque", t.Opaque)
	var offset int64
	if t.Opaque {
		offset = unsized
	}
	info.members, info.offsets = x.members.Take(len(t.Fields))[:0], x.offsets.Take(len(t.Fields))[:0]
	for i, field := range t.Fields {
		member := x.part(info, field)
		info.members = append(info.members, member)
		emit.IRTypePart(b, info.entity, b.Int(i), member.entity)
		if offset == unsized || member.size == unsized || offset > maxSize {
			offset = unsized
			continue
		}
		if !t.Packed {
			offset, info.align = alignUp(offset, member.align), max(info.align, member.align)
		}
		emit.IRTypeOffset(b, info.entity, b.Int(i), b.Number(offset))
		info.offsets = append(info.offsets, offset)
		offset += member.size
	}
	if !t.Packed {
		info.align = max(info.align, x.layout.StructAlign)
	}
	if offset != unsized && offset <= maxSize {
		info.size = alignUp(offset, info.align)
	}
	x.defining = outer
}

func (x *extractor) pointees() {
	for _, t := range x.module.TypeDefs {
		x.irType(t)
	}
	for i := 0; i < len(x.pointers); i++ {
		pointee := x.irType(x.pointers[i].pointee)
		emit.IRTypeElement(x.b, x.pointers[i].pointer, pointee.entity)
	}
}

func alignUp(n, align int64) int64 { return (n + align - 1) / align * align }

func product(size int64, count uint64) int64 {
	if size == unsized || size > 0 && count > uint64(maxSize/size) {
		return unsized
	}
	return size * int64(count)
}

type stride struct {
	operand int
	bytes   int64
}

// gep states the offsets of a getelementptr, unless a step of it has no fixed size.
func (x *extractor) gep(entity facts.Value, source *typeInfo, result types.Type, operands []extra.Operand) {
	var offset int64
	strides := make([]stride, 0, 8)
	current := source
	for i := 1; i < len(operands); i++ {
		index, known := extra.Index(operands[i].Constant)
		if i > 1 && current.element == nil {
			if !known || uint64(index) >= uint64(len(current.offsets)) {
				return
			}
			offset, current = offset+current.offsets[index], current.members[index]
			continue
		}
		if i > 1 {
			current = current.element
		}
		switch {
		case known && index == 0:
		case current.size == unsized:
			return
		case known:
			offset += index * current.size
		default:
			strides = append(strides, stride{i, current.size})
		}
	}
	if vector, ok := result.(*types.VectorType); ok {
		result = vector.ElemType
	}
	// Offsets wrap in the target's index width.
	if pointer, ok := result.(*types.PointerType); ok {
		spare := max(0, 64-x.layout.Pointer(uint64(pointer.AddrSpace)).IndexBits)
		offset = offset << spare >> spare
	}
	emit.GepOffset(x.b, entity, x.b.Number(offset))
	for _, s := range strides {
		emit.GepStride(x.b, entity, x.b.Int(s.operand), x.b.Number(s.bytes))
	}
}

func appendValue(key []byte, v facts.Value) []byte {
	return binary.LittleEndian.AppendUint32(key, uint32(v))
}
