; Zig lists the sret pointer in the prototype. An array with a dataLocation describes what its variable leads to.
; query: param(F, N, V), known_type(V, T)

define void @listed(ptr sret(i64) %result, ptr %p) !dbg !10 { ; want 0 %result int64_t * | 1 %p uint32_t *
  #dbg_value(ptr %p, !13, !DIExpression(), !14)
  ret void
}

define void @described(ptr %descriptor, ptr %plain) !dbg !20 { ; want 1 %plain uint32_t *
  #dbg_declare(ptr %descriptor, !22, !DIExpression(), !24)
  #dbg_declare(ptr %plain, !23, !DIExpression(), !24)
  ret void
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a", directory: ".")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !DIBasicType(name: "u32", size: 32, encoding: DW_ATE_unsigned)
!4 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !3, size: 64)
!5 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !DIBasicType(name: "i64", size: 64, encoding: DW_ATE_signed), size: 64)
!6 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, elements: !{!DISubrange(count: 4)}, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref))
!10 = distinct !DISubprogram(name: "listed", linkageName: "a.listed", file: !1, type: !DISubroutineType(types: !{null, !5, !4}), spFlags: DISPFlagDefinition, unit: !0)
!13 = !DILocalVariable(name: "p", arg: 1, scope: !10, type: !4)
!14 = !DILocation(line: 1, scope: !10)
!20 = distinct !DISubprogram(name: "described", file: !1, type: !DISubroutineType(types: !{null, !6, !3}), spFlags: DISPFlagDefinition, unit: !0)
!22 = !DILocalVariable(name: "a", arg: 1, scope: !20, type: !6)
!23 = !DILocalVariable(name: "n", arg: 2, scope: !20, type: !3)
!24 = !DILocation(line: 2, scope: !20)
