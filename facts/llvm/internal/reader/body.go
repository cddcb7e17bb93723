package reader

import (
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

func (p *parser) body(f *ir.Func, pending pendingBody) {
	p.forgetBody()
	p.seek(pending.open)
	code, paramNames := &p.code, pending.paramNames
	// An instruction seldom takes fewer bytes than this. Making room at once spares a huge function the garbage of growing.
	const instBytes = 32
	if text := p.src[pending.open:pending.end]; len(text)/instBytes > cap(code.Insts) {
		code.Insts = slices.Grow(code.Insts, min(strings.Count(text, "\n"), len(text)/instBytes))
	}
	p.locals.result = f.Sig.RetType
	for i, param := range f.Params {
		p.define(&paramNames[i], paramNames[i].kind == tLocal, extra.ParamLocal, i, param.Typ)
	}
	for p.next(); len(code.Blocks) == 0 || p.kind != '}'; {
		if len(code.Blocks) > 0 && p.acceptWord("uselistorder") {
			p.useListOrder()
			continue
		}
		block := extra.Block{Local: p.define(&p.token, p.kind == tLabel, extra.BlockLocal, len(code.Blocks), types.Label)}
		p.accept(tLabel)
		block.Insts.From = int32(len(code.Insts))
		for p.terminated = false; !p.terminated; {
			p.statement()
		}
		block.Insts.To = int32(len(code.Insts))
		code.Blocks = append(code.Blocks, block)
	}
	p.checkForwards()
}

func (p *parser) statement() {
	first, inst := p.token, p.code.Begin()
	p.inst, inst.Line = inst, int32(p.lineAt(p.start))
	named := p.accept(tLocal)
	if named {
		p.expect('=')
	}
	if p.kind == tHash {
		inst.Type = p.debugRecord()
	} else {
		inst.Type = p.instruction()
		p.trailer()
	}
	inst.Text = p.since(first.start)
	if !types.IsVoid(inst.Type) {
		inst.Result = p.define(&first, named, extra.InstLocal, int(p.code.Counted), inst.Type)
	} else if named {
		p.failAt(first.start, "%s names an instruction that has no result", p.spell(&first))
	}
	p.code.End(inst)
}

// trailer reads the options and attachments that follow an instruction's operands.
func (p *parser) trailer() {
	for p.kind == ',' {
		if p.skipAlignment() {
			continue
		}
		switch p.next(); {
		case p.kind == tMetadata && p.text == "dbg":
			p.next()
			p.inst.Location = p.node()
		case p.kind == tMetadata:
			p.attachment(&p.inst.Attached)
		case p.kind == tWord && !p.atType() && !isOpcode(p.text):
			p.skipAttribute()
		default:
			p.expected("an attachment or 'align'")
		}
	}
}

// skipAlignment passes from a comma over an alignment of one digit, which ends nearly every load and store.
func (p *parser) skipAlignment() bool {
	rest, found := strings.CutPrefix(p.src[p.end:], " align ")
	if found = found && len(rest) > 1 && isDigit(rest[0]) && (rest[1] == '\n' || rest[1] == ','); found {
		p.seek(len(p.src) - len(rest) + 1)
	}
	return found
}

// operand adds a value of type t to the instruction, and returns the type that it really has, which
// for a symbol may be another pointer. T is nil where the text states none, as for a callee.
func (p *parser) operand(t types.Type) types.Type {
	var operand extra.Operand
	switch t.(type) {
	case *types.LabelType:
		operand.Local = p.block()
	case *types.MetadataType:
		p.metadataArgument()
		return t
	default:
		if p.kind == tLocal {
			operand.Local = p.local(t)
		} else {
			operand.Constant = p.constantOrAsm(t)
			t = operand.Constant.Type()
		}
	}
	p.code.Operands = append(extra.Roomy(p.code.Operands), operand)
	return t
}

func (p *parser) typedOperand() types.Type { return p.operand(p.valueType()) }

func (p *parser) lastOperand() *extra.Operand { return &p.code.Operands[len(p.code.Operands)-1] }

// takeOperand removes the last operand.
func (p *parser) takeOperand() extra.Operand {
	last := *p.lastOperand()
	p.code.Operands = p.code.Operands[:len(p.code.Operands)-1]
	return last
}

func isOpcode(word string) bool {
	switch word {
	case "ret", "br", "switch", "indirectbr", "invoke", "callbr", "resume", "catchswitch", "catchret", "cleanupret", "unreachable",
		"call", "tail", "musttail", "notail", "alloca", "load", "store", "fence", "cmpxchg", "atomicrmw",
		"phi", "freeze", "va_arg", "landingpad", "catchpad", "cleanuppad":
		return true
	case "splat", "ptrauth", "no_cfi", "dso_local_equivalent":
		return false
	}
	return operandCount(word) > 0
}

// instruction reads an instruction or terminator into p.inst, and returns the type of its result.
func (p *parser) instruction() types.Type {
	if p.kind == tLabel || p.kind == '}' {
		p.fail("the block before this has no terminator")
	}
	start := p.start
	opcode := p.take(tWord, "an instruction")
	switch p.inst.Opcode = opcode; opcode {
	case "load":
		return p.load()
	case "store":
		return p.store()
	case "getelementptr":
		return p.getElementPtr()
	case "alloca":
		return p.alloca()
	case "fence", "cmpxchg", "atomicrmw":
		return p.atomic(opcode)
	case "extractvalue", "insertvalue":
		return p.member(opcode)
	case "call", "tail", "musttail", "notail":
		return p.call(opcode)
	case "br":
		p.terminated = true
		return p.branch()
	case "ret", "switch", "indirectbr", "invoke", "callbr", "unreachable", "resume", "catchswitch", "catchret", "cleanupret":
		p.terminated = true
		return p.terminator(opcode)
	case "landingpad", "catchpad", "cleanuppad":
		return p.pad(opcode)
	case "icmp", "fcmp":
		return p.compare(opcode)
	case "phi":
		return p.phi()
	case "fneg", "freeze", "va_arg", "select", "extractelement", "insertelement", "shufflevector":
		return p.other(opcode)
	}
	if extra.IsCast(opcode) {
		return p.cast()
	}
	if !isOpcode(opcode) {
		p.seek(start)
		p.expected("an instruction")
	}
	p.readFlags()
	return p.pair(opcode)
}
