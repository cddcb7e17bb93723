; query: recovered_part(S, Offset, Type)
; want struct_table_arg0 8 struct_table_arg0_element_8[9]
; want struct_matrix_arg0 4 float32_t[3][5]
; want struct_flexible_arg0 8 float32_t[]
; want struct_top_arg0 8 float64_t[16]
; want struct_named_arg0 6 int8_t[10]

declare i64 @strlen(ptr)

define void @table(ptr %t, i64 %k) {
  %used = load i64, ptr %t
  %first = getelementptr i8, ptr %t, i64 8
  %e = getelementptr [8 x i8], ptr %first, i64 %k
  %key = load i32, ptr %e
  %hits.at = getelementptr i8, ptr %e, i64 4
  %hits = load i16, ptr %hits.at
  %tail.at = getelementptr i8, ptr %t, i64 80
  %tail = load i64, ptr %tail.at
  ret void
}

define void @matrix(ptr %g, i64 %i, i64 %j) {
  %first = getelementptr i8, ptr %g, i64 4
  %at = getelementptr [5 x float], ptr %first, i64 %i, i64 %j
  %x = load float, ptr %at
  %after.at = getelementptr i8, ptr %g, i64 64
  %after = load i16, ptr %after.at
  ret void
}

define void @flexible(ptr %v, i64 %i) {
  %n = load i16, ptr %v
  %first = getelementptr i8, ptr %v, i64 8
  %at = getelementptr float, ptr %first, i64 %i
  %x = load float, ptr %at
  ret void
}

; s->v[s->n - 1], with the -1 folded into the offset.
define void @top(ptr %s) {
  %n = load i32, ptr %s
  %wide = sext i32 %n to i64
  %at = getelementptr double, ptr %s, i64 %wide
  %x = load double, ptr %at
  %cap.at = getelementptr i8, ptr %s, i64 136
  %cap = load i32, ptr %cap.at
  ret void
}

define void @named(ptr %n) {
  %id.at = getelementptr i8, ptr %n, i64 2
  %id = load i16, ptr %id.at
  %text = getelementptr i8, ptr %n, i64 6
  call i64 @strlen(ptr %text)
  %after.at = getelementptr i8, ptr %n, i64 16
  %after = load double, ptr %after.at
  ret void
}
