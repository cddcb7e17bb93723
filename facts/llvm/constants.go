package llvm

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm/internal/extra"
	"github.com/irlog/irlog/internal/base/emit"
)

const (
	maxConstantText = 120
	// A few bytes of text can ask for a splat of any length.
	maxSplatLanes = 1024
)

// A constantInfo is a constant or symbol that has been stated.
type constantInfo struct {
	entity facts.Value
	typ    *typeInfo
	text   string
}

type constantTable struct {
	constants extra.ByAddress[constantInfo]
	// Equal constants are one entity, however many objects hold them.
	constantsByContent map[string]*constantInfo
	undescribed        []*constantInfo

	constantInfos extra.Slab[constantInfo]
	partStack     []*constantInfo
}

func (x *extractor) resetConstants() {
	x.constants.Reset(2*(len(x.module.Globals)+len(x.module.Funcs)) + 128)
	clear(x.constantsByContent)
	x.undescribed, x.partStack = x.undescribed[:0], x.partStack[:0]
	x.constantInfos.Rewind()
}

// describeConstants states the types and texts of the constants since its last call. They wait for the
// end of a function, so that these rows are in the order of their entities, and need no index.
func (x *extractor) describeConstants() {
	for _, c := range x.undescribed {
		emit.ValueIRType(x.b, c.entity, c.typ.entity)
		if x.wantsText {
			emit.ValueText(x.b, c.entity, x.b.String(c.text))
		}
	}
	x.undescribed = x.undescribed[:0]
}

func (x *extractor) constant(v constant.Constant) *constantInfo {
	if c := x.constants.Get(v); c != nil {
		return c
	}
	x.descend()
	c := x.readConstant(v)
	x.depth--
	switch v.(type) {
	case *extra.Expr, *extra.Literal, *constant.Undef, *constant.Poison, *constant.ZeroInitializer, *constant.NoneToken, *extra.MetadataArgument:
		// Each use has an object of its own, or one that is used again for something else.
	default:
		x.constants.Set(v, c)
	}
	return c
}

func (x *extractor) readConstant(v constant.Constant) *constantInfo {
	switch c := v.(type) {
	case *constant.Int:
		return x.integer(c)
	case *constant.Float:
		return x.float(c.Typ, floatText(c))
	case *extra.Literal:
		if types.IsPointer(c.Typ) {
			return x.leaf(c.Typ, "other", c.Text)
		}
		return x.float(c.Typ, c.Text)
	case *constant.Null:
		return x.leaf(v.Type(), "null", "null")
	case *constant.Undef:
		return x.leaf(v.Type(), "undef", "undef")
	case *constant.Poison:
		return x.leaf(v.Type(), "poison", "poison")
	case *constant.ZeroInitializer:
		return x.leaf(v.Type(), "zero", "zeroinitializer")
	case *constant.NoneToken, *constant.BlockAddress, *extra.MetadataArgument:
		return x.leaf(v.Type(), "other", v.Ident())
	case *extra.Asm:
		return x.leaf(v.Type(), "asm", "asm "+extra.Quote(c.Asm)+", "+extra.Quote(c.Constraint))
	case *constant.CharArray:
		return x.characters(c)
	case *constant.Array:
		return x.aggregate(v.Type(), c.Elems, "[", "]")
	case *constant.Vector:
		return x.aggregate(v.Type(), c.Elems, "<", ">")
	case *constant.Struct:
		opener, closer := extra.Braces(c.Type().(*types.StructType))
		return x.aggregate(v.Type(), c.Fields, opener, closer)
	case *constant.Index:
		return x.constant(c.Constant)
	case *extra.Expr:
		if c.Opcode == "splat" {
			return x.splat(c)
		}
		return x.expression(c)
	case constant.Expression, *constant.DSOLocalEquivalent, *constant.NoCFI:
		return x.expression(extra.AsExpr(v))
	}
	x.fail("%v", strayError(v))
	return nil
}

