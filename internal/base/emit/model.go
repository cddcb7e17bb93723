// Code generated from rules/schema/model.mg. DO NOT EDIT.

package emit

import "github.com/irlog/irlog/facts"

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

// ModelDefinitionRelation describes model_definition.
var ModelDefinitionRelation = facts.NewRelation("model_definition", 2)

// ModelDefinition states model_definition(Type,Kind).
func ModelDefinition(b *facts.Builder, typeValue, kind facts.Value) {
	b.Add(ModelDefinitionRelation, typeValue, kind)
}

// ModelSizeRelation describes model_size.
var ModelSizeRelation = facts.NewRelation("model_size", 2)

// ModelSize states model_size(Type,Bytes).
func ModelSize(b *facts.Builder, typeValue, bytes facts.Value) {
	b.Add(ModelSizeRelation, typeValue, bytes)
}

// ModelFieldRelation describes model_field.
var ModelFieldRelation = facts.NewRelation("model_field", 5)

// ModelField states model_field(Type,Index,Offset,Name,FieldType).
func ModelField(b *facts.Builder, typeValue, index, offset, name, fieldType facts.Value) {
	b.Add(ModelFieldRelation, typeValue, index, offset, name, fieldType)
}

// ModelUnderlyingRelation describes model_underlying.
var ModelUnderlyingRelation = facts.NewRelation("model_underlying", 2)

// ModelUnderlying states model_underlying(Type,Underlying).
func ModelUnderlying(b *facts.Builder, typeValue, underlying facts.Value) {
	b.Add(ModelUnderlyingRelation, typeValue, underlying)
}

// ModelEnumEntryRelation describes model_enum_entry.
var ModelEnumEntryRelation = facts.NewRelation("model_enum_entry", 3)

// ModelEnumEntry states model_enum_entry(Type,Number,Name).
func ModelEnumEntry(b *facts.Builder, typeValue, number, name facts.Value) {
	b.Add(ModelEnumEntryRelation, typeValue, number, name)
}

// ModelArgumentRelation describes model_argument.
var ModelArgumentRelation = facts.NewRelation("model_argument", 4)

// ModelArgument states model_argument(Prototype,Index,Name,Type).
func ModelArgument(b *facts.Builder, prototype, index, name, typeValue facts.Value) {
	b.Add(ModelArgumentRelation, prototype, index, name, typeValue)
}

// ModelResultRelation describes model_result.
var ModelResultRelation = facts.NewRelation("model_result", 3)

// ModelResult states model_result(Prototype,Index,Type).
func ModelResult(b *facts.Builder, prototype, index, typeValue facts.Value) {
	b.Add(ModelResultRelation, prototype, index, typeValue)
}

// ModelSourceRelation describes model_source.
var ModelSourceRelation = facts.NewRelation("model_source", 1)

// ModelSource states model_source(Text).
func ModelSource(b *facts.Builder, text facts.Value) {
	b.Add(ModelSourceRelation, text)
}
