// Code generated from rules/schema/debug.mg. DO NOT EDIT.

package emit

import "github.com/irlog/irlog/facts"

// DebugTypeRelation describes debug_type.
var DebugTypeRelation = facts.NewRelation("debug_type", 2)

// DebugType states debug_type(Type,Form).
func DebugType(b *facts.Builder, typeValue, form facts.Value) {
	b.Add(DebugTypeRelation, typeValue, form)
}

// DebugSizeRelation describes debug_size.
var DebugSizeRelation = facts.NewRelation("debug_size", 2)

// DebugSize states debug_size(Type,Bytes).
func DebugSize(b *facts.Builder, typeValue, bytes facts.Value) {
	b.Add(DebugSizeRelation, typeValue, bytes)
}

// DebugDefinitionRelation describes debug_definition.
var DebugDefinitionRelation = facts.NewRelation("debug_definition", 4)

// DebugDefinition states debug_definition(Type,Kind,Outline,State).
func DebugDefinition(b *facts.Builder, typeValue, kind, outline, state facts.Value) {
	b.Add(DebugDefinitionRelation, typeValue, kind, outline, state)
}

// DebugFieldRelation describes debug_field.
var DebugFieldRelation = facts.NewRelation("debug_field", 5)

// DebugField states debug_field(Type,Index,Offset,Name,FieldType).
func DebugField(b *facts.Builder, typeValue, index, offset, name, fieldType facts.Value) {
	b.Add(DebugFieldRelation, typeValue, index, offset, name, fieldType)
}

// DebugBitFieldRelation describes debug_bit_field.
var DebugBitFieldRelation = facts.NewRelation("debug_bit_field", 5)

// DebugBitField states debug_bit_field(Type,First,Bits,Name,FieldType).
func DebugBitField(b *facts.Builder, typeValue, first, bits, name, fieldType facts.Value) {
	b.Add(DebugBitFieldRelation, typeValue, first, bits, name, fieldType)
}

// DebugUnderlyingRelation describes debug_underlying.
var DebugUnderlyingRelation = facts.NewRelation("debug_underlying", 2)

// DebugUnderlying states debug_underlying(Type,Underlying).
func DebugUnderlying(b *facts.Builder, typeValue, underlying facts.Value) {
	b.Add(DebugUnderlyingRelation, typeValue, underlying)
}

// DebugEnumEntryRelation describes debug_enum_entry.
var DebugEnumEntryRelation = facts.NewRelation("debug_enum_entry", 3)

// DebugEnumEntry states debug_enum_entry(Type,Number,Name).
func DebugEnumEntry(b *facts.Builder, typeValue, number, name facts.Value) {
	b.Add(DebugEnumEntryRelation, typeValue, number, name)
}

// DebugArgumentRelation describes debug_argument.
var DebugArgumentRelation = facts.NewRelation("debug_argument", 3)

// DebugArgument states debug_argument(Prototype,Index,Type).
func DebugArgument(b *facts.Builder, prototype, index, typeValue facts.Value) {
	b.Add(DebugArgumentRelation, prototype, index, typeValue)
}

// DebugResultRelation describes debug_result.
var DebugResultRelation = facts.NewRelation("debug_result", 2)

// DebugResult states debug_result(Prototype,Type).
func DebugResult(b *facts.Builder, prototype, typeValue facts.Value) {
	b.Add(DebugResultRelation, prototype, typeValue)
}

// DebugArityRelation describes debug_arity.
var DebugArityRelation = facts.NewRelation("debug_arity", 3)

// DebugArity states debug_arity(Prototype,Count,Rest).
func DebugArity(b *facts.Builder, prototype, count, rest facts.Value) {
	b.Add(DebugArityRelation, prototype, count, rest)
}

// DebugFunctionRelation describes debug_function.
var DebugFunctionRelation = facts.NewRelation("debug_function", 3)

// DebugFunction states debug_function(Func,Prototype,Convention).
func DebugFunction(b *facts.Builder, funcValue, prototype, convention facts.Value) {
	b.Add(DebugFunctionRelation, funcValue, prototype, convention)
}

// DebugVariableRelation describes debug_variable.
var DebugVariableRelation = facts.NewRelation("debug_variable", 5)

// DebugVariable states debug_variable(Value,Order,Role,Name,Type).
func DebugVariable(b *facts.Builder, value, order, role, name, typeValue facts.Value) {
	b.Add(DebugVariableRelation, value, order, role, name, typeValue)
}

// DebugParameterRelation describes debug_parameter.
var DebugParameterRelation = facts.NewRelation("debug_parameter", 4)

// DebugParameter states debug_parameter(Func,Index,Role,Value).
func DebugParameter(b *facts.Builder, funcValue, index, role, value facts.Value) {
	b.Add(DebugParameterRelation, funcValue, index, role, value)
}
