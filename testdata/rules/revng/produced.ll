; What each call is known to produce.
; model: model.yml
; query: produced_type(I, N, T)

@hello = constant [3 x i8] c"hi\00"

define i32 @weigh(i64 %c) !revng.tags !0 !revng.function.entry !1 {
  %scalar = call i32 @weigh(i64 %c), !revng.prototype !11 ; want 0 count
  %dynamic = call i32 @dynamic(i64 %c), !revng.prototype !11 ; want 0 count
  %p = inttoptr i64 %c to ptr
  call void %p(), !revng.prototype !12
  call void %p(), !revng.prototype !13
  %raw = call i64 %p(), !revng.prototype !14 ; want 0 int64_t
  %aggregate = call i64 %p(i64 %c), !revng.prototype !15 ; want 0 cell
  %registers = call <{ i64, i64 }> %p(i64 %c, i64 1, i64 2), !revng.prototype !16 ; want 0 cell * | 1 int64_t
  %same = call <{ i64, i64 }> @parentheses2(<{ i64, i64 }> %registers) ; want 0 cell * | 1 int64_t
  %second = call i64 @Extract(<{ i64, i64 }> %same, i64 1) ; want 0 int64_t
  %past = call i64 @Extract(<{ i64, i64 }> %same, i64 2)
  %variable = call i64 @Extract(<{ i64, i64 }> %same, i64 %c)
  %constant = call i64 @Extract(<{ i64, i64 }> undef, i64 0)
  %parameter = call i64 @parentheses(i64 %c)
  %arguments = call i64 @revng_call_stack_arguments(ptr @pair, i64 8) ; want 0 pair
  %suffixed = call i64 @revng_call_stack_arguments.1(ptr @pair, i64 8) ; want 0 pair
  %void = call i64 @revng_call_stack_arguments(ptr @void, i64 0)
  %address = call i64 @AddressOf(ptr @pair, i64 %arguments) ; want 0 pair *
  %cast = call i64 @Cast(ptr @int32.c.p.c, i64 %c, i1 false) ; want 0 const int32_t *const
  %narrow = call i64 @Var(ptr @cell.a.p32) ; want 0 cell (*__ptr32)[2]
  %segment = call i64 @segment() ; want 0 cell
  %untyped = call i64 @untyped_segment()
  %frame = call i64 @revng_stack_frame.1(i64 8) ; want 0 pair
  %qemu = call { i64, i1 } @qemu() ; want 0 generic64_t | 1 generic8_t
  %short = call i16 @qemu_scalar()
  %copy = call i64 @Copy(i64 %raw)
  %text = call i64 @literal(ptr @hello)
  %other = call i64 @untagged(i64 %c)
  ret i32 %scalar
}

define <{ i64, i64 }> @mix(i64 %rcx, i64 %rdi, i64 %stack) !revng.tags !0 !revng.function.entry !2 {
  %both = call <{ i64, i64 }> @initializer(i64 %rcx, i64 %rdi) ; want 0 cell * | 1 int64_t
  %three = call <{ i64, i64, i64 }> @initializer3(i64 %rcx, i64 %rdi, i64 0)
  ret <{ i64, i64 }> %both
}

; An invoke is never isolated, and every descendant of the tag isolated counts.
define void @tags() !revng.tags !0 !revng.function.entry !3 personality ptr null {
  %a = call i64 @a(), !revng.prototype !14 ; want 0 int64_t
  %b = call i64 @b(), !revng.prototype !14 ; want 0 int64_t
  %c = call i64 @c(), !revng.prototype !14 ; want 0 int64_t
  %d = call i64 @d(), !revng.prototype !14 ; want 0 int64_t
  %e = call i64 @e(), !revng.prototype !14 ; want 0 int64_t
  %f = call i64 @f(), !revng.prototype !14 ; want 0 int64_t
  %unknown = call i64 @unknown(), !revng.prototype !14
  %invoked = invoke i64 @a() to label %done unwind label %failed, !revng.prototype !14
failed:
  %pad = landingpad i64 cleanup
  br label %done
done:
  ret void
}

