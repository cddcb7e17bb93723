; query: recovered_type(F, Slot, Type)
; Points fade after eight links, but a mere copy has the type of what it copies.

define void @f(i32 %v0) { ; want 0 int32_t | /return void
b0:
  br label %b1
b1:
  %v1 = phi i32 [ %v0, %b0 ]
  br label %b2
b2:
  %v2 = phi i32 [ %v1, %b1 ]
  br label %b3
b3:
  %v3 = phi i32 [ %v2, %b2 ]
  br label %b4
b4:
  %v4 = phi i32 [ %v3, %b3 ]
  br label %b5
b5:
  %v5 = phi i32 [ %v4, %b4 ]
  br label %b6
b6:
  %v6 = phi i32 [ %v5, %b5 ]
  br label %b7
b7:
  %v7 = phi i32 [ %v6, %b6 ]
  br label %b8
b8:
  %v8 = phi i32 [ %v7, %b7 ]
  br label %b9
b9:
  %v9 = phi i32 [ %v8, %b8 ]
  br label %b10
b10:
  %v10 = phi i32 [ %v9, %b9 ]
  br label %b11
b11:
  %v11 = phi i32 [ %v10, %b10 ]
  br label %b12
b12:
  %v12 = phi i32 [ %v11, %b11 ]
  sdiv i32 %v12, 2
  ret void
}
