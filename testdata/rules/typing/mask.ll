; A shifted constant is likeliest an int, but not as the mask of a value whose sign is unknown.
; query: inst(I, _, /shl), value_type(I, T)

@bits = global i32 0

define void @f(i32 %n) #0 {
  %size = shl i32 1, %n ; want int32_t
  %mask = shl i32 1, %n ; want number32_t
  %bits = load i32, ptr @bits
  %bit = and i32 %bits, %mask
  %slot = alloca i32
  store i32 %n, ptr %slot
  %again = load i32, ptr %slot
  ret void
}

attributes #0 = { noinline optnone }
