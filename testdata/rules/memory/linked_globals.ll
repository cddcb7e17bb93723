; rules: ../ranges/seen.mg
; query: seen(I, Low, High)
; input: linked_globals_part.ll
; With a main, every write of an external variable is seen, in whichever module.

@level = external global i8
@table = external constant [2 x i8]
@not_really_constant = external constant i8
@weak_copy = external global i8

declare void @see(i8)
declare void @unknown(ptr)

define i32 @main(i32 %count) {
  store i8 9, ptr @level
  call void @unknown(ptr @not_really_constant)
  %a = load i8, ptr @level
  call void @see(i8 %a) ; want 1 9
  %element = getelementptr i8, ptr @table, i32 %count
  %b = load i8, ptr %element
  call void @see(i8 %b) ; want 4 6
  %c = load i8, ptr @not_really_constant
  call void @see(i8 %c) ; want -128 127
  %d = load i8, ptr @weak_copy
  call void @see(i8 %d) ; want 3 3
  ret i32 0
}
