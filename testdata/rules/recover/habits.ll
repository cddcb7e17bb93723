; query: guessed_type(F, Slot, "int16_t"), recovered_type(F, Slot, "generic16_t")
; rules: habits.mg
; Two bytes without evidence are guessed to be unsigned, but for the signed example of each habit.

define void @control(i16 %unknown) {
  ret void
}

; /function_habit
define void @neighbours(i16 signext %x, i16 %y, i8 %z) { ; want 1
  ret void
}

; /family_habit
define void @pen_move_left(i8 %x, i8 %y, i16 signext %z) {
  ret void
}

define void @pen_move_right(i8 %x, i32 %y, i16 %z) { ; want 2
  ret void
}

; /ending_habit
define void @set_depth(i8 %w, i8 %x, i8 %y, i16 signext %z) {
  ret void
}

define void @add_depth(i8 %w, i8 %x, i32 %y, i16 %z) { ; want 3
  ret void
}

; /object_habit
%struct.pen = type { i32, i32 }

define void @raise(ptr %pen, i16 signext %by) {
  %height = getelementptr %struct.pen, ptr %pen, i32 0, i32 1
  store i32 0, ptr %height
  ret void
}

define void @lower(ptr %pen, i16 %by, i8 %slowly) { ; want 1
  %height = getelementptr %struct.pen, ptr %pen, i32 0, i32 1
  store i32 0, ptr %height
  ret void
}
