; query: recovered_type(F, 0, Type)
; A helper that is handed two structs joins neither, however much it looks like one.

define void @mark(ptr %p) { ; want struct_mark_arg0 *
  %p4.at = getelementptr <{ [4 x i8], i32 }>, ptr %p, i32 0, i32 1
  %p4 = load i32, ptr %p4.at
  ret void
}

define void @grow(ptr %p) { ; want struct_grow_arg0 *
  %p4.at = getelementptr <{ [4 x i8], i32 }>, ptr %p, i32 0, i32 1
  %p4 = load i32, ptr %p4.at
  %p16.at = getelementptr <{ [16 x i8], double }>, ptr %p, i32 0, i32 1
  %p16 = load double, ptr %p16.at
  %p24.at = getelementptr <{ [24 x i8], double }>, ptr %p, i32 0, i32 1
  %p24 = load double, ptr %p24.at
  call void @mark(ptr %p)
  ret void
}

define void @other(ptr %p) { ; want struct_other_arg0 *
  %p16.at = getelementptr <{ [16 x i8], i16 }>, ptr %p, i32 0, i32 1
  %p16 = load i16, ptr %p16.at
  %p18.at = getelementptr <{ [18 x i8], i16 }>, ptr %p, i32 0, i32 1
  %p18 = load i16, ptr %p18.at
  call void @mark(ptr %p)
  ret void
}
