; ModuleID = 'faults.c'
source_filename = "faults.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@__const.label.text = private unnamed_addr constant [8 x i8] c"label\00\00\00", align 1
@commands = internal constant [2 x ptr] [ptr @greet, ptr @run], align 16
@.str = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@.str.1 = private unnamed_addr constant [10 x i8] c"finger %s\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @counter(i32 noundef %start) #0 !dbg !9 {
entry:
  %retval = alloca i32, align 4
  %start.addr = alloca i32, align 4
  %unchecked = alloca ptr, align 8
  %checked = alloca ptr, align 8
  store i32 %start, ptr %start.addr, align 4
  %call = call noalias ptr @malloc(i64 noundef 4) #5, !dbg !12
  store ptr %call, ptr %unchecked, align 8, !dbg !13
  %0 = load i32, ptr %start.addr, align 4, !dbg !14
  %1 = load ptr, ptr %unchecked, align 8, !dbg !15
  store i32 %0, ptr %1, align 4, !dbg !16
  %call1 = call noalias ptr @malloc(i64 noundef 4) #5, !dbg !17
  store ptr %call1, ptr %checked, align 8, !dbg !18
  %2 = load ptr, ptr %checked, align 8, !dbg !19
  %tobool = icmp ne ptr %2, null, !dbg !19
  br i1 %tobool, label %if.end, label %if.then, !dbg !20

if.then:                                          ; preds = %entry
  store i32 0, ptr %retval, align 4, !dbg !21
  br label %return, !dbg !21

if.end:                                           ; preds = %entry
  %3 = load ptr, ptr %unchecked, align 8, !dbg !22
  %4 = load i32, ptr %3, align 4, !dbg !23
  %5 = load ptr, ptr %checked, align 8, !dbg !24
  store i32 %4, ptr %5, align 4, !dbg !25
  %6 = load ptr, ptr %unchecked, align 8, !dbg !26
  call void @free(ptr noundef %6) #6, !dbg !27
  %7 = load ptr, ptr %unchecked, align 8, !dbg !28
  %8 = load i32, ptr %7, align 4, !dbg !29
  %9 = load ptr, ptr %checked, align 8, !dbg !30
  %10 = load i32, ptr %9, align 4, !dbg !31
  %add = add nsw i32 %8, %10, !dbg !32
  store i32 %add, ptr %retval, align 4, !dbg !33
  br label %return, !dbg !33

return:                                           ; preds = %if.end, %if.then
  %11 = load i32, ptr %retval, align 4, !dbg !34
  ret i32 %11, !dbg !34
}

; Function Attrs: nounwind allocsize(0)
declare noalias ptr @malloc(i64 noundef) #1

; Function Attrs: nounwind
declare void @free(ptr noundef) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local ptr @label() #0 !dbg !35 {
entry:
  %text = alloca [8 x i8], align 1
  %start = alloca ptr, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %text, ptr align 1 @__const.label.text, i64 8, i1 false), !dbg !36
  %arraydecay = getelementptr inbounds [8 x i8], ptr %text, i64 0, i64 0, !dbg !37
  store ptr %arraydecay, ptr %start, align 8, !dbg !38
  %0 = load ptr, ptr %start, align 8, !dbg !39
  ret ptr %0, !dbg !40
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias writeonly captures(none), ptr noalias readonly captures(none), i64, i1 immarg) #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @depth(i32 noundef %n) #0 !dbg !41 {
entry:
  %n.addr = alloca i32, align 4
  store i32 %n, ptr %n.addr, align 4
  %0 = load i32, ptr %n.addr, align 4, !dbg !42
  %cmp = icmp sgt i32 %0, 0, !dbg !43
  br i1 %cmp, label %cond.true, label %cond.false, !dbg !42

cond.true:                                        ; preds = %entry
  %1 = load i32, ptr %n.addr, align 4, !dbg !44
  %div = sdiv i32 %1, 2, !dbg !45
  %call = call i32 @depth(i32 noundef %div), !dbg !46
  %add = add nsw i32 %call, 1, !dbg !47
  br label %cond.end, !dbg !42

cond.false:                                       ; preds = %entry
  br label %cond.end, !dbg !42

