; ModuleID = 'packet.c'
source_filename = "packet.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable
define dso_local range(i32 -1, 1) i32 @store(ptr noundef writeonly captures(none) %p, ptr noundef readonly captures(none) %data, i32 noundef %length) local_unnamed_addr #0 !dbg !13 {
entry:
    #dbg_value(ptr %p, !32, !DIExpression(), !35)
    #dbg_value(ptr %data, !33, !DIExpression(), !35)
    #dbg_value(i32 %length, !34, !DIExpression(), !35)
  %cmp = icmp sgt i32 %length, 64, !dbg !36
  br i1 %cmp, label %return, label %if.end, !dbg !38

if.end:                                           ; preds = %entry
  %payload = getelementptr inbounds nuw i8, ptr %p, i64 12, !dbg !39
  %conv = sext i32 %length to i64, !dbg !40
  tail call void @llvm.memcpy.p0.p0.i64(ptr nonnull align 4 %payload, ptr align 1 %data, i64 %conv, i1 false), !dbg !41
  store i32 %length, ptr %p, align 4, !dbg !42, !tbaa !43
  br label %return, !dbg !45

return:                                           ; preds = %entry, %if.end
  %retval.0 = phi i32 [ 0, %if.end ], [ -1, %entry ], !dbg !35
  ret i32 %retval.0, !dbg !46
}

; Function Attrs: mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define dso_local i32 @mean(ptr noundef readonly captures(none) %p) local_unnamed_addr #2 !dbg !47 {
entry:
    #dbg_value(ptr %p, !53, !DIExpression(), !54)
  %total = getelementptr inbounds nuw i8, ptr %p, i64 8, !dbg !55
  %0 = load i32, ptr %total, align 4, !dbg !55, !tbaa !56
  %samples = getelementptr inbounds nuw i8, ptr %p, i64 4, !dbg !57
  %1 = load i32, ptr %samples, align 4, !dbg !57, !tbaa !58
  %div = udiv i32 %0, %1, !dbg !59
  ret i32 %div, !dbg !60
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define dso_local i32 @blocks(ptr noundef readonly captures(none) %p, i32 noundef %size) local_unnamed_addr #2 !dbg !61 {
entry:
    #dbg_value(ptr %p, !65, !DIExpression(), !67)
    #dbg_value(i32 %size, !66, !DIExpression(), !67)
  %cmp = icmp eq i32 %size, 0, !dbg !68
  br i1 %cmp, label %return, label %if.end, !dbg !70

if.end:                                           ; preds = %entry
  %0 = load i32, ptr %p, align 4, !dbg !71, !tbaa !43
  %div = sdiv i32 %0, %size, !dbg !72
  br label %return, !dbg !73

