package extra

import (
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/types"
)

// A Body is the code of a function as flat lists. Facts have one form for every opcode, so making
// one of llir's seventy structs for an instruction, only to take it apart again, would double the work.
type Body struct {
	Locals []Local // the parameters first
	Blocks []Block
	Insts  []Inst
	// Counted is the number of instructions that have a position, which debug records have not.
	Counted int32

	// The instructions hold spans of these.
	Operands []Operand
	Targets  []int32 // indexes into Locals
	Flags    []string
}

// A Span is a part of one of a body's lists.
type Span struct{ From, To int32 }

// A LocalKind tells what defines a local name.
type LocalKind uint8

// The kinds of local.
const (
	Undefined LocalKind = iota // it has only been used so far
	ParamLocal
	BlockLocal
	InstLocal
)

// A Local is a parameter, a block, or an instruction with a result.
type Local struct {
	Name     string // or "", and then it goes by its number
	Number   int64
	Type     types.Type
	Kind     LocalKind
	Position int32 // among the function's parameters, blocks or instructions
}

// AppendName appends the name as it is written after its %.
func (l *Local) AppendName(text []byte) []byte {
	if l.Name == "" {
		return strconv.AppendInt(text, l.Number, 10)
	}
	return append(text, QuoteName(l.Name, false)...)
}

// A Block is a label and its instructions, of which the terminator is the last.
type Block struct {
	Local int32
	Insts Span
}

// NoLocal is the result of an instruction that has none.
const NoLocal = -1

// An Inst is an instruction, a terminator or a debug record.
type Inst struct {
	Opcode    string
	Predicate string     // of a comparison, or the operation of atomicrmw
	Type      types.Type // of the result
	Stated    types.Type // what alloca makes, or getelementptr indexes
	Call      *Call

	Operands Span // as the operand column numbers them
	Targets  Span // successors, or a phi's predecessors
	Flags    Span
	Result   int32
	Line     int32 // 0 if it was never text

	Text     string
	Location *Node // the !dbg attachment
	Attached ir.Metadata
}

// An Operand is a constant, or else a local.
type Operand struct {
	Constant constant.Constant
	Local    int32
	// Wrapped is set for a value that is passed as metadata, as in metadata i32 %a.
	Wrapped bool
}

// Node returns the metadata node that the operand is, or nil.
func (o Operand) Node() *Node {
	if argument, ok := o.Constant.(*MetadataArgument); ok {
		node, _ := argument.Metadata.(*Node)
		return node
	}
	return nil
}

// A Call is what call, invoke and callbr have beside their operands, of which the callee is the last.
type Call struct {
	Signature   *types.FuncType
	ResultAttrs []ir.ReturnAttribute
	FuncAttrs   []ir.FuncAttribute
	ArgAttrs    [][]ir.ParamAttribute
	// Record is "value" for llvm.dbg.value and #dbg_value, and so on. It is "" for a real call.
	Record string
}

// IsRecord reports whether the instruction is debug info, and so does not count.
func (i *Inst) IsRecord() bool { return i.Call != nil && i.Call.Record != "" }

// Reset empties the body, and keeps its memory.
func (b *Body) Reset() {
	*b = Body{Locals: b.Locals[:0], Blocks: b.Blocks[:0], Insts: b.Insts[:0], Operands: b.Operands[:0], Targets: b.Targets[:0], Flags: b.Flags[:0]}
}

// Begin adds an instruction. All that is added to the lists until [Body.End] is its own.
func (b *Body) Begin() *Inst {
	b.Insts = append(Roomy(b.Insts), Inst{})
	inst := &b.Insts[len(b.Insts)-1]
	inst.Operands.From, inst.Targets.From, inst.Flags.From, inst.Result = int32(len(b.Operands)), int32(len(b.Targets)), int32(len(b.Flags)), NoLocal
	return inst
}

// End completes the last instruction.
func (b *Body) End(inst *Inst) {
	inst.Operands.To, inst.Targets.To, inst.Flags.To = int32(len(b.Operands)), int32(len(b.Targets)), int32(len(b.Flags))
	if !inst.IsRecord() {
		b.Counted++
	}
}

// IsImpliedCount reports whether the count of an alloca is i32 1. LLVM does not print that, so it is
// no operand even where it is written.
func IsImpliedCount(count constant.Constant) bool {
	n, ok := count.(*constant.Int)
	return ok && n.Typ.BitSize == 32 && Signed(n).Int64() == 1
}

// RecordOf returns [Call.Record] for a call of a constant that gives a type.
func RecordOf(callee constant.Constant, result types.Type) string {
	if f, ok := callee.(*ir.Func); ok && types.IsVoid(result) {
		if record, found := strings.CutPrefix(f.GlobalName, "llvm.dbg."); found {
			return record
		}
	}
	return ""
}
