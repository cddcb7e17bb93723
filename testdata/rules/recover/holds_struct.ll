; query: guessed_field(_, 8, Type)
; By /holds_struct, a field is guessed to be a pointer although it is also given small tags.
; want struct_f_arg0_at_8 *

define void @f(i64 %owner) {
  %at_count = inttoptr i64 %owner to ptr
  store i32 0, ptr %at_count
  %link = add i64 %owner, 8
  %at_link = inttoptr i64 %link to ptr
  store i64 1, ptr %at_link
  store i64 2, ptr %at_link
  store i64 3, ptr %at_link
  store i64 4, ptr %at_link
  store i64 5, ptr %at_link
  %node = load i64, ptr %at_link
  %value = add i64 %node, 16
  %at_value = inttoptr i64 %value to ptr
  store float 0.0, ptr %at_value
  ret void
}
