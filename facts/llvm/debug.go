package llvm

import (
	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"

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
func (x *extractor) debugRecord(inst *extra.Inst, operands []extra.Operand) {
	args := operands[:max(len(operands)-1, 0)]
	if len(args) < 3 {
		return
	}
	record := debuginfo.Record{Variable: args[1].Node(), Expression: args[2].Node(), Location: inst.Location}
	pass := func(role debuginfo.Role, argument extra.Operand) {
		record.Role, record.Value = role, facts.None
		if argument.Wrapped {
			argument.Wrapped, record.IsConstant = false, argument.Constant != nil
			// Other constants would become entities for no use of the program's.
			switch argument.Constant.(type) {
			case nil, *ir.Global, *ir.Func, *ir.Alias, *ir.IFunc, *constant.Undef, *constant.Poison:
				record.Value = x.operand(argument)
			}
		}
		x.debug.Record(record)
	}
	switch inst.Call.Record {
	case "declare", "addr":
		pass(debuginfo.Address, args[0])
	case "value":
		pass(debuginfo.Content, args[0])
	case "assign":
		if len(args) == 6 && isEmptyExpression(args[5].Node()) {
			pass(debuginfo.Address, args[4])
		}
		pass(debuginfo.Content, args[0])
	}
}

func isEmptyExpression(node *extra.Node) bool { return node != nil && node.Body == "" }
