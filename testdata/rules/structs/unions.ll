; query: recovered_field(S, 8, Type)
; want struct_both_arg0 float64_t
; want struct_both_arg0 int64_t
; want struct_masked_arg0 float64_t
; want struct_narrowed_arg0 int32_t

define void @both(ptr %p) {
  %real.at = getelementptr i8, ptr %p, i64 8
  %real = load double, ptr %real.at
  %whole.at = getelementptr i8, ptr %p, i64 8
  %whole = load i64, ptr %whole.at
  sdiv i64 %whole, 3
  mul nsw i64 %whole, 5
  ret void
}

; The bits of a float are no second type.
define void @masked(ptr %p) {
  %id = load i16, ptr %p
  %bits.at = getelementptr i8, ptr %p, i64 8
  %bits = load i64, ptr %bits.at
  %magnitude = and i64 %bits, 9223372036854775807
  bitcast i64 %magnitude to double
  ret void
}

; Nor is the low byte of an integer.
define void @narrowed(ptr %p) {
  %whole.at = getelementptr i8, ptr %p, i64 8
  %whole = load i32, ptr %whole.at
  sdiv i32 %whole, 3
  %low.at = getelementptr i8, ptr %p, i64 8
  %low = load i8, ptr %low.at
  ret void
}
