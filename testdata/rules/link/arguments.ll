; query: call_name(I, Name), library_argument(I, 1, V)

declare i64 @__fread_chk(ptr, i64, i64, i64, ptr)
declare i32 @__fprintf_chk(ptr, i32, ptr, ...)
declare i64 @"\01_read$UNIX2003"(i32, ptr, i64)
declare i64 @dynamic___read_chk(i32, ptr, i64, i64)
declare i64 @local_strcmp_(ptr, ptr)
declare i32 @__stat64_time64(ptr, ptr)
declare void @dynamic_array(ptr, ptr)

define void @dynamic_write(ptr %a, ptr %b) {
  ret void
}

define void @f(ptr %a, ptr %b) {
  call i64 @__fread_chk(ptr %a, i64 64, i64 1, i64 8, ptr %b) ; want fread 1
  call i32 (ptr, i32, ptr, ...) @__fprintf_chk(ptr %a, i32 1, ptr %b) ; want fprintf %b
  call i64 @"\01_read$UNIX2003"(i32 0, ptr %b, i64 4) ; want read %b
  call i64 @dynamic___read_chk(i32 0, ptr %b, i64 4, i64 4) ; want read %b
  call i64 @local_strcmp_(ptr %a, ptr %b) ; want strcmp %b
  call i32 @__stat64_time64(ptr %a, ptr %b) ; want stat %b
  call void @dynamic_array(ptr %a, ptr %b) ; want dynamic_array %b
  call void @dynamic_write(ptr %a, ptr %b) ; want dynamic_write %b
  ret void
}
