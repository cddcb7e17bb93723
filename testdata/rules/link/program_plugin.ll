declare void @part()

define void @never_called() {
  call void @part()
  ret void
}
