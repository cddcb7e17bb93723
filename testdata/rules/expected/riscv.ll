; RV64 sign-extends every 32-bit integer, so only narrower ones show a sign. Its plain char is unsigned.
; query: expected_type(I, N, T)

target triple = "riscv64-unknown-linux-gnu"

define signext i32 @f(i32 signext %n, i8 signext %c, ptr %s) {
  call void @take(i32 signext %n, i8 signext %c) ; want 1 int8_t
  %length = call i64 @strlen(ptr %s) ; want 0 const uint8_t *
  ret i32 %n
}

declare void @take(i32 signext, i8 signext)
declare i64 @strlen(ptr)
