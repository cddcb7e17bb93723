// Code generated from rules/schema/program.mg. DO NOT EDIT.

package emit

import "github.com/irlog/irlog/facts"

// ModuleRelation describes module.
var ModuleRelation = facts.NewRelation("module", 3)

// Module states module(Module,Path,Language).
func Module(b *facts.Builder, module, path, language facts.Value) {
	b.Add(ModuleRelation, module, path, language)
}

// ModulePointerSizeRelation describes module_pointer_size.
var ModulePointerSizeRelation = facts.NewRelation("module_pointer_size", 2)

// ModulePointerSize states module_pointer_size(Module,Bytes).
func ModulePointerSize(b *facts.Builder, module, bytes facts.Value) {
	b.Add(ModulePointerSizeRelation, module, bytes)
}

// FunctionRelation describes function.
var FunctionRelation = facts.NewRelation("function", 2)

// Function states function(Func,Name).
func Function(b *facts.Builder, funcValue, name facts.Value) {
	b.Add(FunctionRelation, funcValue, name)
}

// ModuleSymbolRelation describes module_symbol.
var ModuleSymbolRelation = facts.NewRelation("module_symbol", 5)

// ModuleSymbol states module_symbol(Value,Module,Name,Linkage,State).
func ModuleSymbol(b *facts.Builder, value, module, name, linkage, state facts.Value) {
	b.Add(ModuleSymbolRelation, value, module, name, linkage, state)
}

// ParamRelation describes param.
var ParamRelation = facts.NewRelation("param", 3)

// Param states param(Func,Index,Value).
func Param(b *facts.Builder, funcValue, index, value facts.Value) {
	b.Add(ParamRelation, funcValue, index, value)
}

// BasicBlockRelation describes basic_block.
var BasicBlockRelation = facts.NewRelation("basic_block", 3)

// BasicBlock states basic_block(Block,Func,Index).
func BasicBlock(b *facts.Builder, block, funcValue, index facts.Value) {
	b.Add(BasicBlockRelation, block, funcValue, index)
}

// InstRelation describes inst.
var InstRelation = facts.NewRelation("inst", 3)

// Inst states inst(Inst,Func,Opcode).
func Inst(b *facts.Builder, inst, funcValue, opcode facts.Value) {
	b.Add(InstRelation, inst, funcValue, opcode)
}

// InstPositionRelation describes inst_position.
var InstPositionRelation = facts.NewRelation("inst_position", 2)

// InstPosition states inst_position(Inst,Position).
func InstPosition(b *facts.Builder, inst, position facts.Value) {
	b.Add(InstPositionRelation, inst, position)
}

// InstBlockRelation describes inst_block.
var InstBlockRelation = facts.NewRelation("inst_block", 2)

// InstBlock states inst_block(Inst,Block).
func InstBlock(b *facts.Builder, inst, block facts.Value) {
	b.Add(InstBlockRelation, inst, block)
}

// OperandRelation describes operand.
var OperandRelation = facts.NewRelation("operand", 3)

// Operand states operand(Inst,Index,Value).
func Operand(b *facts.Builder, inst, index, value facts.Value) {
	b.Add(OperandRelation, inst, index, value)
}

// SuccessorRelation describes successor.
var SuccessorRelation = facts.NewRelation("successor", 3)

// Successor states successor(Inst,Index,Block).
func Successor(b *facts.Builder, inst, index, block facts.Value) {
	b.Add(SuccessorRelation, inst, index, block)
}

// PhiBlockRelation describes phi_block.
var PhiBlockRelation = facts.NewRelation("phi_block", 3)

// PhiBlock states phi_block(Inst,Index,Block).
func PhiBlock(b *facts.Builder, inst, index, block facts.Value) {
	b.Add(PhiBlockRelation, inst, index, block)
}

// CallSiteRelation describes call_site.
var CallSiteRelation = facts.NewRelation("call_site", 4)

// CallSite states call_site(Inst,Callee,First,Count).
func CallSite(b *facts.Builder, inst, callee, first, count facts.Value) {
	b.Add(CallSiteRelation, inst, callee, first, count)
}

// ValueTextRelation describes value_text.
var ValueTextRelation = facts.NewRelation("value_text", 2)

// ValueText states value_text(Value,Text).
func ValueText(b *facts.Builder, value, text facts.Value) {
	b.Add(ValueTextRelation, value, text)
}

// ConstantKindRelation describes constant_kind.
var ConstantKindRelation = facts.NewRelation("constant_kind", 2)

// ConstantKind states constant_kind(Value,Kind).
func ConstantKind(b *facts.Builder, value, kind facts.Value) {
	b.Add(ConstantKindRelation, value, kind)
}

// ConstantIntRelation describes constant_int.
var ConstantIntRelation = facts.NewRelation("constant_int", 2)

// ConstantInt states constant_int(Value,Number).
func ConstantInt(b *facts.Builder, value, number facts.Value) {
	b.Add(ConstantIntRelation, value, number)
}

// SourceLocationRelation describes source_location.
var SourceLocationRelation = facts.NewRelation("source_location", 4)

// SourceLocation states source_location(Inst,File,Line,Column).
func SourceLocation(b *facts.Builder, inst, file, line, column facts.Value) {
	b.Add(SourceLocationRelation, inst, file, line, column)
}

// InlineDepthRelation describes inline_depth.
var InlineDepthRelation = facts.NewRelation("inline_depth", 2)

// InlineDepth states inline_depth(Inst,Depth).
func InlineDepth(b *facts.Builder, inst, depth facts.Value) {
	b.Add(InlineDepthRelation, inst, depth)
}

// SourceDirectoryRelation describes source_directory.
var SourceDirectoryRelation = facts.NewRelation("source_directory", 3)

// SourceDirectory states source_directory(Func,File,Directory).
func SourceDirectory(b *facts.Builder, funcValue, file, directory facts.Value) {
	b.Add(SourceDirectoryRelation, funcValue, file, directory)
}

// SourceChecksumRelation describes source_checksum.
var SourceChecksumRelation = facts.NewRelation("source_checksum", 3)

// SourceChecksum states source_checksum(Func,File,Checksum).
func SourceChecksum(b *facts.Builder, funcValue, file, checksum facts.Value) {
	b.Add(SourceChecksumRelation, funcValue, file, checksum)
}

// InstAddressRelation describes inst_address.
var InstAddressRelation = facts.NewRelation("inst_address", 2)

// InstAddress states inst_address(Inst,Address).
func InstAddress(b *facts.Builder, inst, address facts.Value) {
	b.Add(InstAddressRelation, inst, address)
}

// InstLineRelation describes inst_line.
var InstLineRelation = facts.NewRelation("inst_line", 2)

// InstLine states inst_line(Inst,Line).
func InstLine(b *facts.Builder, inst, line facts.Value) {
	b.Add(InstLineRelation, inst, line)
}
