; ModuleID = 'llvm14.c'
source_filename = "llvm14.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

%struct.cell = type { %struct.cell*, i16, [3 x i64] }

@hook = dso_local local_unnamed_addr global i32 (i8*, ...)* @printf, align 8, !dbg !0
@pool = internal global [2 x %struct.cell] [%struct.cell { %struct.cell* bitcast (i8* getelementptr (i8, i8* bitcast ([2 x %struct.cell]* @pool to i8*), i64 40) to %struct.cell*), i16 1, [3 x i64] [i64 1, i64 -2, i64 3] }, %struct.cell zeroinitializer], align 16, !dbg !13
@.str = private unnamed_addr constant [5 x i8] c"%ld\0A\00", align 1
@.str.1 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

; Function Attrs: nofree nounwind
declare noundef i32 @printf(i8* nocapture noundef readonly, ...) #0

; Function Attrs: uwtable
define dso_local i64 @sum(%struct.cell* noundef readonly %0, i32 noundef %1, i8 noundef signext %2) local_unnamed_addr #1 !dbg !42 {
  call void @llvm.dbg.value(metadata %struct.cell* %0, metadata !47, metadata !DIExpression()), !dbg !51
  call void @llvm.dbg.value(metadata i32 %1, metadata !48, metadata !DIExpression()), !dbg !51
  call void @llvm.dbg.value(metadata i8 %2, metadata !49, metadata !DIExpression()), !dbg !51
  call void @llvm.dbg.value(metadata i64 0, metadata !50, metadata !DIExpression()), !dbg !51
  %4 = icmp eq %struct.cell* %0, null, !dbg !52
  %5 = select i1 %4, %struct.cell* getelementptr inbounds ([2 x %struct.cell], [2 x %struct.cell]* @pool, i64 0, i64 0), %struct.cell* %0, !dbg !52
  call void @llvm.dbg.value(metadata %struct.cell* %5, metadata !47, metadata !DIExpression()), !dbg !51
  call void @llvm.dbg.value(metadata i64 0, metadata !50, metadata !DIExpression()), !dbg !51
  %6 = zext i32 %1 to i64
  %7 = sext i8 %2 to i64
  br label %8, !dbg !54

8:                                                ; preds = %3, %23
  %9 = phi i64 [ 0, %3 ], [ %24, %23 ]
  %10 = phi %struct.cell* [ %5, %3 ], [ %26, %23 ]
  call void @llvm.dbg.value(metadata i64 %9, metadata !50, metadata !DIExpression()), !dbg !51
  call void @llvm.dbg.value(metadata %struct.cell* %10, metadata !47, metadata !DIExpression()), !dbg !51
  %11 = getelementptr inbounds %struct.cell, %struct.cell* %10, i64 0, i32 1, !dbg !55
  %12 = load i16, i16* %11, align 8, !dbg !55, !tbaa !57
  switch i16 %12, label %23 [
    i16 1, label %13
    i16 7, label %18
    i16 9, label %20
  ], !dbg !63

13:                                               ; preds = %8
  %14 = getelementptr inbounds %struct.cell, %struct.cell* %10, i64 0, i32 2, i64 %6, !dbg !64
  %15 = load i64, i64* %14, align 8, !dbg !64, !tbaa !66
  %16 = sdiv i64 %15, %7, !dbg !68
  %17 = add nsw i64 %16, %9, !dbg !69
  call void @llvm.dbg.value(metadata i64 %17, metadata !50, metadata !DIExpression()), !dbg !51
  br label %23, !dbg !70

18:                                               ; preds = %8
  %19 = ashr i64 %9, 2, !dbg !71
  call void @llvm.dbg.value(metadata i64 %19, metadata !50, metadata !DIExpression()), !dbg !51
  br label %23, !dbg !72

20:                                               ; preds = %8
  %21 = load i32 (i8*, ...)*, i32 (i8*, ...)** @hook, align 8, !dbg !73, !tbaa !74
  %22 = call i32 (i8*, ...) %21(i8* noundef getelementptr inbounds ([5 x i8], [5 x i8]* @.str, i64 0, i64 0), i64 noundef %9), !dbg !73
  br label %23, !dbg !75