// intern returns the constant of a type that has the given content, and whether it is new. Spell
// appends its text, and must state nothing.
func (x *extractor) intern(typ types.Type, kind string, content []byte, parts []*constantInfo, spell func([]byte) []byte) (*constantInfo, bool) {
	t := x.irType(typ)
	x.key = appendValue(appendValue(x.key[:0], t.entity), facts.Value(len(parts)))
	for _, part := range parts {
		x.key = appendValue(x.key, part.entity)
	}
	x.key = append(append(append(x.key, kind...), ' '), content...)
	if c := x.constantsByContent[string(x.key)]; c != nil {
		return c, false
	}
	start := len(t.text) + 1
	x.text = spell(append(append(x.text[:0], t.text...), ' '))
	if len(x.text)-start > maxConstantText {
		x.text = append(append(x.text[:start], bytes.ToValidUTF8(x.text[start:start+maxConstantText], nil)...), "..."...)
	}
	name, c := x.texts.Keep(x.text), x.constantInfos.New()
	c.entity, c.typ, c.text = x.entity(name), t, name[start:]
	x.constantsByContent[x.texts.Keep(x.key)], x.undescribed = c, append(x.undescribed, c)
	emit.ConstantKind(x.b, c.entity, x.name(kind))
	return c, true
}

// literal interns a constant whose content is its text.
func (x *extractor) literal(t types.Type, kind string, text []byte) (*constantInfo, bool) {
	return x.intern(t, kind, text, nil, func(out []byte) []byte { return append(out, text...) })
}

func (x *extractor) leaf(t types.Type, kind, text string) *constantInfo {
	c, _ := x.literal(t, kind, []byte(text))
	return c
}

func (x *extractor) characters(c *constant.CharArray) *constantInfo {
	info, fresh := x.intern(c.Type(), "string", c.X, nil, func(out []byte) []byte {
		return extra.AppendQuoted(append(out, 'c'), c.X[:min(len(c.X), maxConstantText)])
	})
	if fresh && x.wantsStrings {
		emit.ConstantString(x.b, info.entity, x.b.String(strings.TrimSuffix(string(c.X), "\x00")))
	}
	return info
}

func (x *extractor) integer(c *constant.Int) *constantInfo {
	signed := extra.Signed(c)
	n, text := signed.Int64(), make([]byte, 0, 24)
	switch {
	case c.Typ.BitSize == 1:
		n, text = -n, strconv.AppendBool(text, n != 0)
	case signed.IsInt64():
		text = strconv.AppendInt(text, n, 10)
	default:
		text = append(text, signed.String()...)
	}
	info, fresh := x.literal(c.Typ, "int", text)
	if fresh && signed.IsInt64() {
		emit.ConstantInt(x.b, info.entity, x.b.Number(n))
	}
	return info
}

func (x *extractor) float(t types.Type, text string) *constantInfo {
	info, fresh := x.literal(t, "float", []byte(text))
	if fresh {
		if whole, finite := wholePart(text); finite {
			emit.ConstantWhole(x.b, info.entity, x.b.Number(whole))
		}
	}
	return info
}

// floatText spells a float as LLVM does: in decimal if six places hold it exactly.
func floatText(c *constant.Float) string {
	if c.NaN || c.Typ.Kind != types.FloatKindFloat && c.Typ.Kind != types.FloatKindDouble {
		return c.Ident()
	}
	f, _ := c.X.Float64()
	text := strconv.FormatFloat(f, 'e', 6, 64)
	if back, err := strconv.ParseFloat(text, 64); err == nil && back == f && !math.IsInf(f, 0) {
		return text
	}
	return fmt.Sprintf("0x%X", math.Float64bits(f))
}

// parts states some constants. The list lasts until the next constant is stated.
func (x *extractor) parts(constants []constant.Constant) []*constantInfo {
	base := len(x.partStack)
	x.partStack = slices.Grow(x.partStack, len(constants))
	for _, c := range constants {
		part := x.constant(c)
		x.partStack = append(x.partStack, part)
	}
	parts := x.partStack[base:]
	x.partStack = x.partStack[:base]
	return parts
}

