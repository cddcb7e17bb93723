; query: call_name(I, "see"), use_bound(I, 0, Relation, Other)

declare void @see(i64)

define void @f(i32 %n, i32 %limit, ptr %p) {
  %fits = icmp slt i32 %n, %limit
  %clamped = select i1 %fits, i32 %n, i32 %limit
  %size = sext i32 %clamped to i64
  call void @see(i64 %size) ; want /sle %limit | /sle %n
  br i1 %fits, label %yes, label %no
yes:
  %wide = sext i32 %n to i64
  call void @see(i64 %wide) ; want /slt %limit
  %tested = load i64, ptr %p
  %below = icmp ult i64 %tested, %wide
  br i1 %below, label %again, label %no
again:
  %same = load i64, ptr %p
  call void @see(i64 %same) ; want /ult %wide
  %changed = load i64, ptr %p
  call void @see(i64 %changed)
  ret void
no:
  ret void
}

declare i64 @llvm.umin.i64(i64, i64)

define void @clamps(i64 %n, i64 %limit, ptr %p) {
entry:
  %least = call i64 @llvm.umin.i64(i64 %n, i64 %limit)
  %rest = urem i64 %n, %limit
  %tested = load i64, ptr %p
  %over = icmp ugt i64 %tested, %limit
  br i1 %over, label %clamp, label %done
clamp:
  store i64 %limit, ptr %p
  br label %done
done:
  %clamped = load i64, ptr %p
  call void @see(i64 %clamped) ; want /ule %limit | /ule %tested
  call void @see(i64 %least) ; want /ule %limit | /ule %n
  call void @see(i64 %rest) ; want /ult %limit
  ret void
}
