; A lifted function in the shape of rev.ng's IR. Its model is weigh.yml.
@cell = linkonce_odr constant [93 x i8] c"---\0AKind:            DefinedType\0ADefinition:      \22/TypeDefinitions/1-StructDefinition\22\0A...\0A\00"
declare !revng.tags !2 i64 @ModelGEP_ret_i64_baseptr_i64(ptr, i64, i64, ...)
declare !revng.tags !3 i32 @Copy(i64)

define i32 @local_weigh(i64 %c) !revng.tags !0 !revng.function.entry !1 {
  %f = call i64 (ptr, i64, i64, ...) @ModelGEP_ret_i64_baseptr_i64(ptr @cell, i64 %c, i64 0, i64 8)
  %w = call i32 @Copy(i64 %f)
  %r = call i32 @local_weigh(i64 %c), !revng.prototype !4
  %q = udiv i32 %w, %r
  ret i32 %q
}
!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1000:Code_x86_64"}
!2 = !{!"model-gep", !"is-ref"}
!3 = !{!"copy", !"uniqued-by-prototype"}
!4 = !{!"/TypeDefinitions/2-CABIFunctionDefinition"}
