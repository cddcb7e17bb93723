; A callee's cast is implicit only beside a cast argument.
; model: model.yml
; query: use_cast(I, N, _, _, Cast)

define i32 @weigh(i64 %c) !revng.tags !0 !revng.function.entry !1 {
  %f = call ptr @VarPtr(ptr @weigher.p)
  %alone = call i32 %f(i64 %c), !revng.prototype !2 ; want 1 /explicit
  %beside_needed = call i32 %f(i64 0), !revng.prototype !2 ; want 0 /explicit | 1 /implicit
  %cast = call i64 @Cast(ptr @cell.p, i64 0, i1 false)
  %beside_written = call i32 %f(i64 %cast), !revng.prototype !2 ; want 1 /implicit
  ret i32 %alone
}

@weigher.p = constant [121 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/15-TypedefDefinition}}\00"
@cell.p = constant [119 x i8] c"{Kind: PointerType, PointerSize: 8, PointeeType: {Kind: DefinedType, Definition: /TypeDefinitions/1-StructDefinition}}\00"

declare !revng.tags !3 i64 @Cast(ptr, i64, i1)
declare !revng.tags !4 ptr @VarPtr(ptr)

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1010:Code_x86_64"}
!2 = !{!"/TypeDefinitions/10-CABIFunctionDefinition"}
!3 = !{!"model-cast"}
!4 = !{!"local-variable"}
