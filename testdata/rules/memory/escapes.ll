; rules: ../ranges/seen.mg
; query: seen(I, Low, High)
; Each variable holds 1, unless a write that is out of sight changes it.

@untouched = internal global i8 1
@in_a_table = internal global i8 1
@pointed_to = internal global i8 1
@aliased = internal global i8 1
@in_an_expression = internal global i8 1
@lent = internal global i8 1
@filled = internal global i8 1
@saved = global ptr null

@table = global [1 x ptr] [ptr @in_a_table]
@pointer = global ptr @pointed_to
@alias = alias i8, ptr @aliased
@distance = global i64 sub (i64 0, i64 ptrtoint (ptr @in_an_expression to i64))

declare void @unknown()
declare i64 @read(i32, ptr, i64)
declare ptr @wmemset(ptr, i32, i64)

define void @see(i8 %n) {
  ret void
}

define internal void @clear(ptr %p) {
  store i8 0, ptr %p
  ret void
}

define internal void @save(ptr %p) {
  store ptr %p, ptr @saved
  ret void
}

define internal void @hand_on(ptr %p) {
  call void @save(ptr %p)
  ret void
}

define void @globals() {
  call void @clear(ptr @lent)
  call i64 @read(i32 0, ptr @filled, i64 1)
  %a = load i8, ptr @untouched
  call void @see(i8 %a) ; want 1 1
  %b = load i8, ptr @in_a_table
  call void @see(i8 %b) ; want -128 127
  %c = load i8, ptr @pointed_to
  call void @see(i8 %c) ; want -128 127
  %d = load i8, ptr @aliased
  call void @see(i8 %d) ; want -128 127
  %e = load i8, ptr @in_an_expression
  call void @see(i8 %e) ; want -128 127
  %f = load i8, ptr @lent
  call void @see(i8 %f) ; want -128 127
  %g = load i8, ptr @filled
  call void @see(i8 %g) ; want -128 127
  ret void
}

define void @locals() {
  %borrowed = alloca i8
  %kept = alloca i8
  call void @clear(ptr %borrowed)
  call void @hand_on(ptr %kept)
  store i8 1, ptr %borrowed
  store i8 1, ptr %kept
  call void @unknown()
  %a = load i8, ptr %borrowed
  call void @see(i8 %a) ; want 1 1
  %b = load i8, ptr %kept
  call void @see(i8 %b) ; want -128 127
  store i8 1, ptr %borrowed
  call void @clear(ptr %borrowed)
  %c = load i8, ptr %borrowed
  call void @see(i8 %c) ; want 0 1
  ret void
}

define void @returned_by_the_library() {
  %wide = alloca [2 x i32]
  %same = call ptr @wmemset(ptr %wide, i32 0, i64 2)
  store i8 1, ptr %wide
  store i8 9, ptr %same
  %n = load i8, ptr %wide
  call void @see(i8 %n) ; want -128 127
  ret void
}

define void @one_of_two(ptr %given, i1 %c) {
entry:
  %slot = alloca ptr
  %local = alloca i8
  store ptr %given, ptr %slot
  br i1 %c, label %own, label %write
own:
  store ptr %local, ptr %slot
  br label %write
write:
  store i8 1, ptr %local
  %p = load ptr, ptr %slot
  store i8 9, ptr %p
  %n = load i8, ptr %local
  call void @see(i8 %n) ; want -128 127
  ret void
}
