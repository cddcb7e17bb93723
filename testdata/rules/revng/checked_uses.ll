; Which uses are checked, and where a cast is spelt out although C could convert.
; model: model.yml
; query: use_cast(I, N, Actual, Expected, Cast)

@hello = constant [3 x i8] c"hi\00"

define i32 @weigh(i64 %c) !revng.tags !0 !revng.function.entry !1 {
  %s = call i32 @Var32(ptr @int32)
  %u = call i32 @Var32(ptr @count)
  %long = call i64 @Var(ptr @int64)
  %fits = call i32 @weigh(i64 %c), !revng.prototype !3
  %argument = call i32 @weigh(i64 %long), !revng.prototype !3 ; want 0 int64_t cell * /explicit
  %own = inttoptr i64 ptrtoint (ptr @weigh to i64) to ptr
  %right_callee = call i32 %own(i64 %c), !revng.prototype !3
  %p = inttoptr i64 %c to ptr
  %indirect = call i32 %p(i64 %c), !revng.prototype !3 ; want 1 cell * cabifunction_10 * /explicit
  %base = call i64 (ptr, i64, i64, ...) @GEP(ptr @pair, i64 %c, i64 %long, i64 4) ; want 1 cell * pair * /explicit | 2 int64_t number64_t /explicit
  %reference = call i64 (ptr, i64, ...) @GEPRef(ptr @pair, i64 %c, i64 4) ; want 1 cell * pair /explicit
  %not = call i32 @not(i32 %s) ; want 0 int32_t generic32_t /explicit
  %text = call i64 @literal(ptr @hello)
  %arguments = call i64 @revng_call_stack_arguments(ptr @pair, i64 %long)
  %extended = zext i32 %s to i64
  %through_extension = sdiv i64 %extended, %long ; want 0 uint64_t int64_t /explicit
  %quotient = udiv i32 %u, 3 ; want 1 generic32_t uint32_t /implicit
  %less = icmp ult i32 %s, %u ; want 0 int32_t uint32_t /explicit
  %chosen = select i1 %less, i32 %s, i32 %s ; want 0 generic8_t generic32_t /implicit
  ; want 1 int32_t generic32_t /explicit | 2 int32_t generic32_t /explicit
  %generic_by_now = udiv i32 %chosen, %u ; want 0 int32_t uint32_t /implicit
  %small_shift = shl i32 %u, 31 ; want 0 count number32_t /implicit | 1 generic32_t uint32_t /implicit
  %large_shift = shl i32 %u, 32 ; want 0 count number32_t /explicit | 1 generic32_t uint32_t /implicit
  %unchecked = load i32, ptr %p
  switch i32 %u, label %done [ i32 1, label %done ] ; want 0 count number32_t /explicit
done:
  ret i32 %s ; want 0 int32_t count /explicit
}

define <{ i64, i64 }> @mix(i64 %rcx, i64 %rdi, i64 %stack) !revng.tags !0 !revng.function.entry !2 {
  %both = call <{ i64, i64 }> @initializer(i64 %rcx, i64 %rcx) ; want 1 cell * int64_t /explicit
  ret <{ i64, i64 }> %both
}

define i128 @several_in_an_integer(i64 %rcx, i64 %rdi, i64 %stack) !revng.tags !0 !revng.function.entry !2 {
  ret i128 0
}

@int32 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4}\00"
@count = constant [70 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/7-TypedefDefinition}\00"
@int64 = constant [54 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Signed, Size: 8}\00"
@pair = constant [69 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition}\00"

declare !revng.tags !4 i64 @GEP(ptr, i64, i64, ...)
declare !revng.tags !5 i64 @GEPRef(ptr, i64, ...)
declare !revng.tags !6 i64 @Var(ptr)
declare !revng.tags !6 i32 @Var32(ptr)
declare !revng.tags !7 <{ i64, i64 }> @initializer(i64, i64)
declare !revng.tags !8 i32 @not(i32)
declare !revng.tags !9 i64 @literal(ptr)
declare i64 @revng_call_stack_arguments(ptr, i64)

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1010:Code_x86_64"}
!2 = !{!"0x1011:Code_x86_64"}
!3 = !{!"/TypeDefinitions/10-CABIFunctionDefinition"}
!4 = !{!"model-gep", !"is-ref"}
!5 = !{!"model-gep-ref"}
!6 = !{!"local-variable"}
!7 = !{!"struct-initializer"}
!8 = !{!"binary-not"}
!9 = !{!"string-literal"}
