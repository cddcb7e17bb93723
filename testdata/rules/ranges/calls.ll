; rules: seen.mg
; query: seen(I, Low, High)

declare void @see(i32)
declare void @see64(i64)
declare void @exit(i32)

@debug = internal global i32 0
@hook = global ptr @handed_out

define internal i32 @twice(i32 %n) {
  call void @see(i32 %n) ; want 3 7
  %sum = add i32 %n, %n
  ret i32 %sum
}

define internal void @handed_out(i32 %n) {
  call void @see(i32 %n) ; want -2147483648 2147483647
  ret void
}

define internal i1 @valid(i32 %n) {
  %fine = icmp ult i32 %n, 77
  ret i1 %fine
}

define internal void @quit() {
  call void @exit(i32 1)
  unreachable
}

define internal void @fail() {
  call void @quit()
  ret void
}

define void @caller(i32 %n) {
entry:
  call void @handed_out(i32 1)
  %a = call i32 @twice(i32 3)
  %b = call i32 @twice(i32 7)
  call void @see(i32 %b) ; want 6 14
  %level = load i32, ptr @debug
  %on = icmp ne i32 %level, 0
  br i1 %on, label %dead, label %live
dead:
  %c = call i32 @twice(i32 %n)
  call void @see(i32 %c)
  br label %live
live:
  %fine = call i1 @valid(i32 %n)
  br i1 %fine, label %use, label %error
error:
  call void @fail()
  br label %use
use:
  call void @see(i32 %n) ; want 0 76
  ret void
}
