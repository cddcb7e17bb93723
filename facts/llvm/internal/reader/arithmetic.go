package reader

import (
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
)

var (
	intPredicates   = wordsOf(enum.IPredEQ, enum.IPredULT)
	floatPredicates = wordsOf(enum.FPredFalse, enum.FPredUNO)
)

// pair reads "type x, y" for an opcode that works on floats, or else on integers.
func (p *parser) pair(opcode string) types.Type {
	start := p.start
	t := p.valueType()
	lane := laneOf(t)
	if fits := types.IsInt(lane) || opcode == "icmp" && types.IsPointer(lane); opcode[0] == 'f' && !isFloat(lane) || opcode[0] != 'f' && !fits {
		p.failAt(start, "%s does not work on %s", opcode, spellType(t))
	}
	p.operand(t)
	p.expect(',')
	p.operand(t)
	return t
}

func (p *parser) cast() types.Type {
	p.readFlags()
	p.typedOperand()
	p.expectWord("to")
	return p.valueType()
}

func (p *parser) compare(opcode string) types.Type {
	// The predicate is the last word before the type.
	predicate := p.token
	for p.kind == tWord && !p.atType() {
		predicate = p.token
		if p.next(); !p.atType() {
			p.flag(predicate.text)
		}
	}
	_, known := intPredicates[predicate.text]
	if opcode == "fcmp" {
		_, known = floatPredicates[predicate.text]
	}
	if !known || predicate.kind != tWord {
		p.token = predicate
		p.expected("a predicate of " + opcode)
	}
	p.inst.Predicate = predicate.text
	return p.withLanesOf(p.pair(opcode), types.I1)
}

func (p *parser) phi() types.Type {
	p.readFlags()
	t := p.valueType()
	for more := p.kind == '['; more; more = p.operandComma() {
		p.expect('[')
		p.operand(t)
		p.expect(',')
		p.code.Targets = append(p.code.Targets, p.block())
		p.expect(']')
	}
	return t
}

// nextOperand reads ", type value".
func (p *parser) nextOperand() types.Type {
	p.expect(',')
	return p.typedOperand()
}

func (p *parser) vectorType(start int, t types.Type) *types.VectorType {
	vector, ok := t.(*types.VectorType)
	if !ok {
		p.failAt(start, "expected a vector, found %s", spellType(t))
	}
	return vector
}

func (p *parser) other(opcode string) types.Type {
	p.readFlags()
	start := p.start
	first := p.typedOperand()
	switch opcode {
	case "va_arg":
		p.expect(',')
		return p.valueType()
	case "select":
		chosen, otherwise := p.nextOperand(), p.nextOperand()
		if laneOf(first) != types.I1 || chosen != otherwise {
			p.failAt(start, "select needs a condition of i1 and two values of one type")
		}
		return chosen
	case "extractelement":
		p.nextOperand()
		return p.vectorType(start, first).ElemType
	case "insertelement":
		p.nextOperand()
		p.nextOperand()
		return p.vectorType(start, first)
	case "shufflevector":
		p.nextOperand()
		mask := p.vectorType(start, p.nextOperand())
		return p.vectorOf(p.vectorType(start, first).ElemType, mask.Len, mask.Scalable)
	}
	return first
}
