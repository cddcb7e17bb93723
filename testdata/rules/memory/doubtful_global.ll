; rules: ../ranges/seen.mg
; query: seen(I, Low, High)
; input: doubtful_global_first.ll
; input: doubtful_global_second.ll
; A linker takes whichever weak definition it meets first.

@level = external global i8

declare void @see(i8)

define i32 @main() {
  %n = load i8, ptr @level
  call void @see(i8 %n) ; want -128 127
  ret i32 0
}
