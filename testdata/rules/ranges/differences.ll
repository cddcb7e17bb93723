; query: may_wrap(I, Sign)

declare {i32, i1} @llvm.uadd.with.overflow.i32(i32, i32)

define void @in_order_as_signed(i32 %a, i32 %b, i16 %c) {
entry:
  %length = zext i16 %c to i32
  %more = icmp sgt i32 %a, %b
  %longer = icmp sgt i32 %a, %length
  %both = and i1 %more, %longer
  br i1 %both, label %between, label %no
between:
  br label %yes
yes:
  %any = sub nsw i32 %a, %b ; want /signed | /unsigned
  %less = add i32 %any, -1
  %rest = sub i32 %a, %length
  %fewer = add i32 %rest, -1
  ret void
no:
  ret void
}

define void @tested_in_another_width(i16 %a, i16 %b) {
entry:
  %left = zext i16 %a to i32
  %right = zext i16 %b to i32
  %more = icmp sge i32 %left, %right
  br i1 %more, label %yes, label %no
yes:
  %narrow = sub i16 %a, %b ; want /signed
  ret void
no:
  %signed.a = sext i16 %a to i32
  %signed.b = sext i16 %b to i32
  %greater = icmp sgt i16 %a, %b
  br i1 %greater, label %signed, label %out
signed:
  %wide = sub nsw i32 %signed.a, %signed.b ; want /unsigned
  %less = add i32 %wide, -1
  ret void
out:
  ret void
}

define void @room_left(i32 %a, i32 %b, i16 %c) {
entry:
  %room = xor i32 %b, -1
  %fits = icmp ule i32 %a, %room
  br i1 %fits, label %unsigned, label %signed
unsigned:
  %sum = add i32 %a, %b ; want /signed
  ret void
signed:
  %term = zext i16 %c to i32
  %left = sub i32 2147483647, %term
  %under = icmp sle i32 %a, %left
  br i1 %under, label %yes, label %no
yes:
  %total = add i32 %a, %term ; want /unsigned
  ret void
no:
  ret void
}

define void @factor_moved(i32 %a, i32 %b, i1 %skip) {
entry:
  %most = udiv i32 1000, %b
  %fits = icmp ule i32 %a, %most
  br i1 %fits, label %yes, label %no
yes:
  %scaled = mul i32 %a, 3
  %product = mul i32 %scaled, %b ; want /signed
  ret void
no:
  ret void
}

define void @test_skipped_for_no_reason(i32 %a, i32 %b, i1 %skip) {
entry:
  br i1 %skip, label %yes, label %test
test:
  %most = udiv i32 1000, %b
  %fits = icmp ule i32 %a, %most
  br i1 %fits, label %yes, label %no
yes:
  %product = mul i32 %a, %b ; want /signed | /unsigned
  ret void
no:
  ret void
}

define void @cleared_further_up(i32 %a, i32 %b) {
entry:
  %pair = call {i32, i1} @llvm.uadd.with.overflow.i32(i32 %a, i32 %b)
  %wraps = extractvalue {i32, i1} %pair, 1
  br i1 %wraps, label %no, label %between
between:
  br label %yes
yes:
  %sum = add i32 %a, %b ; want /signed
  ret void
no:
  ret void
}
