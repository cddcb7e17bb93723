package llvm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm/internal/extra"
	"github.com/irlog/irlog/internal/base/emit"
)

// A localValue is a parameter, a block or an instruction with a result.
type localValue interface {
	value.Named
	ID() int64
	IsUnnamed() bool
}

type numberedLocal struct {
	value  localValue
	entity facts.Value
}

type functionState struct {
	numberedLocals extra.Numbered[numberedLocal]
	namedLocals    map[localValue]facts.Value
	numberTexts    extra.Numbered[facts.Value] // "%12"
	shape          shape
	stated         []facts.Value // the attributes of one slot

	wantsText, wantsAttributes, wantsListing bool
}

func newFunctionState(b *facts.Builder) functionState {
	return functionState{
		wantsText: b.Wants(emit.ValueTextRelation), wantsAttributes: b.Wants(emit.AttributeRelation), wantsListing: b.Wants(listing),
	}
}

var listing = facts.NewRelation(facts.Listing, 0)

// value returns the entity of an operand of the current function.
func (x *extractor) value(v value.Value) facts.Value {
	switch v := v.(type) {
	case *ir.Arg:
		return x.value(v.Value)
	case *constant.Int, *ir.Func, *ir.Global, *extra.Expr: // the commonest constants, since a case of an interface is slow
	case constant.Constant:
	case localValue:
		if !v.IsUnnamed() {
			if entity, known := x.namedLocals[v]; known {
				return entity
			}
		} else if local := x.numberedLocals.Get(v.ID()); local.value == v {
			return local.entity
		}
	}
	return x.constant(v).entity
}

func (x *extractor) bind(v localValue, entity facts.Value) {
	if v.IsUnnamed() {
		x.numberedLocals.Set(v.ID(), numberedLocal{v, entity})
		return
	}
	if x.namedLocals == nil {
		x.namedLocals = map[localValue]facts.Value{}
	}
	x.namedLocals[v] = entity
}

// localName returns a name as it is written after its %.
func localName(v localValue) string {
	name := v.Name()
	// llir has put quotes around a name that looks like a number.
	if v.IsUnnamed() || name[0] == '"' && v.Ident() == "%"+name {
		return name
	}
	return extra.QuoteName(name, false)
}

func (x *extractor) localText(v localValue, entity facts.Value) {
	if !x.wantsText {
		return
	}
	if !v.IsUnnamed() {
		emit.ValueText(x.b, entity, x.b.String("%"+localName(v)))
		return
	}
	text := x.numberTexts.Get(v.ID())
	if text == 0 {
		text = x.b.String("%" + strconv.FormatInt(v.ID(), 10))
		x.numberTexts.Set(v.ID(), text)
	}
	emit.ValueText(x.b, entity, text)
}

func (x *extractor) function(f *ir.Func) {
	b, entity, name := x.b, x.constant(f).entity, symbolName(f.GlobalIdent)
	emit.Function(b, entity, b.String(name))
	emit.FunctionIRType(b, entity, x.irType(f.Sig).entity)
	if strings.HasPrefix(name, "llvm.") {
		emit.IntrinsicName(b, entity, b.String(intrinsicName(name)))
	}
	for i, param := range f.Params {
		stateAttributes(x, entity, b.Int(i), param.Attrs)
	}
	stateAttributes(x, entity, x.name("return"), f.ReturnAttrs)
	stateAttributes(x, entity, x.name("function"), extra.WithConvention(f.FuncAttrs, f.CallingConv))
	x.attachments(entity, f.Metadata)
	if x.debug != nil {
		x.debug.Function(entity, x.debugNode(f.Metadata))
	}
	note := x.module.FuncNotes[f]
	if note == nil {
		note = x.printedNote(f)
	}
	x.quote(entity, note.Header)
	if len(f.Blocks) > 0 {
		x.body(f, entity, "@"+name, note.Insts)
	}
}

// printedNote makes the note of a function that was never text.
func (x *extractor) printedNote(f *ir.Func) *extra.FuncNote {
	note := &extra.FuncNote{}
	add := func(inst ir.LLStringer) {
		note.Insts = append(note.Insts, extra.InstNote{})
		if x.wantsListing {
			note.Insts[len(note.Insts)-1].Text = inst.LLString()
		}
	}
	for _, block := range f.Blocks {
		for _, inst := range block.Insts {
			add(inst)
		}
		add(block.Term)
	}
	if x.wantsListing {
		header, _, _ := strings.Cut(f.LLString(), "\n")
		note.Header = strings.TrimSuffix(header, " {")
	}
	return note
}

func (x *extractor) quote(entity facts.Value, text string) {
	if x.wantsListing {
		if x.module.HasCR {
			text = strings.ReplaceAll(text, "\r\n", "\n")
		}
		x.b.Quote(entity, text)
	}
}

// debugCall returns an instruction if it calls llvm.dbg.*, and so does not count.
func debugCall(inst ir.Instruction) *ir.InstCall {
	if call, ok := inst.(*ir.InstCall); ok {
		if callee, ok := call.Callee.(*ir.Func); ok && strings.HasPrefix(callee.GlobalName, "llvm.dbg.") {
			return call
		}
	}
	return nil
}

