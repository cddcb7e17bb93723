package llvm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm/internal/extra"
	"github.com/irlog/irlog/internal/base/emit"
)

type functionState struct {
	code        *extra.Body
	firstLocal  [extra.InstLocal + 1]facts.Value // of each kind
	numberTexts extra.Numbered[facts.Value]      // "%12"
	stated      []facts.Value                    // the attributes of one slot
}

func (x *extractor) local(index int32) facts.Value {
	local := &x.code.Locals[index]
	return x.firstLocal[local.Kind] + facts.Value(local.Position)
}

// operand returns the entity of an operand of the current function.
func (x *extractor) operand(o extra.Operand) facts.Value {
	switch {
	case o.Wrapped:
		return x.wrapped(o)
	case o.Constant != nil:
		return x.constant(o.Constant).entity
	}
	return x.local(o.Local)
}

func (x *extractor) wrapped(o extra.Operand) facts.Value {
	if o.Constant != nil {
		return x.leaf(types.Metadata, "other", x.irType(o.Constant.Type()).text+" "+o.Constant.Ident()).entity
	}
	local := &x.code.Locals[o.Local]
	return x.leaf(types.Metadata, "other", x.irType(local.Type).text+" %"+string(local.AppendName(nil))).entity
}

func (x *extractor) localText(local *extra.Local, entity facts.Value) {
	if !x.wantsText {
		return
	}
	var text facts.Value
	if local.Name == "" {
		text = x.numberTexts.Get(local.Number)
	}
	if text == 0 {
		x.text = local.AppendName(append(x.text[:0], '%'))
		if text = x.b.String(string(x.text)); local.Name == "" {
			x.numberTexts.Set(local.Number, text)
		}
	}
	emit.ValueText(x.b, entity, text)
}

// header returns the text of one of the module's functions, up to its body.
func (x *extractor) header(function int) string {
	switch {
	case x.module.FromText:
		return x.module.FuncNotes[function].Header
	case !x.wantsListing:
		return ""
	}
	header, _, _ := strings.Cut(x.module.Funcs[function].LLString(), "\n")
	return strings.TrimSuffix(header, " {")
}

func (x *extractor) function(f *ir.Func, header string, code *extra.Body) {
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
	x.quote(entity, header)
	if x.code = code; code != nil {
		x.describeConstants()
		x.number(len(f.Params), entity, x.join("@", name))
		x.blocks(entity)
	}
}

func (x *extractor) quote(entity facts.Value, text string) {
	if x.wantsListing {
		if x.module.HasCR {
			text = strings.ReplaceAll(text, "\r\n", "\n")
		}
		x.b.Quote(entity, text)
	}
}

// number makes the entities of a body, since a use may come before its definition.
func (x *extractor) number(params int, function facts.Value, prefix string) {
	b, code := x.b, x.code
	x.firstLocal[extra.ParamLocal] = b.Series(x.join(prefix, ":arg"), 0, params)
	for i := range params {
		v := x.local(int32(i))
		emit.Param(b, function, b.Int(i), v)
		emit.ValueIRType(b, v, x.irType(code.Locals[i].Type).entity)
		x.localText(&code.Locals[i], v)
	}
	x.firstLocal[extra.BlockLocal] = b.Series(x.join(prefix, ":bb"), 0, len(code.Blocks))
	x.firstLocal[extra.InstLocal] = b.Series(x.join(prefix, ":#"), 0, int(code.Counted))
}

func (x *extractor) blocks(function facts.Value) {
	b, code, position := x.b, x.code, 0
	for i, block := range code.Blocks {
		blockEntity := x.local(block.Local)
		emit.BasicBlock(b, blockEntity, function, b.Int(i))
		if label := &code.Locals[block.Local]; x.wantsListing && (i > 0 || label.Name != "") {
			x.text = append(label.AppendName(x.text[:0]), ':')
			b.Quote(blockEntity, string(x.text))
		}
		for n := block.Insts.From; n < block.Insts.To; n++ {
			inst := &code.Insts[n]
			operands := code.Operands[inst.Operands.From:inst.Operands.To]
			if !inst.IsRecord() {
				entity := x.firstLocal[extra.InstLocal] + facts.Value(position)
				emit.Inst(b, entity, function, x.name(inst.Opcode))
				emit.InstPosition(b, entity, b.Int(position))
				emit.InstBlock(b, entity, blockEntity)
				x.instruction(function, entity, inst, operands)
				position++
			} else if x.debug != nil {
				x.debugRecord(inst, operands)
			}
		}
	}
}

