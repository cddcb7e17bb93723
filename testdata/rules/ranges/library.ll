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

declare {i64, i1} @llvm.sadd.with.overflow.i64(i64, i64)
declare ptr @strchr(ptr, i32)

define void @checked(i64 %any, i8 %c) uwtable {
entry:
  %byte = zext i8 %c to i64
  %small = call {i64, i1} @llvm.sadd.with.overflow.i64(i64 %byte, i64 1)
  %next = extractvalue {i64, i1} %small, 0
  call void @see(i64 %next) ; want 1 256
  %natural = lshr i64 %any, 1
  %pair = call {i64, i1} @llvm.sadd.with.overflow.i64(i64 %natural, i64 5)
  %sum = extractvalue {i64, i1} %pair, 0
  %wrapped = extractvalue {i64, i1} %pair, 1
  br i1 %wrapped, label %no, label %yes
yes:
  call void @see(i64 %sum) ; want 5 9223372036854775807
  ret void
no:
  call void @see(i64 %sum) ; want -9223372036854775808 9223372036854775807
  ret void
}

define void @found(ptr %text) {
  %colon = call ptr @strchr(ptr %text, i32 58)
  %to = ptrtoint ptr %colon to i64
  %from = ptrtoint ptr %text to i64
  %length = sub i64 %to, %from
  call void @see(i64 %length) ; want 0 144115188075855871
  ret void
}
