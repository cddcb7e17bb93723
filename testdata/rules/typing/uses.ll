; Every use has a used_as.
; model: model.yml
; query: used_as(I, N, T)

define i32 @f(ptr %c, i32 %i) {
  %n = load i32, ptr %c ; want 0 int32_t *
  %at = getelementptr i8, ptr %c, i64 4 ; want 0 cell * | 1 int64_t
  %len = load i32, ptr %at ; want 0 uint32_t *
  %mixed = and i32 %n, %len ; want 0 uint32_t | 1 uint32_t
  %same = xor i32 %n, 1 ; want 0 int32_t | 1 int32_t
  %less = icmp eq i32 %same, %len ; want 0 uint32_t | 1 uint32_t
  %half = sdiv i32 %len, 2 ; want 0 int32_t | 1 int32_t
  %shifted = shl i32 %len, %i ; want 0 uint32_t | 1 int32_t
  %size = sext i32 %i to i64 ; want 0 uint64_t
  %made = call ptr @malloc(i64 %size) ; want 0 uint64_t | 1 void *
  %link = getelementptr i8, ptr %c, i64 8 ; want 0 cell * | 1 int64_t
  store ptr %made, ptr %link ; want 0 cell * | 1 cell **
  %either = select i1 %less, ptr %c, ptr null ; want 0 bool | 1 cell * | 2 cell *
  %pair = getelementptr i8, ptr %c, i64 16 ; want 0 cell * | 1 int64_t
  %element = getelementptr i32, ptr %pair, i32 %i ; want 0 uint32_t (*)[2] | 1 int32_t
  store i32 %n, ptr %element ; want 0 uint32_t | 1 uint32_t *
  ret i32 %mixed ; want 0 int32_t
}

declare ptr @malloc(i64)
