package spirv

import (
	"github.com/irlog/irlog/facts/spirv/internal/decode"
	"github.com/irlog/irlog/internal/base/emit"
)

// stateOffsets gives a struct the layout that its decorations state, and reports whether any has one.
func (e *extractor) stateOffsets() (stated bool) {
	ofGroup := map[uint32]decode.Operand{}
	e.decorations("Offset", func(target uint32, parameters []decode.Operand) { ofGroup[target] = parameters[0] })
	state := func(structure, member, offset decode.Operand) {
		e.stateOnce(emit.IRTypeOffsetRelation, e.irType(structure.Word()), e.literal(member), e.literal(offset))
		stated = true
	}
	for in := range e.instructions {
		switch o := in.Operands; in.Name {
		case "OpMemberDecorate":
			if o[2].String() == "Offset" {
				state(o[0], o[1], o[3])
			}
		case "OpGroupMemberDecorate":
			offset, found := ofGroup[o[0].Word()]
			for i := 1; found && i < len(o); i += 2 {
				state(o[i], o[i+1], offset)
			}
		}
	}
	return stated
}

// A layout is the size and alignment of a type in bytes. The zero value is that of a type with neither.
type layout struct{ size, align int64 }

// Larger types get no size, which keeps the arithmetic far from overflow.
const maxLayoutBytes = 1 << 31

// stateKernelLayout gives composites OpenCL C's layout, which a kernel's decorations leave unsaid.
func (e *extractor) stateKernelLayout(pointerBytes int64) {
	packed := map[uint32]bool{}
	for in := range e.instructions {
		if in.Name == "OpDecorate" && in.Operands[1].String() == "CPacked" {
			packed[in.Operands[0].Word()] = true
		}
	}
	// A part is declared before the whole, unless it is a pointer.
	layouts := map[uint32]layout{}
	of := func(o decode.Operand) layout {
		switch in := e.module.Definition(o.Word()); {
		case e.kindOf(o.Word()) == "pointer":
			return layout{pointerBytes, pointerBytes}
		case in != nil && in.Width() != 0 && in.Width()%8 == 0:
			return layout{int64(in.Width() / 8), int64(in.Width() / 8)}
		}
		return layouts[o.Word()]
	}
	for in := range e.instructions {
		var whole layout
		switch o := in.Operands; in.Name {
		case "OpTypeVector":
			lanes := int64(o[1].Word())
			whole.size = of(o[0]).size * (lanes + lanes%2) // three lanes take the room of four
			whole.align = whole.size
		case "OpTypeArray":
			if count, known := e.integer(o[1].Word()); known && count > 0 && count <= maxLayoutBytes {
				whole = layout{of(o[0]).size * count, of(o[0]).align}
			}
		case "OpTypeStruct":
			parts := e.members(in)
			members := make([]layout, len(parts))
			for i, part := range parts {
				members[i] = of(part)
			}
			var offsets []int64
			whole, offsets = layOut(members, packed[in.Result])
			for i, offset := range offsets {
				emit.IRTypeOffset(e.b, e.irType(in.Result), e.b.Int(i), e.b.Number(offset))
			}
		}
		if whole.size > 0 && whole.size <= maxLayoutBytes {
			layouts[in.Result] = whole
			emit.IRTypeSize(e.b, e.irType(in.Result), e.b.Number(whole.size))
		}
	}
}

// layOut places the members of a struct, if they all have a size.
func layOut(members []layout, packed bool) (whole layout, offsets []int64) {
	roundUp := func(n, to int64) int64 { return (n + to - 1) / to * to }
	whole.align = 1
	for _, member := range members {
		if member.size == 0 {
			return layout{}, nil
		}
		if !packed {
			whole = layout{roundUp(whole.size, member.align), max(whole.align, member.align)}
		}
		offsets = append(offsets, whole.size)
		whole.size += member.size
	}
	whole.size = roundUp(whole.size, whole.align)
	return whole, offsets
}
