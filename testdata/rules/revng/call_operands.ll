; A callee has its call's prototype, and the constants of the stack-arguments marker are skipped.
; model: model.yml
; query: inst(I, _, /call), operand(I, N, V), value_type(V, T)

define i32 @weigh(i64 %c) !revng.tags !0 !revng.function.entry !1 {
  %r = call i32 @dynamic(i64 %c), !revng.prototype !2 ; want 0 %c cell * | 1 @dynamic cabifunction_10 *
  %a = call i64 @revng_call_stack_arguments(ptr @pair, i64 8)
  ret i32 %r
}

@pair = constant [69 x i8] c"{Kind: DefinedType, Definition: /TypeDefinitions/3-StructDefinition}\00"

declare !revng.tags !3 i32 @dynamic(i64)
declare i64 @revng_call_stack_arguments(ptr, i64)

!0 = !{!"stack-accesses-segregated"}
!1 = !{!"0x1010:Code_x86_64"}
!2 = !{!"/TypeDefinitions/10-CABIFunctionDefinition"}
!3 = !{!"dynamic-function"}
