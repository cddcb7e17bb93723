package llvm

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/value"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm/internal/debuginfo"
	"github.com/irlog/irlog/facts/llvm/internal/extra"
)

// debugNodes returns the !dbg among some attachments. A global may have several.
func (x *extractor) debugNodes(attached ir.Metadata) (nodes []*extra.Node) {
	for _, attachment := range attached {
		if attachment.Name == "dbg" {
			nodes = append(nodes, x.module.AsNode(attachment.Node))
		}
	}
	return nodes
}

func (x *extractor) debugNode(attached ir.Metadata) *extra.Node {
	if nodes := x.debugNodes(attached); len(nodes) > 0 {
		return nodes[0]
	}
	return nil
}

// debugRecord passes on a call of llvm.dbg.*, whose arguments are a value, a variable and an
// expression. llvm.dbg.assign adds an identifier, an address and an expression for that.
func (x *extractor) debugRecord(call *ir.InstCall, location *extra.Node) {
	if len(call.Args) < 3 {
		return
	}
	if location == nil {
		location = x.debugNode(call.Metadata)
	}
	record := debuginfo.Record{Variable: x.argumentNode(call.Args[1]), Expression: x.argumentNode(call.Args[2]), Location: location}
	pass := func(role debuginfo.Role, argument value.Value) {
		record.Role, record.Value = role, facts.None
		if v, ok := unwrap(argument).(value.Value); ok {
			_, record.IsConstant = v.(constant.Constant)
			// Other constants would become entities for no use of the program's.
			switch v.(type) {
			case localValue, *constant.Undef, *constant.Poison:
				record.Value = x.value(v)
			}
		}
		x.debug.Record(record)
	}
	switch call.Callee.(*ir.Func).GlobalName {
	case "llvm.dbg.declare", "llvm.dbg.addr":
		pass(debuginfo.Address, call.Args[0])
	case "llvm.dbg.value":
		pass(debuginfo.Content, call.Args[0])
	case "llvm.dbg.assign":
		if len(call.Args) == 6 && x.isEmptyExpression(call.Args[5]) {
			pass(debuginfo.Address, call.Args[4])
		}
		pass(debuginfo.Content, call.Args[0])
	}
}

func unwrap(argument value.Value) metadata.Metadata {
	if arg, ok := argument.(*ir.Arg); ok {
		argument = arg.Value
	}
	if wrapper, ok := argument.(*metadata.Value); ok {
		return wrapper.Value
	}
	return nil
}

func (x *extractor) argumentNode(argument value.Value) *extra.Node {
	node, _ := unwrap(argument).(metadata.Node)
	return x.module.AsNode(node)
}

func (x *extractor) isEmptyExpression(argument value.Value) bool {
	node := x.argumentNode(argument)
	return node != nil && node.Body == ""
}