func (x *extractor) instruction(function, entity facts.Value, inst *extra.Inst, operands []extra.Operand) {
	b, code := x.b, x.code
	x.line = int(inst.Line)
	emit.ValueIRType(b, entity, x.irType(inst.Type).entity)
	if inst.Result != extra.NoLocal {
		x.localText(&code.Locals[inst.Result], entity)
	}
	if x.line > 0 {
		emit.InstLine(b, entity, b.Int(x.line))
	}
	if x.lifted.rest != "" {
		x.liftedAddress(entity, x.line)
	}
	x.quote(entity, inst.Text)
	var last facts.Value
	for i, operand := range operands {
		last = x.operand(operand)
		emit.Operand(b, entity, b.Int(i), last)
	}
	for i, block := range code.Targets[inst.Targets.From:inst.Targets.To] {
		if inst.Opcode == "phi" {
			emit.PhiBlock(b, entity, b.Int(i), x.local(block))
		} else {
			emit.Successor(b, entity, b.Int(i), x.local(block))
		}
	}
	for _, flag := range code.Flags[inst.Flags.From:inst.Flags.To] {
		emit.InstFlag(b, entity, x.name(flag))
	}
	if inst.Predicate != "" {
		emit.InstPredicate(b, entity, x.name(inst.Predicate))
	}
	if inst.Stated != nil {
		stated := x.irType(inst.Stated)
		emit.StatedIRType(b, entity, stated.entity)
		if inst.Opcode == "getelementptr" {
			x.gep(entity, stated, inst.Type, operands)
		}
	}
	if inst.Call != nil {
		emit.CallSite(b, entity, last, b.Int(0), b.Int(len(operands)-1))
		x.call(entity, inst.Call, operands)
	}
	x.attachments(entity, inst.Attached)
	if inst.Location != nil && x.wantsLocations {
		x.sourceLocation(function, entity, inst.Location)
	}
}

func (x *extractor) call(entity facts.Value, call *extra.Call, operands []extra.Operand) {
	emit.StatedIRType(x.b, entity, x.irType(call.Signature).entity)
	if !operands[0].Wrapped {
		x.revngCall(operands[len(operands)-1].Constant, operands[0].Constant)
	}
	for i, attributes := range call.ArgAttrs {
		stateAttributes(x, entity, x.b.Int(i), attributes)
	}
	if len(call.ResultAttrs) > 0 {
		stateAttributes(x, entity, x.name("return"), call.ResultAttrs)
	}
	stateAttributes(x, entity, x.name("function"), call.FuncAttrs)
}

func stateAttributes[A fmt.Stringer](x *extractor, subject, slot facts.Value, attributes []A) {
	if !x.wantsAttributes || len(attributes) == 0 {
		return
	}
	if x.stated = x.stated[:0]; collectAttributes(x, attributes) > 1 {
		slices.Sort(x.stated)
		x.stated = slices.Compact(x.stated)
	}
	for _, name := range x.stated {
		emit.Attribute(x.b, subject, slot, name)
	}
}

// collectAttributes adds names to x.stated, and returns how many that has.
func collectAttributes[A fmt.Stringer](x *extractor, attributes []A) int {
	for _, each := range attributes {
		switch attribute := any(each).(type) {
		case extra.Attribute:
			x.stated = append(x.stated, x.name(string(attribute)))
		case *ir.AttrGroupDef:
			collectAttributes(x, attribute.FuncAttrs)
		case ir.AttrString, ir.AttrPair:
		default:
			text := each.String()
			x.stated = append(x.stated, x.name(text[:strings.IndexAny(text+" ", " (=")]))
		}
	}
	return len(x.stated)
}
