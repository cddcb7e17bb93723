; query: guessed_type(F, 1, Guess), recovered_type(F, 1, Sure)
; The /module_habit makes a guess signed, but no answer definite.

define void @example(i16 signext %x) {
  ret void
}

define void @follower(i8 %x, i16 %y) { ; want int16_t generic16_t
  ret void
}
