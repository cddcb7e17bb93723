; query: guessed_field(_, 16, Type)
; The end of an array of structs is an address, although nothing is accessed through it.
; want void *

define void @reserve(i64 %stack, i64 %bytes) {
  %first = add i64 %stack, 8
  %at_first = inttoptr i64 %first to ptr
  %items = load i64, ptr %at_first
  %past = add i64 %items, %bytes
  %end = add i64 %stack, 16
  %at_end = inttoptr i64 %end to ptr
  store i64 %past, ptr %at_end
  call void @clear(i64 %stack)
  ret void
}

define void @clear(i64 %stack) {
  %first = add i64 %stack, 8
  %at_first = inttoptr i64 %first to ptr
  %item = load i64, ptr %at_first
  %at_tag = inttoptr i64 %item to ptr
  store i32 0, ptr %at_tag
  %value = add i64 %item, 8
  %at_value = inttoptr i64 %value to ptr
  store double 0.0, ptr %at_value
  ret void
}
