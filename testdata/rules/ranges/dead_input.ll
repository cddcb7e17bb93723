; rules: seen.mg
; query: seen(I, Low, High)
; The last input of a phi is on a dead edge, and nothing else changes. A value that is never written may be anything.

declare void @see(i32)

define void @f(i8 %c, i1 %first) {
entry:
  br i1 %first, label %join, label %test
test:
  %byte = zext i8 %c to i32
  %large = icmp ugt i32 %byte, 255
  br i1 %large, label %join, label %other
join:
  %n = phi i32 [1, %entry], [2, %test]
  call void @see(i32 %n) ; want 1 1
  ret void
other:
  %unset = phi i32 [undef, %test]
  call void @see(i32 %unset) ; want -2147483648 2147483647
  ret void
}
