package extra

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"
)

// Adopt wraps a module that llir built. Like llir's printer, it numbers what has no name.
func Adopt(module *ir.Module) (*Module, error) {
	if err := module.AssignGlobalIDs(); err != nil {
		return nil, err
	}
	if err := module.AssignMetadataIDs(); err != nil {
		return nil, err
	}
	for _, f := range module.Funcs {
		for _, block := range f.Blocks {
			if block.Term == nil {
				return nil, fmt.Errorf("a block of %s has no terminator", f.Ident())
			}
		}
		if err := f.AssignIDs(); err != nil {
			return nil, err
		}
	}
	m := &Module{Module: module, adopted: map[Metadata]*Node{}}
	// Every numbered node exists before any is filled, so a chain of them needs no recursion.
	for _, definition := range module.MetadataDefs {
		m.adopted[definition] = &Node{ID: definition.ID()}
		m.Nodes.Set(definition.ID(), m.adopted[definition])
	}
	for _, definition := range module.MetadataDefs {
		m.fill(m.adopted[definition], definition)
	}
	return m, nil
}

// WithConvention adds a calling convention that llir holds to the attributes, where the reader puts it.
func WithConvention(attributes []ir.FuncAttribute, convention enum.CallingConv) []ir.FuncAttribute {
	if convention == enum.CallingConvNone || convention == enum.CallingConvC {
		return attributes
	}
	name := convention.String()
	if strings.ContainsAny(name, " (") {
		name = fmt.Sprintf("cc%d", convention)
	}
	return append(slices.Clip(attributes), Attribute(name))
}

// AsNode returns the node that an attachment, a field or an argument holds, or nil.
func (m *Module) AsNode(item interface{ Ident() string }) *Node {
	switch item := item.(type) {
	case *Node:
		return item
	case metadata.Definition:
		if m.adopted[item] == nil {
			m.adopted[item] = &Node{ID: Inline}
			m.fill(m.adopted[item], item)
		}
		return m.adopted[item]
	}
	return nil
}

func (m *Module) fill(node *Node, definition metadata.Definition) {
	tuple, ok := definition.(*metadata.Tuple)
	if !ok {
		if spelt := m.Resolve(definition.LLString()); spelt != nil {
			node.Kind, node.Body = spelt.Kind, spelt.Body
		}
		return
	}
	for _, field := range tuple.Fields {
		if inner, ok := field.(metadata.Definition); ok {
			field = m.AsNode(inner)
		}
		node.Fields = append(node.Fields, field)
	}
}

// AsExpr returns one of llir's constant expressions as an Expr. Their forty types agree in the
// names and the order of their fields, and they are rare, so reflection serves.
func AsExpr(c constant.Constant) *Expr {
	fields := reflect.ValueOf(c).Elem()
	e := &Expr{Opcode: strings.ToLower(strings.TrimPrefix(fields.Type().Name(), "Expr")), Typ: c.Type()}
	for i := range fields.NumField() {
		name := fields.Type().Field(i).Name
		switch field := fields.Field(i).Interface().(type) {
		case constant.Constant:
			e.Operands = append(e.Operands, field)
		case []constant.Constant:
			e.Operands = append(e.Operands, field...)
		case []uint64:
			e.Indices = field
		case []enum.OverflowFlag:
			for _, flag := range field {
				e.Flags = append(e.Flags, flag.String())
			}
		case bool:
			if field {
				e.Flags = append(e.Flags, strings.ToLower(name))
			}
		case types.Type:
			if name == "ElemType" {
				e.Source = field
			}
		case enum.IPred, enum.FPred:
			e.Predicate = fmt.Sprint(field)
		}
	}
	switch c.(type) {
	case *constant.DSOLocalEquivalent:
		e.Opcode = "dso_local_equivalent"
	case *constant.NoCFI:
		e.Opcode = "no_cfi"
	}
	return e
}
