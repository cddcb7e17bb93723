package spirv

import (
	"github.com/irlog/irlog/facts"
	"github.com/irlog/irlog/facts/spirv/internal/grammar"
	"github.com/irlog/irlog/internal/base/emit"
)

var quantifiers = map[grammar.Quantifier]string{grammar.Once: "/once", grammar.Optional: "/optional", grammar.Repeated: "/repeated"}

// Grammar states the opcode table: the relations of rules/schema/spirv_grammar.mg, whose names all
// start with spirv_grammar_.
func Grammar(b *facts.Builder) {
	g := grammar.Load()
	for _, entry := range g.Core.List {
		opcode := stateOperation(b, g.Core, entry)
		emit.SpirvGrammarOpcode(b, opcode, b.Number(int64(entry.Number)))
		for _, alias := range entry.Aliases {
			emit.SpirvGrammarAlias(b, opcode, b.Name("/"+alias))
		}
		if entry.HasType {
			emit.SpirvGrammarResult(b, opcode, b.Name("/IdResultType"))
		}
		if entry.HasResult {
			emit.SpirvGrammarResult(b, opcode, b.Name("/IdResult"))
		}
	}
	for _, set := range g.Extended {
		for _, entry := range set.List {
			emit.SpirvGrammarExtended(b, stateOperation(b, set, entry), b.String(set.Import), b.Number(int64(entry.Number)))
		}
	}
	for _, kind := range g.Kinds {
		for _, entry := range kind.List {
			emit.SpirvGrammarEnumerant(b, b.Name("/"+kind.Name), b.Name("/"+entry.Name), b.Number(int64(entry.Number)))
		}
	}
}

func stateOperation(b *facts.Builder, set *grammar.Set, entry *grammar.Entry) facts.Value {
	operation := operationName(b, set, entry)
	for i, o := range entry.Operands {
		emit.SpirvGrammarOperand(b, operation, b.Int(i), b.Name("/"+o.Kind.Name), b.Name(quantifiers[o.Quantifier]))
	}
	for _, capability := range entry.Capabilities {
		emit.SpirvGrammarCapability(b, operation, b.Name("/"+capability))
	}
	return operation
}

// operationName gives /OpSDiv or /GLSL/Sqrt.
func operationName(b *facts.Builder, set *grammar.Set, entry *grammar.Entry) facts.Value {
	if set.Label == "" {
		return b.Name("/" + entry.Name)
	}
	return b.Name("/" + set.Label + "/" + entry.Name)
}
