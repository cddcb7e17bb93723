; query: recovered_part(S, Offset, Type)
; want struct_circle_arg0 0 struct_base_arg0
; want struct_rect_arg0 0 struct_base_arg0
; want struct_segment_arg0 8 struct_norm_arg0
; want struct_segment_arg0 16 struct_norm_arg0
; want struct_key_arg0_outer 16 struct_key_arg0

; Two structs that differ after their first members have a base.
define void @base(ptr %b) {
  %kind = load i32, ptr %b
  %refs.at = getelementptr i8, ptr %b, i64 4
  %refs = load i32, ptr %refs.at
  ret void
}

define void @circle(ptr %c) {
  call void @base(ptr %c)
  %r.at = getelementptr i8, ptr %c, i64 8
  %r = load double, ptr %r.at
  ret void
}

define void @rect(ptr %r) {
  call void @base(ptr %r)
  %w.at = getelementptr i8, ptr %r, i64 8
  %w = load i32, ptr %w.at
  %h.at = getelementptr i8, ptr %r, i64 12
  %h = load i32, ptr %h.at
  ret void
}

; A struct whose address is taken within another is embedded.
define void @norm(ptr %p) {
  %x = load float, ptr %p
  %y.at = getelementptr i8, ptr %p, i64 4
  %y = load float, ptr %y.at
  ret void
}

define void @segment(ptr %s) {
  %id = load i16, ptr %s
  %from = getelementptr i8, ptr %s, i64 8
  call void @norm(ptr %from)
  %to = getelementptr i8, ptr %s, i64 16
  call void @norm(ptr %to)
  ret void
}

; container_of
define void @key(ptr %link) {
  %key.at = getelementptr i8, ptr %link, i64 -16
  %key = load i32, ptr %key.at
  %next = load ptr, ptr %link
  %previous.at = getelementptr i8, ptr %link, i64 8
  %previous = load ptr, ptr %previous.at
  ret void
}
