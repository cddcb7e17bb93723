package spirv

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/spirv/internal/decode"
	"github.com/irlog/irlog/internal/base/emit"
)

var typeKinds = map[string]string{
	"OpTypeVoid": "void", "OpTypeBool": "bool", "OpTypeInt": "int", "OpTypeFloat": "float",
	"OpTypeVector": "vector", "OpTypeMatrix": "matrix", "OpTypeArray": "array", "OpTypeRuntimeArray": "array",
	"OpTypeStruct": "struct", "OpTypePointer": "pointer", "OpTypeUntypedPointerKHR": "pointer", "OpTypeFunction": "function",
}

func declaresType(in *instruction) bool { return in.HasResult && strings.HasPrefix(in.Name, "OpType") }

func (e *extractor) kindOf(id uint32) string {
	if in := e.module.Definition(id); in != nil && typeKinds[in.Name] != "" {
		return typeKinds[in.Name]
	}
	return "other"
}

// irType returns the type of an id. One that is not declared as a type is of kind /other.
func (e *extractor) irType(id uint32) facts.Value {
	t, made := e.types[id]
	if made {
		return t
	}
	if e.module.Definition(id) == nil {
		t = e.value(id)
	} else {
		t = e.b.Entity(decode.IDText(id))
	}
	e.types[id] = t
	emit.IRType(e.b, t, e.b.Module(), e.name(e.kindOf(id)))
	emit.IRTypeText(e.b, t, e.b.String(e.typeText(id, maxTextDepth)))
	return t
}

func (e *extractor) stateTypes() {
	for in := range e.instructions {
		if declaresType(in) {
			emit.SpirvType(e.b, e.irType(in.Result), e.entity(in))
		}
	}
	pointerBytes := e.pointerBytes()
	for in := range e.instructions {
		if declaresType(in) {
			e.stateType(in, pointerBytes)
		}
	}
	if !e.stateOffsets() && e.memoryModel(1) == "OpenCL" {
		e.stateKernelLayout(int64(pointerBytes))
	}
}

func (e *extractor) stateType(in *instruction, pointerBytes int) {
	b, t, o := e.b, e.irType(in.Result), in.Operands
	element := func(i int) { emit.IRTypeElement(b, t, e.irType(o[i].Word())) }
	sized := func(bits int64) {
		emit.IRTypeBits(b, t, b.Number(bits))
		emit.IRTypeSize(b, t, b.Number((bits+7)/8))
	}
	switch in.Name {
	case "OpTypeInt":
		sign := "unsigned"
		if in.IsSigned() {
			sign = "signed"
		}
		emit.SpirvSignedness(b, t, e.name(sign))
		sized(int64(in.Width()))
	case "OpTypeFloat":
		sized(int64(in.Width()))
	case "OpTypeVector", "OpTypeMatrix":
		element(0)
		emit.IRTypeCount(b, t, e.number(o[1].Word()))
	case "OpTypeArray":
		element(0)
		if count, known := e.integer(o[1].Word()); known {
			emit.IRTypeCount(b, t, b.Number(count))
		}
	case "OpTypeRuntimeArray":
		element(0)
	case "OpTypePointer", "OpTypeUntypedPointerKHR":
		emit.SpirvStorageClass(b, t, e.literal(o[0]))
		if in.Name == "OpTypePointer" {
			element(1)
		}
		if pointerBytes != 0 {
			sized(int64(8 * pointerBytes))
		}
	case "OpTypeFunction":
		element(0)
		e.stateParts(t, o[1:])
	case "OpTypeStruct":
		e.stateParts(t, e.members(in))
	case "OpTypeOpaque":
		emit.IRTypeFlag(b, t, e.name("opaque"))
	}
}

func (e *extractor) stateParts(t facts.Value, parts []decode.Operand) {
	for i, part := range parts {
		emit.IRTypePart(e.b, t, e.b.Int(i), e.irType(part.Word()))
	}
}

// members returns the member types of an OpTypeStruct, with those of its continuations.
func (e *extractor) members(in *instruction) []decode.Operand {
	members := slices.Clip(in.Operands)
	for _, next := range e.module.Instructions[in.Position+1:] {
		if next.Name != "OpTypeStructContinuedINTEL" {
			break
		}
		members = append(members, next.Operands...)
	}
	return members
}

// A type's text stops at this depth, since pointers can make a cycle.
const maxTextDepth = 6

// typeText gives i32, vec4<f32>, mat4x3<f32>, array<u8, 4> or ptr<Function, f32>. A struct or opaque
// type goes by its OpName, or else by its opcode and id: struct_7, image_9.
func (e *extractor) typeText(id uint32, depth int) string {
	in := e.module.Definition(id)
	if in == nil || !declaresType(in) || depth == 0 {
		return decode.IDText(id)
	}
	o := in.Operands
	inner := func(i int) string { return e.typeText(o[i].Word(), depth-1) }
	switch in.Name {
	case "OpTypeVoid", "OpTypeBool":
		return typeKinds[in.Name]
	case "OpTypeInt":
		if in.IsSigned() {
			return "i" + o[0].String()
		}
		return "u" + o[0].String()
	case "OpTypeFloat":
		if len(o) > 1 {
			return o[1].String()
		}
		return "f" + o[0].String()
	case "OpTypeVector":
		return fmt.Sprintf("vec%s<%s>", o[1], inner(0))
	case "OpTypeMatrix":
		if column := e.definedBy(o[0].Word(), "OpTypeVector"); column != nil {
			return fmt.Sprintf("mat%sx%s<%s>", o[1], column.Operands[1], e.typeText(column.Operands[0].Word(), depth-1))
		}
	case "OpTypeArray":
		length := o[1].String()
		if count, known := e.integer(o[1].Word()); known {
			length = strconv.FormatInt(count, 10)
		}
		return fmt.Sprintf("array<%s, %s>", inner(0), length)
	case "OpTypeRuntimeArray":
		return fmt.Sprintf("array<%s>", inner(0))
	case "OpTypePointer":
		return fmt.Sprintf("ptr<%s, %s>", o[0], inner(1))
	case "OpTypeUntypedPointerKHR":
		return fmt.Sprintf("ptr<%s>", o[0])
	case "OpTypeOpaque":
		if name := o[0].Text(); name != "" {
			return name
		}
	}
	if name := e.names[id]; name != "" {
		return name
	}
	return fmt.Sprintf("%s_%d", strings.ToLower(strings.TrimPrefix(in.Name, "OpType")), id)
}
