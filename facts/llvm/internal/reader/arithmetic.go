package reader

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

var (
	intPredicates   = wordsOf(enum.IPredEQ, enum.IPredULT)
	floatPredicates = wordsOf(enum.FPredFalse, enum.FPredUNO)
)

// pair reads "type x, y" for an opcode that works on floats, or else on integers.
func (p *parser) pair(opcode string) (t types.Type, x, y value.Value) {
	start := p.start
	t = p.valueType()
	lane := laneOf(t)
	if fits := types.IsInt(lane) || opcode == "icmp" && types.IsPointer(lane); opcode[0] == 'f' && !isFloat(lane) || opcode[0] != 'f' && !fits {
		p.failAt(start, "%s does not work on %s", opcode, spellType(t))
	}
	x = p.value(t)
	p.expect(',')
	return t, x, p.value(t)
}

func (p *parser) binary(opcode string) (value.User, *ir.Metadata) {
	p.readFlags()
	t, x, y := p.pair(opcode)
	switch opcode {
	case "add":
		inst := &ir.InstAdd{X: x, Y: y, Typ: t, OverflowFlags: p.takeOverflow()}
		return inst, &inst.Metadata
	case "sub":
		inst := &ir.InstSub{X: x, Y: y, Typ: t, OverflowFlags: p.takeOverflow()}
		return inst, &inst.Metadata
	case "mul":
		inst := &ir.InstMul{X: x, Y: y, Typ: t, OverflowFlags: p.takeOverflow()}
		return inst, &inst.Metadata
	case "shl":
		inst := &ir.InstShl{X: x, Y: y, Typ: t, OverflowFlags: p.takeOverflow()}
		return inst, &inst.Metadata
	case "udiv":
		inst := &ir.InstUDiv{X: x, Y: y, Typ: t, Exact: p.takeFlag("exact")}
		return inst, &inst.Metadata
	case "sdiv":
		inst := &ir.InstSDiv{X: x, Y: y, Typ: t, Exact: p.takeFlag("exact")}
		return inst, &inst.Metadata
	case "lshr":
		inst := &ir.InstLShr{X: x, Y: y, Typ: t, Exact: p.takeFlag("exact")}
		return inst, &inst.Metadata
	case "ashr":
		inst := &ir.InstAShr{X: x, Y: y, Typ: t, Exact: p.takeFlag("exact")}
		return inst, &inst.Metadata
	case "urem":
		inst := &ir.InstURem{X: x, Y: y, Typ: t}
		return inst, &inst.Metadata
	case "srem":
		inst := &ir.InstSRem{X: x, Y: y, Typ: t}
		return inst, &inst.Metadata
	case "and":
		inst := &ir.InstAnd{X: x, Y: y, Typ: t}
		return inst, &inst.Metadata
	case "or":
		inst := &ir.InstOr{X: x, Y: y, Typ: t}
		return inst, &inst.Metadata
	case "xor":
		inst := &ir.InstXor{X: x, Y: y, Typ: t}
		return inst, &inst.Metadata
	case "fadd":
		inst := &ir.InstFAdd{X: x, Y: y, Typ: t, FastMathFlags: p.takeFastMath()}
		return inst, &inst.Metadata
	case "fsub":
		inst := &ir.InstFSub{X: x, Y: y, Typ: t, FastMathFlags: p.takeFastMath()}
		return inst, &inst.Metadata
	case "fmul":
		inst := &ir.InstFMul{X: x, Y: y, Typ: t, FastMathFlags: p.takeFastMath()}
		return inst, &inst.Metadata
	case "fdiv":
		inst := &ir.InstFDiv{X: x, Y: y, Typ: t, FastMathFlags: p.takeFastMath()}
		return inst, &inst.Metadata
	default:
		inst := &ir.InstFRem{X: x, Y: y, Typ: t, FastMathFlags: p.takeFastMath()}
		return inst, &inst.Metadata
	}
}

