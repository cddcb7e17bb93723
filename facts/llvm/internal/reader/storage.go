package reader

import (
	"math/big"
	"sync"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// storage is the parser's tables, and the memory of a module's commonest parts. It passes from a
// closed reader to a new one.
type storage struct {
	typeTable
	symbols       map[string]constant.Constant
	smallIntegers [len(commonIntegers)][512]*constant.Int
	integers      map[integerKey]*constant.Int
	nulls         extra.ByAddress[constant.Null]
	groups        extra.Numbered[*ir.AttrGroupDef]
	attributes    map[string]*attribute
	nodeUses      []nodeUse
	bodies        []pendingBody // for each function

	funcs       extra.Slab[ir.Func]
	params      extra.Slab[ir.Param]
	paramLists  extra.Slab[*ir.Param]
	paramNames  extra.Slab[token]
	globals     extra.Slab[ir.Global]
	integerRoom extra.Slab[integerRoom]
	expressions extra.Slab[extra.Expr]
	constants   extra.Slab[constant.Constant]
	words       extra.Slab[string]
	nodes       extra.Slab[extra.Node]
	// What headers and instructions both have lies in header until the first body is read.
	header, current annotations

	code          extra.Body
	locals        scope
	calls         extra.Slab[extra.Call]
	argAttrs      extra.Slab[[]ir.ParamAttribute]
	wrappers      extra.Slab[extra.MetadataArgument]
	constantStack []constant.Constant
	typeScratch   []types.Type
	argScratch    [][]ir.ParamAttribute
	paramScratch  []ir.ParamAttribute
	funcScratch   []ir.FuncAttribute
}

type annotations struct {
	paramAttrs  extra.Slab[ir.ParamAttribute]
	funcAttrs   extra.Slab[ir.FuncAttribute]
	attachments extra.Slab[metadata.Attachment]
	attached    extra.Slab[*metadata.Attachment]
}

// An integerRoom is a constant with the digits of any 64-bit number.
type integerRoom struct {
	constant constant.Int
	number   big.Int
	digits   [2]big.Word
}

var spareStorage = sync.Pool{New: func() any {
	return &storage{
		typeTable: newTypeTable(), symbols: map[string]constant.Constant{},
		integers: map[integerKey]*constant.Int{}, attributes: map[string]*attribute{},
	}
}}

type rewinder interface{ Rewind() }

func rewind(slabs ...rewinder) {
	for _, slab := range slabs {
		slab.Rewind()
	}
}

func (a *annotations) Rewind() { rewind(&a.paramAttrs, &a.funcAttrs, &a.attachments, &a.attached) }

func (s *storage) forgetModule() {
	rewind(&s.funcs, &s.params, &s.paramLists, &s.paramNames, &s.globals, &s.integerRoom, &s.expressions, &s.constants, &s.words, &s.nodes, &s.header)
	s.forgetTypes()
	clear(s.symbols)
	clear(s.smallIntegers[:])
	clear(s.integers)
	clear(s.attributes)
	s.nulls.Reset(0)
	s.groups.Clear()
	s.nodeUses, s.bodies, s.constantStack = s.nodeUses[:0], s.bodies[:0], s.constantStack[:0]
}

func (s *storage) forgetBody() {
	rewind(&s.current, &s.calls, &s.argAttrs, &s.wrappers)
	s.code.Reset()
	s.locals.reset()
}
