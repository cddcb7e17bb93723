; query: recovered_type(F, /return, Sure), guessed_type(F, /return, Guess)
; A truth value or a status code suggests int, but proves nothing.

define i32 @is_zero(ptr %p) { ; want number32_t int32_t
  %zero = icmp eq ptr %p, null
  %truth = zext i1 %zero to i32
  ret i32 %truth
}

define i1 @flag() { ; want uint8_t uint8_t
  ret i1 true
}
