// Code generated from rules/schema/ir_types.mg. DO NOT EDIT.

package emit

import "github.com/irlog/irlog/facts"

// IRTypeRelation describes ir_type.
var IRTypeRelation = facts.NewRelation("ir_type", 3)

// IRType states ir_type(IRType,Module,Kind).
func IRType(b *facts.Builder, irType, module, kind facts.Value) {
	b.Add(IRTypeRelation, irType, module, kind)
}

// IRTypeTextRelation describes ir_type_text.
var IRTypeTextRelation = facts.NewRelation("ir_type_text", 2)

// IRTypeText states ir_type_text(IRType,Text).
func IRTypeText(b *facts.Builder, irType, text facts.Value) {
	b.Add(IRTypeTextRelation, irType, text)
}

// IRTypeBitsRelation describes ir_type_bits.
var IRTypeBitsRelation = facts.NewRelation("ir_type_bits", 2)

// IRTypeBits states ir_type_bits(IRType,Bits).
func IRTypeBits(b *facts.Builder, irType, bits facts.Value) {
	b.Add(IRTypeBitsRelation, irType, bits)
}

// IRTypeSizeRelation describes ir_type_size.
var IRTypeSizeRelation = facts.NewRelation("ir_type_size", 2)

// IRTypeSize states ir_type_size(IRType,Bytes).
func IRTypeSize(b *facts.Builder, irType, bytes facts.Value) {
	b.Add(IRTypeSizeRelation, irType, bytes)
}

// IRTypeElementRelation describes ir_type_element.
var IRTypeElementRelation = facts.NewRelation("ir_type_element", 2)

// IRTypeElement states ir_type_element(IRType,Element).
func IRTypeElement(b *facts.Builder, irType, element facts.Value) {
	b.Add(IRTypeElementRelation, irType, element)
}

// IRTypeCountRelation describes ir_type_count.
var IRTypeCountRelation = facts.NewRelation("ir_type_count", 2)

// IRTypeCount states ir_type_count(IRType,Count).
func IRTypeCount(b *facts.Builder, irType, count facts.Value) {
	b.Add(IRTypeCountRelation, irType, count)
}

// IRTypePartRelation describes ir_type_part.
var IRTypePartRelation = facts.NewRelation("ir_type_part", 3)

// IRTypePart states ir_type_part(IRType,Index,Part).
func IRTypePart(b *facts.Builder, irType, index, part facts.Value) {
	b.Add(IRTypePartRelation, irType, index, part)
}

// IRTypeOffsetRelation describes ir_type_offset.
var IRTypeOffsetRelation = facts.NewRelation("ir_type_offset", 3)

// IRTypeOffset states ir_type_offset(IRType,Index,Bytes).
func IRTypeOffset(b *facts.Builder, irType, index, bytes facts.Value) {
	b.Add(IRTypeOffsetRelation, irType, index, bytes)
}

// IRTypeFlagRelation describes ir_type_flag.
var IRTypeFlagRelation = facts.NewRelation("ir_type_flag", 2)

// IRTypeFlag states ir_type_flag(IRType,Flag).
func IRTypeFlag(b *facts.Builder, irType, flag facts.Value) {
	b.Add(IRTypeFlagRelation, irType, flag)
}

// ValueIRTypeRelation describes value_ir_type.
var ValueIRTypeRelation = facts.NewRelation("value_ir_type", 2)

// ValueIRType states value_ir_type(Value,IRType).
func ValueIRType(b *facts.Builder, value, irType facts.Value) {
	b.Add(ValueIRTypeRelation, value, irType)
}

// FunctionIRTypeRelation describes function_ir_type.
var FunctionIRTypeRelation = facts.NewRelation("function_ir_type", 2)

// FunctionIRType states function_ir_type(Func,IRType).
func FunctionIRType(b *facts.Builder, funcValue, irType facts.Value) {
	b.Add(FunctionIRTypeRelation, funcValue, irType)
}