declare !revng.tags !4 i64 @a()
declare !revng.tags !5 i64 @b()
declare !revng.tags !6 i64 @c()
declare !revng.tags !7 i64 @d()
declare !revng.tags !8 i64 @e()
declare !revng.tags !9 i64 @f()
declare !revng.tags !10 i64 @unknown()

@pair = constant [69 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition}\00"
@void = constant [43 x i8] c"{Kind: PrimitiveType, PrimitiveKind: Void}\00"
@int32.c.p.c = constant [134 x i8] c"{IsConst: true, Kind: PointerType, PointerSize: 8, PointeeType: {IsConst: true, Kind: PrimitiveType, PrimitiveKind: Signed, Size: 4}}\00"
@cell.a.p32 = constant [168 x i8] c"{Kind: PointerType, PointerSize: 4, PointeeType: {Kind: ArrayType, ElementCount: 2, ElementType: {Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition}}}\00"

declare !revng.tags !17 i64 @AddressOf(ptr, i64)
declare !revng.tags !18 i64 @Cast(ptr, i64, i1)
declare !revng.tags !19 i64 @Var(ptr)
declare !revng.tags !20 i64 @Copy(i64)
declare !revng.tags !21 <{ i64, i64 }> @initializer(i64, i64)
declare !revng.tags !21 <{ i64, i64, i64 }> @initializer3(i64, i64, i64)
declare !revng.tags !22 i64 @Extract(<{ i64, i64 }>, i64)
declare !revng.tags !23 i64 @parentheses(i64)
declare !revng.tags !23 <{ i64, i64 }> @parentheses2(<{ i64, i64 }>)
declare !revng.tags !24 i64 @literal(ptr)
declare !revng.tags !25 { i64, i1 } @qemu()
declare !revng.tags !26 i16 @qemu_scalar()
declare !revng.tags !27 i32 @dynamic(i64)
declare i64 @revng_stack_frame.1(i64)
declare i64 @revng_call_stack_arguments(ptr, i64)
declare i64 @revng_call_stack_arguments.1(ptr, i64)
declare i64 @untagged(i64)
declare !revng.tags !28 !revng.unique_id !29 i64 @segment()
declare !revng.tags !28 !revng.unique_id !30 i64 @untyped_segment()

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1010:Code_x86_64"}
!2 = !{!"0x1011:Code_x86_64"}
!3 = !{!"0x1012:Code_x86_64"}
!4 = !{!"isolated"}
!5 = !{!"abi-enforced"}
!6 = !{!"csvs-promoted"}
!7 = !{!"lifting-artifacts-removed"}
!8 = !{!"stack-pointer-promoted"}
!9 = !{!"decompiled"}
!10 = !{!"tag-of-the-future"}
!11 = !{!"/TypeDefinitions/10-CABIFunctionDefinition"}
!12 = !{!"/TypeDefinitions/12-CABIFunctionDefinition"}
!13 = !{!"/TypeDefinitions/16-RawFunctionDefinition"}
!14 = !{!"/TypeDefinitions/14-RawFunctionDefinition"}
!15 = !{!"/TypeDefinitions/13-CABIFunctionDefinition"}
!16 = !{!"/TypeDefinitions/11-RawFunctionDefinition"}
!17 = !{!"address-of"}
!18 = !{!"model-cast"}
!19 = !{!"local-variable"}
!20 = !{!"copy"}
!21 = !{!"struct-initializer"}
!22 = !{!"opaque-extract-value"}
!23 = !{!"parentheses"}
!24 = !{!"string-literal"}
!25 = !{!"qemu", !"helper"}
!26 = !{!"qemu"}
!27 = !{!"dynamic-function"}
!28 = !{!"segment-ref"}
!29 = !{!"8192:Generic64", i64 48}
!30 = !{!"0x1000:Generic64", i64 256}
