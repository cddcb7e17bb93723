; query: recovered_type(F, 0, Type)
; The methods of two tables take what their callers pass. Only likeness joins the tables to the one that is called through.

@disk_methods = constant { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr } { ptr @disk_read, ptr @op1, ptr @op2, ptr @op3, ptr @op4, ptr @op5, ptr @op6, ptr @op7 }
@pipe_methods = constant { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr } { ptr @pipe_read, ptr @op1, ptr @op2, ptr @op3, ptr @op4, ptr @op5, ptr @op6, ptr @op7 }

declare void @op1()
declare void @op2()
declare void @op3()
declare void @op4()
declare void @op5()
declare void @op6()
declare void @op7()

define void @any(ptr %p) { ; want struct_any_arg0 *
  %table = load ptr, ptr %p
  %read = load ptr, ptr %table
  call void %read(ptr %p)
  %at1 = getelementptr i8, ptr %table, i64 8
  %op1 = load ptr, ptr %at1
  call void %op1()
  %at2 = getelementptr i8, ptr %table, i64 16
  %op2 = load ptr, ptr %at2
  call void %op2()
  %at3 = getelementptr i8, ptr %table, i64 24
  %op3 = load ptr, ptr %at3
  call void %op3()
  %at4 = getelementptr i8, ptr %table, i64 32
  %op4 = load ptr, ptr %at4
  call void %op4()
  %at5 = getelementptr i8, ptr %table, i64 40
  %op5 = load ptr, ptr %at5
  call void %op5()
  %at6 = getelementptr i8, ptr %table, i64 48
  %op6 = load ptr, ptr %at6
  call void %op6()
  %at7 = getelementptr i8, ptr %table, i64 56
  %op7 = load ptr, ptr %at7
  call void %op7()
  ret void
}

define void @disk_read(ptr %p) { ; want struct_any_arg0 *
  %p.slot = alloca ptr
  store ptr %p, ptr %p.slot
  %q.slot = alloca ptr
  %q.from = load ptr, ptr %p.slot
  store ptr %q.from, ptr %q.slot
  %q = load ptr, ptr %q.slot
  %q104.at = getelementptr <{ [104 x i8], double }>, ptr %q, i32 0, i32 1
  %q104 = load double, ptr %q104.at
  %q112.at = getelementptr <{ [112 x i8], double }>, ptr %q, i32 0, i32 1
  %q112 = load double, ptr %q112.at
  ret void
}

define void @pipe_read(ptr %p) { ; want struct_any_arg0 *
  %p.slot = alloca ptr
  store ptr %p, ptr %p.slot
  %q.slot = alloca ptr
  %q.from = load ptr, ptr %p.slot
  store ptr %q.from, ptr %q.slot
  %q = load ptr, ptr %q.slot
  %q104.at = getelementptr <{ [104 x i8], i16 }>, ptr %q, i32 0, i32 1
  %q104 = load i16, ptr %q104.at
  %q106.at = getelementptr <{ [106 x i8], i16 }>, ptr %q, i32 0, i32 1
  %q106 = load i16, ptr %q106.at
  ret void
}

; The one struct that is seen to be handed to the interface does not take it over.
define void @use(ptr %p) { ; want struct_use_arg0 *
  %p0.at = getelementptr <{ [0 x i8], ptr }>, ptr %p, i32 0, i32 1
  %p0 = load ptr, ptr %p0.at
  %p208.at = getelementptr <{ [208 x i8], double }>, ptr %p, i32 0, i32 1
  %p208 = load double, ptr %p208.at
  %p216.at = getelementptr <{ [216 x i8], double }>, ptr %p, i32 0, i32 1
  %p216 = load double, ptr %p216.at
  %p224.at = getelementptr <{ [224 x i8], double }>, ptr %p, i32 0, i32 1
  %p224 = load double, ptr %p224.at
  %p232.at = getelementptr <{ [232 x i8], double }>, ptr %p, i32 0, i32 1
  %p232 = load double, ptr %p232.at
  call void @any(ptr %p)
  ret void
}
