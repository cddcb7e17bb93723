@text = constant [44 x i8] c"<!--<script></script><img src=x onerror=a()>"

define i32 @"</script><img onerror=window.broken=1 src=x>"(i32 %"<b>bold</b>", i32 %y) {
"<img src=x>":
  %q = sdiv i32 %"<b>bold</b>", %y
  %r = urem i32 %"<b>bold</b>", %q
  ret i32 %r
}

define i32 @"<!--<script>'\1B[2J\E2\80\AE\FF"(i32 %x) {
  %r = call i32 @"</script><img onerror=window.broken=1 src=x>"(i32 %x, i32 2)
  ret i32 %r
}

define i32 @_ZN4list6lengthEv(ptr %p) {
  %a = getelementptr i8, ptr %p, i64 8
  %n = load i32, ptr %a
  %next = load ptr, ptr %p
  %half = lshr i32 %n, 1
  ret i32 %half
}
