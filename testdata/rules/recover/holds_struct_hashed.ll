; query: guessed_field(_, 8, Type)
; A field that points to a struct does not take the class of its loads, although most of them are only hashed.
; want struct_f_arg0_at_8 *

define void @f(i64 %owner) {
  %at_count = inttoptr i64 %owner to ptr
  store i32 0, ptr %at_count
  %link = add i64 %owner, 8
  %at_link = inttoptr i64 %link to ptr
  %a = load i64, ptr %at_link
  mul i64 %a, 31
  %b = load i64, ptr %at_link
  mul i64 %b, 33
  %c = load i64, ptr %at_link
  mul i64 %c, 37
  %node = load i64, ptr %at_link
  %value = add i64 %node, 16
  %at_value = inttoptr i64 %value to ptr
  store float 0.0, ptr %at_value
  ret void
}
