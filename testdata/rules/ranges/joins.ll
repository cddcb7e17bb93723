; rules: seen.mg
; query: seen(I, Low, High)

@mode = internal global i32 2

declare void @see(i32)
declare void @fill(ptr)
declare void @llvm.lifetime.start.p0(ptr)
declare i32 @llvm.expect.i32(i32, i32)

define void @nested_and_unset(i1 %c, i1 %d) {
entry:
  %n = alloca i32
  call void @llvm.lifetime.start.p0(ptr %n)
  br i1 %c, label %outer, label %done
outer:
  br i1 %d, label %three, label %seven
three:
  store i32 3, ptr %n
  br label %inner
seven:
  store i32 7, ptr %n
  br label %inner
inner:
  br label %done
done:
  %written = phi i32 [poison, %entry], [4, %inner], [9, %unreachable]
  %merged = load i32, ptr %n
  call void @see(i32 %merged) ; want 3 7
  call void @see(i32 %written) ; want 4 4
  ret void
unreachable:
  br label %done
}

define void @unknown_on_one_way(ptr %p, i1 %c) {
entry:
  br i1 %c, label %set, label %done
set:
  store i32 5, ptr @mode
  store i32 5, ptr %p
  br label %done
done:
  %global = load i32, ptr @mode
  %other = load i32, ptr %p
  call void @see(i32 %global) ; want 2 5
  call void @see(i32 %other) ; want -2147483648 2147483647
  ret void
}

define void @never_written() {
entry:
  br label %head
head:
  %first = phi i32 [undef, %entry], [%first, %head]
  %later = phi i32 [undef, %entry], [6, %head]
  call void @see(i32 %first) ; want -2147483648 2147483647
  call void @see(i32 %later) ; want 6 6
  br label %head
}

define void @dead_inputs(i8 %c) {
entry:
  %byte = zext i8 %c to i32
  switch i32 %byte, label %third [i32 300, label %first i32 301, label %second]
first:
  br label %done
second:
  br label %done
third:
  br label %done
done:
  %n = phi i32 [1, %first], [2, %second], [3, %third]
  call void @see(i32 %n) ; want 3 3
  ret void
}

define void @cases_that_meet(i32 %n) {
entry:
  switch i32 %n, label %out [i32 4, label %four i32 8, label %done]
four:
  br label %done
done:
  call void @see(i32 %n) ; want 4 8
  ret void
out:
  ret void
}

define void @tested_earlier(i32 %n, i1 %c) {
entry:
  %small = icmp slt i32 %n, 10
  %positive = icmp sgt i32 %n, 0
  br i1 %positive, label %second, label %out
second:
  br i1 %small, label %done, label %out
done:
  %hinted = call i32 @llvm.expect.i32(i32 %n, i32 1)
  %itself = and i32 %hinted, %hinted
  call void @see(i32 %itself) ; want 1 9
  ret void
out:
  ret void
}

; Every edge into the middle closes a loop.
define void @entered_only_from_below(i1 %c) {
entry:
  br i1 %c, label %left, label %right
middle:
  %n = phi i32 [1, %left], [2, %right]
  call void @see(i32 %n) ; want 1 2
  br i1 %c, label %left, label %right
left:
  br label %middle
right:
  br label %middle
}

define void @computed_before(i32 %n) {
entry:
  %rest = sub i32 100, %n
  %twice = mul i32 %rest, 2
  %small = icmp ult i32 %n, 10
  br i1 %small, label %done, label %out
done:
  call void @see(i32 %twice) ; want 182 200
  ret void
out:
  ret void
}

define void @one_address_twice(ptr %given) {
entry:
  %slot = alloca ptr
  store ptr %given, ptr %slot
  %p = load ptr, ptr %slot
  %tested = ptrtoint ptr %p to i32
  %low = icmp ult i32 %tested, 4096
  br i1 %low, label %done, label %out
done:
  %q = load ptr, ptr %slot
  %same = ptrtoint ptr %q to i32
  call void @see(i32 %same) ; want 0 4095
  ret void
out:
  ret void
}

define void @low_bits_tested(i32 %wide) {
entry:
  %byte = trunc i32 %wide to i8
  %small = icmp ult i8 %byte, 3
  br i1 %small, label %done, label %out
done:
  %masked = and i32 %wide, 255
  call void @see(i32 %masked) ; want 0 2
  %moved = mul i32 %wide, 16777216
  call void @see(i32 %moved) ; want 0 33554432
  ret void
out:
  ret void
}

define void @flags(i8 %c, i32 %n) {
  %byte = zext nneg i8 %c to i32
  call void @see(i32 %byte) ; want 0 127
  %sum = or disjoint i32 %byte, 64
  call void @see(i32 %sum) ; want 64 191
  %positive = lshr i32 %n, 1
  %wide = zext i32 %positive to i64
  %large = shl i64 %wide, 8
  %cut = trunc nsw i64 %large to i32
  call void @see(i32 %cut) ; want 0 2147483647
  %never = icmp ult i32 %n, 0
  %chosen = select i1 %never, i32 1, i32 2
  call void @see(i32 %chosen) ; want 2 2
  ret void
}

define internal void @takes_two(i32 %given, i32 %missing) {
  call void @see(i32 %missing) ; want -2147483648 2147483647
  ret void
}

define void @too_few_arguments() {
  call void @takes_two(i32 1, i32 2)
  call void @takes_two(i32 1)
  ret void
}
