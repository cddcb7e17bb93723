; query: may_wrap(I, Sign)

declare {i32, i1} @llvm.umul.with.overflow.i32(i32, i32)

define void @by_range(i8 %c, i32 %n) {
  %byte = zext i8 %c to i32
  %square = mul i32 %byte, %byte
  %less = add i32 %byte, -1 ; want /unsigned
  %high = shl i32 %byte, 24 ; want /signed
  %promised = add nsw i32 %n, 1 ; want /signed | /unsigned
  %char = trunc i32 %byte to i8 ; want /signed
  ret void
}

define void @difference(i32 %a, i32 %b) {
  %ordered = icmp uge i32 %a, %b
  %least = select i1 %ordered, i32 %b, i32 %a
  %rest = sub i32 %b, %least ; want /signed
  br i1 %ordered, label %yes, label %no
yes:
  %right = sub i32 %a, %b ; want /signed
  %wrong = sub i32 %b, %a ; want /signed | /unsigned
  ret void
no:
  ret void
}

define void @sum(i32 %a, i32 %b) {
  %room = sub i32 -1, %b
  %fits = icmp ule i32 %a, %room
  br i1 %fits, label %yes, label %no
yes:
  %sum = add i32 %a, %b ; want /signed
  ret void
no:
  ret void
}

define void @quotient(i32 %w, i32 %h) {
entry:
  %empty = icmp eq i32 %h, 0
  br i1 %empty, label %yes, label %test
test:
  %most = udiv i32 -1, %h
  %fits = icmp ule i32 %w, %most
  br i1 %fits, label %yes, label %no
yes:
  %area = mul i32 %w, %h ; want /signed
  ret void
no:
  %wrong = mul i32 %w, %h ; want /signed | /unsigned
  ret void
}

define void @wider(i32 %w, i32 %h) {
  %x = sext i32 %w to i64
  %y = sext i32 %h to i64
  %exact = mul i64 %x, %y ; want /unsigned
  %fits = icmp ult i64 %exact, 1000
  br i1 %fits, label %yes, label %no
yes:
  %area = mul i32 %w, %h ; want /unsigned
  ret void
no:
  ret void
}

define void @intrinsic(i32 %w, i32 %h) {
  %pair = call {i32, i1} @llvm.umul.with.overflow.i32(i32 %w, i32 %h)
  %wraps = extractvalue {i32, i1} %pair, 1
  br i1 %wraps, label %no, label %yes
yes:
  %area = mul i32 %h, %w ; want /signed
  ret void
no:
  ret void
}

define void @constant_factor(i32 %w, i32 %h) {
  %pixels = udiv i32 1073741823, %h
  %fits = icmp ule i32 %w, %pixels
  br i1 %fits, label %yes, label %other
yes:
  %row = shl i32 %w, 2 ; want /signed
  %size = mul i32 %row, %h ; want /signed
  ret void
other:
  %bytes = udiv i32 -1, %h
  %most = udiv i32 %bytes, 4
  %also = icmp ule i32 %w, %most
  br i1 %also, label %late, label %no
late:
  %area = mul i32 %w, %h ; want /signed
  %total = mul i32 %area, 4 ; want /signed
  ret void
no:
  ret void
}