// appendParts lists typed constants, as far as a text will show them.
func appendParts(text []byte, parts []*constantInfo) []byte {
	for i, limit := 0, len(text)+maxConstantText; i < len(parts) && len(text) <= limit; i++ {
		if i > 0 {
			text = append(text, ", "...)
		}
		text = append(append(append(text, parts[i].typ.text...), ' '), parts[i].text...)
	}
	return text
}

func (x *extractor) aggregate(t types.Type, elements []constant.Constant, opener, closer string) *constantInfo {
	parts := x.parts(elements)
	c, fresh := x.intern(t, "aggregate", nil, parts, func(text []byte) []byte {
		return append(appendParts(append(text, opener...), parts), closer...)
	})
	for i := 0; fresh && i < len(parts); i++ {
		x.element(c, i, parts[i], types.IsVector(t))
	}
	return c
}

func (x *extractor) splat(e *extra.Expr) *constantInfo {
	parts := x.parts(e.Operands[:1])
	c, fresh := x.intern(e.Typ, "aggregate", []byte("splat"), parts, func(text []byte) []byte {
		return append(appendParts(append(text, "splat ("...), parts), ')')
	})
	if vector, ok := e.Typ.(*types.VectorType); ok && fresh && vector.Len <= maxSplatLanes {
		for i := range int(vector.Len) {
			x.element(c, i, parts[0], true)
		}
	}
	return c
}

func (x *extractor) element(outer *constantInfo, index int, element *constantInfo, isLane bool) {
	offset := int64(index) * element.typ.size
	switch {
	case isLane:
		offset = int64(index) * element.typ.bits / 8
	case index < len(outer.typ.offsets):
		offset = outer.typ.offsets[index]
	case outer.typ.size == unsized:
		return
	}
	emit.ConstantElement(x.b, outer.entity, x.b.Int(index), x.b.Number(offset), element.entity)
}

func (x *extractor) expression(e *extra.Expr) *constantInfo {
	b, parts := x.b, x.parts(e.Operands)
	// The content is the text without the parts, which go after its head.
	content := append(make([]byte, 0, 128), e.Opcode...)
	for _, flag := range e.Flags {
		content = append(append(content, ' '), flag...)
	}
	if e.Predicate != "" {
		content = append(append(content, ' '), e.Predicate...)
	}
	if content = append(content, " ("...); e.Source != nil {
		content = append(append(content, x.irType(e.Source).text...), ", "...)
	}
	head := len(content)
	if extra.IsCast(e.Opcode) {
		content = append(append(content, " to "...), x.irType(e.Typ).text...)
	}
	for _, index := range e.Indices[:min(len(e.Indices), extra.MaxDepth)] {
		content = strconv.AppendUint(append(content, ", "...), index, 10)
	}
	c, fresh := x.intern(e.Typ, "expression", content, parts, func(text []byte) []byte {
		return append(append(appendParts(append(text, content[:head]...), parts), content[head:]...), ')')
	})
	if !fresh {
		return c
	}
	emit.ConstantExpression(b, c.entity, x.name(e.Opcode))
	operands := make([]extra.Operand, 0, 4)
	for i, part := range parts {
		operands = append(operands, extra.Operand{Constant: e.Operands[i]})
		emit.ConstantOperand(b, c.entity, b.Int(i), part.entity)
	}
	for _, flag := range e.Flags {
		emit.InstFlag(b, c.entity, x.name(flag))
	}
	if e.Predicate != "" {
		emit.InstPredicate(b, c.entity, x.name(e.Predicate))
	}
	if e.Source != nil {
		emit.StatedIRType(b, c.entity, x.irType(e.Source).entity)
		x.gep(c.entity, x.irType(e.Source), e.Typ, operands)
	}
	return c
}
