package reader

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"
)

var tailKinds = wordsOf(enum.TailMustTail, enum.TailTail)

func (p *parser) call(word string) (value.User, *ir.Metadata) {
	inst := p.calls.new()
	if word != "call" {
		inst.Tail = tailKinds[word]
		p.expectWord("call")
	}
	p.callSite(inst)
	inst.FastMathFlags = p.takeFastMath()
	return inst, &inst.Metadata
}

// callSite reads what call, invoke and callbr have in common.
func (p *parser) callSite(call *ir.InstCall) {
	_, call.ReturnAttrs, call.FuncAttrs = p.resultPrefix()
	stated := p.typ()
	start := p.start
	call.Callee = p.value(nil)
	args, argTypes := p.valueStack[:0], p.typeStack[:0]
	for p.expect('('); p.more(len(args), ')'); {
		// A musttail call passes on its caller's variadic arguments.
		if p.acceptWord("...") {
			p.expect(')')
			break
		}
		t := p.valueType()
		args, argTypes = append(args, p.argument(t)), append(argTypes, t)
		p.typeStack = argTypes
	}
	p.valueStack, p.typeStack, call.Args = args, argTypes[:0], p.values.clone(args)
	signature := p.callSignature(start, stated, call.Callee, argTypes)
	p.note.Signature, call.Typ = signature, signature.RetType
	if asm, ok := call.Callee.(*ir.InlineAsm); ok {
		asm.Typ = p.pointerTo(signature, 0)
	}
	call.FuncAttrs = p.functionAttributes(call.FuncAttrs, false)
	if p.accept('[') {
		// Bundles are no operands, but what they use has to exist.
		for n := 0; p.more(n, ']'); n++ {
			p.take(tString, "the tag of an operand bundle")
			p.expect('(')
			p.typedValues(')')
		}
	}
}

func (p *parser) argument(t types.Type) value.Value {
	if t == types.Metadata {
		return p.metadataArgument()
	}
	attributes := p.paramAttributes()
	if len(attributes) == 0 {
		return p.value(t)
	}
	arg := p.args.new()
	arg.Attrs, arg.Value = attributes, p.value(t)
	return arg
}

func (p *parser) callSignature(start int, stated types.Type, callee value.Value, args []types.Type) *types.FuncType {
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

func (p *parser) typedValues(closer kind) (values []value.Value) {
	for p.more(len(values), closer) {
		values = append(values, p.typedValue())
	}
	return values
}

func (p *parser) labels() (blocks []value.Value) {
	for p.expect('['); p.more(len(blocks), ']'); {
		blocks = append(blocks, p.label())
	}
	return blocks
}

func (p *parser) branch() (value.User, *ir.Metadata) {
	if p.at("label") {
		term := p.jumps.new()
		term.Target = p.label()
		return term, &term.Metadata
	}
	term := p.branches.new()
	p.expectWord("i1")
	term.Cond = p.value(types.I1)
	p.expect(',')
	term.TargetTrue = p.label()
	p.expect(',')
	term.TargetFalse = p.label()
	return term, &term.Metadata
}

func (p *parser) terminator(opcode string) (value.User, *ir.Metadata) {
	switch opcode {
	case "ret":
		term, start := &ir.TermRet{}, p.start
		t := p.typ()
		if t != p.locals.result {
			p.failAt(start, "the function returns %s, not %s", spellType(p.locals.result), spellType(t))
		}
		if t != types.Void {
			term.X = p.value(t)
		}
		return term, &term.Metadata
	case "switch":
		term := &ir.TermSwitch{X: p.typedValue()}
		p.expect(',')
		term.TargetDefault = p.label()
		for p.expect('['); !p.accept(']'); {
			start, match := p.start, p.typedConstant()
			if match.Type() != term.X.Type() {
				p.failAt(start, "the case has the type %s, not %s", spellType(match.Type()), spellType(term.X.Type()))
			}
			p.expect(',')
			term.Cases = append(term.Cases, &ir.Case{X: match, Target: p.label()})
		}
		return term, &term.Metadata
	case "indirectbr":
		term := &ir.TermIndirectBr{Addr: p.address()}
		p.expect(',')
		term.ValidTargets = p.labels()
		return term, &term.Metadata
	case "unreachable":
		term := &ir.TermUnreachable{}
		return term, &term.Metadata
	}
	var c ir.InstCall
	p.callSite(&c)
	p.expectWord("to")
	normal := p.label()
	if opcode == "callbr" {
		term := &ir.TermCallBr{Callee: c.Callee, Args: c.Args, Typ: c.Typ, ReturnAttrs: c.ReturnAttrs, FuncAttrs: c.FuncAttrs}
		term.NormalRetTarget, term.OtherRetTargets = normal, p.labels()
		return term, &term.Metadata
	}
	p.expectWord("unwind")
	term := &ir.TermInvoke{Invokee: c.Callee, Args: c.Args, Typ: c.Typ, ReturnAttrs: c.ReturnAttrs, FuncAttrs: c.FuncAttrs}
	term.NormalRetTarget, term.ExceptionRetTarget = normal, p.label()
	return term, &term.Metadata
}

// pad reads a word and the token that follows it.
func (p *parser) pad(word string) value.Value {
	p.expectWord(word)
	return p.value(types.Token)
}

// unwindTarget returns nil for "unwind to caller".
func (p *parser) unwindTarget() value.Value {
	if p.expectWord("unwind"); p.acceptWord("to") {
		p.expectWord("caller")
		return nil
	}
	return p.label()
}

func (p *parser) exceptional(opcode string) (value.User, *ir.Metadata) {
	switch opcode {
	case "resume":
		term := &ir.TermResume{X: p.typedValue()}
		return term, &term.Metadata
	case "catchswitch":
		term := &ir.TermCatchSwitch{ParentPad: p.pad("within"), Handlers: p.labels(), DefaultUnwindTarget: p.unwindTarget()}
		return term, &term.Metadata
	case "catchret":
		term := &ir.TermCatchRet{CatchPad: p.pad("from")}
		p.expectWord("to")
		term.Target = p.label()
		return term, &term.Metadata
	case "cleanupret":
		term := &ir.TermCleanupRet{CleanupPad: p.pad("from"), UnwindTarget: p.unwindTarget()}
		return term, &term.Metadata
	case "landingpad":
		inst := &ir.InstLandingPad{ResultType: p.valueType(), Cleanup: p.acceptWord("cleanup")}
		for p.at("catch") || p.at("filter") {
			clause := &ir.Clause{Type: enum.ClauseTypeCatch}
			if p.take(tWord, "") == "filter" {
				clause.Type = enum.ClauseTypeFilter
			}
			clause.X, inst.Clauses = p.typedValue(), append(inst.Clauses, clause)
		}
		return inst, &inst.Metadata
	}
	parent := p.pad("within")
	p.expect('[')
	if opcode == "catchpad" {
		inst := &ir.InstCatchPad{CatchSwitch: parent, Args: p.typedValues(']')}
		return inst, &inst.Metadata
	}
	inst := &ir.InstCleanupPad{ParentPad: parent, Args: p.typedValues(']')}
	return inst, &inst.Metadata
}
