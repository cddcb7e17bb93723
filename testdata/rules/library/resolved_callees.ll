; query: called_pointer(I, _), resolved_callee(I, F)

@handlers = internal global { ptr, ptr } { ptr @open, ptr @close }

define internal void @open(i32 %n) {
  ret void
}

define internal void @close(i32 %n) {
  ret void
}

define internal void @apply(ptr %handler) {
  call void %handler(i32 1) ; want @open
  ret void
}

define i32 @main() {
  %field = getelementptr i8, ptr @handlers, i64 8
  %second = load ptr, ptr %field
  call void %second(i32 0) ; want @close
  %first = load ptr, ptr @handlers
  call void @apply(ptr %first)
  ret i32 0
}
