; query: finding(Check, I, _)
; testdata/checks has many more cases, in C.

declare ptr @malloc(i64)

define void @f(i32 %n, i64 %size, i32 %rows, ptr %p, ptr %out) {
  %widened = sext i32 %n to i64
  call ptr @malloc(i64 %widened) ; want /negative-size
  %cut = trunc i64 %size to i16
  %short = zext i16 %cut to i64
  call ptr @malloc(i64 %short) ; want /truncated-size
  %product = mul i32 %rows, 12
  %bytes = zext i32 %product to i64
  call ptr @malloc(i64 %bytes) ; want /narrow-multiply
  sdiv i32 %n, 3
  urem i32 %n, 10 ; want /mixed-sign
  %handle = ptrtoint ptr %p to i32 ; want /truncated-pointer
  store i32 %handle, ptr %out
  %fine = icmp sgt i32 %n, 0
  br i1 %fine, label %guarded, label %end
guarded:
  call ptr @malloc(i64 %widened)
  br label %end
end:
  ret void
}
