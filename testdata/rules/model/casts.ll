; In compiled IR, the arguments of a function with a prototype are checked too.
; model: model.yml
; query: use_cast(I, N, Actual, Expected, Cast)

define i32 @by_default(ptr %text) {
  %record = alloca { i32 }
  %letter = load i8, ptr %text
  %frozen = freeze i8 %letter
  %less = icmp ult i8 %frozen, %letter ; want 0 int8_t uint8_t /explicit | 1 int8_t uint8_t /explicit
  %n = call i32 @by_default(ptr %text)
  %null = call i32 @by_default(ptr null)
  %untyped = call i32 @by_default(ptr %record)
  %length = call i64 @strlen(ptr %text)
  %unknown = call i32 @unknown(i8 zeroext %letter) ; want 0 int8_t uint8_t /implicit
  %half = sdiv i32 %n, %unknown ; want 0 uint32_t int32_t /explicit
  ret i32 %half ; want 0 int32_t uint32_t /implicit
}

declare i64 @strlen(ptr)
declare i32 @unknown(i8 zeroext)
