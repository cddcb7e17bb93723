; rules: seen.mg
; query: seen(I, Low, High)

declare void @see(i64)
declare i64 @recv(i32, ptr, i64, i32)
declare i64 @read(i32, ptr, i64)
declare double @sqrt(double)

define void @counts(ptr %buffer, i64 %any) {
  %received = call i64 @recv(i32 0, ptr %buffer, i64 512, i32 2)
  call void @see(i64 %received) ; want -1 512
  %datagram = call i64 @recv(i32 0, ptr %buffer, i64 512, i32 34)
  call void @see(i64 %datagram) ; want -1 144115188075855871
  %some = call i64 @read(i32 0, ptr %buffer, i64 %any)
  call void @see(i64 %some) ; want -1 144115188075855871
  %root = call double @sqrt(double 0x43E0000000000000)
  %whole = fptosi double %root to i64
  call void @see(i64 %whole) ; want 3037000499 3037000499
  ret void
}
