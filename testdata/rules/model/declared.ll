; Declared types go by the parameter's index in the IR.
; model: model.yml
; query: declared_type(F, Slot, T)

define void @build(ptr sret([64 x i8]) %r, i64 %s, ptr byval([64 x i8]) %l, i32 %n) { ; want 0 large * | 1 small | 2 large * | 3 uint32_t
  ret void
}

define { i64, i64 } @split(i64 %low, i64 %high, ptr %p) { ; want /return medium
  ret { i64, i64 } undef
}

declare i32 @by_default(ptr) ; want 0 int8_t * | /return uint32_t
declare i32 @not_in_the_model(ptr)
