package reader

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// A scope is the local names of the function that is being read.
type scope struct {
	numbered extra.Numbered[value.Value]
	named    map[string]value.Value
	nextID   int64

	forwards  []*forward
	blockUses []blockUse
	unpatched []value.User // the instructions that hold a forward
	insts     []ir.Instruction
	result    types.Type
}

// A forward stands for a value that is used before its definition, until the function ends.
type forward struct {
	ir.Param
	use token
}

type blockUse struct {
	block *ir.Block
	first token
}

type identified interface {
	value.Named
	SetID(int64)
}

func (s *scope) find(name *token) value.Value {
	if id, numbered := name.id(); numbered {
		return s.numbered.Get(id)
	}
	return s.named[name.text]
}

func (s *scope) bind(name *token, v identified) {
	if id, numbered := name.id(); numbered {
		v.SetID(id)
		s.numbered.Set(id, v)
		return
	}
	if s.named == nil {
		s.named = map[string]value.Value{}
	}
	v.SetName(name.text)
	s.named[name.text] = v
}

// claim takes the name of a definition, or the next number if it has none. It returns what has that
// name already, which may only be a block that has been branched to.
func (p *parser) claim(name *token, named bool) (earlier value.Value, id int64, numbered bool) {
	id, numbered = name.id()
	if !named || name.text == "" {
		id, numbered = p.locals.nextID, true
	}
	if !numbered {
		return p.locals.named[name.text], 0, false
	}
	if id < p.locals.nextID {
		p.failAt(name.start, "%s is out of order: the next free number is %d", p.spell(name), p.locals.nextID)
	}
	p.locals.nextID = id + 1
	return p.locals.numbered.Get(id), id, true
}

func (p *parser) define(name *token, named bool, v identified) {
	earlier, id, numbered := p.claim(name, named)
	switch {
	case earlier != nil && numbered:
		p.failAt(name.start, "%%%d is used as a label, and defined as a value", id)
	case earlier != nil:
		p.failAt(name.start, "the name %s is taken already", p.spell(name))
	case numbered:
		v.SetID(id)
		p.locals.numbered.Set(id, v)
	default:
		p.locals.bind(name, v)
	}
}

func (p *parser) local(t types.Type) value.Value {
	v := p.locals.find(&p.token)
	if v == nil {
		f := p.forwards.new()
		f.Typ, f.use = t, p.token
		p.locals.forwards, v = append(p.locals.forwards, f), f
	} else {
		p.checkType(&p.token, v, t)
	}
	p.next()
	return v
}

func (p *parser) checkType(use *token, v value.Value, t types.Type) {
	switch actual := v.Type(); {
	case t == nil && !types.IsPointer(actual):
		p.failAt(use.start, "%s has the type %s, and cannot be called", p.spell(use), spellType(actual))
	case t != nil && actual != t:
		p.failAt(use.start, "%s has the type %s, not %s", p.spell(use), spellType(actual), spellType(t))
	}
}

// label reads "label %name".
func (p *parser) label() *ir.Block {
	p.expectWord("label")
	return p.block()
}

func (p *parser) block() *ir.Block {
	if p.kind != tLocal {
		p.expected("a label")
	}
	found := p.locals.find(&p.token)
	block, isBlock := found.(*ir.Block)
	if found == nil {
		block = p.blocks.new()
		p.locals.bind(&p.token, block)
		p.locals.blockUses = append(p.locals.blockUses, blockUse{block, p.token})
	} else if !isBlock {
		p.fail("%s is a value, not a label", p.spell(&p.token))
	}
	p.next()
	return block
}

func (p *parser) body(f *ir.Func, paramNames []token) {
	s := &p.locals
	s.numbered.Clear()
	s.named, s.nextID, s.result = nil, 0, f.Sig.RetType
	s.forwards, s.blockUses, s.unpatched = s.forwards[:0], s.blockUses[:0], s.unpatched[:0]
	for i, param := range f.Params {
		p.define(&paramNames[i], paramNames[i].kind == tLocal, param)
	}
	for p.next(); len(p.blockOrder) == 0 || p.kind != '}'; {
		if len(p.blockOrder) > 0 && p.acceptWord("uselistorder") {
			p.useListOrder()
			continue
		}
		block := p.startBlock(f)
		s.insts = s.insts[:0]
		for block.Term == nil {
			p.statement(block)
		}
		block.Insts = p.insts.clone(s.insts)
	}
	p.resolve()
	f.Blocks, p.module.FuncNotes[f].Insts = p.blockOrder, p.notes
}

