package decode

import (
	"strconv"
	"strings"

	"github.com/irlog/irlog/facts/spirv/internal/grammar"
)

// IDText returns an id as assembly writes it: %12.
func IDText(id uint32) string { return "%" + strconv.FormatUint(uint64(id), 10) }

// String returns the instruction on one line, in the notation of spirv-dis --raw-id. Words that
// have no other spelling are written as the assembler takes them: !0x1f.
func (in *Instruction) String() string {
	var parts []string
	if in.HasResult {
		parts = append(parts, IDText(in.Result), "=")
	}
	parts = append(parts, in.Name)
	if in.HasType {
		parts = append(parts, IDText(in.Type))
	}
	for _, o := range in.Operands {
		if in.NamesInner(o) {
			parts = append(parts, strings.TrimPrefix(in.Inner.Name, "Op"))
		} else {
			parts = append(parts, o.String())
		}
	}
	return strings.Join(parts, " ")
}

// NamesInner reports whether o is the operand that selects in.Inner.
func (in *Instruction) NamesInner(o Operand) bool {
	return in.Inner != nil && (o.Kind.Name == "LiteralExtInstInteger" || o.Kind.Name == "LiteralSpecConstantOpInteger")
}

// String returns the operand as assembly text.
func (o Operand) String() string {
	switch {
	case o.IsID():
		return IDText(o.Word())
	case o.Kind.Category != grammar.Literal:
		return o.enumerantText()
	case o.Kind.Name == "LiteralString":
		return strconv.Quote(o.Text())
	case o.Kind == Raw:
		return "!" + o.Hex()
	}
	if n, fits := o.Integer(); fits {
		return strconv.FormatInt(n, 10)
	}
	if f, finite := o.Float(); finite {
		return strconv.FormatFloat(f, 'g', -1, 64)
	}
	if o.IsFloat() {
		return "!" + o.Hex()
	}
	return o.Hex()
}

func (o Operand) enumerantText() string {
	entries, complete := o.Enumerants()
	if !complete {
		return "!" + o.Hex()
	}
	if len(entries) == 0 {
		return "None"
	}
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name
	}
	return strings.Join(names, "|")
}
