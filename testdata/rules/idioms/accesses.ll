; query: data_access(I, Address, Offset, _)
; Accesses that are no plain loads and stores.

declare i32 @__remill_read_memory_32(ptr, i64)
declare ptr @__remill_write_memory_f64(ptr, i64, double)

define void @intrinsics(ptr %memory, i64 %p) {
  %v = call i32 @__remill_read_memory_32(ptr %memory, i64 %p) ; want %p 0
  %after = call ptr @__remill_write_memory_f64(ptr %memory, i64 %p, double 1.0) ; want %p 0
  ret void
}

define void @lanes(ptr %from, ptr %to, i64 %a, i64 %b) {
  %pair = load <2 x i64>, ptr %from ; want %from 0
  %quad = bitcast <2 x i64> %pair to <4 x i32>
  %last = extractelement <4 x i32> %quad, i32 3 ; want %from 12
  %one = insertelement <2 x i64> poison, i64 %a, i32 0 ; want %to 0
  %both = insertelement <2 x i64> %one, i64 %b, i32 1 ; want %to 8
  store <2 x i64> %both, ptr %to ; want %to 0
  ret void
}
