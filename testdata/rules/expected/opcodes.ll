; query: expected_type(I, N, Type)
; The opcode table.

define void @arithmetic(i32 %a, i32 %b, i64 %w, i24 %odd, <4 x i16> %v) {
  sdiv i32 %a, %b ; want 0 int32_t | 1 int32_t
  srem i32 %a, 3 ; want 0 int32_t | 1 int32_t
  udiv i64 %w, %w ; want 0 uint64_t | 1 uint64_t
  urem i24 %odd, 7 ; want 0 uint32_t | 1 uint32_t
  lshr i32 %a, %b ; want 0 uint32_t | 1 uint32_t
  ashr i32 %a, %b ; want 0 int32_t | 1 uint32_t
  shl i32 %a, %b ; want 0 number32_t | 1 uint32_t
  add i64 %w, 8 ; want 0 pointer_or_number64_t | 1 pointer_or_number64_t
  sub i64 %w, 8 ; want 0 pointer_or_number64_t | 1 number64_t
  mul i32 %a, %b ; want 0 number32_t | 1 number32_t
  and i1 true, false ; want 0 number8_t | 1 number8_t
  or i32 %a, %b ; want 0 number32_t | 1 number32_t
  xor i128 1, 2 ; want 0 number128_t | 1 number128_t
  sdiv <4 x i16> %v, %v ; want 0 vector<int16_t, 4> | 1 vector<int16_t, 4>
  ret void
}

define void @choices(i32 %a, i8 %b, ptr %p, double %d) {
  %same = icmp eq i32 %a, 0 ; want 0 pointer_or_number32_t | 1 pointer_or_number32_t
  icmp sle i32 %a, 0 ; want 0 int32_t | 1 int32_t
  icmp ugt i8 %b, 9 ; want 0 uint8_t | 1 uint8_t
  icmp slt ptr %p, null ; want 0 pointer_or_number64_t | 1 pointer_or_number64_t
  select i1 %same, double %d, double 0.0 ; want 0 generic64_t | 1 generic64_t | 2 generic64_t
  trunc i32 %a to i16 ; want 0 number16_t
  sext i8 %b to i64 ; want 0 int64_t
  zext i8 %b to i32 ; want 0 uint32_t
  switch i8 %b, label %end [ i8 1, label %end ] ; want 0 number8_t | 1 number8_t
end:
  %merged = phi i32 [ %a, %0 ], [ %a, %0 ]
  freeze i32 %merged
  ret void
}