// number makes the entities of a body, since a use may come before its definition. It returns
// the first block and the first instruction.
func (x *extractor) number(f *ir.Func, entity facts.Value, prefix string) (firstBlock, firstInst facts.Value) {
	b := x.b
	x.numberedLocals.Clear()
	x.namedLocals = nil
	firstParam := b.Series(prefix+":arg", 0, len(f.Params))
	for i, param := range f.Params {
		v := firstParam + facts.Value(i)
		x.bind(param, v)
		emit.Param(b, entity, b.Int(i), v)
		emit.ValueIRType(b, v, x.irType(param.Typ).entity)
		x.localText(param, v)
	}
	firstBlock = b.Series(prefix+":bb", 0, len(f.Blocks))
	firstInst = firstBlock + facts.Value(len(f.Blocks))
	next := firstInst
	count := func(user value.User) {
		if v, ok := user.(localValue); ok && !types.IsVoid(v.Type()) {
			x.bind(v, next)
			x.localText(v, next)
		}
		next++
	}
	for i, block := range f.Blocks {
		x.bind(block, firstBlock+facts.Value(i))
		for _, inst := range block.Insts {
			if debugCall(inst) == nil {
				count(inst)
			}
		}
		count(block.Term)
	}
	return firstBlock, b.Series(prefix+":#", 0, int(next-firstInst))
}

func (x *extractor) body(f *ir.Func, entity facts.Value, prefix string, notes []extra.InstNote) {
	b := x.b
	firstBlock, firstInst := x.number(f, entity, prefix)
	position := 0
	for i, block := range f.Blocks {
		blockEntity := firstBlock + facts.Value(i)
		emit.BasicBlock(b, blockEntity, entity, b.Int(i))
		if x.wantsListing && (i > 0 || !block.IsUnnamed()) {
			b.Quote(blockEntity, localName(block)+":")
		}
		state := func(user value.User, note *extra.InstNote) {
			inst := firstInst + facts.Value(position)
			x.shape.read(user)
			emit.Inst(b, inst, entity, x.name(x.shape.opcode))
			emit.InstPosition(b, inst, b.Int(position))
			emit.InstBlock(b, inst, blockEntity)
			x.line = note.Line
			emit.ValueIRType(b, inst, x.irType(resultType(user)).entity)
			x.instruction(entity, inst, &x.shape, note)
			position++
		}
		for n, inst := range block.Insts {
			if call := debugCall(inst); call == nil {
				state(inst, &notes[n])
			} else if x.debug != nil {
				x.debugRecord(call, notes[n].Location)
			}
		}
		state(block.Term, &notes[len(block.Insts)])
		notes = notes[len(block.Insts)+1:]
	}
}

func (x *extractor) instruction(function, inst facts.Value, s *shape, note *extra.InstNote) {
	b := x.b
	if s.opcode == "" {
		x.fail("unknown kind of instruction")
	}
	if note.Line > 0 {
		emit.InstLine(b, inst, b.Int(note.Line))
		x.liftedAddress(inst, note.Line)
	}
	x.quote(inst, note.Text)
	for i, operand := range s.operands {
		emit.Operand(b, inst, b.Int(i), x.value(operand))
	}
	for i, block := range s.blocks {
		if s.opcode == "phi" {
			emit.PhiBlock(b, inst, b.Int(i), x.value(block))
		} else {
			emit.Successor(b, inst, b.Int(i), x.value(block))
		}
	}
	for _, flag := range append(s.flags, note.Flags...) {
		emit.InstFlag(b, inst, x.name(flag))
	}
	if s.predicate != "" {
		emit.InstPredicate(b, inst, x.name(s.predicate))
	}
	if s.stated != nil {
		stated := x.irType(s.stated)
		emit.StatedIRType(b, inst, stated.entity)
		if s.opcode == "getelementptr" {
			x.gep(inst, stated, s.operands)
		}
	}
	if s.isCall {
		x.call(inst, s, note.Signature)
	}
	place := note.Location
	for _, attachment := range s.attached {
		if node := x.module.AsNode(attachment.Node); attachment.Name == "dbg" {
			place = node
		} else {
			x.attachment(inst, attachment.Name, node)
		}
	}
	if place != nil && x.wantsLocations {
		x.sourceLocation(function, inst, place)
	}
}

func (x *extractor) call(inst facts.Value, s *shape, signature *types.FuncType) {
	b, count := x.b, len(s.operands)-1
	callee := s.operands[count]
	if signature == nil {
		signature = (&ir.InstCall{Callee: callee}).Sig()
	}
	emit.CallSite(b, inst, x.value(callee), b.Int(0), b.Int(count))
	emit.StatedIRType(b, inst, x.irType(signature).entity)
	x.revngCall(callee, s.operands[0])
	for i, operand := range s.operands {
		if arg, ok := operand.(*ir.Arg); ok {
			stateAttributes(x, inst, b.Int(i), arg.Attrs)
		}
	}
	if len(s.resultAttrs)+len(s.funcAttrs) > 0 {
		stateAttributes(x, inst, x.name("return"), s.resultAttrs)
		stateAttributes(x, inst, x.name("function"), s.funcAttrs)
	}
}

func stateAttributes[A fmt.Stringer](x *extractor, subject, slot facts.Value, attributes []A) {
	if !x.wantsAttributes {
		return
	}
	x.stated = x.stated[:0]
	for _, attribute := range attributes {
		x.collectAttribute(attribute)
	}
	if len(x.stated) > 1 {
		slices.Sort(x.stated)
	}
	for _, name := range slices.Compact(x.stated) {
		emit.Attribute(x.b, subject, slot, name)
	}
}

func (x *extractor) collectAttribute(attribute fmt.Stringer) {
	switch attribute := attribute.(type) {
	case extra.Attribute:
		x.stated = append(x.stated, x.name(string(attribute)))
	case *ir.AttrGroupDef:
		for _, member := range attribute.FuncAttrs {
			x.collectAttribute(member)
		}
	case ir.AttrString, ir.AttrPair:
	default:
		text := attribute.String()
		x.stated = append(x.stated, x.name(text[:strings.IndexAny(text+" ", " (=")]))
	}
}
