; rules: seen.mg
; query: seen(I, Low, High)

declare void @see(i32)
declare void @see64(i64)
declare i32 @abs(i32)
declare double @sqrt(double)

define void @both_ends(i32 %n) {
  %offset = add i32 %n, -48
  %digit = icmp ult i32 %offset, 10
  br i1 %digit, label %yes, label %no
yes:
  call void @see(i32 %n) ; want 48 57
  ret void
no:
  ret void
}

define void @promoted(i8 %c) {
  %wide = sext i8 %c to i32
  %above = icmp sge i32 %wide, -1
  %failed = icmp ne i32 %wide, -1
  %fine = and i1 %above, %failed
  br i1 %fine, label %yes, label %no
yes:
  %again = zext i8 %c to i32
  call void @see(i32 %again) ; want 0 127
  ret void
no:
  ret void
}

define void @each_path(i32 %n) {
  switch i32 %n, label %other [i32 1, label %known
                               i32 2, label %known]
other:
  %five = icmp eq i32 %n, 5
  br i1 %five, label %known, label %no
known:
  call void @see(i32 %n) ; want 1 5
  ret void
no:
  ret void
}

define void @hoisted_and_repeated(i32 %a, i32 %b) {
  %size = mul i32 %a, 4
  %sum = add i32 %a, %b
  %few = icmp ult i32 %a, 10
  %small = icmp ult i32 %sum, 100
  %fine = select i1 %few, i1 %small, i1 false
  br i1 %fine, label %yes, label %no
yes:
  call void @see(i32 %size) ; want 0 36
  %again = add i32 %b, %a
  call void @see(i32 %again) ; want 0 99
  ret void
no:
  ret void
}

define void @low_bits(i64 %n) {
  %int = trunc i64 %n to i32
  %fine = icmp ult i32 %int, 100
  br i1 %fine, label %yes, label %no
yes:
  %up = shl i64 %n, 32
  %down = ashr i64 %up, 32
  call void @see64(i64 %down) ; want 0 99
  %scaled = shl i64 %n, 2
  %masked = and i64 %scaled, 4294967292
  call void @see64(i64 %masked) ; want 0 396
  ret void
no:
  ret void
}

define void @root(i32 %n) {
  %absolute = call i32 @abs(i32 %n)
  %root = call double @sqrt(double 0x41DFFFFFFFC00000)
  %limit = fptosi double %root to i32
  %fine = icmp slt i32 %absolute, %limit
  %safe = select i1 %fine, i32 %n, i32 0
  call void @see(i32 %safe) ; want -46339 46339
  ret void
}

define void @flag(i32 %n) {
entry:
  %ok = alloca i32
  store i32 1, ptr %ok
  %large = icmp ugt i32 %n, 9
  br i1 %large, label %clear, label %test
clear:
  store i32 0, ptr %ok
  br label %test
test:
  %held = load i32, ptr %ok
  %set = icmp ne i32 %held, 0
  br i1 %set, label %yes, label %no
yes:
  call void @see(i32 %n) ; want 0 9
  ret void
no:
  ret void
}

define void @default_of_a_switch(i8 %c) {
entry:
  %byte = zext i8 %c to i32
  %n = add i32 %byte, -1
  switch i32 %n, label %other [i32 0, label %out i32 -1, label %out i32 254, label %out]
other:
  call void @see(i32 %n) ; want 1 253
  ret void
out:
  ret void
}
