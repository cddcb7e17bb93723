package reader

import (
	"slices"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

var orderings = wordsOf(enum.AtomicOrderingUnordered, enum.AtomicOrderingSequentiallyConsistent)

func (p *parser) address() {
	start := p.start
	t := p.typ()
	if !types.IsPointer(t) {
		p.failAt(start, "expected a pointer, found %s", spellType(t))
	}
	p.operand(t)
}

func (p *parser) ordering() {
	if p.acceptWord("syncscope") {
		p.parenthesised()
	}
	keyword(p, orderings, "an atomic ordering")
}

// accessed reads what ends a load or a store.
func (p *parser) accessed() {
	p.expect(',')
	if p.address(); slices.Contains(p.flags(), "atomic") {
		p.ordering()
	}
}

func (p *parser) load() types.Type {
	p.readFlags()
	t := p.valueType()
	p.accessed()
	return t
}

func (p *parser) store() types.Type {
	p.readFlags()
	p.typedOperand()
	p.accessed()
	return types.Void
}

func (p *parser) alloca() types.Type {
	p.readFlags()
	p.inst.Stated = p.valueType()
	if p.operandComma() {
		if p.typedOperand(); extra.IsImpliedCount(p.lastOperand().Constant) {
			p.takeOperand()
		}
	}
	var space types.AddrSpace
	for p.kind == ',' {
		comma, previousEnd := p.token, p.previousEnd
		if p.next(); p.acceptWord("align") {
			p.unsigned()
		} else if p.at("addrspace") {
			space = p.addressSpace()
		} else {
			p.token, p.previousEnd = comma, previousEnd
			break
		}
	}
	return p.pointerTo(p.inst.Stated, space)
}

func (p *parser) atomic(opcode string) types.Type {
	if opcode == "fence" {
		p.ordering()
		return types.Void
	}
	if p.readFlags(); opcode == "atomicrmw" {
		flags := p.flags()
		if len(flags) == 0 || flags[len(flags)-1] == "volatile" {
			p.expected("an operation of atomicrmw")
		}
		p.inst.Predicate, p.code.Flags = flags[len(flags)-1], p.code.Flags[:len(p.code.Flags)-1]
	}
	p.address()
	t := p.nextOperand()
	if opcode == "cmpxchg" {
		p.nextOperand()
		p.ordering()
		t = p.structOf([]types.Type{t, types.I1}, false)
	}
	p.ordering()
	return t
}

func (p *parser) getElementPtr() types.Type {
	p.readFlags()
	start := p.start
	p.inst.Stated = p.typ()
	walk := p.startWalk(start, p.inst.Stated, p.nextOperand())
	for p.operandComma() {
		t := p.typedOperand()
		p.step(&walk, t, p.lastOperand().Constant)
	}
	return p.endWalk(&walk)
}

// A walk follows the indices of a getelementptr to the type of its result.
type walk struct {
	start   int // in the text
	steps   int
	reached types.Type
	shape   types.Type // the result is a vector if this is
	space   types.AddrSpace
}

func (p *parser) startWalk(start int, source, base types.Type) walk {
	pointer, ok := laneOf(base).(*types.PointerType)
	if !ok {
		p.failAt(start, "getelementptr needs a pointer, not %s", spellType(base))
	}
	return walk{start: start, reached: source, shape: base, space: pointer.AddrSpace}
}

// step takes an index of type t, which is nil unless it is a constant.
func (p *parser) step(w *walk, t types.Type, index constant.Constant) {
	if !types.IsInt(laneOf(t)) {
		p.failAt(w.start, "an index must be an integer, not %s", spellType(t))
	}
	if types.IsVector(t) {
		w.shape = t
	}
	if w.steps++; w.steps == 1 {
		return
	}
	switch outer := w.reached.(type) {
	case *types.ArrayType:
		w.reached = outer.ElemType
	case *types.VectorType:
		w.reached = outer.ElemType
	default:
		n, known := extra.Index(index)
		if !known {
			p.failAt(w.start, "%s cannot be indexed by a variable", spellType(outer))
		}
		w.reached = p.memberType(w.start, outer, uint64(n))
	}
}

func (p *parser) endWalk(w *walk) types.Type {
	return p.withLanesOf(w.shape, p.pointerTo(w.reached, w.space))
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

func (p *parser) member(opcode string) types.Type {
	start := p.start
	aggregate := p.typedOperand()
	if opcode == "insertvalue" {
		p.nextOperand()
	}
	member := aggregate
	p.expect(',')
	for more := true; more; more = p.operandComma() {
		member = p.memberType(start, member, p.unsigned())
	}
	if opcode == "insertvalue" {
		return aggregate
	}
	return member
}
