// Code generated from rules/schema/spirv_grammar.mg. DO NOT EDIT.

package emit

import "github.com/irlog/irlog/facts"

// SpirvGrammarOpcodeRelation describes spirv_grammar_opcode.
var SpirvGrammarOpcodeRelation = facts.NewRelation("spirv_grammar_opcode", 2)

// SpirvGrammarOpcode states spirv_grammar_opcode(Opcode,Number).
func SpirvGrammarOpcode(b *facts.Builder, opcode, number facts.Value) {
	b.Add(SpirvGrammarOpcodeRelation, opcode, number)
}

// SpirvGrammarExtendedRelation describes spirv_grammar_extended.
var SpirvGrammarExtendedRelation = facts.NewRelation("spirv_grammar_extended", 3)

// SpirvGrammarExtended states spirv_grammar_extended(Operation,Set,Number).
func SpirvGrammarExtended(b *facts.Builder, operation, set, number facts.Value) {
	b.Add(SpirvGrammarExtendedRelation, operation, set, number)
}

// SpirvGrammarAliasRelation describes spirv_grammar_alias.
var SpirvGrammarAliasRelation = facts.NewRelation("spirv_grammar_alias", 2)

// SpirvGrammarAlias states spirv_grammar_alias(Opcode,Alias).
func SpirvGrammarAlias(b *facts.Builder, opcode, alias facts.Value) {
	b.Add(SpirvGrammarAliasRelation, opcode, alias)
}

// SpirvGrammarResultRelation describes spirv_grammar_result.
var SpirvGrammarResultRelation = facts.NewRelation("spirv_grammar_result", 2)

// SpirvGrammarResult states spirv_grammar_result(Opcode,Part).
func SpirvGrammarResult(b *facts.Builder, opcode, part facts.Value) {
	b.Add(SpirvGrammarResultRelation, opcode, part)
}

// SpirvGrammarOperandRelation describes spirv_grammar_operand.
var SpirvGrammarOperandRelation = facts.NewRelation("spirv_grammar_operand", 4)

// SpirvGrammarOperand states spirv_grammar_operand(Operation,Index,Kind,Quantifier).
func SpirvGrammarOperand(b *facts.Builder, operation, index, kind, quantifier facts.Value) {
	b.Add(SpirvGrammarOperandRelation, operation, index, kind, quantifier)
}

// SpirvGrammarCapabilityRelation describes spirv_grammar_capability.
var SpirvGrammarCapabilityRelation = facts.NewRelation("spirv_grammar_capability", 2)

// SpirvGrammarCapability states spirv_grammar_capability(Operation,Capability).
func SpirvGrammarCapability(b *facts.Builder, operation, capability facts.Value) {
	b.Add(SpirvGrammarCapabilityRelation, operation, capability)
}

// SpirvGrammarEnumerantRelation describes spirv_grammar_enumerant.
var SpirvGrammarEnumerantRelation = facts.NewRelation("spirv_grammar_enumerant", 3)

// SpirvGrammarEnumerant states spirv_grammar_enumerant(Kind,Name,Number).
func SpirvGrammarEnumerant(b *facts.Builder, kind, name, number facts.Value) {
	b.Add(SpirvGrammarEnumerantRelation, kind, name, number)
}
