package llvm

import (
	"errors"
	"fmt"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
	"github.com/llir/llvm/ir/value"

	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// A localValue is a parameter, a block or an instruction with a result.
type localValue interface {
	value.Named
	ID() int64
	IsUnnamed() bool
}

// A flattener makes a body of a function that llir built.
type flattener struct {
	extra.Body
	module *extra.Module
	locals map[value.Value]int32
	values []value.Value // of each local
	shape  shape
}

func strayError(v value.Value) error {
	return fmt.Errorf("%s is used, but belongs to another function or module", v.Ident())
}

// flatten returns nil for a function without a body. Instructions get their text only if they are listed.
func flatten(module *extra.Module, function *ir.Func, listed bool) (*extra.Body, error) {
	if len(function.Blocks) == 0 {
		return nil, nil
	}
	f := &flattener{module: module, locals: map[value.Value]int32{}}
	for i, param := range function.Params {
		f.define(param, extra.ParamLocal, int32(i))
	}
	for i, block := range function.Blocks {
		flat := extra.Block{Local: f.define(block, extra.BlockLocal, int32(i))}
		flat.Insts.From = int32(len(f.Insts))
		for _, inst := range block.Insts {
			f.add(inst, listed)
		}
		f.add(block.Term, listed)
		flat.Insts.To = int32(len(f.Insts))
		f.Blocks = append(f.Blocks, flat)
	}
	return &f.Body, f.check()
}

func (f *flattener) check() error {
	for i := range f.Insts {
		if f.Insts[i].Opcode == "" {
			return errors.New("unknown kind of instruction")
		}
	}
	for i, local := range f.Locals {
		if local.Kind == extra.Undefined {
			return strayError(f.values[i])
		}
	}
	return nil
}

func (f *flattener) local(v value.Value) int32 {
	index, known := f.locals[v]
	if !known {
		index = int32(len(f.Locals))
		f.locals[v], f.values, f.Locals = index, append(f.values, v), append(f.Locals, extra.Local{})
	}
	return index
}

func (f *flattener) define(v localValue, kind extra.LocalKind, position int32) int32 {
	index := f.local(v)
	local := extra.Local{Number: v.ID(), Type: v.Type(), Kind: kind, Position: position}
	if !v.IsUnnamed() {
		// Name would not tell 42 from "42" in quotes.
		if local.Name = v.Ident()[len("%"):]; strings.HasPrefix(local.Name, `"`) {
			local.Name = extra.Text(local.Name)
		}
	}
	f.Locals[index] = local
	return index
}

type printableUser interface {
	value.User
	ir.LLStringer
}

func (f *flattener) add(user printableUser, listed bool) {
	s, inst := &f.shape, f.Begin()
	if s.read(user); s.opcode == "" {
		return
	}
	inst.Opcode, inst.Predicate, inst.Stated, inst.Type = s.opcode, s.predicate, s.stated, types.Void
	if v, ok := user.(localValue); ok && !types.IsVoid(v.Type()) {
		inst.Type, inst.Result = v.Type(), f.define(v, extra.InstLocal, f.Counted)
	}
	for _, operand := range s.operands {
		f.Operands = append(f.Operands, f.operand(operand))
	}
	for _, block := range s.blocks {
		f.Targets = append(f.Targets, f.local(block))
	}
	if f.Flags = append(f.Flags, s.flags...); s.isCall {
		inst.Call = f.call(inst.Type)
	}
	for _, attachment := range s.attached {
		if attachment.Name == "dbg" {
			inst.Location = f.module.AsNode(attachment.Node)
		} else {
			inst.Attached = append(inst.Attached, attachment)
		}
	}
	if listed {
		inst.Text = user.LLString()
	}
	f.End(inst)
}

func (f *flattener) call(result types.Type) *extra.Call {
	s := &f.shape
	args, callee := s.operands[:len(s.operands)-1], s.operands[len(s.operands)-1]
	call := &extra.Call{
		Signature: (&ir.InstCall{Callee: callee}).Sig(), ResultAttrs: s.resultAttrs, FuncAttrs: s.funcAttrs,
		ArgAttrs: make([][]ir.ParamAttribute, len(args)),
	}
	for i, operand := range args {
		if arg, ok := operand.(*ir.Arg); ok {
			call.ArgAttrs[i] = arg.Attrs
		}
	}
	if s.opcode == "call" {
		call.Record = extra.RecordOf(f.Operands[len(f.Operands)-1].Constant, result)
	}
	return call
}

func (f *flattener) operand(v value.Value) extra.Operand {
	switch v := v.(type) {
	case *ir.Arg:
		return f.operand(v.Value)
	case constant.Constant:
		return extra.Operand{Constant: v}
	case *ir.InlineAsm:
		return extra.Operand{Constant: &extra.Asm{InlineAsm: *v}}
	case *metadata.Value:
		if wrapped, ok := v.Value.(value.Value); ok {
			operand := f.operand(wrapped)
			operand.Wrapped = true
			return operand
		}
		argument := &extra.MetadataArgument{Metadata: v.Value}
		if definition, ok := v.Value.(metadata.Definition); ok {
			argument.Metadata = f.module.AsNode(definition)
		}
		return extra.Operand{Constant: argument}
	}
	return extra.Operand{Local: f.local(v)}
}
