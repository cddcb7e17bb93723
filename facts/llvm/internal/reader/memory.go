package reader

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

var orderings = wordsOf(enum.AtomicOrderingUnordered, enum.AtomicOrderingSequentiallyConsistent)

func (p *parser) address() value.Value {
	start := p.start
	t := p.typ()
	if !types.IsPointer(t) {
		p.failAt(start, "expected a pointer, found %s", spellType(t))
	}
	return p.value(t)
}

func (p *parser) ordering() enum.AtomicOrdering {
	if p.acceptWord("syncscope") {
		p.parenthesised()
	}
	return keyword(p, orderings, "an atomic ordering")
}

func (p *parser) load() (value.User, *ir.Metadata) {
	p.readFlags()
	inst := p.loads.new()
	inst.Atomic, inst.Volatile, inst.ElemType = p.takeFlag("atomic"), p.takeFlag("volatile"), p.valueType()
	p.expect(',')
	if inst.Src = p.address(); inst.Atomic {
		inst.Ordering = p.ordering()
	}
	return inst, &inst.Metadata
}

func (p *parser) store() (value.User, *ir.Metadata) {
	p.readFlags()
	inst := p.stores.new()
	inst.Atomic, inst.Volatile, inst.Src = p.takeFlag("atomic"), p.takeFlag("volatile"), p.typedValue()
	p.expect(',')
	if inst.Dst = p.address(); inst.Atomic {
		inst.Ordering = p.ordering()
	}
	return inst, &inst.Metadata
}

func (p *parser) alloca() (value.User, *ir.Metadata) {
	p.readFlags()
	inst := &ir.InstAlloca{InAlloca: p.takeFlag("inalloca"), SwiftError: p.takeFlag("swifterror"), ElemType: p.valueType()}
	if p.operandComma() {
		inst.NElems = p.typedValue()
	}
	for p.kind == ',' {
		comma, previousEnd := p.token, p.previousEnd
		if p.next(); p.acceptWord("align") {
			inst.Align = ir.Align(p.unsigned())
		} else if p.at("addrspace") {
			inst.AddrSpace = p.addressSpace()
		} else {
			p.token, p.previousEnd = comma, previousEnd
			break
		}
	}
	inst.Typ = p.pointerTo(inst.ElemType, inst.AddrSpace)
	return inst, &inst.Metadata
}

func (p *parser) atomic(opcode string) (value.User, *ir.Metadata) {
	if opcode == "fence" {
		inst := &ir.InstFence{Ordering: p.ordering()}
		return inst, &inst.Metadata
	}
	p.readFlags()
	volatile := p.takeFlag("volatile")
	if opcode == "cmpxchg" {
		inst := &ir.InstCmpXchg{Weak: p.takeFlag("weak"), Volatile: volatile, Ptr: p.address(), Cmp: p.nextOperand(), New: p.nextOperand()}
		inst.SuccessOrdering, inst.FailureOrdering = p.ordering(), p.ordering()
		inst.Typ = p.structOf([]types.Type{inst.Cmp.Type(), types.I1}, false)
		return inst, &inst.Metadata
	}
	last := len(p.flags) - 1
	if last < 0 {
		p.expected("an operation of atomicrmw")
	}
	inst := &extra.AtomicRMW{Operation: p.flags[last]}
	p.flags = p.flags[:last]
	inst.Volatile, inst.Dst, inst.X, inst.Ordering = volatile, p.address(), p.nextOperand(), p.ordering()
	inst.Typ = inst.X.Type()
	return inst, &inst.Metadata
}

func (p *parser) getElementPtr() (value.User, *ir.Metadata) {
	p.readFlags()
	start, inst := p.start, p.geps.new()
	inst.InBounds, inst.ElemType, inst.Src = p.takeFlag("inbounds"), p.typ(), p.nextOperand()
	indices := p.valueStack[:0]
	for p.operandComma() {
		indices = append(indices, p.typedValue())
	}
	p.valueStack, inst.Indices = indices, p.values.clone(indices)
	inst.Typ = p.gepType(start, inst.ElemType, inst.Src, indices)
	return inst, &inst.Metadata
}

func (p *parser) gepType(start int, source types.Type, base value.Value, indices []value.Value) types.Type {
	shape := base.Type()
	pointer, ok := laneOf(shape).(*types.PointerType)
	if !ok {
		p.failAt(start, "getelementptr needs a pointer, not %s", spellType(shape))
	}
	for i, index := range indices {
		t := index.Type()
		if !types.IsInt(laneOf(t)) {
			p.failAt(start, "an index must be an integer, not %s", spellType(t))
		}
		if types.IsVector(t) {
			shape = t
		}
		if i == 0 {
			continue
		}
		switch outer := source.(type) {
		case *types.ArrayType:
			source = outer.ElemType
		case *types.VectorType:
			source = outer.ElemType
		default:
			c, _ := index.(constant.Constant)
			n, known := extra.Index(c)
			if !known {
				p.failAt(start, "%s cannot be indexed by a variable", spellType(source))
			}
			source = p.memberType(start, source, uint64(n))
		}
	}
	return p.withLanesOf(shape, p.pointerTo(source, pointer.AddrSpace))
}

func (p *parser) memberType(start int, t types.Type, index uint64) types.Type {
	if array, ok := t.(*types.ArrayType); ok && index < array.Len {
		return array.ElemType
	}
	record, ok := t.(*types.StructType)
	if !ok || index >= uint64(len(record.Fields)) {
		p.failAt(start, "%s has no member %d", spellType(t), int64(index))
	}
	return record.Fields[index]
}

func (p *parser) member(opcode string) (value.User, *ir.Metadata) {
	start := p.start
	aggregate := p.typedValue()
	var element value.Value
	if opcode == "insertvalue" {
		element = p.nextOperand()
	}
	var indices []uint64
	t := aggregate.Type()
	p.expect(',')
	for more := true; more; more = p.operandComma() {
		indices = append(indices, p.unsigned())
		t = p.memberType(start, t, indices[len(indices)-1])
	}
	if element != nil {
		inst := &ir.InstInsertValue{X: aggregate, Elem: element, Indices: indices, Typ: aggregate.Type()}
		return inst, &inst.Metadata
	}
	inst := &ir.InstExtractValue{X: aggregate, Indices: indices, Typ: t}
	return inst, &inst.Metadata
}
