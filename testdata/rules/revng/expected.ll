; What calls and returns expect. Operand numbers count the callee last.
; model: model.yml
; query: expected_type(I, N, T)

@hello = constant [3 x i8] c"hi\00"

define i32 @weigh(i64 %c) !revng.tags !0 !revng.function.entry !1 {
  %direct = call i32 @weigh(i64 %c) [ "bundle"(i64 %c) ], !revng.prototype !6 ; want 0 cell * | 1 cabifunction_10 *
  %extra = call i32 null(i64 %c, i64 %c), !revng.prototype !6 ; want 0 cell * | 2 cabifunction_10 *
  %raw = call <{ i64, i64 }> @mix(i64 %c, i64 1, i64 2), !revng.prototype !7 ; want 0 cell * | 1 int64_t | 2 pair | 3 rawfunction_11 *
  %aggregate = call i64 @make(i64 %c), !revng.prototype !8 ; want 0 pair | 1 cabifunction_13 *
  %by_name = call i32 @weigh(i64 %c) ; want 0 cell * | 1 cabifunction_10 *
  %no_prototype = call i64 @make(i64 %c)
  %dangling = call i32 @weigh(i64 %c), !revng.prototype !9
  %text = call i64 @literal(ptr @hello) ; want 0 const int8_t * | 1 const int8_t *
  %address = call i64 @AddressOf(ptr @pair, i64 %c) ; want 1 pair
  %field = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 0, i64 8) ; want 1 cell *
  %stepped = call i64 (ptr, i64, i64, ...) @GEP(ptr @cell, i64 %c, i64 %c, i64 16, i32 %direct) ; want 1 cell * | 2 number64_t | 4 number32_t
  %widths = call i64 (ptr, i64, ...) @GEPRef(ptr @int8.a.a.a.a, i64 %c, i1 undef, i24 undef, i12 undef, ptr null) ; want 1 int8_t[2][2][2][2] | 2 number8_t | 3 number64_t
  %arguments = call i64 @revng_call_stack_arguments(ptr @pair, i64 8) ; want 0 pair | 1 pair
  %suffixed = call i64 @revng_call_stack_arguments.1(ptr @pair, i64 8)
  %not = call i32 @not(i32 %direct) ; want 0 generic32_t
  %cast = call i64 @Cast(ptr @int64, i64 %c, i1 false)
  %copy = call i64 @Copy(i64 %c)
  %same = call i64 @parentheses(i64 %c)
  call void @Assign(i64 %c, i64 %field)
  ret i32 %direct ; want 0 count
}

define <{ i64, i64 }> @mix(i64 %rcx, i64 %rdi, i64 %stack) !revng.tags !0 !revng.function.entry !2 {
  %both = call <{ i64, i64 }> @initializer(i64 %rcx, i64 %rdi) ; want 0 cell * | 1 int64_t
  %three = call <{ i64, i64, i64 }> @initializer3(i64 %rcx, i64 %rdi, i64 0)
  ret <{ i64, i64 }> %both ; want 0 {cell *, int64_t}
}

define i64 @default_prototype_is_void() !revng.tags !0 !revng.function.entry !3 {
  ret i64 0
}

define i64 @make(i64 %pair) !revng.tags !0 !revng.function.entry !4 {
  ret i64 %pair ; want 0 cell
}

define i64 @not_in_the_model() !revng.tags !0 !revng.function.entry !5 {
  ret i64 0
}

@pair = constant [69 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition}\00"
@cell = constant [69 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition}\00"
@int8.a.a.a.a = constant [250 x i8] c"{Kind: ArrayType, ElementCount: 2, ElementType: {Kind: ArrayType, ElementCount: 2, ElementType: {Kind: ArrayType, ElementCount: 2, ElementType: {Kind: ArrayType, ElementCount: 2, ElementType: {Kind: PrimitiveType, PrimitiveKind: Signed, Size: 1}}}}}\00"
@int64 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 8}\00"

declare !revng.tags !10 i64 @GEP(ptr, i64, i64, ...)
declare !revng.tags !11 i64 @GEPRef(ptr, i64, ...)
declare !revng.tags !12 i64 @AddressOf(ptr, i64)
declare !revng.tags !13 i64 @Cast(ptr, i64, i1)
declare !revng.tags !14 void @Assign(i64, i64)
declare !revng.tags !15 i64 @Copy(i64)
declare !revng.tags !16 <{ i64, i64 }> @initializer(i64, i64)
declare !revng.tags !16 <{ i64, i64, i64 }> @initializer3(i64, i64, i64)
declare !revng.tags !17 i64 @parentheses(i64)
declare !revng.tags !18 i32 @not(i32)
declare !revng.tags !19 i64 @literal(ptr)
declare i64 @revng_call_stack_arguments(ptr, i64)
declare i64 @revng_call_stack_arguments.1(ptr, i64)

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1010:Code_x86_64"}
!2 = !{!"0x1011:Code_x86_64"}
!3 = !{!"0x1012:Code_x86_64"}
!4 = !{!"0x1013:Code_x86_64"}
!5 = !{!"0x10ff:Code_x86_64"}
!6 = !{!"/TypeDefinitions/10-CABIFunctionDefinition"}
!7 = !{!"/TypeDefinitions/11-RawFunctionDefinition"}
!8 = !{!"/TypeDefinitions/13-CABIFunctionDefinition"}
!9 = !{!"/TypeDefinitions/99-CABIFunctionDefinition"}
!10 = !{!"model-gep", !"is-ref"}
!11 = !{!"model-gep-ref"}
!12 = !{!"address-of"}
!13 = !{!"model-cast"}
!14 = !{!"assign"}
!15 = !{!"copy"}
!16 = !{!"struct-initializer"}
!17 = !{!"parentheses"}
!18 = !{!"binary-not"}
!19 = !{!"string-literal"}
