; query: inst(I, _, /load), guessed_value_type(I, Guess)
; By the /struct_habit, a field without evidence has the sign of its siblings, however far off they lie.

%struct.box = type { i16, i16, [8 x double], i16 }

define void @f(ptr %box) {
  %left = load i16, ptr %box ; want int16_t
  %at1 = getelementptr %struct.box, ptr %box, i32 0, i32 1
  %top = load i16, ptr %at1 ; want int16_t
  %at2 = getelementptr %struct.box, ptr %box, i32 0, i32 3
  %unknown = load i16, ptr %at2 ; want int16_t
  sext i16 %left to i32
  sext i16 %top to i32
  ret void
}
