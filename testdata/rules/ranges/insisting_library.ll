declare void @longjmp(ptr, i32)
declare void @throw()
declare void @log()

define internal void @fail() {
  call void @longjmp(ptr null, i32 1)
  ret void
}

; The failing way seems to go on.
define void @require_positive(i32 %n) {
entry:
  %bad = icmp slt i32 %n, 1
  br i1 %bad, label %error, label %done
error:
  call void @fail()
  br label %done
done:
  ret void
}

define void @require_small(i32 %given) {
entry:
  %slot = alloca i32
  store i32 %given, ptr %slot
  %n = load i32, ptr %slot
  %wide = sext i32 %n to i64
  %bad = icmp sge i64 %wide, 100
  br i1 %bad, label %error, label %done
error:
  %verbose = load i1, ptr null
  br i1 %verbose, label %say, label %leave
say:
  call void @log()
  br label %leave
leave:
  call void @throw()
  unreachable
done:
  ret void
}

define void @require_both(i32 %n) {
  call void @require_small(i32 %n)
  call void @require_positive(i32 %n)
  ret void
}

define void @require_kind(i32 %n) {
entry:
  switch i32 %n, label %error [i32 2, label %done i32 5, label %done]
error:
  call void @throw()
  unreachable
done:
  ret void
}

define void @complain_if_large(i32 %n) {
entry:
  %bad = icmp sge i32 %n, 100
  br i1 %bad, label %error, label %done
error:
  call void @log()
  br label %done
done:
  ret void
}

define void @sometimes_require(i32 %n, i1 %strict) {
entry:
  br i1 %strict, label %test, label %done
test:
  call void @require_small(i32 %n)
  br label %done
done:
  ret void
}

define internal i1 @in_teens(i32 %n) {
  %offset = sub i32 %n, 10
  %fine = icmp ult i32 %offset, 10
  ret i1 %fine
}

define i32 @is_small(i32 %n) {
  %fine = call i1 @in_teens(i32 %n)
  %verdict = zext i1 %fine to i32
  ret i32 %verdict
}

define i32 @low_bits(i32 %n) {
  %bits = and i32 %n, 15
  ret i32 %bits
}

define void @returns_in_assembly() naked {
  call void asm sideeffect "ret", ""()
  unreachable
}

declare i32 @personality(...)

define void @quit() {
  call void @throw()
  unreachable
}

define void @lost_track() {
  unreachable
}

define void @require_or_throw(i32 %n) personality ptr @personality {
entry:
  %bad = icmp ugt i32 %n, 9
  br i1 %bad, label %error, label %done
error:
  invoke void @throw() to label %never unwind label %clean
never:
  unreachable
clean:
  %exception = landingpad {ptr, i32} cleanup
  resume {ptr, i32} %exception
done:
  ret void
}

define i32 @is_valid(i32 %n) {
entry:
  %bad = icmp ugt i32 %n, 9
  br i1 %bad, label %no, label %yes
no:
  ret i32 0
yes:
  ret i32 1
}

define i32 @status_of(i32 %n) {
entry:
  %negative = icmp slt i32 %n, 0
  br i1 %negative, label %done, label %test
test:
  %large = icmp sgt i32 %n, 9
  br i1 %large, label %done, label %fine
fine:
  br label %done
done:
  %status = phi i32 [-1, %entry], [-2, %test], [0, %fine]
  ret i32 %status
}

define void @require(i32 %truth) {
entry:
  %holds = icmp ne i32 %truth, 0
  br i1 %holds, label %done, label %error
error:
  call void @quit()
  br label %done
done:
  ret void
}

define void @fail_if(i1 %bad) {
entry:
  br i1 %bad, label %error, label %done
error:
  call void @throw()
  unreachable
done:
  ret void
}
