; query: expected_type(I, N, Type), expected_by(I, N, Rule)
; The uses that the opcode table leaves out.

define void @floats(float %f, double %d, i32 %n, i64 %w, ptr %p) {
  fadd float %f, 1.0 ; want 0 float32_t /float | 1 float32_t /float
  fneg double %d ; want 0 float64_t /float
  fcmp olt double %d, %d ; want 0 float64_t /float | 1 float64_t /float
  fpext float %f to double ; want 0 float32_t /conversion
  fptoui double %d to i8 ; want 0 float64_t /conversion
  sitofp i32 %n to double ; want 0 int32_t /conversion
  uitofp i64 %w to float ; want 0 uint64_t /conversion
  inttoptr i64 %w to ptr ; want 0 pointer_or_number64_t /conversion
  ptrtoint ptr %p to i32 ; want 0 pointer_or_number64_t /conversion
  va_arg ptr %p, i32 ; want 0 void * /va_arg
  ret void
}

define void @memory(ptr %p, i64 %i) {
  load i16, ptr %p ; want 0 generic16_t * /access
  load ptr, ptr %p ; want 0 void ** /access
  load { i8, i8 }, ptr %p ; want 0 void * /access
  store float 0.0, ptr %p ; want 1 float32_t * /access
  cmpxchg ptr %p, i32 0, i32 1 seq_cst seq_cst ; want 0 generic32_t * /access
  atomicrmw max ptr %p, i32 1 seq_cst ; want 0 generic32_t * /access | 1 int32_t /atomic
  atomicrmw umin ptr %p, i64 1 seq_cst ; want 0 generic64_t * /access | 1 uint64_t /atomic
  getelementptr [4 x i32], ptr %p, i64 0, i64 %i ; want 0 void * /indexing | 2 number64_t /indexing
  ret void
}

declare i32 @llvm.smax.i32(i32, i32)
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)
declare i32 @llvm.abs.i32(i32, i1)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i64 @strlen(ptr)
declare void @narrow(i8 signext, i16 zeroext, i32, ...)

define zeroext i8 @callers(ptr %p, i32 %n, i8 %b) {
  call i32 @llvm.smax.i32(i32 %n, i32 0) ; want 0 int32_t /intrinsic | 1 int32_t /intrinsic
  call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %b, i8 1) ; want 0 uint8_t /intrinsic | 1 uint8_t /intrinsic
  call i32 @llvm.abs.i32(i32 %n, i1 true) ; want 0 int32_t /intrinsic
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %p, i64 4, i1 false)
  ; want 0 void * /intrinsic | 1 const void * /intrinsic | 2 uint64_t /intrinsic
  call i64 @strlen(ptr %p) ; want 0 const int8_t * /c_library
  call void (i8, i16, i32, ...) @narrow(i8 %b, i16 1, i32 %n, i8 signext %b)
  ; want 0 int8_t /extension_attribute | 1 uint16_t /extension_attribute
  ret i8 %b ; want 0 uint8_t /extension_attribute
}
