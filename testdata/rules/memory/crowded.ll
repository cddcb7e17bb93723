; rules: ../ranges/seen.mg
; query: seen(I, Low, High)
; A block with more than most_writes is passed over.

define void @see(i8 %n) {
  ret void
}

define void @f(ptr %p) {
entry:
  %other = alloca [2 x i8]
  store i8 1, ptr %p
  br label %crowded
crowded:
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  store i8 2, ptr %p
  br label %done
done:
  %n = load i8, ptr %p
  call void @see(i8 %n) ; want -128 127
  ret void
}
