// Code generated from rules/schema/model.mg. DO NOT EDIT.

package emit

import "github.com/irlog/irlog/facts"

// TypeDefinitionRelation describes type_definition.
var TypeDefinitionRelation = facts.NewRelation("type_definition", 2)

// TypeDefinition states type_definition(Type,Kind).
func TypeDefinition(b *facts.Builder, typeValue, kind facts.Value) {
	b.Add(TypeDefinitionRelation, typeValue, kind)
}

// DefinitionSizeRelation describes definition_size.
var DefinitionSizeRelation = facts.NewRelation("definition_size", 2)

// DefinitionSize states definition_size(Type,Bytes).
func DefinitionSize(b *facts.Builder, typeValue, bytes facts.Value) {
	b.Add(DefinitionSizeRelation, typeValue, bytes)
}

// DefinitionFieldRelation describes definition_field.
var DefinitionFieldRelation = facts.NewRelation("definition_field", 5)

// DefinitionField states definition_field(Type,Index,Offset,Name,FieldType).
func DefinitionField(b *facts.Builder, typeValue, index, offset, name, fieldType facts.Value) {
	b.Add(DefinitionFieldRelation, typeValue, index, offset, name, fieldType)
}

// UnderlyingTypeRelation describes underlying_type.
var UnderlyingTypeRelation = facts.NewRelation("underlying_type", 2)

// UnderlyingType states underlying_type(Type,Underlying).
func UnderlyingType(b *facts.Builder, typeValue, underlying facts.Value) {
	b.Add(UnderlyingTypeRelation, typeValue, underlying)
}

// EnumEntryRelation describes enum_entry.
var EnumEntryRelation = facts.NewRelation("enum_entry", 3)

// EnumEntry states enum_entry(Type,Number,Name).
func EnumEntry(b *facts.Builder, typeValue, number, name facts.Value) {
	b.Add(EnumEntryRelation, typeValue, number, name)
}

// PrototypeArgumentRelation describes prototype_argument.
var PrototypeArgumentRelation = facts.NewRelation("prototype_argument", 4)

// PrototypeArgument states prototype_argument(Prototype,Index,Name,Type).
func PrototypeArgument(b *facts.Builder, prototype, index, name, typeValue facts.Value) {
	b.Add(PrototypeArgumentRelation, prototype, index, name, typeValue)
}

// PrototypeResultRelation describes prototype_result.
var PrototypeResultRelation = facts.NewRelation("prototype_result", 3)

// PrototypeResult states prototype_result(Prototype,Index,Type).
func PrototypeResult(b *facts.Builder, prototype, index, typeValue facts.Value) {
	b.Add(PrototypeResultRelation, prototype, index, typeValue)
}

// PrototypeVariadicRelation describes prototype_variadic.
var PrototypeVariadicRelation = facts.NewRelation("prototype_variadic", 1)

// PrototypeVariadic states prototype_variadic(Prototype).
func PrototypeVariadic(b *facts.Builder, prototype facts.Value) {
	b.Add(PrototypeVariadicRelation, prototype)
}

// PrototypeAbiRelation describes prototype_abi.
var PrototypeAbiRelation = facts.NewRelation("prototype_abi", 2)

// PrototypeAbi states prototype_abi(Prototype,Convention).
func PrototypeAbi(b *facts.Builder, prototype, convention facts.Value) {
	b.Add(PrototypeAbiRelation, prototype, convention)
}

// PrototypeRegisterRelation describes prototype_register.
var PrototypeRegisterRelation = facts.NewRelation("prototype_register", 4)

// PrototypeRegister states prototype_register(Prototype,Role,Index,Register).
func PrototypeRegister(b *facts.Builder, prototype, role, index, register facts.Value) {
	b.Add(PrototypeRegisterRelation, prototype, role, index, register)
}

// ModelArchitectureRelation describes model_architecture.
var ModelArchitectureRelation = facts.NewRelation("model_architecture", 1)

// ModelArchitecture states model_architecture(Architecture).
func ModelArchitecture(b *facts.Builder, architecture facts.Value) {
	b.Add(ModelArchitectureRelation, architecture)
}

// ModelPointerSizeRelation describes model_pointer_size.
var ModelPointerSizeRelation = facts.NewRelation("model_pointer_size", 1)

// ModelPointerSize states model_pointer_size(Bytes).
func ModelPointerSize(b *facts.Builder, bytes facts.Value) {
	b.Add(ModelPointerSizeRelation, bytes)
}

// ModelFunctionRelation describes model_function.
var ModelFunctionRelation = facts.NewRelation("model_function", 2)

// ModelFunction states model_function(Entry,Name).
func ModelFunction(b *facts.Builder, entry, name facts.Value) {
	b.Add(ModelFunctionRelation, entry, name)
}

// ModelPrototypeRelation describes model_prototype.
var ModelPrototypeRelation = facts.NewRelation("model_prototype", 3)

// ModelPrototype states model_prototype(Entry,Name,Prototype).
func ModelPrototype(b *facts.Builder, entry, name, prototype facts.Value) {
	b.Add(ModelPrototypeRelation, entry, name, prototype)
}

// ModelDefaultPrototypeRelation describes model_default_prototype.
var ModelDefaultPrototypeRelation = facts.NewRelation("model_default_prototype", 1)

// ModelDefaultPrototype states model_default_prototype(Prototype).
func ModelDefaultPrototype(b *facts.Builder, prototype facts.Value) {
	b.Add(ModelDefaultPrototypeRelation, prototype)
}

// ModelStackFrameRelation describes model_stack_frame.
var ModelStackFrameRelation = facts.NewRelation("model_stack_frame", 3)

// ModelStackFrame states model_stack_frame(Entry,Name,Type).
func ModelStackFrame(b *facts.Builder, entry, name, typeValue facts.Value) {
	b.Add(ModelStackFrameRelation, entry, name, typeValue)
}

// ModelSegmentRelation describes model_segment.
var ModelSegmentRelation = facts.NewRelation("model_segment", 3)

// ModelSegment states model_segment(Start,Bytes,Name).
func ModelSegment(b *facts.Builder, start, bytes, name facts.Value) {
	b.Add(ModelSegmentRelation, start, bytes, name)
}

// ModelSegmentTypeRelation describes model_segment_type.
var ModelSegmentTypeRelation = facts.NewRelation("model_segment_type", 3)

// ModelSegmentType states model_segment_type(Start,Bytes,Type).
func ModelSegmentType(b *facts.Builder, start, bytes, typeValue facts.Value) {
	b.Add(ModelSegmentTypeRelation, start, bytes, typeValue)
}