return:                                           ; preds = %entry, %if.end
  %retval.0 = phi i32 [ %div, %if.end ], [ 0, %entry ], !dbg !67
  ret i32 %retval.0, !dbg !74
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local noundef range(i32 0, 42949673) i32 @percent(i32 noundef %part) local_unnamed_addr #3 !dbg !75 {
entry:
    #dbg_value(i32 %part, !79, !DIExpression(), !80)
  %div = udiv i32 %part, 100, !dbg !81
  ret i32 %div, !dbg !82
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}
!llvm.errno.tbaa = !{!9}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "packet.c", directory: ".", checksumkind: CSK_MD5, checksum: "da8230ee4e0175bebc17c53034051c0c")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !11, i64 0}
!11 = !{!"omnipotent char", !12, i64 0}
!12 = !{!"Simple C/C++ TBAA"}
!13 = distinct !DISubprogram(name: "store", scope: !1, file: !1, line: 13, type: !14, scopeLine: 13, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !31, keyInstructions: true)
!14 = !DISubroutineType(types: !15)
!15 = !{!16, !17, !29, !16}
!16 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!17 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !18, size: 64)
!18 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "packet", file: !1, line: 6, size: 608, elements: !19)
!19 = !{!20, !21, !23, !24}
!20 = !DIDerivedType(tag: DW_TAG_member, name: "length", scope: !18, file: !1, line: 7, baseType: !16, size: 32)
!21 = !DIDerivedType(tag: DW_TAG_member, name: "samples", scope: !18, file: !1, line: 8, baseType: !22, size: 32, offset: 32)
!22 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!23 = !DIDerivedType(tag: DW_TAG_member, name: "total", scope: !18, file: !1, line: 9, baseType: !22, size: 32, offset: 64)
!24 = !DIDerivedType(tag: DW_TAG_member, name: "payload", scope: !18, file: !1, line: 10, baseType: !25, size: 512, offset: 96)
!25 = !DICompositeType(tag: DW_TAG_array_type, baseType: !26, size: 512, elements: !27)
!26 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!27 = !{!28}
!28 = !DISubrange(count: 64)
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !30, size: 64)
!30 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !26)
!31 = !{!32, !33, !34}
!32 = !DILocalVariable(name: "p", arg: 1, scope: !13, file: !1, line: 13, type: !17)
!33 = !DILocalVariable(name: "data", arg: 2, scope: !13, file: !1, line: 13, type: !29)
!34 = !DILocalVariable(name: "length", arg: 3, scope: !13, file: !1, line: 13, type: !16)
!35 = !DILocation(line: 0, scope: !13)
!36 = !DILocation(line: 14, column: 14, scope: !37, atomGroup: 1, atomRank: 2)
!37 = distinct !DILexicalBlock(scope: !13, file: !1, line: 14, column: 7)
!38 = !DILocation(line: 14, column: 14, scope: !37, atomGroup: 1, atomRank: 1)
!39 = !DILocation(line: 16, column: 13, scope: !13)
!40 = !DILocation(line: 16, column: 28, scope: !13)
!41 = !DILocation(line: 16, column: 3, scope: !13, atomGroup: 3, atomRank: 1)
!42 = !DILocation(line: 17, column: 13, scope: !13, atomGroup: 4, atomRank: 1)
!43 = !{!44, !10, i64 0}
!44 = !{!"packet", !10, i64 0, !10, i64 4, !10, i64 8, !11, i64 12}
!45 = !DILocation(line: 18, column: 3, scope: !13, atomGroup: 5, atomRank: 1)
!46 = !DILocation(line: 19, column: 1, scope: !13, atomGroup: 6, atomRank: 1)
!47 = distinct !DISubprogram(name: "mean", scope: !1, file: !1, line: 21, type: !48, scopeLine: 21, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !52, keyInstructions: true)
!48 = !DISubroutineType(types: !49)
!49 = !{!22, !50}
!50 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !51, size: 64)
!51 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !18)
!52 = !{!53}
!53 = !DILocalVariable(name: "p", arg: 1, scope: !47, file: !1, line: 21, type: !50)
!54 = !DILocation(line: 0, scope: !47)
!55 = !DILocation(line: 22, column: 13, scope: !47)
!56 = !{!44, !10, i64 8}
!57 = !DILocation(line: 22, column: 24, scope: !47)
!58 = !{!44, !10, i64 4}
!59 = !DILocation(line: 22, column: 19, scope: !47, atomGroup: 1, atomRank: 2)
!60 = !DILocation(line: 22, column: 3, scope: !47, atomGroup: 1, atomRank: 1)
!61 = distinct !DISubprogram(name: "blocks", scope: !1, file: !1, line: 25, type: !62, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !64, keyInstructions: true)
!62 = !DISubroutineType(types: !63)
!63 = !{!16, !50, !16}
!64 = !{!65, !66}
!65 = !DILocalVariable(name: "p", arg: 1, scope: !61, file: !1, line: 25, type: !50)
!66 = !DILocalVariable(name: "size", arg: 2, scope: !61, file: !1, line: 25, type: !16)
!67 = !DILocation(line: 0, scope: !61)
!68 = !DILocation(line: 26, column: 12, scope: !69, atomGroup: 1, atomRank: 2)
!69 = distinct !DILexicalBlock(scope: !61, file: !1, line: 26, column: 7)
!70 = !DILocation(line: 26, column: 12, scope: !69, atomGroup: 1, atomRank: 1)
!71 = !DILocation(line: 28, column: 13, scope: !61)
!72 = !DILocation(line: 28, column: 20, scope: !61, atomGroup: 3, atomRank: 2)
!73 = !DILocation(line: 28, column: 3, scope: !61, atomGroup: 3, atomRank: 1)
!74 = !DILocation(line: 29, column: 1, scope: !61, atomGroup: 4, atomRank: 1)
!75 = distinct !DISubprogram(name: "percent", scope: !1, file: !1, line: 31, type: !76, scopeLine: 31, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !78, keyInstructions: true)
!76 = !DISubroutineType(types: !77)
!77 = !{!22, !22}
!78 = !{!79}
!79 = !DILocalVariable(name: "part", arg: 1, scope: !75, file: !1, line: 31, type: !22)
!80 = !DILocation(line: 0, scope: !75)
!81 = !DILocation(line: 32, column: 15, scope: !75, atomGroup: 1, atomRank: 2)
!82 = !DILocation(line: 32, column: 3, scope: !75, atomGroup: 1, atomRank: 1)
