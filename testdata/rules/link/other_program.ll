; query: entry_function(F)
; A second program for linking.ll.

@setting = global i32 1

define void @main() { ; want
  ret void
}

define void @beside_another_main() {
  ret void
}
