package spirv

import (
	"strings"

	"github.com/irlog/irlog/facts/spirv/internal/decode"
	"github.com/irlog/irlog/facts/spirv/internal/grammar"
	"github.com/irlog/irlog/internal/base/emit"
)

func (e *extractor) stateDeclarations() {
	b, m := e.b, e.module
	emit.Module(b, b.Module(), b.String(b.Path()), e.name("spirv"))
	emit.SpirvVersion(b, b.Module(), b.Int(m.Major), b.Int(m.Minor))
	tool, listed := grammar.Load().Generators[m.Generator]
	if !listed {
		tool = "Unknown"
	}
	emit.SpirvGenerator(b, b.Module(), e.number(m.Generator), b.String(tool), e.number(m.GeneratorVersion))
	if bytes := e.pointerBytes(); bytes != 0 {
		emit.ModulePointerSize(b, b.Module(), b.Int(bytes))
	}
	for in := range e.instructions {
		switch o := in.Operands; in.Name {
		case "OpCapability":
			e.stateOnce(emit.SpirvCapabilityRelation, b.Module(), e.literal(o[0]))
		case "OpExtension":
			e.stateOnce(emit.SpirvExtensionRelation, b.Module(), e.literal(o[0]))
		case "OpMemoryModel":
			e.stateOnce(emit.SpirvMemoryModelRelation, b.Module(), e.literal(o[0]), e.literal(o[1]))
		case "OpEntryPoint":
			function := e.value(o[1].Word())
			e.stateOnce(emit.SpirvEntryPointRelation, function, e.literal(o[0]), e.literal(o[2]))
			for _, variable := range o[3:] {
				e.stateOnce(emit.SpirvInterfaceRelation, function, e.value(variable.Word()))
			}
		case "OpMemberName":
			e.stateOnce(emit.SpirvMemberNameRelation, e.irType(o[0].Word()), e.literal(o[1]), e.literal(o[2]))
		default:
			e.stateConstant(in)
		}
	}
	e.stateSymbols()
}

// memoryModel returns an operand of the OpMemoryModel: 0 for the addressing, 1 for the memory.
func (e *extractor) memoryModel(operand int) string {
	for in := range e.instructions {
		if in.Name == "OpMemoryModel" {
			return in.Operands[operand].String()
		}
	}
	return ""
}

// pointerBytes returns the size of a physical pointer, or 0 under logical addressing.
func (e *extractor) pointerBytes() int {
	return map[string]int{"Physical32": 4, "Physical64": 8, "PhysicalStorageBuffer64": 8}[e.memoryModel(0)]
}

// decorations yields the parameters of each OpDecorate of one decoration, with its target.
func (e *extractor) decorations(name string, yield func(target uint32, parameters []decode.Operand)) {
	for in := range e.instructions {
		if in.Name == "OpDecorate" && in.Operands[1].String() == name {
			yield(in.Operands[0].Word(), in.Operands[2:])
		}
	}
}

var linkages = map[string]string{"LinkOnceODR": "linkonce_odr", "WeakAMD": "weak"}

// stateSymbols gives each function and global variable its symbol. Only LinkageAttributes makes one
// visible to other modules, under the name that it states.
func (e *extractor) stateSymbols() {
	linked := map[uint32][]decode.Operand{}
	e.decorations("LinkageAttributes", func(target uint32, parameters []decode.Operand) { linked[target] = parameters })
	state := func(in *instruction, defined bool) {
		name, linkage := e.functionName(in.Result), "internal"
		if attributes := linked[in.Result]; attributes != nil {
			name, linkage = attributes[0].Text(), "external"
			if special, found := linkages[attributes[1].String()]; found {
				linkage = special
			}
			defined = defined && attributes[1].String() != "Import"
		}
		state := "declared"
		if defined {
			state = "defined"
		}
		emit.ModuleSymbol(e.b, e.entity(in), e.b.Module(), e.b.String(name), e.name(linkage), e.name(state))
	}
	var function *instruction
	hasBody := false
	for in := range e.instructions {
		switch in.Name {
		case "OpFunction":
			function, hasBody = in, false
		case "OpLabel":
			hasBody = true
		case "OpFunctionEnd":
			state(function, hasBody)
			function = nil
		case "OpVariable", "OpUntypedVariableKHR":
			if function == nil {
				state(in, true)
			}
		}
	}
}

// stateConstant gives no number for a specialization constant, whose value is only a default.
func (e *extractor) stateConstant(in *instruction) {
	kind := "other"
	setInt := func(n int64) {
		kind = "int"
		emit.ConstantInt(e.b, e.entity(in), e.b.Number(n))
	}
	switch in.Name {
	case "OpUndef":
		kind = "undef"
	case "OpConstantTrue":
		setInt(1)
	case "OpConstantFalse":
		setInt(0)
	case "OpConstant":
		if o := in.Operands[0]; o.Type != nil {
			kind = typeKinds[o.Type.Name]
			if n, fits := o.Signed(); fits && !o.IsFloat() {
				setInt(n)
			}
		}
	case "OpConstantNull":
		switch kind = e.kindOf(in.Type); kind {
		case "int", "bool":
			setInt(0)
		case "pointer":
			kind = "null"
		case "float":
		default:
			kind = "zero"
		}
	case "OpConstantComposite", "OpConstantCompositeReplicateEXT":
		kind = "aggregate"
	case "OpSpecConstantOp":
		kind = "expression"
	default:
		if !in.HasType || !strings.HasPrefix(in.Name, "OpConstant") && !strings.HasPrefix(in.Name, "OpSpecConstant") {
			return
		}
	}
	emit.ConstantKind(e.b, e.entity(in), e.name(kind))
}

// integer returns the number that id is, if it is an OpConstant of an integer type.
func (e *extractor) integer(id uint32) (n int64, known bool) {
	if in := e.definedBy(id, "OpConstant"); in != nil && in.Operands[0].Type != nil {
		return in.Operands[0].Integer()
	}
	return 0, false
}
