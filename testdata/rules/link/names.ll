; query: call_name(I, Name)

declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)
declare i32 @llvm.smax.i32(i32, i32)
declare ptr @__memcpy_chk(ptr, ptr, i64, i64)
declare ptr @fopen64(ptr, ptr)

define void @f(ptr %p) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %p, i64 1, i1 false) ; want memcpy
  call i32 @llvm.smax.i32(i32 0, i32 1) ; want smax
  call ptr @__memcpy_chk(ptr %p, ptr %p, i64 1, i64 1) ; want memcpy
  call ptr @fopen64(ptr %p, ptr %p) ; want fopen
  call void @f(ptr %p) ; want f
  call void %p()
  ret void
}