cond.end:                                         ; preds = %cond.false, %cond.true
  %cond = phi i32 [ %add, %cond.true ], [ 0, %cond.false ], !dbg !42
  ret i32 %cond, !dbg !48
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main(i32 noundef %argc, ptr noundef %argv) #0 !dbg !49 {
entry:
  %argc.addr = alloca i32, align 4
  %argv.addr = alloca ptr, align 8
  store i32 %argc, ptr %argc.addr, align 4
  store ptr %argv, ptr %argv.addr, align 8
  %0 = load i32, ptr %argc.addr, align 4, !dbg !50
  %cmp = icmp sgt i32 %0, 2, !dbg !51
  %conv = zext i1 %cmp to i32, !dbg !51
  %idxprom = sext i32 %conv to i64, !dbg !52
  %arrayidx = getelementptr inbounds [2 x ptr], ptr @commands, i64 0, i64 %idxprom, !dbg !52
  %1 = load ptr, ptr %arrayidx, align 8, !dbg !52
  %2 = load ptr, ptr %argv.addr, align 8, !dbg !53
  %arrayidx1 = getelementptr inbounds ptr, ptr %2, i64 1, !dbg !53
  %3 = load ptr, ptr %arrayidx1, align 8, !dbg !53
  call void %1(ptr noundef %3), !dbg !52
  %4 = load i32, ptr %argc.addr, align 4, !dbg !54
  %call = call i32 @depth(i32 noundef %4), !dbg !55
  %call2 = call i32 @counter(i32 noundef %call), !dbg !56
  %call3 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %call2), !dbg !57
  ret i32 0, !dbg !58
}

declare i32 @printf(ptr noundef, ...) #4

; Function Attrs: noinline nounwind optnone uwtable
define internal void @greet(ptr noundef %name) #0 !dbg !59 {
entry:
  %name.addr = alloca ptr, align 8
  %line = alloca [4096 x i8], align 16
  store ptr %name, ptr %name.addr, align 8
  %arraydecay = getelementptr inbounds [4096 x i8], ptr %line, i64 0, i64 0, !dbg !60
  %0 = load ptr, ptr %name.addr, align 8, !dbg !61
  %call = call ptr @strcpy(ptr noundef %arraydecay, ptr noundef %0) #6, !dbg !62
  %arraydecay1 = getelementptr inbounds [4096 x i8], ptr %line, i64 0, i64 0, !dbg !63
  %call2 = call i32 (ptr, ...) @printf(ptr noundef %arraydecay1), !dbg !64
  ret void, !dbg !65
}

; Function Attrs: noinline nounwind optnone uwtable
define internal void @run(ptr noundef %name) #0 !dbg !66 {
entry:
  %name.addr = alloca ptr, align 8
  %command = alloca [64 x i8], align 16
  store ptr %name, ptr %name.addr, align 8
  %arraydecay = getelementptr inbounds [64 x i8], ptr %command, i64 0, i64 0, !dbg !67
  %0 = load ptr, ptr %name.addr, align 8, !dbg !68
  %call = call i32 (ptr, i64, ptr, ...) @snprintf(ptr noundef %arraydecay, i64 noundef 64, ptr noundef @.str.1, ptr noundef %0) #6, !dbg !69
  %call1 = call i32 @setuid(i32 noundef 1000) #6, !dbg !70
  %arraydecay2 = getelementptr inbounds [64 x i8], ptr %command, i64 0, i64 0, !dbg !71
  %call3 = call i32 @system(ptr noundef %arraydecay2), !dbg !72
  ret void, !dbg !73
}

; Function Attrs: nounwind
declare ptr @strcpy(ptr noundef, ptr noundef) #2

; Function Attrs: nounwind
declare i32 @snprintf(ptr noundef, i64 noundef, ptr noundef, ...) #2

; Function Attrs: nounwind
declare i32 @setuid(i32 noundef) #2

