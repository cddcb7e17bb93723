; In compiled IR, getelementptr and load reach the fields of the model's structs.
; model: model.yml
; query: inst(I, _, _), value_type(I, T)

define void @build(ptr sret([64 x i8]) %r, i64 %s, ptr byval([64 x i8]) %l, i32 %n) {
  %first = load i16, ptr %l ; want int16_t
  %array = getelementptr i8, ptr %l, i64 8 ; want const int16_t (*)[4]
  %address = getelementptr i16, ptr %array, i32 %n ; want const int16_t *
  %element = load i16, ptr %address ; want const int16_t
  %gap = getelementptr i8, ptr %l, i64 32 ; want void *
  ret void ; want void
}
