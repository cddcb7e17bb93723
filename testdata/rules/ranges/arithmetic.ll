; query: inst(I, _, _), value_range(I, /signed, Least, Most), value_range(I, /unsigned, Low, High)

declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.ctpop.i32(i32)
declare i8 @llvm.abs.i8(i8, i1)
declare i8 @llvm.usub.sat.i8(i8, i8)
declare i32 @getchar()
declare i64 @strlen(ptr)
declare i64 @read(i32, ptr, i64)

define void @f(i8 %c, i64 %n, ptr %p) {
  %byte = zext i8 %c to i32 ; want 0 255 0 255
  %char = sext i8 %c to i32 ; want -128 127 0 4294967295
  %sum = add i32 %byte, 1 ; want 1 256 1 256
  %cut = trunc i32 %sum to i8 ; want -128 127 0 255
  %less = sub i32 -1, %byte ; want -256 -1 4294967040 4294967295
  %product = mul i32 %char, -3 ; want -381 384 0 4294967295
  %shifted = shl i32 %byte, 24 ; want -2147483648 2147483647 0 4278190080
  %promised = add nsw i8 %c, 100 ; want -28 127 0 255
  %kept = add nuw i8 %c, 100 ; want -128 127 100 255
  %quotient = sdiv i32 %char, 10 ; want -12 12 0 4294967295
  %rest = srem i32 %char, 10 ; want -9 9 0 4294967295
  %digit = urem i64 %n, 10 ; want 0 9 0 9
  %third = udiv i64 %n, 3 ; want 0 6148914691236517205 0 6148914691236517205
  %top = lshr i64 %n, 56 ; want 0 255 0 255
  %sign = ashr i64 %n, 63 ; want -1 0 0 -1
  %masked = and i64 %n, 12 ; want 0 12 0 12
  %marked = or i32 %byte, 256 ; want 256 511 256 511
  %flipped = xor i32 %marked, 1024 ; want 1280 1535 1280 1535
  %small = icmp ult i32 %byte, 256 ; want -1 -1 1 1
  %chosen = select i1 %small, i32 4, i32 9 ; want 4 4 4 4
  %least = call i32 @llvm.smin.i32(i32 %byte, i32 7) ; want 0 7 0 7
  %ones = call i32 @llvm.ctpop.i32(i32 %char) ; want 0 32 0 32
  %absolute = call i8 @llvm.abs.i8(i8 %c, i1 true) ; want 0 127 0 127
  %magnitude = call i8 @llvm.abs.i8(i8 %c, i1 false) ; want -128 127 0 255
  %floor = call i8 @llvm.usub.sat.i8(i8 %c, i8 200) ; want 0 55 0 55
  %next = call i32 @getchar() ; want -1 255 0 4294967295
  %length = call i64 @strlen(ptr %p) ; want 0 144115188075855871 0 144115188075855871
  %got = call i64 @read(i32 0, ptr %p, i64 99) ; want -1 99 0 -1
  ret void
}