23:                                               ; preds = %13, %18, %20, %8
  %24 = phi i64 [ %9, %8 ], [ %9, %20 ], [ %19, %18 ], [ %17, %13 ], !dbg !51
  call void @llvm.dbg.value(metadata i64 %24, metadata !50, metadata !DIExpression()), !dbg !51
  %25 = getelementptr inbounds %struct.cell, %struct.cell* %10, i64 0, i32 0, !dbg !76
  %26 = load %struct.cell*, %struct.cell** %25, align 8, !dbg !76, !tbaa !77
  call void @llvm.dbg.value(metadata %struct.cell* %26, metadata !47, metadata !DIExpression()), !dbg !51
  %27 = icmp eq %struct.cell* %26, null, !dbg !54
  br i1 %27, label %28, label %8, !dbg !54, !llvm.loop !78

28:                                               ; preds = %23
  ret i64 %24, !dbg !82
}

; Function Attrs: argmemonly mustprogress nofree nosync nounwind willreturn
declare void @llvm.lifetime.start.p0i8(i64 immarg, i8* nocapture) #2

; Function Attrs: argmemonly mustprogress nofree nosync nounwind willreturn
declare void @llvm.lifetime.end.p0i8(i64 immarg, i8* nocapture) #2

; Function Attrs: mustprogress nofree norecurse nosync nounwind readnone uwtable willreturn
define dso_local <4 x float> @scale(<4 x float> noundef %0, double noundef %1) local_unnamed_addr #3 !dbg !83 {
  call void @llvm.dbg.value(metadata <4 x float> %0, metadata !92, metadata !DIExpression()), !dbg !94
  call void @llvm.dbg.value(metadata double %1, metadata !93, metadata !DIExpression()), !dbg !94
  %3 = fcmp ogt double %1, 1.000000e-01, !dbg !95
  %4 = fptrunc double %1 to float, !dbg !96
  %5 = insertelement <4 x float> poison, float %4, i64 0, !dbg !96
  %6 = shufflevector <4 x float> %5, <4 x float> poison, <4 x i32> zeroinitializer, !dbg !96
  %7 = fmul <4 x float> %6, %0, !dbg !96
  %8 = fneg <4 x float> %0, !dbg !96
  %9 = select i1 %3, <4 x float> %7, <4 x float> %8, !dbg !96
  ret <4 x float> %9, !dbg !97
}

; Function Attrs: uwtable
define dso_local i32 @count(i32* nocapture noundef %0) local_unnamed_addr #1 personality i8* bitcast (i32 (...)* @__gcc_personality_v0 to i8*) !dbg !98 {
  %2 = alloca i32, align 4
  call void @llvm.dbg.value(metadata i32* %0, metadata !103, metadata !DIExpression()), !dbg !106
  %3 = bitcast i32* %2 to i8*, !dbg !107
  call void @llvm.lifetime.start.p0i8(i64 4, i8* nonnull %3) #6, !dbg !107
  call void @llvm.dbg.value(metadata i32 1, metadata !104, metadata !DIExpression()), !dbg !106
  store i32 1, i32* %2, align 4, !dbg !108, !tbaa !109
  %4 = atomicrmw add i32* %0, i32 1 seq_cst, align 4, !dbg !111
  call void @llvm.dbg.value(metadata i32 %4, metadata !105, metadata !DIExpression()), !dbg !106
  call void asm sideeffect "nop", "~{dirflag},~{fpsr},~{flags}"() #6, !dbg !112, !srcloc !113
  %5 = load i32 (i8*, ...)*, i32 (i8*, ...)** @hook, align 8, !dbg !114, !tbaa !74
  %6 = invoke i32 (i8*, ...) %5(i8* noundef getelementptr inbounds ([1 x i8], [1 x i8]* @.str.1, i64 0, i64 0))
          to label %7 unwind label %10, !dbg !114

7:                                                ; preds = %1
  %8 = cmpxchg i32* %0, i32 %4, i32 %6 seq_cst seq_cst, align 4, !dbg !115
  %9 = extractvalue { i32, i1 } %8, 0, !dbg !115
  call void @llvm.dbg.value(metadata i32* %2, metadata !104, metadata !DIExpression(DW_OP_deref)), !dbg !106
  call void @release(i32* noundef nonnull %2), !dbg !116
  call void @llvm.lifetime.end.p0i8(i64 4, i8* nonnull %3) #6, !dbg !116
  ret i32 %9, !dbg !116

10:                                               ; preds = %1
  %11 = landingpad { i8*, i32 }
          cleanup, !dbg !116
  invoke void @release(i32* noundef nonnull %2)
          to label %12 unwind label %13, !dbg !116

