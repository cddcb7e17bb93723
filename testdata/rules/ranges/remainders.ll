; rules: seen.mg
; query: seen(I, Low, High)
; As gcc and clang compile x % k for x86-64.

declare void @see(i32)
declare void @see64(i64)

define void @unsigned_by_10(i32 %x) {
  %wide = zext i32 %x to i64
  %product = mul i64 %wide, 3435973837
  %high = lshr i64 %product, 35
  %q = trunc i64 %high to i32
  %four = shl i32 %q, 2
  %five = add i32 %q, %four
  %ten = mul i32 %five, 2
  %r = sub i32 %x, %ten
  call void @see(i32 %r) ; want 0 9
  %minus = mul i32 %q, -10
  %same = add i32 %minus, %x
  call void @see(i32 %same) ; want 0 9
  %other = sub i32 %x, %five
  call void @see(i32 %other) ; want -2147483648 2147483647
  ret void
}

define void @unsigned_by_7(i32 %x) {
  %wide = zext i32 %x to i64
  %product = mul i64 %wide, 613566757
  %high = lshr i64 %product, 32
  %t = trunc i64 %high to i32
  %rest = sub i32 %x, %t
  %half = lshr i32 %rest, 1
  %sum = add i32 %half, %t
  %q = lshr i32 %sum, 2
  %seven = mul i32 %q, 7
  %r = sub i32 %x, %seven
  call void @see(i32 %r) ; want 0 6
  ; Without the factor's last bit, the quotient is one too many for some x.
  %nearly = mul i32 %t, 7
  %wrong = sub i32 %x, %nearly
  call void @see(i32 %wrong) ; want -2147483648 2147483647
  ret void
}

define void @signed_by_7(i32 %x) {
  %wide = sext i32 %x to i64
  %product = mul i64 %wide, -1840700269
  %high = lshr i64 %product, 32
  %t = trunc i64 %high to i32
  %sum = add i32 %t, %x
  %floor = ashr i32 %sum, 2
  %sign = lshr i32 %sum, 31
  %q = add i32 %floor, %sign
  %seven = mul i32 %q, 7
  %r = sub i32 %x, %seven
  call void @see(i32 %r) ; want -6 6
  ret void
}

define void @signed_by_10(i32 %x) {
  %wide = sext i32 %x to i64
  %product = mul i64 %wide, 1717986919
  %high = ashr i64 %product, 34
  %floor = trunc i64 %high to i32
  %sign = ashr i32 %x, 31
  %q = sub i32 %floor, %sign
  %ten = mul i32 %q, 10
  %r = sub i32 %x, %ten
  call void @see(i32 %r) ; want -9 9
  %top = lshr i64 %product, 63
  %bit = trunc i64 %top to i32
  %q.2 = add i32 %floor, %bit
  %ten.2 = mul i32 %q.2, 10
  %r.2 = sub i32 %x, %ten.2
  call void @see(i32 %r.2) ; want -9 9
  ret void
}

define void @wide_by_10(i64 %x) {
  %wide = zext i64 %x to i128
  %factor = zext i64 -3689348814741910323 to i128
  %product = mul i128 %wide, %factor
  %high = lshr i128 %product, 64
  %t = trunc i128 %high to i64
  %shifted = lshr i64 %t, 2
  %twice = and i64 %shifted, -2
  %ten = mul i64 %twice, 5
  %r = sub i64 %x, %ten
  call void @see64(i64 %r) ; want 0 9
  ret void
}

define void @by_8(i32 %x) {
  %down = and i32 %x, -8
  %unsigned = sub i32 %x, %down
  call void @see(i32 %unsigned) ; want 0 7
  %raised = add i32 %x, 7
  %natural = icmp sge i32 %x, 0
  %choice = select i1 %natural, i32 %x, i32 %raised
  %toward_zero = and i32 %choice, -8
  %signed = sub i32 %x, %toward_zero
  call void @see(i32 %signed) ; want -7 7
  ret void
}
