package llvm_test

import "testing"

// withGlobal gives a global the type !0. The type !9 is int.
func withGlobal(nodes string) string {
	return `@g = global i8 0, !dbg !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "g", type: !0), expr: !DIExpression())
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
` + nodes
}

var debugTypes = []struct{ text, want string }{
	{`!0 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !DIDerivedType(tag: DW_TAG_volatile_type, baseType: !9))`, `debug_variable(@g, 0, /address, "g", const int32_t)`},
	{`!0 = !DIDerivedType(tag: DW_TAG_typedef, name: "int32_t", baseType: !DIDerivedType(tag: DW_TAG_typedef, name: "__s32", baseType: !9))`, "!debug_definition(int32_t; debug_underlying(__s32, int32_t)"},
	{`!0 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: null, size: 32)`, `debug_variable(@g, 0, /address, "g", void *__ptr32)`},
	{`!0 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, elements: !{!DISubrange(count: 2), !DISubrange(count: 3)})`, "debug_size(int32_t[2][3], 24)"},
	{`!0 = !DICompositeType(tag: DW_TAG_array_type, baseType: !9, size: 128, flags: DIFlagVector, elements: !{!DISubrange(count: 4)})`, "debug_size(vector<int32_t, 4>, 16)"},
	{`!0 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "e", size: 64, elements: !{!DIEnumerator(name: "top", value: 18446744073709551615, isUnsigned: true)})`,
		`debug_enum_entry(e, -1, "top"); debug_underlying(e, uint64_t)`},
	{`!0 = !DICompositeType(tag: DW_TAG_class_type, name: "c", size: 96, elements: !{!1, !2, !3, !4, !5})
	  !1 = !DIDerivedType(tag: DW_TAG_inheritance, baseType: !DICompositeType(tag: DW_TAG_structure_type, name: "empty", size: 8))
	  !2 = !DIDerivedType(tag: DW_TAG_member, name: "a", baseType: !9, size: 32)
	  !3 = !DIDerivedType(tag: DW_TAG_member, name: "bits", baseType: !9, size: 3, offset: 32, flags: DIFlagPublic | DIFlagBitField)
	  !4 = !DIDerivedType(tag: DW_TAG_member, name: "shared", baseType: !9, flags: DIFlagStaticMember)
	  !5 = !DIDerivedType(tag: DW_TAG_member, name: "b", baseType: !9, size: 32, offset: 64)`,
		`debug_field(c, 0, 0, "a", int32_t); debug_field(c, 1, 8, "b", int32_t); !debug_field(c, 2`},
	{`!0 = !DICompositeType(tag: DW_TAG_structure_type, name: "Option", size: 32, elements: !{!DICompositeType(tag: DW_TAG_variant_part, elements: !{!1, !2})})
	  !1 = !DIDerivedType(tag: DW_TAG_member, name: "None", baseType: !9)
	  !2 = !DIDerivedType(tag: DW_TAG_member, name: "Some", baseType: !9)`, `debug_field(Option, 1, 0, "Some", int32_t)`},
	{`!0 = !DIDerivedType(tag: DW_TAG_typedef, name: "loop", baseType: !0)`, "!debug_variable("},
	{`!0 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !0)`, `debug_variable(@g, 0, /address, "g", void *)`},
	{`!0 = !DICompositeType(tag: DW_TAG_structure_type, name: "s", size: 8, elements: !{!DIDerivedType(tag: DW_TAG_member, baseType: !0)})`, `debug_field(s, 0, 0, "", s)`},
	{`!0 = !DICompositeType(tag: DW_TAG_structure_type, name: "s", size: 8, elements: !{null, !DIDerivedType(tag: DW_TAG_inheritance)})`, "!debug_field("},
}

func TestDebugTypes(t *testing.T) {
	for _, test := range debugTypes {
		t.Run(test.want, func(t *testing.T) { read(t, withGlobal(test.text)).expect(t, test.want) })
	}
}
