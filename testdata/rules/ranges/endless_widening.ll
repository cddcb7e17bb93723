; rules: seen.mg
; query: seen(I, Low, High)

declare void @see(i32)

; Each round of widening reaches one more variable, so the solver gives up before the last.
define void @longer_than_the_bound() {
entry:
  br label %head
head:
  %v0 = phi i32 [0, %entry], [1, %head]
  %v1 = phi i32 [0, %entry], [%v0, %head]
  %v2 = phi i32 [0, %entry], [%v1, %head]
  %v3 = phi i32 [0, %entry], [%v2, %head]
  %v4 = phi i32 [0, %entry], [%v3, %head]
  %v5 = phi i32 [0, %entry], [%v4, %head]
  %v6 = phi i32 [0, %entry], [%v5, %head]
  call void @see(i32 %v0) ; want 0 1
  call void @see(i32 %v3) ; want 0 1
  br label %head
}
