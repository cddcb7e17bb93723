define void @part() {
  ret void
}
