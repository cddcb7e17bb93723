package llvm

import (
	"fmt"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// A shape is any of llir's instructions in one form. Its slices are reused.
type shape struct {
	opcode    string
	operands  []value.Value // as the operand column numbers them
	blocks    []value.Value // successors, or a phi's predecessors
	flags     []string
	predicate string
	stated    types.Type
	attached  ir.Metadata

	isCall      bool
	resultAttrs []ir.ReturnAttribute
	funcAttrs   []ir.FuncAttribute
}

func (s *shape) read(user value.User) {
	s.opcode, s.predicate, s.stated, s.isCall = "", "", nil, false
	s.blocks, s.flags = s.blocks[:0], s.flags[:0]
	for _, read := range readers {
		if read(s, user); s.opcode != "" {
			return
		}
	}
}

// Each knows one family of instructions.
var readers = []func(*shape, value.User){(*shape).memory, (*shape).control, (*shape).computation, (*shape).cast, (*shape).binary, (*shape).exceptional}

func (s *shape) set(opcode string, attached ir.Metadata, operands ...value.Value) {
	s.opcode, s.attached, s.operands = opcode, attached, append(s.operands[:0], operands...)
}

func (s *shape) flag(name string, holds bool) {
	if holds {
		s.flags = append(s.flags, name)
	}
}

func addFlags[F fmt.Stringer](s *shape, flags []F) {
	for _, flag := range flags {
		s.flags = append(s.flags, flag.String())
	}
}

// goesTo adds successors; a nil one stands for "unwind to caller".
func (s *shape) goesTo(blocks ...value.Value) {
	for _, target := range blocks {
		if block, _ := target.(*ir.Block); block != nil {
			s.blocks = append(s.blocks, block)
		}
	}
}

func (s *shape) call(callee value.Value, result []ir.ReturnAttribute, function []ir.FuncAttribute) {
	s.operands, s.isCall, s.resultAttrs, s.funcAttrs = append(s.operands, callee), true, result, function
}

func (s *shape) memory(user value.User) {
	switch i := user.(type) {
	case *ir.InstLoad:
		s.set("load", i.Metadata, i.Src)
		s.flag("atomic", i.Atomic)
		s.flag("volatile", i.Volatile)
	case *ir.InstStore:
		s.set("store", i.Metadata, i.Src, i.Dst)
		s.flag("atomic", i.Atomic)
		s.flag("volatile", i.Volatile)
	case *ir.InstGetElementPtr:
		s.set("getelementptr", i.Metadata, i.Src)
		s.operands, s.stated = append(s.operands, i.Indices...), i.ElemType
		s.flag("inbounds", i.InBounds)
	case *ir.InstAlloca:
		s.set("alloca", i.Metadata)
		if count, _ := i.NElems.(constant.Constant); i.NElems != nil && !extra.IsImpliedCount(count) {
			s.operands = append(s.operands, i.NElems)
		}
		s.stated = i.ElemType
		s.flag("inalloca", i.InAlloca)
		s.flag("swifterror", i.SwiftError)
	case *ir.InstFence:
		s.set("fence", i.Metadata)
	case *ir.InstCmpXchg:
		s.set("cmpxchg", i.Metadata, i.Ptr, i.Cmp, i.New)
		s.flag("weak", i.Weak)
		s.flag("volatile", i.Volatile)
	case *ir.InstAtomicRMW:
		s.set("atomicrmw", i.Metadata, i.Dst, i.X)
		s.predicate = i.Op.String()
		s.flag("volatile", i.Volatile)
	}
}

func (s *shape) control(user value.User) {
	switch i := user.(type) {
	case *ir.InstCall:
		s.set("call", i.Metadata, i.Args...)
		s.call(i.Callee, i.ReturnAttrs, extra.WithConvention(i.FuncAttrs, i.CallingConv))
		s.flag(i.Tail.String(), i.Tail != enum.TailNone)
		addFlags(s, i.FastMathFlags)
	case *ir.TermInvoke:
		s.set("invoke", i.Metadata, i.Args...)
		s.call(i.Invokee, i.ReturnAttrs, extra.WithConvention(i.FuncAttrs, i.CallingConv))
		s.goesTo(i.NormalRetTarget, i.ExceptionRetTarget)
	case *ir.TermCallBr:
		s.set("callbr", i.Metadata, i.Args...)
		s.call(i.Callee, i.ReturnAttrs, extra.WithConvention(i.FuncAttrs, i.CallingConv))
		s.goesTo(i.NormalRetTarget)
		s.goesTo(i.OtherRetTargets...)
	case *ir.TermRet:
		if s.set("ret", i.Metadata); i.X != nil {
			s.operands = append(s.operands, i.X)
		}
	case *ir.TermBr:
		s.set("br", i.Metadata)
		s.goesTo(i.Target)
	case *ir.TermCondBr:
		s.set("br", i.Metadata, i.Cond)
		s.goesTo(i.TargetTrue, i.TargetFalse)
	case *ir.TermSwitch:
		s.set("switch", i.Metadata, i.X)
		s.goesTo(i.TargetDefault)
		for _, c := range i.Cases {
			s.operands = append(s.operands, c.X)
			s.goesTo(c.Target)
		}
	case *ir.TermIndirectBr:
		s.set("indirectbr", i.Metadata, i.Addr)
		s.goesTo(i.ValidTargets...)
	case *ir.TermUnreachable:
		s.set("unreachable", i.Metadata)
	}
}

func (s *shape) computation(user value.User) {
	switch i := user.(type) {
	case *ir.InstICmp:
		s.set("icmp", i.Metadata, i.X, i.Y)
		s.predicate = i.Pred.String()
	case *ir.InstFCmp:
		s.set("fcmp", i.Metadata, i.X, i.Y)
		s.predicate = i.Pred.String()
		addFlags(s, i.FastMathFlags)
	case *ir.InstPhi:
		s.set("phi", i.Metadata)
		for _, incoming := range i.Incs {
			s.operands, s.blocks = append(s.operands, incoming.X), append(s.blocks, incoming.Pred)
		}
		addFlags(s, i.FastMathFlags)
	case *ir.InstSelect:
		s.set("select", i.Metadata, i.Cond, i.ValueTrue, i.ValueFalse)
		addFlags(s, i.FastMathFlags)
	case *ir.InstFNeg:
		s.set("fneg", i.Metadata, i.X)
		addFlags(s, i.FastMathFlags)
	case *ir.InstFreeze:
		s.set("freeze", i.Metadata, i.X)
	case *ir.InstVAArg:
		s.set("va_arg", i.Metadata, i.ArgList)
	case *ir.InstExtractElement:
		s.set("extractelement", i.Metadata, i.X, i.Index)
	case *ir.InstInsertElement:
		s.set("insertelement", i.Metadata, i.X, i.Elem, i.Index)
	case *ir.InstShuffleVector:
		s.set("shufflevector", i.Metadata, i.X, i.Y, i.Mask)
	case *ir.InstExtractValue:
		s.set("extractvalue", i.Metadata, i.X)
	case *ir.InstInsertValue:
		s.set("insertvalue", i.Metadata, i.X, i.Elem)
	}
}

func (s *shape) cast(user value.User) {
	switch i := user.(type) {
	case *ir.InstTrunc:
		s.set("trunc", i.Metadata, i.From)
	case *ir.InstZExt:
		s.set("zext", i.Metadata, i.From)
	case *ir.InstSExt:
		s.set("sext", i.Metadata, i.From)
	case *ir.InstFPTrunc:
		s.set("fptrunc", i.Metadata, i.From)
	case *ir.InstFPExt:
		s.set("fpext", i.Metadata, i.From)
	case *ir.InstFPToUI:
		s.set("fptoui", i.Metadata, i.From)
	case *ir.InstFPToSI:
		s.set("fptosi", i.Metadata, i.From)
	case *ir.InstUIToFP:
		s.set("uitofp", i.Metadata, i.From)
	case *ir.InstSIToFP:
		s.set("sitofp", i.Metadata, i.From)
	case *ir.InstPtrToInt:
		s.set("ptrtoint", i.Metadata, i.From)
	case *ir.InstIntToPtr:
		s.set("inttoptr", i.Metadata, i.From)
	case *ir.InstBitCast:
		s.set("bitcast", i.Metadata, i.From)
	case *ir.InstAddrSpaceCast:
		s.set("addrspacecast", i.Metadata, i.From)
	}
}

func (s *shape) binary(user value.User) {
	switch i := user.(type) {
	case *ir.InstAdd:
		s.set("add", i.Metadata, i.X, i.Y)
		addFlags(s, i.OverflowFlags)
	case *ir.InstSub:
		s.set("sub", i.Metadata, i.X, i.Y)
		addFlags(s, i.OverflowFlags)
	case *ir.InstMul:
		s.set("mul", i.Metadata, i.X, i.Y)
		addFlags(s, i.OverflowFlags)
	case *ir.InstShl:
		s.set("shl", i.Metadata, i.X, i.Y)
		addFlags(s, i.OverflowFlags)
	case *ir.InstUDiv:
		s.set("udiv", i.Metadata, i.X, i.Y)
		s.flag("exact", i.Exact)
	case *ir.InstSDiv:
		s.set("sdiv", i.Metadata, i.X, i.Y)
		s.flag("exact", i.Exact)
	case *ir.InstLShr:
		s.set("lshr", i.Metadata, i.X, i.Y)
		s.flag("exact", i.Exact)
	case *ir.InstAShr:
		s.set("ashr", i.Metadata, i.X, i.Y)
		s.flag("exact", i.Exact)
	case *ir.InstURem:
		s.set("urem", i.Metadata, i.X, i.Y)
	case *ir.InstSRem:
		s.set("srem", i.Metadata, i.X, i.Y)
	case *ir.InstAnd:
		s.set("and", i.Metadata, i.X, i.Y)
	case *ir.InstOr:
		s.set("or", i.Metadata, i.X, i.Y)
	case *ir.InstXor:
		s.set("xor", i.Metadata, i.X, i.Y)
	case *ir.InstFAdd:
		s.set("fadd", i.Metadata, i.X, i.Y)
		addFlags(s, i.FastMathFlags)
	case *ir.InstFSub:
		s.set("fsub", i.Metadata, i.X, i.Y)
		addFlags(s, i.FastMathFlags)
	case *ir.InstFMul:
		s.set("fmul", i.Metadata, i.X, i.Y)
		addFlags(s, i.FastMathFlags)
	case *ir.InstFDiv:
		s.set("fdiv", i.Metadata, i.X, i.Y)
		addFlags(s, i.FastMathFlags)
	case *ir.InstFRem:
		s.set("frem", i.Metadata, i.X, i.Y)
		addFlags(s, i.FastMathFlags)
	}
}

func (s *shape) exceptional(user value.User) {
	switch i := user.(type) {
	case *ir.InstLandingPad:
		s.set("landingpad", i.Metadata)
		for _, clause := range i.Clauses {
			s.operands = append(s.operands, clause.X)
		}
		s.flag("cleanup", i.Cleanup)
	case *ir.InstCatchPad:
		s.set("catchpad", i.Metadata, i.CatchSwitch)
		s.operands = append(s.operands, i.Args...)
	case *ir.InstCleanupPad:
		s.set("cleanuppad", i.Metadata, i.ParentPad)
		s.operands = append(s.operands, i.Args...)
	case *ir.TermResume:
		s.set("resume", i.Metadata, i.X)
	case *ir.TermCatchSwitch:
		s.set("catchswitch", i.Metadata, i.ParentPad)
		s.goesTo(i.Handlers...)
		s.goesTo(i.DefaultUnwindTarget)
	case *ir.TermCatchRet:
		s.set("catchret", i.Metadata, i.CatchPad)
		s.goesTo(i.Target)
	case *ir.TermCleanupRet:
		s.set("cleanupret", i.Metadata, i.CleanupPad)
		s.goesTo(i.UnwindTarget)
	}
}
