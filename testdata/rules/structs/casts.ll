; query: recovered_type(F, 0, Type)
; A base stays apart from the structs that it is cast to.

; A parameter that is cast to one struct is that struct.
define void @only(ptr %p) { ; want struct_only_arg0 *
  %p.slot = alloca ptr
  store ptr %p, ptr %p.slot
  %q.slot = alloca ptr
  %q.from = load ptr, ptr %p.slot
  store ptr %q.from, ptr %q.slot
  %q = load ptr, ptr %q.slot
  %q100.at = getelementptr <{ [100 x i8], i16 }>, ptr %q, i32 0, i32 1
  %q100 = load i16, ptr %q100.at
  call void @only_more(ptr %p)
  ret void
}

define void @only_more(ptr %p) { ; want struct_only_arg0 *
  %p.slot = alloca ptr
  store ptr %p, ptr %p.slot
  %q.slot = alloca ptr
  %q.from = load ptr, ptr %p.slot
  store ptr %q.from, ptr %q.slot
  %q = load ptr, ptr %q.slot
  %q200.at = getelementptr <{ [200 x i8], i16 }>, ptr %q, i32 0, i32 1
  %q200 = load i16, ptr %q200.at
  ret void
}

; Nor do two copies of a pointer to scalars part it from them.
define void @twice(ptr %p) { ; want float64_t *
  %p.slot = alloca ptr
  store ptr %p, ptr %p.slot
  %a.slot = alloca ptr
  %a.from = load ptr, ptr %p.slot
  store ptr %a.from, ptr %a.slot
  %a = load ptr, ptr %a.slot
  %b.slot = alloca ptr
  %b.from = load ptr, ptr %p.slot
  store ptr %b.from, ptr %b.slot
  %b = load ptr, ptr %b.slot
  %x = load double, ptr %a
  %y = load double, ptr %b
  ret void
}

; One that is cast to two keeps its own members.
define void @shape(ptr %p) { ; want struct_shape_arg0 *
  %p.slot = alloca ptr
  store ptr %p, ptr %p.slot
  %p4.at = getelementptr <{ [4 x i8], i32 }>, ptr %p, i32 0, i32 1
  %p4 = load i32, ptr %p4.at
  %circle.slot = alloca ptr
  %circle.from = load ptr, ptr %p.slot
  store ptr %circle.from, ptr %circle.slot
  %circle = load ptr, ptr %circle.slot
  %circle4.at = getelementptr <{ [4 x i8], i32 }>, ptr %circle, i32 0, i32 1
  %circle4 = load i32, ptr %circle4.at
  %circle304.at = getelementptr <{ [304 x i8], double }>, ptr %circle, i32 0, i32 1
  %circle304 = load double, ptr %circle304.at
  %circle312.at = getelementptr <{ [312 x i8], double }>, ptr %circle, i32 0, i32 1
  %circle312 = load double, ptr %circle312.at
  %square.slot = alloca ptr
  %square.from = load ptr, ptr %p.slot
  store ptr %square.from, ptr %square.slot
  %square = load ptr, ptr %square.slot
  %square4.at = getelementptr <{ [4 x i8], i32 }>, ptr %square, i32 0, i32 1
  %square4 = load i32, ptr %square4.at
  %square304.at = getelementptr <{ [304 x i8], i16 }>, ptr %square, i32 0, i32 1
  %square304 = load i16, ptr %square304.at
  %square306.at = getelementptr <{ [306 x i8], i16 }>, ptr %square, i32 0, i32 1
  %square306 = load i16, ptr %square306.at
  call void @square(ptr %square)
  call void @circle(ptr %circle)
  ret void
}

define void @circle(ptr %p) { ; want struct_circle_arg0 *
  %p304.at = getelementptr <{ [304 x i8], double }>, ptr %p, i32 0, i32 1
  %p304 = load double, ptr %p304.at
  ret void
}

define void @square(ptr %p) { ; want struct_square_arg0 *
  %p304.at = getelementptr <{ [304 x i8], i16 }>, ptr %p, i32 0, i32 1
  %p304 = load i16, ptr %p304.at
  ret void
}