func (p *parser) cast(opcode string) (value.User, *ir.Metadata) {
	p.readFlags()
	from := p.typedValue()
	p.expectWord("to")
	to := p.valueType()
	switch opcode {
	case "trunc":
		inst := &ir.InstTrunc{From: from, To: to}
		return inst, &inst.Metadata
	case "zext":
		inst := &ir.InstZExt{From: from, To: to}
		return inst, &inst.Metadata
	case "sext":
		inst := &ir.InstSExt{From: from, To: to}
		return inst, &inst.Metadata
	case "fptrunc":
		inst := &ir.InstFPTrunc{From: from, To: to}
		return inst, &inst.Metadata
	case "fpext":
		inst := &ir.InstFPExt{From: from, To: to}
		return inst, &inst.Metadata
	case "fptoui":
		inst := &ir.InstFPToUI{From: from, To: to}
		return inst, &inst.Metadata
	case "fptosi":
		inst := &ir.InstFPToSI{From: from, To: to}
		return inst, &inst.Metadata
	case "uitofp":
		inst := &ir.InstUIToFP{From: from, To: to}
		return inst, &inst.Metadata
	case "sitofp":
		inst := &ir.InstSIToFP{From: from, To: to}
		return inst, &inst.Metadata
	case "ptrtoint":
		inst := &ir.InstPtrToInt{From: from, To: to}
		return inst, &inst.Metadata
	case "inttoptr":
		inst := &ir.InstIntToPtr{From: from, To: to}
		return inst, &inst.Metadata
	case "addrspacecast":
		inst := &ir.InstAddrSpaceCast{From: from, To: to}
		return inst, &inst.Metadata
	case "ptrtoaddr":
		inst := &extra.PtrToAddr{InstPtrToInt: ir.InstPtrToInt{From: from, To: to}}
		return inst, &inst.Metadata
	default:
		inst := p.bitcasts.new()
		inst.From, inst.To = from, to
		return inst, &inst.Metadata
	}
}

func (p *parser) compare(opcode string) (value.User, *ir.Metadata) {
	// The predicate is the last word before the type.
	predicate := p.token
	for p.kind == tWord && !p.atType() {
		predicate = p.token
		if p.next(); !p.atType() {
			p.flags = append(p.flags, predicate.text)
		}
	}
	p.token = predicate
	if opcode == "fcmp" {
		inst := &ir.InstFCmp{Pred: keyword(p, floatPredicates, "a predicate of fcmp"), FastMathFlags: p.takeFastMath()}
		inst.Typ, inst.X, inst.Y = p.pair(opcode)
		inst.Typ = p.withLanesOf(inst.Typ, types.I1)
		return inst, &inst.Metadata
	}
	inst := p.compares.new()
	inst.Pred = keyword(p, intPredicates, "a predicate of icmp")
	inst.Typ, inst.X, inst.Y = p.pair(opcode)
	inst.Typ = p.withLanesOf(inst.Typ, types.I1)
	return inst, &inst.Metadata
}

func (p *parser) phi() (value.User, *ir.Metadata) {
	p.readFlags()
	inst := p.phis.new()
	inst.FastMathFlags, inst.Typ, inst.Incs = p.takeFastMath(), p.valueType(), make([]*ir.Incoming, 0, 2)
	for more := p.kind == '['; more; more = p.operandComma() {
		incoming := p.incomings.new()
		p.expect('[')
		incoming.X = p.value(inst.Typ)
		p.expect(',')
		incoming.Pred = p.block()
		p.expect(']')
		inst.Incs = append(inst.Incs, incoming)
	}
	return inst, &inst.Metadata
}

// nextOperand reads ", type value".
func (p *parser) nextOperand() value.Value {
	p.expect(',')
	return p.typedValue()
}

func (p *parser) vectorType(start int, v value.Value) *types.VectorType {
	vector, ok := v.Type().(*types.VectorType)
	if !ok {
		p.failAt(start, "expected a vector, found %s", spellType(v.Type()))
	}
	return vector
}

func (p *parser) other(opcode string) (value.User, *ir.Metadata) {
	p.readFlags()
	start := p.start
	x := p.typedValue()
	switch opcode {
	case "fneg":
		inst := &ir.InstFNeg{X: x, Typ: x.Type(), FastMathFlags: p.takeFastMath()}
		return inst, &inst.Metadata
	case "freeze":
		inst := &ir.InstFreeze{X: x, Typ: x.Type()}
		return inst, &inst.Metadata
	case "va_arg":
		p.expect(',')
		inst := &ir.InstVAArg{ArgList: x, ArgType: p.valueType()}
		return inst, &inst.Metadata
	case "select":
		inst := &ir.InstSelect{Cond: x, ValueTrue: p.nextOperand(), ValueFalse: p.nextOperand(), FastMathFlags: p.takeFastMath()}
		if inst.Typ = inst.ValueTrue.Type(); laneOf(x.Type()) != types.I1 || inst.Typ != inst.ValueFalse.Type() {
			p.failAt(start, "select needs a condition of i1 and two values of one type")
		}
		return inst, &inst.Metadata
	case "extractelement":
		inst := &ir.InstExtractElement{X: x, Index: p.nextOperand(), Typ: p.vectorType(start, x).ElemType}
		return inst, &inst.Metadata
	case "insertelement":
		inst := &ir.InstInsertElement{X: x, Elem: p.nextOperand(), Index: p.nextOperand(), Typ: p.vectorType(start, x)}
		return inst, &inst.Metadata
	default:
		inst := &ir.InstShuffleVector{X: x, Y: p.nextOperand(), Mask: p.nextOperand()}
		mask := p.vectorType(start, inst.Mask)
		inst.Typ = p.vectorOf(p.vectorType(start, x).ElemType, mask.Len, mask.Scalable)
		return inst, &inst.Metadata
	}
}