declare i32 @system(ptr noundef) #4

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nounwind allocsize(0) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { nounwind allocsize(0) }
attributes #6 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2, !3, !4, !5, !6, !7, !8}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: LineTablesOnly, splitDebugInlining: false, nameTableKind: None)
!1 = !DIFile(filename: "faults.c", directory: ".", checksumkind: CSK_MD5, checksum: "12b4d06e076fcc1f57a8cde61aa8d249")
!2 = !{i32 7, !"Dwarf Version", i32 5}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 1, !"wchar_size", i32 4}
!5 = !{i32 8, !"PIC Level", i32 2}
!6 = !{i32 7, !"PIE Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 2}
!8 = !{i32 7, !"frame-pointer", i32 2}
!9 = distinct !DISubprogram(name: "counter", scope: !1, file: !1, line: 21, type: !10, scopeLine: 21, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!10 = !DISubroutineType(types: !11)
!11 = !{}
!12 = !DILocation(line: 22, column: 20, scope: !9)
!13 = !DILocation(line: 22, column: 8, scope: !9)
!14 = !DILocation(line: 23, column: 16, scope: !9)
!15 = !DILocation(line: 23, column: 4, scope: !9)
!16 = !DILocation(line: 23, column: 14, scope: !9)
!17 = !DILocation(line: 24, column: 18, scope: !9)
!18 = !DILocation(line: 24, column: 8, scope: !9)
!19 = !DILocation(line: 25, column: 8, scope: !9)
!20 = !DILocation(line: 25, column: 7, scope: !9)
!21 = !DILocation(line: 26, column: 5, scope: !9)
!22 = !DILocation(line: 27, column: 15, scope: !9)
!23 = !DILocation(line: 27, column: 14, scope: !9)
!24 = !DILocation(line: 27, column: 4, scope: !9)
!25 = !DILocation(line: 27, column: 12, scope: !9)
!26 = !DILocation(line: 28, column: 8, scope: !9)
!27 = !DILocation(line: 28, column: 3, scope: !9)
!28 = !DILocation(line: 29, column: 11, scope: !9)
!29 = !DILocation(line: 29, column: 10, scope: !9)
!30 = !DILocation(line: 29, column: 24, scope: !9)
!31 = !DILocation(line: 29, column: 23, scope: !9)
!32 = !DILocation(line: 29, column: 21, scope: !9)
!33 = !DILocation(line: 29, column: 3, scope: !9)
!34 = !DILocation(line: 30, column: 1, scope: !9)
!35 = distinct !DISubprogram(name: "label", scope: !1, file: !1, line: 32, type: !10, scopeLine: 32, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!36 = !DILocation(line: 33, column: 8, scope: !35)
!37 = !DILocation(line: 34, column: 17, scope: !35)
!38 = !DILocation(line: 34, column: 9, scope: !35)
!39 = !DILocation(line: 35, column: 10, scope: !35)
!40 = !DILocation(line: 35, column: 3, scope: !35)
!41 = distinct !DISubprogram(name: "depth", scope: !1, file: !1, line: 38, type: !10, scopeLine: 38, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!42 = !DILocation(line: 38, column: 27, scope: !41)
!43 = !DILocation(line: 38, column: 29, scope: !41)
!44 = !DILocation(line: 38, column: 41, scope: !41)
!45 = !DILocation(line: 38, column: 43, scope: !41)
!46 = !DILocation(line: 38, column: 35, scope: !41)
!47 = !DILocation(line: 38, column: 48, scope: !41)
!48 = !DILocation(line: 38, column: 20, scope: !41)
!49 = distinct !DISubprogram(name: "main", scope: !1, file: !1, line: 42, type: !10, scopeLine: 42, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !0)
!50 = !DILocation(line: 43, column: 12, scope: !49)
!51 = !DILocation(line: 43, column: 17, scope: !49)
!52 = !DILocation(line: 43, column: 3, scope: !49)
!53 = !DILocation(line: 43, column: 22, scope: !49)
!54 = !DILocation(line: 44, column: 32, scope: !49)
!55 = !DILocation(line: 44, column: 26, scope: !49)
!56 = !DILocation(line: 44, column: 18, scope: !49)
!57 = !DILocation(line: 44, column: 3, scope: !49)
!58 = !DILocation(line: 45, column: 1, scope: !49)
!59 = distinct !DISubprogram(name: "greet", scope: !1, file: !1, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!60 = !DILocation(line: 10, column: 10, scope: !59)
!61 = !DILocation(line: 10, column: 16, scope: !59)
!62 = !DILocation(line: 10, column: 3, scope: !59)
!63 = !DILocation(line: 11, column: 10, scope: !59)
!64 = !DILocation(line: 11, column: 3, scope: !59)
!65 = !DILocation(line: 12, column: 1, scope: !59)
!66 = distinct !DISubprogram(name: "run", scope: !1, file: !1, line: 14, type: !10, scopeLine: 14, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!67 = !DILocation(line: 16, column: 12, scope: !66)
!68 = !DILocation(line: 16, column: 50, scope: !66)
!69 = !DILocation(line: 16, column: 3, scope: !66)
!70 = !DILocation(line: 17, column: 3, scope: !66)
!71 = !DILocation(line: 18, column: 10, scope: !66)
!72 = !DILocation(line: 18, column: 3, scope: !66)
!73 = !DILocation(line: 19, column: 1, scope: !66)
