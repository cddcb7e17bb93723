; In unoptimised code nsw marks the signed arithmetic, so what lacks it is unsigned. A conversion has the sign of its use.
; query: inst(I, _, _), type_origin(I, Origin, _, _), Origin != /recovered, value_sign(I, Sign)

define void @f(i32 %a, i8 %b, ptr %p, ptr %q) noinline optnone {
  %signed = add nsw i32 %a, 1 ; want /no_wrap /signed
  %unsigned = mul i32 %signed, 3 ; want /wraps /unsigned
  %promoted = zext i8 %b to i32 ; want /likeliest /signed
  %taken = zext i8 %b to i32 ; want /use /unsigned
  %both = or i32 %unsigned, %taken ; want /arithmetic /unsigned
  %from = ptrtoint ptr %p to i64 ; want /use /signed
  %to = ptrtoint ptr %q to i64 ; want /use /signed
  %distance = sub i64 %from, %to ; want /difference /signed
  ret void
}
