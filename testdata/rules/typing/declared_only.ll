; Without optimisation, debug info does not describe a function that is only declared. All its calls have the type that most uses want.
; query: inst(I, _, /call), type_origin(I, Origin, _, _), value_type(I, T)

define void @f() !dbg !3 {
  %a = call i64 @count() ; want /use uint64_t
  %b = call i64 @count() ; want /use uint64_t
  %c = call i64 @count() ; want /use uint64_t
  %unsigned = udiv i64 %a, %b
  %signed = sdiv i64 %c, 2
  %status = call i32 @ready() ; want /likeliest int32_t
  %ok = icmp ne i32 %status, 0
  %ignored = call i32 @ready() ; want /likeliest int32_t
  ret void
}

declare i64 @count()
declare i32 @ready()

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
