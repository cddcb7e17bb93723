package llvm

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/metadata"

	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/llvm/internal/extra"
	"github.com/irlog/irlog/internal/base/emit"
)

// liftedState walks the text that irlog lift printed, whose lines end with an address as a comment.
// Metadata for each instruction would double the memory that reading takes.
type liftedState struct {
	rest    string // "" unless the module is machine code and addresses are wanted
	machine string
	line    int // at which rest starts
}

// readLifted states what the lifter says of the module as a whole. Metadata of the wrong shape counts as absent.
func (x *extractor) readLifted(text string) {
	b := x.b
	x.eachNamed("irlog.machine", func(fields []extra.Metadata) {
		if machine, ok := fields[0].(*metadata.String); ok {
			emit.MachineCode(b, b.Module(), b.String(machine.Value))
			if x.lifted.machine = machine.Value; b.Wants(emit.InstAddressRelation) {
				x.lifted.rest, x.lifted.line = text, 1
			}
		}
	})
	x.eachNamed("irlog.warnings", func(fields []extra.Metadata) {
		if warning, ok := fields[0].(*metadata.String); ok {
			emit.LiftingWarning(b, b.Module(), b.String(warning.Value))
		}
	})
	x.eachNamed("irlog.faults", func(fields []extra.Metadata) {
		if len(fields) != 4 {
			return
		}
		kind, hasKind := fields[0].(*metadata.String)
		address, hasAddress := fields[2].(*constant.Int)
		message, hasMessage := fields[3].(*metadata.String)
		place := b.Module()
		if function, ok := fields[1].(constant.Constant); ok {
			place = x.constant(function).entity
		}
		if hasKind && hasAddress && hasMessage && kind.Value != "" && strings.Trim(kind.Value, "abcdefghijklmnopqrstuvwxyz_") == "" {
			emit.LiftingFault(b, x.name(kind.Value), place, b.Number(address.X.Int64()), b.String(message.Value))
		}
	})
}

// eachNamed visits the fields of the nodes that named metadata lists, unless they are empty.
func (x *extractor) eachNamed(name string, visit func(fields []extra.Metadata)) {
	if list := x.module.NamedMetadataDefs[name]; list != nil {
		for _, entry := range list.Nodes {
			if node := x.module.AsNode(entry); node != nil && len(node.Fields) > 0 {
				visit(node.Fields)
			}
		}
	}
}

// liftedAttachment states the address of a symbol, and reports whether the attachment was that.
func (x *extractor) liftedAttachment(subject facts.Value, name string, node *extra.Node) bool {
	if name != "irlog.address" || node == nil || len(node.Fields) != 1 {
		return false
	}
	address, ok := node.Fields[0].(*constant.Int)
	if ok {
		emit.SymbolAddress(x.b, subject, x.b.Number(address.X.Int64()))
		if x.lifted.machine != "" && x.b.Wants(emit.SymbolEntryRelation) {
			emit.SymbolEntry(x.b, subject, x.b.String(fmt.Sprintf("%#x:Code_%s", uint64(address.X.Int64()), x.lifted.machine)))
		}
	}
	return ok
}

// liftedAddress states the address of the instruction on a line. Lines come in order.
func (x *extractor) liftedAddress(inst facts.Value, line int) {
	l := &x.lifted
	for ; l.line < line && l.rest != ""; l.line++ {
		_, l.rest, _ = strings.Cut(l.rest, "\n")
	}
	const marker = " ; 0x"
	text, _, _ := strings.Cut(l.rest, "\n")
	if at := strings.LastIndex(text, marker); at >= 0 && l.line == line {
		if address, err := strconv.ParseUint(strings.TrimSpace(text[at+len(marker):]), 16, 64); err == nil {
			emit.InstAddress(x.b, inst, x.b.Number(int64(address)))
		}
	}
}
