; query: inst(I, _, /load), recovered_value_type(I, T)
; Without optimisation, style alone makes no unsigned int, and a prototype alone no char in a module whose text is unsigned.

@flags = global i32 0
@byte = global i32 0
@shifted = global i32 0
@copy = global i32 0

define void @ints(i8 %in) #0 {
  %slot = alloca i8
  store i8 %in, ptr %slot
  %flags = load i32, ptr @flags ; want number32_t
  %low = and i32 %flags, 1
  %high = and i32 %flags, 2
  %set = or i32 %flags, 4
  store i32 %set, ptr @flags
  %narrow = load i8, ptr %slot ; want uint8_t
  %promoted = zext i8 %narrow to i32
  store i32 %promoted, ptr @byte
  %byte = load i32, ptr @byte ; want number32_t
  %cut = trunc i32 %byte to i8
  store i8 %cut, ptr %slot
  %shifted = load i32, ptr @shifted ; want uint32_t
  %half = lshr i32 %shifted, 1
  store i32 %shifted, ptr @copy
  %copy = load i32, ptr @copy ; want uint32_t
  ret void
}

; No optimiser has made the unsigned comparison out of a range check, so it contradicts the signed ones.
define void @contested() #0 {
  %slot = alloca i64
  store i64 0, ptr %slot
  %n = load i64, ptr %slot ; want number64_t
  %half = ashr i64 %n, 1
  %small = icmp ult i64 %n, 100
  ret void
}

define void @text(ptr %data, ptr %name) #0 {
  %slot = alloca ptr
  store ptr %name, ptr %slot
  %first = load i8, ptr %data ; want uint8_t
  %promoted = zext i8 %first to i32
  %cast = load ptr, ptr %slot ; want number8_t *
  %length = call i64 @strlen(ptr %cast)
  ret void
}

declare i64 @strlen(ptr)

attributes #0 = { noinline optnone }
