; query: evidence_at(Place, V, Evidence)
; rules: evidence.mg
; Operations that have a sign.

define void @divisions(i32 %a, i32 %b) {
  %signed = sdiv i32 %a, 3 ; want %a /signed_division | %signed /signed_division
  %by_constant = udiv i32 %a, 3 ; want %a /unsigned_division | %by_constant /unsigned_division
  %by_variable = urem i32 %a, %b ; want %a /mixed_division | %b /mixed_division | %by_variable /unsigned_division
  ret void
}

define void @shifts(i32 %a, i32 %n) {
  %arithmetic = ashr i32 %a, 2 ; want %a /arithmetic_shift | %arithmetic /arithmetic_shifted
  %logical = lshr i32 %a, %n ; want %a /logical_shift | %n /shift_amount | %logical /logical_shifted
  %top = lshr i32 %a, 31 ; want %a /sign_bit_read
  ret void
}

; Two shifts extend the low half, and say nothing of the whole.
define void @two_shifts(i64 %a) {
  %raised = shl i64 %a, 32
  %extended = ashr i64 %raised, 32 ; want %extended /sign_extended
  ret void
}

define void @comparisons(i32 %a, i32 %b) {
  %less = icmp slt i32 %a, %b ; want %a /signed_comparison | %b /signed_comparison
  %negative = icmp slt i32 %a, 0 ; want %a /sign_test
  %below = icmp ult i32 %a, %b ; want %a /unsigned_comparison | %b /unsigned_comparison
  %bounded = icmp ult i32 %a, 10 ; want %a /unsigned_bound
  %digit = add i32 %a, -48 ; want %a /may_wrap
  %in_range = icmp ult i32 %digit, 10 ; want %a /shifted_bound
  ret void
}

define void @extensions(i8 %byte, i32 %int) {
  %promoted = sext i8 %byte to i32 ; want %byte /character | %byte /narrow_sign_extension | %promoted /promoted
  %from_byte = zext i8 %byte to i32 ; want %byte /narrow_zero_extension | %from_byte /from_bytes
  %long = sext i32 %int to i64 ; want %int /sign_extension | %long /sign_extended
  %unsigned_long = zext i32 %int to i64 ; want %int /zero_extension | %unsigned_long /zero_extended
  %proved = zext nneg i32 %int to i64 ; want %int /nonnegative_extension
  ret void
}

define void @conversions(i32 %a, double %real) {
  %from_signed = sitofp i32 %a to double ; want %a /signed_operation
  %to_unsigned = fptoui double %real to i32 ; want %to_unsigned /unsigned_operation
  ret void
}

define void @attributes(i8 signext %char, i16 zeroext %short, i1 %bool) { ; want %char /signed_attribute | %short /unsigned_attribute | %bool /one_bit
  ret void
}

declare i32 @abs(i32)
declare ptr @malloc(i64)
declare i64 @strlen(ptr)
declare i64 @getline(ptr, ptr, ptr)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

define void @prototypes(i32 %a, i64 %size, ptr %text, ptr %room) {
  %magnitude = call i32 @abs(i32 %a) ; want %a /signed_prototype | %magnitude /declared_number | %magnitude /declared_signed
  %block = call ptr @malloc(i64 %size) ; want %size /unsigned_prototype
  call void @llvm.memset.p0.i64(ptr %block, i8 0, i64 %size, i1 false) ; want %size /byte_count
  store i8 0, ptr %text
  %length = call i64 @strlen(ptr %text) ; want @prototypes:#3 /signed_element | %length /declared_number | %length /declared_unsigned
  store i64 0, ptr %room
  call i64 @getline(ptr null, ptr %room, ptr null) ; want @prototypes:#5 /unsigned_element | %1 /declared_number | %1 /declared_signed
  ret void
}

define void @overflow(i32 %a, i32 %b) {
  %signed = add nsw i32 %a, %b ; want %a /no_signed_wrap | %b /no_signed_wrap | %signed /no_signed_wrap
  %product = mul nsw i32 %a, 9 ; want %a /no_signed_wrap | %product /no_signed_wrap
  %proved = mul nuw nsw i32 %a, 3 ; want %a /no_wrap | %proved /no_wrap
  %unsigned = mul nuw i32 %a, 5 ; want %a /no_unsigned_wrap | %unsigned /no_unsigned_wrap
  %wraps = mul i32 %a, 7 ; want %a /may_wrap | %wraps /may_wrap
  %either = add i32 %a, %b ; want %a /mixed_arithmetic | %b /mixed_arithmetic | %either /may_wrap
  ret void
}

@format = constant [20 x i8] c"%d, 100%% %08x %f%d\00"
declare void @log(ptr, ...)
declare void @my_scanf(ptr, ...)

; Any function may take a format. A float ends what is read of it.
define void @formats(i32 %a, i32 %b, i32 %c) {
  call void (ptr, ...) @log(ptr @format, i32 %a, i32 %b, double 0.0, i32 %c) ; want %a /signed_format | %b /unsigned_format
  call void (ptr, ...) @my_scanf(ptr @format, i32 %a)
  ret void
}
