; In a lifter's output the model's fields are reached by sums, and opcodes count against declared types.
; model: model.yml
; query: use_cast(I, N, From, To, Cast)

define i32 @f(i64 %c, i32 %i) {
  %link = add i64 %c, 8
  %link.p = inttoptr i64 %link to ptr
  %next = load i64, ptr %link.p
  %at = add i64 %next, 4
  %at.p = inttoptr i64 %at to ptr
  %len = load i32, ptr %at.p
  %less = icmp ult i32 %i, %len ; want 0 int32_t uint32_t /implicit
  %range = icmp ult i32 %i, 10
  %half = sdiv i32 %len, 2 ; want 0 uint32_t int32_t /explicit
  %low = trunc i32 %len to i8
  ret i32 %len ; want 0 uint32_t int32_t /implicit
}
