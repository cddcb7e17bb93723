; rules: seen.mg
; query: seen(I, Low, High)
; Here see has a body, so that it changes nothing. A function with a stack slot is unoptimised, and its types count.

%node = type { i8, i8, ptr }

@sizes = internal constant [3 x i32] [i32 53, i32 97, i32 193]
@bytes = internal constant [3 x i8] c"\01\08\04"
@mode = internal global i8 2
@shared = global i8 2

declare i64 @read(i32, ptr, i64)
declare i64 @strlen(ptr)
declare void @unknown()

define void @see(i8 %n) {
  ret void
}

define void @see64(i64 %n) {
  ret void
}

define internal void @set_first(ptr %given) {
  %spill = alloca ptr
  store ptr %given, ptr %spill
  %p = load ptr, ptr %spill
  %first = getelementptr %node, ptr %p, i32 0, i32 0
  store i8 -1, ptr %first
  store i8 7, ptr @mode
  ret void
}

define void @member(ptr %given, ptr %q) {
  %spill = alloca ptr
  store ptr %given, ptr %spill
  %p = load ptr, ptr %spill
  %link = getelementptr %node, ptr %p, i32 0, i32 2
  %next = load ptr, ptr %link
  %address = getelementptr %node, ptr %next, i32 0, i32 1
  %tested = load i8, ptr %address
  %fine = icmp ult i8 %tested, 10
  br i1 %fine, label %yes, label %no
yes:
  %other = getelementptr %node, ptr %q, i32 0, i32 0
  store i8 -1, ptr %other
  call void @set_first(ptr %q)
  %same = load ptr, ptr %link
  %again = getelementptr %node, ptr %same, i32 0, i32 1
  %kept = load i8, ptr %again
  call void @see(i8 %kept) ; want 0 9
  store i8 -1, ptr %q
  %lost = load i8, ptr %again
  call void @see(i8 %lost) ; want -128 127
  ret void
no:
  ret void
}

define void @local() {
entry:
  %n = alloca i8
  call i64 @read(i32 0, ptr %n, i64 1)
  %tested = load i8, ptr %n
  %negative = icmp slt i8 %tested, 0
  br i1 %negative, label %clamp, label %use
clamp:
  store i8 0, ptr %n
  br label %use
use:
  call void @unknown()
  %kept = load i8, ptr %n
  call void @see(i8 %kept) ; want 0 127
  call i64 @read(i32 0, ptr %n, i64 1)
  %stale = load i8, ptr %n
  call void @see(i8 %stale) ; want -128 127
  ret void
}

define void @length(ptr %s) {
  %tested = call i64 @strlen(ptr %s)
  %fine = icmp ult i64 %tested, 256
  br i1 %fine, label %yes, label %no
yes:
  %again = call i64 @strlen(ptr %s)
  call void @see64(i64 %again) ; want 0 255
  ret void
no:
  ret void
}

define void @globals(i64 %i) {
  %size = getelementptr i32, ptr @sizes, i64 %i
  %a = load i32, ptr %size
  %wide = sext i32 %a to i64
  call void @see64(i64 %wide) ; want 53 193
  %byte = getelementptr i8, ptr @bytes, i64 %i
  %b = load i8, ptr %byte
  call void @see(i8 %b) ; want 1 8
  %c = load i8, ptr @mode
  call void @see(i8 %c) ; want 2 7
  %d = load i8, ptr @shared
  call void @see(i8 %d) ; want -128 127
  ret void
}
