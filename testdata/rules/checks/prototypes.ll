; query: finding(Check, I, Message)

target triple = "x86_64-pc-linux-gnu"

declare i32 @malloc(i64)

define i32 @takes_two(i32 %a, ptr %p) {
  ret i32 %a
}

define void @variadic(i32 %a, ...) {
  ret void
}

define i64 @f(ptr %p) {
  call i32 @takes_two(i32 1, ptr %p)
  call void @takes_two(i32 1, ptr %p)
  call void (i32, ...) @variadic(i32 1, ptr %p)
  call i32 @takes_two(i32 1) ; want /prototype-mismatch takes_two is called with too few arguments (1)
  call i32 @takes_two(i32 1, ptr %p, i32 2) ; want /prototype-mismatch takes_two is called with too many arguments (3)
  call i32 @takes_two(double 1.0, ptr %p)
  ; want /prototype-mismatch argument 1 of takes_two is passed as double, but the function takes i32
  %undeclared = call i32 @malloc(i64 8)
  ; want /prototype-mismatch the result of malloc is read as i32, but the function returns void *
  %wide = call i64 @takes_two(i32 %undeclared, ptr %p)
  ; want /prototype-mismatch the result of takes_two is read as i64, but the function returns i32
  ret i64 %wide
}
