package llvm

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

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
	constants extra.ByAddress[*constantInfo]
	// Equal constants are one entity, however many objects hold them.
	constantsByContent map[string]*constantInfo
}

func newConstantTable(module *extra.Module) constantTable {
	symbols := len(module.Globals) + len(module.Funcs)
	table := constantTable{constantsByContent: make(map[string]*constantInfo, 2*len(module.Globals)+32)}
	table.constants.Reserve(2*symbols + 64)
	return table
}

func (x *extractor) describe(c *constantInfo) {
	emit.ValueIRType(x.b, c.entity, c.typ.entity)
	if x.wantsText {
		emit.ValueText(x.b, c.entity, x.b.String(c.text))
	}
}

func (x *extractor) constant(v value.Value) *constantInfo {
	c := x.constants.Get(v)
	if c == nil {
		x.descend()
		c = x.readConstant(v)
		x.depth--
		switch v.(type) {
		case *extra.Expr, *extra.Literal, *constant.Undef, *constant.Poison, *constant.ZeroInitializer, *constant.NoneToken, *metadata.Value:
			// Each use has an object of its own, or one that is used again for something else.
		default:
			x.constants.Set(v, c)
		}
	}
	return c
}

func (x *extractor) readConstant(v value.Value) *constantInfo {
	switch c := v.(type) {
	case *constant.Int:
		return x.integer(c)
	case *constant.Float:
		return x.float(c, floatText(c))
	case *extra.Literal:
		if types.IsPointer(c.Typ) {
			return x.leaf(v, "other", c.Text)
		}
		return x.float(c, c.Text)
	case *constant.Null:
		return x.leaf(v, "null", "null")
	case *constant.Undef:
		return x.leaf(v, "undef", "undef")
	case *constant.Poison:
		return x.leaf(v, "poison", "poison")
	case *constant.ZeroInitializer:
		return x.leaf(v, "zero", "zeroinitializer")
	case *constant.NoneToken, *constant.BlockAddress:
		return x.leaf(v, "other", v.Ident())
	case *metadata.Value:
		if wrapped, ok := c.Value.(value.Value); ok {
			return x.leaf(v, "other", x.irType(wrapped.Type()).text+" "+wrapped.Ident())
		}
		return x.leaf(v, "other", v.Ident())
	case *ir.InlineAsm:
		return x.leaf(v, "asm", "asm "+extra.Quote(c.Asm)+", "+extra.Quote(c.Constraint))
	case *constant.CharArray:
		info, fresh := x.intern(v, "string", string(c.X), nil, func() string {
			return "c" + extra.Quote(string(c.X[:min(len(c.X), maxConstantText)]))
		})
		if fresh && x.b.Wants(emit.ConstantStringRelation) {
			emit.ConstantString(x.b, info.entity, x.b.String(strings.TrimSuffix(string(c.X), "\x00")))
		}
		return info
	case *constant.Array:
		return x.aggregate(v, c.Elems, "[", "]")
	case *constant.Vector:
		return x.aggregate(v, c.Elems, "<", ">")
	case *constant.Struct:
		opener, closer := extra.Braces(c.Type().(*types.StructType))
		return x.aggregate(v, c.Fields, opener, closer)
	case *constant.Index:
		return x.constant(c.Constant)
	case *extra.Expr:
		if c.Opcode == "splat" {
			return x.splat(c)
		}
		return x.expression(c)
	case constant.Expression, *constant.DSOLocalEquivalent, *constant.NoCFI:
		return x.expression(extra.AsExpr(v.(constant.Constant)))
	}
	x.fail("%s is used, but belongs to another function or module", v.Ident())
	return nil
}

