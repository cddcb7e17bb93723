; rules: seen.mg
; query: seen(I, Low, High)

declare void @see(i64)

define void @in_order(ptr %start, ptr %end, i1 %c) uwtable {
entry:
  %slot = alloca ptr
  store ptr %start, ptr %slot
  %tested = load ptr, ptr %slot
  %more = icmp ult ptr %tested, %end
  br i1 %more, label %between, label %no
between:
  br label %yes
yes:
  %p = load ptr, ptr %slot
  %from = ptrtoint ptr %p to i64
  %to = ptrtoint ptr %end to i64
  %left = sub i64 %to, %from
  call void @see(i64 %left) ; want 1 144115188075855871
  %next = getelementptr i8, ptr %p, i64 8
  store ptr %next, ptr %slot
  %moved = load ptr, ptr %slot
  %later = ptrtoint ptr %moved to i64
  %any = sub i64 %to, %later
  call void @see(i64 %any) ; want -144115188075855872 144115188075855871
  ret void
no:
  %past = load ptr, ptr %slot
  %a = ptrtoint ptr %past to i64
  %b = ptrtoint ptr %end to i64
  %beyond = sub i64 %a, %b
  call void @see(i64 %beyond) ; want 0 144115188075855871
  ret void
}