12:                                               ; preds = %10
  call void @llvm.lifetime.end.p0i8(i64 4, i8* nonnull %3) #6, !dbg !116
  resume { i8*, i32 } %11, !dbg !116

13:                                               ; preds = %10
  %14 = landingpad { i8*, i32 }
          catch i8* null, !dbg !116
  call void @abort() #7, !dbg !116
  unreachable, !dbg !116
}

declare void @release(i32* noundef) local_unnamed_addr #4

declare i32 @__gcc_personality_v0(...)

declare void @abort() local_unnamed_addr

; Function Attrs: nofree nosync nounwind readnone speculatable willreturn
declare void @llvm.dbg.value(metadata, metadata, metadata) #5

attributes #0 = { nofree nounwind "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { uwtable "frame-pointer"="none" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { argmemonly mustprogress nofree nosync nounwind willreturn }
attributes #3 = { mustprogress nofree norecurse nosync nounwind readnone uwtable willreturn "frame-pointer"="none" "min-legal-vector-width"="128" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #4 = { "frame-pointer"="none" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nofree nosync nounwind readnone speculatable willreturn }
attributes #6 = { nounwind }
attributes #7 = { noreturn nounwind }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!36, !37, !38, !39, !40, !41}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "hook", scope: !2, file: !3, line: 10, type: !29, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, retainedTypes: !10, globals: !12, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "llvm14.c", directory: ".", checksumkind: CSK_MD5, checksum: "ddfa7d16fd57b6a8e51aef358d298461")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "mode", file: !3, line: 5, baseType: !6, size: 32, elements: !7)
!6 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!7 = !{!8, !9}
!8 = !DIEnumerator(name: "OFF", value: 0)
!9 = !DIEnumerator(name: "ON", value: 1)
!10 = !{!11, !6}
!11 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
!12 = !{!0, !13}
!13 = !DIGlobalVariableExpression(var: !14, expr: !DIExpression())
!14 = distinct !DIGlobalVariable(name: "pool", scope: !2, file: !3, line: 9, type: !15, isLocal: true, isDefinition: true)
!15 = !DICompositeType(tag: DW_TAG_array_type, baseType: !16, size: 640, elements: !27)
!16 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "cell", file: !3, line: 4, size: 320, elements: !17)
!17 = !{!18, !20, !22}
!18 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !16, file: !3, line: 4, baseType: !19, size: 64)
!19 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!20 = !DIDerivedType(tag: DW_TAG_member, name: "size", scope: !16, file: !3, line: 4, baseType: !21, size: 16, offset: 64)
!21 = !DIBasicType(name: "unsigned short", size: 16, encoding: DW_ATE_unsigned)
!22 = !DIDerivedType(tag: DW_TAG_member, name: "values", scope: !16, file: !3, line: 4, baseType: !23, size: 192, offset: 128)
!23 = !DICompositeType(tag: DW_TAG_array_type, baseType: !24, size: 192, elements: !25)
!24 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!25 = !{!26}
!26 = !DISubrange(count: 3)
!27 = !{!28}
!28 = !DISubrange(count: 2)
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !30, size: 64)
!30 = !DISubroutineType(types: !31)
!31 = !{!32, !33, null}
!32 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!33 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !34, size: 64)
!34 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !35)
!35 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!36 = !{i32 7, !"Dwarf Version", i32 5}
!37 = !{i32 2, !"Debug Info Version", i32 3}
!38 = !{i32 1, !"wchar_size", i32 4}
!39 = !{i32 7, !"PIC Level", i32 2}
!40 = !{i32 7, !"PIE Level", i32 2}
!41 = !{i32 7, !"uwtable", i32 1}
!42 = distinct !DISubprogram(name: "sum", scope: !3, file: !3, line: 12, type: !43, scopeLine: 12, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !46)
!43 = !DISubroutineType(types: !44)
!44 = !{!24, !19, !5, !45}
!45 = !DIBasicType(name: "signed char", size: 8, encoding: DW_ATE_signed_char)
!46 = !{!47, !48, !49, !50}
!47 = !DILocalVariable(name: "c", arg: 1, scope: !42, file: !3, line: 12, type: !19)
!48 = !DILocalVariable(name: "m", arg: 2, scope: !42, file: !3, line: 12, type: !5)
!49 = !DILocalVariable(name: "step", arg: 3, scope: !42, file: !3, line: 12, type: !45)
!50 = !DILocalVariable(name: "total", scope: !42, file: !3, line: 13, type: !24)
!51 = !DILocation(line: 0, scope: !42)
!52 = !DILocation(line: 14, column: 12, scope: !53)
!53 = distinct !DILexicalBlock(scope: !42, file: !3, line: 14, column: 3)
!54 = !DILocation(line: 14, column: 3, scope: !53)
!55 = !DILocation(line: 15, column: 16, scope: !56)
!56 = distinct !DILexicalBlock(scope: !53, file: !3, line: 14, column: 3)
!57 = !{!58, !62, i64 8}
!58 = !{!"cell", !59, i64 0, !62, i64 8, !60, i64 16}
!59 = !{!"any pointer", !60, i64 0}
!60 = !{!"omnipotent char", !61, i64 0}
!61 = !{!"Simple C/C++ TBAA"}
!62 = !{!"short", !60, i64 0}
!63 = !DILocation(line: 15, column: 5, scope: !56)
!64 = !DILocation(line: 16, column: 22, scope: !65)
!65 = distinct !DILexicalBlock(scope: !56, file: !3, line: 15, column: 22)
!66 = !{!67, !67, i64 0}
!67 = !{!"long", !60, i64 0}
!68 = !DILocation(line: 16, column: 35, scope: !65)
!69 = !DILocation(line: 16, column: 19, scope: !65)
!70 = !DILocation(line: 16, column: 43, scope: !65)
!71 = !DILocation(line: 17, column: 19, scope: !65)
!72 = !DILocation(line: 17, column: 26, scope: !65)
!73 = !DILocation(line: 18, column: 13, scope: !65)
!74 = !{!59, !59, i64 0}
!75 = !DILocation(line: 18, column: 35, scope: !65)
!76 = !DILocation(line: 14, column: 36, scope: !56)
!77 = !{!58, !59, i64 0}
!78 = distinct !{!78, !54, !79, !80, !81}
!79 = !DILocation(line: 19, column: 5, scope: !53)
!80 = !{!"llvm.loop.mustprogress"}
!81 = !{!"llvm.loop.unroll.disable"}
!82 = !DILocation(line: 20, column: 3, scope: !42)
!83 = distinct !DISubprogram(name: "scale", scope: !3, file: !3, line: 23, type: !84, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !91)
!84 = !DISubroutineType(types: !85)
!85 = !{!86, !86, !90}
!86 = !DIDerivedType(tag: DW_TAG_typedef, name: "lanes", file: !3, line: 3, baseType: !87)
!87 = !DICompositeType(tag: DW_TAG_array_type, baseType: !11, size: 128, flags: DIFlagVector, elements: !88)
!88 = !{!89}
!89 = !DISubrange(count: 4)
!90 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!91 = !{!92, !93}
!92 = !DILocalVariable(name: "v", arg: 1, scope: !83, file: !3, line: 23, type: !86)
!93 = !DILocalVariable(name: "by", arg: 2, scope: !83, file: !3, line: 23, type: !90)
!94 = !DILocation(line: 0, scope: !83)
!95 = !DILocation(line: 23, column: 45, scope: !83)
!96 = !DILocation(line: 23, column: 42, scope: !83)
!97 = !DILocation(line: 23, column: 35, scope: !83)
!98 = distinct !DISubprogram(name: "count", scope: !3, file: !3, line: 25, type: !99, scopeLine: 25, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !2, retainedNodes: !102)
!99 = !DISubroutineType(types: !100)
!100 = !{!6, !101}
!101 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64)
!102 = !{!103, !104, !105}
!103 = !DILocalVariable(name: "p", arg: 1, scope: !98, file: !3, line: 25, type: !101)
!104 = !DILocalVariable(name: "guard", scope: !98, file: !3, line: 26, type: !32)
!105 = !DILocalVariable(name: "old", scope: !98, file: !3, line: 27, type: !6)
!106 = !DILocation(line: 0, scope: !98)
!107 = !DILocation(line: 26, column: 3, scope: !98)
!108 = !DILocation(line: 26, column: 7, scope: !98)
!109 = !{!110, !110, i64 0}
!110 = !{!"int", !60, i64 0}
!111 = !DILocation(line: 27, column: 18, scope: !98)
!112 = !DILocation(line: 28, column: 3, scope: !98)
!113 = !{i64 948}
!114 = !DILocation(line: 29, column: 56, scope: !98)
!115 = !DILocation(line: 29, column: 10, scope: !98)
!116 = !DILocation(line: 30, column: 1, scope: !98)
