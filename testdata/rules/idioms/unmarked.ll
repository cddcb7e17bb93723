; query: recovered_type(F, Slot, Type)
; With no address and no register's name in the module, an extension may well be the source's.

define i64 @widen(i32 %n) { ; want 0 uint32_t | /return uint64_t
  %wide = zext i32 %n to i64
  %twice = udiv i64 %wide, 2
  ret i64 %twice
}

define i64 @only_widen(i32 %n) { ; want 0 uint32_t | /return number64_t
  %wide = zext i32 %n to i64
  ret i64 %wide
}
