// Code generated from rules/schema/spirv.mg. DO NOT EDIT.

package emit

import "github.com/irlog/irlog/facts"

// SpirvVersionRelation describes spirv_version.
var SpirvVersionRelation = facts.NewRelation("spirv_version", 3)

// SpirvVersion states spirv_version(Module,Major,Minor).
func SpirvVersion(b *facts.Builder, module, major, minor facts.Value) {
	b.Add(SpirvVersionRelation, module, major, minor)
}

// SpirvGeneratorRelation describes spirv_generator.
var SpirvGeneratorRelation = facts.NewRelation("spirv_generator", 4)

// SpirvGenerator states spirv_generator(Module,Id,Tool,Version).
func SpirvGenerator(b *facts.Builder, module, id, tool, version facts.Value) {
	b.Add(SpirvGeneratorRelation, module, id, tool, version)
}

// SpirvCapabilityRelation describes spirv_capability.
var SpirvCapabilityRelation = facts.NewRelation("spirv_capability", 2)

// SpirvCapability states spirv_capability(Module,Capability).
func SpirvCapability(b *facts.Builder, module, capability facts.Value) {
	b.Add(SpirvCapabilityRelation, module, capability)
}

// SpirvExtensionRelation describes spirv_extension.
var SpirvExtensionRelation = facts.NewRelation("spirv_extension", 2)

// SpirvExtension states spirv_extension(Module,Name).
func SpirvExtension(b *facts.Builder, module, name facts.Value) {
	b.Add(SpirvExtensionRelation, module, name)
}

// SpirvMemoryModelRelation describes spirv_memory_model.
var SpirvMemoryModelRelation = facts.NewRelation("spirv_memory_model", 3)

// SpirvMemoryModel states spirv_memory_model(Module,Addressing,Memory).
func SpirvMemoryModel(b *facts.Builder, module, addressing, memory facts.Value) {
	b.Add(SpirvMemoryModelRelation, module, addressing, memory)
}

// SpirvEntryPointRelation describes spirv_entry_point.
var SpirvEntryPointRelation = facts.NewRelation("spirv_entry_point", 3)

// SpirvEntryPoint states spirv_entry_point(Func,Model,Name).
func SpirvEntryPoint(b *facts.Builder, funcValue, model, name facts.Value) {
	b.Add(SpirvEntryPointRelation, funcValue, model, name)
}

// SpirvInterfaceRelation describes spirv_interface.
var SpirvInterfaceRelation = facts.NewRelation("spirv_interface", 2)

// SpirvInterface states spirv_interface(Func,Variable).
func SpirvInterface(b *facts.Builder, funcValue, variable facts.Value) {
	b.Add(SpirvInterfaceRelation, funcValue, variable)
}

// SpirvIdRelation describes spirv_id.
var SpirvIdRelation = facts.NewRelation("spirv_id", 2)

// SpirvId states spirv_id(Value,Id).
func SpirvId(b *facts.Builder, value, id facts.Value) {
	b.Add(SpirvIdRelation, value, id)
}

// SpirvNameRelation describes spirv_name.
var SpirvNameRelation = facts.NewRelation("spirv_name", 2)

// SpirvName states spirv_name(Value,Name).
func SpirvName(b *facts.Builder, value, name facts.Value) {
	b.Add(SpirvNameRelation, value, name)
}

// SpirvMemberNameRelation describes spirv_member_name.
var SpirvMemberNameRelation = facts.NewRelation("spirv_member_name", 3)

// SpirvMemberName states spirv_member_name(IRType,Index,Name).
func SpirvMemberName(b *facts.Builder, irType, index, name facts.Value) {
	b.Add(SpirvMemberNameRelation, irType, index, name)
}

// SpirvTypeRelation describes spirv_type.
var SpirvTypeRelation = facts.NewRelation("spirv_type", 2)

// SpirvType states spirv_type(IRType,Inst).
func SpirvType(b *facts.Builder, irType, inst facts.Value) {
	b.Add(SpirvTypeRelation, irType, inst)
}

// SpirvSignednessRelation describes spirv_signedness.
var SpirvSignednessRelation = facts.NewRelation("spirv_signedness", 2)

// SpirvSignedness states spirv_signedness(IRType,Sign).
func SpirvSignedness(b *facts.Builder, irType, sign facts.Value) {
	b.Add(SpirvSignednessRelation, irType, sign)
}

// SpirvStorageClassRelation describes spirv_storage_class.
var SpirvStorageClassRelation = facts.NewRelation("spirv_storage_class", 2)

// SpirvStorageClass states spirv_storage_class(IRType,Class).
func SpirvStorageClass(b *facts.Builder, irType, class facts.Value) {
	b.Add(SpirvStorageClassRelation, irType, class)
}

// SpirvResultTypeRelation describes spirv_result_type.
var SpirvResultTypeRelation = facts.NewRelation("spirv_result_type", 2)

// SpirvResultType states spirv_result_type(Value,IRType).
func SpirvResultType(b *facts.Builder, value, irType facts.Value) {
	b.Add(SpirvResultTypeRelation, value, irType)
}

// SpirvOperationRelation describes spirv_operation.
var SpirvOperationRelation = facts.NewRelation("spirv_operation", 3)

// SpirvOperation states spirv_operation(Inst,Operation,First).
func SpirvOperation(b *facts.Builder, inst, operation, first facts.Value) {
	b.Add(SpirvOperationRelation, inst, operation, first)
}

// SpirvUnknownOpcodeRelation describes spirv_unknown_opcode.
var SpirvUnknownOpcodeRelation = facts.NewRelation("spirv_unknown_opcode", 3)

// SpirvUnknownOpcode states spirv_unknown_opcode(Inst,Module,Number).
func SpirvUnknownOpcode(b *facts.Builder, inst, module, number facts.Value) {
	b.Add(SpirvUnknownOpcodeRelation, inst, module, number)
}

// SpirvReferenceRelation describes spirv_reference.
var SpirvReferenceRelation = facts.NewRelation("spirv_reference", 4)

// SpirvReference states spirv_reference(Inst,Index,Kind,Target).
func SpirvReference(b *facts.Builder, inst, index, kind, target facts.Value) {
	b.Add(SpirvReferenceRelation, inst, index, kind, target)
}

// SpirvLiteralRelation describes spirv_literal.
var SpirvLiteralRelation = facts.NewRelation("spirv_literal", 4)

// SpirvLiteral states spirv_literal(Inst,Index,Kind,Literal).
func SpirvLiteral(b *facts.Builder, inst, index, kind, literal facts.Value) {
	b.Add(SpirvLiteralRelation, inst, index, kind, literal)
}

// SpirvFlagRelation describes spirv_flag.
var SpirvFlagRelation = facts.NewRelation("spirv_flag", 3)

// SpirvFlag states spirv_flag(Inst,Index,Flag).
func SpirvFlag(b *facts.Builder, inst, index, flag facts.Value) {
	b.Add(SpirvFlagRelation, inst, index, flag)
}
