; rules: ../ranges/seen.mg
; query: seen(I, Low, High)

@saved = global ptr null

declare void @see(i16)
declare void @llvm.lifetime.start.p0(ptr)
declare i64 @read(i32, ptr, i64)

define void @digit(ptr %given, i16 %n) uwtable {
entry:
  %slot = alloca ptr
  store ptr %given, ptr %slot
  %fine = icmp ult i16 %n, 10
  br i1 %fine, label %yes, label %no
yes:
  %out = load ptr, ptr %slot
  store i16 %n, ptr %out
  ret void
no:
  ret void
}

define void @only_reads(ptr %p) {
  %n = load i16, ptr %p
  ret void
}

define void @relay(ptr %out, i16 %n) {
  call void @digit(ptr %out, i16 %n)
  call void @only_reads(ptr %out)
  ret void
}

define void @low_byte(ptr %out) {
  store i8 -1, ptr %out
  ret void
}

define void @high_byte(ptr %out) {
  %high = getelementptr i8, ptr %out, i64 1
  store i16 1, ptr %high
  ret void
}

define void @real(ptr %out) {
  store half 1.0, ptr %out
  ret void
}

define void @from_a_file(ptr %out) {
  call i64 @read(i32 0, ptr %out, i64 2)
  ret void
}

define void @relay_to_a_file(ptr %out) {
  call void @from_a_file(ptr %out)
  ret void
}

define void @keep(ptr %out) {
  store ptr %out, ptr @saved
  ret void
}

define void @filled(i16 %any) {
  %n = alloca i16
  call void @llvm.lifetime.start.p0(ptr %n)
  store i16 -1, ptr %n
  call void @relay(ptr %n, i16 %any)
  %value = load i16, ptr %n
  call void @see(i16 %value) ; want -1 9
  ret void
}

define void @with_low_byte() {
  %n = alloca i16
  store i16 0, ptr %n
  call void @low_byte(ptr %n)
  %value = load i16, ptr %n
  call void @see(i16 %value) ; want -32768 32767
  ret void
}

define void @with_high_byte() {
  %n = alloca i16
  store i16 0, ptr %n
  call void @high_byte(ptr %n)
  %value = load i16, ptr %n
  call void @see(i16 %value) ; want -32768 32767
  ret void
}

define void @with_real() {
  %n = alloca i16
  store i16 0, ptr %n
  call void @real(ptr %n)
  %value = load i16, ptr %n
  call void @see(i16 %value) ; want -32768 32767
  ret void
}

define void @with_relay_to_a_file() {
  %n = alloca i16
  store i16 0, ptr %n
  call void @relay_to_a_file(ptr %n)
  %value = load i16, ptr %n
  call void @see(i16 %value) ; want -32768 32767
  ret void
}

define void @with_keep() {
  %n = alloca i16
  store i16 0, ptr %n
  call void @keep(ptr %n)
  %value = load i16, ptr %n
  call void @see(i16 %value) ; want -32768 32767
  ret void
}