func (p *parser) startBlock(f *ir.Func) *ir.Block {
	labelled := p.kind == tLabel
	earlier, id, numbered := p.claim(&p.token, labelled)
	block, isBlock := earlier.(*ir.Block)
	switch {
	case earlier != nil && (!isBlock || block.Parent != nil):
		p.fail("the name %s is taken already", p.spell(&p.token))
	case earlier == nil && numbered:
		block = p.blocks.new()
		block.LocalID = id
		p.locals.numbered.Set(id, block)
	case earlier == nil:
		block = p.blocks.new()
		p.locals.bind(&p.token, block)
	}
	p.accept(tLabel)
	block.Parent, p.blockOrder = f, append(p.blockOrder, block)
	return block
}

func (p *parser) statement(block *ir.Block) {
	s := &p.locals
	first, forwards := p.token, len(s.forwards)
	p.notes = append(p.notes, extra.InstNote{Line: p.lineAt(p.start)})
	p.note, p.flags = &p.notes[len(p.notes)-1], p.flags[:0]
	named := p.accept(tLocal)
	if named {
		p.expect('=')
	}
	var user value.User
	if p.kind == tHash {
		user = p.debugRecord()
	} else {
		var attached *ir.Metadata
		user, attached = p.instruction()
		p.trailer(attached)
	}
	p.note.Text = p.since(first.start)
	if len(p.flags) > 0 {
		p.note.Flags = slices.Clone(p.flags)
	}
	if len(s.forwards) > forwards {
		s.unpatched = append(s.unpatched, user)
	}
	if v, ok := user.(identified); ok && v.Type() != types.Void {
		p.define(&first, named, v)
	} else if named {
		p.failAt(first.start, "%s names an instruction that has no result", p.spell(&first))
	}
	switch user := user.(type) {
	case ir.Instruction:
		s.insts = append(s.insts, user)
	case ir.Terminator:
		block.Term = user
	}
}

// trailer reads the options and attachments that follow an instruction's operands.
func (p *parser) trailer(attached *ir.Metadata) {
	for p.accept(',') {
		switch {
		case p.kind == tMetadata && p.text == "dbg":
			p.next()
			p.note.Location = p.node()
		case p.kind == tMetadata:
			p.attachment(attached)
		case p.kind == tWord && !p.atType() && !isOpcode(p.text):
			p.skipAttribute()
		default:
			p.expected("an attachment or 'align'")
		}
	}
}

// resolve replaces each forward by its definition.
func (p *parser) resolve() {
	s := &p.locals
	for i := range s.blockUses {
		if use := &s.blockUses[i]; use.block.Parent == nil {
			p.failAt(use.first.start, "the label %s is not defined", p.spell(&use.first))
		}
	}
	for _, f := range s.forwards {
		v := s.find(&f.use)
		if v == nil {
			p.failAt(f.use.start, "%s is not defined", p.spell(&f.use))
		}
		p.checkType(&f.use, v, f.Typ)
	}
	for _, user := range s.unpatched {
		for _, operand := range user.Operands() {
			s.patch(operand)
		}
	}
}

func (s *scope) patch(operand *value.Value) {
	switch v := (*operand).(type) {
	case *forward:
		*operand = s.find(&v.use)
	case *ir.Arg:
		s.patch(&v.Value)
	case *metadata.Value:
		if f, ok := v.Value.(*forward); ok {
			v.Value = s.find(&f.use)
		}
	}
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

// instruction reads an instruction or terminator, and returns it with the place for its attachments.
func (p *parser) instruction() (value.User, *ir.Metadata) {
	if p.kind == tLabel || p.kind == '}' {
		p.fail("the block before this has no terminator")
	}
	word := p.token
	switch opcode := p.take(tWord, "an instruction"); opcode {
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
		return p.branch()
	case "ret", "switch", "indirectbr", "invoke", "callbr", "unreachable":
		return p.terminator(opcode)
	case "resume", "catchswitch", "catchret", "cleanupret", "landingpad", "catchpad", "cleanuppad":
		return p.exceptional(opcode)
	case "icmp", "fcmp":
		return p.compare(opcode)
	case "phi":
		return p.phi()
	case "fneg", "freeze", "va_arg", "select", "extractelement", "insertelement", "shufflevector":
		return p.other(opcode)
	default:
		if extra.IsCast(opcode) {
			return p.cast(opcode)
		}
		if !isOpcode(opcode) {
			p.token = word
			p.expected("an instruction")
		}
		return p.binary(opcode)
	}
}
