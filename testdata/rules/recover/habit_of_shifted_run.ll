; query: guessed_field(_, 16, Type)
; By /shifted_run_habit, a field at the start of a run has the sign of those just before it.
; want int16_t

define void @f(ptr %s) {
  %at12 = getelementptr i8, ptr %s, i64 12
  %v12 = load i16, ptr %at12
  sext i16 %v12 to i32
  %at14 = getelementptr i8, ptr %s, i64 14
  %v14 = load i16, ptr %at14
  sext i16 %v14 to i32
  %at16 = getelementptr i8, ptr %s, i64 16
  %v16 = load i16, ptr %at16
  %at32 = getelementptr i8, ptr %s, i64 32
  %v32 = load i16, ptr %at32
  zext i16 %v32 to i32
  %at34 = getelementptr i8, ptr %s, i64 34
  %v34 = load i16, ptr %at34
  zext i16 %v34 to i32
  ret void
}
