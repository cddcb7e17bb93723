; rules: ../ranges/seen.mg
; query: seen(I, Low, High)

%entry = type { i16, i16 }

@entries = internal constant [2 x %entry] [%entry { i16 1, i16 100 }, %entry { i16 2, i16 200 }]
@text = internal constant [3 x i8] c"abc"
@counts = internal global [8 x i16] zeroinitializer
@word = internal global i32 70000
@scaled = internal global i16 3
@real = internal global half 1.0

declare void @see(i16)
declare void @see8(i8)

define void @members(i64 %i, i64 %j) {
  %second = getelementptr %entry, ptr @entries, i64 %i, i32 1
  %a = load i16, ptr %second
  call void @see(i16 %a) ; want 100 200
  %b = load i16, ptr getelementptr (%entry, ptr @entries, i64 1, i32 0)
  call void @see(i16 %b) ; want 2 2
  %c = load i8, ptr getelementptr (i8, ptr @text, i64 1)
  call void @see8(i8 %c) ; want 98 98
  %uneven = getelementptr [3 x i16], ptr @entries, i64 %i, i64 %j
  %d = load i16, ptr %uneven
  call void @see(i16 %d) ; want 1 200
  ret void
}

; As a lifter writes it.
define void @sums(i64 %i) {
  %by_shift = shl i64 %i, 2
  %first = add i64 ptrtoint (ptr @entries to i64), %by_shift
  %p = inttoptr i64 %first to ptr
  %a = load i16, ptr %p
  call void @see(i16 %a) ; want 1 2
  %by_product = mul i64 %i, 4
  %second = add i64 add (i64 ptrtoint (ptr @entries to i64), i64 2), %by_product
  %q = inttoptr i64 %second to ptr
  %b = load i16, ptr %q
  call void @see(i16 %b) ; want 100 200
  %anywhere = add i64 ptrtoint (ptr @entries to i64), %i
  %r = inttoptr i64 %anywhere to ptr
  %c = load i16, ptr %r
  call void @see(i16 %c) ; want -32768 32767
  ret void
}

define void @write(i64 %i, i8 %byte) {
  %element = getelementptr i16, ptr @counts, i64 %i
  store i16 7, ptr %element
  %n = zext i8 %byte to i16
  store i16 %n, ptr @scaled
  ret void
}

define void @variables() {
  %a = load i16, ptr getelementptr (i16, ptr @counts, i64 5)
  call void @see(i16 %a) ; want 0 7
  %b = load i16, ptr @scaled
  call void @see(i16 %b) ; want 0 255
  %part = load i16, ptr @word
  call void @see(i16 %part) ; want -32768 32767
  %bits = load i16, ptr @real
  call void @see(i16 %bits) ; want -32768 32767
  ret void
}

; Steps of 6 and of 4 bytes reach every second byte, and not just every fourth.
define void @uneven_steps(i64 %i, i64 %j) {
  %element = getelementptr <{ [1 x %entry], i16 }>, ptr @entries, i64 %i, i32 0, i64 %j
  %n = load i16, ptr %element
  call void @see(i16 %n) ; want -32768 32767
  ret void
}
