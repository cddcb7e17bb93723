; A cast is where C converts.
; model: model.yml
; query: use_cast(I, N, From, To, Cast)

define i32 @f(ptr %c, i32 %i) {
  %n = load i32, ptr %c
  %at = getelementptr i8, ptr %c, i64 4
  %len = load i32, ptr %at
  %mixed = and i32 %n, %len ; want 0 int32_t uint32_t /implicit
  %same = xor i32 %n, 1
  %less = icmp eq i32 %same, %len ; want 0 int32_t uint32_t /implicit
  %half = sdiv i32 %len, 2 ; want 0 uint32_t int32_t /explicit
  %shifted = shl i32 %len, %i
  %size = sext i32 %i to i64 ; want 0 int32_t uint64_t /implicit
  %made = call ptr @malloc(i64 %size)
  %link = getelementptr i8, ptr %c, i64 8
  store ptr %made, ptr %link ; want 0 void * cell * /implicit
  %either = select i1 %less, ptr %c, ptr null
  %pair = getelementptr i8, ptr %c, i64 16
  %element = getelementptr i32, ptr %pair, i32 %i
  store i32 %n, ptr %element ; want 0 int32_t uint32_t /implicit
  ret i32 %mixed ; want 0 uint32_t int32_t /implicit
}

declare ptr @malloc(i64)
