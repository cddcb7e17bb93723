; query: guessed_type(F, Slot, Type)
; With no evidence at all, a guess goes by width.

define i64 @f(ptr %p, i8 %byte, i16 %short, i32 %int, i64 %long) { ; want 0 void * | 1 uint8_t | 2 uint16_t | 3 int32_t | 4 uint64_t | /return uint64_t
  ret i64 0
}
