package reader

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

func (p *parser) call(word string) types.Type {
	if word != "call" {
		p.flag(word)
		p.expectWord("call")
		p.inst.Opcode = "call"
	}
	result := p.callSite()
	p.inst.Call.Record = extra.RecordOf(p.lastOperand().Constant, result)
	return result
}

// callSite reads what call, invoke and callbr have in common.
func (p *parser) callSite() types.Type {
	call := p.calls.New()
	p.inst.Call = call
	_, call.ResultAttrs = p.resultPrefix()
	stated := p.typ()
	start := p.start
	p.operand(nil)
	callee := p.takeOperand()
	argTypes, argAttrs := p.typeScratch[:0], p.argScratch[:0]
	for p.expect('('); p.more(len(argTypes), ')'); {
		// A musttail call passes on its caller's variadic arguments.
		if p.acceptWord("...") {
			p.expect(')')
			break
		}
		t := p.valueType()
		var attributes []ir.ParamAttribute
		if t != types.Metadata {
			attributes = p.paramAttributes()
		}
		p.operand(t)
		argTypes, argAttrs = append(argTypes, t), append(argAttrs, attributes)
	}
	p.typeScratch, p.argScratch, call.ArgAttrs = argTypes, argAttrs, p.argAttrs.Clone(argAttrs)
	call.Signature = p.callSignature(start, stated, callee.Constant, argTypes)
	if asm, ok := callee.Constant.(*extra.Asm); ok {
		asm.Typ = p.pointerTo(call.Signature, 0)
	}
	p.functionAttributes(false)
	call.FuncAttrs = p.annotations.funcAttrs.Clone(p.funcScratch)
	if operands := len(p.code.Operands); p.accept('[') {
		// Bundles are no operands, but what they use has to exist.
		for n := 0; p.more(n, ']'); n++ {
			p.take(tString, "the tag of an operand bundle")
			p.expect('(')
			p.typedOperands(')')
		}
		p.code.Operands = p.code.Operands[:operands]
	}
	p.code.Operands = append(p.code.Operands, callee)
	return call.Signature.RetType
}

func (p *parser) callSignature(start int, stated types.Type, callee constant.Constant, args []types.Type) *types.FuncType {
	if signature, ok := stated.(*types.FuncType); ok {
		fixed := len(signature.Params)
		if len(args) < fixed || len(args) > fixed && !signature.Variadic || !slices.Equal(args[:fixed], signature.Params) {
			p.failAt(start, "the arguments do not fit the type %s", spellType(signature))
		}
		return signature
	}
	if f, ok := callee.(*ir.Func); ok && f.Sig.RetType == stated && !f.Sig.Variadic && slices.Equal(f.Sig.Params, args) {
		return f.Sig
	}
	return p.funcType(stated, args, false)
}

func (p *parser) typedOperands(closer kind) {
	for n := 0; p.more(n, closer); n++ {
		p.typedOperand()
	}
}

// successor reads "label %name".
func (p *parser) successor() {
	p.expectWord("label")
	p.code.Targets = append(p.code.Targets, p.block())
}

func (p *parser) nextSuccessor() {
	p.expect(',')
	p.successor()
}

func (p *parser) successors() {
	p.expect('[')
	for n := 0; p.more(n, ']'); n++ {
		p.successor()
	}
}

func (p *parser) branch() types.Type {
	if p.at("label") {
		p.successor()
		return types.Void
	}
	p.expectWord("i1")
	p.operand(types.I1)
	p.nextSuccessor()
	p.nextSuccessor()
	return types.Void
}

func (p *parser) terminator(opcode string) types.Type {
	switch opcode {
	case "ret":
		start := p.start
		t := p.typ()
		if t != p.locals.result {
			p.failAt(start, "the function returns %s, not %s", spellType(p.locals.result), spellType(t))
		}
		if t != types.Void {
			p.operand(t)
		}
	case "switch":
		p.cases()
	case "indirectbr":
		p.address()
		p.expect(',')
		p.successors()
	case "invoke", "callbr":
		result := p.callSite()
		p.expectWord("to")
		if p.successor(); opcode == "callbr" {
			p.successors()
		} else {
			p.expectWord("unwind")
			p.successor()
		}
		return result
	case "resume":
		p.typedOperand()
	case "catchswitch":
		p.padOperand("within")
		p.successors()
		p.unwindTarget()
		return types.Token
	case "catchret":
		p.padOperand("from")
		p.expectWord("to")
		p.successor()
	case "cleanupret":
		p.padOperand("from")
		p.unwindTarget()
	}
	return types.Void
}

func (p *parser) cases() {
	t := p.typedOperand()
	p.nextSuccessor()
	for p.expect('['); !p.accept(']'); p.nextSuccessor() {
		start := p.start
		match := p.typedConstant()
		if match.Type() != t {
			p.failAt(start, "the case has the type %s, not %s", spellType(match.Type()), spellType(t))
		}
		p.code.Operands = append(p.code.Operands, extra.Operand{Constant: match})
	}
}

// padOperand reads a word and the token that follows it.
func (p *parser) padOperand(word string) {
	p.expectWord(word)
	p.operand(types.Token)
}

func (p *parser) unwindTarget() {
	if p.expectWord("unwind"); p.acceptWord("to") {
		p.expectWord("caller")
	} else {
		p.successor()
	}
}

func (p *parser) pad(opcode string) types.Type {
	if opcode != "landingpad" {
		p.padOperand("within")
		p.expect('[')
		p.typedOperands(']')
		return types.Token
	}
	t := p.valueType()
	if p.acceptWord("cleanup") {
		p.flag("cleanup")
	}
	for p.acceptWord("catch") || p.acceptWord("filter") {
		p.typedOperand()
	}
	return t
}
