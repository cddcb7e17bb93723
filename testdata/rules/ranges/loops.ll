; rules: seen.mg
; query: seen(I, Low, High)

declare void @see(i32)
declare void @see64(i64)

define void @widened_then_narrowed() {
entry:
  br label %head
head:
  %i = phi i32 [0, %entry], [%next, %body]
  %more = icmp slt i32 %i, 100
  br i1 %more, label %body, label %done
body:
  %next = add i32 %i, 1
  br label %head
done:
  call void @see(i32 %i) ; want 100 100
  ret void
}

define void @until_equal(i8 %count) {
entry:
  %less = zext i8 %count to i32
  %n = add i32 %less, 1
  br label %first
first:
  %i = phi i32 [0, %entry], [%next, %first]
  call void @see(i32 %i) ; want 0 60
  %next = add i32 %i, 4
  %end = icmp eq i32 %next, 64
  br i1 %end, label %second, label %first
second:
  %j = phi i32 [0, %first], [%after, %second]
  call void @see(i32 %j) ; want 0 255
  %after = add i32 %j, 1
  %last = icmp eq i32 %after, %n
  br i1 %last, label %done, label %second
done:
  ret void
}

define void @two_entrances(i1 %skip) {
entry:
  br i1 %skip, label %middle, label %head
head:
  %i = phi i32 [0, %entry], [%next, %middle]
  br label %middle
middle:
  %j = phi i32 [5, %entry], [%i, %head]
  call void @see(i32 %j) ; want 0 9
  %next = add i32 %j, 1
  %more = icmp slt i32 %next, 10
  br i1 %more, label %head, label %done
done:
  ret void
}

define void @guards_joined_at_the_head(i32 %n, i1 %again) {
entry:
  %one = icmp eq i32 %n, 1
  br i1 %one, label %head, label %test
test:
  %three = icmp eq i32 %n, 3
  br i1 %three, label %head, label %done
head:
  call void @see(i32 %n) ; want 1 3
  br i1 %again, label %head, label %done
done:
  ret void
}

define void @cannot_wrap(i8 %count) {
entry:
  %n = zext i8 %count to i32
  br label %head
head:
  %i = phi i32 [3, %entry], [%next, %head]
  %beside = phi i32 [5, %entry], [%more, %head]
  call void @see(i32 %i) ; want 3 254
  call void @see(i32 %beside) ; want 5 2147483647
  %next = add nuw nsw i32 %i, 1
  %more = add nsw i32 %beside, 2
  %again = icmp slt i32 %next, %n
  br i1 %again, label %head, label %done
done:
  ret void
}

define void @never_comes_round(i8 %count) {
entry:
  %n = zext i8 %count to i32
  br label %head
head:
  %i = phi i32 [0, %entry], [%next, %head]
  call void @see(i32 %i) ; want 0 0
  %next = add nsw i32 %i, 1
  %again = icmp sgt i32 %n, 300
  br i1 %again, label %head, label %done
done:
  ret void
}

define void @in_a_slot_from_below_zero() {
entry:
  %i = alloca i32
  store i32 -4, ptr %i
  br label %head
head:
  %tested = load i32, ptr %i
  %again = icmp ne i32 %tested, 4
  br i1 %again, label %body, label %done
body:
  %now = load i32, ptr %i
  call void @see(i32 %now) ; want -4 3
  br label %latch
latch:
  %old = load i32, ptr %i
  %next = add i32 %old, 2
  store i32 %next, ptr %i
  br label %head
done:
  ret void
}
