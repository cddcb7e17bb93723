package spirv

import (
	"math"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/spirv/internal/decode"
	"github.com/irlog/irlog/facts/spirv/internal/grammar"
	"github.com/irlog/irlog/internal/base/emit"
)

var terminators = map[string]bool{
	"OpBranch": true, "OpBranchConditional": true, "OpSwitch": true, "OpReturn": true, "OpReturnValue": true,
	"OpUnreachable": true, "OpKill": true, "OpTerminateInvocation": true, "OpIgnoreIntersectionKHR": true,
	"OpTerminateRayKHR": true, "OpEmitMeshTasksEXT": true, "OpAbortKHR": true,
}

func (e *extractor) stateInstructions() {
	b := e.b
	function, block := b.Module(), facts.None
	var parameters, blocks int
	for in := range e.instructions {
		self := e.entity(in)
		switch in.Name {
		case "OpFunction":
			function, parameters, blocks = self, 0, 0
			emit.Function(b, self, b.String(e.functionName(in.Result)))
			emit.FunctionIRType(b, self, e.irType(in.Operands[1].Word()))
		case "OpFunctionParameter":
			parameters++
		case "OpLabel":
			// Only a function with a body has rows of param.
			if blocks == 0 {
				e.stateParameters(function, parameters)
			}
			block = self
			emit.BasicBlock(b, block, function, b.Int(blocks))
			blocks++
		case "OpFunctionEnd":
			block = facts.None
		}
		e.stateInstruction(in, function, block)
		if terminators[in.Name] {
			e.stateSuccessors(in)
			block = facts.None
		} else if in.Name == "OpFunctionEnd" {
			function = b.Module()
		}
	}
}

func (e *extractor) stateParameters(function facts.Value, count int) {
	for position, index := int(function-e.first), 0; index < count; position++ {
		if in := &e.module.Instructions[position]; in.Name == "OpFunctionParameter" {
			emit.Param(e.b, function, e.b.Int(index), e.entity(in))
			index++
		}
	}
}

func (e *extractor) stateInstruction(in *instruction, function, block facts.Value) {
	b, self := e.b, e.entity(in)
	emit.Inst(b, self, function, e.name(in.Name))
	emit.InstPosition(b, self, b.Int(in.Position))
	emit.InstLine(b, self, b.Int(in.Offset))
	if block != facts.None {
		emit.InstBlock(b, self, block)
	}
	b.Quote(self, in.String())
	if in.Unknown {
		emit.SpirvUnknownOpcode(b, self, b.Module(), e.number(in.Number))
	}
	if in.HasResult {
		e.stateID(self, in.Result)
	}
	if in.HasType {
		emit.SpirvResultType(b, self, e.irType(in.Type))
		if in.Name != "OpFunction" {
			emit.ValueIRType(b, self, e.irType(in.Type))
		}
	}
	operation, first := e.name(in.Name), 0
	for i, o := range in.Operands {
		if in.NamesInner(o) {
			operation, first = operationName(b, in.Set, in.Inner), i+1
			emit.SpirvLiteral(b, self, b.Int(i), e.name(o.Kind.Name), operation)
		} else {
			e.stateOperand(in, i)
		}
	}
	emit.SpirvOperation(b, self, operation, b.Int(first))
	switch in.Name {
	case "OpFunctionCall":
		emit.CallSite(b, self, e.value(in.Operands[0].Word()), b.Int(1), b.Int(len(in.Operands)-1))
	case "OpPhi":
		for i := 0; i < len(in.Operands); i += 2 {
			if from := e.definedBy(in.Operands[i+1].Word(), "OpLabel"); from != nil {
				emit.PhiBlock(b, self, b.Int(i), e.entity(from))
			}
		}
	}
}

func (e *extractor) stateOperand(in *instruction, i int) {
	b, self, index, o := e.b, e.entity(in), e.b.Int(i), in.Operands[i]
	if o.IsID() {
		emit.SpirvReference(b, self, index, e.name(o.Kind.Name), e.value(o.Word()))
		if e.isUse(in, i) {
			emit.Operand(b, self, index, e.value(o.Word()))
		}
		return
	}
	emit.SpirvLiteral(b, self, index, e.name(o.Kind.Name), e.literal(o))
	if o.Kind.Category == grammar.BitEnum {
		bits, _ := o.Enumerants()
		for _, bit := range bits {
			emit.SpirvFlag(b, self, index, e.name(bit.Name))
		}
	}
}

// isUse reports whether an id operand uses a value, rather than naming a type, label, string or
// import, or the subject of a name, decoration or entry point.
func (e *extractor) isUse(in *instruction, i int) bool {
	switch in.Class {
	case "Debug":
		return false
	case "Annotation", "Mode-Setting":
		if i == 0 || in.Name == "OpEntryPoint" || in.Name == "OpGroupDecorate" || in.Name == "OpGroupMemberDecorate" {
			return false
		}
	}
	if target := e.module.Definition(in.Operands[i].Word()); target != nil {
		return target.HasType
	}
	return !declaresType(in)
}

func (e *extractor) literal(o decode.Operand) facts.Value {
	switch {
	case o.Kind.Name == "LiteralString":
		return e.b.String(o.Text())
	case o.Kind.Category == grammar.ValueEnum:
		if entry := o.Kind.ByNumber[o.Word()]; entry != nil {
			return e.name(entry.Name)
		}
	}
	if n, fits := o.Integer(); fits {
		return e.b.Number(n)
	}
	if f, finite := o.Float(); finite {
		return e.b.Intern(facts.Constant{Kind: facts.Float, Bits: int64(math.Float64bits(f))})
	}
	return e.b.String(o.Hex())
}

func (e *extractor) stateSuccessors(in *instruction) {
	index := 0
	for _, o := range in.Operands {
		if target := e.definedBy(o.Word(), "OpLabel"); o.IsID() && target != nil {
			emit.Successor(e.b, e.entity(in), e.b.Int(index), e.entity(target))
			index++
		}
	}
}
