; shapes.c at -O0, with its types erased as a lifter's output has them.
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

define double @weigh(i64 %0, i32 %1) {
  %3 = alloca [8 x i8], align 8
  %4 = alloca [4 x i8], align 4
  store i64 %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load i64, ptr %3, align 8
  %6 = add i64 %5, 8
  %7 = load i32, ptr %4, align 4
  %8 = call double @mean(i64 %6, i32 %7)
  %9 = load i64, ptr %3, align 8
  %10 = add i64 %9, 0
  %11 = inttoptr i64 %10 to ptr
  %12 = load i64, ptr %11, align 8
  %13 = sdiv i64 %12, 7
  %14 = sitofp i64 %13 to double
  %15 = fadd double %8, %14
  %16 = load i64, ptr %3, align 8
  %17 = add i64 %16, 72
  %18 = add i64 %17, 0
  %19 = call i64 @strlen(i64 %18)
  %20 = uitofp i64 %19 to double
  %21 = fadd double %15, %20
  ret double %21
}

define internal double @mean(i64 %0, i32 %1) {
  %3 = alloca [8 x i8], align 8
  %4 = alloca [4 x i8], align 4
  store i64 %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load i64, ptr %3, align 8
  %6 = add i64 %5, 56
  %7 = inttoptr i64 %6 to ptr
  %8 = load double, ptr %7, align 8
  %9 = load i64, ptr %3, align 8
  %10 = add i64 %9, 0
  %11 = inttoptr i64 %10 to ptr
  %12 = load i16, ptr %11, align 8
  %13 = zext i16 %12 to i32
  %14 = sitofp i32 %13 to double
  %15 = fdiv double %8, %14
  %16 = load i64, ptr %3, align 8
  %17 = add i64 %16, 4
  %18 = load i32, ptr %4, align 4
  %19 = sext i32 %18 to i64
  %20 = mul i64 %19, 8
  %21 = add i64 %17, %20
  %22 = call i32 @norm(i64 %21)
  %23 = sitofp i32 %22 to double
  %24 = fadd double %15, %23
  ret double %24
}

declare i64 @strlen(i64)

define internal i32 @norm(i64 %0) {
  %2 = alloca [8 x i8], align 8
  store i64 %0, ptr %2, align 8
  %3 = load i64, ptr %2, align 8
  %4 = add i64 %3, 0
  %5 = inttoptr i64 %4 to ptr
  %6 = load i32, ptr %5, align 4
  %7 = sdiv i32 %6, 2
  %8 = load i64, ptr %2, align 8
  %9 = add i64 %8, 4
  %10 = inttoptr i64 %9 to ptr
  %11 = load i32, ptr %10, align 4
  %12 = sdiv i32 %11, 3
  %13 = add i32 %7, %12
  ret i32 %13
}

