package spirv

import (
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/internal/base/emit"
)

type location struct{ file, line, column facts.Value }

// stateLocations applies each OpLine, and each DebugLine of the non-semantic debug info, to the
// instructions after it, as far as the next such marker or the end of the block.
func (e *extractor) stateLocations() {
	var current *location
	for in := range e.instructions {
		name := in.Name
		if in.Inner != nil && in.Set.Label == "DebugInfo" {
			name = in.Inner.Name
		}
		switch o := in.Operands; name {
		case "OpLine":
			current = e.locate(o[0].Word(), int64(o[1].Word()), int64(o[2].Word()))
		case "DebugLine":
			current = e.debugLine(in)
		case "OpNoLine", "DebugNoLine":
			current = nil
		default:
			if current != nil {
				emit.SourceLocation(e.b, e.entity(in), current.file, current.line, current.column)
			}
			if terminators[name] || name == "OpFunctionEnd" {
				current = nil
			}
		}
	}
}

func (e *extractor) locate(fileID uint32, line, column int64) *location {
	file := e.definedBy(fileID, "OpString")
	if file == nil {
		return nil
	}
	return &location{file: e.literal(file.Operands[0]), line: e.b.Number(line), column: e.b.Number(column)}
}

// debugLine reads DebugLine's source, first and last line, and first and last column.
func (e *extractor) debugLine(in *instruction) *location {
	if len(in.Operands) < 6 {
		return nil
	}
	source := e.module.Definition(in.Operands[2].Word())
	line, hasLine := e.integer(in.Operands[3].Word())
	column, _ := e.integer(in.Operands[5].Word())
	if !hasLine || source == nil || source.Inner == nil || source.Inner.Name != "DebugSource" || len(source.Operands) < 3 {
		return nil
	}
	return e.locate(source.Operands[2].Word(), line, column)
}