// intern returns the constant of v's type that has the given content, and whether it is new.
func (x *extractor) intern(v value.Value, kind, content string, parts []*constantInfo, spell func() string) (*constantInfo, bool) {
	t := x.irType(v.Type())
	key := binaryKey(x.key[:0], t.entity, kind, content, parts)
	x.key = key
	if c := x.constantsByContent[string(key)]; c != nil {
		return c, false
	}
	c := &constantInfo{typ: t, text: spell()}
	if len(c.text) > maxConstantText {
		c.text = strings.ToValidUTF8(c.text[:maxConstantText], "") + "..."
	}
	c.entity = x.entity(t.text + " " + c.text)
	x.constantsByContent[string(key)] = c
	emit.ConstantKind(x.b, c.entity, x.name(kind))
	x.describe(c)
	return c, true
}

func binaryKey(key []byte, typ facts.Value, kind, content string, parts []*constantInfo) []byte {
	key = appendValue(appendValue(key, typ), facts.Value(len(parts)))
	for _, part := range parts {
		key = appendValue(key, part.entity)
	}
	return append(append(append(key, kind...), ' '), content...)
}

func (x *extractor) leaf(v value.Value, kind, text string) *constantInfo {
	c, _ := x.intern(v, kind, text, nil, func() string { return text })
	return c
}

func (x *extractor) integer(c *constant.Int) *constantInfo {
	signed := extra.Signed(c)
	n, text := signed.Int64(), ""
	switch {
	case c.Typ.BitSize == 1:
		n, text = -n, strconv.FormatBool(n != 0)
	case signed.IsInt64():
		text = strconv.FormatInt(n, 10)
	default:
		text = signed.String()
	}
	info, fresh := x.intern(c, "int", text, nil, func() string { return text })
	if fresh && signed.IsInt64() {
		emit.ConstantInt(x.b, info.entity, x.b.Number(n))
	}
	return info
}

func (x *extractor) float(v value.Value, text string) *constantInfo {
	info, fresh := x.intern(v, "float", text, nil, func() string { return text })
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

func (x *extractor) parts(constants []constant.Constant) []*constantInfo {
	parts := make([]*constantInfo, len(constants))
	for i, c := range constants {
		parts[i] = x.constant(c)
	}
	return parts
}

// spellParts lists typed constants, as far as a text will show them.
func spellParts(parts []*constantInfo) string {
	var text strings.Builder
	text.Grow(maxConstantText)
	for i := 0; i < len(parts) && text.Len() <= maxConstantText; i++ {
		if i > 0 {
			text.WriteString(", ")
		}
		text.WriteString(parts[i].typ.text)
		text.WriteByte(' ')
		text.WriteString(parts[i].text)
	}
	return text.String()
}

func (x *extractor) aggregate(v value.Value, elements []constant.Constant, opener, closer string) *constantInfo {
	parts := x.parts(elements)
	c, fresh := x.intern(v, "aggregate", "", parts, func() string { return opener + spellParts(parts) + closer })
	for i := 0; fresh && i < len(parts); i++ {
		x.element(c, i, parts[i], types.IsVector(v.Type()))
	}
	return c
}

func (x *extractor) splat(e *extra.Expr) *constantInfo {
	parts := x.parts(e.Operands[:1])
	c, fresh := x.intern(e, "aggregate", "splat", parts, func() string { return "splat (" + spellParts(parts) + ")" })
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
	head, tail := e.Opcode, ""
	for _, flag := range e.Flags {
		head += " " + flag
	}
	if e.Predicate != "" {
		head += " " + e.Predicate
	}
	head += " ("
	if e.Source != nil {
		head += x.irType(e.Source).text + ", "
	}
	for _, index := range e.Indices[:min(len(e.Indices), extra.MaxDepth)] {
		tail += ", " + strconv.FormatUint(index, 10)
	}
	c, fresh := x.intern(e, "expression", head+tail, parts, func() string {
		if extra.IsCast(e.Opcode) {
			return head + spellParts(parts) + " to " + x.irType(e.Typ).text + ")"
		}
		return head + spellParts(parts) + tail + ")"
	})
	if !fresh {
		return c
	}
	emit.ConstantExpression(b, c.entity, x.name(e.Opcode))
	operands := make([]value.Value, len(parts))
	for i, part := range parts {
		operands[i] = e.Operands[i]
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
		x.gep(c.entity, x.irType(e.Source), operands)
	}
	return c
}
