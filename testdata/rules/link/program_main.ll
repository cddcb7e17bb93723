declare void @part()

define i32 @main() {
  call void @part()
  ret i32 0
}
