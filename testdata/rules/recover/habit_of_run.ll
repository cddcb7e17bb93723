; query: guessed_field(_, 14, Type)
; By /run_habit, a field without evidence has the sign of its neighbours, although the struct has as many of the other.
; want int16_t

define void @f(ptr %s) {
  %at0 = getelementptr i8, ptr %s, i64 0
  %v0 = load i16, ptr %at0
  sext i16 %v0 to i32
  %at2 = getelementptr i8, ptr %s, i64 2
  %v2 = load i16, ptr %at2
  sext i16 %v2 to i32
  %at14 = getelementptr i8, ptr %s, i64 14
  %v14 = load i16, ptr %at14
  %at32 = getelementptr i8, ptr %s, i64 32
  %v32 = load i16, ptr %at32
  zext i16 %v32 to i32
  %at34 = getelementptr i8, ptr %s, i64 34
  %v34 = load i16, ptr %at34
  zext i16 %v34 to i32
  ret void
}
