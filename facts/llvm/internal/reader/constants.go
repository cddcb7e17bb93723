package reader

import (
	"errors"
	"math/big"
	"regexp"
	"slices"
	"strconv"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// Parsing a decimal takes time that is quadratic in its length.
const maxDigits = 100_000

var commonIntegers = [...]*types.IntType{types.I32, types.I64, types.I8, types.I16}

type integerKey struct {
	typ    *types.IntType
	number int64
}

func (p *parser) typedConstant() constant.Constant { return p.constant(p.valueType()) }

func (p *parser) constantOrAsm(t types.Type) constant.Constant {
	if !p.acceptWord("asm") {
		return p.constant(t)
	}
	asm := &extra.Asm{InlineAsm: ir.InlineAsm{Typ: t}}
	for p.kind == tWord {
		p.next()
	}
	asm.Asm = p.take(tString, "a string")
	p.expect(',')
	asm.Constraint = p.take(tString, "a string")
	return asm
}

func (p *parser) constant(t types.Type) constant.Constant {
	switch p.kind {
	case tGlobal:
		return p.symbol(t)
	case tNumber:
		return p.numeral(t)
	case tWord:
		return p.keywordConstant(t)
	case '[', '{', '<':
		return p.aggregate(t)
	}
	p.expected("a value")
	return nil
}

func (p *parser) mismatch(t types.Type) {
	if t == nil {
		p.expected("a pointer")
	}
	p.expected("a value of type " + spellType(t))
}

func (p *parser) symbol(t types.Type) constant.Constant {
	if t != nil && !types.IsPointer(t) {
		p.mismatch(t)
	}
	symbol := p.findSymbol(&p.token)
	// Only an alias that stands for itself has no type yet.
	if alias, ok := symbol.(*ir.Alias); ok && alias.Typ == nil {
		p.fail("%s is an alias of itself", p.spell(&p.token))
	}
	if ifunc, ok := symbol.(*ir.IFunc); ok && ifunc.Typ == nil {
		p.fail("%s is its own resolver", p.spell(&p.token))
	}
	if symbol == nil {
		if !p.firstPass {
			p.fail("%s is not defined or declared", p.spell(&p.token))
		}
		p.missed, symbol = true, constant.NewUndef(p.orPointer(t))
	}
	p.next()
	return symbol
}

func (p *parser) orPointer(t types.Type) types.Type {
	if t == nil {
		return p.pointerTo(types.I8, 0)
	}
	return t
}

func isFloat(t types.Type) bool { return t == extra.BFloat || types.IsFloat(t) }

func (p *parser) numeral(t types.Type) constant.Constant {
	intType, isInt := t.(*types.IntType)
	if !isInt {
		return p.float(t)
	}
	n, fits := p.number, p.number != noNumber
	if p.text[0] == '-' {
		n, fits = decimal(p.text[1:])
		n = -n
	}
	var c *constant.Int
	if fits {
		c = p.integer(intType, n)
	} else {
		c = &constant.Int{Typ: intType, X: p.longInteger(t)}
	}
	p.next()
	return c
}

// integer returns one object for all uses of a number.
func (p *parser) integer(t *types.IntType, n int64) *constant.Int {
	width := slices.Index(commonIntegers[:], t)
	isSmall := width >= 0 && uint64(n) < uint64(len(p.smallIntegers[0]))
	var c *constant.Int
	if isSmall {
		c = p.smallIntegers[width][n]
	} else {
		c = p.integers[integerKey{t, n}]
	}
	if c != nil {
		return c
	}
	room := p.integerRoom.New()
	c = &room.constant
	if c.Typ, c.X = t, room.number.SetBits(room.digits[:0]).SetInt64(n); isSmall {
		p.smallIntegers[width][n] = c
	} else {
		p.integers[integerKey{t, n}] = c
	}
	return c
}

// A NaN may have a payload: +snan(0x1).
var (
	specialFloat = regexp.MustCompile(`^[-+](inf|qnan|s?nan\(0x[[:xdigit:]]+\))$`)
	floatBits    = regexp.MustCompile(`^(f0x|0x[KLMHR]?)[[:xdigit:]]+$`)
)

func (p *parser) float(t types.Type) constant.Constant {
	literal := p.token
	if !isFloat(t) {
		p.mismatch(t)
	}
	text := p.take(p.kind, "")
	if p.kind == '(' && p.start == literal.end {
		text += "(" + p.parenthesised() + ")"
	}
	if _, err := strconv.ParseFloat(text, 64); err != nil && !errors.Is(err, strconv.ErrRange) && !floatBits.MatchString(text) && !specialFloat.MatchString(text) {
		p.token = literal
		p.mismatch(t)
	}
	return &extra.Literal{Typ: t, Text: text}
}

func (p *parser) longInteger(t types.Type) *big.Int {
	if len(p.text) > maxDigits {
		p.fail("a number has at most %d digits", maxDigits)
	}
	digits, base := p.text, 10
	if p.kind == tWord {
		digits, base = p.text[len("u0x"):], 16
	}
	n, ok := new(big.Int).SetString(digits, base)
	if !ok {
		p.mismatch(t)
	}
	// LLVM takes the highest bit that is set in s0x... for its sign.
	if p.text[0] == 's' && n.Sign() > 0 {
		n.Sub(n, new(big.Int).Lsh(big.NewInt(1), uint(n.BitLen())))
	}
	return n
}

func (p *parser) keywordConstant(t types.Type) constant.Constant {
	var c constant.Constant
	switch word := p.text; word {
	case "true", "false":
		if t != types.I1 {
			p.mismatch(t)
		}
		c = constant.NewBool(word == "true")
	case "null":
		pointer, ok := p.orPointer(t).(*types.PointerType)
		if !ok {
			p.mismatch(t)
		}
		null := p.nulls.Get(pointer)
		if null == nil {
			null = constant.NewNull(pointer)
			p.nulls.Set(pointer, null)
		}
		c = null
	case "none":
		if t != types.Token {
			p.mismatch(t)
		}
		c = constant.None
	case "undef":
		c = constant.NewUndef(p.orPointer(t))
	case "poison":
		c = constant.NewPoison(p.orPointer(t))
	case "zeroinitializer":
		c = constant.NewZeroInitializer(p.orPointer(t))
	case "c":
		p.next()
		array, ok := t.(*types.ArrayType)
		if p.kind != tString || !ok || !isEightBits(array.ElemType) || array.Len != uint64(len(p.text)) {
			p.mismatch(t)
		}
		c = &constant.CharArray{Typ: array, X: []byte(p.text)}
	case "blockaddress":
		p.next()
		return &extra.Literal{Typ: p.orPointer(t), Text: "blockaddress(" + p.parenthesised() + ")"}
	default:
		if isHexWord(word) {
			return p.numeral(t)
		}
		return p.expression(t)
	}
	p.next()
	return c
}

func isEightBits(t types.Type) bool {
	integer, ok := t.(*types.IntType)
	return ok && integer.BitSize == 8
}

func isHexWord(word string) bool {
	return len(word) > 3 && word[1:3] == "0x" && (word[0] == 'u' || word[0] == 's' || word[0] == 'f')
}

// isValueWord reports whether a keyword starts a value, and so is no attribute.
func isValueWord(word string) bool {
	switch word {
	case "true", "false", "null", "none", "undef", "poison", "zeroinitializer", "c", "blockaddress", "asm":
		return true
	}
	return isHexWord(word) || operandCount(word) > 0
}

// operandCount returns the least number of operands of a constant expression, or 0 for another word.
func operandCount(opcode string) int {
	switch opcode {
	case "getelementptr", "fneg", "extractvalue", "splat", "dso_local_equivalent", "no_cfi":
		return 1
	case "add", "sub", "mul", "udiv", "sdiv", "urem", "srem", "shl", "lshr", "ashr", "and", "or", "xor",
		"fadd", "fsub", "fmul", "fdiv", "frem", "icmp", "fcmp", "extractelement", "insertvalue", "ptrauth":
		return 2
	case "select", "insertelement", "shufflevector":
		return 3
	}
	return int(bit(extra.IsCast(opcode)))
}

func (p *parser) expression(t types.Type) constant.Constant {
	e := p.expressions.New()
	e.Opcode, e.Typ = p.text, p.orPointer(t)
	start, count := p.start, operandCount(p.text)
	if count == 0 {
		p.expected("a value")
	}
	p.descend()
	switch p.next(); e.Opcode {
	case "dso_local_equivalent", "no_cfi":
		e.Operands = []constant.Constant{p.constant(nil)}
		p.depth--
		return e
	case "icmp":
		e.Predicate = keyword(p, intPredicates, "a predicate of icmp").String()
	case "fcmp":
		e.Predicate = keyword(p, floatPredicates, "a predicate of fcmp").String()
	}
	for p.kind == tWord {
		if flag := p.take(tWord, ""); flag == "inrange" {
			p.parenthesised()
		} else if e.Flags == nil {
			e.Flags = p.words.Clone([]string{flag})
		} else {
			e.Flags = append(e.Flags, flag)
		}
	}
	p.expect('(')
	e.Operands = p.constants.Take(3)[:0]
	if e.Opcode == "getelementptr" {
		e.Source = p.typ()
		p.expect(',')
	}
	for ok := true; ok; ok = p.accept(',') {
		if p.acceptWord("inrange"); p.kind == tNumber {
			e.Indices = append(e.Indices, p.unsigned())
		} else {
			e.Operands = append(e.Operands, p.typedConstant())
		}
	}
	if len(e.Operands) < count {
		p.failAt(start, "%s needs %d operands", e.Opcode, count)
	}
	if extra.IsCast(e.Opcode) {
		p.expectWord("to")
		e.Typ = p.valueType()
	} else if e.Source != nil {
		// A struct may be defined after a global that indexes it.
		if p.firstPass && holdsStruct(e.Source) {
			p.missed = true
		} else if result := p.indexedType(start, e); t == nil {
			e.Typ = result
		}
	}
	p.expect(')')
	p.depth--
	return e
}

func (p *parser) indexedType(start int, gep *extra.Expr) types.Type {
	walk := p.startWalk(start, gep.Source, gep.Operands[0].Type())
	for _, index := range gep.Operands[1:] {
		p.step(&walk, index.Type(), index)
	}
	return p.endWalk(&walk)
}

func holdsStruct(t types.Type) bool {
	for {
		switch inner := t.(type) {
		case *types.ArrayType:
			t = inner.ElemType
		case *types.StructType:
			return true
		default:
			return false
		}
	}
}

func (p *parser) aggregate(t types.Type) constant.Constant {
	opening := p.token
	p.descend()
	p.next()
	packed := opening.kind == '<' && p.accept('{')
	closer := opening.kind + 2 // so it is in ASCII for all three
	if packed {
		closer = '}'
	}
	first, fits := len(p.constantStack), true
	for n := 0; p.more(n, closer); n++ {
		stated := p.valueType()
		element := p.constant(stated)
		p.constantStack, fits = append(extra.Roomy(p.constantStack), element), fits && stated == elementType(t, n)
	}
	elements := p.constants.Clone(p.constantStack[first:])
	p.constantStack = p.constantStack[:first]
	if packed {
		p.expect('>')
	}
	p.depth--
	switch t := t.(type) {
	case *types.ArrayType:
		if closer == ']' && fits && t.Len == uint64(len(elements)) {
			return &constant.Array{Typ: t, Elems: elements}
		}
	case *types.VectorType:
		if closer == '>' && fits && t.Len == uint64(len(elements)) {
			return &constant.Vector{Typ: t, Elems: elements}
		}
	case *types.StructType:
		p.missed = p.missed || t.Opaque
		if closer == '}' && (t.Opaque && p.firstPass || !t.Opaque && t.Packed == packed && fits && len(t.Fields) == len(elements)) {
			return &constant.Struct{Typ: t, Fields: elements}
		}
	}
	p.failAt(opening.start, "the constant does not have the type %s", spellType(p.orPointer(t)))
	return nil
}

// elementType returns the type of an aggregate's element, or nil if it has none such.
func elementType(aggregate types.Type, index int) types.Type {
	switch t := aggregate.(type) {
	case *types.ArrayType:
		return t.ElemType
	case *types.VectorType:
		return t.ElemType
	case *types.StructType:
		if index < len(t.Fields) {
			return t.Fields[index]
		}
	}
	return nil
}

// keyword reads one of the given words.
func keyword[E ~uint8](p *parser, words map[string]E, what string) E {
	e, known := words[p.text]
	if p.kind != tWord || !known {
		p.expected(what)
	}
	p.next()
	return e
}
