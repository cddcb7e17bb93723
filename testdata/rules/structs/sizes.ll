; query: recovered_struct(S, Bytes), found_size_known(S)
; want struct_make_result 56
; want struct_step_arg0 24

declare ptr @malloc(i64)

define ptr @allocate(i64 %n) {
  %p = call ptr @malloc(i64 %n)
  ret ptr %p
}

define ptr @make(i16 %n) {
  %p = call ptr @allocate(i64 56)
  %p.2 = getelementptr i8, ptr %p, i64 2
  store i16 %n, ptr %p.2
  ret ptr %p
}

; Only an element before the one pointed to is read.
define void @step(ptr %rows, i64 %i) {
  %row = getelementptr [24 x i8], ptr %rows, i64 %i
  %a.at = getelementptr i8, ptr %row, i64 -24
  %a = load double, ptr %a.at
  %b.at = getelementptr i8, ptr %row, i64 -16
  %b = load i32, ptr %b.at
  ret void
}

define void @unknown(ptr %p) {
  %x.at = getelementptr i8, ptr %p, i64 100
  %x = load float, ptr %x.at
  ret void
}
