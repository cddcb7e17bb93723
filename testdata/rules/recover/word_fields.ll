; query: recovered_field(_, Offset, Type)
; Fields of lifted code that are as wide as a pointer.
; want 0 float32_t | 8 int64_t | 16 uint64_t

define void @f(i64 %stream, i32 %length) {
  %used = add i64 %stream, 8
  %at_used = inttoptr i64 %used to ptr
  %count = load i64, ptr %at_used
  %half = sdiv i64 %count, 2
  %total = add i64 %stream, 16
  %at_total = inttoptr i64 %total to ptr
  store i64 0, ptr %at_total
  %before = load i64, ptr %at_total
  %more = zext i32 %length to i64
  %after = add i64 %before, %more
  store i64 %after, ptr %at_total
  %at_first = inttoptr i64 %stream to ptr
  store float 0.0, ptr %at_first
  ret void
}
