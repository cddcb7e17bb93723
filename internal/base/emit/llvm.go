// Code generated from rules/schema/llvm.mg. DO NOT EDIT.

package emit

import "github.com/irlog/irlog/facts"

// ModuleTripleRelation describes module_triple.
var ModuleTripleRelation = facts.NewRelation("module_triple", 2)

// ModuleTriple states module_triple(Module,Triple).
func ModuleTriple(b *facts.Builder, module, triple facts.Value) {
	b.Add(ModuleTripleRelation, module, triple)
}

// ModuleProducerRelation describes module_producer.
var ModuleProducerRelation = facts.NewRelation("module_producer", 2)

// ModuleProducer states module_producer(Module,Text).
func ModuleProducer(b *facts.Builder, module, text facts.Value) {
	b.Add(ModuleProducerRelation, module, text)
}

// InstFlagRelation describes inst_flag.
var InstFlagRelation = facts.NewRelation("inst_flag", 2)

// InstFlag states inst_flag(Inst,Flag).
func InstFlag(b *facts.Builder, inst, flag facts.Value) {
	b.Add(InstFlagRelation, inst, flag)
}

// InstPredicateRelation describes inst_predicate.
var InstPredicateRelation = facts.NewRelation("inst_predicate", 2)

// InstPredicate states inst_predicate(Inst,Predicate).
func InstPredicate(b *facts.Builder, inst, predicate facts.Value) {
	b.Add(InstPredicateRelation, inst, predicate)
}

// StatedIRTypeRelation describes stated_ir_type.
var StatedIRTypeRelation = facts.NewRelation("stated_ir_type", 2)

// StatedIRType states stated_ir_type(Inst,IRType).
func StatedIRType(b *facts.Builder, inst, irType facts.Value) {
	b.Add(StatedIRTypeRelation, inst, irType)
}

// GepOffsetRelation describes gep_offset.
var GepOffsetRelation = facts.NewRelation("gep_offset", 2)

// GepOffset states gep_offset(Gep,Bytes).
func GepOffset(b *facts.Builder, gep, bytes facts.Value) {
	b.Add(GepOffsetRelation, gep, bytes)
}

// GepStrideRelation describes gep_stride.
var GepStrideRelation = facts.NewRelation("gep_stride", 3)

// GepStride states gep_stride(Gep,Index,Bytes).
func GepStride(b *facts.Builder, gep, index, bytes facts.Value) {
	b.Add(GepStrideRelation, gep, index, bytes)
}

// AttributeRelation describes attribute.
var AttributeRelation = facts.NewRelation("attribute", 3)

// Attribute states attribute(Subject,Slot,Attribute).
func Attribute(b *facts.Builder, subject, slot, attribute facts.Value) {
	b.Add(AttributeRelation, subject, slot, attribute)
}

// GlobalVariableRelation describes global_variable.
var GlobalVariableRelation = facts.NewRelation("global_variable", 2)

// GlobalVariable states global_variable(Global,IRType).
func GlobalVariable(b *facts.Builder, global, irType facts.Value) {
	b.Add(GlobalVariableRelation, global, irType)
}

// ConstantGlobalRelation describes constant_global.
var ConstantGlobalRelation = facts.NewRelation("constant_global", 1)

// ConstantGlobal states constant_global(Global).
func ConstantGlobal(b *facts.Builder, global facts.Value) {
	b.Add(ConstantGlobalRelation, global)
}

// ConstantWholeRelation describes constant_whole.
var ConstantWholeRelation = facts.NewRelation("constant_whole", 2)

// ConstantWhole states constant_whole(Value,Number).
func ConstantWhole(b *facts.Builder, value, number facts.Value) {
	b.Add(ConstantWholeRelation, value, number)
}

// GlobalInitializerRelation describes global_initializer.
var GlobalInitializerRelation = facts.NewRelation("global_initializer", 2)

// GlobalInitializer states global_initializer(Global,Constant).
func GlobalInitializer(b *facts.Builder, global, constant facts.Value) {
	b.Add(GlobalInitializerRelation, global, constant)
}

// IfuncResolverRelation describes ifunc_resolver.
var IfuncResolverRelation = facts.NewRelation("ifunc_resolver", 2)

// IfuncResolver states ifunc_resolver(IFunc,Resolver).
func IfuncResolver(b *facts.Builder, iFunc, resolver facts.Value) {
	b.Add(IfuncResolverRelation, iFunc, resolver)
}

// AliasOfRelation describes alias_of.
var AliasOfRelation = facts.NewRelation("alias_of", 2)

// AliasOf states alias_of(Alias,Value).
func AliasOf(b *facts.Builder, alias, value facts.Value) {
	b.Add(AliasOfRelation, alias, value)
}

// ConstantStringRelation describes constant_string.
var ConstantStringRelation = facts.NewRelation("constant_string", 2)

// ConstantString states constant_string(Value,Text).
func ConstantString(b *facts.Builder, value, text facts.Value) {
	b.Add(ConstantStringRelation, value, text)
}

// ConstantElementRelation describes constant_element.
var ConstantElementRelation = facts.NewRelation("constant_element", 4)

// ConstantElement states constant_element(Aggregate,Index,Offset,Element).
func ConstantElement(b *facts.Builder, aggregate, index, offset, element facts.Value) {
	b.Add(ConstantElementRelation, aggregate, index, offset, element)
}

// ConstantExpressionRelation describes constant_expression.
var ConstantExpressionRelation = facts.NewRelation("constant_expression", 2)

// ConstantExpression states constant_expression(Value,Opcode).
func ConstantExpression(b *facts.Builder, value, opcode facts.Value) {
	b.Add(ConstantExpressionRelation, value, opcode)
}

// ConstantOperandRelation describes constant_operand.
var ConstantOperandRelation = facts.NewRelation("constant_operand", 3)

// ConstantOperand states constant_operand(Expression,Index,Value).
func ConstantOperand(b *facts.Builder, expression, index, value facts.Value) {
	b.Add(ConstantOperandRelation, expression, index, value)
}

// IntrinsicNameRelation describes intrinsic_name.
var IntrinsicNameRelation = facts.NewRelation("intrinsic_name", 2)

// IntrinsicName states intrinsic_name(Func,Name).
func IntrinsicName(b *facts.Builder, funcValue, name facts.Value) {
	b.Add(IntrinsicNameRelation, funcValue, name)
}

// MetadataAttachmentRelation describes metadata_attachment.
var MetadataAttachmentRelation = facts.NewRelation("metadata_attachment", 3)

// MetadataAttachment states metadata_attachment(Subject,Name,Node).
func MetadataAttachment(b *facts.Builder, subject, name, node facts.Value) {
	b.Add(MetadataAttachmentRelation, subject, name, node)
}

// MetadataFieldRelation describes metadata_field.
var MetadataFieldRelation = facts.NewRelation("metadata_field", 3)

// MetadataField states metadata_field(Node,Index,Field).
func MetadataField(b *facts.Builder, node, index, field facts.Value) {
	b.Add(MetadataFieldRelation, node, index, field)
}
