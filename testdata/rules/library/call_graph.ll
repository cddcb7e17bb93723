; query: function(Main, "main"), call_reaches(Main, F)

@hook = global ptr @taken
@other_hook = global ptr @other_signature

define void @leaf() {
  ret void
}

define void @taken(i32 %n) {
  call void @leaf()
  ret void
}

define void @other_signature(i64 %n) {
  ret void
}

define void @never_taken(i32 %n) {
  ret void
}

define i32 @main() { ; want @taken | @leaf
  %f = load ptr, ptr @hook
  call void %f(i32 0)
  ret i32 0
}
