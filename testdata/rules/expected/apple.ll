; Apple keeps plain char signed on ARM.
; query: expected_type(I, N, T)

target triple = "arm64-apple-macosx14.0.0"

define void @f(ptr %s) {
  %length = call i64 @strlen(ptr %s) ; want 0 const int8_t *
  ret void
}

declare i64 @strlen(ptr)
