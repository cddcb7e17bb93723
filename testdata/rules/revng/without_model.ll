; Without the model, what needs no definition is still answered.
; query: expected_type(I, N, T)

define i32 @weigh(i64 %c) !revng.tags !0 !revng.function.entry !1 {
  %field = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 %c, i64 8) ; want 1 struct_1 * | 2 number64_t
  %element = call i64 (ptr, i64, ...) @GEPRef(ptr @int32.a, i64 %c, i64 1) ; want 1 int32_t[2]
  %address = call i64 @AddressOf(ptr @uint8.p, i64 %c) ; want 1 uint8_t *
  %r = call i32 @weigh(i64 %c), !revng.prototype !2
  %q = udiv i32 %r, 3 ; want 0 uint32_t | 1 uint32_t
  ret i32 %q
}

@cell = constant [69 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition}\00"
@int32.a = constant [103 x i8] c"{Kind: ArrayType, ElementCount: 2, ElementType: {Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4}}\00"
@uint8.p = constant [106 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: PrimitiveType, PrimitiveKind: Unsigned, Size: 1}}\00"

declare !revng.tags !3 i64 @GEP(ptr, i64, i64, ...)
declare !revng.tags !4 i64 @GEPRef(ptr, i64, ...)
declare !revng.tags !5 i64 @AddressOf(ptr, i64)

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1010:Code_x86_64"}
!2 = !{!"/TypeDefinitions/10-CABIFunctionDefinition"}
!3 = !{!"model-gep", !"is-ref"}
!4 = !{!"model-gep-ref"}
!5 = !{!"address-of"}
